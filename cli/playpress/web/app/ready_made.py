"""One game as the first screen offers it, in one of its languages: its facts, pictures and ready-made kits."""

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from playpress.base.diagnostics import InputError
from playpress.base.files import shown
from playpress.base.job import Game, Job
from playpress.compose.scene import Page, Piece, face_page
from playpress.impose import Section
from playpress.kit.listing import GameInfo, info_of
from playpress.kit.lookup import themed
from playpress.kit.model import Kit
from playpress.kit.runner import Run, run
from playpress.web.app.pictures import page_png
from playpress.web.app.request_handler import RequestHandler
from playpress.write.digests import Digests
from playpress.write.pdf import write_pdf

PAPERS = ("a4", "letter")
BOARD_PIXELS, CARD_PIXELS = 720, 260
_PAGE_PIXELS, _MOST_PAGES, _HAND = 420, 8, 3


class ReadyMade:
    """Nothing is drawn until it is asked for. A translation has the same code and pictures as the `original`."""

    def __init__(
        self,
        handler: RequestHandler,
        kit: Kit,
        language: str,
        original: "ReadyMade | None" = None,
        theme: str = "",
        is_for_a_site: bool = False,
    ) -> None:
        self._handler, self._kit, self._language, self._theme = handler, kit, language, theme
        self._stem = "-".join(filter(None, (kit.name, theme, language if original else "")))
        self.original, self._is_for_a_site = original or self, is_for_a_site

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
        kits = {self.kit(paper): partial(self._file, paper) for paper in PAPERS}
        for each in (self, *self.themes.values()):
            kits |= {path: partial(each._file, "a4", part) for part, path in each.screens.items()}
            roles = self.original.pictures if each is self else self._tile
            kits |= {each.picture(role): partial(each._webp, role) for role in roles}
        return {**kits, **{path: partial(self._page_webp, index) for index, path in enumerate(self._pages)}}

    @property
    def _pages(self) -> list[str]:
        """Pictures of the ready-made kit's first pages, for a site to show while its engine starts."""
        count = min(self.original._a4[1], _MOST_PAGES) if self.original._is_for_a_site else 0
        return [self.picture(f"page-{number}") for number in range(1, count + 1)]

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
            "pages": list(map(quote, self._pages)),
            "on_screen": [part.name for part in self._kit.parts.values() if part.on_screen],
            "has_backs": any(section.pieces[0].back for section in self.original._sections),
        }

    @cached_property
    def pictures(self) -> dict[str, Page]:
        """The game's picture is made of its own pieces: its board or mat, with a hand of cards in front."""
        board, deck = _board_and_deck(self._sections)
        cards = {f"card-{number}": card for number, card in enumerate(_hand_of(deck), 1)}
        return {"board": _front(board.pieces[0]), **cards} if board else cards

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
        """Those of the whole kit, and then of its extra parts. Another language or theme needs only those that are pictured."""
        if self.original is not self:
            pictured = {section.place.file for section in _board_and_deck(self.original._sections) if section}
            parts = [name for name, part in self._kit.parts.items() if shown(part.path) in pictured]
            documents = Run(self._job(*parts), skips_empty=True).documents
            return [section for document in documents for section in document.sections]
        sections = list(self._whole.documents[0].sections)
        for part in self._kit.parts.values():
            if part.extra and not part.on_screen:
                # It may have nothing to print with the usual choices.
                with suppress(InputError):
                    sections += Run(self._job(part.name)).documents[0].sections
        return sections

    def _webp(self, role: str) -> bytes:
        page = self.pictures.get(role) or self.original.pictures[role]
        return _as_webp(write_pdf([page]), 0, BOARD_PIXELS if role == "board" else CARD_PIXELS)

    def _page_webp(self, index: int) -> bytes:
        content, pages = self._a4
        return _as_webp(content, min(index, pages - 1), _PAGE_PIXELS)

    @cached_property
    def _a4(self) -> tuple[bytes, int]:
        return self._printed("a4")

    def _file(self, paper: str, *parts: str) -> bytes:
        return (self._a4 if (paper, parts) == ("a4", ()) else self._printed(paper, *parts))[0]

    def _printed(self, paper: str, *parts: str) -> tuple[bytes, int]:
        """The file, and how many pages it has."""
        with TemporaryDirectory(prefix="playpress-") as folder:
            job = self._job(*parts).changed(paper=paper, code=self.original._code or None, folder=folder)
            file = run(job).files[0]
            return file.path.read_bytes(), file.pages


def ready_made_for(handler: RequestHandler, kit: Kit, is_for_a_site: bool) -> dict[str, ReadyMade]:
    """For each language of the page."""
    written, *others = kit.languages
    original = ReadyMade(handler, kit, written, is_for_a_site=is_for_a_site)
    own = {written: original} | {tag: ReadyMade(handler, kit, tag, original) for tag in others}
    return {language: own[kit.nearest_language(language)] for language in handler.languages}


def _board_and_deck(sections: Sequence[Section]) -> tuple[Section | None, Section | None]:
    """The board is the largest piece that lies on its side, since rules stand upright; or else the last."""
    sizes = {each: each.pieces[0].size for each in sections if each.mode not in ("cards", "screen")}
    areas = {each: width * height for each, (width, height) in sizes.items() if width > height}
    board = max(areas, key=areas.__getitem__, default=next(reversed(sizes), None))
    return board, next((each for each in sections if each.mode == "cards"), None)


def _hand_of(deck: Section | None) -> list[Page]:
    """Cards from far apart in the deck, so that they look as different as it allows."""
    digests = Digests()
    cards = list({digests.of(piece.front): piece for piece in (deck.pieces if deck else ())}.values())
    places = sorted({(len(cards) - 1) * place // (_HAND - 1) for place in range(_HAND)}) if cards else []
    return [_front(cards[place]) for place in places]


def _as_webp(pdf: bytes, index: int, pixels: int) -> bytes:
    """The longer side has `pixels`."""
    from PIL import Image

    file = io.BytesIO()
    Image.open(io.BytesIO(page_png(pdf, index, 2 * pixels))).reduce(2).save(file, "WEBP", quality=72)
    return file.getvalue()


def _front(piece: Piece) -> Page:
    return face_page(piece, piece.front)
