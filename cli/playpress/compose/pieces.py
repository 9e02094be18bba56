"""Makes a layout's pieces."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final

from playpress.art import ArtLibrary
from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, Findings, InputError, Place, at_place
from playpress.base.geometry import CARD_SIZES, Size
from playpress.base.progress import Progress, silent
from playpress.base.settings import FOOTER_HEIGHT, PrintSettings
from playpress.compose.drawing import TRACE, Drawer
from playpress.compose.faces import FaceDrawer, Flowed
from playpress.compose.lettering import Lettering, font_families
from playpress.compose.loops import ROW
from playpress.compose.palette import Palette
from playpress.compose.pictures import Pictures
from playpress.compose.saver import Saver
from playpress.compose.scene import Group, Piece
from playpress.compose.shapes import cut_of
from playpress.spec import Layout, Scope, Sources
from playpress.spec.expressions import Env
from playpress.spec.model import HEADING, PIECE, PieceTemplate
from playpress.spec.values import Record, text_of
from playpress.text import Typesetter

CARD_SAFE_MARGIN = 3
_SMALLEST_CARD, _LARGEST_CARD = (38, 55), (100, 150)
_ONE_PAGE: list[Flowed] = [{}]

_Planned = tuple[PieceTemplate, Env, dict[str, Any]]


class Composer:
    """One layout under one set of print settings.

    Call `use` with other values and `pieces` again for the next table's set: whatever those values do not
    touch is reused, and so is stored once in the PDF. Problems go to `findings`.
    """

    def __init__(
        self,
        layout: Layout,
        settings: PrintSettings,
        sources: Sources,
        findings: Findings,
        library: ArtLibrary,
        typesetter: Typesetter,
    ) -> None:
        self.layout = layout
        self.scope = Scope(layout, sources, findings)
        self._settings = settings
        self._findings = findings
        page = {
            "width": settings.printable.width,
            "height": settings.printable.height - FOOTER_HEIGHT,
            "card_size": CARD_SIZES.get(settings.card_size or ""),
        }
        self._given = {"ink_mode": settings.ink, "page": page}
        self.scope.override(self._given)
        self._env: Env = {**self.scope.env, HEADING: 0, ROW: None, TRACE: ()}
        self._has_blanks = False
        self._library = library
        self._shared_typesetter = typesetter
        self._prepare()

    def use(self, values: Mapping[str, Any]) -> None:
        """Replace these of the layout's `let` and `data`, until the next call."""
        changed = self.scope.override({**values, **self._given})
        materials = (self.layout.palette, self.layout.fonts, self.layout.icons)
        if any(entry.reads.shared & changed for entries in materials for entry in entries.values()):
            self._prepare()
        self._faces.forget(changed)

    def _prepare(self) -> None:
        """Make the palette, fonts and icons, and a drawer that has drawn nothing with them yet."""
        layout, ink = self.layout, self._settings.ink
        self.palette = Palette(layout.palette, self._env, ink)
        self.families = font_families(layout, self._env)
        pictures = self._pictures = Pictures(layout, self._library, self.palette, ink, self._findings)
        self.scope.is_solid = pictures.is_solid
        typesetter = Typesetter(self.families) if self.families else self._shared_typesetter
        lettering = Lettering(layout, self._env, typesetter, self.palette, pictures, self._findings)
        self._drawer = Drawer(self.palette, pictures, lettering, self._findings, self._settings.draft)
        self._faces = FaceDrawer(self._drawer)
        self._saver = Saver(self.palette) if self.palette.saves_by_rule else None

    def value(self, name: str) -> Any:
        self.scope.require(name)
        return self.scope[name]

    @property
    def title(self) -> str:
        with at_place(self.layout.title.place):
            return text_of(self.layout.title(self._env))

    @property
    def printing(self) -> Mapping[str, Any]:
        return self.layout.print(self._env)

    def pieces(self, progress: Progress = silent) -> list[Piece]:
        pieces = self._pieces(progress)
        if self._drawer.settle() and not self._findings.errors:
            self._faces.forget(set())
            pieces = self._pieces(progress)
        return pieces

    def _pieces(self, progress: Progress) -> list[Piece]:
        mode = self.printing["mode"]
        pieces: list[Piece] = []
        elements = 0
        planned = self._plan()
        if mode == "cards" and self._settings.card_size:
            self._warn_of_mixed_cards(planned)
        counted = self._drawer.expander.counted(planned, self.layout.print.place)
        for (template, env, values), _ in zip(progress(planned, "Drawing"), counted, strict=True):
            pages, count = self._pages(template, env, values, mode)
            elements += count * values["copies"]
            limits.check_elements(elements, template.settings.place)
            limits.check_pieces(len(pieces) + len(pages) * values["copies"], template.settings.place)
            pieces += pages * values["copies"]
        return pieces

    def _card_size(self, template: PieceTemplate, values: Mapping[str, Any]) -> str | None:
        """The size that was asked for, if this piece is a card and not a token, tile or box."""
        if not (asked := self._settings.card_size):
            return None
        short, long = sorted(side * values["scale"] for side in values["size"])
        if short == long and asked != "square":
            return None
        is_named = short != long and (short, long) in CARD_SIZES.values()
        is_plain = not values["folds"] and (not template.cut or template.cut.kind == "rect")
        is_card_sized = (
            _SMALLEST_CARD[0] <= short <= _LARGEST_CARD[0] and _SMALLEST_CARD[1] <= long <= _LARGEST_CARD[1]
        )
        return asked if is_named or (is_plain and is_card_sized) else None

    def _warn_of_mixed_cards(self, planned: list[_Planned]) -> None:
        sizes = {
            tuple(sorted(values["size"])) for each, _, values in planned if self._card_size(each, values)
        }
        if len(sizes) > 1:
            place = planned[0][0].settings.place
            self._findings.warn("mixed-card-sizes", place, field="card_size", value=self._settings.card_size)

    def _plan(self) -> list[_Planned]:
        """Count the pieces before drawing any, so that too many are refused at once."""
        planned, count = [], 0
        for template in self.layout.pieces:
            for env in self._drawer.envs(template, self._env):
                try:
                    values = template.settings(env)
                except InputError as error:
                    self._drawer.report(error, template, env)
                    continue
                count += values["copies"]
                limits.check_pieces(count, template.settings.place)
                if values["copies"]:
                    planned.append((template, env, values))
        return planned

    def _pages(
        self, template: PieceTemplate, env: Env, values: Mapping[str, Any], mode: str
    ) -> tuple[list[Piece], int]:
        """One piece, or one for each page that its flows need; and how many elements they draw."""
        are_cards = mode == "cards"
        bleed = 0 if mode == "screen" else self._settings.bleed
        card_size = self._card_size(template, values) if are_cards else None
        safe = values["safe"] if values["safe"] is not None else CARD_SAFE_MARGIN * are_cards
        size, scale, drawn_size, record = _measures(values["size"], values["scale"], card_size, bleed, safe)
        env = env | {PIECE: record}
        place = template.settings.place
        loops = template.control.loops if template.control else ()
        loop_values = tuple([env[target] for loop in loops for target in loop.targets])
        cut = None
        if template.cut or values["folds"]:
            try:
                cut = cut_of(template, env, values, drawn_size, scale)
            except InputError as error:
                self._drawer.report(error, template, env)
        pages = self._faces.pages(template.flows, env, drawn_size) if template.flows else _ONE_PAGE
        pieces, total = [], 0
        for number, flowed in enumerate(pages, 1):
            if flowed:
                env = env | {PIECE: Record({**record, "page": number, "pages": len(pages)})}
            front, count = self._faces.face(template.front, env, drawn_size, scale, flowed)
            if template.front and not count:
                self._report_blank(env, place)
            back = None
            if template.back is not None:
                back, back_count = self._faces.face(template.back, env, drawn_size, scale, {})
                back = back if back_count or are_cards else None
                count += back_count
            name = f"{values['name']} {number}" if values["name"] and len(pages) > 1 else values["name"]
            about = values["label"], place, env[ROW], cut, name, loop_values, values["filler"]
            front, back = self._finished(front, size, bleed), back and self._finished(back, size, bleed)
            pieces.append(Piece(size, front, back, bleed, safe * scale, *about))
            total += count
        return pieces, total

    def _finished(self, face: Group, size: Size, bleed: float) -> Group:
        return self._pictures.cropped(self._saver.face(face) if self._saver else face, size, bleed)

    def _report_blank(self, env: Env, place: Place) -> None:
        # An element with an error draws nothing either, and has been reported.
        if self._findings.has_errors and not self._has_blanks:
            return
        self._has_blanks = True
        severity: Final = "warning" if self._settings.draft else "error"
        self._findings.add(Diagnostic("blank-piece", place, severity=severity, row=env[ROW]))


@lru_cache(maxsize=64)
def _measures(
    written: Size, scale: float, card_size: str | None, bleed: float, safe: float
) -> tuple[Size, float, Size, Record]:
    """A piece's printed size, its scale, the size that it is drawn at, and what its layout knows as `piece`."""
    width, height = written
    size = width * scale, height * scale
    if card_size:
        short, long = CARD_SIZES[card_size]
        size = (long, short) if width > height else (short, long)
        scale = min(size[0] / width, size[1] / height)
    drawn = size[0] / scale, size[1] / scale
    return (
        size,
        scale,
        drawn,
        Record({"width": drawn[0], "height": drawn[1], "bleed": bleed / scale, "safe": safe}),
    )
