"""Joins the files in `page/`, and a game's data and pictures, into one HTML file."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from string import Template
from typing import Any

from playpress.games.kingdom.screen.bundle import FOLDER, bundle
from playpress.games.kingdom.screen.wording import Sentence

_STYLES = ("base", "dialogs", "setup", "play", "cards", "scoring", "result")
# Nothing may be fetched, and only the page's own script may run.
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "script-src 'sha256-{}'; base-uri 'none'; form-action 'none'"
)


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
