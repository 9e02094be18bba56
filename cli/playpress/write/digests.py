"""Digests that tell which faces draw the same thing, even if they were composed in different runs."""

from functools import cache
from hashlib import blake2s
from struct import Struct as Packer
from typing import Any

from msgspec import Struct, msgpack, structs

from playpress.compose.cuts import Cut
from playpress.compose.scene import Group, Node, Piece, Shape, TextRun
from playpress.text import Face

_PRECISION = 10_000
# Single precision, so that 12 is 12.0, and the last bit of a sine makes no difference.
_THREE, _SIX = Packer("<3f").pack, Packer("<6f").pack
_pack = msgpack.Encoder().encode


class Digests:
    """Reprints compare these with the ones in an earlier PDF, so how they are made must not change."""

    def __init__(self) -> None:
        self.of = cache(self._of)
        self._value = cache(lambda value: blake2s(_as_text(value).encode()).digest())

    def of_piece(self, piece: Piece) -> bytes:
        back = self.of(piece.back) if piece.back else b""
        return blake2s(self.of(piece.front) + self._value((piece.size, piece.cut)) + back).digest()

    def _of(self, node: Node) -> bytes:
        """A digest that only nodes with the same drawing share."""
        if isinstance(node, Group):
            frame = self._value((node.clip, node.opacity)) if node.clip or node.opacity < 1 else b""
            parts = [b"G", _SIX(*node.matrix), frame, *map(self.of, node.children)]
        elif isinstance(node, TextRun):
            run = node.run
            pen = self._value((run.face, node.fill, node.outline, node.layer))
            parts = [
                b"T",
                _THREE(node.x, node.y, node.pt),
                pen,
                _pack((run.glyphs, run.advances, run.offsets)),
            ]
        elif isinstance(node, Shape):
            steps = [(verb, [round(number * _PRECISION) for number in at]) for verb, at in node.outline]
            parts = [b"S", self._value((node.fill, node.stroke)), _pack(steps)]
        else:
            parts = [b"I", self._value((node.art.digest, node.box))]
        return blake2s(b"".join(parts)).digest()


def _as_text(value: Any) -> str:
    if isinstance(value, int | float):
        return str(round(value * _PRECISION))
    if isinstance(value, tuple):
        return f"({','.join(map(_as_text, value))})"
    if isinstance(value, Struct):
        return _as_text(structs.astuple(value))
    if isinstance(value, Cut):
        return _as_text((value.outline, value.slits, value.folds))
    if isinstance(value, Face):
        # A font's `head` table has a checksum of its whole file.
        head = bytes(value.source.reference_table("head").data).hex()
        return _as_text((head, value.name, value.axes, value.slanted, value.emboldened))
    return repr(value)
