"""Explains a YAML syntax error. The parser often notices a mistake only on a later line, which is correct."""

import re
from collections.abc import Iterator
from itertools import islice

import yaml

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError
from playpress.base.wording import Phrase, phrase
from playpress.spec.yaml_nodes import Places

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
UNQUOTED_COLOUR = re.compile(r"[:,\[]\s+#([0-9a-fA-F]{3}){1,2}\b")
# YAML takes a no-break space for a letter, so one after a key, a dash or an indent changes what a line means.
STRAY_NO_BREAK_SPACE = re.compile(r"[ -]*(?:[a-z_][a-z0-9_-]*:)?\xa0")

_KEY = re.compile(r"(?:^ *(?:- +)*|(?<!\{)\{|, +)([a-z_][\w-]*)(:(?=\S)| *= *| +(?![ :])|$)")
_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*("?)|'(?:[^']|'')*('?))""")
_MOST_REPAIRS = 30


def syntax_error(error: yaml.MarkedYAMLError, places: Places) -> InputError:
    unclosed = error.context_mark if "flow" in str(error.context) or "quoted" in str(error.context) else None
    mark = unclosed or error.problem_mark
    place, lines = places[mark.line if mark else 0], places.lines
    if "nesting" in str(error.problem):
        return LimitError("nested-too-deep", place, most=limits.NESTING)
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    # An unquoted colour comments out its closing bracket.
    for index, line in enumerate(lines[: noticed + 1]):
        if UNQUOTED_COLOUR.search(line) and line.count("{") > line.partition("#")[0].count("}"):
            return InputError("colour-unquoted", places[index], hint=phrase("quote-the-colour"))
    for index in range(mark.line, max(mark.line - 4, -1), -1) if mark else ():
        if index < len(lines) and STRAY_NO_BREAK_SPACE.match(lines[index]):
            return InputError("no-break-space", places[index])
    # A guess is believed only if the parser gets further once it is mended.
    for index, mended, mistake in islice(_repairs(places, noticed), _MOST_REPAIRS):
        if _parses_past(noticed, [*lines[:index], mended, *lines[index + 1 :]]):
            return mistake
    hint = _hint_for(lines[(place.line or 1) - 1], is_unclosed=unclosed is not None)
    return InputError("yaml-invalid", place, hint=hint, reason=error.problem)


def _repairs(places: Places, noticed: int) -> Iterator[tuple[int, str, InputError]]:
    """Each line that may have a mistake, as it would be mended, and the error. Open quotes reach furthest."""
    earlier = list(enumerate(places.lines[: noticed + 1]))[::-1]
    for index, line in earlier:
        for quoted in _QUOTED.finditer(line):
            if not (quoted[1] or quoted[2] or line.lstrip().startswith("#")):
                quote = quoted[0][0]
                for end in re.finditer(r"$|[,\]}]", quoted[0]):
                    at = quoted.start() + end.start()
                    mistake = InputError("quote-not-closed", places[index], quote=quote)
                    yield index, line[:at] + quote + line[at:], mistake
    for index, line in earlier:
        for key in _KEY.finditer(line):
            code = "no-space-after-colon" if key[2] == ":" else "key-without-colon"
            mistake = InputError(code, places[index], key=key[1])
            yield index, f"{line[: key.end(1)]}: {line[key.end() :]}", mistake


def _parses_past(line: int, lines: list[str]) -> bool:
    try:
        for _ in yaml.parse("\n".join(lines), Loader):
            pass
    except yaml.MarkedYAMLError as error:
        is_in_block = "block" in str(error.context)
        mark = error.problem_mark if is_in_block else error.context_mark or error.problem_mark
        return mark is not None and mark.line > line + 1
    except (yaml.YAMLError, UnicodeError):
        return False
    return True


def _hint_for(line: str, is_unclosed: bool) -> Phrase | None:
    if "\t" in line:
        return phrase("indent-with-spaces")
    if "\xa0" in line:
        return phrase("retype-the-spaces")
    if re.search(r":\s+[“‘]", line):
        return phrase("use-straight-quotes")
    if re.search(r"(:|^\s*-)\s+[^\"'\s]*\{\{", line):
        return phrase("quote-the-braces")
    if UNQUOTED_COLOUR.search(line):
        return phrase("quote-the-colour")
    return phrase("close-the-bracket") if is_unclosed else None
