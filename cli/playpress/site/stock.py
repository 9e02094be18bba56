"""Converts every picture that the page can be asked to print, since the browser has no Typst or Pillow."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, get_args

from playpress.app.desk import Desk
from playpress.app.offers import PAPERS
from playpress.base.cache import storing
from playpress.base.progress import Progress
from playpress.job.settings import Ink
from playpress.kit.catalogue import kit_named
from playpress.kit.listing import GameInfo, OptionInfo, info_of
from playpress.spec.yaml_reader import forget_yaml

Request = dict[str, Any]

# Any code would do. A fixed one makes the same store each time.
_CODE = "OAK-1"
# Enough for every seat at a table, and for each table's mark to come round again.
_PUPILS, _SOME, _SETS = 36, 6, 24
_EVERYDAY: list[Request] = [
    {"names": "Ada, Zoë"},
    {"pupils": [{"name": f"Zoë {each}."} for each in "ABCDEF"]},
]


def stock_art(desk: Desk, store: Path, progress: Progress) -> list[Request]:
    """Gives the everyday requests, to rehearse. One that the engine refuses is refused alike in the browser."""
    games = [info_of(kit_named(folder)) for folder in desk.folders.values()]
    requests = [
        _kit(game.name, paper=paper, ink=ink, **variant)
        for game in games
        for paper in (PAPERS if _art_depends_on_paper(desk, game, store) else PAPERS[:1])
        for ink, variant in product(get_args(Ink), _variants(game))
    ]
    everyday = [_kit(game.name, **people) for game in games for people in _EVERYDAY]
    everyday += [_kit(game.name, language="en-US") for game in games if "en-US" in game.languages]
    # So that the layouts are read inside the block, and stored too.
    forget_yaml()
    with storing(store):
        for request in progress(requests, "Converting the art"):
            desk.answer(request, {})
        return [request for request in everyday if desk.answer(request, {}).files]


def _kit(game: str, **choices: Any) -> Request:
    return {"ask": "kit", "game": game, "paper": PAPERS[0], "code": _CODE, **choices}


def _art_depends_on_paper(desk: Desk, game: GameInfo, scratch: Path) -> bool:
    """Pixels are stored for each printed size, and a page that fills the paper has two."""
    stores = set()
    for paper in PAPERS:
        forget_yaml()
        with storing(scratch):
            desk.answer(_kit(game.name, paper=paper), {})
        stores.add(scratch.read_bytes())
    return len(stores) > 1


def _variants(game: GameInfo) -> Iterator[Request]:
    """Each choice is tried with the defaults of the others."""
    pupils = [{"name": f"Pupil {number}"} for number in range(_PUPILS)]
    yield {"pupils": pupils, "games": "2", "spares": "1", "backs": "duplex"}
    yield {"pupils": pupils[:_SOME], "group_size": str(max(game.players[0], 2))}
    if "sets" in game.takes:
        yield {"sets": str(_SETS), "backs": "duplex"}
    # A language may have pictures of its own.
    yield from ({"language": tag, "backs": "duplex"} for tag in game.languages[1:])
    for part in game.parts:
        alone = {"part": part.name, "backs": "duplex"}
        yield alone
        # A web part lets its reader choose, so it has the pictures of every choice already.
        for option in (option for option in game.options if part.name in option.parts and not part.web):
            yield from ({**alone, "options": {option.name: value}} for value in _values(option))


def _values(option: OptionInfo) -> list[Any]:
    """Those besides the default, as the form gives them."""
    if count := option.count:
        rest = [choice for choice in option.choices if choice not in (option.default or ())]
        ring = [*map(str, rest), *(str(choice) for choice in option.choices if choice not in rest)] * 2
        return [ring[start : start + count] for start in range(0, len(rest), count)]
    values = option.choices or ((True, False) if option.type == "bool" else (option.least, option.most))
    others = (value for value in values if value not in (None, option.default))
    return [value if isinstance(value, bool) else str(value) for value in others]
