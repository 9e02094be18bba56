"""Reads the text that Anki exports, whose first lines describe the rest."""

import csv
import html
import re
from itertools import count, takewhile

from msgspec.structs import replace

from playpress.tables.model import Grid

FIRST_LINE = "#separator:"
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# Tags, sounds, and every line of a card after its first.
_MARKUP = r"<(?:br|/div)\b.*|<[^<>]*>|\[sound:.*?\]"


def card_fronts(lines: Grid) -> Grid:
    """The front of each card, as plain text, from the file's whole lines."""
    opening = list(takewhile(re.compile("#[a-z ]+:").match, (row.cell(0) for row in lines.rows)))
    told = dict(line[1:].split(":", 1) for line in opening)
    labels = {number for key, number in told.items() if key.endswith(" column")}
    front = next(index for index in count() if str(index + 1) not in labels)
    separator = _SEPARATORS.get(told["separator"].lower(), told["separator"][:1] or "\t")
    cards = lines.rows[len(opening) :]
    reader = csv.reader((f"{row.cell(0)}\n" for row in cards), delimiter=separator)
    rows = []
    for cells in reader:
        text = "".join(cells[front : front + 1]).partition("\n")[0]
        if told.get("html") == "true":
            text = html.unescape(re.sub(_MARKUP, "", text))
        rows.append(replace(cards[reader.line_num - 1], cells=(text.strip(),)))
    return replace(lines, rows=tuple(row for row in rows if row.filled))
