"""Which game to print, and how."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from playpress.job.people import check_count

WordFiles = Path | str | Sequence[Path | str] | None


@dataclass(frozen=True)
class Game:
    """A built-in game's name, or a folder with a kit.yaml. With no `parts`, the whole kit.

    The last two fields are for commands of one game: `copy_of` names it, and `flags` spell its options.
    """

    game: Path | str
    parts: Sequence[str] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    code: str | None = None
    players: int | None = None
    words: WordFiles = None
    games: int = 1
    sets: int | None = None
    copy_of: str | None = field(default=None, kw_only=True, repr=False)
    flags: Mapping[str, str] = field(default_factory=dict, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        check_count("players", self.players, 1)
        check_count("games", self.games, 1)
        check_count("sets", self.sets, 1)

    @property
    def word_files(self) -> list[Path]:
        files = [self.words] if isinstance(self.words, str | PathLike) else self.words
        return [Path(file) for file in files or () if file]
