"""A preset is a ready-made choice of a kit's parts and options."""

from pathlib import Path

import pytest

import playpress
from support.pdfs import Pdf

_PRESET = """presets:
  big: {help: Big cards first, parts: [cards, calls], per: {calls: kit}, options: {side: 4}}
parts:"""
_WEEKLY = ("--words-first", "--short-spellbook", "--reveal", "fold")


def _printed(cli, *arguments):
    (file,) = cli(*arguments, "--code", "OAK", "--json").json["files"]
    return Pdf(file["path"]).bytes


def test_weekly_is_its_three_flags_and_another_flag_wins(cli):
    asked = ("kingdom", "spellbook")
    weekly = _printed(cli, *asked, "--preset", "weekly")
    assert weekly == _printed(cli, *asked, *_WEEKLY)
    cut = _printed(cli, *asked, "--preset", "weekly", "--reveal", "cut")
    assert weekly != cut == _printed(cli, *asked, *_WEEKLY[:2])


def test_its_parts_make_one_file_in_its_order_with_the_cover(cli, bingo, write):
    bingo("kit.yaml", "parts:", _PRESET)
    write("class.txt", "Ada\nBo\nCy\nDi\n")
    people = playpress.People(roster="class.txt", group_size=2)
    (file,) = playpress.print_games(playpress.Game("bingo", preset="big"), people=people).files
    cover, *rest = (title for title, _, _ in file.contents)
    assert "Ada" in Pdf(file.path).text(0)
    assert cover.startswith("Word Bingo")
    assert rest == ["Table 1, Bingo cards", "Table 2, Bingo cards", "Words to call"]


def test_a_folder_has_its_games_presets_and_its_own(cli, write):
    own = "presets: {online: {parts: [playmat, slides, web]}}"
    write("mine/kit.yaml", f"format: 1\nextends: kingdom\n{own}\n")
    presets = {each.name: each for each in playpress.list_games("mine", language="de")[0].presets}
    assert "Wochenpaket" in presets["weekly"].help
    report = cli("print", "mine", "--preset", "online", "--players", "1", "--json").json
    assert [Path(file["path"]).name for file in report["files"]] == [
        "mine.pdf",
        "mine-slides.pdf",
        "mine-web.html",
    ]
    assert (len(report["deals"]), report["warnings"]) == (1, [])


def test_presets_are_listed_and_a_mistyped_one_is_named(cli):
    assert "weekly:" in cli("kingdom", "--help").out
    assert "--preset weekly" in cli("games", "kingdom").out
    (problem,) = cli("kingdom", "--preset", "weakly", "--json", status=1).json["errors"]
    assert (problem["code"], problem["field"]) == ("no-such-preset", "preset")
    assert "weekly" in problem["hint"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("[cards,", "[crads,"), ("{calls:", "{cals:"), ("side: 4", "side: 5"), ("{side", "{sid")],
)
def test_a_mistake_in_a_preset_is_shown_at_its_line(cli, bingo, right, wrong):
    bingo("kit.yaml", "parts:", _PRESET.replace(right, wrong))
    assert "kit.yaml:8" in cli("print", "bingo", status=1).err


def test_a_switch_that_a_preset_turns_on_can_be_turned_off(cli):
    asked = ("kingdom", "spellbook")
    long = _printed(cli, *asked, "--preset", "weekly", "--no-short-spellbook")
    assert long == _printed(cli, *asked, "--words-first", "--reveal", "fold")
