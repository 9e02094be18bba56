"""Language tags, and the files that are named after them."""

import re
from collections.abc import Iterable
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError

FOLDER = "languages"
TEMPLATE = "template.pot"
# The engine's own words are in this folder's `languages`, as a game's are in its own.
ENGINE = files.LAYOUTS
# What the engine and its games are written in.
SOURCE = "en-GB"

_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")


def tag_of(typed: str) -> str | None:
    """As it is usually spelt: pt-BR for pt_br."""
    if not _TAG.fullmatch(typed := typed.strip()):
        return None
    first, *rest = typed.lower().replace("_", "-").split("-")
    return "-".join([first, *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def read_tag(typed: str) -> str:
    if not (tag := tag_of(typed)):
        raise unknown(typed)
    return tag


def unknown(typed: str, *folders: Path) -> InputError:
    return InputError("no-such-language", value=typed, languages=languages_in(ENGINE, *folders))


def is_built_in(tag: str) -> bool:
    return base_of(tag) == base_of(SOURCE) or bool(files_for(tag, [ENGINE]))


def base_of(tag: str) -> str:
    return tag.partition("-")[0].lower()


def files_in(folder: Path) -> dict[str, Path]:
    """A game's language files, by their tags."""
    found = sorted((folder / FOLDER).glob("*.[pP][oO]"))
    for path in (folder / FOLDER, *found):
        files.check_inside(path, folder)
    return {tag: path for path in found if (tag := tag_of(path.stem))}


def files_for(tag: str, folders: Iterable[Path]) -> list[Path]:
    """The first to have an entry wins: a folder's before the game's that it extends, and es-MX before es."""
    wanted = dict.fromkeys((tag, base_of(tag)))
    return [found[name] for found in map(files_in, folders) for name in wanted if name in found]


def languages_in(*folders: Path, written: str = SOURCE) -> list[str]:
    own = SOURCE if written == base_of(SOURCE) else written
    found = sorted(tag for folder in folders for tag in files_in(folder))
    return list(dict.fromkeys([own, *(tag for tag in found if base_of(tag) == base_of(own)), *found]))
