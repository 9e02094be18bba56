"""Spells out the language's short forms, as the nodes that they stand for."""

from collections.abc import Collection
from functools import cache

from playpress.base.diagnostics import InputError, Place
from playpress.spec import grammar
from playpress.spec.mappings import as_map, known_keys
from playpress.spec.yaml_nodes import Map, Node, Scalar, Seq


def own_keys(kind: str, inside: Node, place: Place) -> Map:
    """An element's keys. A list is short for `of`, and running text for `rich`."""
    if kind in grammar.PARENTS and isinstance(inside, Seq):
        inside = _map(place, of=inside)
    elif kind in ("paragraph", "heading"):
        inside = keyed(inside, "rich", place)
    return known_keys(as_map(inside, f"`{kind}`", place), _allowed_in(kind), f"`{kind}`")


@cache
def _allowed_in(kind: str) -> Collection[str]:
    more = "of" * (kind in grammar.PARENTS), "clip" * (kind in grammar.CLIPPED), grammar.ORNAMENTS.get(kind)
    return dict.fromkeys([*grammar.ELEMENTS[kind], *filter(None, more)])


def keyed(node: Node, key: str | None, place: Place) -> Node:
    """A bare text as the value of this key."""
    return Map(place, {key: node}, {key: node.place}) if key and _is_text(node) else node


def paragraph(node: Node, components: Collection[str]) -> Node:
    """A bare text as a paragraph, unless it is an element's name that lacks its colon."""
    if isinstance(node, Scalar) and node.plain and (node.text in grammar.ELEMENTS or node.text in components):
        raise InputError("element-name-as-text", node.place, value=node.text)
    return _map(node.place, paragraph=node) if _is_text(node) else node


def table_row(node: Node, table: Map) -> Node:
    """A `row`, or a bare list of cells, with its table's widths and spacing unless it has its own."""
    place = node.place
    if isinstance(node, Seq):
        node = _map(place, row=node)
    if not isinstance(node, Map) or isinstance(node.items.get("row"), Scalar | None):
        return node
    row = node.items["row"]
    usual = _map(place, size=_seq(place, "full", "auto"), gap="3", align="top", justify="start")
    if "widths" in table.items:
        usual = _over(usual, _map(table.key_places["widths"], widths=table.items["widths"]))
    row = _over(usual, row if isinstance(row, Map) else _map(place, of=row))
    return _over(_over(_map(place, margin=_seq(place, "2", "1")), node), _map(place, row=row))


def rule(place: Place) -> Map:
    """What is behind a table's row unless it says: a line along the foot."""
    return _map(place, rect=_map(place, size=_seq(place, "full", "0.2"), fill="ink"), anchor="bottom")


def _is_text(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value is not None


def _map(place: Place, **items: Node | str) -> Map:
    nodes = {key: Scalar(place, item, True) if isinstance(item, str) else item for key, item in items.items()}
    return Map(place, nodes, dict.fromkeys(items, place))


def _seq(place: Place, *items: str) -> Seq:
    return Seq(place, [Scalar(place, item, True) for item in items])


def _over(under: Map, over: Map) -> Map:
    return Map(over.place, under.items | over.items, under.key_places | over.key_places)
