"""Tells which faces draw the same thing, though they were composed apart, or in another run."""

from collections.abc import Hashable
from hashlib import blake2b
from struct import Struct as Packer
from typing import Any

from msgspec import Struct, structs

from playpress.scene.cuts import Cut
from playpress.scene.nodes import Group, Node, Piece, Shape, TextRun
from playpress.text import Face

# Single precision, so that 12 is 12.0, and the last bit of a sine makes no difference.
_THREE, _SIX = Packer("<3f").pack, Packer("<6f").pack


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=12).digest()


class Likeness:
    def __init__(self) -> None:
        self._nodes: dict[Node, bytes] = {}
        self._values: dict[Hashable, bytes] = {}

    def of_piece(self, piece: Piece) -> bytes:
        back = self.of(piece.back) if piece.back else b""
        cut = self._value(piece.cut) if piece.cut else b""
        return _digest(self._value(piece.size) + self.of(piece.front) + back + cut)

    def of(self, node: Node) -> bytes:
        """A digest that only nodes with the same drawing share."""
        digest = self._nodes.get(node)
        if digest is None:
            digest = self._nodes[node] = _digest(self._drawing(node))
        return digest

    def _drawing(self, node: Node) -> bytes:
        if isinstance(node, Group):
            frame = self._value((node.clip, node.opacity)) if node.clip or node.opacity < 1 else b""
            return b"".join([b"G", _SIX(*node.matrix), frame, *map(self.of, node.children)])
        if isinstance(node, TextRun):
            run = node.run
            pen = self._value((run.face, node.fill, node.outline, node.layer))
            glyphs = str((run.glyphs, run.advances, run.offsets)).encode()
            return b"T" + _THREE(node.x, node.y, node.pt) + pen + glyphs
        if isinstance(node, Shape):
            return b"S" + self._value((node.outline, node.fill, node.stroke))
        return b"I" + self._value((node.art.digest, node.box))

    def _value(self, value: Hashable) -> bytes:
        digest = self._values.get(value)
        if digest is None:
            digest = self._values[value] = _digest(_spelt(value).encode())
        return digest


def _spelt(value: Any) -> str:
    if isinstance(value, int | float):
        return str(round(value * 10_000))
    if isinstance(value, tuple):
        return f"({','.join(map(_spelt, value))})"
    if isinstance(value, Struct):
        return _spelt(structs.astuple(value))
    if isinstance(value, Cut):
        return _spelt((value.outline, value.slits, value.folds))
    if isinstance(value, Face):
        # A font's `head` table has a checksum of its whole file.
        head = bytes(value.source.reference_table("head").data).hex()
        return _spelt((head, value.name, value.axes, value.slanted, value.emboldened))
    return repr(value)
