"""What a layout's `source:` may name. `GAME.NAME` is NAME in the `SOURCES` of that game's `sources.py`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

# Takes the `with:` values, and gives rows.
Source = Callable[[Mapping[str, Any]], Sequence[Mapping[str, Any]]]

_GAMES = Path(__file__).parents[1] / "games"


@cache
def games_with(module: str) -> list[str]:
    """The games whose folders have this module. No name from a layout is imported unless it is listed here."""
    return sorted(path.parent.name for path in _GAMES.glob(f"*/{module}.py"))


def game_module(game: str, module: str) -> Any:
    return import_module(f"playpress.games.{game}.{module}")


class _Sources(Mapping[str, Source]):
    def __getitem__(self, name: str) -> Source:
        game, _, own_name = name.partition(".")
        if game not in games_with("sources"):
            raise KeyError(name)
        source: Source = game_module(game, "sources").SOURCES[own_name]
        return source

    def __iter__(self) -> Iterator[str]:
        for game in games_with("sources"):
            yield from (f"{game}.{name}" for name in game_module(game, "sources").SOURCES)

    def __len__(self) -> int:
        return sum(1 for _ in self)


SOURCES = _Sources()
