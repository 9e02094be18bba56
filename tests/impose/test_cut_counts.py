"""The count of cuts that the page shows beside the sheets."""

import pytest

from playpress.base.job import Game, Job
from playpress.kit.runner import run


@pytest.mark.parametrize(
    ("game", "cuts"),
    [
        (Game("kersplatt", ["board"]), 1),
        (Game("kersplatt", preset="quick"), 0),
        (Game("kingdom", ["spellbook"]), 6),
        (Game("kingdom", ["spellbook"], preset="quick"), 0),
    ],
)
def test_seams_and_drawn_lines_are_counted(game, cuts, tmp_path):
    assert run(Job([game]).changed(paper="a4", folder=tmp_path)).files[0].cuts == cuts


def test_nine_cards_take_four_long_cuts_and_four_in_each_strip(write, tmp_path):
    deck = write("deck.yaml", "format: 1\npieces: [{size: poker, copies: 9, front: [{text: {value: a}}]}]\n")
    (file,) = run(Job([Game(deck)]).changed(paper="a4", folder=tmp_path)).files
    assert (file.sheets, file.cuts) == (1, 16)
