"""Tells which faces draw the same thing, though they were composed apart, or in another run."""

from collections.abc import Hashable
from hashlib import blake2s
from struct import Struct as Packer
from typing import Any

from msgspec import Struct, msgpack, structs

from playpress.base.geometry import Outline
from playpress.compose.cuts import Cut
from playpress.compose.scene import Group, Image, Node, Piece, Shape, TextRun
from playpress.text import Face

_FINENESS = 10_000
# Single precision, so that 12 is 12.0, and the last bit of a sine makes no difference.
_THREE, _SIX = Packer("<3f").pack, Packer("<6f").pack
_pack = msgpack.Encoder().encode


class Digests:
    def __init__(self) -> None:
        self._nodes: dict[Node, bytes] = {}
        self._rests: dict[Hashable, bytes] = {}
        self._values: dict[Hashable, bytes] = {}

    def of_piece(self, piece: Piece) -> bytes:
        rest = self._rests.get(key := (piece.size, piece.back, piece.cut))
        if rest is None:
            back = self.of(piece.back) if piece.back else b""
            rest = self._rests[key] = self._value((piece.size, piece.cut)) + back
        return blake2s(self.of(piece.front) + rest).digest()

    def of(self, node: Node) -> bytes:
        """A digest that only nodes with the same drawing share."""
        return self._nodes.get(node) or self._first_sight(node)

    def _first_sight(self, node: Node) -> bytes:
        known = self._nodes
        if type(node) is Group:
            frame = self._value((node.clip, node.opacity)) if node.clip or node.opacity < 1 else b""
            parts = [b"G", _SIX(*node.matrix), frame]
            for child in node.children:
                parts.append(known.get(child) or self._first_sight(child))
            drawing = b"".join(parts)
        elif type(node) is TextRun:
            run = node.run
            pen = self._value((run.face, node.fill, node.outline, node.layer))
            glyphs = _pack((run.glyphs, run.advances, run.offsets))
            drawing = b"T" + _THREE(node.x, node.y, node.pt) + pen + glyphs
        elif type(node) is Shape:
            drawing = b"S" + self._value((node.fill, node.stroke)) + _traced(node.outline)
        else:
            assert isinstance(node, Image)
            drawing = b"I" + self._value((node.art.digest, node.box))
        digest = known[node] = blake2s(drawing).digest()
        return digest

    def _value(self, value: Hashable) -> bytes:
        digest = self._values.get(value)
        if digest is None:
            digest = self._values[value] = blake2s(_spelt(value).encode()).digest()
        return digest


Likeness = Digests


def _traced(outline: Outline) -> bytes:
    return _pack([(verb, [round(number * _FINENESS) for number in numbers]) for verb, numbers in outline])


def _spelt(value: Any) -> str:
    if isinstance(value, int | float):
        return str(round(value * _FINENESS))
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
