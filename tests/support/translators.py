"""Fills in PO files, as a translator would."""

import re
import string

import polib

import playpress

_LETTERS = str.maketrans(string.ascii_letters, "àþçðéƒğĥíĵķĺŵñóþğŕśťúýŵźýźÀÞÇÐÉÈĞĤÍĴĶĹŴÑÓÞÖŔŚŤÚÝŴŹÝŹ")


def pseudo(text):
    """A third longer, and with no plain letter left outside its placeholders and tags."""
    parts = re.split(r"(\{\w+\}|<[^<>]*>)", text)
    words = "".join(parts[::2])
    disguised = "".join(part if index % 2 else part.translate(_LETTERS) for index, part in enumerate(parts))
    more = len(words) // 3
    padding = (" éťàñóś" * more)[:more] if " " in words else ("éťàñóś" * more)[:more]
    return disguised + padding.rstrip()


def translated(folder, tag, words=pseudo):
    """Starts the language, and fills in each entry that `words` has a translation for."""
    (file,) = playpress.translate(folder, tag).files
    po = polib.pofile(str(file.path), wrapwidth=0)
    for entry in po:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: words(entry.msgid) or "", 1: words(entry.msgid_plural) or ""}
        else:
            entry.msgstr = words(entry.msgid) or ""
    po.save(newline="\n")
    return file.path
