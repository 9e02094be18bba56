"""What is wrong in a kit.yaml, or in what is asked of it, is said with its place and its cure."""

import re
from pathlib import Path
from random import Random

import jsonschema
import pytest

import playpress
from playpress.base import files
from playpress.kit import grammar
from playpress.spec.terms import TERM
from support.editors import as_an_editor_reads
from support.pdfs import Pdf

BINGO = Path(__file__).with_name("bingo")

pytestmark = pytest.mark.usefixtures("bingo")


@pytest.mark.parametrize(
    ("old", "new", "line", "message", "hint"),
    [
        ("about:", "abuot:", 3, 'no key "abuot"', '"about"'),
        ("format: 1", "format: 2", 1, "format", "later playpress"),
        ("[1, 40]", "[5, 2]", 4, "no table seats", "[2, 4]"),
        ("[1, 40]", "2-4", 4, "the fewest and the most", "[2, 4]"),
        ("default: 3", "default: 5", 6, '"5" is not a choice for --side', "3, 4"),
        ("choices: [3, 4], default: 3", "least: 1", 6, "`choices` or a `type`", "type: int"),
        ("  side:", "  code:", 6, 'its own "code"', "another name"),
        ("file: cards.yaml", "file: card.yaml", 9, "there is no file", '"cards.yaml"'),
        ("file: cards.yaml", "file: ../outside.yaml", 9, "leads out of", "Copy the file"),
        ("file: cards.yaml", "file: kit.yaml", 9, "not a layout", "`pieces`"),
        (
            "cards.yaml, per: table",
            "cards.yaml, per: pupil",
            9,
            "not one of the choices",
            "kit, class, table",
        ),
        ("  cards:", "  a/b:", 9, "part's name", "letters"),
        ("players:", "engine: os\nplayers:", 4, 'no engine "os"', "kersplatt"),
        ("players:", "palette: {red: blue}\nplayers:", 4, "only for a kit.yaml that extends", "layouts"),
    ],
)
@pytest.mark.parametrize("command", ["print", "check"])
def test_a_mistake_in_the_kit(cli, bingo, write, command, old, new, line, message, hint):
    write("outside.yaml", (BINGO / "calls.yaml").read_bytes())
    bingo("kit.yaml", old, new)
    (error,) = cli(command, "bingo", "--json", status=1).json["errors"]
    assert (Path(error["file"]), error["line"]) == (Path("bingo/kit.yaml"), line)
    assert message in error["message"]
    assert hint in error["hint"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("bingo card", 1, 'Did you mean "cards"?'),
        ("bingo --set sid=4", 1, 'Did you mean "side"?'),
        ("bingo --set side=5", 1, "Choose from: 3, 4."),
        ("bingo --set side", 2, "NAME=VALUE"),
        ("bingo --set side=3 --set side=4", 2, "twice"),
        ("kingdom --set turns_per_page=2.5", 1, "Give a whole number"),
        ("kingdom --set symbols=heart,star", 1, "4 choices, not 2"),
        ("kersplat", 1, 'Did you mean "kersplatt"?'),
        (
            "bingo calls --set side=4",
            0,
            '--side is given, but nothing printed here uses it\n  Add the part "cards"',
        ),
        ("bingo calls --names Ada", 0, 'nothing printed here shows them\n  Add the part "cards"'),
        ("bingo --sets 2", 0, "no numbered sets"),
        ("hopscoff deck --code OAK", 0, "No part of this game takes it"),
        ("hopscoff rules --names Ada,Bo", 0, "only on a class's cover"),
    ],
)
def test_what_cannot_be_done_as_asked_is_said(cli, arguments, status, said):
    assert said in cli("print", *arguments.split(), status=status).err


def test_check_finds_an_option_that_does_nothing_and_a_choice_that_cannot_print(cli, bingo):
    bingo("kit.yaml", "[3, 4], default: 3}", "[3, 0], default: 3}\n  sied: {type: int}")
    said = cli("check", "bingo", status=1).err
    assert re.search(r'kit.yaml:7: no part uses a value "sied".*\n.*\n.*Did you mean "side"', said)
    assert "with --side 0" in said


def test_names_are_on_the_plan_of_several_sets(cli):
    assert not cli("kersplatt", "--names", "Ada,Bob,Cyd,Dee", "--sets", 2).err
    assert re.search("Set 1.*Ada.*Bob.*Set 2.*Cyd.*Dee", Pdf("output/kersplatt.pdf").text(0))


def test_names_that_one_game_of_the_run_prints_get_no_warning(cli):
    assert not cli("all", "--names", "Ada,Zoë").err


def test_files_of_an_earlier_deal_are_pointed_out(cli):
    cli("print", "bingo", "cards", "calls")
    said = cli("print", "bingo", "calls").out
    assert re.findall(r"bingo\S*(?= is from an earlier run)", said) == ["bingo-cards.pdf"]


def test_any_damage_to_a_kit_is_read_or_refused(tmp_path):
    rng, path = Random(1), tmp_path / "bingo" / "kit.yaml"
    texts = [
        path.read_text(encoding="utf-8"),
        "extends: kingdom\npalette: {red: blue}\noptions: {symbols: {default: [gem]}}\n",
    ]
    bits = [
        "",
        "[]",
        "{}",
        "[[1]]",
        "{a: 1}",
        "true",
        "-1",
        "1e999",
        "any",
        '"{{ 1/0 }}"',
        '"{{ [None] }}"',
        "..",
        "count: 2",
        "x",
    ]
    outcomes = set()
    for _ in range(200):
        words = re.split(r"([\w.]+)", rng.choice(texts))
        words[rng.randrange(1, len(words), 2)] = rng.choice(bits)
        path.write_text("".join(words), encoding="utf-8")
        try:
            outcomes.add(len(playpress.list_games(path.parent)))
        except playpress.InputError as error:
            outcomes.add(all(problem.hint for problem in error.diagnostics) and "refused")
    assert outcomes == {1, "refused"}


@pytest.mark.parametrize(
    "path", [*files.LAYOUTS.glob("*/kit.yaml"), BINGO / "kit.yaml"], ids=lambda p: p.parent.name
)
def test_the_schema_accepts_a_kit_and_rejects_a_slip(path):
    kit, validator = (
        as_an_editor_reads(path),
        jsonschema.Draft7Validator(grammar.json_schema()),
    )
    assert validator.is_valid(kit)
    assert not validator.is_valid({**kit, "parts": {"cards": {"file": "cards.yaml", "per": "pupil"}}})


def test_every_key_is_in_the_manual():
    page = (Path(__file__).parents[2] / "docs" / "kits.md").read_text(encoding="utf-8")
    keys = {*grammar.KIT, *grammar.STRUCTURE, *grammar.CHANGES, *grammar.PART, *grammar.OPTION, *TERM}
    keys |= grammar.PRESET.keys()
    assert keys - set(re.findall(r"`(\w+)`", page)) == set()
