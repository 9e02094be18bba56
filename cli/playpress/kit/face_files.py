"""Writes a picture of each face, named by its piece's `name`, or else by its number."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playpress.base.diagnostics import InputError, error
from playpress.base.files import folded
from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.report import WrittenFile
from playpress.base.wording import phrase
from playpress.compose.scene import Group, Page, Piece, cut_out_page
from playpress.write.digests import Digests

_LONGEST_BYTES = 100


class Pictured(NamedTuple):
    """Faces that look alike are one page."""

    piece: Piece
    number: str
    front: Page
    back: Page | None


def pictured(pieces: Sequence[Piece], numbers: Sequence[int] | None = None) -> list[Pictured]:
    """Each face alone on a page, with its bleed, and clear outside its shape."""
    digests, pages = Digests(), dict[Hashable, Page]()
    digits = max(4, len(str(len(pieces))))

    def page_of(piece: Piece, face: Group) -> Page:
        look = digests.of(face), piece.size, piece.cut_of(face)
        return pages.get(look) or pages.setdefault(look, cut_out_page(piece, face, piece.bleed))

    return [
        Pictured(
            each,
            f"{number:0{digits}}",
            page_of(each, each.front),
            page_of(each, each.back) if each.back else None,
        )
        for number, each in zip(numbers or count(1), pieces, strict=False)
    ]


def named_faces(deck: Sequence[Pictured], shares_back: bool) -> dict[str, Page]:
    """With `shares_back`, a back that every piece has is there once, as `back`."""
    has_one_back = shares_back and len({each.back for each in deck}) == 1
    faces = {}
    for each, stem in zip(deck, _stems(deck), strict=True):
        faces[f"{stem}-front"] = each.front
        if each.back:
            faces["back" if has_one_back else f"{stem}-back"] = each.back
    return faces


def put_pictures(
    faces: Mapping[str, Page],
    encode: Callable[[Sequence[Page]], Iterable[bytes]],
    folder: str,
    suffix: str,
    box: Outbox,
    progress: Progress,
    note: str = "",
) -> list[WrittenFile]:
    """Each page is encoded once, however many names it has."""
    names: dict[Page, list[str]] = {}
    for name, page in faces.items():
        names.setdefault(page, []).append(name)
    paths: dict[str, Path] = {}
    for page, content in zip(progress(names, "Rendering"), encode(list(names)), strict=True):
        paths |= {name: box.put(f"{folder}/{name}.{suffix}", content, note) for name in names[page]}
    return [WrittenFile(paths[name]) for name in faces]


def _stems(deck: Sequence[Pictured]) -> list[str]:
    stems, clashes, copies = [], [], Counter[Hashable]()
    owners: dict[str, Pictured] = {}
    for each in deck:
        stem = _usable(each.piece.name) or each.number
        copies[same := (folded(stem), each.front, each.back)] += 1
        stem += f"-{copies[same]}" * (copies[same] > 1)
        if (owner := owners.setdefault(folded(stem), each)) is not each:
            other = owner.piece.row or phrase("piece-numbered", number=int(owner.number))
            clash = error("pieces-share-a-name", each.piece.place, other=other, value=stem)
            clashes.append(replace(clash, row=each.piece.row))
        stems.append(stem)
    if clashes:
        raise InputError.of(clashes)
    return stems


def _usable(name: str) -> str:
    """Letters and digits of any script, which every system allows. With `-front` after it, none is reserved."""
    letters = unicodedata.normalize("NFC", name)
    kept = "".join(c if c in "+_" or unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    return re.sub(" +", "-", kept.strip()).encode()[:_LONGEST_BYTES].decode(errors="ignore")
