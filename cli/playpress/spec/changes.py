"""A folder that `extends` a built-in game, and holds only what it changes.

Such a folder has no layouts of its own, yet stands for all of the game's: `mine/deck.yaml` is the built-in
deck, with the folder's colours, fonts, pictures and tables.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from playpress.base import files, limits
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.files import KIT, built_in_games
from playpress.base.wording import did_you_mean, phrase
from playpress.spec import grammar
from playpress.spec.finder import TABLE_SUFFIXES
from playpress.spec.kinds import british
from playpress.spec.mappings import as_map, as_text
from playpress.spec.slots import slot_entries
from playpress.spec.yaml_nodes import Map, Node, Scalar
from playpress.spec.yaml_reader import read_yaml

ART = "art"
_LAYOUT_SUFFIXES = (".yaml", ".yml")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
# Files that may be in the folder, but are neither pictures nor tables. A PDF is a picture only inside `art`.
_IGNORED_SUFFIXES = ("", ".json", ".md", ".txt", ".html", ".toml", ".ini", ".db", ".zip", *_FONT_SUFFIXES)


def is_kit(path: Path) -> bool:
    """Whether this is a game's kit.yaml, and not a layout that has that name."""
    if path.name != KIT or not path.is_file():
        return False
    try:
        top = read_yaml(path)
    except InputError:
        return True
    return not isinstance(top, Map) or not ("pieces" in top.items or top.items.keys() <= grammar.FILE.keys())


class Changes(Struct, frozen=True):
    """`replacements` has the folder's file for each of the game's that it replaces."""

    game: str
    written: Map
    replacements: Mapping[Path, Path]
    warnings: tuple[Diagnostic, ...]

    @property
    def original(self) -> Path:
        return files.LAYOUTS / self.game

    def section(self, name: str) -> Map:
        return as_map(self.written.items.get(name), f"`{name}`", self.written.place)

    def apply(self, sections: Mapping[str, dict[str, Node]]) -> None:
        """Change a layout's definitions. A colour merges key by key, and a font is replaced whole."""
        palette = sections["palette"]
        for name, entry in self.section("palette").items.items():
            # A layout that draws nothing has no palette, and needs none.
            if name in palette:
                palette[name] = _merged(name, palette[name], entry)
            elif palette:
                palette[name] = entry
        sections["fonts"] |= self.section("fonts").items
        for name, option in self.section("options").items.items():
            default = option.items.get("default") if isinstance(option, Map) else option
            if default and name in sections["let"]:
                sections["let"][name] = default


def changes_in(folder: Path) -> Changes | None:
    if not is_kit(folder / KIT):
        return None
    top = read_yaml(folder / KIT)
    if not isinstance(top, Map) or not (node := top.items.get("extends")):
        return None
    written, games = as_text(node, "`extends`"), built_in_games()
    if (game := written.strip().lower()) not in games:
        raise InputError("no-game-to-extend", node.place, hint=did_you_mean(game, games), value=written)
    return Changes(game, top, *_replacements(folder, game))


def _merged(name: str, old: Node, new: Node) -> Map:
    first, second = (
        Map.of(node.place, colour=node)
        if isinstance(node, Scalar)
        else as_map(node, phrase("an-entry", name=name, section="palette"), node.place)
        for node in (old, new)
    )
    items = {british(key): node for key, node in second.items.items()}
    places = {british(key): place for key, place in second.key_places.items()}
    return first | Map(second.place, items, places)


def replaceable_files(game: str) -> tuple[list[Path], list[Path]]:
    """A built-in game's pictures, and its tables."""
    tables = [path for path in (files.LAYOUTS / game).iterdir() if path.suffix in TABLE_SUFFIXES]
    return sorted((files.ASSETS / game).glob("*.*")), tables


def _replacements(folder: Path, game: str) -> tuple[dict[Path, Path], tuple[Diagnostic, ...]]:
    """A file replaces the game's of the same stem, so that hand.png can stand for hand.svg."""
    pictures, tables = replaceable_files(game)
    own, replacements, warnings = list(own_files(folder)), dict[Path, Path](), []
    slots = slot_entries(read_yaml(files.LAYOUTS / game / KIT)).items
    for path in own:
        place, suffix = Place(files.shown(path)), path.suffix.lower()
        if suffix in _LAYOUT_SUFFIXES:
            raise InputError("extension-has-layouts", place, game=game)
        candidates = tables if suffix in TABLE_SUFFIXES else pictures
        original = next((each for each in candidates if each.stem == path.stem.lower()), None)
        if original in replacements:
            raise InputError(
                "replaced-twice", place, other=files.shown(replacements[original]), name=original.name
            )
        if original:
            replacements[original] = path
        elif path.stem.lower() not in slots and not _is_linked(path, own):
            names = [*slots, *sorted(each.stem for each in candidates)]
            hint = did_you_mean(path.name, [name + path.suffix for name in names])
            warnings.append(warning("replaces-nothing", place, hint=hint, game=game))
    return replacements, tuple(warnings)


def own_files(folder: Path, only_art: bool = False) -> Iterator[Path]:
    art = [path for path in folder.iterdir() if path.name.lower() == ART and path.is_dir()]
    for inside in art if only_art else (folder, *art):
        files.check_inside(inside, folder)
        for path in sorted(inside.iterdir()):
            suffix = path.suffix.lower()
            is_ignored = suffix in _IGNORED_SUFFIXES or (suffix == ".pdf" and inside == folder)
            if path.is_file() and not (path.name == KIT or is_ignored or path.name.startswith((".", "~$"))):
                if path.is_symlink():
                    files.check_inside(path, folder)
                yield path


def _is_linked(path: Path, own: list[Path]) -> bool:
    drawings = (files.read_bytes(each, limits.SVG_BYTES) for each in own if each.suffix.lower() == ".svg")
    return any(f'{path.name}"'.encode() in drawing for drawing in drawings)
