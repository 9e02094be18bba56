"""Splits text into rows and cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from playpress.base.diagnostics import InputError, Place
from playpress.tables.model import MOST_CELLS, Line, check_size

# The rarer a sign is in ordinary writing, the earlier it stands: the first wins a tie.
_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n|\Z)', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
# School systems write a cell as a formula, to keep Excel from dropping its leading zeros.
_GUARDED = r'=("(?>(?:[^"\n]|"")*)")'
# The code fences and table rules of a list pasted from Markdown.
_MARKDOWN = re.compile(r"^(?:```\w*|\|(?: *:?-{3,}:? *\|)+) *$", re.MULTILINE)
_SAMPLE = 50_000


def split(text: str, name: str) -> tuple[Iterator[Line], str | None]:
    """Each row with the line on which it starts, and the separator as `Grid` gives it."""
    text = _without_markdown(text)
    declared = _DECLARATION.match(text)
    if declared and declared[1] != '"':
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _guess_separator(text)
    if text.count(separator) > MOST_CELLS:
        check_size(0, _QUOTED.sub("", text).count(separator), name)
    rows = split_at(text, separator, name)
    if separator == "," and not re.search(r",[^\s,]", _QUOTED.sub("x", text[:_SAMPLE])):
        return rows, ", "
    return rows, None if separator == _NO_SEPARATOR else separator


def unsplit(text: str) -> Iterator[Line]:
    for line, typed in enumerate(io.StringIO(_without_markdown(text)), 1):
        yield line, [_unguarded(typed)], line, False


def _unguarded(cell: str) -> str:
    guarded = re.fullmatch(_GUARDED, cell.strip()) if '="' in cell else None
    return guarded[1][1:-1].replace('""', '"') if guarded else cell


def _without_markdown(text: str) -> str:
    return _MARKDOWN.sub("", text) if text.lstrip().startswith(("```", "|")) else text


def _guess_separator(text: str) -> str:
    """The sign that gives the most lines the same number of cells."""
    lines = [line for line in _QUOTED.sub("x", text[:_SAMPLE]).split("\n") if line.strip()][:200]

    def agreement(separator: str) -> float:
        counts = [line.count(separator) for line in lines]
        usual = Counter(filter(None, counts)).most_common(1)
        if not usual or (not counts[0] and 2 * counts.count(0) > len(counts)):
            return 0
        # The first line is most often the header, which holds no stray signs.
        return usual[0][1] + (0.5 if counts[0] and counts[0] >= usual[0][0] else 0)

    best = max(_SEPARATORS, key=agreement)
    return best if agreement(best) else _NO_SEPARATOR


def split_at(text: str, separator: str, name: str) -> Iterator[Line]:
    has_guards = '="' in text
    if '"' in text:
        text = _with_standard_quotes(text, separator, name)
    reader = csv.reader(io.StringIO(text), delimiter=separator)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            yield line, list(map(_unguarded, cells)) if has_guards else cells, number, False
            line = reader.line_num + 1
    except csv.Error:
        raise InputError("cell-too-long", Place(name, line), most=csv.field_size_limit()) from None


def _with_standard_quotes(text: str, separator: str, name: str) -> str:
    """Mends typed quotes, which `csv` would misread in silence: spaces around them, and `"Hi" she said`."""
    end = re.escape(separator) + r"\n"
    pad = "" if separator == " " else "[ \xa0]*+"
    whole = r'"(?>(?:[^"]++|"")*)"'
    # In `"a, b".` the quotes guard a separator. A quote left open would run on into the next row's words.
    words_after = rf'"(?>(?:[^"\n]|"")*)"(?>(?:[^"{end}]|"[^"{end}]*")+)'
    guarded = rf'(?="(?>(?:[^"{end}]|"")*)[{end}])(?:{words_after}|{whole}[^\w"{end}]++)'
    cell = rf'(?<![^{end}])(?:{whole}(?![^{end}])|(?:=|{pad})({whole}|{guarded}){pad}(?![^{end}])|{pad}("[^{end}]*))'

    def mended(match: re.Match[str]) -> str:
        if match[2] is None:
            return match[1] or match[0]
        if match[2].count('"') % 2:
            line = text.count("\n", 0, match.start()) + 1
            raise InputError("quote-never-closed", Place(name, line, match[2]))
        return '"' + match[2].replace('"', '""') + '"'

    return re.sub(cell, mended, text)
