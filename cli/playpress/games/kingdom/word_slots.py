"""Shares a class's words among the games, and among the cards of one game."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from math import lcm
from typing import Any

from playpress.base.diagnostics import Diagnostic, warning
from playpress.base.languages import tags
from playpress.base.wording import listed

_MOST_NAMED = 100


def spread_words(
    words: Sequence[str], slots: int, games: int
) -> tuple[tuple[tuple[str, ...], ...], tuple[Diagnostic, ...]]:
    """The words of each game, where one game has room for `slots`.

    A short list is whole in every game. A long one fills every game, each starting further along it.
    """
    if len(words) <= slots:
        return (tuple(words),) * games, ()
    shown, left_out = words[: slots * games], words[slots * games :]
    starts = (game * len(shown) // games for game in range(games))
    spread = tuple(tuple(shown[(start + slot) % len(shown)] for slot in range(slots)) for start in starts)
    if not left_out:
        return spread, ()
    named, needed = listed(left_out, _MOST_NAMED), -(-len(words) // slots)
    return spread, (warning("words-left-out", room=len(shown), total=len(words), words=named, games=needed),)


def capitals_of(words: Sequence[str], language: str) -> Callable[[str], str]:
    """What writes one of the game's own words as most of these are written. German nouns keep their capital."""
    if 2 * sum(word.isupper() for word in words) > len(words):
        return str.upper
    is_small = 2 * sum(word.islower() for word in words) > len(words)
    return str.lower if is_small and tags.base_of(language) != "de" else lambda word: word


def with_words(
    rows: Sequence[Mapping[str, Any]],
    class_words: Sequence[str],
    symbols: Collection[str],
    first: Sequence[int] = (),
    cased: Callable[[str], str] = lambda word: word,
) -> list[dict[str, Any]]:
    """The same colour, symbol and word rows, with the class's words on cards of the chosen symbols.

    They take the rows of `first`, in its order; or else are shared evenly among colours and symbols.
    """
    slots = first or in_even_order(rows, symbols)
    chosen = dict(zip(slots, class_words, strict=False))
    # A built-in word that is also the class's would appear twice, so a displaced one takes its place.
    stand_ins = [rows[index]["word"] for index in chosen]
    used, filled = {word.casefold() for word in class_words}, []
    for index, row in enumerate(rows):
        if index in chosen:
            word = chosen[index]
        else:
            candidates = (each for each in (row["word"], *stand_ins) if each.casefold() not in used)
            word = cased(next(candidates, row["word"]))
            used.add(word.casefold())
        filled.append({**row, "word": word})
    return filled


def most_shown_first(dealt: Sequence[int | None], early: int) -> list[int]:
    """The rows in a deal (None for a special card), by how often its `early` cards show them, and then how soon.

    Printed codes depend on this order, so it never changes.
    """
    shown = Counter(dealt[:early])
    return sorted((row for row in dict.fromkeys(dealt) if row is not None), key=lambda row: -shown[row])


def in_even_order(rows: Sequence[Mapping[str, Any]], symbols: Collection[str]) -> list[int]:
    """The chosen symbols' rows, ordered so that the first few are spread evenly over colours and symbols."""
    pairs = {
        index: (row["colour"], row["symbol"]) for index, row in enumerate(rows) if row["symbol"] in symbols
    }
    colours = list(dict.fromkeys(colour for colour, _ in pairs.values()))
    shapes = list(dict.fromkeys(symbol for _, symbol in pairs.values()))
    cycle = lcm(len(colours), len(shapes))
    steps = {
        (colours[step % len(colours)], shapes[(step + step // cycle) % len(shapes)]): step
        for step in range(len(colours) * len(shapes))
    }
    met: Counter[tuple[str, str]] = Counter()
    order = []
    for index, pair in pairs.items():
        order.append((met[pair], steps[pair], index))
        met[pair] += 1
    return [index for _, _, index in sorted(order)]
