"""The rules and the covers flow: they say enough, never shrink, and take the pages that they need."""

import re
import shutil

import pytest
import yaml

from playpress.base import files
from support.pdfs import Pdf


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["kersplatt", "hopscoff"])
def test_the_rules_are_one_page_that_agrees_with_the_kit(cli, game, paper):
    kit = yaml.load((files.LAYOUTS / game / "kit.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    cli("print", game, "rules", "--paper", paper)
    pdf = Pdf(f"output/{game}-rules.pdf")
    assert len(pdf) == 1
    assert f"Ages {kit['ages'].rstrip('+')} and up" in pdf.text()
    assert f"{kit['minutes'].replace('-', ' to ')} minutes" in pdf.text()


def test_the_rules_answer_what_players_ask(cli):
    cli("kersplatt", "rules")
    text = Pdf("output/kersplatt-rules.pdf").text()
    moving = ("You must play", "choose what to match", "Jump over", "START’s arrow?", "Someone else’s lane?")
    for answer in (*moving, "Any card with your colour", "move no pawn", "are safe", "move that one"):
        assert answer in text
    assert "sleeve" not in text


@pytest.mark.parametrize(("game", "last"), [("kersplatt", "younger"), ("hopscoff", "tents.")])
def test_longer_rules_take_a_second_page_at_the_same_size(cli, tmp_path, game, last):
    rules = shutil.copytree(files.LAYOUTS / game, tmp_path / game) / "rules.yaml"
    longer = rules.read_text(encoding="utf-8").replace(
        "The youngest starts", "Quack. " * 150 + "The youngest starts"
    )
    rules.write_text(longer, encoding="utf-8")
    assert not cli("build", rules, "--paper", "letter").err
    pdf = Pdf("output/rules.pdf")
    sizes = [word.pt for word in pdf.words(0) if word.text == "Quack."]
    assert (len(pdf), len(sizes)) == (2, 150)
    assert min(sizes) > 9.95
    assert last in pdf.text(1)


@pytest.mark.parametrize(("game", "heading"), [("kersplatt", "Who sits"), ("hopscoff", "Who plays")])
def test_a_long_class_runs_on_under_its_heading(cli, game, heading):
    names = [f"Pupil{number}" for number in range(72)]
    cli("print", game, "--names", ",".join(names), "--label", "Week 3", "--paper", "letter")
    pdf = Pdf(f"output/{game}.pdf")
    covers = [pdf.text(page) for page in range(pdf.bookmarks()[1][2])]
    assert [heading in text for text in covers] == [True, True]
    assert re.findall(r"Pupil\d+", " ".join(covers)) == names
    assert covers[0].count("Week 3") == 2  # the masthead and the footer
    assert re.search(r"A game takes (20–30|10) minutes", covers[0])


def test_the_general_cover_numbers_games_and_lists_words_for_a_whole_school(cli, write):
    write("quiz/kit.yaml", "format: 1\nparts: {sheet: {file: sheet.yaml, per: table}}")
    write(
        "quiz/sheet.yaml",
        "format: 1\nlet: {players: [], code: '', word_list: []}\n"
        "pieces: [{size: 90, front: [text: {value: '{{ code }} {{ len(players) + len(word_list) }}'}]}]",
    )
    names, words = [f"Pupil{n}" for n in range(150)], [f"word{n}" for n in range(203)]
    write("class.txt", "\n".join(names))
    write("words.txt", "\n".join(words))
    deals = cli("print", "quiz", "--roster", "class.txt", "--words", "words.txt", "--games", 12, "--json")
    text = Pdf("output/quiz.pdf").text()
    assert re.findall(r"Pupil\d+", text) == names
    assert re.findall(r"word\d+", text) == words
    assert re.findall(r"Game (\d+) (\S+)", text) == [
        (str(number), deal["code"]) for number, deal in enumerate(deals.json["deals"], 1)
    ]
