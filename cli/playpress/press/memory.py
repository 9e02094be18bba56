"""What a PDF remembers of its pieces, so that a later run can tell which have changed."""

import io
import zlib
from collections.abc import Iterable
from operator import itemgetter
from pathlib import Path

from msgspec import Struct, msgpack

from playpress.base import files
from playpress.base.diagnostics import InputError, Place
from playpress.impose import Section
from playpress.job.settings import PrintSettings
from playpress.scene.nodes import Group, Node, Piece, TextRun
from playpress.write.likeness import Likeness
from playpress.write.pdf import MEMORY_KEY

# Two of 100,000 pieces share a digest this long once in 50,000 decks.
_LOOK_BYTES = 6
_WORDS_KEPT, _LONGEST_CAPTION = 3, 40
_SIZE = itemgetter(0)
_MOST_PDF_BYTES, _MOST_MEMORY_BYTES = 2_000_000_000, 50_000_000
_START_AFRESH = "Print the whole layout once, and keep that PDF. Or name the pieces with --only."


class Pieces(Struct, array_like=True):
    """One layout's pieces, in order. `looks` has a digest of each, and `captions` a few of its words."""

    looks: bytes
    captions: list[str]

    def each_look(self) -> list[bytes]:
        return [self.looks[start : start + _LOOK_BYTES] for start in range(0, len(self.looks), _LOOK_BYTES)]


class Memory(Struct):
    """`settings` are those that change how every piece looks. `layouts` are by the stems of their files."""

    settings: dict[str, str]
    layouts: dict[str, Pieces]

    def encoded(self) -> bytes:
        return zlib.compress(msgpack.encode(self))


def layout_of(section: Section) -> str:
    return Path(section.place.file).stem


def memory_of(sections: Iterable[Section], settings: PrintSettings, with_words: bool = True) -> Memory:
    by_layout: dict[str, list[Piece]] = {}
    for section in sections:
        by_layout.setdefault(layout_of(section), []).extend(section.pieces)
    likeness, words = Likeness(), _Words()
    layouts = {
        name: Pieces(
            b"".join([likeness.of_piece(piece)[:_LOOK_BYTES] for piece in pieces]),
            [words.caption(piece) if with_words else "" for piece in pieces],
        )
        for name, pieces in by_layout.items()
    }
    looks = {"--ink": settings.ink, "--bleed": f"{settings.bleed:g}", "--card-size": settings.card_size or ""}
    return Memory(looks | {"--language": settings.language or ""}, layouts)


def read_memory(path: Path) -> Memory:
    import logging

    import pypdf

    content, place = files.read_bytes(path, _MOST_PDF_BYTES, "earlier PDF"), Place(files.shown(path))
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(content))
        is_ours = bool(reader.metadata and reader.metadata.creator == "playpress")
        stored = reader.root_object.get("/PieceInfo", {}).get(f"/{MEMORY_KEY}")
        if stored:
            packed = zlib.decompressobj().decompress(stored["/Private"].get_data(), _MOST_MEMORY_BYTES)
            memory = msgpack.decode(packed, type=Memory)
            if all(len(each.looks) == _LOOK_BYTES * len(each.captions) for each in memory.layouts.values()):
                return memory
    except Exception as error:  # A damaged PDF can make pypdf raise almost anything.
        raise InputError("this is not a PDF, or is damaged or locked", place, _START_AFRESH) from error
    if is_ours:
        raise InputError(
            "this PDF is from before playpress could tell what has changed", place, _START_AFRESH
        )
    raise InputError("this PDF was not written by playpress, or has been saved again", place, _START_AFRESH)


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
