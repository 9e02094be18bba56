"""Compiles YAML values, in which any text may hold `{{ expressions }}`."""

from msgspec import structs

from playpress.base.diagnostics import InputError
from playpress.spec.compiler import compile_expression, compile_marked
from playpress.spec.expressions import Expr, Names, Reads, constant
from playpress.spec.filling import BRACES, filled_markup, filled_text, split_braces
from playpress.spec.values import Items, Record, is_true, placed
from playpress.spec.yaml_nodes import Map, Marked, Node, Scalar, Seq


def compile_value(node: Node, names: Names) -> Expr:
    if isinstance(node, Marked):
        return compile_marked(node.forms, node.context, node.place, names)
    if isinstance(node, Scalar):
        if "{{" in node.text:
            return _compile_text(node, names)
        return constant(placed(node.value, node.place), node.place)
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
    if type(node) is Scalar and "{{" not in node.text:
        return constant(placed(node.text, node.place), node.place)
    return compile_value(node, names)


def compile_rich(node: Node, names: Names) -> Expr:
    """Text whose tags count only where the layout wrote them."""
    if isinstance(node, Marked):
        words = compile_value(node, names)
        return structs.replace(words, run=lambda env: getattr(text := words.run(env), "tags", text))
    if not isinstance(node, Scalar) or "{{" not in node.text:
        return compile_wording(node, names)
    parts = _parts(node, names)
    return Expr(lambda env: filled_markup(parts, env, node.place), node.place, _reads(parts))


def compile_bare(node: Node, names: Names) -> Expr:
    """The expression of an `if` or `for`, whose braces are optional."""
    if isinstance(node, Map | Seq):
        return compile_value(node, names)
    braces = BRACES.match(source := node.text.strip())
    if braces and braces.end() < len(source):
        raise InputError("partly-in-braces", node.place)
    return compile_expression(braces[1] if braces else source, node.place, names)


def compile_test(node: Node, names: Names) -> Expr:
    value = compile_bare(node, names)
    return Expr(lambda env: is_true(value.run(env)), value.place, value.reads)


def _compile_text(node: Scalar, names: Names) -> Expr:
    """Text that is just one `{{ }}` gives its value, which may be a number or a list."""
    parts = _parts(node, names)
    filled = [part for part in parts if isinstance(part, Expr) or part.strip("\n")]
    if len(filled) == 1 and isinstance(filled[0], Expr):
        return filled[0]
    return Expr(lambda env: filled_text(parts, env, node.place), node.place, _reads(parts))


def _parts(node: Scalar, names: Names) -> list[str | Expr]:
    parts = enumerate(split_braces(node.text, node.place))
    return [compile_expression(part, node.place, names) if index % 2 else part for index, part in parts]


def _reads(parts: list[str | Expr]) -> Reads:
    return Reads.of(part.reads for part in parts if isinstance(part, Expr))
