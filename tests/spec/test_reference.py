"""The reference and the JSON Schema keep up with the language."""

import re

import jsonschema
import pytest
import yaml

from playpress.base import files
from playpress.base.geometry import CARD_SIZES
from playpress.kit.sources import SOURCES
from playpress.spec import grammar
from playpress.spec.functions import FUNCTIONS
from playpress.spec.loader import GIVEN
from playpress.spec.schema import json_schema
from support.editors import as_an_editor_reads
from support.manual import DOCS

REFERENCE = (DOCS / "language.md").read_text(encoding="utf-8")
KEYS_BY_HEADING = {
    "The file": [grammar.FILE],
    "Pieces": [grammar.PIECE, grammar.FACES, grammar.CUT, grammar.CONTROL, CARD_SIZES],
    "On any element": [grammar.CONTROL, grammar.PLACEMENT, grammar.ANCHORS],
    "Shapes": [grammar.SHAPES, *grammar.SHAPES.values()],
    "Text": [grammar.ELEMENTS["text"]],
    "Fonts": [grammar.FONT],
    "Image": [grammar.ELEMENTS["image"]],
    "Containers": [grammar.CONTAINERS, *grammar.CONTAINERS.values()],
    "Flow": [
        grammar.RUNNING,
        *grammar.RUNNING.values(),
        grammar.ORNAMENTS.values(),
        {"paging": grammar.PLACEMENT["paging"]},
    ],
    "Components": [grammar.COMPONENT],
    "Data": [grammar.DATA, SOURCES],
    "Expressions": [FUNCTIONS, GIVEN],
    "Colours and ink modes": [grammar.PALETTE],
    "Print": [grammar.PRINT],
}


@pytest.mark.parametrize("heading", KEYS_BY_HEADING)
def test_every_key_and_choice_is_described_under_its_heading(heading):
    section = re.search(rf"(?ms)^#+ {heading}\n(.*?)(?=^#+ |\Z)", REFERENCE)[1]
    described = set(re.findall(r"`([\w.-]+)", section))
    for keys in KEYS_BY_HEADING[heading]:
        wanted = set(keys)
        for key in keys.values() if isinstance(keys, dict) else ():
            if isinstance(key, grammar.Key):
                wanted.update(key.kind.schema.get("enum", ()))
        assert wanted - described == set()


def test_the_opening_example_builds(build, write):
    write("cards.csv", "word,colour,symbol\nHello,red,dot\n")
    write(
        "dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    )
    assert "Hello" in build(re.search(r"(?s)```yaml\n(.*?)```", REFERENCE)[1]).text()


@pytest.mark.parametrize(
    "path",
    sorted(path for path in files.LAYOUTS.glob("*/*.yaml") if path.name != "kit.yaml"),
    ids=lambda p: f"{p.parent.name}/{p.name}",
)
def test_the_schema_accepts_every_built_in_layout(path):
    jsonschema.Draft7Validator(json_schema()).validate(as_an_editor_reads(path))


@pytest.mark.parametrize(
    "element", ["{rect: {size: 5, fil: red}}", "{rect: {}}", "{rect: {size: 5}, anchor: middle}"]
)
def test_the_schema_rejects_mistakes(element):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(f"pieces: [{{size: poker, front: [{element}]}}]"), json_schema())
