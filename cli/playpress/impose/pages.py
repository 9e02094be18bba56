"""Rules, playmats, spellbooks and slides: a sheet each, several to a sheet, or folded into a booklet."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import Findings, InputError, note
from playpress.base.geometry import Size, centred, combine, rectangle, transform
from playpress.base.languages import phrases
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Group, Page, Piece, face_page
from playpress.impose.cards import CardImposer
from playpress.impose.frames import Frame, all_frames, frames, what_would_fit
from playpress.impose.leaves import back_to_back, booklet_leaves, shrunk
from playpress.impose.outlines import outlined, outlined_alone
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import SmallPrint

# Smaller than this, labels cannot be read and a child has no room to write.
_SMALLEST_SCALE = 0.6
# Two A5 pages on Letter. Only what is there to be read is shrunk to share a sheet.
_SMALLEST_SHARED_TEXT = 0.85
# A whole sheet of Letter or A4, on half of either.
_SMALLEST_IN_A_BOOKLET = 0.55
# A page that was drawn for a whole sheet has no margin of its own, so this share of its width keeps it off the fold.
_GUTTER = 0.03
# Turning the footer onto the side is worth it only for a real gain in size.
_WORTHWHILE_GAIN = 1.05


def screens(section: Section) -> Iterator[Sheet]:
    for piece in section.pieces:
        page = face_page(piece, outlined(piece, has_lines=False).front)
        yield Sheet(Page(page.size, page.content, section.bookmark(piece.label)))


class PageImposer(Struct):
    settings: PrintSettings
    small_print: SmallPrint
    findings: Findings

    def sheets(self, section: Section) -> Iterator[Sheet]:
        if not section.pieces:
            return iter(())
        if self.settings.booklet and section.is_book:
            return self._booklet(section)
        return self._shared(section) or self._apart(section)

    def _booklet(self, section: Section) -> Iterator[Sheet]:
        """Pages that fit are cut out. Larger ones fill each half of the sheet, which is folded as it is."""
        size = 2 * max(page.size[0] for page in section.pieces), max(page.size[1] for page in section.pieces)
        frame, scale = _best_frame(self.settings, size, may_grow=section.mode == "fit")
        if scale != 1:
            size = size[0] * (1 + _GUTTER), size[1]
            frame = replace(frames(self.settings, landscape=size[0] > size[1])[0], footer_edge="bottom")
            scale = min(frame.room.width / size[0], frame.room.height / size[1])
        if scale < _SMALLEST_IN_A_BOOKLET:
            raise InputError(
                "booklet-does-not-fit", section.place, field="paper", paper=self.settings.paper_name
            )
        self.findings.add(note("fold-the-booklet", title=section.title, percent=int(scale * 100)))
        for number, leaf in enumerate(booklet_leaves(section.pieces, size, is_trimmed=scale == 1)):
            outside, inside = self._sides(section, leaf, frame, scale, [None if number else "", None])
            yield Sheet(outside, inside)

    def _shared(self, section: Section) -> Iterator[Sheet] | None:
        """Small pages are cut out as cards are, if that saves paper. One with a label keeps its own footer."""
        leaves, size = section.pieces, section.pieces[0].size
        if section.mode == "fit" or any(p.label or p.back or p.cut or p.size != size for p in leaves):
            return None
        pair = 2 * min(size), max(size)
        scale = _best_frame(self.settings, pair, may_grow=False)[1]
        if scale < (_SMALLEST_SHARED_TEXT if section.is_text else 1):
            return None
        bleed = leaves[0].bleed
        if _best_frame(self.settings, (pair[0] + 4 * bleed, pair[1] + 2 * bleed), may_grow=False)[1] < 1:
            leaves = [shrunk(leaf, scale) for leaf in leaves]
        if self.settings.is_two_sided and section.printing["back_to_back"]:
            leaves = back_to_back(leaves)
        if len(leaves) < 2:
            return None
        if scale < 1:
            self.findings.add(note("two-to-a-sheet", title=section.title, percent=int(scale * 100)))
        settings = dataclasses.replace(self.settings, backs="duplex" if leaves[0].back else "none")
        return CardImposer(settings, self.small_print, self.findings).sheets(replace(section, pieces=leaves))

    def _apart(self, section: Section) -> Iterator[Sheet]:
        settings, waiting = self.settings, None
        shares = settings.is_two_sided and section.printing["back_to_back"]
        is_loose = section.printing["loose_backs"]
        for number, piece in enumerate(section.pieces, start=1):
            count = len(section.pieces)
            name = piece.label or (section.say(phrases.PAGE, number=number, count=count) if count > 1 else "")
            names = [name]
            if piece.back and (is_loose or settings.backs == "duplex"):
                names.append(name if is_loose else section.say(phrases.PAGE_BACK, page=name))
            page, *back = self._sides(section, piece, *self._fit(section, piece), names)
            if back:
                yield from [Sheet(waiting)] if waiting else []
                waiting = None
                yield from [Sheet(page, back[0])] if settings.is_two_sided else [Sheet(page), Sheet(back[0])]
            elif waiting or not shares:
                yield Sheet(waiting, page) if waiting else Sheet(page)
                waiting = None
            else:
                waiting = page
        if waiting:
            yield Sheet(waiting)

    def _sides(
        self, section: Section, piece: Piece, frame: Frame, scale: float, names: Sequence[str | None]
    ) -> Iterator[Page]:
        """A page for each of the `names` for its footer, where None is no footer: the front, and then the back."""
        spare = min(frame.room.width / scale - piece.size[0], frame.room.height / scale - piece.size[1])
        piece = outlined_alone(piece, max(spare / 2, 0))
        box = centred(*piece.bled_size)
        centre = frame.centre_for((box.width * scale, box.height * scale))
        for side, (face, name) in enumerate(zip(piece.faces, names, strict=False)):
            matrix = transform(*centre, 0, (scale, scale))
            if side and self.settings.is_two_sided:
                behind = combine(matrix, frame.to_back(self.settings))[4:]
                matrix = transform(*behind, 180 * frame.is_back_upside_down(self.settings), (scale, scale))
            nodes = [Group((face,), matrix, rectangle(box))]
            if name is not None:
                clear = frame.clear_of(box.through(matrix))
                nodes.append(self.small_print.footer(section, [name], clear, scale_bar=None not in names))
            yield Page(frame.size, Group(tuple(nodes)), section.bookmark(piece.label))

    def _fit(self, section: Section, piece: Piece) -> tuple[Frame, float]:
        frame, scale = _best_frame(self.settings, piece.size, section.mode == "fit")
        if scale < 1:
            about: dict[str, Any] = {
                "title": section.title,
                "width": piece.size[0],
                "height": piece.size[1],
                "paper": self.settings.paper_name,
                "advice": what_would_fit(piece.size, self.settings),
            }
            if scale < _SMALLEST_SCALE:
                raise InputError("page-does-not-fit", piece.place, field="paper", **about)
            self.findings.warn("page-shrunk", piece.place, field="paper", percent=int(scale * 100), **about)
        return frame, scale


@lru_cache(maxsize=64)
def _best_frame(settings: PrintSettings, size: Size, may_grow: bool) -> tuple[Frame, float]:
    width, height = size

    def scale_in(frame: Frame) -> float:
        scale = min(frame.room.width / width, frame.room.height / height)
        if frame.holds(size):
            return max(scale, 1) if may_grow else 1
        return scale

    frame, *others = all_frames(settings, landscape_first=width > height)
    best = max(others, key=scale_in)
    if scale_in(best) > scale_in(frame) * _WORTHWHILE_GAIN or scale_in(frame) < 1 <= scale_in(best):
        frame = best
    return frame, scale_in(frame)
