"""Reads an SVG's XML into a tree of plain tag names, and writes such a tree out again."""

import re
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from playpress.art.formats import reading
from playpress.art.model import Name
from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError

MOST_DEPTH = 200
FOREIGN = "foreign"  # the tag given to an element of another namespace

_SVG = "http://www.w3.org/2000/svg"
_KEPT_NAMES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Svg(NamedTuple):
    """An SVG that is being read, and its warnings so far."""

    root: Element
    name: Name
    findings: Findings


def parse(content: bytes, name: Name) -> Element:
    content = _unzipped(content, name) if content[:2] == b"\x1f\x8b" else content
    builder = TreeBuilder()
    depth = expanded = 0
    ampersands = content.count(b"&")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MOST_DEPTH:
            raise LimitError("svg-too-deep", picture=name, most=MOST_DEPTH)
        namespace, _, local = tag.rpartition(" ")
        kept = {_KEPT_NAMES[key]: value for key, value in attributes.items() if key in _KEPT_NAMES}
        kept |= {key: value for key, value in attributes.items() if " " not in key}
        builder.start(local if namespace in ("", _SVG) else FOREIGN, kept)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def declare(entity: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles with entities, so plain ones must work.
        nonlocal expanded
        if value is None:
            raise InputError("svg-doctype", picture=name)
        expanded += len(value) * ampersands
        if "&" in value or expanded > 5 * limits.SVG_BYTES:
            raise LimitError("svg-entities-multiply", picture=name)

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, declare
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        raise InputError("svg-broken", picture=name, reason=reason, line=error.lineno) from error
    except (LookupError, ValueError) as error:
        raise InputError("svg-encoding", picture=name) from error
    root = builder.close()
    if root.tag != "svg":
        raise InputError("not-an-svg", picture=name)
    return root


def serialise(root: Element) -> str:
    parts: list[str] = []

    def write(element: Element) -> None:
        attributes = "".join(f' {key}="{value.translate(_ESCAPES)}"' for key, value in element.items())
        parts.append(f"<{element.tag}{attributes}>{(element.text or '').translate(_ESCAPES)}")
        for child in element:
            write(child)
            parts.append((child.tail or "").translate(_ESCAPES))
        parts.append(f"</{element.tag}>")

    root.set("xmlns", _SVG)
    write(root)
    return "".join(parts)


def remove(parent: Element, child: Element) -> None:
    """Take out `child`, but not the words that follow it."""
    if child.tail and not child.tail.isspace():
        tail = child.tail
        child.clear()
        child.tag, child.tail = "desc", tail
    else:
        parent.remove(child)


def by_id(root: Element) -> dict[str | None, Element]:
    """Of two elements with one id, the first counts."""
    return {element.get("id"): element for element in reversed(list(root.iter()))}


def referenced_id(value: str) -> str | None:
    """The id in `url(#id)` or `#id`."""
    found = re.match(r"""\s*(?:url\(\s*['"]?)?#([^'")]+)""", value)
    return found[1].strip() if found else None


def _unzipped(content: bytes, name: Name) -> bytes:
    with reading(name):
        content = zlib.decompressobj(wbits=31).decompress(content, limits.SVG_BYTES + 1)
    if len(content) > limits.SVG_BYTES:
        raise LimitError("svg-unpacks-too-large", picture=name, most=limits.SVG_BYTES / 1e6)
    return content
