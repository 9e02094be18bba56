"""Reads an SVG into a drawing, and finds the pictures that it links to or holds."""

import math
import re
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from playpress.art import svg_geometry, svg_xml
from playpress.art.drawing import PICTURE, Drawing, Picture
from playpress.art.formats import reading
from playpress.art.model import SLOT, Name
from playpress.art.svg_clean import clean, refuse_undrawable
from playpress.art.svg_paint import mark_colours
from playpress.art.svg_pruning import prune
from playpress.art.svg_style import apply_styles, restore_css
from playpress.art.svg_text import SvgFonts
from playpress.art.svg_xml import Svg
from playpress.art.views import WHOLE, view_of
from playpress.base import files, limits
from playpress.base.diagnostics import Findings, InputError, LimitError
from playpress.base.geometry import Size
from playpress.base.wording import phrase


def read_svg(
    content: bytes,
    name: Name,
    open_link: Callable[[str], Picture],
    fonts: SvgFonts,
    is_private: bool,
) -> Drawing:
    """`open_link` loads a picture that this one links to."""

    def picture_at(slot: str) -> Picture:
        return pictures[int(slot.strip(SLOT + PICTURE))]

    svg = Svg(svg_xml.parse(content, name), name, Findings())
    apply_styles(svg)
    clean(svg)
    pictures = _take_pictures(svg.root, open_link)
    mark_colours(svg)
    root, size = _stretchable(svg.root, name)
    svg = svg._replace(root=root)
    if is_private:
        prune(root, [view_of(WHOLE)], lambda slot: picture_at(slot).aspect, name)
    links = {element.get("href", "") for element in root.iter()}
    shown = [picture_at(link) for link in sorted(links) if link.startswith(SLOT)]
    refuse_undrawable(svg)
    if any(isinstance(picture, Drawing) and picture.typefaces for picture in shown):
        raise InputError("svg-linked-text", picture=name)
    typefaces = fonts.set_text(svg) if root.find(".//text") is not None else ()
    restore_css(root)
    markup = svg_xml.serialise(root)
    length = len(markup) + sum(
        len(re.findall(f"{SLOT}{PICTURE}?{number}{SLOT}", markup)) * picture.length
        for number, picture in enumerate(pictures)
        if isinstance(picture, Drawing)
    )
    if length > 5 * limits.SVG_BYTES:
        raise LimitError("svg-links-too-large", picture=name)
    has_filters = any("filter" in element.attrib for element in root.iter())
    warnings = (*svg.findings, *(problem for picture in shown for problem in picture.warnings))
    return Drawing(name, markup.split(SLOT), size, has_filters, length, pictures, typefaces, warnings)


def _take_pictures(root: Element, open_link: Callable[[str], Picture]) -> list[Picture]:
    """Load each linked or embedded picture, and leave its number in a slot."""
    numbers: dict[str, int] = {}
    pictures: list[Picture] = []
    for element in root.iter():
        if element.tag in ("image", "feImage") and not (link := element.get("href", "#")).startswith("#"):
            if link not in numbers:
                numbers[link] = len(pictures)
                pictures.append(open_link(link))
            element.set("href", f"{SLOT}{numbers[link]}{SLOT}")
            if element.tag == "image":
                # With no size of its own, it would shrink when its pixels are scaled down for print.
                picture = pictures[numbers[link]]
                size = _size_of(element, picture.size if isinstance(picture, Drawing) else picture.pixels)
                for name, side in zip(("width", "height"), size, strict=True):
                    if element.get(name, "auto") == "auto":
                        element.set(name, f"{side:g}")
    return pictures


def _size_of(element: Element, natural: Size) -> Size:
    """Its width and height in pixels. A side that is missing, or a percentage, follows the natural size."""
    sides = [0.0, 0.0]
    for index, name in enumerate(("width", "height")):
        with suppress(ValueError):
            sides[index] = max(svg_geometry.length(element.get(name, "").lower(), em=16), 0)
    width, height = sides
    if not all(natural):
        return width, height
    scale = width / natural[0] or height / natural[1] or 1
    return width or natural[0] * scale, height or natural[1] * scale


def _stretchable(root: Element, name: Name) -> tuple[Element, Size]:
    """The drawing made to fill whatever box it is given, and its natural size."""
    view = None
    with suppress(ValueError):
        view = svg_geometry.view_box(root)
    width, height = _size_of(root, (view.width, view.height) if view else (0, 0))
    if not (0 < height < 1e12 and 1e-6 < width / height < 1e6):
        raise InputError("svg-has-no-size", picture=name)
    root.attrib.pop("x", None)
    root.attrib.pop("y", None)
    size = {"width": f"{width:.8g}", "height": f"{height:.8g}"}
    whole = f"0 0 {size['width']} {size['height']}"
    if not view:
        root.set("viewBox", whole)
    elif not math.isclose(width / height, view.width / view.height, rel_tol=1e-4):
        # The view sits inside a frame of another shape, and the frame is what stretches.
        inner, root = root, Element("svg", viewBox=whole)
        inner.attrib |= size
        root.append(inner)
    root.attrib |= {**size, "preserveAspectRatio": "none"}
    return root, (width, height)


def linked_file(link: str, name: Name, root: Path, folder: Path) -> Path:
    """`name` is the SVG, which is in `folder`. The file must be inside `root`."""
    written = re.sub(r"(?i)^file:(//(localhost)?(?=/))?", "", unquote(link))
    path = PureWindowsPath(written)
    try:
        return files.find(written, root, folder)
    except InputError as error:
        if not path.anchor and path.parts[:1] != ("..",):
            linking = phrase("svg-link-fault", picture=name)
            raise InputError.of(replace(each, condition=linking) for each in error.diagnostics) from error
    # The link is a path on the artist's computer. The picture may have been moved here with the SVG.
    for start in range(1, len(path.parts)):
        with suppress(InputError):
            return files.find("/".join(path.parts[start:]), root, folder)
    raise InputError(
        "svg-link-outside", picture=name, value=unquote(link), name=path.name, folder=str(folder)
    )


def embedded_file(uri: str, name: Name) -> bytes:
    header, _, body = uri.partition(",")
    content = unquote_to_bytes(body)
    with reading(name):
        return b64decode(content + b"==") if header.lower().endswith("base64") else content
