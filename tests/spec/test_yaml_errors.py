"""A slip in YAML is shown on its own line, wherever the parser notices it."""

import re
from random import Random

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.files import LAYOUTS
from playpress.spec.yaml_parser import parse_yaml

SLIPS = {
    "no-space-after-colon": (r"^( *(?:- )?[a-z_]+): ", r"\1:"),
    "key-without-colon": (r"^( *(?:- )?[a-z_]+):", r"\1"),
    "quote-not-closed": (r'"([^"]*)$', r"\1"),
}


def problem_in(lines):
    try:
        parse_yaml("\n".join(lines), "layout.yaml")
    except InputError as error:
        return error.diagnostics[0].code, error.diagnostics[0].place.line
    return None


@pytest.mark.parametrize("code", SLIPS)
def test_a_slip_anywhere_in_a_real_layout(code):
    lines = (LAYOUTS / "kingdom" / "cards.yaml").read_text(encoding="utf-8").split("\n")
    slipped = {at: re.sub(*SLIPS[code], line) for at, line in enumerate(lines) if "#" not in line}
    places = [at for at, line in slipped.items() if line != lines[at]]
    found = {
        at: problem_in([*lines[:at], slipped[at], *lines[at + 1 :]]) for at in Random(1).sample(places, 20)
    }
    # A slip in a mapping's only key is still YAML, and is refused later.
    refused = {at: problem for at, problem in found.items() if problem}
    assert len(refused) > 12
    assert refused == {at: (code, at + 1) for at in refused}


def test_the_first_of_two_slips_comes_first():
    lines = ["text:", "  font:title", "  pt: 15", "more:", "  a: 1", "  b 2", "  c: 3"]
    assert problem_in(lines) == ("no-space-after-colon", 2)


def test_a_bad_indent_is_not_blamed_on_text_that_runs_over_lines():
    lines = ['a: "one', '  two"', "b: >", "  rock 'n roll", "c:", "    d: 1", "  e: 2"]
    assert problem_in(lines) == ("yaml-invalid", 7)
