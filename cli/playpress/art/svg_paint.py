"""Finds every colour that an SVG paints with, and puts a slot in its place for recolouring."""

import re
from copy import deepcopy
from typing import NamedTuple
from xml.etree.ElementTree import Element

from playpress.art.colours import parse_colour
from playpress.art.drawing import FILL, GREY_FILTER, LINE, PICTURE
from playpress.art.model import SLOT, Name
from playpress.art.svg_xml import Svg, by_id, referenced_id
from playpress.base.diagnostics import Findings

_ROLES = {"fill": FILL, "stroke": LINE, "stop-color": FILL, "flood-color": FILL, "lighting-color": FILL}
_BLACK_BY_DEFAULT = {"stop": "stop-color", "feFlood": "flood-color", "feDropShadow": "flood-color"}
_KEYWORDS = frozenset({"none", "context-fill", "context-stroke"})
_TEXT = frozenset({"text", "tspan", "textPath"})
_INNERMOST_VAR = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)")
_COLOUR_AT_END = re.compile(r"#[0-9a-f]{6}(?=(?:[0-9a-f]{2})?$)")
_FONT = ("font-family", "font-weight", "font-style")


class _Inherited(NamedTuple):
    """What an element takes from those above it. A mask's colours set opacity, so they are not recoloured."""

    fill: str = "#000000"
    stroke: str = "none"
    colour: str = "#000000"
    variables: tuple[tuple[str, str], ...] = ()
    font: tuple[str, ...] = ("sans-serif", "normal", "normal")
    in_mask: bool = False


def mark_colours(svg: Svg) -> None:
    svg.root.attrib.setdefault("fill", "#000000")
    painter = _Painter(*svg)
    painter.paint(svg.root, _Inherited())
    if len(painter.definitions):
        svg.root.append(painter.definitions)


class _Painter:
    def __init__(self, root: Element, name: Name, findings: Findings) -> None:
        self.root, self.name, self.findings = root, name, findings
        has_links = any(element.tag in ("use", "mask") for element in root.iter())
        self.originals = by_id(deepcopy(root)) if has_links else {}
        # What a <use> shows may rely on variables that only the <use> defines.
        used = {referenced_id(use.get("href", "")) or "" for use in root.iter("use")}
        self.templates = {part for top in root.iter() if top.get("id") in used for part in top.iter()}
        self.copies: dict[tuple[str, _Inherited], str] = {}
        self.definitions = Element("defs")
        self.at_root = _Inherited()

    def paint(self, element: Element, above: _Inherited) -> None:
        here = self.resolve(element, above)
        if element is self.root:
            self.at_root = here
        if element.tag in _BLACK_BY_DEFAULT:
            element.attrib.setdefault(_BLACK_BY_DEFAULT[element.tag], "#000000")
        if element.tag in _TEXT:
            element.attrib |= {"fill": here.fill, **dict(zip(_FONT, here.font, strict=True))}
        if element.tag == "mask":
            element.attrib |= {"fill": here.fill, "stroke": here.stroke}
        self.relink(element, here)
        for child in element:
            self.paint(child, here)
        if not here.in_mask:
            _mark_paints(element)
            _mark_picture_and_filter(element)

    def resolve(self, element: Element, above: _Inherited) -> _Inherited:
        """Resolve `var()`, `currentColor` and spellings, and say what the children inherit."""
        attributes = element.attrib
        own = tuple((name, attributes.pop(name)) for name in list(attributes) if name.startswith("--"))
        variables = above.variables + own
        for name, value in list(attributes.items()):
            if "var(" in value and name not in ("id", "href"):
                self.substitute(element, name, dict(variables))
        colour = self.plain(attributes.pop("color", "inherit"), above.colour) or above.colour
        for name in [name for name in attributes if name in _ROLES]:
            if paint := self.plain(attributes[name], colour):
                attributes[name] = paint
            elif element is self.root and name == "fill":
                attributes[name] = above.fill
            elif attributes[name] != "inherit" or name in ("fill", "stroke"):
                del attributes[name]
        font = (attributes.get(name, "inherit") for name in _FONT)
        return _Inherited(
            attributes.get("fill", above.fill),
            attributes.get("stroke", above.stroke),
            colour,
            variables,
            tuple(old if new == "inherit" else new for old, new in zip(above.font, font, strict=True)),
            above.in_mask or element.tag == "mask",
        )

    def substitute(self, element: Element, name: str, variables: dict[str, str]) -> None:
        value = element.attrib.pop(name)
        for _ in range(50):
            found = _INNERMOST_VAR.search(value)
            replacement = found and variables.get(found[1], found[2])
            if not found or replacement is None or len(value) > 10_000:
                break
            value = value[: found.start()] + replacement.strip() + value[found.end() :]
        if "var(" not in value:
            element.set(name, value)
        elif element not in self.templates:
            self.findings.warn("svg-variable-undefined", picture=self.name, value=value)

    def plain(self, value: str, current: str) -> str | None:
        """A paint as "#rrggbb", "#rrggbbaa", a keyword or a link; None to inherit."""
        value = value.strip()
        if value.startswith("url("):
            link, _, fallback = value.partition(")")
            return f"{link}) {self.plain(fallback, current) or ''}".strip()
        value = value.partition("icc-color")[0].lower()
        if value in _KEYWORDS:
            return value
        if value == "currentcolor":
            return current
        if value in ("", "inherit", "unset"):
            return None
        if parsed := parse_colour(value):
            colour, alpha = parsed
            return colour if alpha == 1 else f"{colour}{round(alpha * 255):02x}"
        self.findings.warn("svg-colour-unknown", picture=self.name, value=value)
        return None

    def relink(self, element: Element, here: _Inherited) -> None:
        """Link to a copy of any target whose colours depend on where it is used."""
        is_linked = element.tag == "use" or (here.in_mask and "href" in element.attrib)
        if is_linked and (copy := self.copy_for(element.get("href", ""), here)):
            element.set("href", f"#{copy}")
        if here.in_mask:
            for name in ("fill", "stroke", "filter"):
                link, _, fallback = element.get(name, "").partition(")")
                if link.startswith("url(") and (
                    copy := self.copy_for(link, self.at_root._replace(in_mask=True))
                ):
                    element.set(name, f"url(#{copy}){fallback}")

    def copy_for(self, link: str, here: _Inherited) -> str | None:
        target = referenced_id(link)
        if target is None or target not in self.originals:
            return None
        if (target, here) not in self.copies:
            if not here.in_mask and not _depends_on_context(self.originals[target]):
                return None
            copy = deepcopy(self.originals[target])
            for part in copy.iter():
                part.attrib.pop("id", None)
            self.copies[target, here] = copy.attrib["id"] = f"playpress-copy-{len(self.copies)}"
            self.definitions.append(copy)
            self.paint(copy, here)
        return self.copies[target, here]


def _mark_paints(element: Element) -> None:
    for name in _ROLES.keys() & element.attrib.keys():
        role = LINE if element.tag in _TEXT else _ROLES[name]
        element.set(name, _COLOUR_AT_END.sub(rf"{SLOT}{role}\g<0>{SLOT}", element.attrib[name]))


def _depends_on_context(target: Element) -> bool:
    return any(
        part.tag in ("text", "use")
        or any("var(" in v or "currentcolor" in v.lower() for v in part.attrib.values())
        for part in target.iter()
    )


def _mark_picture_and_filter(element: Element) -> None:
    """Pixels, whether embedded or made by a filter, have colours that no attribute names."""
    if element.get("href", "").startswith(SLOT):
        element.set("href", element.attrib["href"].replace(SLOT, SLOT + PICTURE, 1))
    if element.tag == "filter" and len(element):
        element[-1].tail = f"{SLOT}{GREY_FILTER}primitive{SLOT}"
    if re.search(r"(?:sepia|hue-rotate|drop-shadow)\(", element.get("filter", "")):
        element.attrib["filter"] += f"{SLOT}{GREY_FILTER}function{SLOT}"
