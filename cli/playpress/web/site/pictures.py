"""Converts the art beforehand, since the browser has no Typst or Pillow.

If any built-in art is used, all of it is converted. A site must hold no more of a user's picture or table than is shown, so a
user's game is printed with each choice that the page offers, to learn how much that is.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, product
from pathlib import Path
from typing import Any, get_args

from playpress.art import ArtLibrary, verify
from playpress.art.stubs import collecting_stubs
from playpress.base.cache import SECOND_STORE, storing
from playpress.base.files import ASSETS, LAYOUTS, built_in_pictures, inputs
from playpress.base.progress import Progress
from playpress.base.settings import Ink
from playpress.kit.listing import GameInfo, OptionInfo, PartInfo, SlotInfo, info_of
from playpress.kit.lookup import kit_named
from playpress.kit.model import Kit
from playpress.kit.reading import GIVEN
from playpress.spec import load_layout
from playpress.spec.model import names_used
from playpress.spec.yaml_reader import forget_yaml
from playpress.tables import column_key
from playpress.web.app.ready_made import PAPERS
from playpress.web.app.request_handler import RequestHandler
from playpress.web.site.extracts import collecting_extracts

Request = dict[str, Any]

# Any code would do. A fixed one makes the same store each time.
_CODE = "OAK-1"
# Enough for every seat at a table, and for each table's mark to come round again.
_PUPILS, _SOME, _SETS = 36, 6, 24
_WORDS = "apple\nbecause\ncloud"
_MOST_MIXES, _MOST_NUMBERS = 64, 12
# In place of a visitor's drawing: a dark square on paper.
STAND_IN = b"P6 90 90 255\n" + bytes(
    64 if 30 <= x < 60 and 30 <= y < 60 else 240 for y, x, _ in product(range(90), range(90), "RGB")
)
_FAMILY: Request = {"names": "Ada, Zoë"}
_CLASS: Request = {"pupils": [{"name": f"Zoë {each}."} for each in "ABCDEF"]}


def convert_art(
    handler: RequestHandler, store: Path, progress: Progress
) -> tuple[list[Request], dict[Path, bytes]]:
    """Gives the everyday requests, for the trial run, and what stands in for each of the user's tables and pictures.

    A request that the engine refuses is refused alike in the browser.
    """
    games = [(info_of(kit), kit) for kit in map(kit_named, handler.folders.values())]
    own = [(game, kit) for game, kit in games if not kit.folder.is_relative_to(LAYOUTS)]
    american = {"language": "en-US"} if "en-US" in handler.languages else {}
    everyday = [_kit(game.name, **people) for game, _ in games for people in (_FAMILY, _CLASS | american)]
    heroes = [_kit(game.name, **_filled(game.pictures[:1])) for game, _ in games if game.pictures][:1]
    trials = [
        _kit(game.name, paper=paper, ink=ink, theme=theme, **variant)
        for game, kit in own
        for paper in (PAPERS if _art_depends_on_paper(handler, game, store) else PAPERS[:1])
        for theme, ink, variant in product(("", *kit.themes), get_args(Ink), _variants(game))
    ]
    # So that the layouts are read inside the block, and stored too.
    forget_yaml()
    with collecting_extracts() as extracts, collecting_stubs() as stubs:
        with storing(store) as usual:
            everyday = [each for each in progress(everyday, "Printing the games") if _printed(handler, each)]
        with storing(store.with_suffix(SECOND_STORE)) as rare:
            for request in progress(trials, "Trying your games' choices"):
                _printed(handler, request)
            everyday += [request for request in heroes if _printed(handler, request)]
            if not set(built_in_pictures()).isdisjoint(inputs()):
                _convert_built_in(progress)
            for name in usual:
                rare.pop(name, None)
    fully_tried = {kit.folder.resolve() for game, kit in own if _is_fully_tried(game, kit)}
    filters = {column for _, kit in own for column in _filters(kit)}
    return everyday, extracts.files(fully_tried, filters) | stubs.files()


def _convert_built_in(progress: Progress) -> None:
    """A picture's stencil and its silhouette serve every colour and size, so no choice can miss one."""
    library = ArtLibrary(ASSETS)
    for path in progress(built_in_pictures(), "Converting the art"):
        verify(library.load(path))
        library.silhouette(path)


def _kit(game: str, **choices: Any) -> Request:
    return {"ask": "kit", "game": game, "paper": PAPERS[0], "code": _CODE, **choices}


def _filled(slots: Sequence[SlotInfo]) -> Request:
    return {"pictures": {slot.name: {"name": "", "cutout": slot.figure} for slot in slots}, "samples": True}


def _printed(handler: RequestHandler, request: Request) -> dict[str, bytes]:
    return handler.answer(request, dict.fromkeys(request.get("pictures", ()), STAND_IN)).files


def _art_depends_on_paper(handler: RequestHandler, game: GameInfo, scratch: Path) -> bool:
    """Pixels are stored for each printed size, and a page that fills the paper has two."""
    stores = set()
    for paper in PAPERS:
        forget_yaml()
        with storing(scratch):
            handler.answer(_kit(game.name, paper=paper), {})
        stores.add(scratch.read_bytes())
    return len(stores) > 1


def _variants(game: GameInfo) -> Iterator[Request]:
    pupils = [{"name": f"Pupil {number}"} for number in range(_PUPILS)]
    yield {"pupils": pupils, "games": "2", "spares": "1", "backs": "duplex"}
    yield {"pupils": pupils[:_SOME], "group_size": str(max(game.players[0], 2))}
    if "sets" in game.takes:
        yield {"sets": str(_SETS), "backs": "duplex"}
    if "words" in game.takes:
        yield {"words": _WORDS, "backs": "duplex"}
    yield from ({"preset": preset.name, "backs": "duplex"} for preset in game.presets)
    # A language may have pictures of its own.
    yield from ({"language": tag, "backs": "duplex"} for tag in game.languages[1:])
    for part in game.parts:
        alone, options = {"part": part.name, "backs": "duplex"}, _options_of(part, game)
        if mixes := _mixes(options, game):
            yield from (alone | mix for mix in mixes)
        else:
            yield alone
            yield from (
                alone | {"options": {each.name: value}} for each in options for value in _values(each)
            )
    # A layout may use other art beside a visitor's pictures.
    singles = [[each] for each in game.pictures]
    figures = [each for each in game.pictures if each.figure]
    for slots in [*singles, figures] if len(figures) > 1 else singles:
        yield _filled(slots) | {"backs": "duplex"}
        yield from (
            _filled(slots) | {"part": part.name, "backs": "duplex"} for part in game.parts if part.extra
        )


def _options_of(part: PartInfo, game: GameInfo) -> list[OptionInfo]:
    """A web part lets its reader choose, so it has the pictures of every choice already."""
    return [option for option in game.options if part.name in option.parts and not part.web]


def _mixes(options: list[OptionInfo], game: GameInfo) -> list[Request]:
    """Every mix of these options in every language, or none if they are too many."""
    ways = [[(), *([(each.name, value)] for value in _values(each))] for each in options]
    if len(game.languages) * math.prod(map(len, ways)) > _MOST_MIXES:
        return []
    return [
        {"language": tag, "options": dict(chain(*mix))} for tag in game.languages for mix in product(*ways)
    ]


def _is_fully_tried(game: GameInfo, kit: Kit) -> bool:
    """Whether the variants are all that a visitor can ask for. A name, a code or a typed value can be anything."""
    if kit.engine or kit.pictures or any(_all_values(option) is None for option in game.options):
        return False
    used = {name for part in kit.parts.values() for name in names_used(load_layout(part.path))}
    return used.isdisjoint((*GIVEN, "page")) and all(
        _mixes(_options_of(part, game), game) for part in game.parts
    )


def _filters(kit: Kit) -> Iterator[str]:
    """The columns in a piece's `if` that reads one row and nothing else."""
    for piece in (piece for part in kit.parts.values() for piece in load_layout(part.path).pieces):
        reads = piece.control and piece.control.condition and piece.control.condition.reads
        if reads and not reads.shared and len({name for name, _ in reads.local}) == 1:
            yield from (column_key(column) for _, column in reads.local)


def _all_values(option: OptionInfo) -> Sequence[Any] | None:
    if option.type == "bool" and not option.choices:
        return True, False
    if option.type == "int" and not option.choices and option.least is not None and option.most is not None:
        numbers = range(math.ceil(option.least), math.floor(option.most) + 1)
        return numbers if len(numbers) <= _MOST_NUMBERS else None
    return option.choices if option.choices and not option.count else None


def _values(option: OptionInfo) -> list[Any]:
    """Those besides the default, as the form gives them."""
    if count := option.count:
        rest = [choice for choice in option.choices if choice not in (option.default or ())]
        ring = [*map(str, rest), *(str(choice) for choice in option.choices if choice not in rest)] * 2
        return [ring[start : start + count] for start in range(0, len(rest), count)]
    values = _all_values(option) or (("", "Zoë") if option.type == "text" else (option.least, option.most))
    others = (value for value in values if value not in (None, option.default))
    return [value if isinstance(value, bool) else str(value) for value in others]
