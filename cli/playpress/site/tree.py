"""Lays out the files that the engine sees in the browser."""

import shutil
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path, PurePosixPath

from playpress.base.files import ASSETS, LAYOUTS
from playpress.site import downloads
from playpress.text.hyphenation import DICTIONARIES

LIBRARY = PurePosixPath(f"lib/python{downloads.PYTHON}")
PACKAGES = LIBRARY / "site-packages"
GAMES = PurePosixPath("games")

# These work without their compiled parts, so the site has the very versions that the command runs.
_INSTALLED = (
    *("charset-normalizer", "coloraide", "cssselect2", "fonttools", "platformdirs", "pyphen", "pyyaml"),
    *("polib", "reportlab", "tinycss2", "uniseg", "webencodings", "xlrd"),
    *("fontpkg-baloo-2", "fontpkg-lexend", "manimgx-fonts"),
)
_COMPILED = {".so", ".pyd", ".dll", ".dylib"}
_NEVER_READ = {".c", ".h", ".pxd", ".pyi", ".pyx", ".typed"}
# Without its __init__, fpdf gives its bidi module alone, and not a whole PDF writer to download first.
_NEVER_USED = (
    "..",
    "bin/",
    "share/",
    "fpdf/__init__.py",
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
    package = Path(__file__).parents[1]
    # A wheel has the layouts and assets inside the package, and a checkout has them apart.
    homes = {package: "playpress", LAYOUTS: "playpress/layouts", ASSETS: "playpress/assets"}
    for folder, home in homes.items():
        found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        _copy((path.relative_to(folder) for path in found), folder, root / PACKAGES / home)


def lay_out_game(root: Path, name: str, folder: Path, read: Iterable[Path]) -> str:
    """Where the engine will find it. Only what printing `read` is published: a class list may lie beside it."""
    if folder.is_relative_to(LAYOUTS):
        return f"/{PACKAGES}/playpress/layouts/{name}"
    for home, path in published(folder, read):
        _copy([path.relative_to(home)], home, root / GAMES / name)
    return f"/{GAMES}/{name}"


def published(folder: Path, read: Iterable[Path]) -> Iterator[tuple[Path, Path]]:
    """Those that are in a game's folder, each with the spelling of the folder that it is under."""
    for home in (folder.absolute(), folder.resolve()):
        yield from ((home, path.absolute()) for path in read if path.absolute().is_relative_to(home))


def is_left_out(file: PurePosixPath) -> bool:
    """A library's file that the engine has no use for. Some of pyphen's dictionaries are under the GPL alone."""
    language = file.stem.partition("hyph_")[2] if file.parts[0] == "pyphen" else ""
    if language and not any(name.startswith(language) for name in DICTIONARIES.values()):
        return True
    return file.suffix in _NEVER_READ or "__pycache__" in file.parts or str(file).startswith(_NEVER_USED)


def _files_of(library: Distribution) -> Iterator[Path]:
    for file in library.files or ():
        is_for_this_computer = library.locate_file("") != downloads.wheels() and file.suffix in _COMPILED
        if not (is_left_out(file) or is_for_this_computer or file.parts[0].endswith(".dist-info")):
            yield Path(file)


def _copy(paths: Iterable[Path], source: Path, target: Path) -> None:
    for path in paths:
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / path, target / path)
