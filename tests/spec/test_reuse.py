"""What is parsed when the package is built, or compiled for another layout, never changes a result."""

import random

import pytest

from playpress.base.files import LAYOUTS
from playpress.spec import ready_layouts
from playpress.spec.yaml_parser import parse_yaml
from support.pdfs import Pdf

SHARED = """
    let: {word: "{{ 'yes' if true else 'no' }}"}
    components:
      inner: {body: [{text: {value: plain}}]}
      outer: {body: [{column: {size: [90, auto], of: [{inner: {}}, "{{ word }} {{ who }}", filler, {heading: Title}]}}]}
"""


def layout(own):
    return f"include: [shared.yaml]\n{own}\npieces: [{{size: 100, front: [{{outer: {{}}}}]}}]\nprint: {{mode: screen}}"


@pytest.mark.parametrize(
    ("own", "printed"),
    [
        ("let: {who: Bo}", "plain yes Bo filler Title"),
        ("let: {who: Al, 'true': 0}", "plain no Al filler Title"),
        ("let: {who: Al}\ncomponents: {inner: {body: [{text: {value: own}}]}}", "own yes Al filler Title"),
        (
            "let: {who: Al}\ncomponents: {heading: {params: {a: 0}, body: [{text: {value: own}}]}}",
            "plain yes Al filler own",
        ),
    ],
)
def test_a_shared_definition_follows_each_layouts_own_names(cli, write, tmp_path, own, printed):
    write("shared.yaml", SHARED)
    write("a.yaml", layout("let: {who: Al}"))
    write("b.yaml", layout(own))
    for name, words in (
        ("a", "plain yes Al filler Title"),
        ("b", printed),
        ("a", "plain yes Al filler Title"),
    ):
        cli("build", f"{name}.yaml")
        assert Pdf(tmp_path / f"output/{name}.pdf").text(0).split() == words.split()


@pytest.mark.parametrize(
    ("own", "problem"),
    [
        ("", 'nothing is named "who"'),
        ("let: {who: Al}\ncomponents: {filler: {body: []}}", '"filler" is the name of an element'),
    ],
)
def test_a_mistake_is_found_every_time_though_another_layout_lacks_it(cli, write, own, problem):
    write("shared.yaml", SHARED)
    write("a.yaml", layout("let: {who: Al}"))
    write("b.yaml", layout(own))
    cli("build", "a.yaml")
    for command in ("check", "build", "build"):
        assert problem in cli(command, "b.yaml", status=1).err


def test_ready_layouts_are_what_the_parser_gives(tmp_path, monkeypatch):
    paths = sorted(LAYOUTS.glob("*/*.yaml"))
    ready_layouts.store_layouts(paths, tmp_path / "store")
    monkeypatch.setattr(ready_layouts, "STORE", tmp_path / "store")
    for text in (path.read_bytes().decode() for path in paths):
        assert ready_layouts.ready_parsed(text, "mine.yaml") == parse_yaml(text, "mine.yaml")
        assert ready_layouts.ready_parsed(f"\n{text}", "mine.yaml") is None
    monkeypatch.setattr(ready_layouts, "_own_code", lambda: b"another release")
    assert ready_layouts.ready_parsed(text, "mine.yaml") is None


def test_a_damaged_store_is_passed_over(tmp_path, monkeypatch):
    path = LAYOUTS / "example/deck.yaml"
    ready_layouts.store_layouts([path], tmp_path / "whole")
    whole = (tmp_path / "whole").read_bytes()
    spots = [*range(6), *random.Random(1).sample(range(len(whole)), 40)]
    changed = [whole[:spot] + bytes([whole[spot] ^ 0x81]) + whole[spot + 1 :] for spot in spots]
    for number, damaged in enumerate((b"", whole[:-9], *changed)):
        (store := tmp_path / str(number)).write_bytes(damaged)
        monkeypatch.setattr(ready_layouts, "STORE", store)
        assert ready_layouts.ready_parsed(path.read_bytes().decode(), "deck.yaml") is None
