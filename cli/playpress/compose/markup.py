"""Reads the tags of `rich` text into spans."""

import re
from collections.abc import Callable

from playpress.base.diagnostics import InputError
from playpress.spec.kinds import british
from playpress.text import Span

# A < is plain text, as in "HP < 3" or "x<y", unless it looks meant for a tag.
_TAG = re.compile(
    r"<<|<(/?)([^\W\d]\w*+)(?:\s++([^<>]*+)|/)?>|</?[^\W\d][^<>]*+>|</(?!\d)|<(?:b|i|br|colou?r|icon)\b",
    re.IGNORECASE,
)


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
