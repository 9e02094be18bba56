"""What to put in a game's kit, and who it is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from playpress.job.people import check_count
from playpress.job.settings import check_choice

KersplattPart = Literal["board", "deck", "rules"]
KingdomPart = Literal["playmat", "spellbook", "rules", "deck", "slides", "web"]
Board = Literal["standard", "one-sheet", "large"]

MOST_TURNS_PER_PAGE = 36


@dataclass(frozen=True)
class Kersplatt:
    """With no `parts`, the whole kit. What is None is left as the layouts have it."""

    parts: Sequence[KersplattPart] = ()
    board: Board | None = None
    sets: int | None = None
    layouts: Path | str | None = None

    def __post_init__(self) -> None:
        for part in self.parts:
            check_choice("a part of Kersplatt!", part, get_args(KersplattPart))
        check_choice("the board", self.board or "standard", get_args(Board))
        check_count("sets", self.sets, 1)


@dataclass(frozen=True)
class Kingdom:
    """With no `parts`, the whole kit; with no `code`, a fresh one that has been playtested."""

    parts: Sequence[KingdomPart] = ()
    players: int | None = None
    symbols: Sequence[str] = ()
    code: str | None = None
    games: int = 1
    turns_per_page: int | None = None
    words: Path | str | None = None
    title: str | None = None
    layouts: Path | str | None = None

    def __post_init__(self) -> None:
        for part in self.parts:
            check_choice("a part of Sparkle*Kingdom", part, get_args(KingdomPart))
        check_count("players", self.players, 1)
        check_count("games", self.games, 1)
        check_count("turns a page", self.turns_per_page, 1, MOST_TURNS_PER_PAGE)
