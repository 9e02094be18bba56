"""A job as the text of a TOML file, and back. Nothing here reads or writes a file.

The keys are the fields of `Game`, `People` and `PrintSettings`, so a new field is saved with no change here.
`Output` and `Reprint` are never saved: a job from someone else cannot choose what is written, or where.
"""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from pathlib import Path, PureWindowsPath
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from playpress.base.diagnostics import InputError, Place
from playpress.base.files import LAYOUTS, built_in_games
from playpress.base.job import Game, Job, People, Pupil
from playpress.base.settings import PrintSettings
from playpress.base.wording import did_you_mean, phrase
from playpress.kit.lookup import path_named
from playpress.kit.personal import own_choices
from playpress.kit.toml_editing import edited

FORMAT = 1

# The first two belong to a printer. A group's name, such as "Needs help", is for its teacher alone.
_NOT_SAVED = ("flip", "back_offset", "private_group", "place")
# What an option may be.
_PLAIN = str | bool | int | float | Sequence[str | int | float]
_CURES: dict[Any, str] = {
    bool: "write-as-flag",
    Mapping: "write-as-table",
    **dict.fromkeys((int, float), "write-as-count"),
    **dict.fromkeys((Sequence, tuple), "write-as-list"),
}
_START = """# A saved job: `playpress print` takes this file's name. You can edit it, and your comments stay.
# Paths start from this file's folder. To move a pupil, change their table.
"""


def job_in(text: str, name: str, folder: Path = Path(), defaults: Mapping[str, Any] | None = None) -> Job:
    """`name` is for messages, and paths start from `folder`. `defaults` are for what the text leaves out."""
    try:
        written = tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as fault:
        found, lines = re.search(r"line (\d+)", str(fault)), text.splitlines()
        number = min(int(found[1]) if found else len(lines), len(lines))
        raise InputError("job-damaged", Place(name, number, lines[number - 1].strip())) from None
    if type(version := written.pop("format", None)) is not int or not written.get("game"):
        raise InputError("not-a-saved-job", Place(name))
    if version != FORMAT:
        raise InputError("job-from-later-release", place_of(text, name, "format"), value=version)
    try:
        values = _read_fields(written, _hints(Game) | _hints(People) | _hints(PrintSettings), folder)
        if _is_built_in(game := str(written["game"])):
            values["game"] = LAYOUTS / game.lower()
        return Job([Game(values["game"])]).changed(**{**(defaults or {}), **values})
    except InputError as raised:
        problem = raised.diagnostics[0]
        place = place_of(text, name, problem.field, problem.arguments.get("value"))
        raise raised.at(place or Place(name)) from None


def text_of(job: Job, pupils: Sequence[Pupil] = (), folder: Path = Path(), earlier: str = "") -> str:
    """`pupils` are those of the job's `Report`. In the `earlier` text, only what differs is changed."""
    before = _values(job_in(earlier, "", folder), folder) if earlier else {}
    return edited(earlier or _START, before, _values(_seated(job, pupils) if pupils else job, folder))


def place_of(text: str, name: str, key: str | None, value: object = None) -> Place | None:
    """The line that sets `key`; or if it is set over several lines or several times, the one with `value`."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    places = [Place(name, number, line) for number, line in lines if not line.startswith("#")]
    setting = re.compile(rf"""\b{re.escape(key or "")}["']?(?:\s*=|\]|\.)""")
    start = next((at for at, place in enumerate(places) if key and setting.search(place.text or "")), None)
    if start is None:
        return None
    holding = (place for place in places[start:] if value is not None and str(value) in (place.text or ""))
    return next(holding, places[start])


def _seated(job: Job, pupils: Sequence[Pupil]) -> Job:
    """Options such as "Cy.title" move to the pupil, since a printed name can change."""
    options, present = dict(job.games[0].options), [pupil for pupil in pupils if not pupil.away]
    by_name = {pupil.name: dict(pupil.options) for pupil in present}
    for key, pupil, option in own_choices(options, present):
        by_name[pupil.name][option] = options.pop(key)
    # A list is read afresh, so nothing else of it is kept.
    afresh: dict[str, Any] = {"group": None, "cohort": "", "columns": {}} if job.people.has_list else {}
    kept = [
        replace(
            pupil,
            options=pupil.options if pupil.away else by_name[pupil.name],
            full_name="" if pupil.full_name == pupil.name else pupil.full_name,
            **afresh,
        )
        for pupil in pupils
    ]
    is_needed = job.people.is_class or any(pupil.table or pupil.options for pupil in kept)
    return job.changed(options=options, pupils=kept if is_needed else ())


def _values(job: Job, folder: Path) -> dict[str, Any]:
    if len(job.games) != 1:
        raise InputError("job-of-several-games")
    values = {"format": FORMAT, **_written_fields(job.games[0], Game, folder)}
    if (game := path_named(job.games[0].game)).is_relative_to(LAYOUTS):
        values["game"] = game.relative_to(LAYOUTS).as_posix()
    elif _is_built_in(values["game"]):
        values["game"] = f"./{values['game']}"
    # The usual ink is written too, since a computer may remember another.
    values |= _written_fields(job.settings, PrintSettings, folder) | {"ink": job.settings.ink}
    return values | _written_fields(job.people, People, folder)


def _is_built_in(game: str) -> bool:
    return game.lower().partition("/")[0] in built_in_games() and ".." not in game


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return {name: hint for name, hint in get_type_hints(kind).items() if name not in _NOT_SAVED}


def _parts_of(hint: Any) -> Iterator[Any]:
    yield hint
    for each in get_args(hint):
        yield from _parts_of(each)


def _written_fields(value: Any, kind: Any, folder: Path) -> dict[str, Any]:
    """Those that are not as usual."""
    written = {}
    for field in fields(kind):
        own = getattr(value, field.name)
        is_usual = own == field.default or (not own and (field.default in (MISSING, ()) or own in ((), [])))
        if field.name in _hints(kind) and not is_usual:
            written[field.name] = _written(own, Path in _parts_of(_hints(kind)[field.name]), folder)
    return written


def _written(value: Any, is_path: bool, folder: Path) -> Any:
    if is_dataclass(value):
        return _written_fields(value, type(value), folder)
    if isinstance(value, Mapping):
        return {str(key): _written(each, is_path, folder) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_written(each, is_path, folder) for each in value]
    if is_path:
        path = Path(value).absolute()
        try:
            return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
        except ValueError:  # It is on another drive.
            return path.as_posix()
    return str(value) if isinstance(value, str) else value


def _read_fields(written: Mapping[str, Any], hints: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    values = {}
    for spelling, value in written.items():
        if (key := spelling.replace("-", "_")) not in hints:
            raise InputError("job-has-no-key", hint=did_you_mean(key, hints), field=spelling, value=spelling)
        values[key] = _read(value, hints[key], folder, spelling)
    return values


def _read(value: Any, hint: Any, folder: Path, key: str) -> Any:
    """As the first of the hint's types that it can be."""
    hint = _PLAIN if hint is Any else hint
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kinds = [str if get_origin(each) is Literal else get_origin(each) or each for each in choices]
    for each, kind in zip(choices, kinds, strict=True):
        inside = get_args(each)
        if kind is Path and isinstance(value, str):
            # Merely opening \\host\share tells that host who the user is.
            if PureWindowsPath(value).drive.startswith("\\\\") or not value.isprintable():
                raise InputError("job-path-unusable", field=key, value=value)
            return folder / value.replace("\\", "/")
        if kind is type(value) or (kind is float and type(value) is int):
            return value
        if isinstance(value, list) and (kind is Sequence or (kind is tuple and len(value) == len(inside))):
            return tuple(_read(item, inside[0], folder, key) for item in value)
        if isinstance(value, dict) and kind is Mapping and (inside[0] is str or all(map(_is_count, value))):
            return {inside[0](name): _read(item, inside[1], folder, key) for name, item in value.items()}
        if isinstance(value, dict) and isinstance(kind, type) and is_dataclass(kind):
            needed = {field.name for field in fields(kind) if field.default is field.default_factory}
            if missing := needed - value.keys():
                raise InputError("job-lacks-key", field=key, key=min(missing))
            return kind(**_read_fields(value, _hints(kind), folder))
    if str in kinds and type(value) is int:
        return _read(str(value), hint, folder, key)
    wanted = _CURES.get(Mapping if is_dataclass(kinds[0]) else kinds[0], "write-as-text")
    raise InputError("job-value-unusable", hint=phrase(wanted), field=key, key=key, value=value)


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 5
