"""The built-in games, in each language and in one that is made up."""

import csv
import json
import re
from collections import Counter
from functools import cache

import pytest

import playpress
from playpress.base import files
from playpress.base.files import built_in_games
from playpress.base.languages import Language, tags
from playpress.design.language_faults import entry_faults
from playpress.design.messages import wording_of
from playpress.kit.sources import SOURCES
from playpress.spec import load_layout, read_values
from support.pdfs import Pdf
from support.translators import pseudo, translated

PSEUDO = "qps"
FOLDERS = [tags.ENGINE, *(files.LAYOUTS / game for game in built_in_games())]
SHIPPED = tags.languages_in(tags.ENGINE)[1:]
# The games' names and the example's player, units, flags and codes.
AS_THEY_ARE = re.compile(
    r"Kersplatt|KERSPLATT|\bPip\b|Sparkle\W?Kingdom|Hopscoff|playpress config|--[\w-]+( long| short)?|mm\b|[A-ZÖ]+-\d+"
)
BRITISH = re.compile(
    r"(?i)\w*(colour|favour|neighbour|centre|metre|grey|storey|modelling|travell|practis|licence|[gn]is(e|ing)\b"
    r"|anticlockwise|whilst|pupil|maths|sellotape|spellings|\btick(s|ed)?\b|rubber|\bspelt|\blearnt)\w*"
)
words_of = cache(wording_of)


def printed(game, folder, language, parts=(), options=None, people=None, **settings):
    report = playpress.print_games(
        playpress.Game(game, parts, options or {}, code="ÖK-1"),
        people=people,
        settings=playpress.PrintSettings("a4", language=language, **settings),
        output=playpress.Output(folder),
    )
    assert not [each for each in report.warnings if "translation" in each.message]
    return report


def every_page(game, folder, language):
    """A class's kit, each extra part, and each choice of each option."""
    (info,) = playpress.list_games(game)
    (roster := folder / "class.csv").write_text(
        "\n".join(["name", *(f"Éŵ{x}" for x in "àéíóúñ")]), encoding="utf-8"
    )
    runs = [{"people": playpress.People(roster=roster, group_size=3, spares=1), "two_sided": True}]
    runs += [{"parts": [part.name], "backs": "fold"} for part in info.parts if part.extra and not part.web]
    for option in (each for each in info.options if not each.count):
        choices = option.choices or ([True, False] if option.type == "bool" else [])
        runs += [{"options": {option.name: each}} for each in choices if each != option.default]
    for run in runs:
        for file in printed(game, folder, language, **run).files:
            pdf = Pdf(file.path)
            yield " ".join([pdf.text(), *map(str, pdf.bookmarks())])


def plain_words(text):
    return set(re.findall("[A-Za-z]{2,}", AS_THEY_ARE.sub("", text)))


def in_pseudo(game, folder):
    playpress.new(game, folder, extends=True)
    translated(folder, PSEUDO)
    for table in (files.LAYOUTS / game).glob("words.csv"):
        header, *rows = csv.reader(table.read_text(encoding="utf-8").splitlines())
        lines = [header, *([*row[:2], pseudo(row[2]) + str(n)] for n, row in enumerate(rows))]
        (folder / "languages" / PSEUDO).mkdir()
        (folder / "languages" / PSEUDO / table.name).write_text(
            "\n".join(map(",".join, lines)), encoding="utf-8"
        )
    return folder


@pytest.mark.parametrize("game", built_in_games())
def test_no_word_is_left_out_of_paper_or_slides_and_a_third_more_fits(game, tmp_path):
    pages = " ".join(every_page(in_pseudo(game, tmp_path / "game"), tmp_path, PSEUDO))
    assert len(pages) > 2000
    assert not plain_words(pages), sorted(plain_words(pages))


def test_no_word_is_left_out_of_the_spellbook(tmp_path):
    (file,) = printed(in_pseudo("kingdom", tmp_path / "game"), tmp_path, PSEUDO, ["web"]).files
    page = file.path.read_text(encoding="utf-8")
    book = json.loads(re.search(r"(?s)<script[^>]*application/json[^>]*>(.*?)</script>", page)[1])
    markup = re.sub(r"(?s)<(script|style).*?</\1>|<!--.*?-->", " ", page)
    spoken = re.findall(r'(?:aria-label|placeholder|alt|title)="([^"]*)"', markup)
    said = [
        text
        for each in book["wording"].values()
        for text in (each.values() if isinstance(each, dict) else [each])
    ]
    said += [text for card in book["specials"].values() for text in card.values()]
    text = re.sub(r"<[^>]*>|\{\w+\}|&#?\w+;", " ", " ".join([markup, *spoken, *said]))
    assert len(said) > 50
    assert not plain_words(text), sorted(plain_words(text))
    assert f'<html lang="{PSEUDO}"' in page


def test_class_words_go_with_any_language_and_clash_with_its_own_names(tmp_path, write):
    words = write("words.txt", "\n".join(["heart", "red", pseudo("red"), pseudo("heart"), pseudo("Wild")]))
    report = playpress.print_games(
        playpress.Game(in_pseudo("kingdom", tmp_path / "game"), ["spellbook"], words=words, code="OAK-1"),
        settings=playpress.PrintSettings("a4", language=PSEUDO),
        output=playpress.Output(tmp_path),
    )
    assert [each.place.line for each in report.warnings if "is also the name" in each.message] == [3, 4, 5]
    assert {"heart", "red"} <= plain_words(Pdf(report.files[0].path).text())


def test_no_picture_but_the_designers_template_has_text_in_it():
    assert [path.name for path in files.ASSETS.rglob("*.svg") if b"<text" in path.read_bytes()] == [
        "card-template.svg"
    ]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_british_spelling_is_left_in_american(folder):
    american = Language("en-US", tags.files_for("en-US", [folder]))
    said = " ".join(form for message in words_of(folder) for form in american.translation(message).forms)
    assert {found[0] for found in BRITISH.finditer(re.sub(r"\{\w+\}|<[^>]*>", "", said))} == set()


@pytest.mark.parametrize("tag", SHIPPED)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_language_is_whole_and_up_to_date(folder, tag):
    assert [each.message for each in entry_faults(folder, tag, tags.files_in(folder)[tag], words_of)] == []


@pytest.mark.parametrize("tag", SHIPPED)
def test_a_code_deals_the_same_cards_in_each_language(tag, tmp_path):
    own, english = (printed("kingdom", tmp_path, each, ["slides"]).deals[0] for each in (tag, None))
    cards = [
        (one, other)
        for turns in zip(own.turns, english.turns, strict=True)
        for one, other in zip(*turns, strict=True)
    ]
    assert all(one["id"] == other["id"] for one, other in cards)
    is_same = Counter(one["word"] == other["word"] for one, other in cards if other["word"])
    assert is_same.most_common(1)[0][0] == (tag == "en-US")


@pytest.mark.parametrize("tag", SHIPPED)
def test_the_rules_example_uses_the_languages_own_spell_words(cli, tag):
    game = files.LAYOUTS / "kingdom"
    language = Language(tag, tags.files_for(tag, [game]))
    own = read_values(load_layout(game / "game.yaml", language=language), SOURCES)["words"]
    (file,) = cli("kingdom", "rules", "--language", tag, "--json").json["files"]
    printed = set(Pdf(file["path"]).text(2).split())
    assert {own[place]["word"] for place in (0, 1, 2, 6, 15, 25, 26, 28, 38, 39, 40, 54)} <= printed
