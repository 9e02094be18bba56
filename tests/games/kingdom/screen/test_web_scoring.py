"""The page scores as the rules engine does, and as the playmat's chart is laid out."""

import json
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from games.kingdom.screen.spellbooks import KINGDOM, make_page
from playpress.base.settings import PrintSettings
from playpress.games.kingdom.game import GreedyPlayer, play_out
from playpress.games.kingdom.playmat import Playmat
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.scoring import Tally, scores, winner
from playpress.games.kingdom.starter import StarterPlayer, StarterRules
from playpress.kit.press import Press
from support.pdfs import Pdf

pytestmark = pytest.mark.without_pictures

# One string crosses to the browser much faster than a list does.
_SCORE_EACH = """tables => JSON.stringify(JSON.parse(tables).map(table => ({
  ...standings(table),
  lines: table.map(answers => Object.values(chartOf(answers, table)).flat().map(line => [line.id, line.points])),
  problems: table.flatMap(answers => questionsFor(answers).map((_, at, all) =>
    answerProblem(answers, book.symbols, all.slice(0, at + 1)))).filter(Boolean),
})))"""


class WhimsicalPlayer:
    """Makes any legal move, Dark Magic too."""

    def __init__(self, rules, rng):
        self.playmat, self._rng = Playmat(rules), rng

    def choose(self, moves, may_pass):
        return self._rng.choice(moves)


def rules_in(folder):
    return KingdomRules.from_values(Press(PrintSettings()).composer(folder / "game.yaml").scope)


def played(rules, seed):
    """Some games stop after a few turns, which is where ties are common."""
    rng = Random(seed)
    players = [
        rng.choice((GreedyPlayer, GreedyPlayer, WhimsicalPlayer))(rules, rng)
        for _ in range(rng.randint(1, 4))
    ]
    play_out(players, rules.deal(f"GAME {seed}")[: rng.choice((72, 72, 72, 3))])
    return [player.playmat for player in players]


def answers_of(mat):
    """What a child would read off the paper."""
    tally = Tally.of(mat)
    colours = [t.showing[0].colour for t in mat.towers if not t.empty and t.plan.same_colour and t.showing]
    return {
        "towers": [not tower.empty for tower in mat.towers],
        "pair": len(set(colours)) < len(colours),
        "symbols": [tally.symbols[symbol] for symbol in mat.rules.symbols],
        "colours": [tally.colours[colour] for colour in mat.rules.colours],
        "doubles": len(mat.circled),
        "twice": 0,
        "doors": [not door.open_colours for door in mat.doors],
        "holes": mat.rules.shiny_holes - mat.shinies,
        "bonus": [bool(space.colour) and space.tower.suits(space.colour) for space in mat.bonus_spaces],
        "wilds": len(mat.rainbow_used),
    }


def deciders(book, rules, games):
    """Holds every line and winner to the engine's, and counts what decided each game."""
    tables = [played(rules, seed) for seed in range(games)]
    # Ties are rare at one table, so playmats from different tables meet too, where their totals are level.
    mats = [mat for table in tables for mat in table]
    tables += [pair for pair in pairwise(mats) if len({sum(chart.values()) for chart in scores(pair)}) == 1]
    found = json.loads(book.call(_SCORE_EACH, json.dumps([list(map(answers_of, mats)) for mats in tables])))
    for mats, page in zip(tables, found, strict=True):
        charts = scores(mats)
        for lines, chart in zip(page["lines"], charts, strict=True):
            assert {name: sum(points for each, points in lines if each == name) for name, _ in lines} == chart
        assert page["totals"] == [sum(chart.values()) for chart in charts]
        assert min(page["leaders"]) == winner(mats, charts)
        assert page["problems"] == []
    return Counter(page["decidedBy"] for page in found)


def test_totals_and_winners_are_the_engines_and_no_real_playmat_is_refused(book):
    assert deciders(book, rules_in(KINGDOM), 1200).keys() >= {"points", "towers", "shiny", "youngest"}


def test_a_changed_game_is_scored_by_its_own_files(edited, tmp_path, open_book):
    edited("game.yaml", "    - {stories: 4, colours: different, symbols: different, points: 10}\n", "")
    edited("game.yaml", "[red, green, blue, purple], points: 8", "[red], points: 0")
    edited("game.yaml", "    - {colours: [green, yellow, purple], points: 5}\n", "")
    edited("game.yaml", "shiny_holes: 5", "shiny_holes: 3")
    edited("game.yaml", "all_doors: 10", "all_doors: 0")
    folder = edited("game.yaml", "most_colour: 3", "most_colour: 1")
    book = open_book(make_page(tmp_path / "own.html", folder=folder))
    assert deciders(book, rules_in(folder), 600).keys() == {"points", "towers", "doors", "shiny", "youngest"}


def step(book, counts):
    for index, count in enumerate(counts):
        book.page.locator(".more").nth(index).evaluate(
            "(more, count) => { while (count--) more.click(); }", count
        )


def tick(book, ticks):
    book.page.get_by_role("checkbox").evaluate_all(
        "(all, ticks) => all.forEach((box, i) => ticks[i] && box.click())", ticks
    )


def answer(book, answers):
    """Answers each question that comes, by the words on the screen."""
    replies = {
        "towers are full": lambda: tick(book, answers["towers"]),
        "same colour": lambda: book.page.get_by_role(
            "radio", name="Yes" if answers["pair"] else "No"
        ).check(),
        "each symbol": lambda: step(book, answers["symbols"]),
        "each colour": lambda: step(book, answers["colours"]),
        "Doubles": lambda: step(book, [answers["doubles"], answers["twice"]]),
        "doors": lambda: tick(book, answers["doors"]),
        "moon": lambda: step(book, [answers["holes"]]),
        "bonus": lambda: tick(book, answers["bonus"]),
        "rainbow": lambda: step(book, [answers["wilds"]]),
    }
    for words, reply in replies.items():
        if words in book.heading:
            reply()
            if words == "each colour":
                book.page.reload()
            book.button("Next").press("Enter")


def test_a_paper_game_is_scored_line_by_line_as_on_the_playmat(book, cli, tmp_path):
    rules, rng = rules_in(KINGDOM), Random(1)
    players = [GreedyPlayer(rules, rng) for _ in range(2)]
    play_out(players, rules.deal("PANDA-472"))
    mats = [player.playmat for player in players]
    charts = scores(mats)
    best = winner(mats, charts)
    book.press("Score a paper game")
    for number, (name, mat) in enumerate(zip(("<b>Zoë</b>", "Sam"), mats, strict=True), 1):
        book.page.get_by_label(f"Name of player {number}").fill(name)
        book.press("Let’s count!")
        # Simulated players never write a word twice, so the loser is given one.
        answer(book, answers_of(mat) | {"twice": int(mat is not mats[best])})
    book.press("Who won?")
    book.page.reload()
    assert book.heading == f"{('<b>Zoë</b>', 'Sam')[best]} wins!"
    book.page.locator(".ranking button").last.press("Enter")
    chart = charts[1 - best] | {"bad_doubles": -3}
    boxes = [int(box.replace("−", "-")) for box in book.page.locator(".box").all_inner_texts()]
    assert [*boxes[:4], sum(boxes[4:8]), sum(boxes[8:13]), *boxes[13:]] == list(chart.values())
    assert book.page.locator(".total strong").inner_text() == str(sum(chart.values()))

    cli("kingdom", "playmat", "--players", 1)
    paper = "".join(Pdf(tmp_path / "output" / "kingdom-playmat.pdf").text(0).split())
    labels = book.page.locator(".chart h2, .chart section:not(:nth-child(2)) dt").all_inner_texts()
    assert len(labels) == 26
    assert re.search(".*".join(re.escape("".join(label.split())) for label in labels), paper)


def test_the_youngest_wins_a_dead_heat_and_a_removed_player_can_come_back(open_book):
    book = open_book(fragment="#score")
    book.page.get_by_label("Name of player 2").fill("player 1")
    book.press("Let’s count!")
    assert book.shows("Two players are called player 1")
    book.page.get_by_label("Name of player 2").fill("Sam")
    for _ in range(2):
        book.press("Let’s count!")
        for _ in range(8):
            book.button("Next").press("Enter")
    book.press("Remove Sam", "Bring back Sam", "Who won?", "Sam")
    assert (book.heading, book.shows("the youngest wins it")) == ("Sam wins!", True)
    book.press("New game", "Score a paper game")
    assert book.page.get_by_label("Name of player 2").input_value() == "Sam"
    assert book.button("Count for Sam").is_visible()


def test_juniors_count_stars_and_have_their_own_winner(open_book):
    book = open_book(fragment="#score")
    book.press("Remove Player 2", "Add a junior", "Add a junior", "Let’s count!")
    for _ in range(8):
        book.button("Next").press("Enter")
    for windows, matches in ((7, 3), (9, 1)):
        book.press("Let’s count!")
        step(book, [windows])
        book.press("Next")
        step(book, [windows // 2 + 1])
        book.press("Next")
        assert book.shows(f"matching towers can be {windows // 2} at most")
        book.press(*["Matching towers: one fewer"] * (windows // 2 + 1 - matches), "Next")
    book.press("Who won?")
    assert (book.heading, book.shows("Player 2 and Player 3 have the most stars!")) == (
        "Player 1 wins!",
        True,
    )
    assert book.page.locator(".winner strong").all_inner_texts() == ["20 points", "10 stars", "10 stars"]


def test_enter_goes_on_and_everyone_removed_can_come_back(open_book):
    book = open_book(fragment="#score")
    book.press("Add a player")
    book.page.get_by_label("Name of player 1").focus()
    book.page.keyboard.type("Ada\nBo\nCy\n")
    assert (book.heading, book.page.locator(".who").inner_text()) == ("Which towers are full?", "Ada")
    book.press("Back", "Remove Ada", "Remove Cy")
    book.page.reload()
    book.press("Bring back Cy", "Bring back Ada")
    assert [box.input_value() for box in book.page.locator(".players input").all()] == ["Ada", "Bo", "Cy"]


def test_one_answer_is_changed_alone_and_held_to_the_others(open_book):
    book = open_book(fragment="#score")
    book.press("Remove Player 2", "Let’s count!")
    for _ in range(8):
        book.button("Next").press("Enter")
    book.press("Who won?", re.compile("Player 1"), "Change answers", re.compile("moon holes"))
    book.press("Holes filled: one more", "Done", "Who won?")
    assert book.page.locator(".winner strong").inner_text() == f"{4 * 2 + 6} points"
    book.press(re.compile("Player 1"), "Change answers", re.compile("Which towers"))
    tick(book, [True, True])
    book.press("Done")
    book.page.get_by_role("radio", name="No").check()
    book.press("Done", "Go and check")
    step(book, [1, 1, 1, 1, 1])
    book.press("Done", "Who won?")
    assert book.page.locator(".winner strong").inner_text() == f"{14 + 2 + 3 + 5 * 3} points"


def starter_games(folder, games):
    scope = Press(PrintSettings()).composer(folder / "game.yaml").scope
    rules, points = KingdomRules.from_values(scope), StarterRules.from_values(scope)
    for seed in range(games):
        rng = Random(seed)
        player = StarterPlayer(points, rules, rng)
        for turn in rules.deal(f"GAME {seed}")[: rng.randint(1, 30)]:
            player.play(turn)
        towers, words = [not t.empty for t in player.towers], sum(len(t.windows) for t in player.towers)
        yield (
            {"isStarter": True, "towers": towers, "windows": words, "doubles": len(player._circled)},
            player.score,
        )


def test_starters_are_scored_as_the_engine_scores_them_and_none_is_refused(edited, tmp_path, open_book):
    folder = edited("game.yaml", "{word: 1, double: 1, story: 1}", "{word: 2, double: 3, story: 5}")
    script = """all => all.map(given => ({ ...blankAnswers(), ...given })).map(answers =>
      answerProblem(answers, book.symbols, questionsFor(answers)) ?? totalOf(starterChartOf(answers)))"""
    answers, totals = zip(*starter_games(KINGDOM, 300), strict=True)
    assert open_book().call(script, answers) == list(totals)
    answers, totals = zip(*starter_games(folder, 300), strict=True)
    assert open_book(make_page(tmp_path / "own.html", folder=folder)).call(script, answers) == list(totals)


def test_starters_have_their_own_winner_beside_the_other_playmats(open_book):
    book = open_book(fragment="#score")
    book.press("Remove Player 2", "Add a starter", "Add a starter", "Add a junior", "Let’s count!")
    for _ in range(8):
        book.button("Next").press("Enter")
    for towers, more_words, circles in (([True, False, True], 2, 1), ([], 5, 2)):
        book.press("Let’s count!")
        tick(book, towers)
        book.press("Next")
        step(book, [more_words])
        book.press("Next")
        step(book, [9])
        book.press("Next")
        assert book.shows("more circles than words")
        book.press(*["Words you circled: one fewer"] * (9 - circles), "Next")
    book.press("Let’s count!", "Next", "Next", "Who won?")
    assert (book.heading, book.shows("Player 2 wins the starter game!")) == ("Player 1 wins!", True)
    scores = book.page.locator(".ranking strong").all_inner_texts()
    assert scores == ["20 points", "15 points", "7 points", "0 stars"]
    book.press(re.compile("Player 2"))
    assert " ".join(book.page.locator(".chart dl").inner_text().split()) == "Words 8 Circled words 1 Flags 6"


def test_an_impossible_answer_stops_the_count_and_leads_to_its_question(open_book):
    book = open_book(fragment="#score")
    book.press("Let’s count!", "Next")
    step(book, [99])
    assert book.shows("A playmat has room for only 10.")
    book.press("Next")
    assert book.shows("With those towers, heart can be 8 at most")
    book.page.get_by_label("heart: one fewer").evaluate(
        "fewer => { for (let i = 0; i < 10; i++) fewer.click(); }"
    )
    book.press("Next", "Next", "Next")
    tick(book, [True])
    book.press("Next")
    assert book.shows("With those doors, red must be at least 1")
    book.press("Go and check")
    assert book.heading == "How many of each colour?"


FULL = {"towers": [True] * 5, "pair": False, "symbols": [4, 4, 3, 3], "colours": [3, 3, 3, 3, 2]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({}, None),
        ({"pair": None}, "Tap Yes or No"),
        ({"symbols": [5, 5, 4, 4]}, "only 17 symbols"),
        ({"symbols": [1, 1, 1, 0]}, "at least 4 symbols"),
        ({"colours": [19, 0, 0, 0, 0]}, "red can be 18 at most"),
        ({"colours": [6, 6, 6, 6, 6]}, "add up to 29 at most"),
        ({"colours": [3, 3, 3, 3, 1], "symbols": [3, 3, 3, 3]}, "at least 14"),
        ({"colours": [3, 3, 3, 3, 1], "symbols": [3, 3, 3, 3], "holes": 1}, None),
        ({"bonus": [True, False, False, False, False]}, "at least 15"),
        ({"pair": True}, "at least 4 of that colour"),
        ({"doubles": 15}, "only 14 words"),
        ({"twice": 8}, "only 7 words"),
    ],
)
def test_what_no_playmat_can_show(book, changes, message):
    script = """given => {
      const answers = { ...blankAnswers(), ...given };
      return answerProblem(answers, book.symbols, questionsFor(answers))?.text ?? null;
    }"""
    found = book.call(script, FULL | changes)
    assert message in found if message else found is None
