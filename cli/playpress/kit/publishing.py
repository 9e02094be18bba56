"""Writes documents to a folder, as PDFs of sheets or as a picture of each face."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import filterfalse
from pathlib import Path

from msgspec.structs import replace

from playpress.base.diagnostics import Diagnostic, error
from playpress.base.files import folded
from playpress.base.geometry import CARD_SIZES
from playpress.base.outbox import Outbox, outbox
from playpress.base.progress import ARRANGING, Progress
from playpress.base.report import WrittenFile
from playpress.base.settings import Output
from playpress.base.wording import Field
from playpress.compose.scene import Page
from playpress.impose import pages_of
from playpress.kit.face_files import named_faces, pictured, put_pictures
from playpress.kit.press import Document, Press

# Any place but the middle of a word in Latin letters. Some scripts have no spaces to go by.
_WORD_START = re.compile(r"(?<![a-z])(?=\w)")


class Names:
    """The players' names, to keep out of what all of a document's pages share: its title and bookmarks."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._given = {word for name in names for word in re.findall(r"\w\S*", folded(name))[:1]}
        self._lengths = {len(name) for name in self._given}

    def are_in(self, text: str) -> bool:
        """Whether a word starts with one of them, as in "Ada's" and "Adas"."""
        if not self._given:
            return False
        text = folded(text)
        starts = (found.start() for found in _WORD_START.finditer(text))
        return any(
            text[start : start + length] in self._given for start in starts for length in self._lengths
        )

    def kept_out_of(self, title: str) -> str:
        return "" if self.are_in(title) else title


def publish(
    press: Press,
    documents: Sequence[Document],
    output: Output,
    ready_made: Mapping[str, bytes] | None = None,
    players: Iterable[str] = (),
    notes: Mapping[str, str] | None = None,
) -> tuple[WrittenFile, ...]:
    """Write all of the documents, and the `ready_made` files by name; or, if anything is wrong, none.

    `notes` are sealed in with the documents and files of their names.
    """
    press.findings.add(*_name_clashes(documents))
    press.findings.stop_on_errors()
    if not documents and not ready_made:
        return ()
    _warn_of_unused_card_options(press, documents)
    written, names, notes = list[WrittenFile](), Names(players), notes or {}
    with outbox(Path(output.folder), force=output.force) as box:
        for document in documents:
            note = notes.get(document.name, "")
            if output.format == "pdf":
                written.append(_pdf(press, document, output.dpi, box, names, note))
            else:
                written += _faces(press, document, output, box, names, note)
        for name, content in (ready_made or {}).items():
            written.append(WrittenFile(box.put(name, content, notes.get(name, ""))))
    return tuple(written)


def _name_clashes(documents: Sequence[Document]) -> Iterator[Diagnostic]:
    """Names that differ only in their capitals clash on every system, since they would on some."""
    first: dict[str, Document] = {}
    for document in documents:
        if (other := first.setdefault(folded(document.name), document)) is not document:
            one, two = (each.sections[0].place.file for each in (other, document))
            yield error("documents-share-a-name", first=one, second=two, value=document.name)


def _warn_of_unused_card_options(press: Press, documents: Sequence[Document]) -> None:
    settings, sections = press.settings, [section for document in documents for section in document.sections]
    pieces = [piece for section in sections for piece in section.pieces]
    has_cards = any(section.mode == "cards" or section.pieces[0].back for section in sections)
    # What folds may be a box, which is sized from its cards.
    size = CARD_SIZES.get(settings.card_size or "")
    is_sized = not size or any(
        tuple(sorted(each.size)) == size or (each.cut and each.cut.folds) for each in pieces
    )
    for field, is_unused in (
        ("backs", settings.backs != "none" and not has_cards),
        ("bleed", settings.bleed and not any(piece.bleed for piece in pieces)),
        ("card_size", not is_sized),
    ):
        if is_unused:
            press.findings.warn("for-cards-only", field=field, choice=Field(field))
    if settings.booklet and not any(section.is_book for section in sections):
        press.findings.warn("nothing-to-bind", field="booklet")


def _pdf(press: Press, document: Document, dpi: int, box: Outbox, names: Names, note: str) -> WrittenFile:
    from playpress.kit.reprint_record import Recorder, encoded
    from playpress.write.pdf import write_pdf

    settings = press.settings
    is_paper = any(section.mode != "screen" for section in document.sections)
    two_sided = settings.is_two_sided and is_paper
    pages: list[Page] = []
    contents, sheet_count, cuts = [], 0, 0
    for section in press.progress(document.sections, ARRANGING):
        sheets = press.sheets(section)
        first = len(pages) + 1
        pages += pages_of(sheets, two_sided)
        contents.append((", ".join(section.bookmark()), first, len(pages)))
        sheet_count += len(sheets)
        cuts += section.cuts_on(sheets)
    language, sides = document.sections[0].language, settings.flip if two_sided else "one"
    pages = [replace(page, bookmark=tuple(filterfalse(names.are_in, page.bookmark))) for page in pages]
    record, page_records = b"", {}
    if is_paper:
        recorder = Recorder(document.sections)
        record = document.record or encoded(recorder.record(settings))
        page_records = {page: recorder.of_page(page, names.are_in) for page in pages}
    title = names.kept_out_of(document.title) or document.name
    content = write_pdf(pages, title, language, sides, dpi, press.progress, record, page_records)
    path = box.put(f"{document.name}.pdf", content, note)
    return WrittenFile(path, len(pages), sheet_count * is_paper, tuple(contents), cuts)


def _faces(
    press: Press, document: Document, output: Output, box: Outbox, names: Names, note: str
) -> list[WrittenFile]:
    pieces = [piece for section in document.sections for piece in section.pieces]
    has_names = any(piece.name for piece in pieces)
    return put_pictures(
        named_faces(pictured(pieces, document.numbers), shares_back=has_names),
        lambda pages: _encode(pages, names.kept_out_of(document.title), output, press.progress),
        document.name,
        output.format,
        box,
        press.progress,
        note,
    )


def _encode(pages: Sequence[Page], title: str, output: Output, progress: Progress) -> Iterable[bytes]:
    if output.format == "png":
        from playpress.write.png import write_pngs

        return write_pngs(pages, output.dpi, progress)
    from playpress.write.svg import write_svg

    return (write_svg(page, title, output.dpi) for page in pages)
