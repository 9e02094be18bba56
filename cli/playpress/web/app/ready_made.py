"""One game as the first screen offers it, in one of its languages: its facts, pictures and ready-made kits."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote

from playpress.base.diagnostics import InputError
from playpress.base.job import Game
from playpress.compose.scene import Page
from playpress.impose import Section
from playpress.kit.engine import engine_named
from playpress.kit.listing import GameInfo, info_of
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.web.app import posters
from playpress.web.app.request_handler import Desk

PAPERS = ("a4", "letter")


class Offer:
    """A translation takes its code and its pictures' roles from the `original`, and is drawn only when asked for."""

    def __init__(self, desk: Desk, kit: Kit, language: str, original: "Offer | None" = None) -> None:
        self._desk, self._kit, self._language = desk, kit, language
        self._stem = f"{kit.name}-{language}" if original else kit.name
        self.original = original or self

    @cached_property
    def info(self) -> GameInfo:
        return info_of(self._kit, self._language)

    def kit(self, paper: str) -> str:
        return f"kits/{self._stem}-{paper}.pdf"

    @property
    def screens(self) -> dict[str, str]:
        """The ready-made file of each web part. People keep links to these, so the names must not change."""
        return {
            part.name: f"kits/{self._stem}-{part.name}.html" for part in self._kit.parts.values() if part.web
        }

    def picture(self, role: str) -> str:
        return f"pictures/{self._stem}-{role}.webp"

    def files(self) -> dict[str, Callable[[], bytes]]:
        kits = {self.kit(paper): partial(self._ready_made, paper) for paper in PAPERS}
        kits |= {path: partial(self._ready_made, "a4", part) for part, path in self.screens.items()}
        return {**kits, **{self.picture(role): partial(self._webp, role) for role in self.original.pictures}}

    def as_json(self) -> dict[str, Any]:
        return self.info.as_json() | {
            "code": self.original._code,
            "kits": {paper: quote(self.kit(paper)) for paper in PAPERS},
            "screens": {part: quote(path) for part, path in self.screens.items()},
            "on_screen": [part.name for part in self._kit.parts.values() if part.web or part.together],
            "has_backs": any(section.pieces[0].back for section in self.original._sections),
        }

    @cached_property
    def pictures(self) -> dict[str, Page]:
        """The poster's, by their roles."""
        cards = {f"card-{number}": card for number, card in enumerate(posters.hand_of(self._sections), 1)}
        board = posters.board_of(self._sections)
        return {"board": board, **cards} if board else cards

    @cached_property
    def _sections(self) -> list[Section]:
        press, defaults = self._press(), self._kit.values({})
        sections = []
        for part in (each for each in self._kit.parts.values() if not (each.web or each.together)):
            declared = press.composer(part.path).scope
            values = {name: defaults[name] for name in defaults if name in declared}
            sections.append(press.section(part.path, values, may_be_empty=True))
        press.findings.stop_on_errors()
        return [section for section in sections if section.pieces]

    @cached_property
    def _code(self) -> str:
        """That of the ready-made kits."""
        if "code" not in self.info.takes:
            return ""
        kit = self._kit
        dealer = engine_named(kit.engine).dealer(self._press(), kit, Game(kit.folder), kit.values({}), None)
        return dealer.codes(None, [max(kit.fewest, 2)])[0]

    def _press(self) -> Press:
        return Press(replace(self._desk.printer, ink="colour", language=self._language))

    def _webp(self, role: str) -> bytes:
        page = self.pictures.get(role) or self.original.pictures[role]
        return posters.webp(page, posters.BOARD_PIXELS if role == "board" else posters.CARD_PIXELS)

    def _ready_made(self, paper: str, part: str = "") -> bytes:
        choices = {"paper": paper, "part": part, "code": self.original._code, "language": self._language}
        reply = self._desk.answer({"ask": "kit", "game": self._kit.name, **choices}, {})
        for problem in reply.json["problems"]:
            if problem["severity"] == "error":
                raise InputError(f"{self.info.title}: {problem['message']}", hint=problem["hint"])
        return next(iter(reply.files.values()))


def offers_of(desk: Desk, kit: Kit) -> dict[str, Offer]:
    """For each language of the page."""
    written, *others = kit.languages
    original = Offer(desk, kit, written)
    own = {written: original} | {tag: Offer(desk, kit, tag, original) for tag in others}
    return {language: own[kit.nearest_language(language)] for language in desk.offered}
