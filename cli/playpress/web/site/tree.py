"""Lays out the files that the engine sees in the browser."""

import shutil
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import Distribution, distribution, distributions
from itertools import product
from pathlib import Path, PurePosixPath

from playpress.base.files import ASSETS, LAYOUTS
from playpress.text.hyphenation import DICTIONARIES
from playpress.web.site import downloads

LIBRARY = PurePosixPath(f"lib/python{downloads.PYTHON}")
PACKAGES = LIBRARY / "site-packages"
GAMES = PurePosixPath("games")

# These work without their compiled parts, so the site has the very versions that the command runs.
_INSTALLED = (
    *("charset-normalizer", "coloraide", "cssselect2", "fonttools", "platformdirs", "pyphen", "pyyaml"),
    *("polib", "reportlab", "svgwrite", "tinycss2", "tomlkit", "uniseg", "webencodings", "xlrd"),
    *("fontpkg-baloo-2", "fontpkg-lexend", "manimgx-fonts"),
)
# Layouts, translations and fonts. No other file of a user's goes into a site as it is.
_PUBLISHED_WHOLE = {".yaml", ".yml", ".po", ".ttf", ".otf", ".ttc", ".otc"}
_OUR_SUFFIXES = {".py", ".yaml", ".po", ".svg", ".html", ".css", ".js"}
_COMPILED = {".so", ".pyd", ".dll", ".dylib"}
_NEVER_READ = {".a", ".c", ".h", ".pxd", ".pyi", ".pyx", ".typed"}
# Without its __init__, fpdf gives its bidi module alone, and not a whole PDF writer to download first.
_NEVER_USED = (
    "..",
    "bin/",
    "share/",
    "fpdf/__init__.py",
    *(f"numpy/{each}/" for each in ("f2py", "fft", "polynomial", "random", "testing")),
    "pypdfium2_cli/",
    "reportlab/fonts/",
    "uniseg/docs/",
)


def libraries() -> list[Distribution]:
    return [*map(distribution, _INSTALLED), *distributions(path=[str(downloads.wheels())])]


def lay_out_engine(root: Path) -> None:
    with zipfile.ZipFile(downloads.npm_package("pyodide") / "python_stdlib.zip") as standard:
        standard.extractall(root / LIBRARY)
    for library in libraries():
        _copy(_files_of(library), Path(str(library.locate_file(""))), root / PACKAGES)
    package = Path(__file__).parents[2]
    # A wheel has the layouts and assets inside the package, and a checkout has them apart.
    homes = {package: "playpress", LAYOUTS: "playpress/layouts", ASSETS: "playpress/assets"}
    for folder, home in homes.items():
        found = filter(_is_ours, folder.rglob("*.*"))
        _copy((path.relative_to(folder) for path in found), folder, root / PACKAGES / home)


def _is_ours(path: Path) -> bool:
    """In a checkout, a class list may lie among the built-in games. Their own tables are named in a layout."""
    if path.suffix == ".csv" and path.is_relative_to(LAYOUTS):
        layouts = (LAYOUTS / path.relative_to(LAYOUTS).parts[0]).rglob("*.yaml")
        return any(f"file: {path.name}" in each.read_text(encoding="utf-8") for each in layouts)
    return path.suffix in _OUR_SUFFIXES


def lay_out_game(
    root: Path, name: str, folder: Path, read: Iterable[Path], made: Mapping[Path, bytes]
) -> str:
    """Where the engine will find it. `made` has what stands in for its tables and pictures."""
    if folder.is_relative_to(LAYOUTS):
        return f"/{PACKAGES}/playpress/layouts/{name}"
    as_they_are = {
        path: path.read_bytes() for path in read if path.suffix.lower() in _PUBLISHED_WHOLE and path.is_file()
    }
    for (path, content), home in product(
        {**as_they_are, **made}.items(), {folder.absolute(), folder.resolve()}
    ):
        if path.absolute().is_relative_to(home):
            target = root / GAMES / name / path.absolute().relative_to(home)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
    return f"/{GAMES}/{name}"


def is_left_out(file: PurePosixPath) -> bool:
    """A library's file that the engine has no use for. Some of pyphen's dictionaries are under the GPL alone."""
    language = file.stem.partition("hyph_")[2] if file.parts[0] == "pyphen" else ""
    if language and not any(name.startswith(language) for name in DICTIONARIES.values()):
        return True
    is_clutter = not {"__pycache__", "tests"}.isdisjoint(file.parts)
    return is_clutter or file.suffix in _NEVER_READ or str(file).startswith(_NEVER_USED)


def _files_of(library: Distribution) -> Iterator[Path]:
    for file in library.files or ():
        is_for_this_computer = library.locate_file("") != downloads.wheels() and file.suffix in _COMPILED
        if not (is_left_out(file) or is_for_this_computer or file.parts[0].endswith(".dist-info")):
            yield Path(file)


def _copy(paths: Iterable[Path], source: Path, target: Path) -> None:
    for path in paths:
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / path, target / path)
