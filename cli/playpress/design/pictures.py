"""Lists a game's slots and pictures, prints them on a contact sheet, and copies one out to be edited."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from playpress.art import Art
from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.geometry import Size, centred, transform
from playpress.base.job import Game
from playpress.base.progress import Progress, silent
from playpress.base.report import Report
from playpress.base.settings import Ink, Output, PrintSettings
from playpress.base.wording import did_you_mean
from playpress.compose.extents import drawn
from playpress.compose.scene import Group, Image
from playpress.design.scaffold import add_files
from playpress.kit.listing import SlotInfo
from playpress.kit.lookup import kit_around, kit_named, kit_of, layouts_named, path_named
from playpress.kit.model import Kit
from playpress.kit.press import Document, Press
from playpress.kit.publishing import publish
from playpress.spec import load_layout
from playpress.spec.changes import ART, changes_in, replaceable_files
from playpress.spec.model import names_used

_SHEET = files.LAYOUTS / "contact-sheet" / "sheet.yaml"
# In mm: a picture's box on the contact sheet, and how far its middle is below the piece's.
_SHOWN, _SHOWN_AT = 30, -4
_SETS = 12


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


@dataclass(frozen=True)
class Slot(SlotInfo):
    """`file` is the folder's own picture for it."""

    file: str | None


def list_slots(game: Path | str) -> tuple[Slot, ...]:
    if not (kit := kit_around(path_named(game))):
        return ()
    finder = load_layout(next(iter(kit.parts.values())).path).finder
    return tuple(
        Slot(name, *about, files.shown(finder.picture(name).path) if finder.first_filled([name]) else None)
        for name, about in kit.pictures.items()
    )


def list_pictures(game: Path | str, *only: str, progress: Progress = silent) -> tuple[Picture, ...]:
    """Every picture that the game's parts and cover can draw, in any ink and with any one choice of an option."""
    return tuple(_pictures(game, only, progress))


@files.guarding_inputs()
def contact_sheet(
    game: Path | str,
    *only: str,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    progress: Progress = silent,
) -> Report:
    """Print each of the game's pictures with its name."""
    pictures, press = _pictures(game, only, progress), Press(settings or PrintSettings())
    if not pictures:
        raise InputError("game-has-no-pictures", field="game", value=game)
    name = path_named(game).resolve().stem
    rows = [{"name": each.name, "size": "{:.0f} x {:.0f} mm".format(*each.size)} for each in pictures]
    section = press.section(_SHEET, {"game": name, "pictures": rows})
    pieces = []
    for piece, art in zip(section.pieces, pictures.values(), strict=True):
        box = centred(_SHOWN * min(art.aspect, 1), _SHOWN * min(1 / art.aspect, 1))
        picture = Group((Image(art, box),), transform(0, _SHOWN_AT))
        pieces.append(replace(piece, front=Group((piece.front, picture))))
    press.findings.stop_on_errors()
    document = Document(f"{name}-pictures", section.title, [replace(section, pieces=pieces)])
    return Report(publish(press, [document], output or Output()))


def _pictures(game: Path | str, only: Sequence[str], progress: Progress) -> dict[Picture, Art]:
    if kit := kit_of(Game(game)):
        layouts = {part.name: part.path for part in kit.parts_named(only or tuple(kit.parts))}
        layouts |= {} if only else {"cover": kit.cover}
    else:
        layouts = {path.stem: path for path in layouts_named(game, only)}
    sizes: dict[str, Size] = defaultdict(lambda: (0, 0))
    parts, lines = defaultdict[str, dict[str, None]](dict), defaultdict[str, dict[str, None]](dict)
    arts: dict[str, Art] = {}
    for ink in progress(get_args(Ink), "Drawing"):
        press = Press(PrintSettings(paper="a4", ink=ink))
        for part, path in progress(layouts.items(), "Drawing"):
            for image, size in _images(press, path, kit):
                arts.setdefault(name := str(image.art.name), image.art)
                sizes[name] = max(sizes[name], size)
                parts[name][part] = None
                if image.place:
                    lines[name][f"{Path(image.place.file).name}:{image.place.line}"] = None
        press.findings.stop_on_errors()
    changes = changes_in(kit.folder if kit else next(iter(layouts.values())).parent)
    originals = {own.name: original for original, own in changes.replacements.items()} if changes else {}
    pictures = {}
    for name, size in sizes.items():
        original = originals.get(Path(name).name)
        where = tuple(parts[name]), tuple(sorted(lines[name]))
        picture = Picture((original or Path(name)).name, size, *where, name if original else None)
        pictures[picture] = arts[name]
    return dict(sorted(pictures.items(), key=lambda pair: pair[0].name))


def _images(press: Press, path: Path, kit: Kit | None) -> Iterator[tuple[Image, Size]]:
    """With the size that each prints at."""
    used = names_used(press.composer(path).layout)
    trials = [{}, *({name: value} for name, value in _choices(kit) if name in used)]
    pieces = (piece for values in trials for piece in press.section(path, values, (), bool(values)).pieces)
    for face in dict.fromkeys(face for piece in pieces for face in piece.faces):
        for leaf in drawn(face):
            if isinstance(image := leaf.node, Image):
                a, b, c, d, _, _ = leaf.matrix
                width, height = image.box.width * math.hypot(a, b), image.box.height * math.hypot(c, d)
                yield image, (round(width, 1), round(height, 1))


def _choices(kit: Kit | None) -> Iterator[tuple[str, Any]]:
    """Values of the kit's options, and of its sets' numbers, that between them show every choice."""
    for name, option in kit.options.items() if kit else ():
        choices = list(option.choices or ((True, False) if option.type == "bool" else ()))
        if count := option.count:
            choices = [(choices * 2)[start : start + count] for start in range(0, len(choices), count)]
        yield from ((name, choice) for choice in choices)
    if kit and kit.sets:
        yield from (("set_number", number) for number in range(1, _SETS + 1))


def copy_pictures(folder: Path | str, *names: str, force: bool = False) -> Report:
    """Copy the game's pictures or tables of these names into a folder that extends it."""
    folder = kit_named(folder).folder
    if not (changes := changes_in(folder)):
        raise InputError("folder-does-not-extend", field="game")
    pictures, tables = replaceable_files(changes.game)
    known = {path.name: path for path in (*pictures, *tables)}
    contents = {}
    for name in names:
        wanted = Path(name.replace("\\", "/")).name.lower()
        path = known.get(wanted) or next((each for each in known.values() if each.stem == wanted), None)
        if not path:
            hint = did_you_mean(wanted, known)
            raise InputError("game-has-no-picture", hint=hint, game=changes.game, value=name)
        copy = path.name if path in tables else f"{ART}/{path.name}"
        # Two files would then stand in for one.
        own = changes.replacements.get(path)
        if own and not ((folder / copy).exists() and own.samefile(folder / copy)):
            raise InputError("picture-already-replaced", path=files.shown(own), value=path.name)
        contents[copy] = path.read_bytes()
    return add_files(folder, contents, force)
