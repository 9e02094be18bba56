"""The first two games' own classes in the Python API. Each is only another way to write a `Game`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal, get_args

from playpress.base.files import LAYOUTS
from playpress.job.game import Game, WordFiles
from playpress.job.people import check_count
from playpress.job.settings import check_choice

KersplattPart = Literal["board", "deck", "rules", "box"]
KingdomPart = Literal[
    "playmat", "spellbook", "rules", "deck", "slides", "web", "tally", "junior_rules", "box"
]
Board = Literal["standard", "one-sheet", "large"]

MOST_TURNS_PER_PAGE = 36

_FLAGS = {
    "board": "--board",
    "symbols": "--symbols",
    "turns_per_page": "--turns-per-page",
    "title": "--title",
    "kingdom": "--kingdom",
    "playmat": "--playmat",
    "words_first": "--words-first",
}


@dataclass(frozen=True)
class Kersplatt:
    """With no `parts`, the whole kit. What is None is left as the layouts have it."""

    name: ClassVar[str] = "kersplatt"

    parts: Sequence[KersplattPart] = ()
    board: Board | None = None
    sets: int | None = None
    layouts: Path | str | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for part in self.parts:
            check_choice("a part of Kersplatt!", part, get_args(KersplattPart))
        check_choice("the board", self.board or "standard", get_args(Board))
        self.as_game()

    def as_game(self) -> Game:
        return _game(self, {"board": self.board}, sets=self.sets)


@dataclass(frozen=True)
class Kingdom:
    """With no `parts`, the whole kit; with no `code`, a fresh one that has been playtested."""

    name: ClassVar[str] = "kingdom"

    parts: Sequence[KingdomPart] = ()
    players: int | None = None
    symbols: Sequence[str] = ()
    code: str | None = None
    games: int = 1
    turns_per_page: int | None = None
    words: WordFiles = None
    title: str | None = None
    layouts: Path | str | None = None
    playmat: str | None = None
    words_first: bool = False
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for part in self.parts:
            check_choice("a part of Sparkle*Kingdom", part, get_args(KingdomPart))
        check_count("turns a page", self.turns_per_page, 1, MOST_TURNS_PER_PAGE)
        self.as_game()

    def as_game(self) -> Game:
        options = {
            "symbols": self.symbols,
            "turns_per_page": self.turns_per_page,
            "title": self.title,
            "playmat": self.playmat,
            "words_first": self.words_first,
        }
        return _game(self, options, code=self.code, players=self.players, words=self.words, games=self.games)


def _game(named: Kersplatt | Kingdom, options: dict[str, Any], **more: Any) -> Game:
    folder = LAYOUTS / named.name if named.layouts is None else Path(named.layouts)
    given = {name: value for name, value in options.items() if value}
    return Game(folder, named.parts, {**given, **named.options}, copy_of=named.name, flags=_FLAGS, **more)
