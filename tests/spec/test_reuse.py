"""What was parsed in an earlier run, or compiled for another layout, never changes a result."""

import pytest

from playpress.base.files import LAYOUTS
from playpress.spec import yaml_parser
from playpress.spec.yaml_parser import parse_yaml
from playpress.spec.yaml_reader import forget_yaml, parsed
from support.layouts import saying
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


def test_a_piece_follows_a_component_and_a_translation_that_change_between_runs(cli, write, tmp_path):
    write("shared.yaml", "components: {outer: {body: [{text: {value: !t Cat}}]}}")
    write("a.yaml", layout(""))

    def printed(entry):
        write("languages/fr.po", entry)
        run = cli("build", "a.yaml", "--language", "fr")
        return Pdf(tmp_path / "output/a.pdf").text(0), "no translation" in run.err

    cat, tom, none = (f'msgid "Cat"\nmsgstr "{word}"\n' for word in ("Chat", "Matou", ""))
    assert list(map(printed, (cat, cat, tom))) == [("Chat", False), ("Chat", False), ("Matou", False)]
    assert list(map(printed, (none, none))) == [("Cat", True)] * 2
    assert printed(cat) == ("Chat", False)
    write("shared.yaml", "components: {outer: {body: [{text: {value: Dog}}]}}")
    assert printed(cat) == ("Dog", False)


def test_kept_yaml_is_what_the_parser_gives(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path))
    texts = [f"\n{path.read_bytes().decode()}" for path in LAYOUTS.glob("*/*.yaml")]
    texts.append("a: &a {b: [1, '1', !t:noun [c, d]]}\r\ne:\r\n  <<: *a\r\n  f:")
    for text in texts:
        parsed(text.encode(), "first.yaml")
    monkeypatch.delattr(yaml_parser, "parse_yaml")
    for text in texts:
        assert parsed(text.encode(), "mine.yaml") == parse_yaml(text, "mine.yaml")


def test_damaged_yaml_in_the_cache_is_parsed_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path))
    forget_yaml()
    right = parsed(text := saying("Cat").encode(), "deck.yaml")
    (entry,) = tmp_path.glob("*/*")
    whole = entry.read_bytes()
    for damaged in (b"", whole[:-9], whole.replace(b"Cat", b"Cow")):
        entry.write_bytes(damaged)
        forget_yaml()
        assert parsed(text, "deck.yaml") == right
