"""The kinds of value that a key may take: how each is checked, and how a JSON Schema describes it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from playpress.base.diagnostics import InputError
from playpress.base.geometry import CARD_SIZES, Point, Size
from playpress.base.wording import did_you_mean, phrase
from playpress.spec.expressions import Expr, Names
from playpress.spec.path_data import read_path_data
from playpress.spec.templates import compile_rich, compile_value, compile_wording
from playpress.spec.values import Record, describe, list_of, number_of, text_of, whole_number_of
from playpress.spec.yaml_nodes import Node

# Five metres: the longest side a PDF page can have.
LONGEST = 5000
PIECE_BOXES = ("trim", "bleed", "safe")
# A side that takes the room which the parent gives.
FULL = "full"


class Margin(NamedTuple):
    top: float
    right: float
    bottom: float
    left: float


class Kind(Struct, frozen=True):
    convert: Callable[[Any], Any]
    schema: Mapping[str, Any]
    compile: Callable[[Node, Names], Expr] = compile_value


def british(word: str) -> str:
    return word.replace("color", "colour").replace("center", "centre")


def number(least: float, most: float, whole: bool = False) -> Kind:
    read = whole_number_of if whole else number_of

    def convert(value: Any) -> float:
        if not least <= (found := read(value)) <= most:
            raise InputError("number-out-of-range", value=describe(value), least=least, most=most)
        return found

    return Kind(convert, {"type": "integer" if whole else "number", "minimum": least, "maximum": most})


def choice(*choices: str) -> Kind:
    def convert(value: Any) -> str:
        if (word := british(text_of(value).strip().lower())) not in choices:
            raise InputError("not-one-of", hint=did_you_mean(word, choices), value=describe(value))
        return word

    return Kind(convert, {"enum": list(choices)})


def several(each: Kind) -> Kind:
    return Kind(
        lambda value: tuple(map(each.convert, list_of(value))), {"type": "array", "items": template_or(each)}
    )


def one_or_several(each: Kind) -> Kind:
    many = several(each)
    return Kind(
        lambda value: many.convert(value) if isinstance(value, tuple) else (each.convert(value),),
        {"anyOf": [each.schema, many.schema]},
    )


def pair(each: Kind, one_for_both: bool = True) -> Kind:
    def convert(value: Any) -> tuple[Any, Any]:
        if isinstance(value, str) and (sides := re.fullmatch(r"([\d.]+) *[x×,] *([\d.]+)", value)):
            hint = phrase("write-a-pair", first=sides[1], second=sides[2])
            raise InputError("not-two-numbers", hint=hint, value=describe(value))
        both = (value, value) if one_for_both and not isinstance(value, tuple) else value
        if not isinstance(both, tuple) or len(both) != 2:
            raise InputError("not-two-numbers", value=describe(value))
        return each.convert(both[0]), each.convert(both[1])

    two = {"type": "array", "items": template_or(each), "minItems": 2, "maxItems": 2}
    return Kind(convert, {"anyOf": [two, each.schema]} if one_for_both else two)


def named_or(kind: Kind, names: Mapping[str, Any]) -> Kind:
    def convert(value: Any) -> Any:
        if not isinstance(value, str) or not value.strip()[:1].isalpha():
            return kind.convert(value)
        if (name := value.strip().lower()) not in names:
            raise InputError("no-such-size", value=value, nearest=did_you_mean(name, names))
        return names[name]

    return Kind(convert, {"anyOf": [kind.schema, {"enum": list(names)}]})


def mapping_of(each: Kind) -> Kind:
    def convert(value: Any) -> tuple[tuple[str, Any], ...]:
        return tuple((key, each.convert(field)) for key, field in record_of(value).items())

    return Kind(convert, {"type": "object", "additionalProperties": template_or(each)})


def record(fields: Mapping[str, Kind], required: str = "") -> Kind:
    """A small mapping that is one value, such as a gradient."""

    def convert(value: Any) -> dict[str, Any]:
        given = {british(key): field for key, field in record_of(value).items()}
        for key in given:
            if key not in fields:
                raise InputError("no-such-key-here", hint=did_you_mean(key, fields), value=key)
        if required and required not in given:
            raise InputError("key-missing-here", key=required)
        return {key: fields[key].convert(field) for key, field in given.items()}

    properties = {key: template_or(kind) for key, kind in fields.items()}
    return Kind(convert, {"type": "object", "properties": properties, "additionalProperties": False})


def text_or(kind: Kind, key: str = "") -> Kind:
    """A mapping, or one text. With `key`, the text is short for that one key of the mapping."""

    def convert(value: Any) -> Any:
        if isinstance(value, Record):
            return kind.convert(value)
        return kind.convert(Record({key: value})) if key else text_of(value)

    return Kind(convert, {"anyOf": [{"type": "string"}, kind.schema]})


def record_of(value: Any) -> Record:
    if not isinstance(value, Record):
        raise InputError("not-a-mapping", value=describe(value))
    return value


def template_or(kind: Kind) -> dict[str, Any]:
    return {"anyOf": [kind.schema, {"type": "string", "pattern": r"\{\{"}]}


def _flag(value: Any) -> bool:
    if isinstance(value, str):
        return choice("true", "false", "yes", "no").convert(value or "no") in ("true", "yes")
    return bool(value)


def _stop(value: Any) -> tuple[float | None, str, float]:
    """A colour, or [position, colour], or [position, colour, opacity]."""
    if isinstance(value, tuple) and len(value) in (2, 3):
        return SHARE.convert(value[0]), text_of(value[1]), SHARE.convert(value[2]) if value[2:] else 1
    return None, text_of(value), 1


def _margin(value: Any) -> Margin:
    match _LENGTHS.convert(value):
        case (every,):
            return Margin(every, every, every, every)
        case (x, y):
            return Margin(y, x, y, x)
        case (top, right, bottom, left):
            return Margin(top, right, bottom, left)
    raise InputError("not-a-margin", value=describe(value))


def _scale(value: Any) -> Size:
    both: Point = pair(number(-1000, 1000)).convert(value)
    if min(map(abs, both)) < 0.001:
        raise InputError("scale-is-zero")
    return both


TEXT = Kind(text_of, {"type": ["string", "number", "boolean"]}, compile_wording)
RICH = Kind(text_of, {"type": "string"}, compile_rich)
FLAG = Kind(_flag, {"type": "boolean"})
ANYTHING = Kind(lambda value: value, {})
SHARE = number(0, 1)
LENGTH = number(0, LONGEST)
OFFSET = number(-LONGEST, LONGEST)
_LENGTHS = one_or_several(LENGTH)
MARGIN = Kind(_margin, _LENGTHS.schema)
ANGLE = number(-36000, 36000)
POINT = pair(OFFSET, one_for_both=False)
SCALE = Kind(_scale, pair(number(-1000, 1000)).schema)
PATH_DATA = Kind(lambda value: read_path_data(text_of(value)), {"type": "string"})
COLOUR = Kind(text_of, {"type": "string"})
SHADOW = text_or(record({"colour": COLOUR, "at": POINT, "opacity": SHARE}, required="colour"), "colour")
_RIM = record({"width": LENGTH, "colour": COLOUR}, required="width")
RIM = Kind(
    lambda value: _RIM.convert(value if isinstance(value, Record) else Record({"width": value})),
    {"anyOf": [LENGTH.schema, _RIM.schema]},
)
QUARTER_TURNS = Kind(
    lambda value: int(choice("0", "90", "180", "270", "-90").convert(value)), {"enum": [0, 90, 180, 270, -90]}
)
ROWS = several(Kind(record_of, {"type": "object"}))
_STOPS = several(Kind(_stop, {"type": ["string", "array"]}))
PAINT = text_or(record({"stops": _STOPS, "angle": ANGLE, "radial": FLAG}, required="stops"))

_BOX_NAMES = {**{name: name for name in PIECE_BOXES}, **CARD_SIZES}
PIECE_SIZE = named_or(pair(number(1, LONGEST)), CARD_SIZES)
SIZE = named_or(pair(LENGTH), _BOX_NAMES)
OPEN_PAIR = pair(named_or(LENGTH, {"auto": None}))
SIDE = named_or(LENGTH, {FULL: FULL})
FULL_SIZE = named_or(pair(SIDE), {**_BOX_NAMES, FULL: (FULL, FULL)})
OPEN_SIZE = named_or(
    pair(named_or(LENGTH, {"auto": None, FULL: FULL})),
    {**_BOX_NAMES, "auto": (None, None), FULL: (FULL, FULL)},
)
