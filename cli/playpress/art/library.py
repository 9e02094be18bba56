"""Loads the pictures of one project, each once."""

import filecmp
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import msgpack
from msgspec.structs import replace

from playpress.art.converters import CACHE, PIXELS, READ_PDF, READ_SVG, converting
from playpress.art.drawing import Drawing, Picture, recolour
from playpress.art.formats import digest_of, format_of, raster_format, reading
from playpress.art.model import Art, Name, PdfPage, RasterArt, Recolouring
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
_MOST_PDF_BYTES = 100_000_000


class ArtLibrary:
    """`root` is the folder that links inside an SVG may not leave. `files` holds every path read."""

    def __init__(self, root: Path) -> None:
        self.files: set[Path] = set()
        self._root = root
        self._fonts: SvgFonts | None = None
        self._pictures: dict[Path, Picture | Stub] = {}
        self._trims: dict[Path, Bounds | None] = {}
        self._loaded: dict[tuple[Path, Recolouring], Art] = {}
        self._by_content: dict[tuple[str, tuple[Diagnostic, ...]], Art] = {}

    def load(self, path: Path, recolouring: Recolouring = _UNCHANGED) -> Art:
        """The picture at `path`, found by `files.find`. Pictures that come out alike are one object."""
        if (path, recolouring) not in self._loaded:
            picture = self._read(path)
            art = (
                picture.art(recolouring, files.shown(path))
                if isinstance(picture, Stub)
                else recolour(picture, recolouring)
            )
            art = replace(art, is_private=not _is_ours(path))
            if collections and art.is_private:
                collections[-1].add(path, recolouring, art, self.colours(path), self.trim(path))
            elif collections and not path.is_relative_to(files.ASSETS):
                collections[-1].copies.add(path)
            self._loaded[path, recolouring] = self._by_content.setdefault((art.digest, art.warnings), art)
        return self._loaded[path, recolouring]

    def colours(self, path: Path) -> set[str] | None:
        """The colours that the SVG at `path` is drawn with; None for a raster."""
        picture = self._read(path)
        if isinstance(picture, Stub):
            return None if picture.pixels else set(picture.colours)
        return picture.colours() if isinstance(picture, Drawing) else None

    def trim(self, path: Path) -> Bounds | None:
        """The part of a loaded picture that is not bleed, as shares of it, if its file says."""
        return self._trims.get(path)

    def _read(self, path: Path, depth: int = 0) -> Picture | Stub:
        if path not in self._pictures:
            self.files.add(path)
            name = files.shown(path)
            with converting(name):
                self._pictures[path], self._trims[path] = self._read_file(path, name, depth)
        return self._pictures[path]

    def _read_file(self, path: Path, name: str, depth: int) -> tuple[Picture | Stub, Bounds | None]:
        kind = format_of(path, name)
        if kind == "stub":
            stub = read_stub(files.read_bytes(path, limits.SVG_BYTES), name)
            return stub, stub.trim
        if kind not in ("SVG", "PDF"):
            return _read_raster(path, name), None
        if kind == "PDF":
            return self._read_pdf(path, name, depth)
        content = files.read_bytes(path, limits.SVG_BYTES)
        return self._cached_svg(content, name, path, depth), None

    def _read_pdf(self, path: Path, name: str, depth: int) -> tuple[Picture, Bounds | None]:
        content = files.read_bytes(path, _MOST_PDF_BYTES)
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
        key, store = f"drawing {digest_of(content)} {_is_ours(path)}", _cache_for(path)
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
                picture = self._read(linked_file(link, name, self._root, path.parent), depth + 1)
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
            return read_svg(content, name, open_link, self._fonts, is_private=not _is_ours(path))
        except RecursionError:
            raise LimitError("svg-too-deep", picture=name, most=MOST_DEPTH) from None


def _cache_for(path: Path) -> Cache | MemoryCache:
    """A user's whole page or drawing must not get into a store that is to be published."""
    return collections[-1].cache if collections and not _is_ours(path) else CACHE


def _is_ours(path: Path) -> bool:
    """Whether it came with playpress, or is an unchanged copy of one that did."""
    if path.is_relative_to(files.ASSETS):
        return True
    return any(filecmp.cmp(path, ours, shallow=False) for ours in _our_pictures() if ours.name == path.name)


@cache
def _our_pictures() -> list[Path]:
    return list(files.ASSETS.glob("*/*.svg"))


def _read_raster(source: Path | bytes, name: Name) -> RasterArt:
    """A picture that was seen before needs no Pillow."""
    with reading(name):
        digest = digest_of(source)
    if not (entry := CACHE.get(key := f"header {digest}")):
        from playpress.art.raster_file import read_header

        CACHE.put(key, entry := msgpack.encode(read_header(source, name)), PIXELS)
    pixels, codes = msgpack.decode(entry, type=tuple[tuple[int, int], list[str]])
    warnings = tuple(warning(code, picture=name) for code in codes)
    return RasterArt(name, source, digest, pixels, warnings=warnings)
