"""Makes the deck: a spell for each word of the chosen symbols, and the special cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, Findings, InputError, LimitError, error
from playpress.base.wording import did_you_mean, phrase
from playpress.games.values import Values

SPECIAL_KINDS = ("wild", "sparkle", "kitty", "dark")
BONUS_KINDS = ("sparkle", "kitty")

_Words = dict[tuple[str, str], list[Values]]


def choose_symbols(typed: Sequence[str], all_symbols: Sequence[str]) -> tuple[str, ...]:
    """The symbols that are named, in any case, put in the order of `all_symbols`."""
    known = {symbol.casefold(): symbol for symbol in all_symbols}
    for name in typed:
        if name.strip().casefold() not in known:
            hint = did_you_mean(name, all_symbols)
            raise InputError("game-name-unknown", hint=hint, key="symbols", value=name)
    chosen = {known[name.strip().casefold()] for name in typed}
    return tuple(symbol for symbol in all_symbols if symbol in chosen)


def cards(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The `kingdom.cards` source. A card's `id` leaves out its word and symbol, so that they can change."""
    given = Values(values)
    given.only("colours", "all_symbols", "symbols", "words", "spell_copies", "specials")
    colours, all_symbols, typed = given.names("colours"), given.names("all_symbols"), given.names("symbols")
    symbols = choose_symbols(typed, all_symbols)
    words = _read_words(given, colours, all_symbols)
    copies = given.whole("spell_copies", 1, limits.PIECES)
    faces = [
        (_face("spell", colour, symbol, row), f"{symbol_slot}:{word_slot}", copies)
        for colour in colours
        for symbol_slot, symbol in enumerate(symbols, 1)
        for word_slot, row in enumerate(words[colour, symbol], 1)
    ]
    faces += [
        (_face(kind, colour), ":", count)
        for kind, count in _read_specials(given).items()
        for colour in (colours if kind in BONUS_KINDS else (None,))
    ]
    if (size := sum(count for _, _, count in faces)) > limits.PIECES:
        raise LimitError("deck-too-large", given.place, value=size, most=limits.PIECES)
    return [
        {**face, "id": f"{face['kind']}:{face['colour'] or ''}:{slots}:{copy}"}
        for face, slots, count in faces
        for copy in range(1, count + 1)
    ]


def _face(
    kind: str, colour: str | None, symbol: str | None = None, row: Values | None = None
) -> dict[str, Any]:
    face = {"kind": kind, "colour": colour, "symbol": symbol, "word": row and row.text("word").strip()}
    # A word that cannot be drawn is then traced to its row.
    return {**face, "place": row.place} if row and row.place else face


def _read_specials(given: Values) -> dict[str, int]:
    copies: dict[str, int] = {}
    for row in given.rows("specials"):
        kind = row.choice("kind", SPECIAL_KINDS)
        if kind in copies:
            raise InputError("special-card-twice", row.place, value=kind)
        copies[kind] = row.whole("copies", 0, limits.PIECES)
    return copies


def _read_words(given: Values, colours: Sequence[str], symbols: Sequence[str]) -> _Words:
    rows = given.rows("words", least=1)
    if len(colours) * len(symbols) > limits.PIECES:
        raise InputError("too-many-colours-and-symbols", given.place)
    words: _Words = {(colour, symbol): [] for colour in colours for symbol in symbols}
    first_use: dict[str, Values] = {}
    findings = Findings()
    for row in rows:
        for column in ("colour", "symbol", "word"):
            row.value(column)  # A missing column is one problem, not one for every row.
        with findings.collecting():
            words[row.choice("colour", colours), row.choice("symbol", symbols)].append(row)
            word = row.text("word").strip()
            if (first := first_use.setdefault(word.casefold(), row)) is not row:
                hint = phrase("change-one-word", other=str(first.place)) if first.place else None
                raise InputError("spell-word-twice", row.place, hint=hint, value=word)
    findings.stop_on_errors()
    findings.add(*_uneven(words, rows[-1]))
    findings.stop_on_errors()
    return words


def _uneven(words: _Words, last_row: Values) -> list[Diagnostic]:
    """The colour-and-symbol pairs that have more or fewer words than most."""
    usual = Counter(len(rows) for rows in words.values() if rows).most_common(1)[0][0]
    return [
        error(
            "uneven-words",
            (rows[-1] if rows else last_row).place,
            hint=phrase("take-a-word-out") if len(rows) > usual else None,
            colour=colour,
            symbol=symbol,
            usual=usual,
            value=len(rows),
        )
        for (colour, symbol), rows in words.items()
        if len(rows) != usual
    ]
