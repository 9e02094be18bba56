"""A folder of layouts, and which of its files print."""

from pathlib import Path

from playpress.base.diagnostics import InputError
from playpress.spec.changes import changes_in, is_kit
from playpress.spec.yaml_nodes import Map
from playpress.spec.yaml_reader import read_yaml


def meant(target: Path) -> Path:
    """A kit.yaml stands for its folder."""
    return target.parent if is_kit(target) else target


def yaml_files(folder: Path) -> list[Path]:
    """Editors' lock files and macOS's `._` companions start with a dot, and are left out."""
    found = (p for p in folder.glob("*") if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != ".")
    return sorted(path for path in found if not is_kit(path))


def layouts_in(folder: Path) -> list[Path]:
    """The files that have pieces, and those too broken to tell. A folder that extends a game has that game's."""
    if changes := changes_in(folder):
        return [folder / path.name for path in layouts_in(changes.original)]
    return [path for path in yaml_files(folder) if _may_print(path)]


def _may_print(path: Path) -> bool:
    try:
        top = read_yaml(path)
    except InputError:
        return True
    return isinstance(top, Map) and "pieces" in top.items
