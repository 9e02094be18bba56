"""Compiles YAML values, in which any text may hold `{{ expressions }}`."""

import re
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.spec.compiler import compile_expression
from playpress.spec.expressions import SCOPE, Env, Expr, Names, Reads, constant
from playpress.spec.units import warn_of_doubled_units
from playpress.spec.values import Items, Record, Rich, is_true, text_of, within_limit
from playpress.spec.yaml_reader import Map, Node, Scalar, Seq

# Braces inside a quoted string do not close the expression.
_BRACES = re.compile(r"""\{\{((?:'[^']*+'|"[^"]*+"|[^}]|\}(?!\}))*+)\}\}""")


def compile_value(node: Node, names: Names) -> Expr:
    if isinstance(node, Scalar):
        return _compile_text(node, names) if "{{" in node.text else constant(node.value, node.place)
    if isinstance(node, Seq):
        parts = [compile_value(item, names) for item in node.items]
        whole = Expr(lambda env: Items([part(env) for part in parts]), node.place)
    else:
        fields = {key: compile_value(item, names) for key, item in node.items.items()}
        parts = list(fields.values())
        whole = Expr(lambda env: Record({k: part(env) for k, part in fields.items()}, node.place), node.place)
    if all(part.is_constant for part in parts):
        return constant(whole({}), node.place)
    return Expr(whole.run, node.place, Reads.of(part.reads for part in parts))


def compile_wording(node: Node, names: Names) -> Expr:
    """Like `compile_value`, but what is written out stays as typed: `1.50` keeps its zero."""
    if isinstance(node, Scalar) and "{{" not in node.text:
        return constant(node.text, node.place)
    return compile_value(node, names)


def compile_rich(node: Node, names: Names) -> Expr:
    """Text whose tags count only where the layout wrote them."""
    if not isinstance(node, Scalar) or "{{" not in node.text:
        return compile_wording(node, names)
    parts = _parts(node, names)

    def run(env: Env) -> str:
        return _tagged(_filled(parts, env, node.place))

    return Expr(run, node.place, _reads(parts))


def compile_bare(node: Node, names: Names) -> Expr:
    """The expression of an `if` or `for`, whose braces are optional."""
    if isinstance(node, Map | Seq):
        return compile_value(node, names)
    braces = _BRACES.match(source := node.text.strip())
    if braces and braces.end() < len(source):
        raise InputError("only part of this is inside {{ }}", node.place, "Leave the braces out.")
    return compile_expression(braces[1] if braces else source, node.place, names)


def compile_test(node: Node, names: Names) -> Expr:
    value = compile_bare(node, names)
    return Expr(lambda env: is_true(value.run(env)), value.place, value.reads)


def _compile_text(node: Scalar, names: Names) -> Expr:
    parts = _parts(node, names)
    filled = [part for part in parts if isinstance(part, Expr) or part.strip("\n")]
    if len(filled) == 1 and isinstance(filled[0], Expr):
        return filled[0]

    def run(env: Env) -> str:
        values = _filled(parts, env, node.place)
        text = "".join(map(text_of, values))
        return Rich(text, _tagged(values), trusted=False) if "<" in text else text

    return Expr(run, node.place, _reads(parts))


def _parts(node: Scalar, names: Names) -> list[str | Expr]:
    """Literal text and expressions by turns."""
    parts: list[str | Expr] = []
    position = 0
    while (start := node.text.find("{{", position)) >= 0:
        if not (braces := _BRACES.match(node.text, start)):
            hint = "Close it with }}. To print two braces, write {{ '{{' }}."
            raise InputError("a {{ is never closed", node.place, hint)
        parts += node.text[position:start], compile_expression(braces[1], node.place, names)
        position = braces.end()
    return [*parts, node.text[position:]]


def _filled(parts: list[str | Expr], env: Env, place: Place) -> list[Any]:
    values = [part if isinstance(part, str) else part(env) for part in parts]
    env[SCOPE].spend(within_limit(sum([len(value) for value in values if isinstance(value, str)])) // 100)
    warn_of_doubled_units(values, env, place)
    return values


def _tagged(values: list[Any]) -> str:
    return "".join([_escaped(value) if index % 2 else value for index, value in enumerate(values)])


def _reads(parts: list[str | Expr]) -> Reads:
    return Reads.of(part.reads for part in parts if isinstance(part, Expr))


def _escaped(value: Any) -> str:
    return value.tags if isinstance(value, Rich) and value.trusted else text_of(value).replace("<", "<<")
