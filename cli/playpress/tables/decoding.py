"""Turns a text file's bytes into text, and says so when the encoding is a guess."""

import codecs
import itertools
import re
import unicodedata
from contextlib import suppress

from playpress.base.diagnostics import Diagnostic, InputError, Place, quoted, warning

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# What spreadsheets write around the world, with the name that users see for each.
_CODE_PAGES = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
# Patterns that few files need are left as text, for `re` to compile when one does.
# How Windows-1252 shows the Czech, Croatian, Hungarian and Turkish letters of other code pages.
_DOUBTFUL = "[æøìõûðýþÆØÌÕÛÐÝÞÈ]"
# Five Hebrew letters have one form that ends a word, and another that does not.
_HEBREW = "(?:(?![ךםןףץ])[א-ת])+(?![כמנצ])[א-ת]"
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_UTF8_ACCENT = rb"[A-Za-z][\xc3-\xc5][\x80-\xbf][a-z\s,;]"
_GARBLED = "\ufffd|Ã[\xa1-\xbc]|â€"
_WORD = r"[^\x00-\x40\[-`{-\x7f]+"
_SAVE_AS_UTF8 = 'Save it again as "CSV UTF-8" or as an .xlsx workbook.'


def decode(content: bytes, name: str) -> tuple[str, tuple[Diagnostic, ...]]:
    """The text, with every line end as a line feed."""
    content, encoding = _declared(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or re.search(_UTF8_ACCENT, content):
            line = _tidy(content[: error.start].decode(error.encoding), name).count("\n") + 1
            message = f"this line is damaged, or is not in {error.encoding.upper()} like the rest of the file"
            raise InputError(message, Place(name, line), f"Retype the line. {_SAVE_AS_UTF8}") from None
        _tidy(content.decode("latin-1"), name)
        return _decode_code_page(content, name)
    text = _tidy(text, name)
    if not text.isascii() and (garbled := re.search(_GARBLED, text)):
        place = _place(text, garbled.start(), name)
        hint = "Retype them, or export the table again."
        return text, (warning("some letters look garbled by an earlier save", place, hint),)
    return text, ()


def _declared(content: bytes) -> tuple[bytes, str | None]:
    """The encoding that a byte-order mark, or the zero bytes of UTF-16, give away."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content[len(mark) :], encoding
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) and max(even, odd) > min(len(content), 2000) / 20:
        return content, "utf-16-le" if odd > even else "utf-16-be"
    return content, None


def _tidy(text: str, name: str) -> str:
    text = text.rstrip("\x00\x1a")  # Padding, and the end-of-file mark of old programs.
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028"):
        text = text.replace(line_end, "\n")
    if control := _CONTROL.search(text):
        if 20 * len(_CONTROL.findall(text[:10_000])) > min(len(text), 10_000):
            raise InputError("this file holds binary data, not a table", Place(name), _SAVE_AS_UTF8)
        message = f"this line holds binary data: the invisible character U+{ord(control[0]):04X}"
        raise InputError(message, _place(text, control.start(), name), "Retype the line.")
    return text


def _decode_code_page(content: bytes, name: str) -> tuple[str, tuple[Diagnostic, ...]]:
    encoding = _likeliest_code_page(content)
    text = _tidy(content.decode(encoding), name)
    if encoding == "cp1252" and not _oddness(text) and not re.search(_DOUBTFUL, text):
        return text, ()
    example = next(word for word in re.finditer(_WORD, text) if not word[0].isascii())
    message = f"the file's encoding was guessed as {_CODE_PAGES[encoding]}, which gives {quoted(example[0])}"
    hint = f"If the letters are wrong, open it in the program that made it. {_SAVE_AS_UTF8}"
    return text, (warning(message, _place(text, example.start(), name), hint),)


def _likeliest_code_page(content: bytes) -> str:
    """A class list is too short for statistics alone, so they only rank readings that spell like words."""
    sample = b"\n".join(line for line in content[:1_000_000].splitlines()[:5000] if not line.isascii())
    oddness = {}
    for encoding in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            content.decode(encoding)
            oddness[encoding] = _oddness(sample.decode(encoding, "ignore"))
        if oddness.get("cp1252") == 0:
            return "cp1252"
    least = min(oddness.values())
    likely = [encoding for encoding in oddness if oddness[encoding] == least]
    if "cp1255" in likely and _is_hebrew(sample.decode("cp1255", "ignore")):
        return "cp1255"
    if len(likely) > 1 and not re.search(rb"[a-z][\x80-\xff][a-z]|[\x80-\xff][a-z]{2}", sample):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=likely, threshold=1).best():
            return min(likely, key=lambda encoding: encoding not in best.could_be_from_charset)
    return likely[0]


def _is_hebrew(text: str) -> bool:
    words = [word for word in re.findall(_WORD, text) if not word.isascii()]
    return all(re.fullmatch(_HEBREW, word) for word in words) and any(len(word) > 2 for word in words)


def _oddness(text: str) -> int:
    """How many of the text's first words no language would spell that way."""
    words = {word for word in re.findall(_WORD, text[:100_000]) if not word.isascii()}
    return sum(_is_odd(part) for word in words for part in re.split("[\xa0–—…’´]", word))


def _is_odd(word: str) -> bool:
    word = word.lstrip("“‘„«¿¡").rstrip("”»™®©°")
    if word.isascii() or (len(word) == 1 and word in "£€¥•·×÷½¼¾§±²³"):
        return False
    if not all(unicodedata.category(letter)[0] in "LM" for letter in word):
        return True
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    if (len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA"}) or "HALFWIDTH" in scripts:
        return True
    if scripts == {"LATIN"} and len(word) > 2 and not any(letter.isascii() for letter in word):
        return True
    pairs = itertools.pairwise(word)
    return any(one.islower() and two.isupper() and not (one + two).isascii() for one, two in pairs)


def _place(text: str, offset: int, name: str) -> Place:
    return Place(name, text.count("\n", 0, offset) + 1)
