"""Joins the files in `page/`, and a game's data, colours, fonts and pictures, into one HTML file."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from string import Template
from typing import Any

from playpress.base.diagnostics import Findings
from playpress.compose import Composer
from playpress.games.kingdom.screen.bundle import FOLDER, bundle
from playpress.games.kingdom.screen.wording import Sentence
from playpress.games.values import Values
from playpress.text import Face
from playpress.text.fonts import Fonts
from playpress.text.subset import subset_characters

_STYLES = ("base", "dialogs", "setup", "play", "cards", "scoring", "result")
# Nothing may be fetched, and only the page's own script may run.
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "script-src 'sha256-{}'; base-uri 'none'; form-action 'none'"
)
_THEME = ("ink", "accent", "sky", "horizon", "panel", "button", "button_shade", "quiet", "quiet_shade")
# A typed code or name may have any of these. Other letters come from the reader's own fonts.
_TYPED = (*range(0x20, 0x7F), *range(0xC0, 0x100), ord("−"))


def html_file(
    title: str,
    language: str,
    wording: Mapping[str, Sentence],
    style: str,
    sprites: str,
    book: Mapping[str, Any],
) -> bytes:
    script = "\n" + bundle("main.js")
    # The markup asks for wording as $say_start, and the scripts as say("start").
    sentences = {
        f"say_{key}": text if isinstance(text, str) else text["other"] for key, text in wording.items()
    }
    texts = {"title": title, "language": language} | sentences
    page = Template(_read("html", "page")).substitute(
        {name: escape(text) for name, text in texts.items()},
        policy=_POLICY.format(b64encode(sha256(script.encode()).digest()).decode()),
        style=f"\n{style}\n{_read('css', *_STYLES)}",
        sprites=sprites,
        book=as_json(book).replace("<", "\\u003c"),  # So that no word can end the <script> it is in.
        script=script,
    )
    return page.encode()


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _read(suffix: str, *names: str) -> str:
    return "\n".join((FOLDER / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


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
