"""Pieces that have a sheet each: rules, playmats, spellbooks and slides."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct

from playpress.base.diagnostics import Findings, InputError
from playpress.base.geometry import Size, centred, rectangle, transform
from playpress.base.languages import phrases
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Group, Page, Piece, face_page
from playpress.impose.frames import Frame, all_frames, what_would_fit
from playpress.impose.outlines import outlined, outlined_alone
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import SmallPrint

# Smaller than this, labels cannot be read and a child has no room to write.
_SMALLEST_SCALE = 0.6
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
        settings, waiting = self.settings, None
        shares = settings.is_two_sided and section.printing["back_to_back"]
        is_loose = section.printing["loose_backs"]
        for number, piece in enumerate(section.pieces, start=1):
            count = len(section.pieces)
            name = piece.label or (section.say(phrases.PAGE, number=number, count=count) if count > 1 else "")
            frame, scale = self._fit(section, piece)
            room = frame.room.width / scale - piece.size[0], frame.room.height / scale - piece.size[1]
            piece = outlined_alone(piece, max(min(room) / 2, 0))
            page = self._page(section, piece, piece.front, name)
            if piece.back and (is_loose or settings.backs == "duplex"):
                yield from [Sheet(waiting)] if waiting else []
                waiting = None
                behind = name if is_loose else section.say(phrases.PAGE_BACK, page=name)
                back = self._page(section, piece, piece.back, behind, is_back=settings.is_two_sided)
                yield from [Sheet(page, back)] if settings.is_two_sided else [Sheet(page), Sheet(back)]
            elif waiting or not shares:
                yield Sheet(waiting, page) if waiting else Sheet(page)
                waiting = None
            else:
                waiting = page
        if waiting:
            yield Sheet(waiting)

    def _page(self, section: Section, piece: Piece, face: Group, name: str, is_back: bool = False) -> Page:
        frame, scale = self._fit(section, piece)
        box = centred(*piece.bled_size)
        x, y = frame.centre_for((box.width * scale, box.height * scale))
        if is_back:
            x, y = self._behind(x, y, frame)
        flips_upside_down = (frame.size[0] > frame.size[1]) == (self.settings.flip == "long")
        matrix = transform(x, y, 180 * (is_back and flips_upside_down), (scale, scale))
        footer = self.small_print.footer(section, [name], frame.clear_of(box.through(matrix)), scale_bar=True)
        content = Group((face,), matrix, rectangle(box))
        return Page(frame.size, Group((content, footer)), section.bookmark(piece.label))

    def _behind(self, x: float, y: float, frame: Frame) -> tuple[float, float]:
        (width, height), (dx, dy) = frame.size, self.settings.back_offset
        if width > height:
            # The offset was measured on an upright sheet, and a landscape page is printed turned to the left.
            dx, dy = -dy, dx
        if (width > height) == (self.settings.flip == "long"):
            return x + dx, height - y + dy
        return width - x + dx, y + dy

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
