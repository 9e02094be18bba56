"""The operators and functions that expressions may use. None can reach outside its arguments."""

import ast
import hashlib
import math
import operator
from collections.abc import Callable
from typing import Any

from playpress.base.diagnostics import InputError, did_you_mean
from playpress.spec.values import (
    MISSING,
    Cell,
    Items,
    Record,
    Rich,
    as_number,
    bounded,
    describe,
    is_true,
    list_of,
    number_of,
    text_of,
    too_large,
    whole_number_of,
    within_limit,
)

Operator = Callable[[Any, Any], Any]


def _arithmetic(operation: Operator) -> Operator:
    return lambda left, right: bounded(operation(number_of(left), number_of(right)))


# The same sums for when both sides are plainly numbers, as they mostly are.
PLAIN_SUMS: dict[type[ast.AST], Operator] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def _add(left: Any, right: Any) -> Any:
    are_cells = type(left) is type(right) is Cell and None not in (as_number(left), as_number(right))
    if isinstance(left, str) and isinstance(right, str) and not are_cells:
        within_limit(len(left) + len(right))
        return left + right
    if isinstance(left, tuple):
        return Items(left + list_of(right))
    return bounded(number_of(left) + number_of(right))


def _multiply(left: Any, right: Any) -> Any:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, tuple | str) and as_number(repeated) is None:
            count = whole_number_of(times)
            within_limit(getattr(repeated, "weight", len(repeated)) * count)
            return repeated * count if isinstance(repeated, str) else Items(repeated * count)
    return bounded(number_of(left) * number_of(right))


def _power(base: float, exponent: float) -> Any:
    if abs(base) > 1 and exponent * math.log10(abs(base)) > 15:
        raise too_large()
    return base**exponent


def _equal(left: Any, right: Any) -> bool:
    # A cell is text, yet `card.cost == 3` should mean what it says.
    if isinstance(left, str) != isinstance(right, str):
        numbers = as_number(left), as_number(right)
        return None not in numbers and numbers[0] == numbers[1]
    return bool(left == right)


def _ordering(operation: Operator) -> Operator:
    def compare(left: Any, right: Any) -> Any:
        if isinstance(left, str) and isinstance(right, str) and None in (as_number(left), as_number(right)):
            return operation(left, right)
        return operation(number_of(left), number_of(right))

    return compare


def _contains(item: Any, whole: Any) -> bool:
    if isinstance(whole, Record):
        return whole.find(text_of(item)) is not MISSING
    if isinstance(whole, str):
        return text_of(item) in whole
    return any(_equal(item, other) for other in list_of(whole))


OPERATORS: dict[type[ast.AST], Operator] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _multiply,
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(_power),
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Is: _equal,
    ast.IsNot: lambda left, right: not _equal(left, right),
    ast.In: _contains,
    ast.NotIn: lambda item, whole: not _contains(item, whole),
}


def item_of(whole: Any, key: Any) -> Any:
    if isinstance(whole, Record):
        return whole.field(text_of(key))
    if isinstance(key, str) and as_number(key) is None:
        raise InputError(f"{describe(whole)} has no {describe(key)}", hint="Only a row has columns.")
    sequence = whole if isinstance(whole, str) else list_of(whole)
    index = whole_number_of(key)
    if not -len(sequence) <= index < len(sequence):
        raise InputError(f"{describe(whole)} has no item {index}", hint="Items are counted from 0.")
    return sequence[index]


def slice_of(whole: Any, *ends: Any) -> Any:
    cut = slice(*(None if end is None else whole_number_of(end) for end in ends))
    return whole[cut] if isinstance(whole, str) else Items(list_of(whole)[cut])


def _range(*ends: Any) -> Items:
    numbers = range(*map(whole_number_of, ends))
    within_limit(len(numbers))
    return Items(numbers)


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: pick(map(number_of, list_of(values[0]) if len(values) == 1 else values))


def _round(value: Any, digits: Any = 0) -> float:
    """Halves round away from zero, as in a spreadsheet."""
    places = max(-15, min(15, whole_number_of(digits)))
    scaled = round(number_of(value) * 10.0**places, 9)
    rounded = math.copysign(math.floor(abs(scaled) + 0.5), scaled) / 10.0**places
    return rounded if places > 0 else round(rounded)


def _join(values: Any, separator: Any = ", ") -> str:
    texts = [text_of(value) for value in list_of(values)]
    within_limit(sum(map(len, texts)) + len(texts) * len(text_of(separator)))
    return text_of(separator).join(texts)


def _split(text: Any, separator: Any = None) -> Items:
    return Items(part.strip() for part in text_of(text).split(separator) if part.strip())


def _index(values: Any, wanted: Any) -> int:
    for position, value in enumerate(list_of(values)):
        if _equal(value, wanted):
            return position
    choices = [value for value in values if isinstance(value, str)]
    raise InputError(f"{describe(wanted)} is not in the list", hint=did_you_mean(str(wanted), choices))


def _chunks(values: Any, size: Any) -> Items:
    items, step = list_of(values), whole_number_of(size)
    if step < 1:
        raise InputError(f"cannot make chunks of {step}", hint="The size must be 1 or more.")
    return Items(Items(items[start : start + step]) for start in range(0, len(items), step))


def _get(record: Any, name: Any, default: Any = None) -> Any:
    value = record.find(text_of(name)) if isinstance(record, Record) else MISSING
    return default if value is MISSING else value


def _sorted(values: Any, column: Any = None) -> Items:
    keys = [value if column is None else item_of(value, column) for value in list_of(values)]
    read = number_of if all(as_number(key) is not None for key in keys) else text_of
    return Items(values[index] for index in sorted(range(len(keys)), key=lambda index: read(keys[index])))


def _shuffle(values: Any, key: Any) -> Items:
    """A printed code must deal the same sheets in every release, so this order never changes."""
    items, prefix = list_of(values), text_of(key)
    order = sorted(range(len(items)), key=lambda i: hashlib.sha256(f"{prefix}/{i}".encode()).digest())
    return Items(items[i] for i in order)


def _markup(value: Any) -> Rich:
    return Rich(text_of(value), getattr(value, "tags", text_of(value)), trusted=True)


def _enumerate(values: Any, start: Any = 0) -> Items:
    return Items(map(Items, enumerate(list_of(values), whole_number_of(start))))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(number_of(value)),
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda values: bounded(sum(map(number_of, list_of(values)))),
    "round": _round,
    "floor": lambda value: math.floor(number_of(value)),
    "ceil": lambda value: math.ceil(number_of(value)),
    "sqrt": lambda value: math.sqrt(number_of(value)),
    "int": lambda value: int(number_of(value)),
    "float": lambda value: float(number_of(value)),
    "sin": lambda degrees: math.sin(math.radians(number_of(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number_of(degrees))),
    "atan2": lambda y, x: math.degrees(math.atan2(number_of(y), number_of(x))),
    "str": lambda value: str(text_of(value)),
    "upper": lambda text: text_of(text).upper(),
    "lower": lambda text: text_of(text).lower(),
    "capital": lambda text: text_of(text)[:1].upper() + text_of(text)[1:],
    "join": _join,
    "split": _split,
    "markup": _markup,
    "len": len,
    "range": _range,
    "enumerate": _enumerate,
    "zip": lambda *lists: Items(map(Items, zip(*map(list_of, lists), strict=False))),
    "reversed": lambda values: Items(reversed(list_of(values))),
    "sorted": _sorted,
    "shuffle": _shuffle,
    "unique": lambda values: Items(dict.fromkeys(list_of(values))),
    "any": lambda values: any(map(is_true, list_of(values))),
    "all": lambda values: all(map(is_true, list_of(values))),
    "index": _index,
    "chunks": _chunks,
    "get": _get,
}
