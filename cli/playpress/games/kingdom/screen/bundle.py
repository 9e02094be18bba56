"""Joins the page's ES modules into one script.

A browser imports no file into a page that is opened from disk, and a strict policy allows a script by its hash.
The modules then share one scope, so their top-level names must differ, and an import cannot use `as`.
"""

import re
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).parent / "page"

_IMPORT = re.compile(r'^import (?:\{[\w\s,]+\} from )?"\./([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def bundle(*entries: str) -> str:
    """These modules and all that they import, in the order in which a browser would run them."""
    seen: set[str] = set()

    def sources(name: str) -> Iterator[str]:
        if name not in seen:
            seen.add(name)
            source = (FOLDER / name).read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                yield from sources(imported)
            yield _EXPORT.sub("", _IMPORT.sub("", source))

    return "\n".join(source for name in entries for source in sources(name))
