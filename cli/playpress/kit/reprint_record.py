"""What a PDF remembers of its pieces, so that a later run can tell which have changed.

The document has a digest of each piece. A piece's words are kept only with the page that shows it,
so a page that is taken out and sent on says nothing of the others.
"""

import io
import zlib
from binascii import a2b_base64
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from msgspec import Struct, msgpack

from playpress.base import files, seals
from playpress.base.diagnostics import InputError, Place
from playpress.base.settings import PrintSettings
from playpress.base.wording import phrase
from playpress.compose.scene import Group, Node, Page, Piece, TextRun
from playpress.impose import Section
from playpress.write.digests import Digests
from playpress.write.pdf import MEMORY_KEY

# Two of 100,000 pieces share a digest this long once in 50,000 decks.
_LOOK_BYTES = 6
_WORDS_KEPT, _LONGEST_CAPTION = 3, 40
_SIZE = itemgetter(0)
_MOST_PDF_BYTES, _MOST_RECORD_BYTES = 2_000_000_000, 50_000_000
_START_AFRESH = phrase("print-whole-first")

# The number of each of a layout's pieces, and its `look`: a digest of how it is drawn.
Looks = list[tuple[int, bytes]]


class Record(Struct):
    """`settings` are those that change how every piece looks. `layouts` are by the stems of their files.

    `captions` has a few words for each look that the PDF shows.
    """

    settings: dict[str, str]
    layouts: dict[str, Looks]
    captions: dict[bytes, str] = {}


class _StoredPieces(Struct, array_like=True):
    """Only release 0.2 wrote `captions` here. Without `numbers`, the pieces count from 1."""

    looks: bytes
    captions: list[str] = []
    numbers: list[int] = []


class _Stored(Struct):
    settings: dict[str, str]
    layouts: dict[str, _StoredPieces]


def layout_of(section: Section) -> str:
    return Path(section.place.file).stem


class Recorder:
    """Makes the records of one document."""

    def __init__(self, sections: Iterable[Section]) -> None:
        digests, self._words = Digests(), _Words()
        self._layouts: dict[str, Looks] = defaultdict(list)
        # The pieces that no page has shown yet, by their fronts.
        self._waiting: dict[Node | None, list[tuple[bytes, Piece]]] = {}
        for section in sections:
            looks = self._layouts[layout_of(section)]
            for piece in section.pieces:
                looks.append((len(looks) + 1, look := digests.of_piece(piece)[:_LOOK_BYTES]))
                self._waiting.setdefault(piece.front, []).append((look, piece))
                self._waiting.setdefault(piece.back, [])

    def record(self, settings: PrintSettings) -> Record:
        looks = {
            "ink": settings.ink,
            "bleed": f"{settings.bleed:g}",
            "card_size": settings.card_size or "",
            "language": settings.language or "",
        }
        return Record(looks, dict(self._layouts))

    def of_page(self, page: Page, is_private: Callable[[str], bool]) -> bytes:
        captions = {look: self._words.caption(piece) for look, piece in self._pieces_in(page.content)}
        kept = {look: words for look, words in captions.items() if words and not is_private(words)}
        return msgpack.encode(kept) if kept else b""

    def _pieces_in(self, group: Group) -> Iterator[tuple[bytes, Piece]]:
        for child in group.children:
            if waiting := self._waiting.get(child):
                yield waiting.pop()
            elif waiting is None and type(child) is Group:
                yield from self._pieces_in(child)


def encoded(record: Record) -> bytes:
    layouts = {}
    for name, looks in record.layouts.items():
        numbers = [number for number, _ in looks]
        is_whole = numbers == list(range(1, len(looks) + 1))
        layouts[name] = _StoredPieces(
            b"".join(look for _, look in looks), numbers=[] if is_whole else numbers
        )
    return zlib.compress(msgpack.encode(_Stored(record.settings, layouts)))


def read_record(path: Path) -> Record:
    import logging

    import pypdf

    content, place = files.read_bytes(path, _MOST_PDF_BYTES), Place(files.shown(path))
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(content))
        if stored := _private(reader.root_object):
            record = _decoded(stored.get_data())
            for captions in filter(None, map(_private, reader.pages)):
                record.captions |= msgpack.decode(a2b_base64(captions), type=dict[bytes, str])
            return record
    except Exception as error:  # A damaged PDF can make pypdf raise almost anything.
        raise InputError("earlier-pdf-damaged", place, hint=_START_AFRESH) from error
    is_ours = seals.note_in(path, content) is not None
    raise InputError(
        "earlier-pdf-has-no-record" if is_ours else "earlier-pdf-not-ours", place, hint=_START_AFRESH
    )


def _private(holder: Any) -> Any:
    for key in ("/PieceInfo", f"/{MEMORY_KEY}", "/Private"):
        if key not in holder:
            return None
        holder = holder[key]
    return holder


def _decoded(content: bytes) -> Record:
    stored = msgpack.decode(zlib.decompressobj().decompress(content, _MOST_RECORD_BYTES), type=_Stored)
    # Release 0.2 stored each setting under its flag.
    record = Record({key.lstrip("-").replace("-", "_"): value for key, value in stored.settings.items()}, {})
    for name, pieces in stored.layouts.items():
        looks = [
            pieces.looks[start : start + _LOOK_BYTES] for start in range(0, len(pieces.looks), _LOOK_BYTES)
        ]
        record.layouts[name] = list(zip(pieces.numbers or range(1, len(looks) + 1), looks, strict=True))
        record.captions |= zip(looks, pieces.captions, strict=False)
    return record


class _Words:
    """Names a piece by its largest words."""

    def __init__(self) -> None:
        self._known: dict[Node, list[tuple[float, str]]] = {}

    def caption(self, piece: Piece) -> str:
        texts: list[str] = []
        for _, text in sorted(self._in(piece.front), key=_SIZE, reverse=True):
            if text not in texts:
                texts.append(text)
                if len(texts) == _WORDS_KEPT:
                    break
        return (" ".join(" ".join(texts).split()) or piece.label)[:_LONGEST_CAPTION]

    def _in(self, group: Group) -> list[tuple[float, str]]:
        words: list[tuple[float, str]] = []
        for child in group.children:
            if type(child) is TextRun:
                words.append((child.pt, child.words))
            elif type(child) is Group:
                if child not in self._known:
                    self._known[child] = self._in(child)
                words += self._known[child]
        return words
