"""Parses pieces, elements and components."""

import re
from collections.abc import Mapping

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError, Place
from playpress.base.wording import Phrase, did_you_mean, phrase
from playpress.spec import grammar, shorthand
from playpress.spec.expressions import Expr, Names, Reads
from playpress.spec.kinds import ANYTHING
from playpress.spec.mappings import (
    as_list,
    as_map,
    as_name,
    as_text,
    compile_settings,
    key_hint,
    known_keys,
    read_settings,
    reporting,
)
from playpress.spec.model import (
    PIECE,
    Component,
    Control,
    CutTemplate,
    Element,
    Lets,
    Loop,
    PieceTemplate,
    Settings,
    make_element,
    reads_through,
)
from playpress.spec.templates import compile_bare, compile_test, compile_value
from playpress.spec.yaml_nodes import Map, Node, Scalar, Seq

_LOOP = re.compile(r"\s*\(?([^()]+?)\)?\s+in\s+(.+)", re.DOTALL)
_BESIDE = dict.fromkeys([*grammar.CONTROL, *grammar.PLACEMENT])
_HEADING_PLACEMENT = grammar.with_defaults(grammar.PLACEMENT, paging=("keep-with-next",))


class ElementParser:
    """Reports each faulty element to `findings` and goes on, so that one run shows every mistake."""

    def __init__(self, components: Mapping[str, Node], names: Names, findings: Findings) -> None:
        self._written = components
        self._names = names
        self._findings = findings
        self._components: dict[str, Component] = {}
        self._inside: list[str] = []
        self._depth = 0

    def piece(self, node: Node) -> PieceTemplate:
        what = phrase("a-piece")
        allowed = [*grammar.PIECE, *grammar.FACES, *grammar.CUT, *grammar.CONTROL]
        mapping = known_keys(node, allowed, what)
        control, names = _control(mapping, self._names)
        settings = compile_settings(mapping, grammar.PIECE, names, what)
        cut = _cut(mapping.items["cut"], names) if "cut" in mapping.items else None
        names = names.plus([PIECE])
        front = self._elements(_required_list(mapping, "front", what), names, is_front=True)
        written = mapping.items.get("back")
        back = self._elements(as_list(written, "back"), names) if written else None
        flows = tuple(each for each in front if each.kind == "flow")
        return PieceTemplate(settings, control, front, back, flows, cut)

    def component(self, name: str, used_at: Place) -> Component:
        if name in self._inside:
            chain = " > ".join([*self._inside[self._inside.index(name) :], name])
            raise LimitError("component-includes-itself", used_at, chain=chain, most=limits.NESTING)
        if name not in self._components:
            self._inside.append(name)
            try:
                self._components[name] = self._component(name, self._written[name])
            finally:
                self._inside.pop()
        return self._components[name]

    def _component(self, name: str, node: Node) -> Component:
        what = phrase("a-component", name=name)
        mapping = known_keys(node, grammar.COMPONENT, what)
        params = as_map(mapping.items.get("params"), "params", node.place)
        defaults: dict[str, Expr | None] = {}
        for param, default in params.items.items():
            is_required = isinstance(default, Scalar) and default.text == "required"
            value = None if is_required else compile_value(default, self._names)
            defaults[as_name(param, params.key_places[param])] = value
        lets, names = _lets(mapping, self._names.plus([PIECE, *defaults]))
        children = self._elements(_required_list(mapping, "body", what), names)
        settings = compile_settings(mapping, grammar.CONTAINERS["group"], names, what)
        placement = compile_settings(Map(node.place), grammar.PLACEMENT, names, what)
        body = make_element("group", settings, placement, None, children)
        return Component(name, defaults, lets, body, reads_through(lets, body.reads))

    def _elements(self, items: list[Node], names: Names, is_front: bool = False) -> tuple[Element, ...]:
        elements = []
        for item in items:
            self._depth += 1
            with reporting(self._findings):
                limits.check_depth(self._depth - 1, item.place)
                element = self._parse(item, names)
                if element.kind == "flow" and not is_front:
                    raise InputError("flow-misplaced", item.place)
                elements.append(element)
            self._depth -= 1
        return tuple(elements)

    def _parse(self, node: Node, names: Names, is_built_in: bool = False) -> Element:
        mapping = as_map(node, phrase("an-element"), node.place)
        kind = self._kind(mapping)
        control, names = _control(mapping, names)
        is_component = not is_built_in and self._is_component(kind)
        beside = Map(mapping.place, mapping.items.copy(), mapping.key_places)
        inside, place = beside.items.pop(kind), mapping.key_places[kind]
        keys = _HEADING_PLACEMENT if kind == "heading" and not is_component else grammar.PLACEMENT
        placement = compile_settings(beside, keys, names, kind)
        if "max_scale" in beside.items and "fit_in" not in beside.items:
            raise InputError("max-scale-needs-fit-in", beside.key_places["max_scale"])
        if is_component:
            component = self.component(kind, place)
            inside = shorthand.keyed(inside, next(iter(component.defaults), None), place)
            settings = _arguments(component, as_map(inside, f"`{kind}`", place), names)
            return make_element("component", settings, placement, control, component=component)
        own = shorthand.own_keys(kind, inside, place)
        _check_alternatives(kind, own)
        _check_braces(own.items.get("value") or own.items.get("rich"), names)
        settings = compile_settings(own, grammar.ELEMENTS[kind], names, f"`{kind}`")
        of = as_list(own.items.get("of"), "of")
        if kind == "table" and not self._is_component("row"):
            of = [shorthand.table_row(item, own) for item in of]
        children = self._blocks(of, names)
        clip = self._clip(own.items.get("clip"), names)
        given = [] if grammar.NTH in names.shared or grammar.NTH in names.local else [grammar.NTH]
        ornament = self._ornament(kind, own, names.plus(given)) if kind in grammar.ORNAMENTS else ()
        return make_element(kind, settings, placement, control, children, clip, None, ornament, given)

    def _blocks(self, items: list[Node], names: Names) -> tuple[Element, ...]:
        """Elements, among which a bare text is a paragraph."""
        return self._elements([shorthand.paragraph(item, self._written) for item in items], names)

    def _ornament(self, kind: str, own: Map, names: Names) -> tuple[Element, ...]:
        written = own.items.get(grammar.ORNAMENTS[kind])
        if written is None and kind == "table":
            return (self._parse(shorthand.rule(own.place), names, is_built_in=True),)
        written = written or Scalar(own.place, "•", plain=False)
        items: list[Node] = written.items if isinstance(written, Seq) else [written]
        return self._blocks(items, names)

    def _clip(self, node: Node | None, names: Names) -> Element | None:
        if node is None:
            return None
        if not (isinstance(node, Map) and len(node.items) == 1 and node.items.keys() & grammar.SHAPES):
            raise InputError("clip-not-a-shape", node.place)
        return self._parse(node, names, is_built_in=True)

    def _is_component(self, kind: str) -> bool:
        """A component hides a built-in element of the same name, except inside its own body."""
        return kind in self._written and not (kind in grammar.ELEMENTS and self._inside[-1:] == [kind])

    def _kind(self, mapping: Map) -> str:
        others = [key for key in mapping.items if key not in _BESIDE]
        others = others or [key for key in mapping.items if key in self._written][:1]
        kinds = [key for key in others if key in grammar.ELEMENTS or key in self._written]
        if len(others) == len(kinds) == 1:
            return kinds[0]
        if not others:
            raise InputError("element-empty", mapping.place, hint=did_you_mean("", grammar.ELEMENTS))
        stray = next((key for key in others if key not in kinds), others[-1])
        place = mapping.key_places[stray]
        if not kinds:
            hint = did_you_mean(stray, [*grammar.ELEMENTS, *self._written])
            raise InputError("no-such-element", place, hint=hint, value=stray)
        if stray in kinds:
            raise InputError("two-elements-in-one", place, kind=kinds[0], value=stray)
        belongs_inside = stray in grammar.ELEMENTS.get(kinds[0], ()) or stray in ("of", "clip")
        hint = phrase("move-it-inside", kind=kinds[0]) if belongs_inside else key_hint(stray, True, _BESIDE)
        raise InputError("key-misplaced", place, hint=hint, kind=kinds[0], value=stray)


def _required_list(mapping: Map, key: str, what: Phrase) -> list[Node]:
    if key not in mapping.items:
        hint = phrase("add-the-elements", key=key)
        raise InputError("key-missing", mapping.place, hint=hint, what=what, key=key)
    return as_list(mapping.items[key], key)


def _cut(node: Node, names: Names) -> CutTemplate:
    if isinstance(node, Scalar):
        node = Map(node.place, {node.text: Map(node.place)})
    if not (isinstance(node, Map) and len(node.items) == 1 and node.items.keys() & grammar.CUTS):
        raise InputError("cut-not-a-shape", node.place)
    ((kind, inside),) = node.items.items()
    what = phrase("a-cut", kind=kind)
    return CutTemplate(kind, read_settings(as_map(inside, what, node.place), grammar.CUTS[kind], names, what))


def _check_alternatives(kind: str, own: Map) -> None:
    either = ("value", "rich") if kind in grammar.TEXTS else ("d", "circle") if kind == "along" else None
    if either and len(own.items.keys() & set(either)) != 1:
        raise InputError("either-key", own.place, kind=kind, first=either[0], second=either[1])


def _check_braces(wording: Node | None, names: Names) -> None:
    """`value: card.name` would print those very words on every card."""
    column = isinstance(wording, Scalar) and re.fullmatch(r"(?:\{ *)?((\w+)\.\w+)(?: *\})?", wording.text)
    if wording and column and column[2] in names.local:
        raise InputError("needs-braces", wording.place, value=column[1])


def _arguments(component: Component, given: Map, names: Names) -> Settings:
    what = f"`{component.name}`"
    given = known_keys(given, component.defaults, what)
    values = {}
    for param, default in component.defaults.items():
        if value := compile_value(given.items[param], names) if param in given.items else default:
            values[param] = value
        else:
            raise InputError("key-missing", given.place, what=what, key=param)
    fixed = {param: value({}) for param, value in values.items() if value.is_constant}
    varying = tuple(
        (param, value, ANYTHING.convert) for param, value in values.items() if not value.is_constant
    )
    reads = Reads.of(_argument_reads(value, param, component) for param, value, _ in varying)
    return Settings(fixed, varying, given.key_places, given.place, reads)


def _argument_reads(value: Expr, param: str, component: Component) -> Reads:
    """If a whole row is passed to a component, only the columns that the component reads matter."""
    if not value.alias:
        return value.reads
    return Reads(frozenset((value.alias, column) for name, column in component.reads.local if name == param))


def _control(mapping: Map, names: Names) -> tuple[Control | None, Names]:
    if not mapping.items.keys() & grammar.CONTROL:
        return None, names
    written = mapping.items.get("for")
    loops: list[Loop] = []
    for node in written.items if isinstance(written, Seq) else [written] if written else []:
        limits.check_depth(len(loops), node.place)
        if not (parts := _LOOP.fullmatch(" ".join(as_text(node, "`for`")[:5000].split()))):
            raise InputError("not-a-loop", node.place)
        targets = tuple(as_name(target.strip(), node.place) for target in parts[1].split(","))
        source = re.split(r"\sin\s", as_text(node, "`for`"), maxsplit=1)[1].strip()
        loops.append(Loop(targets, compile_bare(Scalar(node.place, source, plain=False), names)))
        names = names.plus(targets)
    condition = compile_test(mapping.items["if"], names) if "if" in mapping.items else None
    lets, names = _lets(mapping, names)
    return Control(tuple(loops), condition, lets), names


def _lets(mapping: Map, names: Names) -> tuple[Lets, Names]:
    written, lets = as_map(mapping.items.get("let"), "`let`", mapping.place), []
    for name, node in written.items.items():
        lets.append((as_name(name, written.key_places[name]), compile_value(node, names)))
        names = names.plus([name])
    return tuple(lets), names
