"""The standard, large and junior playmats, read back from their PDFs, and the junior game's playtest."""

import re
import shutil
from random import Random

import numpy as np
import pytest

from playpress.base import files
from playpress.games.kingdom.junior import JuniorPlayer, JuniorRules
from playpress.games.kingdom.rules import Card
from support.pdfs import Pdf, box_of, inked, where

COLOURS = ("red", "green", "blue", "yellow", "purple")
PENCIL = "#6f6483"


@pytest.fixture
def printed(cli):
    def pdf(*arguments):
        report = cli("kingdom", *arguments, "--json").json
        assert report["warnings"] == []
        return Pdf(report["files"][0]["path"])

    return pdf


@pytest.fixture
def edited(tmp_path):
    def copy(file, old, new):
        path = shutil.copytree(files.LAYOUTS / "kingdom", tmp_path / "copy", dirs_exist_ok=True) / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")
        return path.parent

    return copy


def runs(row):
    """The length of each unbroken run in a row of a mask."""
    edges = np.flatnonzero(np.diff(row, prepend=False, append=False))
    return edges[1::2] - edges[::2]


def line_lengths(pdf):
    """Of the lines to write a word on, in mm."""
    mask = where(pdf.pixels(0, 8), PENCIL, 1)[30 * 8 :]
    tops = mask[1:] & ~mask[:-1]
    return [length / 8 for row in tops for length in runs(row) if length > 20 * 8]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("kind", "least"), [("standard", 28), ("large", 40)])
def test_there_is_a_long_enough_line_for_each_of_fourteen_words(printed, kind, least, paper):
    lengths = line_lengths(printed("playmat", "--players", 1, "--playmat", kind, "--paper", paper))
    assert len(lengths) == 14
    assert min(lengths) >= least


@pytest.mark.parametrize("kind", ["standard", "large"])
def test_each_window_has_patterns_to_tick_only_for_those_who_ask(printed, edited, kind):
    folder = edited("castle.yaml", "green: green-light", 'green: "#00ffff"')
    pdf = printed(
        "playmat", "--names", "Ada,Bo", "--colour-ticks", "Ada", "--playmat", kind, "--layouts", folder
    )
    assert not where(pdf.pixels(len(pdf) // 2, 8), "#00ffff").any()
    chips = where(pdf.pixels(0, 8), "#00ffff")
    towers = np.array_split(chips[:, 21 * 8 : 276 * 8], 5, axis=1)
    assert [len(runs(tower.any(axis=1))) for tower in towers] == [2, 3, 4, 3, 2]


@pytest.mark.parametrize("kind", ["standard", "large", "starter", "junior"])
def test_a_playmat_shows_only_the_games_symbols(printed, edited, kind):
    def marks(symbols):
        pdf = printed("playmat", "--players", 1, "--playmat", kind, "--symbols", symbols, "--layouts", folder)
        return [where(pdf.pixels(page), "#00ffff").any() for page in range(len(pdf))]

    folder = edited("shared.yaml", "art: builtin:kingdom", "art: art")
    art = shutil.copytree(files.ASSETS / "kingdom", folder / "art")
    square = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#0ff"/></svg>'
    )
    for name in ("guide-bolt.svg", "guide-bolt-drawn.svg"):
        (art / name).write_text(square, encoding="utf-8")
    assert not any(marks("heart,star,crown,gem"))
    assert all(marks("heart,star,crown,bolt"))


def test_the_rainbows_names_lie_between_its_lines(printed, edited):
    folder = edited("sky.yaml", "size: [10.4, full],", "size: [10.4, full], fill: '#008080',")
    names = where(printed("playmat", "--players", 1, "--layouts", folder).pixels(0, 12), "#008080", 60)
    folder = edited("sky.yaml", 'value: "{{ colour_name(colour) }}"', 'value: ""')
    lines = inked(printed("playmat", "--players", 1, "--layouts", folder).pixels(0, 12))
    rainbow = np.s_[: 30 * 12, 246 * 12 : 260 * 12]
    _, top, _, bottom = box_of(names[rainbow], 12)
    assert bottom - top > 15
    assert not (names & lines)[rainbow].any()


MIXED = (
    "--names",
    "Ada,Bo,Cy,Di",
    "--playmat",
    "large",
    "--playmat",
    "Bo=standard",
    "--playmat",
    "Cy=junior",
)


def described(pdf, page):
    text = pdf.text(page)
    parts = {"Shiny Moon": "castle", "Tower Points": "chart", "Our own variant": "junior"}
    names = [name for name in ("Ada", "Bo", "Cy", "Di") if name in text.split()]
    return " ".join([*names, *(part for words, part in parts.items() if words in text)])


def test_a_large_playmats_chart_has_its_own_sheet(printed):
    pdf = printed("playmat", *MIXED)
    assert [described(pdf, page) for page in range(len(pdf))] == [
        *("Ada castle", "Ada chart", "Bo castle chart", "Cy junior", "Di castle", "Di chart")
    ]


@pytest.mark.parametrize(("flip", "degrees"), [("long", 180), ("short", 0)])
def test_two_sided_a_back_has_its_own_players_chart_or_nothing(printed, flip, degrees):
    pdf = printed("playmat", *MIXED, "--two-sided", "--flip", flip)
    assert [described(pdf, page) for page in range(len(pdf))] == [
        *("Ada castle", "Ada chart", "Bo castle chart", "", "Cy junior", "", "Di castle", "Di chart")
    ]
    assert pdf.find("Total", 1).degrees == degrees


@pytest.mark.parametrize(
    ("choice", "pages"), [("standard", 0), ("large", 0), ("junior", 1), ("Bo=junior", 1)]
)
def test_the_junior_rules_print_once_and_only_when_needed(printed, choice, pages):
    pdf = printed("--names", "Ada,Bo", "--playmat", choice, "--code", "PANDA-472", "--paper", "letter")
    found = [text for page in range(len(pdf)) if "junior rules" in (text := pdf.text(page))]
    assert len(found) == pages
    assert all("two winners" in text and "This castle wins 11 stars" in text for text in found)


def test_the_junior_pages_follow_their_numbers(printed, edited):
    folder = edited("game.yaml", "windows: 2, match_stars: 1", "windows: 3, match_stars: 2")
    text = printed("--players", 1, "--playmat", "junior", "--layouts", folder).text()
    assert "This castle wins 18 stars" in text
    assert "and 2 more for each full tower" in text
    assert " ".join(map(str, range(1, 26))) in text
    assert "25 26" not in text


def test_a_fifth_symbol_shrinks_its_column_of_the_chart(cli, edited):
    folder = edited(
        "game.yaml", "symbols: [heart, star, crown, flower]", "symbols: [heart, star, crown, flower, gem]"
    )
    pdf = Pdf(
        cli("kingdom", "playmat", "--players", 1, "--layouts", folder, "--json").json["files"][0]["path"]
    )
    worths = [word for word in pdf.words(0) if word.text == "+3"]
    smallest = min(word.pt for word in worths)
    shrunk = [word.y for word in worths if word.pt < smallest + 0.1]
    assert len(shrunk) == 5
    assert max(shrunk) < pdf.find("Count").y


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("stories: 4", "stories: 5", ["these towers do not fit the playmat, so some are shrunk to 85%"]),
        ("stories: 4", "stories: 3", []),
        (
            "yellow, blue], p",
            "yellow, blue, green], p",
            ["these doors do not fit the playmat, so some are shrunk to 93%"],
        ),
    ],
)
def test_shrinking_is_reported_with_its_cure(cli, edited, old, new, said):
    warnings = cli("kingdom", "playmat", "--layouts", edited("game.yaml", old, new), "--json").json[
        "warnings"
    ]
    shrunk = [warning for warning in warnings if "shrunk" in warning["message"]]
    assert [warning["message"] for warning in shrunk] == said
    assert all(each["file"].endswith("game.yaml") and "Make them fewer" in each["hint"] for each in shrunk)


def test_a_junior_scores_windows_and_matches_and_never_loses_a_star():
    child = JuniorPlayer(JuniorRules(COLOURS, 2, 1, 12), ("heart", "star"), Random(1))
    dark, heart, star = Card("dark"), Card("spell", "red", "heart"), Card("spell", "blue", "star")
    stars = []
    for card in (
        heart,
        heart,
        heart,
        dark,
        star,
        Card("spell", "blue", "heart"),
        Card("kitty", "green"),
        Card("wild"),
    ):
        child.play((dark, card))
        stars.append(child.stars)
    assert stars[:-1] == [1, 3, 3, 3, 4, 5, 6]
    assert (sum(map(len, child.towers.values())), child.flowers) == (6, 2)


def test_the_playtest_gives_the_junior_games_length_alone_and_at_a_mixed_table(cli):
    alone, mixed = (
        cli("playtest", "kingdom", "--players", players, "--juniors", 1, "--games", 100, "--json").json
        for players in (1, 4)
    )
    assert alone["turns"]["min"] >= 10
    assert 11 <= alone["median_turns"] <= 13
    assert 17 <= mixed["median_turns"] <= 21
    assert mixed["junior_playmats"]["filled the castle"]["share"] > 0.9
    assert (mixed["juniors"], mixed["warnings"]) == (1, [])
    assert "A junior's stars" in cli("playtest", "kingdom", "--juniors", 4, "--games", 5).out


def test_a_game_with_no_junior_rules_still_playtests_but_not_with_juniors(cli, edited):
    folder = edited("game.yaml", "  junior: {", "  # junior: {")
    cli("playtest", "kingdom", "--layouts", folder, "--games", 5)
    assert "no junior rules" in cli("playtest", "kingdom", "--layouts", folder, "--juniors", 1, status=1).err
    assert "no junior playmat" in cli("playtest", "kersplatt", "--juniors", 1, status=2).err
    assert "--players" in cli("playtest", "kingdom", "--juniors", 5, status=2).err


@pytest.mark.parametrize(
    ("arguments", "titled"),
    [(["--players", 1], True), (["--players", 1, "--title", ""], False), (["--names", "Ada"], False)],
)
def test_only_a_blank_playmat_has_a_title_that_nobody_gave(printed, arguments, titled):
    assert ("Princess" in printed("playmat", *arguments).text()) == titled


@pytest.mark.parametrize("kind", ["standard", "large", "starter", "junior"])
def test_a_playmat_shows_a_large_headline_and_the_games_code(printed, kind):
    party = ("--names", "Ada", "--headline", "Maya is 7!", "--set", "kingdom=Oz", "--code", "PANDA-472")
    pdf = printed("playmat", "--playmat", kind, *party)
    assert pdf.find("Maya").pt > 24
    assert {"Oz", "PANDA-472"} <= set(pdf.text(0).split())


def codes_on_playmats(pdf):
    texts = [text for page in range(len(pdf)) if "Shiny Moon" in (text := pdf.text(page))]
    return ["".join(re.findall(r"[A-Z]{3,}-\d{3}", text)) for text in texts]


def test_each_playmat_has_its_own_tables_code_and_none_that_could_be_wrong(cli):
    def codes(*arguments):
        report = cli("kingdom", "--names", "Ada,Bo", *arguments, "--json").json
        return codes_on_playmats(Pdf(report["files"][0]["path"])), [deal["code"] for deal in report["deals"]]

    shown, dealt = codes("--group-size", 1, "--spares", 1)
    assert shown == [*dealt, dealt[0]]
    shown, (first, second) = codes("--games", 2, "--playmats-for-each-game")
    assert shown == [first, first, second, second]
    assert codes("--games", 2)[0] == ["", ""]
    assert codes("playmat") == (["", ""], [])


def test_a_title_with_an_equals_sign_is_given_with_set(printed):
    pdf = printed("playmat", "--names", "Ada,Cy", "--title", "cy=Knight", "--set", "title=E=mc2")
    assert [("E=mc2" in pdf.text(page), "Knight" in pdf.text(page)) for page in (0, 1)] == [
        (True, False),
        (False, True),
    ]
