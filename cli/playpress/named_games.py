"""`Kersplatt` and `Kingdom` of the Python API: a `Game` with its commonest options as arguments.

Each also takes any other field of `Game` by name.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from playpress.base.files import LAYOUTS
from playpress.base.job import Game, WordFiles


class Kersplatt(Game):
    def __init__(
        self,
        parts: Sequence[str] = (),
        board: str | None = None,
        sets: int | None = None,
        layouts: Path | str | None = None,
        options: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> None:
        options = _options(self, options, board=board)
        super().__init__(LAYOUTS / "kersplatt", parts, options, sets=sets, layouts=layouts, **fields)


class Kingdom(Game):
    def __init__(
        self,
        parts: Sequence[str] = (),
        players: int | None = None,
        symbols: Sequence[str] = (),
        code: str | None = None,
        games: int = 1,
        turns_per_page: int | None = None,
        words: WordFiles = None,
        title: str | None = None,
        layouts: Path | str | None = None,
        playmat: str | None = None,
        words_first: bool = False,
        options: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> None:
        options = _options(
            self,
            options,
            symbols=symbols,
            turns_per_page=turns_per_page,
            title=title,
            playmat=playmat,
            words_first=words_first,
        )
        super().__init__(
            LAYOUTS / "kingdom", parts, options, code, players, words, games, layouts=layouts, **fields
        )


def _options(game: Game, others: Mapping[str, Any] | None, **named: Any) -> dict[str, Any]:
    """Each named option is an attribute too. One that is not given is left as the game has it."""
    vars(game).update(named)
    given = {name: value for name, value in named.items() if value or type(value) is int}
    return {**given, **(others or {})}
