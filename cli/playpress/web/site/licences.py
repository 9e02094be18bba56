"""The notices that the licences of everything in a site ask for."""

import re
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from playpress.web.site import downloads, tree

_NOTICE = re.compile(r"licen[cs]e|copying|notice|readme_hyph", re.IGNORECASE)
# Pyodide's package has no notices for what is built into it. Check these against each new version.
_BUILT_IN = Path(__file__).with_name("notices")
_OPENING = """\
This site holds the software and fonts below, each under its own licence. They are unchanged, though some of
their files are left out. The source of each Python module is in the site: engine/packs.json lists the files
that lie end to end in each of the packs beside it, which zlib has compressed.
uharfbuzz holds HarfBuzz, and uniseg and fonttools hold Unicode's data. Their notices are those named
harfbuzz.txt and icu.txt under pypdfium2, which holds the same.
"""
_PYODIDE = f"""\
Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/
Its source, and that of the libraries built into it, is at https://github.com/pyodide/pyodide/tree/{downloads.PYODIDE}
"""


def licences() -> str:
    sections = {
        f"Pyodide {downloads.PYODIDE}": _PYODIDE,
        f"Python {downloads.PYTHON}": _pythons(),
        **{f"{path.stem} (in Pyodide)": _text(path) for path in sorted(_BUILT_IN.glob("*.txt"))},
        f"fflate {downloads.NPM_PACKAGES['fflate'][0]}": _text(downloads.npm_package("fflate") / "LICENSE"),
    }
    for library in (distribution("playpress"), *sorted(tree.libraries(), key=lambda each: each.name.lower())):
        sections[f"{library.name} {library.version}"] = "\n\n".join(_notices(library))
    rule = "=" * 100
    return _OPENING + "".join(f"\n{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in sections.items())


def _notices(library: Distribution) -> Iterator[str]:
    for field in ("License-Expression", "License", "Home-page", "Project-URL"):
        yield from (f"{field}: {value}" for value in library.metadata.get_all(field, [])[:1])
    for file in library.files or ():
        if _NOTICE.search(str(file)) and file.suffix not in (".py", ".pyc") and not tree.is_left_out(file):
            yield f"--- {file} ---\n\n{_text(Path(file.locate()))}"


def _pythons() -> str:
    """Pyodide's package has no copy, so it is that of the Python that builds the site."""
    copies = (Path(sysconfig.get_path(home)) / "LICENSE.txt" for home in ("stdlib", "data"))
    notice = "Python Software Foundation License 2.0, which is at https://docs.python.org/3/license.html\n\n"
    return notice + next((_text(path) for path in copies if path.is_file()), "")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
