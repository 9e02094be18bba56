"""The layouts that `build` and `export` are asked for."""

from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.press.folders import layouts_at, meant
from playpress.press.run import Press
from playpress.spec.changes import changes_in


def layouts_named(target: Path) -> list[Path]:
    """The layout, or those of a folder; once it is known that the folder's changes to a game make sense."""
    folder = meant(target) if meant(target).is_dir() else target.parent
    if changes := changes_in(folder):
        from playpress.kit.reading import read_kit

        read_kit(changes.original, folder, changes)
    return layouts_at(target)


def deck_named(target: Path, press: Press) -> Path:
    """The layout, or the one in a folder that has cards."""
    layouts = layouts_named(target)
    if len(layouts) == 1:
        return layouts[0]
    decks = [path for path in layouts if press.composer(path).printing["mode"] == "cards"]
    if len(decks) != 1:
        message = f"{files.shown(target)} has {len(decks) or 'no'} layouts of cards"
        raise InputError(message, hint=f"Name one, such as {files.shown((decks or layouts)[0])}.")
    return decks[0]
