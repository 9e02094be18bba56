"""Which language a layout is printed in."""

from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Findings
from playpress.base.languages import Language, tags
from playpress.base.languages.language import chosen
from playpress.base.region import local_language
from playpress.spec.changes import changes_in
from playpress.spec.loader import written_language
from playpress.spec.yaml_reader import read_yaml

# These layouts are translated in the engine's own language files.
ENGINE_FOLDERS = (files.LAYOUTS / "calibrate", files.LAYOUTS / "class-plan")


def language_folders(folder: Path) -> list[Path]:
    """The folders whose language files apply to this folder's layouts, in order of precedence."""
    if folder in ENGINE_FOLDERS:
        return [tags.ENGINE]
    changes = changes_in(folder)
    return [folder, changes.original] if changes else [folder]


def written_in(layout: Path) -> str:
    changes = changes_in(layout.parent)
    return written_language(read_yaml(changes.original / layout.name if changes else layout))


def language_for(layout: Path, folder: Path, asked: str | None, findings: Findings) -> Language:
    """`folder` is the game's. With none `asked` for, it is the English that is usual here."""
    folders = language_folders(folder)
    return chosen(asked or local_language(), bool(asked), folders, written_in(layout), findings)
