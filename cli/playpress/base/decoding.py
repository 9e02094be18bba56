"""Turns the bytes of any text file into text."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.wording import listed, phrase

_UTF8 = {"ascii", "utf_8"}
_UNICODE = (*_UTF8, "utf_16", "utf_32")
# A short file cannot tell one Latin code page from another, so only the commonest is here.
_WESTERN = "cp1252"
_CODE_PAGES = (_WESTERN, "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,30}[^\x00-\x7f][^\x00-@\[-`{-\x7f]*")


class Decoded(NamedTuple):
    text: str
    encoding: str
    warnings: tuple[Diagnostic, ...] = ()


def decode(content: bytes, name: str, code_pages: Sequence[str] = _CODE_PAGES) -> Decoded:
    """A file that is not Unicode is read in the likeliest of `code_pages`, with a warning."""
    from charset_normalizer import from_bytes

    # With no threshold, no reading is dropped for looking odd. Short UTF-8 often does, and ranks low too.
    readings = from_bytes(
        content, threshold=math.inf, cp_isolation=[*_UNICODE, *code_pages], preemptive_behaviour=False
    )
    # A tie, as in any short list of names, goes to Western Europe's code page and not to the first by name.
    best = min(
        readings,
        key=lambda each: (
            _UTF8.isdisjoint(each.could_be_from_charset),
            readings[0] < each,
            _WESTERN not in each.could_be_from_charset,
        ),
        default=None,
    )
    if best is None:
        raise InputError("binary-file", Place(name))
    text = str(best)
    if best.encoding in _UNICODE or not (words := list(_ACCENTED_WORD.finditer(text))):
        return Decoded(text, best.encoding)
    shown = [phrase("in-quotes", value=word) for word in dict.fromkeys(word[0] for word in words)]
    place = Place(name, text.count("\n", 0, words[0].start()) + 1)
    return Decoded(text, best.encoding, (warning("not-unicode", place, words=listed(shown, 8)),))


def decode_unicode(content: bytes, name: str) -> str:
    """For a file that must not be guessed at."""
    text, _, warnings = decode(content, name)
    if warnings:
        raise InputError("not-unicode", warnings[0].place, **warnings[0].arguments)
    return text
