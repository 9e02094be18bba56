"""Loads the pictures of one project, each once."""

import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import msgpack
from msgspec.structs import replace

from playpress.art.converters import ARRAYS, CACHE, DRAW_SVG, PIXELS, READ_PDF, READ_SVG, converting
from playpress.art.drawing import Drawing, Picture, recolour
from playpress.art.formats import digest_of, format_of, raster_format, raw_header, reading
from playpress.art.model import (
    AS_IT_IS,
    Art,
    Framing,
    Kind,
    Name,
    PdfPage,
    RasterArt,
    Recolouring,
    Silhouette,
)
from playpress.art.stencils import with_stencil
from playpress.art.stubs import MemoryCache, Stub, collections, read_stub
from playpress.base import files, limits
from playpress.base.cache import Cache
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, warning
from playpress.base.geometry import Bounds
from playpress.base.wording import phrase

if TYPE_CHECKING:
    from playpress.art.svg_text import SvgFonts

_UNCHANGED = Recolouring()
_MOST_LINK_DEPTH = 5
_MOST_BYTES = 100_000_000
# A picture, and its part that is not bleed.
_Read = tuple[Picture | Stub, Bounds | None]


class ArtLibrary:
    """`root` is the folder that links inside an SVG may not leave. `files` holds every path read."""

    def __init__(self, root: Path) -> None:
        self.files: set[Path] = set()
        self._root = root
        self._fonts: SvgFonts | None = None
        self._is_ours = cache(_is_ours)
        self._pictures: dict[tuple[Path, Framing], _Read] = {}
        self._loaded: dict[tuple[Path, Framing, Recolouring], Art] = {}
        self._silhouettes: dict[tuple[Path, Framing], Silhouette] = {}
        self._by_content: dict[tuple[str, tuple[Diagnostic, ...]], Art] = {}

    def load(self, path: Path, recolouring: Recolouring = _UNCHANGED, framing: Framing = AS_IT_IS) -> Art:
        """The picture at `path`, found by `files.find`. Pictures that come out alike are one object."""
        if (key := (path, framing, recolouring)) not in self._loaded:
            picture, trim = self._read(path, framing)
            is_ours = self._is_ours(path)
            if isinstance(picture, Stub):
                art = picture.art(recolouring, files.shown(path))
            elif isinstance(picture, Drawing) and is_ours:
                art = with_stencil(picture, recolouring)
            else:
                art = recolour(picture, recolouring)
            art = replace(art, is_private=not is_ours)
            if collections and art.is_private:
                collections[-1].add(*key, art, self.colours(path, framing), trim)
            elif collections and not _is_built_in(path):
                collections[-1].copies.add(path)
            self._loaded[key] = self._by_content.setdefault((art.digest, art.warnings), art)
        return self._loaded[key]

    def colours(self, path: Path, framing: Framing = AS_IT_IS) -> set[str] | None:
        """The colours that the SVG at `path` is drawn with; None for a raster."""
        picture, _ = self._read(path, framing)
        if isinstance(picture, Stub):
            return None if picture.pixels else set(picture.colours)
        return picture.colours() if isinstance(picture, Drawing) else None

    def trim(self, path: Path, framing: Framing = AS_IT_IS) -> Bounds | None:
        """The part of a picture that is not bleed, as shares of it, if its file says."""
        return self._read(path, framing)[1]

    def silhouette(self, path: Path, framing: Framing = AS_IT_IS) -> Silhouette:
        """The shape of a picture that has been loaded."""
        if (path, framing) not in self._silhouettes:
            picture, _ = self._read(path, framing)
            shape = picture.silhouette if isinstance(picture, Stub) else _traced(picture, path)
            if shape is None:
                raise InputError("picture-not-converted", picture=files.shown(path))
            if collections and path in collections[-1].made:
                collections[-1].made[path][framing].silhouette = shape
            self._silhouettes[path, framing] = shape
        return self._silhouettes[path, framing]

    def _read(self, path: Path, framing: Framing = AS_IT_IS, depth: int = 0) -> _Read:
        if (path, framing) not in self._pictures:
            self.files.add(path)
            name = files.shown(path)
            with converting(name):
                self._pictures[path, framing] = self._read_file(path, name, framing, depth)
        return self._pictures[path, framing]

    def _read_file(self, path: Path, name: str, framing: Framing, depth: int) -> _Read:
        kind, trim = format_of(path, name), None
        picture: Picture
        if kind == "stub":
            stub = read_stub(files.read_bytes(path, limits.SVG_BYTES), name, framing)
            return stub, stub.trim
        if kind == "PDF":
            picture, trim = self._read_pdf(path, name, depth)
        elif kind == "SVG":
            picture = self._cached_svg(files.read_bytes(path, limits.SVG_BYTES), name, path, depth)
        else:
            source = files.read_bytes(path, _MOST_BYTES) if kind == "PPM" else path
            picture = _read_raster(source, name)
        # A scanner's PDF is a photo too. Any other drawing stays as vectors, unless it is turned or zoomed.
        is_photo = isinstance(picture, RasterArt) or (kind == "PDF" and bool(picture.pictures))
        if framing.turn or framing.zoom > 1 or (is_photo and (framing.is_figure or framing.cutout)):
            return _framed(picture, framing, path), None
        return picture, trim

    def _read_pdf(self, path: Path, name: str, depth: int) -> tuple[Picture, Bounds | None]:
        content = files.read_bytes(path, _MOST_BYTES)
        if not (entry := _cache_for(path).get(key := f"page {digest_of(content)}")):
            from playpress.art.pdf_page import read_page

            _cache_for(path).put(key, entry := msgpack.encode(read_page(content, name)), READ_PDF)
        page, warnings = msgpack.decode(entry, type=PdfPage), []
        if page.page_count > 1:
            warnings.append(warning("pdf-has-pages", picture=name, count=page.page_count))
        if page.missing_fonts:
            warnings.append(warning("pdf-font-replaced", picture=name, value=page.missing_fonts[0]))
        if raster_format(page.content):
            raster = _read_raster(page.content, name)
            warnings.append(warning("pdf-printed-as-pixels", picture=name, pixels=max(raster.pixels)))
            return replace(raster, warnings=tuple(warnings)), page.trim
        drawing = self._cached_svg(page.content, name, path, depth)
        return drawing._replace(warnings=(*warnings, *drawing.warnings)), page.trim

    def _cached_svg(self, content: bytes, name: str, path: Path, depth: int) -> Drawing:
        """A drawing that needs no other file or font depends only on its bytes, so it can be cached."""
        key, store = f"drawing {digest_of(content)} {self._is_ours(path)}", _cache_for(path)
        if entry := store.get(key):
            parts, size, has_filters, length = msgpack.decode(entry)
            return Drawing(name, parts, tuple(size), has_filters, length)
        drawing = self._read_svg(content, name, path, depth)
        if not (drawing.pictures or drawing.typefaces or drawing.warnings):
            facts = drawing.parts, drawing.size, drawing.has_filters, drawing.length
            store.put(key, msgpack.encode(facts), READ_SVG)
        return drawing

    def _read_svg(self, content: bytes, name: Name, path: Path, depth: int) -> Drawing:
        from playpress.art.svg import embedded_file, linked_file, read_svg
        from playpress.art.svg_text import SvgFonts
        from playpress.art.svg_xml import MOST_DEPTH

        if depth > _MOST_LINK_DEPTH:
            raise LimitError("svg-links-too-deep", picture=name, most=_MOST_LINK_DEPTH)

        def open_link(link: str) -> Picture:
            if link[:5].lower() != "data:":
                picture, _ = self._read(linked_file(link, name, self._root, path.parent), depth=depth + 1)
                if isinstance(picture, Stub):
                    raise InputError("picture-not-converted", picture=name)
                return picture
            inner_name = phrase("picture-inside", picture=name)
            inner = embedded_file(link, inner_name)
            if raster_format(inner):
                return _read_raster(inner, inner_name)
            return self._read_svg(inner, inner_name, path, depth + 1)

        self._fonts = self._fonts or SvgFonts(self._root, self.files)
        try:
            return read_svg(content, name, open_link, self._fonts, is_private=not self._is_ours(path))
        except RecursionError:
            raise LimitError("svg-too-deep", picture=name, most=MOST_DEPTH) from None


def _cache_for(path: Path) -> Cache | MemoryCache:
    """A user's whole page or drawing must not get into a store that is to be published."""
    return collections[-1].cache if collections and not _is_ours(path) else CACHE


def _is_ours(path: Path) -> bool:
    """Whether it came with playpress, or is an unchanged copy of one that did."""
    return _is_built_in(path) or files.is_stock_picture(path)


def _is_built_in(path: Path) -> bool:
    return path.is_relative_to(files.ASSETS) or path.is_relative_to(files.LAYOUTS)


def _framed(picture: Picture, framing: Framing, path: Path) -> RasterArt:
    art = recolour(picture, _UNCHANGED)
    key = f"framed {art.digest} {framing}"
    if entry := _cache_for(path).get(key):
        packed, kind = msgpack.decode(entry, type=tuple[bytes, Kind])
        raw = zlib.decompress(packed)
    else:
        from playpress.art.framing import framed

        raw, kind = framed(art, framing)
        _cache_for(path).put(key, msgpack.encode((zlib.compress(raw, 1), kind)), ARRAYS + PIXELS)
    return RasterArt(art.name, raw, digest_of(raw), raw_header(raw)[:2], warnings=art.warnings, kind=kind)


def _traced(picture: Picture, path: Path) -> Silhouette:
    art = recolour(picture, _UNCHANGED)
    if not (entry := _cache_for(path).get(key := f"silhouette {art.digest}")):
        with converting(art.name):
            from playpress.art.silhouettes import silhouette_of

            _cache_for(path).put(key, entry := msgpack.encode(silhouette_of(art)), DRAW_SVG)
    return msgpack.decode(entry, type=Silhouette)


def _read_raster(source: Path | bytes, name: Name) -> RasterArt:
    """A picture that was seen before needs no Pillow."""
    with reading(name):
        digest = digest_of(source)
        if isinstance(source, bytes) and raster_format(source) == "PPM":
            return RasterArt(name, source, digest, raw_header(source)[:2])
    if not (entry := CACHE.get(key := f"header {digest}")):
        from playpress.art.raster_file import read_header

        CACHE.put(key, entry := msgpack.encode(read_header(source, name)), PIXELS)
    pixels, codes = msgpack.decode(entry, type=tuple[tuple[int, int], list[str]])
    warnings = tuple(warning(code, picture=name) for code in codes)
    return RasterArt(name, source, digest, pixels, warnings=warnings)
