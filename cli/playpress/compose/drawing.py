"""Draws elements, going on past a faulty one so that a run reports every problem."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, Findings, InputError, LimitError, Place, error
from playpress.base.files import MissingFileError, is_built_in
from playpress.base.wording import phrase
from playpress.compose import containers, stretching
from playpress.compose.boxes import NEITHER, Box, Child
from playpress.compose.flow import draw_flow
from playpress.compose.lettering import Lettering, placeholder
from playpress.compose.loops import ROW, Expander, with_lets
from playpress.compose.memo import Memo
from playpress.compose.palette import Palette
from playpress.compose.pictures import Pictures
from playpress.compose.shapes import clipped, draw_shape
from playpress.compose.shrinking import fitted_in, shrunk_column
from playpress.spec.expressions import SCOPE, Env, Reads
from playpress.spec.grammar import NTH, SHAPES, TEXTS
from playpress.spec.kinds import FULL
from playpress.spec.model import HEADING, PIECE, Component, Element, PieceTemplate, Settings
from playpress.spec.values import MISSING, Text, traced

# The components being drawn, outermost first, for messages.
TRACE = "^trace"
_INTO_COMPONENTS = (SCOPE, PIECE, HEADING, ROW)
_ARRANGERS: Mapping[str, Callable[[Sequence[Child], Mapping[str, Any]], Box]] = {
    "group": containers.group,
    "row": containers.row,
    "column": containers.column,
    "grid": containers.grid,
    "flow": draw_flow,
}
_ORNAMENTED = {"list": containers.draw_list, "table": containers.draw_table}

Drawn = TypeVar("Drawn")


def _report(raised: InputError, env: Env, place: Place, findings: Findings) -> None:
    """Add a drawing's problems, each with the row or line where its faulty value is written."""
    if isinstance(raised, LimitError):
        raise raised.at(place)
    if findings.count >= limits.PROBLEMS and findings.has_errors:
        raise LimitError.of([error("too-many-problems", place, most=limits.PROBLEMS), *findings])
    for problem in raised.at(place).diagnostics:
        row, value = problem.row or env[ROW], traced(problem.arguments.get("value"))
        if value and value.place != problem.place:
            # A mistyped cell is one error, however often it is used. Text that does not fit is one for each box.
            if value.place.is_in_table and not problem.need:
                if (value.place, value.written) in findings.faulty_cells:
                    continue
                findings.faulty_cells.add((value.place, value.written))
            problem = _as_written(problem, value)
            if value.place.is_in_table and _is_users(value.place) and _meant(problem):
                problem = replace(problem, is_misspelt_cell=True)
            row = row if _is_built_in(value.place) and _is_users(row) else value.place
        # A teacher can mend their own list, but not our layout.
        if _is_built_in(problem.place) and _is_users(row):
            findings.add(replace(problem, place=row, row=None, cure=problem.row_cure or problem.cure))
        elif _is_users(problem.place) and is_built_in(place.file):
            findings.add(replace(problem, row=row if _is_users(row) else None))
        else:
            findings.add(replace(problem, row=row, trace=env[TRACE]))


def _as_written(problem: Diagnostic, value: Text) -> Diagnostic:
    """If `rde-pale` is made from `rde`, the cure is to write `red` there, and not `red-pale`."""
    before, written, after = value.partition(value.written)
    meant = _meant(problem)
    if not (written and (before or after) and meant.startswith(before) and meant.endswith(after)):
        return problem
    cure = phrase("did-you-mean", name=meant.removeprefix(before).removesuffix(after))
    return replace(problem, cure=cure, condition=phrase("made-from", written=written))


def _meant(problem: Diagnostic) -> str:
    return str(problem.cure.arguments["name"]) if problem.cure and problem.cure.code == "did-you-mean" else ""


def _is_built_in(place: Place | None) -> bool:
    return place is not None and is_built_in(place.file)


def _is_users(place: Place | None) -> bool:
    return place is not None and not is_built_in(place.file)


class Drawer:
    def __init__(
        self,
        palette: Palette,
        pictures: Pictures,
        lettering: Lettering,
        findings: Findings,
        is_draft: bool = False,
    ) -> None:
        self.expander = Expander()
        self._is_draft = is_draft
        self._palette = palette
        self._pictures = pictures
        self._lettering = lettering
        self._findings = findings
        self._expansions: dict[Element, Memo] = {}
        self._placements: dict[Element, Memo] = {}
        self._drawings: dict[Element, Memo] = {}
        self._faults = 0

    def forget(self, changed: set[str]) -> None:
        """Drop what was drawn from these shared values."""
        for memo in (*self._expansions.values(), *self._placements.values(), *self._drawings.values()):
            if not memo.shared.isdisjoint(changed):
                memo.clear()

    def settle(self) -> bool:
        """Whether the pieces must be drawn again, now that it is known what size a `same_size` set can share."""
        if is_uneven := self._lettering.shared.settle():
            for memos in (self._expansions, self._drawings):
                memos.clear()
        return is_uneven

    def children(self, element: Element, env: Env) -> tuple[Child, ...]:
        """What an element comes to once its `for` and `if` are applied."""
        return self._cached(self._expansions, element.reads, self._expand, element, env)

    def _cached(
        self,
        memos: dict[Element, Memo],
        reads: Reads,
        draw: Callable[[Element, Env], Drawn],
        element: Element,
        env: Env,
    ) -> Drawn:
        """Draw once for each set of values read. What has a mistake is drawn again for each row, to name them all."""
        memo = memos.get(element) or memos.setdefault(element, Memo(reads))
        drawn: Drawn
        if (drawn := memo.results.get(key := memo.key(env), MISSING)) is not MISSING:
            return drawn
        if memo.faulty and (known := memo.faulty.get((key, memo.source(env)))):
            self._faults += 1
            drawn, _ = known
            return drawn
        faults = self._faults
        drawn = draw(element, env)
        if self._faults == faults:
            memo.results[key] = drawn
        else:
            # The environment keeps alive the values whose ids are in the source.
            memo.faulty[key, memo.source(env)] = drawn, env
        return drawn

    def report(self, raised: InputError, element: Element | PieceTemplate, env: Env) -> None:
        self._faults += 1
        _report(raised, env, element.settings.place, self._findings)

    def _expand(self, element: Element, env: Env) -> tuple[Child, ...]:
        envs = self.envs(element, env) if element.control else (env,)
        return tuple([child for inner in envs if (child := self._child(element, inner))])

    def envs(self, element: Element | PieceTemplate, env: Env) -> Iterable[Env]:
        """One for each iteration of its `for` whose `if` is true, with its `let`."""
        if not (control := element.control):
            yield env
            return
        try:
            for inner in self.expander.iterations(control.loops, env):
                try:
                    if not control.condition or control.condition(inner):
                        yield with_lets(control.lets, inner)
                except InputError as raised:
                    self.report(raised, element, inner)
        except InputError as raised:
            self.report(raised, element, env)

    def _child(self, element: Element, env: Env) -> Child | None:
        self.expander.drawn += 1
        try:
            placement = self._placement(element, env)
            degrees = placement["rotate"] - (env[HEADING] if placement["upright"] else 0)
            is_mirrored = placement["scale"][0] * placement["scale"][1] < 0
            if degrees or is_mirrored:
                env = env | {HEADING: (env[HEADING] + degrees) * (-1 if is_mirrored else 1)}
            # Without `for`, `if` or varying placement, `children` has already looked in its cache.
            may_repeat = element.control or element.placement.varying or placement["upright"]
            box = self._box(element, env) if may_repeat else self._draw(element, env)
            if placement["fit_in"]:
                fail = partial(self.report, element=element, env=env)
                box = fitted_in(box, placement, element.placement.place_of("fit_in"), fail)
            return Child(box, placement, degrees, element, env[ROW])
        except InputError as raised:
            self.report(raised, element, env)
            return None

    def _placement(self, element: Element, env: Env) -> Mapping[str, Any]:
        if not element.placement.varying:
            return element.placement.fixed
        return self._cached(self._placements, element.placement.reads, _placement_of, element, env)

    def _box(self, element: Element, env: Env) -> Box:
        return self._cached(self._drawings, element.drawing_reads, self._draw, element, env)

    def _draw(self, element: Element, env: Env) -> Box:
        kind = element.kind
        if element.component:
            return self._component(element.component, element.settings(env), env)
        values = _with_sizes(element.settings(env), env)
        if kind == "along":
            return _within_limit(self._along(element, values, env), element)
        if kind in TEXTS and FULL not in values["size"]:
            return self._text(values, element.settings)
        children = [child for part in element.children for child in self.children(part, env)]
        full = stretching.full_sides(kind, values, children)
        if full is NEITHER:
            return self._sized(element, children, env, values)
        draw = partial(self._sized, element, children, env)
        fail = partial(self.report, element=element, env=env)
        return _within_limit(stretching.elastic(kind, values, children, full, draw, fail), element)

    def _sized(self, element: Element, children: Sequence[Child], env: Env, values: Mapping[str, Any]) -> Box:
        """Draw an element whose size has no `full` side left."""
        kind = element.kind
        if kind in TEXTS:
            return self._text(values, element.settings)
        if kind in SHAPES:
            return draw_shape(kind, values, element.settings, self._palette)
        if kind == "image":
            box = self._picture(values, element.settings, env)
        elif kind == "column" and (values["min_scale"] < 1 or values["same_size"]):
            box = shrunk_column(children, values, self._lettering.shared)
        elif kind in _ORNAMENTED:
            ornaments = [
                [c for part in element.ornament for c in self.children(part, {NTH: number} | env)]
                for number in containers.numbers(children)
            ]
            box = _ORNAMENTED[kind](children, ornaments, values)
        else:
            box = _ARRANGERS[kind](children, values)
        if clip := element.clip:
            box = clipped(box, clip.kind, _with_sizes(clip.settings(env), env))
        return _within_limit(box, element)

    def _text(self, values: Mapping[str, Any], settings: Settings) -> Box:
        try:
            return self._lettering.draw(values, settings)
        except InputError as raised:
            # Typesetting cuts the text up, so its problems cannot say which row it came from.
            if (text := traced(values["value"] or values["rich"])) and text.place.is_in_table:
                raised.diagnostics = tuple(replace(each, row=text.place) for each in raised.diagnostics)
            raise

    def _picture(self, values: Mapping[str, Any], settings: Settings, env: Env) -> Box:
        try:
            return self._pictures.draw(values, settings, env[PIECE]["bleed"])
        except MissingFileError as raised:
            if not self._is_draft:
                raise
            problem = raised.diagnostics[0]
            drawn = phrase("placeholder-drawn")
            self._findings.add(replace(problem, condition=drawn, severity="warning", row=env[ROW]))
            # So that it is drawn again for each row, and all are named.
            self._faults += 1
            return placeholder(values, settings, self._lettering)

    def _component(self, component: Component, arguments: Env, env: Env) -> Box:
        inner = {name: env[name] for name in _INTO_COMPONENTS} | arguments
        inner[TRACE] = (*env[TRACE], component.name)
        return self._box(component.body, with_lets(component.lets, inner))

    def _along(self, element: Element, values: Mapping[str, Any], env: Env) -> Box:
        # A child is drawn only once its heading is known, and that needs the count.
        waiting = [(part, inner) for part in element.children for inner in self.envs(part, env)]
        stations, size = containers.stations(len(waiting), values)
        children, nodes = [], []
        counted = self.expander.counted(waiting, element.settings.place)
        for (part, inner), (x, y, direction) in zip(counted, stations, strict=True):
            heading = direction if values["turn"] else 0
            if child := self._child(part, inner | {HEADING: inner[HEADING] + heading}):
                children.append(child)
                nodes.append(child.in_cell(x, y, (0, 0), heading))
        return containers.boxed(nodes, size, children)


def _placement_of(element: Element, env: Env) -> Mapping[str, Any]:
    return element.placement(env)


def _within_limit(box: Box, element: Element) -> Box:
    limits.check_elements(box.count, element.settings.place)
    return box


def _with_sizes(values: dict[str, Any], env: Env) -> dict[str, Any]:
    """Put millimetres in place of `trim`, `bleed` and `safe`."""
    for key in ("size", "cell"):
        if isinstance(name := values.get(key), str):
            piece = env[PIECE]
            reach = {"trim": 0, "bleed": piece["bleed"], "safe": -piece["safe"]}[name]
            values = values | {key: (max(piece["width"] + 2 * reach, 0), max(piece["height"] + 2 * reach, 0))}
    return values
