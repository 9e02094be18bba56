"""Takes layouts through the stages, as far as sections of pieces and sheets of paper."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from playpress.art import ArtLibrary
from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, Findings, InputError, Place
from playpress.base.files import is_built_in, shown
from playpress.base.job import PictureChoice
from playpress.base.languages import Language
from playpress.base.progress import Progress, silent
from playpress.base.settings import Ink, PrintSettings
from playpress.base.wording import phrase
from playpress.compose import Composer
from playpress.compose.extents import Extents
from playpress.compose.preflight import check_edges
from playpress.impose import Imposer, Section, Sheet
from playpress.kit.language_choice import language_for
from playpress.kit.sources import SOURCES
from playpress.spec import Layout, load_layout
from playpress.text import Typesetter

_MISFITS = {
    *("text-does-not-fit", "word-does-not-fit", "contents-do-not-fit", "column-does-not-fit"),
    *("text-off-piece", "text-outside-safe-area", "texts-overlap", "tiny-text", "text-scaled-tiny"),
    *("too-tall-for-page", "picture-hides-text"),
}


class Document(Struct, frozen=True):
    """What becomes one PDF, or one folder of pictures. `name` has no suffix.

    A reprint has the `record` of all that has been printed, and the `numbers` of its pieces in the whole.
    """

    name: str
    title: str
    sections: Sequence[Section]
    record: bytes | None = None
    numbers: Sequence[int] | None = None


class Press:
    """One run. Its layouts share their fonts and pictures, and their problems gather in `findings`.

    A `thorough` press reads on past faulty elements and reads unused components too, as a checker wants.
    """

    def __init__(self, settings: PrintSettings, progress: Progress = silent, thorough: bool = False) -> None:
        self.settings = settings
        self.progress = progress
        self.findings = Findings()
        self.extents = Extents()
        self._thorough = thorough
        self._typesetter = Typesetter()
        self._libraries: dict[Path, ArtLibrary] = {}
        self._layouts: dict[object, Layout] = {}
        self._composers: dict[object, Composer] = {}
        self._pictures: dict[Path, Mapping[str, PictureChoice]] = {}
        self._languages: dict[Path, Language] = {}
        self._sheets: dict[Section, list[Sheet]] = {}
        self._piece_count = 0

    @cached_property
    def imposer(self) -> Imposer:
        return Imposer(self.settings, self._typesetter, self.extents, self.findings)

    @cached_property
    def in_colour(self) -> "Press":
        """The same run, for what goes on a screen and has no ink to save."""
        return self.in_ink("colour")

    def in_ink(self, ink: Ink) -> "Press":
        """The same run in another ink. No layout, picture or text is read twice."""
        if self.settings.ink == ink:
            return self
        press = Press(replace(self.settings, ink=ink), self.progress, self._thorough)
        press.findings, press._languages, press._layouts = self.findings, self._languages, self._layouts
        press._pictures, press._libraries = self._pictures, self._libraries
        press._typesetter = self._typesetter
        return press

    def language_of(self, path: Path) -> Language:
        if path not in self._languages:
            self._languages[path] = language_for(path, path.parent, self.settings.language, self.findings)
        return self._languages[path]

    def set_language(self, language: Language, *paths: Path) -> None:
        """These layouts follow a game's language, whichever folder they are in."""
        self._languages |= dict.fromkeys(paths, language)

    def set_pictures(self, pictures: Mapping[str, PictureChoice], *paths: Path) -> None:
        """A job's pictures, for the slots of these layouts."""
        self._pictures |= dict.fromkeys(paths, pictures)

    def has_drawn(self, picture: Path) -> bool:
        return any(picture.resolve() in library.files for library in self._libraries.values())

    def blamed(self, problem: Diagnostic) -> Diagnostic:
        """Our own layouts fit our own fonts, so words that do not fit there are the fault of a folder's font."""
        is_ours = all(is_built_in(place.file) for place in (problem.place, problem.row) if place)
        if problem.code in _MISFITS and problem.place and is_ours:
            for layout in (composer.layout for composer in self._composers.values()):
                own = [font.place for font in layout.fonts.values() if not is_built_in(font.place.file)]
                if own and problem.place.file in map(shown, layout.files):
                    cure = phrase("choose-a-narrower-font")
                    return replace(problem, place=own[0], cure=cure, row=None, more_rows=(), trace=())
        return problem

    def composer(self, path: Path) -> Composer:
        language, pictures = self.language_of(path), self._pictures.get(path, {})
        if (key := (path, language, repr(pictures))) not in self._composers:
            faults = self.findings if self._thorough else None
            layout = self._layouts[key] = self._layouts.get(key) or load_layout(
                path, faults, language, pictures
            )
            self.findings.add(*layout.finder.warnings)
            if layout.folder not in self._libraries:
                self._libraries[layout.folder] = ArtLibrary(layout.folder)
            library = self._libraries[layout.folder]
            self._composers[key] = Composer(
                layout, self.settings, SOURCES, self.findings, library, self._typesetter
            )
        return self._composers[key]

    def section(
        self,
        path: Path,
        values: Mapping[str, Any] | None = None,
        chapter: tuple[str, ...] = (),
        may_be_empty: bool = False,
    ) -> Section:
        """A layout's pieces, with `values` in place of its own `let` and `data` of those names."""
        composer = self.composer(path)
        composer.use(values or {})
        pieces = composer.pieces(self.progress)
        self._piece_count += len(pieces)
        limits.check_pieces(self._piece_count)
        check_edges(pieces, self.extents, self.findings)
        place = Place(shown(path))
        own, fillers = ([piece for piece in pieces if piece.is_filler == kind] for kind in (False, True))
        if not (own or may_be_empty or self.findings.errors):
            hint = None if composer.layout.pieces else phrase("give-it-pieces")
            raise InputError("layout-is-empty", place, hint=phrase("only-fillers") if fillers else hint)
        language, printing = composer.layout.language, composer.printing
        stamp, say = self.settings.label, self.language_of(path).say
        has_flow = any(template.flows for template in composer.layout.pieces)
        return Section(
            composer.title,
            language,
            own,
            printing,
            place,
            chapter,
            stamp,
            say,
            fillers=fillers,
            has_flow=has_flow,
        )

    def sheets(self, section: Section) -> list[Sheet]:
        if section not in self._sheets:
            self._sheets[section] = list(self.imposer.sheets(section))
        return self._sheets[section]
