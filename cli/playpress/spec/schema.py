"""The language as a JSON Schema, which gives editors completion and early warnings."""

from collections.abc import Mapping
from typing import Any

from playpress.spec import grammar
from playpress.spec.kinds import template_or

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_TEXTS: Schema = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
_ELEMENT: Schema = {"$ref": "#/definitions/element"}
_ELEMENTS: Schema = {"type": ["array", "null"], "items": _ELEMENT}
_WORDS: Schema = {"type": ["string", "number", "boolean"]}
# In `of`, a bare text is a paragraph, and a bare list is a table's row.
_BLOCKS: Schema = {"type": ["array", "null"], "items": {"anyOf": [_ELEMENT, _WORDS, {"type": "array"}]}}
_ARGUMENTS: Schema = {"anyOf": [{"type": ["object", "null"]}, _WORDS]}
# Names that layouts often give to components of their own, whose params the schema cannot know.
_OFTEN_COMPONENTS = ("paragraph", "heading", "list", "table")
_CONTROL: Schema = {"for": _TEXTS, "if": {"type": ["string", "boolean"]}, "let": {"type": "object"}}


def json_schema() -> Schema:
    control = described(_CONTROL, grammar.CONTROL)
    faces = described(dict.fromkeys(grammar.FACES, _ELEMENTS), grammar.FACES)
    shapes = object_of({}, {shape: object_of(keys) for shape, keys in grammar.CUTS.items()})
    cut = described({"cut": {"anyOf": [{"enum": list(grammar.CUTS)}, shapes]}}, grammar.CUT)
    size = _properties(grammar.CONTAINERS["group"])["size"]
    component = {"params": {"type": "object"}, "let": {"type": "object"}, "size": size, "body": _ELEMENTS}
    top = {
        "format": {"const": grammar.FORMAT},
        "title": _TEXT,
        "language": _TEXT,
        "include": _TEXTS,
        "art": _TEXT,
        "let": {"type": "object"},
        **{name: named({"anyOf": [_TEXT, object_of(keys)]}) for name, (keys, _) in grammar.SECTIONS.items()},
        "components": named(object_of({}, described(component, grammar.COMPONENT))),
        "pieces": {"type": "array", "items": object_of(grammar.PIECE, control | faces | cut)},
        "print": object_of(grammar.PRINT),
    }
    element = {
        "type": "object",
        "properties": {
            **{kind: _element(kind) for kind in grammar.ELEMENTS},
            **control,
            **_properties(grammar.PLACEMENT),
        },
        # Any other key is a component, with its params.
        "additionalProperties": _ARGUMENTS,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "playpress layout",
        **object_of({}, described(top, grammar.FILE)),
        "definitions": {"element": element},
    }


def _element(kind: str) -> Schema:
    more: Schema = {"of": _BLOCKS} if kind in grammar.PARENTS else {}
    if kind in grammar.ORNAMENTS:
        more[grammar.ORNAMENTS[kind]] = {"anyOf": [_ELEMENT, _WORDS, _BLOCKS]}
    if kind in grammar.CLIPPED:
        more["clip"] = object_of({}, {shape: object_of(keys) for shape, keys in grammar.SHAPES.items()})
    forms = [object_of(grammar.ELEMENTS[kind], more)]
    if kind in grammar.PARENTS:
        forms.append(_BLOCKS)
    if kind in _OFTEN_COMPONENTS:
        forms.append(_ARGUMENTS)
    return {"anyOf": forms} if len(forms) > 1 else forms[0]


def object_of(keys: grammar.Keys, more: Schema | None = None) -> Schema:
    return {
        "type": "object",
        "properties": _properties(keys) | (more or {}),
        "required": [name for name, key in keys.items() if key.default is grammar.REQUIRED],
        "additionalProperties": False,
    }


def _properties(keys: grammar.Keys) -> Schema:
    return {name: {**template_or(key.kind), "description": key.about} for name, key in keys.items()}


def described(schemas: Schema, about: Mapping[str, str]) -> Schema:
    return {name: {**schemas[name], "description": description} for name, description in about.items()}


def named(schema: Schema) -> Schema:
    return {"type": "object", "additionalProperties": schema}
