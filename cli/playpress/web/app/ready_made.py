"""One game as the first screen offers it, in one of its languages: its facts, pictures and ready-made kits."""

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_INCH
from playpress.base.job import Game, Job
from playpress.compose.scene import Page, Piece, face_page
from playpress.impose import Section
from playpress.kit.listing import GameInfo, info_of
from playpress.kit.lookup import themed
from playpress.kit.model import Kit
from playpress.kit.runner import Run, run
from playpress.web.app.request_handler import RequestHandler
from playpress.write.digests import Digests

PAPERS = ("a4", "letter")
BOARD_PIXELS, CARD_PIXELS = 720, 260
_HAND = 3


class ReadyMade:
    """Nothing is drawn until it is asked for. A translation has the same code and pictures as the `original`."""

    def __init__(
        self,
        handler: RequestHandler,
        kit: Kit,
        language: str,
        original: "ReadyMade | None" = None,
        theme: str = "",
    ) -> None:
        self._handler, self._kit, self._language, self._theme = handler, kit, language, theme
        self._stem = "-".join(filter(None, (kit.name, theme, language if original else "")))
        self.original = original or self

    @cached_property
    def info(self) -> GameInfo:
        return info_of(themed(self._kit, self._theme) if self._theme else self._kit, self._language)

    @cached_property
    def themes(self) -> dict[str, "ReadyMade"]:
        originals = {} if self.original is self else self.original.themes
        return {
            name: ReadyMade(self._handler, self._kit, self._language, originals.get(name), name)
            for name in self._kit.themes
        }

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
        kits = {self.kit(paper): partial(self._printed, paper) for paper in PAPERS}
        for each in (self, *self.themes.values()):
            kits |= {path: partial(each._printed, "a4", part) for part, path in each.screens.items()}
            roles = self.original.pictures if each is self else self._tile
            kits |= {each.picture(role): partial(each._webp, role) for role in roles}
        return dict(kits)

    @property
    def _tile(self) -> list[str]:
        """The pictures that stand for a theme: its board and a card."""
        return list(self.original.pictures)[:2]

    def as_json(self) -> dict[str, Any]:
        def look(each: ReadyMade) -> dict[str, Any]:
            return each.info.as_json() | {
                "theme": each._theme,
                "tile": [quote(each.picture(role)) for role in self._tile],
                "screens": {part: quote(path) for part, path in each.screens.items()},
            }

        return look(self) | {
            "themes": list(map(look, self.themes.values())),
            "code": self.original._code,
            "kits": {paper: quote(self.kit(paper)) for paper in PAPERS},
            "on_screen": [part.name for part in self._kit.parts.values() if part.web or part.together],
            "has_backs": any(section.pieces[0].back for section in self.original._sections),
        }

    @cached_property
    def pictures(self) -> dict[str, Page]:
        """The game's picture is made of its own pieces: its board or mat, with a hand of cards in front."""
        cards = {f"card-{number}": card for number, card in enumerate(_hand_of(self._sections), 1)}
        board = _board_of(self._sections)
        return {"board": board, **cards} if board else cards

    def _job(self, *parts: str) -> Job:
        code = None if self.original is self else self.original._code or None
        game = Game(self._kit.folder, parts, code=code, theme=self._theme or None)
        return Job([game], settings=self._handler.printer).changed(ink="colour", language=self._language)

    @cached_property
    def _whole(self) -> Run:
        return Run(self._job())

    @property
    def _code(self) -> str:
        """That of the ready-made kits."""
        return next((deal.code for deal in self._whole.deals), "")

    @cached_property
    def _sections(self) -> list[Section]:
        """Those of the whole kit, and then of its extra parts."""
        sections = list(self._whole.documents[0].sections)
        for part in self._kit.parts.values():
            if part.extra and not (part.web or part.together):
                # It may have nothing to print with the usual choices.
                with suppress(InputError):
                    sections += Run(self._job(part.name)).documents[0].sections
        return sections

    def _webp(self, role: str) -> bytes:
        page = self.pictures.get(role) or self.original.pictures[role]
        return _as_webp(page, BOARD_PIXELS if role == "board" else CARD_PIXELS)

    def _printed(self, paper: str, *parts: str) -> bytes:
        with TemporaryDirectory(prefix="playpress-") as folder:
            job = self._job(*parts).changed(paper=paper, code=self.original._code or None, folder=folder)
            return run(job).files[0].path.read_bytes()


def ready_made_for(handler: RequestHandler, kit: Kit) -> dict[str, ReadyMade]:
    """For each language of the page."""
    written, *others = kit.languages
    original = ReadyMade(handler, kit, written)
    own = {written: original} | {tag: ReadyMade(handler, kit, tag, original) for tag in others}
    return {language: own[kit.nearest_language(language)] for language in handler.languages}


def _board_of(sections: Sequence[Section]) -> Page | None:
    """The largest piece that lies on its side, since rules stand upright; or else the last."""
    pieces = [section.pieces[0] for section in sections if section.mode not in ("cards", "screen")]
    lying = [piece for piece in pieces if piece.size[0] > piece.size[1]]
    chosen = max(lying, key=lambda piece: piece.size[0] * piece.size[1]) if lying else None
    return _front(chosen or pieces[-1]) if pieces else None


def _hand_of(sections: Sequence[Section]) -> list[Page]:
    """Cards from far apart in the first deck, so that they look as different as it allows."""
    digests = Digests()
    deck = next((section.pieces for section in sections if section.mode == "cards"), ())
    cards = list({digests.of(piece.front): piece for piece in deck}.values())
    places = sorted({(len(cards) - 1) * place // (_HAND - 1) for place in range(_HAND)}) if cards else []
    return [_front(cards[place]) for place in places]


def _as_webp(page: Page, pixels: int) -> bytes:
    """The longer side has `pixels`."""
    from playpress.write.png import render

    (picture,) = render([page], 2 * pixels * MM_PER_INCH / max(page.size))
    file = io.BytesIO()
    picture.reduce(2).save(file, "WEBP", quality=72)
    return file.getvalue()


def _front(piece: Piece) -> Page:
    return face_page(piece, piece.front)
