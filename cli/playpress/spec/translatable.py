"""Compiles text that is marked for translation. A translation can move expressions, but not add any."""

import ast
from collections.abc import Callable, Sequence
from functools import partial

from playpress.base.diagnostics import InputError, Place
from playpress.base.languages import Message
from playpress.base.wording import PLACEHOLDER
from playpress.spec.expressions import Env, Evaluator, Names
from playpress.spec.filling import Parts, filled_text, split_braces
from playpress.spec.values import PLAIN_TEXT, Rich, as_number


def compile_message(
    forms: Sequence[str],
    context: str,
    place: Place,
    reading: Names,
    compile: Callable[[str], tuple[ast.expr, Evaluator]],
) -> Evaluator | str:
    """`forms` is the text, or its singular and plural. The result is plain text if there is nothing to fill in."""
    taken = {
        name
        for form in forms
        for text in split_braces(form, place)[::2]
        for name in PLACEHOLDER.findall(text)
    }
    names: dict[str, str] = {}
    runs: dict[str, Evaluator] = {}
    # The plural comes first, since it is sure to have the count.
    for form in reversed(forms):
        for source in map(str.strip, split_braces(form, place)[1::2]):
            if source not in names:
                tree, run = compile(source)
                names[source] = name = _unused(_name_for(tree), {*taken, *runs})
                runs[name] = run
    texts = [
        "".join(f"{{{names[part.strip()]}}}" if index % 2 else part for index, part in enumerate(parts))
        for parts in (split_braces(form, place) for form in forms)
    ]
    about = "\n".join(
        f"{{{name}}} is {' '.join(source.split())}" for source, name in names.items() if source != name
    )
    message = Message(texts[0], "".join(texts[1:]), context)
    translation = reading.language.translation(message, place, about)
    split = reading.renaming.split(message, translation, place)
    if not runs and len(forms) == 1:
        return _joined(split[0])
    choices = [_parts(form, runs) for form in split]
    if len(forms) == 1:
        return lambda env: filled_text(choices[0], env, place)
    return lambda env: filled_text(choices[translation.form_for(_count(runs, env, place))], env, place)


def _joined(form: Sequence[str]) -> str:
    """`form` has text and new names by turns. A name is text, whatever is in it."""
    text = "".join(form)
    tags = "".join(part.replace("<", "<<") if index % 2 else part for index, part in enumerate(form))
    return text if tags == text else Rich(text, tags, trusted=False)


def _parts(form: Sequence[str], runs: dict[str, Evaluator]) -> Parts:
    parts: list[str | Evaluator] = []
    for index, part in enumerate(form):
        parts += [partial(_given, part)] if index % 2 else _with_runs(part, runs)
    return parts


def _given(name: str, env: Env) -> str:
    return name


def _with_runs(form: str, runs: dict[str, Evaluator]) -> Parts:
    """Any other `{name}` stays as it is, for a web page to fill in."""
    parts: list[str | Evaluator] = [""]
    for index, part in enumerate(PLACEHOLDER.split(form)):
        if index % 2 and part in runs:
            parts += runs[part], ""
        else:
            parts[-1] = f"{parts[-1]}{{{part}}}" if index % 2 else f"{parts[-1]}{part}"
    return parts


def _count(runs: dict[str, Evaluator], env: Env, place: Place) -> float:
    for run in runs.values():
        # A name or a label may be made of digits, and is no count.
        if type(value := run(env)) not in PLAIN_TEXT and (number := as_number(value)) is not None:
            return number
    raise InputError("plural-has-no-count", place)


def _name_for(tree: ast.expr) -> str:
    """The name nearest to what the value means: `total` for `points.total`, and `names` for `join(names)`."""
    if isinstance(tree, ast.Name):
        return tree.id
    if isinstance(tree, ast.Attribute):
        return tree.attr
    inside = tree.args if isinstance(tree, ast.Call) else ast.iter_child_nodes(tree)
    found = (_name_for(each) for each in inside if isinstance(each, ast.expr))
    return next((name for name in found if name != "value"), "value")


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name}{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each not in taken)
