"""Saves the form as the job file that `--save` writes, and reads such a file into the form's fields."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.base import limits
from playpress.base.decoding import decode_unicode
from playpress.base.diagnostics import InputError, warning
from playpress.base.job import Job, Pupil
from playpress.base.languages.phrases import translated_entries
from playpress.base.settings import PrintSettings
from playpress.classroom import read_words
from playpress.classroom.roster import roster_of
from playpress.kit.job_text import job_in, text_of
from playpress.kit.lookup import kit_named
from playpress.kit.model import Kit
from playpress.kit.personal import own_choices
from playpress.web.app.kit_request import job_of
from playpress.web.app.lists import without_surname, words_as_text
from playpress.web.app.problems import Problems
from playpress.web.app.requests import SaveRequest

# The job's fields that the form has under the same names.
_IN_THE_FORM = (
    *("theme", "preset", "code", "week", "players", "games", "sets", "group_size", "spares"),
    *("paper", "ink", "backs", "two_sided", "booklet", "label"),
)
_NOT_IN_THE_FORM = ("pictures", "layouts", "margin", "bleed", "card_size", "draft")


def saved(asked: SaveRequest, folder: Path, printer: PrintSettings, problems: Problems) -> dict[str, bytes]:
    """The names and words are inside it."""
    (job, term), kit = job_of(asked, {}, folder, printer, problems), kit_named(folder)
    if problems.has_errors:
        return {}

    def as_typed(options: Mapping[str, Any]) -> dict[str, Any]:
        return {kit.options[name].field: value for name, value in kit.chosen(options).items()}

    game = job.games[0]
    pupils = [
        replace(
            pupil,
            options=as_typed(pupil.options),
            full_name="" if pupil.full_name == pupil.name else pupil.full_name,
        )
        for pupil in job.people.pupils
    ]
    job = job.changed(
        options=as_typed(game.options),
        code=None if asked.is_dealt else game.code,
        words=None,
        word_list=term or (read_words(*game.word_files).words if game.words else ()),
        pupils=pupils,
    )
    return {"job.toml": text_of(job, folder=folder.parent, earlier=asked.earlier).encode()}


def opened(
    name: str, content: bytes, folders: Mapping[str, Path], printer: PrintSettings, problems: Problems
) -> dict[str, Any]:
    """No path in the file is opened. Its game is only looked for, by name, among the page's own."""
    with problems.collecting("job"):
        file = str(problems.upload("job", name, content))
        if len(content) > limits.LAYOUT_BYTES:
            raise InputError("not-a-saved-job")
        job = _job_in(text := decode_unicode(content, file), file)
        wanted = Path(job.games[0].game).name
        game = next((each for each, folder in folders.items() if wanted in (each, folder.name)), None)
        if game is None:
            raise InputError("job-game-not-here", value=wanted)
        return {"game": game, "text": text, **_fields(job, kit_named(folders[game]), printer, problems)}
    return {}


def _job_in(text: str, file: str) -> Job:
    """A setting that only a terminal offers has no translated problem of its own."""
    try:
        return job_in(text, file)
    except InputError as error:
        problem = error.diagnostics[0]
        if problem.code in translated_entries():
            raise
        raise InputError("job-value-unusable", problem.place, key=problem.field) from None


def _fields(job: Job, kit: Kit, printer: PrintSettings, problems: Problems) -> dict[str, Any]:
    game, people = job.games[0], job.people
    values = vars(game) | vars(people) | vars(job.settings)
    left_out = [key for key in _NOT_IN_THE_FORM if values[key] and values[key] != vars(printer).get(key)]
    for key, offered in (("paper", ("a4", "letter")), ("theme", kit.themes), ("preset", kit.presets)):
        values[key] = values[key] and values[key].strip().lower()
        if values[key] and values[key] not in offered:
            left_out.append(key)
            values[key] = None
    # The pupils themselves are in the file, as they were when it was last printed.
    lists = [*game.word_files, *([people.roster] if people.roster and not people.pupils else [])]
    problems.add((warning("job-list-not-here", file=str(file)) for file in lists), "job")

    pupils = roster_of(people).pupils if people.names else people.pupils
    options, own = dict(game.options), {id(pupil): dict(pupil.options) for pupil in pupils}
    for key, pupil, option in own_choices(options, [pupil for pupil in pupils if not pupil.away]):
        own[id(pupil)][option] = options.pop(key)

    def as_fields(chosen: Mapping[str, Any]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in chosen.items():
            try:
                fields |= {name: _as_shown(each) for name, each in kit.chosen({key: value}).items()}
            except InputError:
                left_out.append(key)
        return fields

    # The page starts a class with other values than a command does.
    with_preset = kit.with_preset(values["preset"]).options.values()
    usual = {each.name: each.default for each in with_preset if each.for_a_class is not None}
    choices = {key: _as_shown(values[key]) for key in _IN_THE_FORM if values[key]}
    if game.games == 1:
        del choices["games"]
    choices |= {f"option-{name}": value for name, value in (as_fields(usual) | as_fields(options)).items()}
    on_paper = [name for name, part in kit.parts.items() if not part.on_screen]
    choices["part"] = " ".join(part for part in game.parts if part in on_paper)
    left_out += [part for part in game.parts if part not in on_paper]
    choices["words"] = words_as_text(game.word_list, problems.wording)
    choices["names"] = ", ".join(pupil.name for pupil in pupils) if people.names else ""
    listed = [_as_json(pupil) | {"options": as_fields(own[id(pupil)])} for pupil in pupils]
    if left_out:
        problems.add([warning("job-choices-left-out", keys=list(dict.fromkeys(left_out)))], "job")
    return {"is_class": people.is_class, "choices": choices, "pupils": listed}


def _as_shown(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(str, value))
    return value if isinstance(value, bool) else str(value)


def _as_json(pupil: Pupil) -> dict[str, Any]:
    """A name that no list would have been read as is the teacher's own correction."""
    given = re.escape(pupil.listed_as.partition(" ")[0])
    is_as_read = not pupil.full_name or re.fullmatch(rf"{given}(?: \S+\.| \d+)?", pupil.name)
    return {key: getattr(pupil, key) or "" for key in ("name", "group", "cohort", "table")} | {
        "full_name": without_surname(pupil).full_name,
        "columns": {key: str(cell) for key, cell in pupil.columns.items()},
        "away": pupil.away,
        "is_corrected": not is_as_read,
    }
