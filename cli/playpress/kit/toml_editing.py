"""Changes values in a TOML text that a person may have edited, and loses none of their comments."""

import re
from collections import Counter
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any

_STRING_OR_COMMENT = re.compile(
    r'''"""(?s:\\.|[^\\])*?"{3,5}|'{3}(?s:.)*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|(#.*)'''
)


def edited(text: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """The text says `before`. The comments of lines that go are put at the end."""
    import tomlkit
    from tomlkit.items import Array

    ending, plain = "\r\n" if "\r\n" in text else "\n", text.removeprefix("\ufeff").replace("\r\n", "\n")
    document = tomlkit.parse(plain)
    spellings = {key.replace("-", "_"): key for key in document}
    for key in (key for key in {**before, **after} if before.get(key) != after.get(key)):
        spelling = spellings.get(key, key)
        written = document.get(spelling)
        if isinstance(written, Array) and _is_of_tables(before.get(key)) and _is_of_tables(after.get(key)):
            _edit_tables(written, before[key], after[key])
        elif key in after:
            document[spelling] = _item(after[key])
        else:
            document.pop(spelling, None)
    result = document.as_string().rstrip("\n")
    lost = _comments(plain) - _comments(result)
    return "\n".join([result, *lost.elements(), ""]).replace("\n", ending)


def _edit_tables(array: Any, before: list[dict[str, Any]], after: list[dict[str, Any]]) -> None:
    """A comment stays beside its own table, which is known by its first value."""
    old, new = ([str(next(iter(table.values()), "")) for table in tables] for tables in (before, after))
    for _, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        both = min(end - start, new_end - new_start)
        for index in reversed(range(start + both, end)):
            del array[index]
        for table in reversed(after[new_start + both : new_end]):
            array.insert(start + both, _item(table))
        for step in range(both):
            if before[start + step] != after[new_start + step]:
                array[start + step] = _item(after[new_start + step])


def _item(value: Any) -> Any:
    """Tables are inline, so that a line which is added at the end of the file is in none of them."""
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(_is_of_tables(value))
    return value


def _is_of_tables(value: Any) -> bool:
    return bool(value) and isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _comments(text: str) -> Counter[str]:
    return Counter(found[1].rstrip() for found in _STRING_OR_COMMENT.finditer(text) if found[1])
