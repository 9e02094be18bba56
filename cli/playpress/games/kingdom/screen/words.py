"""What the page needs to put a class's words where the paper has them, for any code and symbols."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playpress.compose import Composer
from playpress.games.kingdom.deal import slot_of
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.screen.decks import Decks
from playpress.games.kingdom.vetting import early_cards
from playpress.games.kingdom.word_slots import in_even_order


@dataclass(frozen=True)
class Run:
    """What was printed with a page: the class's words for each code, and its table's `later` codes."""

    words_by_code: Mapping[str, Sequence[str]] = field(default_factory=dict)
    later: Sequence[str] = ()
    words_first: bool = False
    # Gives the game's own words the capitals of the class's.
    cased: Callable[[str], str] = str


def word_data(
    composer: Composer, decks: Decks, rules: KingdomRules, class_words: Sequence[str], run: Run
) -> dict[str, Any]:
    """A row is an index into the game's own table of words, and a slot is an index into one deal's list."""
    composer.use({})
    rows = composer.scope["words"]
    own = [run.cased(str(row["word"]).strip()) for row in rows]
    row_of = {word.casefold(): row for row, word in enumerate(own)}
    slots = sorted({slot_of(name) for name, card in zip(rules.ids, rules.cards, strict=True) if card.word})
    lists = list(dict.fromkeys(map(tuple, [class_words, *run.words_by_code.values()])))
    by_choice = {}
    for choice in decks.by_choice:
        symbols = [decks.all_symbols[int(index)] for index in choice.split(",")]
        by_choice[choice] = {"rows": _rows_of(slots, rows, symbols), "even": in_even_order(rows, symbols)}
    places = {slot: place for place, slot in enumerate(slots)}
    return {
        "own": own,
        "slots": [places.get(slot_of(name)) for name in decks.ids],
        "count": len(slots),
        "byChoice": by_choice,
        # Each word, and its row if the game's own table has it too.
        "lists": [[(word, row_of.get(word.casefold())) for word in words] for words in lists],
        "byCode": {code: lists.index(tuple(words)) for code, words in run.words_by_code.items()},
        "early": early_cards(rules) if run.words_first else None,
    }


def _rows_of(slots: Sequence[str], rows: Sequence[Mapping[str, Any]], symbols: Sequence[str]) -> list[int]:
    """A slot is "spell:colour:which symbol:which of their words", as deck.py makes it."""
    by_pair: dict[tuple[str, str], list[int]] = {}
    for index, row in enumerate(rows):
        by_pair.setdefault((row["colour"], row["symbol"]), []).append(index)
    parts = (slot.partition(":")[2].rsplit(":", 2) for slot in slots)
    return [by_pair[colour, symbols[int(symbol) - 1]][int(word) - 1] for colour, symbol, word in parts]
