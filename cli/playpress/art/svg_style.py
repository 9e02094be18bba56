"""Works out an SVG's CSS, leaving on each element the properties that apply to it.

Afterwards there is no style sheet for a browser and the PDF converter to read differently.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from playpress.art.svg_xml import Svg
from playpress.base.diagnostics import InputError

Declaration = tuple[str, str, bool]  # name, value, important

_PROPERTY = re.compile(r"--[\w-]+|[a-z][a-z-]*")
_NEEDS_PARSER = re.compile(r"""[!\\'"]|/\*|data:""")
# These work only as CSS, or are written differently as attributes.
_CSS_ONLY = frozenset({"mix-blend-mode", "isolation", "font-kerning", "font", "transform-box"})
_GEOMETRY = frozenset({"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"})
_SHAPES = frozenset({"rect", "circle", "ellipse", "image"})
_NOT_PROPERTIES = frozenset({"id", "href", "style", "class", "xmlns", "d", "points", "offset"})


def apply_styles(svg: Svg) -> None:
    sheets = ["".join(sheet.itertext()) for sheet in svg.root.iter("style")]
    matched = _matches(svg, sheets) if any(map(str.strip, sheets)) else {}
    for element in svg.root.iter():
        declarations = matched.get(element, []) + _declarations(element.attrib.pop("style", ""))
        element.attrib.pop("class", None)
        for name, value, _ in sorted(declarations, key=lambda declaration: declaration[2]):
            _set(element, name, value)
    _resolve_rems(svg.root)


def restore_css(root: Element) -> None:
    """Move back into `style` the properties that mean nothing as attributes."""
    for element in root.iter():
        if names := sorted(_CSS_ONLY.intersection(element.attrib)):
            element.set("style", ";".join(f"{name}:{element.attrib.pop(name)}" for name in names))


def _resolve_rems(root: Element) -> None:
    """The PDF converter does not know the unit `rem`."""
    size = re.fullmatch(r"(\d+\.?\d*)(?:px)?", root.get("font-size", ""))
    pixels = float(size[1]) if size else 16
    for element in root.iter():
        for name, value in element.items():
            if value.endswith("rem") and (ems := re.fullmatch(r"(-?(?:\d+\.?\d*|\.\d+))rem", value)):
                element.set(name, f"{float(ems[1]) * pixels:g}")


def _set(element: Element, name: str, value: str) -> None:
    if not _PROPERTY.fullmatch(name) or name in _NOT_PROPERTIES:
        return
    if name in _GEOMETRY and element.tag not in _SHAPES:
        return
    if name == "marker":
        element.attrib |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    elif name == "font":
        element.attrib |= _font_longhands(value)
    elif name == "transform":
        element.set(name, _svg_transform(value))
    else:
        element.set(name, value)


def _font_longhands(value: str) -> dict[str, str]:
    found = re.match(r"(.*?)([\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(.+)", value[:500], re.DOTALL)
    if not found:
        return {}
    words = found[1].split()
    return {
        "font-style": next((word for word in words if word in ("italic", "oblique")), "normal"),
        "font-weight": next((word for word in words if word.startswith("bold") or word.isdigit()), "normal"),
        "font-size": found[2],
        "font-family": found[3],
    }


def _svg_transform(css: str) -> str:
    """CSS writes `translateY(2px) rotate(45deg)` where the attribute has `translate(0,2) rotate(45)`."""
    degrees = {"px": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 57.29578}
    css = re.sub(r"(\d*\.?\d+)(px|deg|turn|grad|rad)\b", lambda m: f"{float(m[1]) * degrees[m[2]]:g}", css)
    for function, neutral in (("translate", 0), ("scale", 1)):
        css = re.sub(rf"{function}X\(([^()]*)\)", rf"{function}(\1,{neutral})", css)
        css = re.sub(rf"{function}Y\(([^()]*)\)", rf"{function}({neutral},\1)", css)
    return "" if css == "none" else css


def _declarations(style: str) -> list[Declaration]:
    if _NEEDS_PARSER.search(style):
        return _parsed(style)
    pairs = (part.partition(":") for part in style.split(";"))
    return [(_name(name.strip()), value.strip(), False) for name, _, value in pairs if value.strip()]


def _name(name: str) -> str:
    return name if name.startswith("--") else name.lower()


def _parsed(block: Any) -> list[Declaration]:
    import tinycss2

    return [
        (_name(item.name), tinycss2.serialize(item.value).strip(), item.important)
        for item in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True)
        if item.type == "declaration"
    ]


def _matches(svg: Svg, sheets: list[str]) -> dict[Element, list[Declaration]]:
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for sheet in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(sheet, skip_comments=True), svg):
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _parsed(rule.content))
            except cssselect2.SelectorError:
                selector = tinycss2.serialize(rule.prelude).strip()
                svg.findings.warn("svg-selector-ignored", picture=svg.name, value=selector)
    return {
        wrapper.etree_element: [
            declaration
            for _, _, pseudo_element, declarations in matcher.match(wrapper)
            if not pseudo_element
            for declaration in declarations
        ]
        for wrapper in cssselect2.ElementWrapper.from_xml_root(svg.root).iter_subtree()
    }


def _rules(items: list[Any], svg: Svg) -> Iterator[Any]:
    import tinycss2

    for item in items:
        if item.type == "qualified-rule":
            yield item
        elif item.type == "at-rule":
            kind, prelude = item.lower_at_keyword, tinycss2.serialize(item.prelude).strip()
            if kind == "import":
                link = re.sub(r"""^url\(|\)$|['"]""", "", prelude)
                raise InputError("svg-links-to-part", picture=svg.name, value=link)
            if kind == "media" and re.fullmatch(
                r"all|print|screen|\(prefers-color-scheme:\s*light\)", prelude
            ):
                yield from _rules(tinycss2.parse_rule_list(item.content or []), svg)
            elif kind not in ("font-face", "charset", "namespace") and "prefers-" not in prelude:
                svg.findings.warn("svg-rule-ignored", picture=svg.name, value=f"@{kind}")
