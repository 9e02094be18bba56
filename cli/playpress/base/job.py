"""A job: everything that one run is asked for. The commands, the Python API and the pages all make one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, get_args

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.files import shown
from playpress.base.settings import Output, PrintSettings, check_choice
from playpress.base.wording import Field

GivenName = Literal["start", "end", "double", "whole"]
WordFiles = Path | str | Sequence[Path | str] | None
TypedWords = Sequence[str] | Mapping[int, Sequence[str]]

_RANGE = re.compile(r"(\d{1,9})(?:[-–](\d{1,9}))?", re.ASCII)


@dataclass(frozen=True)
class PictureChoice:
    """The picture for a slot, and how to show a photo. What is None is left as the game's folder has it.

    It is turned clockwise by `turn` degrees, and then `zoom` closes in on `focus`, which is (x, y) from 0 to 1.
    """

    file: Path | str | None = None
    cutout: bool | None = None
    focus: tuple[float, float] | None = None
    zoom: float | None = None
    turn: int | None = None

    def __post_init__(self) -> None:
        focus = (0, 0) if self.focus is None else self.focus
        checks = {
            "focus": len(focus) == 2 and all(0 <= share <= 1 for share in focus),
            "zoom": self.zoom is None or 1 <= self.zoom <= limits.ZOOM,
            "turn": (self.turn or 0) % 90 == 0,
        }
        for key, is_right in checks.items():
            if not is_right:
                raise InputError("bad-picture-choice", field="pictures", key=key, most=limits.ZOOM)

    def over(self, other: "PictureChoice") -> "PictureChoice":
        return replace(other, **{key: value for key, value in vars(self).items() if value is not None})


@dataclass(frozen=True)
class Game:
    """`game` is a built-in name, a folder or a layout file. With no `parts`, it is the whole kit.

    `layouts` is a copy of the game, which is printed in its place and under its name. So is a `theme`.
    `pictures` has a file or a `PictureChoice` for each slot to fill. `parts` and `options` win over a `preset`.
    `word_list` has words that are in no file: a list, or a list for each week. `week` picks one of a term's weeks.
    """

    game: Path | str
    parts: Sequence[str] = ()
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    code: str | None = None
    players: int | None = None
    words: WordFiles = None
    games: int = 1
    sets: int | None = None
    layouts: Path | str | None = None
    theme: str | None = None
    pictures: Mapping[str, Path | str | PictureChoice] = field(default_factory=dict, hash=False)
    preset: str | None = None
    week: int | None = None
    word_list: TypedWords = field(default=(), hash=False)

    def __post_init__(self) -> None:
        for name in ("players", "games", "sets", "week"):
            check_count(name, getattr(self, name), 1)

    @property
    def picture_choices(self) -> dict[str, PictureChoice]:
        given = self.pictures.items()
        return {
            slot: each if isinstance(each, PictureChoice) else PictureChoice(each) for slot, each in given
        }

    @property
    def picture_files(self) -> list[Path]:
        return [Path(choice.file) for choice in self.picture_choices.values() if choice.file is not None]

    @property
    def has_words(self) -> bool:
        return bool(self.word_files or self.word_list)

    @property
    def word_files(self) -> list[Path]:
        files = [self.words] if isinstance(self.words, str | PathLike) else self.words
        return [Path(file) for file in files or () if file]


@dataclass(frozen=True, slots=True)
class Pupil:
    """`name` and `group` are as printed. The name in a Group column is for the teacher's eyes alone.

    Only pupils with the same `cohort` share a table. It is their class, if classes are to be kept apart.
    A saved job knows them by their `full_name`, and remembers their `table`, their own `options`, and whether
    they were `away` from the list. A `group`, which comes from the list, wins over that `table`.
    """

    name: str
    group: str | None = None
    private_group: str = ""
    place: Place | None = None
    cohort: str = ""
    # The roster's cells by their headings. A kit keeps only those of its personal options.
    columns: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    full_name: str = field(default="", repr=False)
    table: str = ""
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    away: bool = False

    @property
    def listed_as(self) -> str:
        return self.full_name or self.name


@dataclass(frozen=True)
class People:
    """Who plays: a family's `names`, a class's `roster`, or `pupils`, which is a roster that has been read.

    Beside `names` or a `roster`, `pupils` are who was in that list last time.
    `given_name` says which words of a roster's names to print, and `classes` which of its classes.
    `spares` adds blank players' sheets, or whole sets of a game that has none.
    """

    names: Sequence[str] = ()
    roster: Path | str | None = None
    name_column: str | None = None
    group_size: int | None = None
    spares: int = 0
    given_name: GivenName | None = None
    classes: Sequence[str] = ()
    classes_apart: bool = False
    pupils: Sequence[Pupil] = ()

    def __post_init__(self) -> None:
        if self.names and self.roster:
            raise InputError("names-and-roster", field="names")
        for name in ("name_column", "given_name", "classes", "classes_apart"):
            if getattr(self, name) and not self.roster:
                raise InputError("needs-roster", field=name, choice=Field(name))
        check_choice("given_name", self.given_name or "start", get_args(GivenName))
        check_count("group_size", self.group_size, 1)
        check_count("spares", self.spares, 0)

    @property
    def is_class(self) -> bool:
        return bool(self.roster or (self.pupils and not self.names))

    @property
    def has_list(self) -> bool:
        return bool(self.roster or self.names)

    @property
    def roster_place(self) -> Place | None:
        return Place(shown(Path(self.roster))) if self.roster else None


@dataclass(frozen=True)
class Reprint:
    """`only` has pieces' numbers, or text like "3,7-9". `changed_since` is an earlier PDF of them."""

    only: Sequence[int] | str | None = None
    changed_since: Path | str | None = None

    def __post_init__(self) -> None:
        self.numbers()

    def __bool__(self) -> bool:
        return self.only is not None or self.changed_since is not None

    def numbers(self) -> frozenset[int] | None:
        if self.only is None:
            return None
        text = self.only if isinstance(self.only, str) else ",".join(map(str, self.only))
        numbers: set[int] = set()
        for part in re.sub(r"\s*([-–])\s*", r"\1", text).replace(",", " ").split() or [""]:
            found = _RANGE.fullmatch(part)
            first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
            if not 1 <= first <= last <= limits.PIECES:
                raise InputError("not-piece-numbers", field="only", value=part)
            numbers.update(range(first, last + 1))
        return frozenset(numbers)


@dataclass(frozen=True)
class Job:
    games: Sequence[Game]
    people: People = field(default_factory=People)
    settings: PrintSettings = field(default_factory=PrintSettings)
    output: Output = field(default_factory=Output)
    reprint: Reprint = field(default_factory=Reprint)

    def changed(self, **values: Any) -> Self:
        """The job with these fields changed, in whichever of its parts has each: `ink="mono", spares=2`."""

        def change(part: Any) -> Any:
            own = {each.name: values.get(each.name, getattr(part, each.name)) for each in fields(part)}
            # A subclass of `Game` has other arguments.
            return (Game if isinstance(part, Game) else type(part))(**own)

        shared = (self.people, self.settings, self.output, self.reprint)
        return type(self)(list(map(change, self.games)), *map(change, shared))


def check_count(name: str, count: int | None, least: int) -> None:
    if count is not None and count < least:
        raise InputError("count-too-small", field=name, choice=Field(name), value=count, least=least)
    if count is not None and count > limits.NAMES:
        raise LimitError("count-too-large", field=name, choice=Field(name), value=count, most=limits.NAMES)
