"""Hints for the mistakes that people bring from CSS, Jinja, word processors and YAML itself."""

import re
from collections.abc import Collection

from playpress.base.diagnostics import did_you_mean

UNQUOTED_COLOUR = re.compile(r"[:,\[]\s+#([0-9a-fA-F]{3}){1,2}\b")
QUOTE_THE_COLOUR = 'Put quotes round a colour, or the # starts a comment: "#ff0000".'
# YAML takes a no-break space for a letter, so one after a key, a dash or an indent changes what a line means.
STRAY_NO_BREAK_SPACE = re.compile(r"[ -]*(?:[a-z_][a-z0-9_-]*:)?\xa0")
RETYPE_THE_SPACES = "Text pasted from a web page may have them. Type this line's spaces again."

# Our key for what other tools call these.
_ELSEWHERE = {
    "font_size": "pt",
    "colour": "fill",
    "background": "fill",
    "border": "stroke",
    "outline": "stroke",
    "width": "size",
    "height": "size",
    "text": "value",
    "src": "file",
    "children": "of",
    "position": "at",
    "x": "at",
    "y": "at",
}


def for_unknown_key(key: str, has_value: bool, allowed: Collection[str]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if (ours := _ELSEWHERE.get(key.replace("-", "_"))) in allowed:
        return f'Did you mean "{ours}"?'
    return did_you_mean(key, allowed) if has_value else "Text with a comma in it needs quotes."


def for_yaml_line(line: str, is_unclosed: bool) -> str:
    if "\t" in line:
        return "Indent with spaces, not tabs."
    if "\xa0" in line:
        return f"This line has a no-break space. {RETYPE_THE_SPACES}"
    if re.search(r":\s+[“‘]", line):
        return 'Use straight quotes ("), not curly ones.'
    if re.search(r"(:|^\s*-)\s+[^\"'\s]*\{\{", line):
        return 'Put quotes round a value with {{ }} in it: "{{ card.word }}".'
    if UNQUOTED_COLOUR.search(line):
        return QUOTE_THE_COLOUR
    if is_unclosed:
        return "Close the bracket or quote that opens here, and put quotes round text with : or , in it."
    return "Line it up with its neighbours, and put quotes round text with : in it."


def for_refused_expression(source: str, functions: Collection[str]) -> str:
    if (call := re.fullmatch(r"(.+?)(?: \| (\w+)|\.(\w+)\(\))", source)) and (
        call[2] or call[3]
    ) in functions:
        return f"Write {call[2] or call[3]}({call[1]})."
    return f"There are sums, comparisons and lists, and these functions: {', '.join(sorted(functions))}."
