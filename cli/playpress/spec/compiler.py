"""Turns an allow-listed part of Python's expression syntax into closures. Nothing is ever `eval`ed."""

import ast
import re
import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.wording import did_you_mean, phrase
from playpress.spec.expressions import COLOUR_NAMES, SCOPE, Env, Evaluator, Expr, Names, Reads, bind, constant
from playpress.spec.filling import warn_of_doubled_units
from playpress.spec.functions import FUNCTIONS
from playpress.spec.operators import OPERATORS, item_of, slice_of
from playpress.spec.translatable import compile_message
from playpress.spec.values import Items, Record, bounded, is_true, list_of, made_from, number_of, text_of

_LONGEST = 4000
LITERALS = {"true": True, "false": False, "none": None}
# These are given the layout's scope before their own arguments.
_WITH_SCOPE: dict[str, Callable[..., Any]] = {
    "colour_name": lambda scope, colour: scope[COLOUR_NAMES].get(text_of(colour)) or text_of(colour),
    "is_solid": lambda scope, file, x, y: scope.is_solid(text_of(file), float(x), float(y)),
    "picture": lambda scope, *names: str(scope.layout.finder.first_filled(list(map(text_of, names)))),
}
_CALLABLE = (*FUNCTIONS, *_WITH_SCOPE, "renamed", "t", "translation_note")


def compile_expression(source: str, place: Place, names: Names) -> Expr:
    if (name := source.strip()) in names.local and name.isascii():
        return Expr(itemgetter(name), place, Reads(frozenset({(name, "")})), alias=name)
    return _compiled(lambda compiler: compiler.visit(_parse(source)), place, names)


def compile_marked(forms: Sequence[str], context: str, place: Place, names: Names) -> Expr:
    """Text to translate, or its singular and plural."""
    return _compiled(lambda compiler: compiler.message(forms, context), place, names)


def _compiled(work: Callable[["_Compiler"], Evaluator | str], place: Place, names: Names) -> Expr:
    compiler = _Compiler(names, place)
    try:
        run = work(compiler)
    except InputError as error:
        raise error.at(place) from None
    except RecursionError:
        raise LimitError("expression-too-deep", place) from None
    if isinstance(run, str):
        return constant(run, place)
    return Expr(run, place, Reads(frozenset(compiler.local_reads), frozenset(compiler.shared_reads)))


@lru_cache(maxsize=4096)
def _parse(source: str) -> ast.expr:
    if len(source.strip()) > _LONGEST:
        raise LimitError("expression-too-long", most=_LONGEST)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(f"({source}\n)" if source.strip() else "", mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise InputError("expression-invalid", value=source.strip()) from None


def _spend(env: Env, *values: Any) -> None:
    """Charge for work on lists and long texts, so that no expression runs for ever."""
    for value in values:
        if isinstance(value, Items):
            env[SCOPE].spend(value.weight // 8 + len(value))
        elif isinstance(value, str) and len(value) > 100:
            env[SCOPE].spend(len(value) // 8)


class _Compiler(ast.NodeVisitor):
    """Each `visit_` method allows one kind of syntax, and returns the closure for it."""

    def __init__(self, names: Names, place: Place) -> None:
        self._names = names
        self._place = place
        self.local_reads: set[tuple[str, str]] = set()
        self.shared_reads: set[str] = set()
        self._loop_names: list[str] = []

    def generic_visit(self, node: ast.AST) -> Evaluator:
        raise self._not_allowed(node)

    def message(self, forms: Sequence[str], context: str) -> Evaluator | str:
        def compile(source: str) -> tuple[ast.expr, Evaluator]:
            return (tree := _parse(source)), self.visit(tree)

        return compile_message(forms, context, self._place, self._names, compile)

    def _translated(self, node: ast.Call) -> Evaluator:
        forms = [each.value for each in node.args if isinstance(each, ast.Constant)]
        texts = [form for form in forms if isinstance(form, str) and form]
        if len(texts) != len(node.args) or len(texts) not in (1, 2):
            raise InputError("t-needs-literal")
        words = self.message(texts, "")
        return (lambda env: words) if isinstance(words, str) else words

    def _not_allowed(self, node: ast.AST) -> InputError:
        source, hint = ast.unparse(node), None
        # A Jinja filter or a Python method may be one of our functions.
        call = re.fullmatch(r"(.+?)(?: \| (\w+)|\.(\w+)\(\))", source)
        if call and (function := call[2] or call[3]) in _CALLABLE:
            hint = phrase("write-a-call", function=function, argument=call[1])
        return InputError("expression-not-allowed", hint=hint, value=source, functions=sorted(_CALLABLE))

    def visit_Constant(self, node: ast.Constant) -> Evaluator:
        value = node.value
        if isinstance(value, int | float):
            bounded(value)
        elif not isinstance(value, str | None):
            raise self._not_allowed(node)
        elif value:
            value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return lambda env: value

    def visit_Name(self, node: ast.Name, column: str = "") -> Evaluator:
        name = node.id
        if name in (local := self._names.local.union(self._loop_names)):
            if name not in self._loop_names:
                self.local_reads.add((name, column))
            return itemgetter(name)
        if name in self._names.shared:
            self.shared_reads.add(name)
            return lambda env: env[SCOPE][name]
        if name in LITERALS:
            return lambda env: LITERALS[name]
        nearest = did_you_mean(name, [*sorted(local), *self._names.shared])
        if rows := sorted(local - {"piece"}):
            nearest = phrase("or-a-column", nearest=nearest, row=rows[0], value=name[:70])
        raise InputError("no-such-name", value=name[:70], nearest=nearest)

    def visit_Attribute(self, node: ast.Attribute) -> Evaluator:
        column, owner = node.attr, node.value
        whole = self.visit_Name(owner, column) if isinstance(owner, ast.Name) else self.visit(owner)
        return lambda env: item_of(whole(env), column)

    def visit_Subscript(self, node: ast.Subscript) -> Evaluator:
        whole, cut = self.visit(node.value), node.slice
        if isinstance(cut, ast.Slice):
            ends = [self.visit(end or ast.Constant(None)) for end in (cut.lower, cut.upper, cut.step)]
            return self._apply(slice_of, [whole, *ends])
        key = self.visit(cut)
        return lambda env: item_of(whole(env), key(env))

    def visit_List(self, node: ast.List | ast.Tuple) -> Evaluator:
        items = [self.visit(item) for item in node.elts]
        return lambda env: Items([item(env) for item in items])

    def visit_Dict(self, node: ast.Dict) -> Evaluator:
        fields = {}
        for key, value in zip(node.keys, node.values, strict=True):
            if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                raise self._not_allowed(node)
            fields[key.value] = self.visit(value)
        return lambda env: Record({key: field(env) for key, field in fields.items()})

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Evaluator:
        operand = self.visit(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda env: not is_true(operand(env))
        if isinstance(node.op, ast.Invert):
            raise self._not_allowed(node)
        sign = -1 if isinstance(node.op, ast.USub) else 1
        return lambda env: sign * number_of(operand(env))

    def visit_BinOp(self, node: ast.BinOp) -> Evaluator:
        if type(node.op) not in OPERATORS:
            raise self._not_allowed(node)
        return self._operation(node.op, self.visit(node.left), self.visit(node.right))

    def _operation(self, sign: ast.AST, left: Evaluator, right: Evaluator) -> Evaluator:
        operator = OPERATORS[type(sign)]

        def run(env: Env) -> Any:
            first, second = left(env), right(env)
            result = operator(first, second)
            _spend(env, result, first, second)
            if type(result) is str and isinstance(sign, ast.Add):
                warn_of_doubled_units((first, second), env, self._place)
                return made_from(result, (first, second))
            return result

        return run

    def visit_Compare(self, node: ast.Compare) -> Evaluator:
        sides = [self.visit(side) for side in (node.left, *node.comparators)]
        tests = [self._operation(sign, sides[i], sides[i + 1]) for i, sign in enumerate(node.ops)]
        return tests[0] if len(tests) == 1 else lambda env: all(test(env) for test in tests)

    def visit_BoolOp(self, node: ast.BoolOp) -> Evaluator:
        values, decisive = [self.visit(value) for value in node.values], isinstance(node.op, ast.Or)

        def run(env: Env) -> Any:
            for value in values[:-1]:
                if is_true(result := value(env)) == decisive:
                    return result
            return values[-1](env)

        return run

    def visit_IfExp(self, node: ast.IfExp) -> Evaluator:
        test, body, otherwise = (self.visit(part) for part in (node.test, node.body, node.orelse))
        return lambda env: body(env) if is_true(test(env)) else otherwise(env)

    def visit_Call(self, node: ast.Call) -> Evaluator:
        if not isinstance(node.func, ast.Name) or node.keywords:
            raise self._not_allowed(node)
        if (name := node.func.id) not in _CALLABLE:
            raise InputError("no-such-function", hint=did_you_mean(name, _CALLABLE), value=name)
        if name == "t":
            return self._translated(node)
        if name == "translation_note":
            return lambda env: self._names.language.note
        if name == "renamed":
            return lambda env: self._names.renaming.title
        arguments = [self.visit(argument) for argument in node.args]
        if name == "len":
            return lambda env: len(*[argument(env) for argument in arguments])
        if name in ("find", "index"):
            return lambda env: FUNCTIONS[name](env[SCOPE].spend, *[argument(env) for argument in arguments])
        if name == "colour_name":
            self.shared_reads.add(COLOUR_NAMES)
        if name in _WITH_SCOPE:
            return self._apply(_WITH_SCOPE[name], [itemgetter(SCOPE), *arguments])
        return self._apply(FUNCTIONS[name], arguments)

    def _apply(self, function: Callable[..., Any], arguments: list[Evaluator]) -> Evaluator:
        def run(env: Env) -> Any:
            values = [argument(env) for argument in arguments]
            result = function(*values)
            _spend(env, result, *values)
            return made_from(result, values) if type(result) is str else result

        return run

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Evaluator:
        loops, outer = [], len(self._loop_names)
        for loop in node.generators:
            items = self.visit(loop.iter)
            parts = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
            targets = tuple(part.id for part in parts if isinstance(part, ast.Name))
            if len(targets) != len(parts):
                raise self._not_allowed(node)
            self._loop_names += targets
            loops.append((targets, items, [self.visit(test) for test in loop.ifs]))
        item, cost = self.visit(node.elt), sum(1 for _ in ast.walk(node)) // 2
        del self._loop_names[outer:]

        def results(env: Env, depth: int) -> list[Any]:
            targets, items, tests = loops[depth]
            values, inner, is_last = list_of(items(env)), env.copy(), depth + 1 == len(loops)
            env[SCOPE].spend(cost * len(values))
            found: list[Any] = []
            for value in values:
                inner |= bind(targets, value)
                for test in tests:
                    if not is_true(test(inner)):
                        break
                else:
                    found += (item(inner),) if is_last else results(inner, depth + 1)
            return found

        return lambda env: Items(results(env, 0))

    visit_Tuple = visit_List
    visit_GeneratorExp = visit_ListComp
