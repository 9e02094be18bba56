"""Cuts a font down to what a document uses, for embedding."""

from collections.abc import Collection, Iterable
from io import BytesIO
from typing import Any, NamedTuple

from playpress.text.face import UNITS, Face

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ", b"sbix")
_LICENCE_NAMES = {13, 14}
# A redrawn font has this many units to the em, unless a huge glyph would then overflow its coordinates.
_FINE_UNITS = 2000
_MOST_COORDINATE = 10_000
# In a font's seconds since 1904. A fixed date keeps the bytes the same from run to run.
_UNIX_EPOCH = 2_082_844_800


class Cluster(NamedTuple):
    """Glyphs to be stored as one, each with its x and its rise. In thousandths of an em."""

    parts: tuple[tuple[int, int, int], ...]
    width: int


def subset_characters(face: Face, characters: Iterable[int]) -> bytes:
    """A static font for a program that shapes its own text. Empty if HarfBuzz cannot subset this font."""
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(set(characters))
    request.name_id_set.update(_LICENCE_NAMES)
    request.flags = hb.SubsetFlags.DOWNGRADE_CFF2
    return _subset(face, request)[0]


def subset_clusters(face: Face, clusters: Collection[Cluster]) -> tuple[bytes, dict[Cluster, int]]:
    """A static TrueType font for shaped text, and the number of the glyph in it that draws each cluster."""
    is_in_the_file = (
        "glyf" in face.source.table_tags
        and not (face.slanted or face.emboldened)
        and all(len(parts) == 1 and parts[0][1:] == (0, 0) for parts, _ in clusters)
    )
    return (_cut_down(face, clusters) if is_in_the_file else None) or _redrawn(face, sorted(clusters))


def _cut_down(face: Face, clusters: Collection[Cluster]) -> tuple[bytes, dict[Cluster, int]] | None:
    import uharfbuzz as hb

    glyphs = {cluster: cluster.parts[0][0] for cluster in clusters}
    request = hb.SubsetInput()
    request.glyph_set.update(set(glyphs.values()))
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    request.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    content, numbers = _subset(face, request)
    return (content, {cluster: numbers[glyph] for cluster, glyph in glyphs.items()}) if content else None


def _subset(face: Face, request: Any) -> tuple[bytes, dict[int, int]]:
    """The font, fixed at the face's axes and with no hints, and each old glyph's new number."""
    import uharfbuzz as hb

    request.flags |= hb.SubsetFlags.NO_HINTING
    for tag, value in face.axes:
        request.pin_axis_location(face.source, tag, value)
    try:
        plan = hb.SubsetPlan(face.source, request)
        return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())
    except (RuntimeError, MemoryError):  # The subsetter is stricter about a font than the shaper is.
        return b"", {}


def _redrawn(face: Face, clusters: list[Cluster]) -> tuple[bytes, dict[Cluster, int]]:
    """For joined clusters, imitated styles, and PostScript outlines, which PDF readers treat unevenly."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib.tables.DefaultTable import DefaultTable

    numbers = {cluster: number for number, cluster in enumerate(clusters, 1)}
    drawn = [Cluster((), 0), *clusters]
    units = min(_FINE_UNITS, int(_MOST_COORDINATE * UNITS / max(_reach(face, cluster) for cluster in drawn)))
    scale = units / UNITS
    shapes = {f"g{n}" if n else ".notdef": _quadratic(face, each, scale) for n, each in enumerate(drawn)}
    advances = [round(max(0, cluster.width) * scale) for cluster in drawn]
    builder = FontBuilder(units)
    builder.updateHead(created=_UNIX_EPOCH, modified=_UNIX_EPOCH)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({})
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(
        {name: (advance, shape.xMin) for (name, shape), advance in zip(shapes.items(), advances, strict=True)}
    )
    builder.setupHorizontalHeader(ascent=units, descent=-units // 4)
    # The font's own names carry its copyright and licence.
    builder.font["name"] = names = DefaultTable("name")
    names.data = face.source.reference_table("name").data
    builder.setupPost(keepGlyphNames=False)
    file = BytesIO()
    builder.save(file)
    return file.getvalue(), numbers


def _reach(face: Face, cluster: Cluster) -> float:
    edges = (
        abs(edge) + abs(x) + abs(rise) for glyph, x, rise in cluster.parts for edge in face.ink[glyph] or ()
    )
    return max(UNITS, cluster.width, *edges)


def _quadratic(face: Face, cluster: Cluster, scale: float) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    converter = Cu2QuPen(pen, max_err=0.5, reverse_direction="glyf" not in face.source.table_tags)
    for glyph, x, rise in cluster.parts:
        placed = TransformPen(converter, (scale, 0, 0, scale, x * scale, rise * scale))
        face.font.draw_glyph_with_pen(glyph, placed)
    return pen.glyph()
