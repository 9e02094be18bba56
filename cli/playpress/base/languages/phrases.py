"""The engine's own words, and the page's. A context here also tells a translator where they stand."""

from functools import cache
from pathlib import Path

from playpress.base.wording import TRANSLATED, Message, entries_in, read_own_yaml


def _footer(text: str) -> Message:
    return Message(text, context="footer")


PAGE = _footer("page {number} of {count}")
PAGE_BACK = _footer("{page} back")
SHEET = _footer("sheet {number} of {count}")
SHEET_IN_GRID = _footer("sheet {number} of {count} (row {row}, column {column})")
CARD_BACKS = _footer("backs")
FOLD = _footer("cut on the solid lines, fold on the dashes and glue")
FOLD_THEN_CUT = _footer("cut out each pair, fold on the dashes, glue, then cut round the shape")
INCHES = Message("2 in", context="inches, beside the scale bar")

UNDER_SEAM = Message("Sheet {number} covers this strip", context="a board's seam")
OVER_SEAM = Message(
    "Cut on the dashes, lay over sheet {number} so the circles meet, and tape", context="a board's seam"
)

TABLE = Message("Table {number}", context="a group of pupils")
SET = Message("Set {number}", context="one copy of a game")
WEEK = Message("Week {number}", context="of a school term")
SPARES = Message("Spares", context="extra sheets")
GAME = Message("Game {name}", context="one round of play, with its number or code")

ONE_SIDED = Message("one-sided", context="printing")
TWO_SIDED = {
    "long": Message("two-sided, flip on long edge", context="printing"),
    "short": Message("two-sided, flip on short edge", context="printing"),
}
LETTER = Message("Letter", context="a size of paper")

ALL = (*(each for each in list(globals().values()) if isinstance(each, Message)), *TWO_SIDED.values())


PAGE_WORDS = Path(__file__).parents[2] / "web" / "app" / "en.yaml"


@cache
def page_messages() -> dict[str, Message]:
    """By their keys, which translators see as contexts."""
    return {key: Message.of(entry, f"page:{key}") for key, entry in read_own_yaml(PAGE_WORDS).items()}


def translated_entries() -> dict[str, dict[str, Message]]:
    """The problems that a visitor to the page can cause."""
    return entries_in(*TRANSLATED)


def problem_messages() -> list[Message]:
    """What the page shows of each of them."""
    entries = translated_entries().values()
    parts = (part for each in entries for part in (each["message"], each.get("page_hint", each.get("hint"))))
    return [part for part in parts if part and part.text]
