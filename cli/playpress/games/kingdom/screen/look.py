"""Turns a layout's pieces, palette and fonts into the page's pictures and style."""

from base64 import b64encode
from collections import defaultdict
from typing import Any

from playpress.base.diagnostics import Findings, InputError, quoted
from playpress.compose import Composer
from playpress.impose import Section
from playpress.rules.values import Values
from playpress.scene.nodes import face_page
from playpress.text import Face
from playpress.text.fonts import Fonts

_SINGLE_PICTURES = ("back", "wide-back", "logo", "castle", "kitty", "moon", "twinkle", "clouds")
_THEME = ("ink", "accent", "sky", "horizon", "panel", "button", "button_shade", "quiet", "quiet_shade")
# Enough for a card that fills the height of a projector.
_DPI = 300
# A typed code may have any of these. Other letters come from the reader's own fonts.
_TYPED = (*range(0x20, 0x7F), *range(0xC0, 0x100))
_LICENCE_NAMES = (13, 14)


def pictures(section: Section, faces: int, symbols: int) -> tuple[str, dict[str, list[dict[str, Any]]]]:
    """One `<svg>` that holds every piece, and the id and size of each in it, by label."""
    from playpress.write.svg import write_sprites

    by_label = defaultdict(list)
    for index, piece in enumerate(section.pieces):
        by_label[piece.label].append({"id": f"art{index}", "size": piece.size})
    wanted = {"card": faces, "wide-card": faces, "symbol": symbols} | dict.fromkeys(_SINGLE_PICTURES, 1)
    for label, count in wanted.items():
        if (found := len(by_label[label])) != count:
            raise InputError(
                f"the web page needs {count} of the pieces labelled {quoted(label)}, and has {found}",
                section.place,
                "Check that piece's `label`, `for`, `if` and `copies`.",
            )
    pages = [face_page(piece, piece.front) for piece in section.pieces]
    return write_sprites(pages, "art", _DPI), {label: by_label[label] for label in wanted}


def theme_rule(composer: Composer, theme: Values) -> str:
    theme.only(*_THEME)
    place = theme.place or composer.layout.print.place
    colours = {name: composer.palette.solid(theme.text(name), "fill", place) for name in _THEME}
    variables = "".join(f"--{name.replace('_', '-')}:{colour};" for name, colour in colours.items())
    return f":root{{{variables}}}\n"


def font_rules(composer: Composer, text: str, findings: Findings) -> str:
    """The layout's `title` and `body` fonts, cut down to what `text` and a typed code need."""
    fonts = Fonts(composer.families)
    rules = ""
    for name in ("title", "body"):
        face = fonts.voice(name).face
        if content := _subset(face, {*_TYPED, *map(ord, text)}):
            source = f"data:font/ttf;base64,{b64encode(content).decode()}"
            rules += f'@font-face{{font-family:"{name}";src:url({source})}}\n'
        else:
            findings.warn(
                f"the font {face.name} cannot be put in a web page, so its buttons use the browser's own",
                hint="Use a newer version of the font.",
            )
    return rules


def _subset(face: Face, characters: set[int]) -> bytes:
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(characters)
    request.name_id_set.update(set(_LICENCE_NAMES))
    request.flags = hb.SubsetFlags.NO_HINTING
    for tag, value in face.axes:
        request.pin_axis_location(face.source, tag, value)
    try:
        return bytes(hb.SubsetPlan(face.source, request).execute().blob.data)
    except (RuntimeError, MemoryError):
        return b""
