"""The values a layout computes with. All are immutable and hashable, so equal inputs can share a drawing."""

import math
import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.wording import Phrase, did_you_mean, listed, phrase
from playpress.tables import FAILED_FORMULAS, Number, Unclear, column_key, refuse_failed

MISSING: Any = object()
LARGEST_NUMBER = 1e15

_LETTERS_PER_WEIGHT = 100
_NO = ("false", "no")
_NUMBER = re.compile(r"\s*[-+]?(\d{1,15}(\.\d*)?|\.\d+)\s*", re.ASCII)


class Items(tuple[Any, ...]):
    """A list. `weight` counts its values, nested ones too, so that its size can be limited."""

    weight: int
    depth: int
    kinds: object = None
    _hash: int | None = None

    def __new__(cls, values: Iterable[Any] = ()) -> "Items":
        items = super().__new__(cls, values)
        items.weight, items.depth = _weigh(items)
        return items

    @cached_property
    def indexes(self) -> dict[Hashable, Any]:
        """What `find` and `index` have worked out, for each column."""
        return {}

    def __hash__(self) -> int:
        # Cached, since a table that is passed to a component is hashed for every card.
        if self._hash is None:
            self._hash = super().__hash__()
        return self._hash


class Record(Mapping[str, Any]):
    """A table row or a YAML mapping. Where it was written plays no part in equality.

    `elsewhere` gives the other sheets of its workbook that have a column.
    """

    __slots__ = ("_hash", "depth", "elsewhere", "fields", "kinds", "place", "weight")

    def __init__(
        self,
        fields: dict[str, Any],
        place: Place | None = None,
        elsewhere: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.fields = fields
        self.elsewhere = elsewhere
        self.place = place
        # A table has its own size limits, so its cells add no weight.
        self.weight, self.depth = (1, 1) if place and place.row else _weigh(fields.values())
        self.kinds: object = None
        self._hash: int | None = None

    def __getitem__(self, name: str) -> Any:
        return self._checked(name, self.fields[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    def __contains__(self, name: object) -> bool:
        return name in self.fields

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.fields.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self.fields == (other.fields if isinstance(other, Record) else other)

    def __repr__(self) -> str:
        return repr(self.fields)

    def find(self, name: str) -> Any:
        """The field, however its header was spelt, or MISSING."""
        if name in self.fields:
            return self.fields[name]
        key = column_key(name)
        for spelling in (key, key.replace("color", "colour"), key.replace("colour", "color")):
            if spelling in self.fields:
                return self.fields[spelling]
        return MISSING

    def field(self, name: str) -> Any:
        """The field as an expression reads it. A cell is given its place only now, which keeps tables small."""
        if (value := self.find(name)) is MISSING:
            raise self.lacks(name)
        if self.place and self.place.is_in_table:
            return placed(self._checked(name, value), self.place)
        return value

    def with_field(self, name: str, value: Any) -> "Record":
        return Record({**self.fields, name: value}, self.place, self.elsewhere)

    def lacks(self, name: str) -> InputError:
        hint = did_you_mean(name, self)
        if sheets := (self.elsewhere or {}).get(column_key(name)):
            hint = phrase(
                "column-on-another-sheet", sheets=listed(list(map(describe, sheets)), 5), sheet=sheets[0]
            )
        if self.place:
            return InputError("no-such-column", hint=hint, value=name, file=self.place.file)
        return InputError("no-such-field", hint=hint, value=name)

    def _checked(self, name: str, value: Any) -> Any:
        if type(value) is str and value in FAILED_FORMULAS and self.place and self.place.is_in_table:
            refuse_failed(value, self.place, name)
        return value


class Text(str):
    """Text that knows where it came from, so that an error can name the row or line to mend.

    `written` is what stands at `place`: `red`, for `red-shade`. Neither plays a part in equality.
    """

    __slots__ = ("place", "written")
    place: Place
    written: str


class Cell(Text):
    """A cell, or unquoted YAML, that reads as a number or as "no", or that stands among numbers.

    It prints as typed, and a sum takes it for a number, never for text to repeat or join.
    """

    __slots__ = ()


class Digits(str):
    """What `str()` makes of a number: text, which `*` repeats."""

    __slots__ = ()


# An empty cell: no text beside text, and 0 beside a number.
EMPTY = Cell()
CELLS = (Cell, Number, Unclear)
PLAIN_TEXT = (str, Text)


def placed(value: Any, place: Place) -> Any:
    """A copy of a text that knows it is written here. Any other value stays as it is."""
    if type(value) not in (str, Cell) or not value:
        return value
    text = Text(value) if type(value) is str else Cell(value)
    text.place, text.written = place, value
    return text


def made_from(text: str, parts: Iterable[Any]) -> str:
    """New text takes the place of its part that is likeliest to be wrong: a table's, or else the longest."""
    if not (sources := [part for part in parts if isinstance(part, Text) and hasattr(part, "place")]):
        return text
    source = max(sources, key=lambda part: (part.place.is_in_table, len(part)))
    made = text if type(text) is Rich else Text(text)
    made.place, made.written = source.place, source.written
    return made


def traced(value: object) -> Text | None:
    """The text in a problem's `value`, which `describe` may have wrapped, if it knows its place."""
    text = value.arguments.get("value") if isinstance(value, Phrase) else value
    return text if isinstance(text, Text) and hasattr(text, "place") else None


def cell_of(text: str) -> str:
    if type(text) in CELLS:
        return text
    if not text:
        return EMPTY
    return Cell(text) if (text[-1].isdigit() and _NUMBER.fullmatch(text)) or text.lower() in _NO else text


def is_empty(value: Any) -> bool:
    """A number that its format shows as nothing is still a number."""
    return value is None or (value == "" and type(value) is not Number)


def is_true(value: Any) -> bool:
    if type(value) in (Cell, Number) and value and (as_number(value) == 0 or value.lower() in _NO):
        raise InputError("truth-unclear", value=value)
    return bool(value.value if type(value) is Number else denoised(value))


class Rich(Text):
    """Text with `<` in it. In `tags`, whatever came from a `{{ }}` is escaped; only `markup()` trusts it."""

    tags: str
    trusted: bool

    def __new__(cls, text: str, tags: str, trusted: bool) -> "Rich":
        rich = super().__new__(cls, text)
        rich.tags, rich.trusted = tags, trusted
        return rich


def identity_of(value: Any) -> Hashable:
    """A key for caches. It is equal only for values that a layout cannot tell apart."""
    return value if type(value) in PLAIN_TEXT else (value, _kind_of(value))


def _kind_of(value: Any) -> object:
    """What equality leaves out: 1 equals true, and two cells may show one text for different numbers."""
    kind = type(value)
    if kind is Rich:
        return value.tags, value.trusted
    if kind is Number:
        return float(value.value)
    if kind is not Items and kind is not Record:
        return kind
    if value.kinds is None:
        inner = value.fields.items() if kind is Record else enumerate(value)
        kinds = [(at, _kind_of(item)) for at, item in inner if type(item) not in PLAIN_TEXT]
        # A frozenset caches its hash. The order of keys counts, since it changes what `combine` gives.
        value.kinds = frozenset([*kinds, tuple(value.fields)] if kind is Record else kinds)
    return value.kinds


def _weigh(values: Collection[Any]) -> tuple[int, int]:
    weight, depth = 1 + len(values), 0
    for value in values:
        if type(value) is Items or type(value) is Record:
            weight += value.weight
            depth = max(depth, value.depth)
        elif type(value) in PLAIN_TEXT:
            weight += len(value) // _LETTERS_PER_WEIGHT
    limits.check_depth(depth + 1)
    return within_limit(weight), depth + 1


def within_limit(size: int) -> int:
    if size > limits.ELEMENTS:
        raise LimitError("value-too-long", most=limits.ELEMENTS)
    return size


def freeze(value: Any) -> Any:
    """Plain Python data as layout values. A mapping's `place` says where its row came from."""
    if type(value) in (Cell, Digits):
        return str(value)
    if value is None or type(value) is Record or isinstance(value, (str, int, float, Items)):
        return value
    if isinstance(value, Mapping):
        fields = dict(value)
        place = fields.pop("place") if isinstance(fields.get("place"), Place) else None
        return Record({key: freeze(field) for key, field in fields.items()}, place)
    return Items(map(freeze, value))


def describe(value: Any) -> Phrase:
    if isinstance(value, tuple):
        return phrase("a-list", count=len(value))
    if isinstance(value, Record):
        return phrase("a-mapping")
    return phrase("nothing") if is_empty(value) else phrase("a-text", value=text_of(value))


def text_of(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").rstrip(".") if round(value, 10) else "0"
    raise InputError("not-text", value=describe(value))


def as_number(value: Any) -> int | float | None:
    """The value as a number, reading a cell's text if need be; None if it is not one."""
    if isinstance(value, int | float):
        return value
    if type(value) is Number:
        return value.value
    if type(value) is Unclear:
        whole, fraction = re.sub("[.,]", "", value), re.sub(r"\d{3}\b(?!.*\d)", r"\g<0>0", value)
        raise InputError("number-unclear", value=value, whole=whole, fraction=fraction)
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return None


def number_of(value: Any) -> int | float:
    if (number := as_number(value)) is None:
        hint = phrase("number-or-str") if type(value) is Cell and value else None
        raise InputError("not-a-number", hint=hint, value=describe(value))
    return number


def amount_of(value: Any) -> int | float:
    """A number for a sum, where an empty cell is 0."""
    return 0 if is_empty(value) else number_of(value)


def denoised(value: Any) -> Any:
    """A number as it prints, without the error of binary fractions, which makes 4.35 * 100 less than 435."""
    return float(f"{round(value, 10):.15g}") if type(value) is float and value % 1 else value


def whole_number_of(value: Any) -> int:
    number = denoised(number_of(value))
    if number != int(number):
        raise InputError("not-a-whole-number", value=describe(value))
    return int(number)


def list_of(value: Any) -> tuple[Any, ...]:
    if not isinstance(value, tuple):
        raise InputError("not-a-list", value=describe(value))
    return value


def bounded(number: Any) -> Any:
    if isinstance(number, complex) or not math.isfinite(number):
        raise InputError("sum-has-no-answer")
    if abs(number) > LARGEST_NUMBER:
        raise too_large()
    return number


def too_large() -> LimitError:
    return LimitError("sum-too-large", most=LARGEST_NUMBER)
