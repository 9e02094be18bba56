"""Turns text into styled spans: by the tags of `rich`, and by a game's keywords."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from playpress.base.diagnostics import InputError
from playpress.spec.kinds import FLAG, british
from playpress.spec.values import MISSING, Record, text_of
from playpress.text import Span

# A < is plain text, as in "HP < 3" or "x<y", unless it looks meant for a tag.
_TAG = re.compile(
    r"<<|<(/?)([^\W\d]\w*+)(?:\s++([^<>]*+)|/)?>|</?[^\W\d][^<>]*+>|</(?!\d)|<(?:b|i|br|colou?r|icon)\b",
    re.IGNORECASE,
)
# Keeps an icon on the same line as its word.
_JOINER = "\u2060"
# What stays with a keyword, ahead of its reminder. Two full stops round a bracket would look like a slip.
_WORD_END = r"""(?:['’]\w+)?["'”’»]?"""
_SENTENCE_END = rf"""{_WORD_END}(?:[.!?]+["'”’»]?)?"""


def read_markup(
    source: str, plain: Span, colour_of: Callable[[str], str], icon_of: Callable[[str], Span]
) -> tuple[Span, ...]:
    """`plain` has the style of untagged text."""
    spans: list[Span] = []
    open_tags: list[tuple[str, Span]] = [("", plain)]
    position = 0
    for tag in _TAG.finditer(source):
        style = open_tags[-1][1]
        _add(spans, source[position : tag.start()] + "<" * (tag[0] == "<<"), style)
        position = tag.end()
        name, argument = british((tag[2] or "").lower()), (tag[3] or "").strip()
        if tag[0] == "<<":
            continue
        if tag[1]:
            if open_tags.pop()[0] != name:
                raise InputError("tag-not-open", tag=tag[0])
        elif name == "br" and argument in ("", "/"):
            _add(spans, "\n", style)
        elif name == "icon" and argument:
            spans.append(icon_of(argument))
        elif name in ("b", "i") or (name == "colour" and argument):
            colour = colour_of(argument) if name == "colour" else style.colour
            open_tags.append((name, Span("", style.bold or name == "b", style.italic or name == "i", colour)))
        else:
            raise InputError("not-a-tag", value=source[tag.start() :][:24])
    if name := open_tags[-1][0]:
        raise InputError("tag-not-closed", tag=name)
    _add(spans, source[position:], plain)
    return tuple(spans)


def _add(spans: list[Span], text: str, style: Span) -> None:
    if not text:
        return
    if spans and spans[-1] == Span(spans[-1].text, style.bold, style.italic, style.colour):
        text = spans.pop().text + text
    spans.append(Span(text, style.bold, style.italic, style.colour))


def with_keywords(
    spans: Sequence[Span],
    rows: tuple[Record, ...],
    colour_of: Callable[[str], str],
    icon_of: Callable[[str], Span],
) -> Iterator[Span]:
    """A reminder follows the first use of its keyword."""
    pattern, ordered = _pattern(rows)
    reminded: set[int] = set()
    for span in spans:
        position = 0
        while found := pattern.search(span.text, position):
            index = (found.lastindex or 1) - 1
            row = ordered[index]
            yield replace(span, text=span.text[position : found.start()])
            try:
                if icon := _cell(row, "icon"):
                    yield from (icon_of(icon), replace(span, text=_JOINER))
                colour = colour_of(name) if (name := _cell(row, "colour")) else span.colour
                bold, italic = (
                    FLAG.convert(_cell(row, key) or usual)
                    for key, usual in (("bold", True), ("italic", False))
                )
            except InputError as error:
                raise error.at(row.place) from None
            yield Span(found[0], span.bold or bold, span.italic or italic, colour)
            position = found.end()
            if index not in reminded and (reminder := _cell(row, "reminder")):
                reminded.add(index)
                ending = _SENTENCE_END if reminder.endswith((".", "!", "?")) else _WORD_END
                if tail := re.compile(ending).match(span.text, position):
                    yield replace(span, text=tail[0])
                    position = tail.end()
                yield replace(span, text=f" ({reminder})", italic=True)
        yield replace(span, text=span.text[position:])


@lru_cache(maxsize=16)
def _pattern(rows: tuple[Record, ...]) -> tuple[re.Pattern[str], list[Record]]:
    """The longest comes first, so that "First Strike" is not taken for "Strike"."""
    for row in rows:
        if not _cell(row, "word"):
            raise InputError("keyword-needs-word", row.place)
    ordered = sorted(rows, key=lambda row: -len(_cell(row, "word")))
    words = ("(" + r"\s+".join(map(re.escape, _cell(row, "word").split())) + ")" for row in ordered)
    return re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)", re.IGNORECASE), ordered


def _cell(row: Record, column: str) -> str:
    value = row.find(column)
    return "" if value is MISSING else text_of(value).strip()
