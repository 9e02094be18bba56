"""The operators of expressions, which treat cells much as a spreadsheet does."""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.spec.values import (
    CELLS,
    EMPTY,
    MISSING,
    Digits,
    Items,
    Record,
    amount_of,
    as_number,
    bounded,
    denoised,
    describe,
    is_empty,
    list_of,
    text_of,
    too_large,
    whole_number_of,
    within_limit,
)
from playpress.tables import Number

Operator = Callable[[Any, Any], Any]


def _arithmetic(operation: Operator) -> Operator:
    return lambda left, right: bounded(operation(amount_of(left), amount_of(right)))


def _are_cells(left: Any, right: Any) -> bool:
    return type(left) in CELLS and type(right) in CELLS


def _is_words(value: Any) -> bool:
    return isinstance(value, str) and type(value) not in CELLS and value != "" and as_number(value) is None


def _add(left: Any, right: Any) -> Any:
    for empty, other in ((left, right), (right, left)):
        if empty is EMPTY and type(other) in CELLS:
            # Still a cell, since what comes next may be a number to add or text to join.
            return Number(text_of(other.value), other.value) if type(other) is Number else other
    if isinstance(left, str) and isinstance(right, str) and not _are_cells(left, right):
        within_limit(len(left) + len(right))
        return left + right
    if isinstance(left, tuple):
        return Items(left + list_of(right))
    return bounded(amount_of(left) + amount_of(right))


def _multiply(left: Any, right: Any) -> Any:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, tuple | Digits) or _is_words(repeated):
            count = 0 if is_empty(times) else whole_number_of(times)
            within_limit(getattr(repeated, "weight", len(repeated)) * count)
            return repeated * count if isinstance(repeated, str) else Items(repeated * count)
    if any(side is not None and is_empty(side) for side in (left, right)):
        # An empty cell may stand for text to repeat or for a number, and EMPTY is right for both.
        return EMPTY
    return bounded(amount_of(left) * amount_of(right))


def _floor_divide(left: float, right: float) -> float:
    return left // right if type(left) is int and type(right) is int else denoised(left / right) // 1


def _remainder(left: float, right: float) -> float:
    rest = left % right
    return 0.0 if type(rest) is float and denoised(left / right) % 1 == 0 else rest


def _power(base: float, exponent: float) -> Any:
    if abs(base) > 1 and exponent * math.log10(abs(base)) > 15:
        raise too_large()
    return base**exponent


def equal(left: Any, right: Any) -> bool:
    # A cell is text, yet `card.cost == 3` should mean what it says.
    if not (isinstance(left, str) and isinstance(right, str)) or _are_cells(left, right):
        numbers = as_number(left), as_number(right)
        if None not in numbers:
            return bool(denoised(numbers[0]) == denoised(numbers[1]))
    return bool(left == right)


def _ordering(operation: Operator) -> Operator:
    def compare(left: Any, right: Any) -> Any:
        are_texts = isinstance(left, str) and isinstance(right, str) and not _are_cells(left, right)
        if are_texts and any(side and as_number(side) is None for side in (left, right)):
            return operation(left, right)
        return operation(denoised(amount_of(left)), denoised(amount_of(right)))

    return compare


def _contains(item: Any, whole: Any) -> bool:
    if isinstance(whole, Record):
        return whole.find(field_name(whole, item)) is not MISSING
    if isinstance(whole, str):
        return text_of(item) in whole
    return any(equal(item, other) for other in list_of(whole))


OPERATORS: dict[type[ast.AST], Operator] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _multiply,
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(_floor_divide),
    ast.Mod: _arithmetic(_remainder),
    ast.Pow: _arithmetic(_power),
    ast.Eq: equal,
    ast.NotEq: lambda left, right: not equal(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Is: equal,
    ast.IsNot: lambda left, right: not equal(left, right),
    ast.In: _contains,
    ast.NotIn: lambda item, whole: not _contains(item, whole),
}


def field_name(record: Record, key: Any) -> str:
    """A cell that shows `2.0` or `$2` finds the key 2, unless there is one spelt just as it is."""
    number = as_number(key) if type(key) in CELLS and key not in record.fields else None
    return text_of(number) if number is not None and text_of(number) in record.fields else text_of(key)


def item_of(whole: Any, key: Any) -> Any:
    if type(whole) is Record:
        return whole.field(key if type(key) is str else field_name(whole, key))
    if isinstance(key, str) and as_number(key) is None:
        raise InputError("not-a-row", value=describe(whole), key=key)
    sequence = whole if isinstance(whole, str) else list_of(whole)
    index = whole_number_of(key)
    if not -len(sequence) <= index < len(sequence):
        raise InputError("no-such-item", value=describe(whole), index=index)
    return sequence[index]


def slice_of(whole: Any, *ends: Any) -> Any:
    cut = slice(*(None if end is None else whole_number_of(end) for end in ends))
    return whole[cut] if isinstance(whole, str) else Items(list_of(whole)[cut])
