"""Reads the text that Anki exports, whose first lines describe the rest."""

import html
import re
from itertools import count, takewhile

from msgspec.structs import replace

from playpress.tables.delimited import split_at
from playpress.tables.model import Grid, Row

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
    cards = {row.line: row.cell(0) for row in lines.rows[len(opening) :]}
    # With the other lines left empty, so that each card keeps its line's number.
    body = "\n".join(cards.get(line, "") for line in range(1, lines.rows[-1].line + 1))
    rows = []
    for line, cells, _, _ in split_at(body, separator, lines.name):
        text = "".join(cells[front : front + 1]).partition("\n")[0]
        if told.get("html") == "true":
            text = html.unescape(re.sub(_MARKUP, "", text))
        rows.append(Row(line, (text.strip(),), line))
    return replace(lines, rows=tuple(row for row in rows if row.filled))
