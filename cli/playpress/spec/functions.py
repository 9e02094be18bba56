"""The functions that expressions may use. None can reach outside its arguments."""

import hashlib
import heapq
import math
from collections.abc import Callable
from itertools import chain
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.wording import did_you_mean
from playpress.spec.operators import equal, field_name, item_of
from playpress.spec.values import (
    CELLS,
    MISSING,
    Cell,
    Digits,
    Items,
    Record,
    Rich,
    amount_of,
    as_number,
    bounded,
    denoised,
    describe,
    identity_of,
    is_empty,
    is_true,
    list_of,
    made_from,
    number_of,
    text_of,
    whole_number_of,
    within_limit,
)
from playpress.tables import Unclear

# Charges for so many steps of work.
Spend = Callable[[int], None]


def _range(*ends: Any) -> Items:
    numbers = range(*(0 if is_empty(end) else whole_number_of(end) for end in ends))
    within_limit(len(numbers))
    return Items(numbers)


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any) -> Any:
        """Empty cells are passed over, as in a spreadsheet."""
        items = list_of(values[0]) if len(values) == 1 else values
        return pick([number_of(item) for item in items if not is_empty(item)] or map(amount_of, items))

    return extreme


def _round(value: Any, digits: Any = 0) -> float:
    """Halves round away from zero, as in a spreadsheet."""
    places = max(-15, min(15, whole_number_of(digits)))
    scaled = round(amount_of(value) * 10.0**places, 9)
    rounded = math.copysign(math.floor(abs(scaled) + 0.5), scaled) / 10.0**places
    return rounded if places > 0 else round(rounded)


def _str(value: Any) -> str:
    text = str(text_of(value))
    return text if as_number(text) is None else Digits(text)


def _join(values: Any, separator: Any = ", ") -> str:
    texts = [text_of(value) for value in list_of(values)]
    within_limit(sum(map(len, texts)) + len(texts) * len(text_of(separator)))
    return made_from(text_of(separator).join(texts), texts)


def _split(text: Any, separator: Any = None) -> Items:
    return Items(made_from(part.strip(), [text]) for part in text_of(text).split(separator) if part.strip())


def _index(spend: Spend, values: Any, wanted: Any) -> int:
    return _position(spend, values, MISSING, wanted)


def _find(spend: Spend, rows: Any, column: Any, wanted: Any) -> Any:
    return rows[_position(spend, rows, column, wanted)]


def _position(spend: Spend, values: Any, column: Any, wanted: Any) -> int:
    """Each list is indexed once, however many cards look something up in it."""
    values = values if type(values) is Items else Items(list_of(values))
    if (key := identity_of(column)) not in values.indexes:
        spend(values.weight)
        items = [each if column is MISSING else item_of(each, column) for each in values]
        positions: dict[Any, list[int]] = {}
        for position, item in enumerate(items):
            for index_key in _index_keys(item):
                positions.setdefault(index_key, []).append(position)
        values.indexes[key] = items, positions
    items, positions = values.indexes[key]
    likely = heapq.merge(*(positions.get(each, ()) for each in {*_index_keys(wanted), Unclear}))
    # The other items cannot match, but comparing with them raises the error if `wanted` is an unclear number.
    for position in chain(likely, range(len(items))):
        if equal(items[position], wanted):
            return position
    choices = [item for item in items if isinstance(item, str)]
    raise InputError("not-in-list", hint=did_you_mean(str(wanted), choices), value=describe(wanted))


def _index_keys(value: Any) -> set[Any]:
    """Values that are `equal` share one of these keys. An unclear number is compared with every value."""
    number = Unclear if type(value) is Unclear else denoised(as_number(value))
    return {value} if number is None else {value, number}


def _replace(text: Any, old: Any, new: Any) -> str:
    text, old, new = map(text_of, (text, old, new))
    within_limit(len(text) + text.count(old) * len(new))
    return str(text.replace(old, new))


def _pad(number: Any, digits: Any) -> str:
    return f"{whole_number_of(number):0{within_limit(max(whole_number_of(digits), 1))}d}"


def _chunks(values: Any, size: Any) -> Items:
    items, step = list_of(values), whole_number_of(size)
    if step < 1:
        raise InputError("chunks-too-small", value=step)
    return Items(Items(items[start : start + step]) for start in range(0, len(items), step))


def _get(record: Any, name: Any, default: Any = None) -> Any:
    has_it = isinstance(record, Record) and record.find(field_name(record, name)) is not MISSING
    return item_of(record, name) if has_it else default


def _sorted(values: Any, column: Any = None) -> Items:
    keys = [value if column is None else item_of(value, column) for value in list_of(values)]
    numbers = [-math.inf if is_empty(key) else as_number(key) for key in keys]
    pairs = list(zip(numbers, keys, strict=True))
    order: list[Any]
    if all(number is not None or type(key) is Cell for number, key in pairs):
        # Words in a column of numbers come last.
        order = [(math.inf, key) if number is None else (number, "") for number, key in pairs]
    else:
        order = list(map(text_of, keys))
    return Items(values[index] for index in sorted(range(len(keys)), key=order.__getitem__))


def _unique(values: Any) -> Items:
    firsts: dict[Any, Any] = {}
    for value in list_of(values):
        number = as_number(value) if type(value) in CELLS else None
        firsts.setdefault(denoised(value) if number is None else number, value)
    return Items(firsts.values())


def shuffle(values: Any, key: Any) -> Items:
    """A printed code must deal the same sheets in every release, so this order never changes."""
    items, start = list_of(values), hashlib.sha256(f"{text_of(key)}/".encode())

    def digest(index: int) -> bytes:
        hashed = start.copy()
        hashed.update(b"%d" % index)
        return hashed.digest()

    return Items(items[index] for index in sorted(range(len(items)), key=digest))


def _markup(value: Any) -> str:
    tags = getattr(value, "tags", text_of(value))
    # A last < must not join up with whatever follows it.
    is_open = (len(tags) - len(tags.rstrip("<"))) % 2
    return made_from(Rich(text_of(value), tags + "<" * is_open, trusted=True), [value])


def _enumerate(values: Any, start: Any = 0) -> Items:
    return Items(map(Items, enumerate(list_of(values), whole_number_of(start))))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(amount_of(value)),
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda values: bounded(sum(map(amount_of, list_of(values)))),
    "round": _round,
    "floor": lambda value: math.floor(denoised(amount_of(value))),
    "ceil": lambda value: math.ceil(denoised(amount_of(value))),
    "sqrt": lambda value: math.sqrt(amount_of(value)),
    "int": lambda value: int(denoised(amount_of(value))),
    "float": lambda value: float(amount_of(value)),
    "sin": lambda degrees: math.sin(math.radians(amount_of(degrees))),
    "cos": lambda degrees: math.cos(math.radians(amount_of(degrees))),
    "atan2": lambda y, x: math.degrees(math.atan2(amount_of(y), amount_of(x))),
    "str": _str,
    "upper": lambda text: text_of(text).upper(),
    "lower": lambda text: text_of(text).lower(),
    "capital": lambda text: text_of(text)[:1].upper() + text_of(text)[1:],
    "join": _join,
    "split": _split,
    "replace": _replace,
    "pad": _pad,
    "markup": _markup,
    "len": len,
    "range": _range,
    "enumerate": _enumerate,
    "zip": lambda *lists: Items(map(Items, zip(*map(list_of, lists), strict=False))),
    "reversed": lambda values: Items(reversed(list_of(values))),
    "sorted": _sorted,
    "shuffle": shuffle,
    "unique": _unique,
    "any": lambda values: any(map(is_true, list_of(values))),
    "all": lambda values: all(map(is_true, list_of(values))),
    "index": _index,
    "find": _find,
    "chunks": _chunks,
    "get": _get,
}
