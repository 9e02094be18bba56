"""Tells a word list typed one a line from one that is a table."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playpress.classroom.headings import squeezed
from playpress.classroom.remarks import shown_part
from playpress.tables import Grid, flash_cards, read_grid

HEADING = re.compile(
    "(?:spelling|sight|class|vocabulary|vocab|key)?words?|wordlist|spellings"
    "|mots?|(?:lern|merk)?worter|palabras?"
)
# Each could be one of the words, so it is a heading only beside other columns.
COLUMN_HEADING = re.compile("spelling|vocabulary|vocab|terms?|wort|vocabulaire|vocabulario|vokabeln?")
# Neither the comma of "1,000" nor the semicolon of "&amp;" parts two words.
ITEM = re.compile(r"(?:(?<=\d),(?=\d{3}\b)|(?<![^ ])\d++,\d++$|&#?\w{1,30};|[^,;|\t\n，、،])+")
_QUOTED = re.compile(r'"((?>(?:[^"]++|"")*))"')


def read_list(path: Path) -> Grid:
    """The file's lines as they are, unless it is a table or its words are parted by commas."""
    grid = shown_part(read_grid(path, whole_lines=True))
    if grid.rows[0].cell(0).startswith(flash_cards.FIRST_LINE):
        return flash_cards.card_fronts(grid)
    if any(len(row.cells) > 1 or row.is_struck for row in grid.rows):
        return grid
    # Excel pads lines with commas, for columns that once held something.
    lines = [re.sub("(?<![,;])[,;]{2,}+$", "", row.cells[0]) for row in grid.rows]
    bare = [_QUOTED.sub("x", line) for line in lines]
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    is_parted = [not ITEM.fullmatch(line) for line in bare]
    has_header = any(_is_header_line(line) for line in lines[:10])
    has_tall_cell = is_csv and sum(line.count('"') % 2 for line in lines) > 1
    if has_header or has_tall_cell or most(is_parted) or lines[0].startswith(("sep=", "```")):
        return shown_part(read_grid(path))
    is_all_quoted = len(lines) > 1 and 2 * bare.count("x") > len(lines)
    cells = [_unquoted(line, is_csv, is_all_quoted) for line in lines]
    rows = (replace(row, cells=(cell,)) for row, cell in zip(grid.rows, cells, strict=True) if cell)
    return replace(grid, rows=tuple(rows))


def most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) >= len(facts) > 0


def _is_header_line(line: str) -> bool:
    keys = list(map(squeezed, re.split("[,;|\t]", line)))
    return len(keys) > 1 and any(HEADING.fullmatch(key) or COLUMN_HEADING.fullmatch(key) for key in keys)


def _unquoted(line: str, is_csv: bool, is_all_quoted: bool) -> str:
    """Quotation marks stay, unless they are a spreadsheet's: round every line, or where CSV needs them."""
    inside = _QUOTED.fullmatch(line)
    if inside and (is_all_quoted or (is_csv and re.search('[,;"]', inside[1]))):
        return inside[1].replace('""', '"').strip()
    return line
