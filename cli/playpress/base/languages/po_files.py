"""Reads one gettext PO file."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playpress.base import files, limits
from playpress.base.decoding import decode, decode_unicode
from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.wording import Message

if TYPE_CHECKING:
    import polib

# A header, whose text is the small print of the rules: who or what translated them.
NOTE = "X-Translation-Note"
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"

_LINE = re.compile(r'(#.*|(msg\w+(\[\d\])?\s+)?"([^"\\]|\\.)*")?')


class Entry(NamedTuple):
    """`forms` is empty while the translation is unfinished, or marked fuzzy."""

    forms: tuple[str, ...]
    place: Place


class Catalogue(NamedTuple):
    entries: Mapping[Message, Entry]
    # Which of an entry's forms goes with a count.
    form_for: Callable[[float], int]
    note: str | None
    warnings: tuple[Diagnostic, ...] = ()


def read_catalogue(path: Path) -> Catalogue:
    text, warnings = _text(path)
    return _catalogue(text, files.shown(path))._replace(warnings=warnings)


def read_po(path: Path) -> "polib.POFile":
    return _parsed(_text(path)[0], files.shown(path))


def message_of(entry: "polib.POEntry") -> Message:
    return Message(entry.msgid, entry.msgid_plural, entry.msgctxt or "")


def plural_rule(header: str, name: str) -> tuple[int, Callable[[float], int]]:
    """How many plural forms there are, and the choice among them. gettext takes only sums of `n`."""
    from gettext import c2py

    error = InputError("po-bad-plural-forms", Place(name), example=USUAL_PLURALS)
    if not (found := re.fullmatch(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?\s*", header)):
        raise error
    try:
        count, rule = int(found[1]), c2py(found[2].strip())
    except (ValueError, SyntaxError):
        raise error from None

    def form_for(number: float) -> int:
        try:
            form = rule(abs(int(number))) if number == int(number) else count - 1
        except ZeroDivisionError:
            raise error from None
        if not 0 <= form < count:
            raise error
        return form

    return count, form_for


@lru_cache(maxsize=32)
def _catalogue(text: str, name: str) -> Catalogue:
    po, lines = _parsed(text, name), text.split("\n")
    count, form_for = plural_rule(po.metadata.get("Plural-Forms") or USUAL_PLURALS, name)
    entries: dict[Message, Entry] = {}
    for entry in (each for each in po if not each.obsolete):
        after = range(entry.linenum or 1, len(lines) + 1)
        line = next((line for line in after if lines[line - 1].lstrip().startswith("msgstr")), after[0])
        message, place = message_of(entry), Place(name, line, lines[line - 1].strip()[:200])
        if message in entries:
            raise InputError(
                "po-repeated-entry", place, value=message.text, line=str(entries[message].place.line)
            )
        forms = (
            [entry.msgstr_plural.get(form, "") for form in range(count)] if message.plural else [entry.msgstr]
        )
        entries[message] = Entry(tuple(forms) if all(forms) and not entry.fuzzy else (), place)
    return Catalogue(entries, form_for, po.metadata.get(NOTE))


def _parsed(text: str, name: str) -> "polib.POFile":
    import polib

    # polib takes a line's last letter for its closing quote, and would lose it in silence.
    for number, line in enumerate(text.splitlines(), 1):
        if not _LINE.fullmatch(line.strip()):
            raise InputError("po-bad-line", Place(name, number, line.strip()[:200]))
    try:
        return polib.pofile(f"{text}\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError) as error:
        found = re.search(r"line (\d+)", str(error))
        raise InputError("po-out-of-order", Place(name, found and int(found[1]))) from None


def _text(path: Path) -> tuple[str, tuple[Diagnostic, ...]]:
    """`translate` writes the file again, so a code page is never guessed: the header must name it."""
    content, name = files.read_bytes(path, limits.LAYOUT_BYTES), files.shown(path)
    if declared := re.search(rb"(?i)Content-Type:.*charset=(?!utf)([\w-]+)", content):
        text, _, warnings = decode(content, name, [declared[1].decode()])
    else:
        text, warnings = decode_unicode(content, name), ()
    return text.replace("\r\n", "\n").replace("\r", "\n"), warnings
