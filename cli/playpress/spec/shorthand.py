"""Spells out the language's short forms, as the nodes that they stand for."""

from collections.abc import Collection

from playpress.base.diagnostics import InputError, Place
from playpress.spec import grammar
from playpress.spec.mappings import as_map, known_keys
from playpress.spec.yaml_nodes import Map, Node, Scalar, Seq


def own_keys(kind: str, inside: Node, place: Place) -> Map:
    """An element's keys. A list is short for `of`, and running text for `rich`."""
    if kind in grammar.PARENTS and isinstance(inside, Seq):
        inside = Map.of(place, of=inside)
    elif kind in ("paragraph", "heading"):
        inside = keyed(inside, "rich", place)
    allowed = list(grammar.ELEMENTS[kind])
    if kind in grammar.PARENTS:
        allowed.append("of")
    if kind in grammar.CLIPPED:
        allowed.append("clip")
    if kind in grammar.ORNAMENTS:
        allowed.append(grammar.ORNAMENTS[kind])
    return known_keys(as_map(inside, f"`{kind}`", place), allowed, f"`{kind}`")


def keyed(node: Node, key: str | None, place: Place) -> Node:
    """A bare text as the value of this key."""
    return Map(place, {key: node}, {key: node.place}) if key and _is_text(node) else node


def paragraph(node: Node, components: Collection[str]) -> Node:
    """A bare text as a paragraph, unless it is an element's name that lacks its colon."""
    if isinstance(node, Scalar) and node.plain and (node.text in grammar.ELEMENTS or node.text in components):
        raise InputError("element-name-as-text", node.place, value=node.text)
    return Map.of(node.place, paragraph=node) if _is_text(node) else node


def table_row(node: Node, table: Map) -> Node:
    """A `row`, or a bare list of cells, with its table's widths and spacing unless it has its own."""
    place = node.place
    if isinstance(node, Seq):
        node = Map.of(place, row=node)
    if not isinstance(node, Map) or isinstance(node.items.get("row"), Scalar | None):
        return node
    row = node.items["row"]
    usual = Map.of(place, size=_seq(place, "full", "auto"), gap="3", align="top", justify="start")
    if "widths" in table.items:
        usual |= Map.of(table.key_places["widths"], widths=table.items["widths"])
    row = usual | (row if isinstance(row, Map) else Map.of(place, of=row))
    return Map.of(place, margin=_seq(place, "2", "1")) | node | Map.of(place, row=row)


def rule(place: Place) -> Map:
    """The default for what is `behind` a table's row: a line along the bottom."""
    return Map.of(place, rect=Map.of(place, size=_seq(place, "full", "0.2"), fill="ink"), anchor="bottom")


def _is_text(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value is not None


def _seq(place: Place, *items: str) -> Seq:
    return Seq(place, [Scalar(place, item, True) for item in items])
