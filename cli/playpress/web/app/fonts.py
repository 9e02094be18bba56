"""The games' two fonts, cut down for the page. Other letters come from the reader's own fonts."""

from playpress.text.fonts import Fonts
from playpress.text.subset import subset_characters

_LATIN = (*range(0x20, 0x7F), *range(0xA0, 0x100))


def web_font(name: str, text: str) -> bytes:
    """`name` is "title" or "body". It has Latin-1 and the letters of `text`."""
    return subset_characters(Fonts({}).voice(name).face, {*_LATIN, *map(ord, text)})
