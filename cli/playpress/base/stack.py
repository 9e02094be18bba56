"""Keeps deep recursion quick."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# A frame of this many values gets a block of twice the size, and the calls under it have the other half.
_LARGE_FRAME = 2**15


def with_room(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """CPython keeps frames in 16 kB blocks, and maps and unmaps one each time that a call crosses into it.

    Drawing a kit did that thousands of times, which was a tenth of the run.
    """

    @wraps(function)
    def roomy(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        return function(*arguments, **keywords)

    roomy.__code__ = roomy.__code__.replace(co_stacksize=_LARGE_FRAME)  # type: ignore[attr-defined]
    return roomy
