"""Shares out work that lets go of Python's lock, as decoding and encoding pictures does."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from playpress.base.progress import Item

Result = TypeVar("Result")

_MOST_THREADS = 4


def in_threads(
    work: Callable[[Item], Result], items: Iterable[Item], most: int = _MOST_THREADS
) -> Iterator[Result]:
    """Like `map`. It takes only a few items ahead, so it needs little memory and is quick to abandon."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS, most)
    # A browser's Python cannot start a thread.
    if threads < 2 or sys.platform == "emscripten":
        yield from map(work, items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
