"""Writes a vector PDF of each part for a print shop, with a page for each face at its own size."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from playpress.base.geometry import SERVICE_BLEED
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.compose.preflight import quality_faults
from playpress.compose.scene import BLANK, Group, Piece
from playpress.design.export.target import Part, Target, lines_of
from playpress.impose import Section
from playpress.kit.face_files import pictured
from playpress.write.pdf import write_pdf

# Text that is nearer than this to the edge of a page may be trimmed.
_SAFE = 2


class PrintShop(Target):
    title, bleed = "a print shop", SERVICE_BLEED
    choices = ("icc", "bleed")

    def accept(self, section: Section) -> Section:
        """If any piece has a back, all do, so that every front is on an odd page."""
        self.check_quality(dict.fromkeys(section.pieces))
        first = structs.replace(section.pieces[0], safe=_SAFE)
        faults = quality_faults(first, first.front, self.press.extents)
        if section.mode in ("page", "fit") and any(each.code == "text-outside-safe-area" for each in faults):
            self.press.findings.warn("export-page-needs-margin", section.place, safe=_SAFE)
        if not any(piece.back for piece in section.pieces):
            return section
        backed = [piece if piece.back else structs.replace(piece, back=BLANK) for piece in section.pieces]
        return structs.replace(section, pieces=backed)

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterator[WrittenFile]:
        """Cuts and folds are in a file of their own, page for page, so that they cannot be printed by mistake."""
        for part in parts:
            pieces = part.section.pieces
            yield self._put(f"{part.stem}-{self.name}.pdf", part, pieces, box)
            if any(piece.cut for piece in pieces):
                yield self._put(f"{part.stem}-{self.name}-cuts.pdf", part, list(map(_as_lines, pieces)), box)

    def _put(self, name: str, part: Part, pieces: Sequence[Piece], box: Outbox) -> WrittenFile:
        pages = [page for each in pictured(pieces) for page in (each.front, each.back) if page]
        content = write_pdf(
            pages,
            part.title,
            part.section.language,
            sides=None,
            progress=self.press.progress,
            bleed=pieces[0].bleed,
            profile=self.profile,
        )
        return WrittenFile(box.put(name, content), len(pages))


def _as_lines(piece: Piece) -> Piece:
    front, *back = (Group(tuple(lines_of(piece, face).values())) for face in piece.faces)
    return structs.replace(piece, front=front, back=back[0] if back else None, cut=None)
