"""Lists the pictures and tables that a game prints, and copies one out to be edited."""

import math
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, get_args

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.geometry import Size
from playpress.base.job import Game
from playpress.base.report import Report
from playpress.base.settings import Ink, PrintSettings
from playpress.base.wording import did_you_mean
from playpress.compose.extents import drawn
from playpress.compose.scene import Image
from playpress.design.scaffold import add_files
from playpress.kit.lookup import kit_named, kit_of, layouts_named
from playpress.kit.press import Press
from playpress.spec.changes import ART, changes_in
from playpress.spec.finder import TABLE_SUFFIXES


@dataclass(frozen=True)
class Picture:
    """`size` is the largest that it prints, in mm. `lines` are those of the layouts that draw it."""

    name: str
    size: Size
    parts: tuple[str, ...]
    lines: tuple[str, ...]
    replaced_by: str | None

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def list_pictures(game: Path | str, *only: str) -> tuple[Picture, ...]:
    """Every picture that the game's parts and cover draw with their usual options, in any ink."""
    if kit := kit_of(Game(game)):
        layouts = {part.name: part.path for part in kit.parts_named(only or tuple(kit.parts))}
        layouts |= {} if only else {"cover": kit.cover}
    else:
        layouts = {path.stem: path for path in layouts_named(game, only)}
    sizes: dict[str, Size] = defaultdict(lambda: (0, 0))
    parts, lines = defaultdict[str, dict[str, None]](dict), defaultdict[str, dict[str, None]](dict)
    for ink in get_args(Ink):
        press = Press(PrintSettings(paper="a4", ink=ink))
        for part, path in layouts.items():
            pieces = dict.fromkeys(press.section(path).pieces)
            faces = {face for piece in pieces for face in (piece.front, piece.back) if face}
            for leaf in (leaf for face in faces for leaf in drawn(face)):
                if isinstance(image := leaf.node, Image):
                    a, b, c, d, _, _ = leaf.matrix
                    size = image.box.width * math.hypot(a, b), image.box.height * math.hypot(c, d)
                    name = str(image.art.name)
                    sizes[name] = max(sizes[name], (round(size[0], 1), round(size[1], 1)))
                    parts[name][part] = None
                    if image.place:
                        lines[name][f"{Path(image.place.file).name}:{image.place.line}"] = None
        press.findings.stop_on_errors()
    changes = changes_in(kit.folder if kit else next(iter(layouts.values())).parent)
    originals = {own.name: original for original, own in changes.stand_ins.items()} if changes else {}
    pictures = []
    for name, size in sizes.items():
        original = originals.get(Path(name).name)
        where = tuple(parts[name]), tuple(sorted(lines[name]))
        pictures.append(Picture((original or Path(name)).name, size, *where, name if original else None))
    return tuple(sorted(pictures, key=lambda picture: picture.name))


def copy_pictures(folder: Path | str, *names: str, force: bool = False) -> Report:
    """Copy the game's pictures or tables of these names into a folder that extends it."""
    folder = kit_named(folder).folder
    if not (changes := changes_in(folder)):
        raise InputError("folder-does-not-extend", field="game")
    tables = [path for path in changes.original.iterdir() if path.suffix in TABLE_SUFFIXES]
    known = {path.name: path for path in (*sorted((files.ASSETS / changes.game).glob("*.*")), *tables)}
    contents = {}
    for name in names:
        wanted = Path(name.replace("\\", "/")).name.lower()
        path = known.get(wanted) or next((each for each in known.values() if each.stem == wanted), None)
        if not path:
            hint = did_you_mean(wanted, known)
            raise InputError("game-has-no-picture", hint=hint, game=changes.game, value=name)
        copy = path.name if path in tables else f"{ART}/{path.name}"
        # Two files would then stand in for one.
        if (own := changes.stand_ins.get(path)) and not (
            (folder / copy).exists() and own.samefile(folder / copy)
        ):
            raise InputError("picture-already-replaced", path=files.shown(own), value=path.name)
        contents[copy] = path.read_bytes()
    return add_files(folder, contents, force)
