"""Parses pieces, elements and components."""

import re
from collections.abc import Collection, Mapping

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError, Place, did_you_mean, quoted
from playpress.spec import grammar, hints, shorthand
from playpress.spec.expressions import NOTHING, Expr, Names, Reads
from playpress.spec.kinds import PIECE_BOXES
from playpress.spec.mappings import as_list, as_map, as_name, as_text, compile_settings, known_keys
from playpress.spec.model import (
    AMBIENT,
    HEADING,
    PIECE,
    Component,
    Element,
    Flow,
    Lets,
    Loop,
    PieceTemplate,
    Settings,
    reads_through,
    too_many_elements,
)
from playpress.spec.templates import compile_bare, compile_test, compile_value
from playpress.spec.yaml_reader import Map, Node, Scalar, Seq, too_deep

_LOOP = re.compile(r"\s*\(?([^()]+?)\)?\s+in\s+(.+)", re.DOTALL)
_BESIDE = (*grammar.FLOW, *grammar.PLACEMENT)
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
        allowed = [*grammar.PIECE, *grammar.FACES, *grammar.FLOW]
        mapping = known_keys(as_map(node, "a piece", node.place), allowed, "a piece")
        flow, names = _flow(mapping, self._names)
        settings = compile_settings(mapping, grammar.PIECE, names, "a piece")
        if "front" not in mapping.items:
            raise InputError('a piece needs "front"', node.place, "Add front: and a list of elements.")
        names = names.plus([PIECE])
        front = self._elements(mapping.items["front"], names, "front")
        back = self._elements(mapping.items["back"], names, "back") if "back" in mapping.items else None
        return PieceTemplate(
            settings, flow, front, back, tuple(each for each in front if each.kind == "flow")
        )

    def component(self, name: str, used_at: Place) -> Component:
        if name in self._inside:
            chain = " > ".join([*self._inside[self._inside.index(name) :], name])
            message = f"a component includes itself ({chain}), past the nesting limit of {limits.NESTING}"
            raise LimitError(message, used_at, "To repeat something, use `for`.")
        if name not in self._components:
            self._inside.append(name)
            try:
                self._components[name] = self._component(name, self._written[name])
            finally:
                self._inside.pop()
        return self._components[name]

    def _component(self, name: str, node: Node) -> Component:
        what = f"component {quoted(name)}"
        mapping = known_keys(as_map(node, what, node.place), grammar.COMPONENT, what)
        params = as_map(mapping.items.get("params"), "params", node.place)
        defaults: dict[str, Expr | None] = {}
        for param, default in params.items.items():
            is_required = isinstance(default, Scalar) and default.text == "required"
            value = None if is_required else compile_value(default, self._names)
            defaults[as_name(param, params.key_places[param])] = value
        lets, names = _lets(mapping, self._names.plus([PIECE, *defaults]))
        if "body" not in mapping.items:
            raise InputError(f'{what} needs "body"', node.place, "Add body: and a list of elements.")
        children = self._elements(mapping.items["body"], names, "body")
        settings = compile_settings(mapping, grammar.CONTAINERS["group"], names, what)
        placement = compile_settings(Map(node.place), grammar.PLACEMENT, names, what)
        return Component(name, defaults, lets, _element("group", settings, placement, None, children))

    def _elements(self, node: Node | None, names: Names, what: str) -> tuple[Element, ...]:
        elements = []
        for item in as_list(node, what):
            self._depth += 1
            try:
                _check_depth(self._depth, item.place)
                element = self._parse(item, names)
                if element.kind == "flow" and what != "front":
                    hint = "Move it there. Inside anything else, use a `column`."
                    raise InputError("a `flow` stands directly in a piece's `front`", item.place, hint)
                elements.append(element)
            except LimitError:
                raise
            except InputError as error:
                self._findings.add(*error.diagnostics)
            finally:
                self._depth -= 1
        return tuple(elements)

    def _parse(self, node: Node, names: Names, is_built_in: bool = False) -> Element:
        mapping = as_map(node, "an element", node.place)
        kind = self._kind(mapping)
        flow, names = _flow(mapping, names)
        is_component = not is_built_in and self._is_component(kind)
        beside = Map(mapping.place, {k: v for k, v in mapping.items.items() if k != kind}, mapping.key_places)
        keys = _HEADING_PLACEMENT if kind == "heading" and not is_component else grammar.PLACEMENT
        placement = compile_settings(beside, keys, names, kind)
        inside, place = mapping.items[kind], mapping.key_places[kind]
        if is_component:
            component = self.component(kind, place)
            inside = shorthand.keyed(inside, next(iter(component.defaults), None), place)
            settings = _arguments(component, as_map(inside, f"`{kind}`", place), names)
            return _element("component", settings, placement, flow, component=component)
        own = shorthand.own_keys(kind, inside, place)
        _check_alternatives(kind, own)
        _check_braces(own.items.get("value") or own.items.get("rich"), names)
        settings = compile_settings(own, grammar.ELEMENTS[kind], names, f"`{kind}`")
        of = as_list(own.items.get("of"), "of")
        if kind == "table" and not self._is_component("row"):
            of = [shorthand.table_row(item, own) for item in of]
        children = self._blocks(of, names, place)
        clip = self._clip(own.items.get("clip"), names)
        given = [] if grammar.NTH in names.shared or grammar.NTH in names.local else [grammar.NTH]
        ornament = self._ornament(kind, own, names.plus(given))
        return _element(kind, settings, placement, flow, children, clip, None, ornament, given)

    def _blocks(self, items: list[Node], names: Names, place: Place) -> tuple[Element, ...]:
        """Elements, among which a bare text is a paragraph."""
        return self._elements(
            Seq(place, [shorthand.paragraph(item, self._written) for item in items]), names, "of"
        )

    def _ornament(self, kind: str, own: Map, names: Names) -> tuple[Element, ...]:
        if kind not in grammar.ORNAMENTS:
            return ()
        written = own.items.get(grammar.ORNAMENTS[kind])
        if written is None and kind == "table":
            return (self._parse(shorthand.rule(own.place), names, is_built_in=True),)
        written = written or Scalar(own.place, "•", plain=False)
        items: list[Node] = written.items if isinstance(written, Seq) else [written]
        return self._blocks(items, names, own.place)

    def _clip(self, node: Node | None, names: Names) -> Element | None:
        if node is None:
            return None
        if not (isinstance(node, Map) and len(node.items) == 1 and node.items.keys() & grammar.SHAPES):
            raise InputError("`clip` takes one shape", node.place, "Write it like {ellipse: {size: 30}}.")
        return self._parse(node, names, is_built_in=True)

    def _is_component(self, kind: str) -> bool:
        """The layout's names win, so that a new element breaks no layout. A component may wrap its namesake."""
        return kind in self._written and not (kind in grammar.ELEMENTS and self._inside[-1:] == [kind])

    def _kind(self, mapping: Map) -> str:
        others = [key for key in mapping.items if key not in _BESIDE]
        others = others or [key for key in mapping.items if key in self._written][:1]
        kinds = [key for key in others if key in grammar.ELEMENTS or key in self._written]
        if len(others) == len(kinds) == 1:
            return kinds[0]
        if not others:
            raise InputError("this element draws nothing", mapping.place, did_you_mean("", grammar.ELEMENTS))
        stray = next((key for key in others if key not in kinds), others[-1])
        place = mapping.key_places[stray]
        if not kinds:
            hint = did_you_mean(stray, [*grammar.ELEMENTS, *self._written])
            raise InputError(f"there is no element or component {quoted(stray)}", place, hint)
        if stray in kinds:
            raise InputError(f"`{kinds[0]}` and `{stray}` are one item", place, "Start each with a dash.")
        belongs_inside = stray in grammar.ELEMENTS.get(kinds[0], ()) or stray in ("of", "clip")
        hint = (
            f"Move it inside `{kinds[0]}`." if belongs_inside else hints.for_unknown_key(stray, True, _BESIDE)
        )
        raise InputError(f"{quoted(stray)} cannot stand beside `{kinds[0]}`", place, hint)


def _element(
    kind: str,
    settings: Settings,
    placement: Settings,
    flow: Flow | None,
    children: tuple[Element, ...] = (),
    clip: Element | None = None,
    component: Component | None = None,
    ornament: tuple[Element, ...] = (),
    ornament_names: Collection[str] = (),
) -> Element:
    inner = [*children, *([clip] if clip else [])]
    drawing = Reads.of([settings.reads, *(part.reads for part in inner)])
    drawing |= Reads.of(part.reads for part in ornament).without(ornament_names)
    if any(_may_name_a_piece_box(settings, key) for key in ("size", "cell")):
        drawing |= Reads(frozenset({(PIECE, "")}))
    if component:
        inside = reads_through(component.lets, component.body.reads).without(component.defaults)
        drawing |= Reads(frozenset(read for read in inside.local if read[0] in AMBIENT), inside.shared)
    depth = (
        component.body.depth
        if component
        else 1 + max((part.depth for part in (*inner, *ornament)), default=0)
    )
    _check_depth(depth, settings.place)
    certain = (part.least_count for part in children if not part.flow)
    least_count = component.body.least_count if component else 1 + sum(certain)
    if least_count > limits.ELEMENTS:
        raise too_many_elements(settings.place)
    reads = drawing | placement.reads
    if "upright" in placement.places:
        reads |= Reads(frozenset({(HEADING, "")}))
    reads = flow.reads_around(reads) if flow else reads
    is_still = not reads.without(AMBIENT).local
    return Element(
        kind,
        settings,
        placement,
        flow,
        children,
        ornament,
        clip,
        component,
        drawing,
        reads,
        depth,
        least_count,
        is_still,
    )


def _may_name_a_piece_box(settings: Settings, key: str) -> bool:
    return settings.fixed.get(key) in PIECE_BOXES or any(name == key for name, _, _ in settings.varying)


def _check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise too_deep(place)


def _check_alternatives(kind: str, own: Map) -> None:
    either = ("value", "rich") if kind in grammar.TEXTS else ("d", "circle") if kind == "along" else None
    if either and len(own.items.keys() & set(either)) != 1:
        message = f"`{kind}` takes either `{either[0]}` or `{either[1]}`"
        raise InputError(message, own.place, "Give one of the two.")


def _check_braces(wording: Node | None, names: Names) -> None:
    """`value: card.name` would print those very words on every card."""
    column = isinstance(wording, Scalar) and re.fullmatch(r"(?:\{ *)?((\w+)\.\w+)(?: *\})?", wording.text)
    if wording and column and column[2] in names.local:
        hint = f'Write "{{{{ {column[1]} }}}}"; or, to print these very words, "{{{{ \'{column[1]}\' }}}}".'
        raise InputError(f"{quoted(column[1])} needs double braces", wording.place, hint)


def _arguments(component: Component, given: Map, names: Names) -> Settings:
    what = f"`{component.name}`"
    given = known_keys(given, component.defaults, what)
    values = {}
    for param, default in component.defaults.items():
        if value := compile_value(given.items[param], names) if param in given.items else default:
            values[param] = value
        else:
            raise InputError(f"{what} needs {quoted(param)}", given.place, f"Add {param}: ...")
    fixed = {param: value({}) for param, value in values.items() if value.is_constant}
    varying = tuple((param, value, _as_it_is) for param, value in values.items() if not value.is_constant)
    reads = Reads.of(value.reads for value in values.values()) if varying else NOTHING
    return Settings(fixed, varying, given.key_places, given.place, reads)


def _as_it_is(value: object) -> object:
    return value


def _flow(mapping: Map, names: Names) -> tuple[Flow | None, Names]:
    if not mapping.items.keys() & grammar.FLOW:
        return None, names
    written = mapping.items.get("for")
    loops: list[Loop] = []
    for node in written.items if isinstance(written, Seq) else [written] if written else []:
        _check_depth(len(loops), node.place)
        if not (parts := _LOOP.fullmatch(" ".join(as_text(node, "`for`")[:5000].split()))):
            raise InputError("this is not a loop", node.place, "Write it like `for: card in cards`.")
        targets = tuple(as_name(target.strip(), node.place) for target in parts[1].split(","))
        source = re.split(r"\sin\s", as_text(node, "`for`"), maxsplit=1)[1].strip()
        loops.append(Loop(targets, compile_bare(Scalar(node.place, source, plain=False), names)))
        names = names.plus(targets)
    condition = compile_test(mapping.items["if"], names) if "if" in mapping.items else None
    lets, names = _lets(mapping, names)
    return Flow(tuple(loops), condition, lets), names


def _lets(mapping: Map, names: Names) -> tuple[Lets, Names]:
    written, lets = as_map(mapping.items.get("let"), "`let`", mapping.place), []
    for name, node in written.items.items():
        lets.append((as_name(name, written.key_places[name]), compile_value(node, names)))
        names = names.plus([name])
    return tuple(lets), names
