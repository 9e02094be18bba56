"""Loads the pictures of one project, each once."""

from base64 import b64decode
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from msgspec import msgpack

from playpress.art import cache
from playpress.art.converters import READ_SVG, converting
from playpress.art.formats import format_of, raster_format
from playpress.art.model import Art, Recolouring, Typeface
from playpress.art.raster import read_raster
from playpress.art.svg import Drawing, Picture, read_svg, recolour
from playpress.art.svg_style import Warn
from playpress.art.svg_xml import EXPORT_AGAIN
from playpress.base import files, limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError

if TYPE_CHECKING:
    from playpress.art.svg_text import SvgFonts

_UNCHANGED = Recolouring()
_MOST_LINK_DEPTH = 5


class ArtLibrary:
    """`root` is the folder that links inside an SVG may not leave. `files` holds every path read."""

    def __init__(self, root: Path) -> None:
        self.files: set[Path] = set()
        self._root = root
        self._fonts: SvgFonts | None = None
        self._pictures: dict[Path, Picture] = {}
        self._loaded: dict[tuple[Path, Recolouring], Art] = {}
        self._by_content: dict[tuple[str, tuple[Diagnostic, ...]], Art] = {}

    def load(self, path: Path, recolouring: Recolouring = _UNCHANGED) -> Art:
        """The picture at `path`, found by `files.find`. Pictures that come out alike are one object."""
        if (path, recolouring) not in self._loaded:
            art = recolour(self._read(path, depth=0), recolouring)
            self._loaded[path, recolouring] = self._by_content.setdefault((art.digest, art.warnings), art)
        return self._loaded[path, recolouring]

    def colours(self, path: Path) -> set[str] | None:
        """The colours that the SVG at `path` is drawn with; None for a raster."""
        picture = self._read(path, depth=0)
        return picture.colours() if isinstance(picture, Drawing) else None

    def _read(self, path: Path, depth: int) -> Picture:
        if path not in self._pictures:
            self.files.add(path)
            name = files.shown(path)
            with converting(name):
                self._pictures[path] = self._read_file(path, name, depth)
        return self._pictures[path]

    def _read_file(self, path: Path, name: str, depth: int) -> Picture:
        if format_of(path, name) == "SVG":
            return self._cached_svg(files.read_bytes(path, limits.SVG_BYTES, "SVG"), name, path.parent, depth)
        return read_raster(path, name)

    def _cached_svg(self, content: bytes, name: str, folder: Path, depth: int) -> Drawing:
        """A drawing that needs no other file or font is a function of its bytes, and is kept between runs."""
        key = f"drawing {sha256(content).hexdigest()}"
        if entry := cache.get(key):
            parts, size, has_filters, bulk = msgpack.decode(entry)
            return Drawing(name, parts, tuple(size), [], (), has_filters, bulk, ())
        drawing = self._read_svg(content, name, folder, depth)
        if not (drawing.pictures or drawing.typefaces or drawing.warnings):
            cache.put(
                key,
                msgpack.encode((drawing.parts, drawing.size, drawing.has_filters, drawing.bulk)),
                READ_SVG,
            )
        return drawing

    def _read_svg(self, content: bytes, name: str, folder: Path, depth: int) -> Drawing:
        if depth > _MOST_LINK_DEPTH:
            raise LimitError(
                f"{name} links to itself, or through over {_MOST_LINK_DEPTH} other SVGs",
                hint="Paste the linked drawing in.",
            )

        def open_link(link: str) -> Picture:
            if link[:5].lower() != "data:":
                return self._read(self._find(link, name, folder), depth + 1)
            inner, inner_name = _embedded(link, name), f"a picture inside {name}"
            if raster_format(inner):
                return read_raster(inner, inner_name)
            return self._read_svg(inner, inner_name, folder, depth + 1)

        try:
            return read_svg(content, name, open_link, self._set_text)
        except RecursionError:
            raise LimitError(f"{name} is nested too deeply", hint="Ungroup its shapes.") from None

    def _set_text(self, root: Element, warn: Warn) -> tuple[Typeface, ...]:
        from playpress.art.svg_text import SvgFonts

        self._fonts = self._fonts or SvgFonts(self._root, self.files)
        return self._fonts.set_text(root, warn)

    def _find(self, link: str, name: str, folder: Path) -> Path:
        try:
            return files.find(unquote(link).removeprefix("file://"), self._root, folder)
        except InputError as error:
            problem = error.diagnostics[0]
            raise InputError(
                f"{name} links to a picture, but {problem.message}", hint=problem.hint
            ) from error


def _embedded(uri: str, name: str) -> bytes:
    header, _, body = uri.partition(",")
    content = unquote_to_bytes(body)
    try:
        return b64decode(content + b"==") if header.lower().endswith("base64") else content
    except ValueError as error:
        raise InputError(f"a picture inside {name} is damaged", hint=EXPORT_AGAIN) from error
