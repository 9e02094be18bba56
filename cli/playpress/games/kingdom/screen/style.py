"""Turns a layout's palette and fonts into the page's style."""

from base64 import b64encode

from playpress.base.diagnostics import Findings
from playpress.compose import Composer
from playpress.games.values import Values
from playpress.text import Face
from playpress.text.fonts import Fonts
from playpress.text.subset import subset_characters

_THEME = ("ink", "accent", "sky", "horizon", "panel", "button", "button_shade", "quiet", "quiet_shade")
# A typed code or name may have any of these. Other letters come from the reader's own fonts.
_TYPED = (*range(0x20, 0x7F), *range(0xC0, 0x100), ord("−"))


def theme_rule(composer: Composer, theme: Values) -> str:
    theme.only(*_THEME)
    place = theme.place or composer.layout.print.place
    colours = {name: composer.palette.solid(theme.text(name), "fill", place) for name in _THEME}
    variables = "".join(f"--{name.replace('_', '-')}:{colour};" for name, colour in colours.items())
    return f":root{{{variables}}}\n"


def font_rules(composer: Composer, card_face: Face | None, text: str, findings: Findings) -> str:
    """The layout's `title` and `body` fonts and the cards', cut down to what `text` and a typed code need."""
    fonts = Fonts(composer.families)
    faces = {name: fonts.voice(name).face for name in ("title", "body")}
    rules = ""
    for name, face in (faces | ({"card": card_face} if card_face else {})).items():
        if content := subset_characters(face, {*_TYPED, *map(ord, text)}):
            source = f"data:font/ttf;base64,{b64encode(content).decode()}"
            rules += f'@font-face{{font-family:"{name}";src:url({source})}}\n'
        else:
            findings.warn("font-not-for-web", value=face.name)
    return rules
