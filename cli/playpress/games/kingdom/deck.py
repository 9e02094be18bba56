"""Makes the deck: a spell for each word of the chosen symbols, and the special cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, Findings, InputError, LimitError, did_you_mean, quoted
from playpress.games.values import Values

SPECIAL_KINDS = ("wild", "sparkle", "kitty", "dark")
BONUS_KINDS = ("sparkle", "kitty")

_Words = dict[tuple[str, str], list[Values]]


def choose_symbols(typed: Sequence[str], all_symbols: Sequence[str], count: int) -> tuple[str, ...]:
    """The symbols a user named, in any case, put in the order of `all_symbols`."""
    known = {symbol.casefold(): symbol for symbol in all_symbols}
    advice = f"Choose {count} different symbols from: {', '.join(all_symbols)}."
    chosen: set[str] = set()
    for name in filter(None, map(str.strip, typed)):
        symbol = known.get(name.casefold())
        if symbol is None:
            raise InputError(f"there is no symbol {quoted(name)}", hint=did_you_mean(name, all_symbols))
        if symbol in chosen:
            raise InputError(f"the symbol {quoted(symbol)} is chosen twice", hint=advice)
        chosen.add(symbol)
    if len(chosen) != count:
        raise InputError(f"a game uses {count} symbols, not {len(chosen)}", hint=advice)
    return tuple(symbol for symbol in all_symbols if symbol in chosen)


def cards(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The `kingdom.cards` source. A card's `id` leaves out its word and symbol, so that they can change."""
    given = Values(values, "kingdom.cards")
    given.only("colours", "all_symbols", "symbols", "words", "spell_copies", "specials")
    colours, all_symbols, typed = given.names("colours"), given.names("all_symbols"), given.names("symbols")
    symbols = choose_symbols(typed, all_symbols, len(typed))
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
        raise LimitError(
            f"a deck of {size:,} cards is over the limit of {limits.PIECES:,} pieces",
            given.place,
            'Lower "spell_copies", or the special cards\' "copies".',
        )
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
    for row in given.rows("specials", "a special card"):
        kind = row.choice("kind", SPECIAL_KINDS)
        if kind in copies:
            raise row.error(f"the special card {quoted(kind)} is listed twice", "Add the copies together.")
        copies[kind] = row.whole("copies", 0, limits.PIECES)
    return copies


def _read_words(given: Values, colours: Sequence[str], symbols: Sequence[str]) -> _Words:
    rows = given.rows("words", "the table of words", least=1)
    if len(colours) * len(symbols) > limits.PIECES:
        raise given.error("there are too many colours and symbols for one deck", "Use fewer of each.")
    words: _Words = {(colour, symbol): [] for colour in colours for symbol in symbols}
    first_use: dict[str, Values] = {}
    findings = Findings()
    for row in rows:
        for column in ("colour", "symbol", "word"):
            row.value(column)  # A missing column is one problem, not one for every row.
        try:
            words[row.choice("colour", colours), row.choice("symbol", symbols)].append(row)
            word = row.text("word").strip()
            if (first := first_use.setdefault(word.casefold(), row)) is not row:
                where = f" (it is also at {first.place})" if first.place else ""
                hint = f"Change one{where}: players would take the two for a Double."
                raise row.error(f"the word {quoted(word)} is used twice", hint)
        except InputError as error:
            findings.add(*error.diagnostics)
    findings.stop_on_errors()
    findings.add(*_uneven(words, rows[-1]))
    findings.stop_on_errors()
    return words


def _uneven(words: _Words, last_row: Values) -> list[Diagnostic]:
    """The colour-and-symbol pairs that have more or fewer words than most."""
    usual = Counter(len(rows) for rows in words.values() if rows).most_common(1)[0][0]
    return [
        Diagnostic(
            f"{colour} {symbol} needs as many words as the others ({usual}), and has {len(rows)}",
            (rows[-1] if rows else last_row).place,
            f'Add a row such as "{colour},{symbol},Wibble".' if len(rows) < usual else "Take a word out.",
        )
        for (colour, symbol), rows in words.items()
        if len(rows) != usual
    ]
