"""Prints a job and saves it in a file; and prints it again from there, with everyone in their seat."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.base import files, limits
from playpress.base.decoding import decode_unicode
from playpress.base.diagnostics import Diagnostic, InputError, in_field, note, warning
from playpress.base.job import Job, People
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.base.report import Report
from playpress.base.wording import Field
from playpress.kit.job_text import job_in, place_of, text_of
from playpress.kit.lookup import is_saved_job


def open_job(file: Path | str, defaults: Mapping[str, Any] | None = None) -> Job:
    """The job in a file. `defaults` are for the fields that it leaves out."""
    file = Path(file)
    return job_in(_text_in(file), files.shown(file), _folder_of(file), defaults)


def changed_job(file: Path, defaults: Mapping[str, Any], changes: Mapping[str, Any]) -> Job:
    """The job that `print_saved` would print with these changes."""
    with _placing_errors(_text_in(file), file, changes):
        return _with_files_found(_changed(open_job(file, defaults), changes), changes)


@files.guarding_inputs()
def print_and_save(job: Job, file: Path | str, *, progress: Progress = silent) -> Report:
    """Print a job, and save it with its pupils' tables. If the file has the same class, they keep their seats."""
    from playpress.kit.runner import run

    file, earlier = Path(file), ""
    with in_field("save"):
        if not is_saved_job(file):
            raise InputError("job-file-name", value=file.name, name=f"{file.stem}.toml")
        if os.path.lexists(file):
            earlier, saved = _to_replace(file)
            if job.people.has_list and not job.people.pupils:
                job = _with_seats_of(saved.people, job)
        # Whatever could not be saved, or opened again, is found before anything is printed.
        job_in(text_of(job, folder=_folder_of(file)), files.shown(file))
    with outbox(_folder_of(file)) as box:
        if not os.access(_folder_of(file), os.W_OK):
            raise InputError("job-cannot-be-replaced", field="save", path=files.shown(file))
        report = run(job, progress=progress)
        text = text_of(job, report.pupils, _folder_of(file), earlier)
        (box.update if earlier else box.give)(file.resolve().name, text.encode())
    return _adding(report, note("job-saved", path=files.shown(file)))


@files.guarding_inputs()
def print_saved(
    file: Path | str,
    *,
    save: Path | str | None = None,
    defaults: Mapping[str, Any] | None = None,
    progress: Progress = silent,
    **changes: Any,
) -> Report:
    """Print a saved job with these fields changed. Unless it is to `save` them, the file gains only new seats."""
    from playpress.kit.runner import run

    file = Path(file)
    text, folder = _text_in(file), _folder_of(file)
    saved = job_in(text, files.shown(file), folder, defaults)
    with _placing_errors(text, file, changes):
        job = _changed(saved, changes)
        is_same_class = replace(job.people, spares=0) == replace(saved.people, spares=0)
        job = _with_files_found(job, changes)
        if save:
            return print_and_save(job, save, progress=progress)
        report = run(job, progress=progress)
    if changes.get("parts"):
        # The job's other choices are for its other parts.
        given = _given(changes)
        kept = (each for each in report.problems if each.field in given or not each.code.endswith("-unused"))
        report = replace(report, problems=tuple(kept))
    if not is_same_class or any(problem.code == "another-class" for problem in report.problems):
        return report
    seated = text_of(job_in(text, "", folder), report.pupils, folder, text)
    if seated.rstrip() == text.rstrip():
        return report
    try:
        with outbox(folder) as box:
            box.update(file.resolve().name, seated.encode())
    except InputError:
        return _adding(report, warning("seats-not-saved", path=files.shown(file)))
    return _adding(report, note("seats-saved", field="pupils", path=files.shown(file)))


def _adding(report: Report, problem: Diagnostic) -> Report:
    return replace(report, problems=(*report.problems, problem))


def _folder_of(file: Path) -> Path:
    return file.resolve().parent


def _text_in(file: Path) -> str:
    return decode_unicode(files.read_bytes(file, limits.LAYOUT_BYTES), files.shown(file))


def _to_replace(file: Path) -> tuple[str, Job]:
    """Only a saved job is replaced, and only one that can be read, so that nothing in it is lost."""
    try:
        if not (file.is_file() and file.stat().st_mode & 0o200):
            raise InputError("job-cannot-be-replaced", path=files.shown(file))
        return _text_in(file), open_job(file)
    except InputError as raised:
        if raised.diagnostics[0].code in ("not-a-saved-job", "binary-file"):
            raise InputError("job-cannot-be-replaced", path=files.shown(file)) from None
        raise


def _changed(saved: Job, changes: Mapping[str, Any]) -> Job:
    """Options and pictures are changed one by one. Other names or words take the place of the saved ones."""
    game, values = saved.games[0], dict(changes)
    values["options"] = {**game.options, **changes.get("options", {})}
    values["pictures"] = pictures = game.picture_choices
    for slot, choice in replace(game, pictures=changes.get("pictures", {})).picture_choices.items():
        pictures[slot] = choice if choice.file or slot not in pictures else choice.over(pictures[slot])
    if changes.get("names") and not saved.people.names:
        values = vars(People(group_size=saved.people.group_size, spares=saved.people.spares)) | values
    if changes.get("roster"):
        values.setdefault("names", ())
    if changes.get("words"):
        values.setdefault("word_list", ())
    job = saved.changed(**values)
    return job if "pupils" in values else _with_seats_of(saved.people, job)


def _with_seats_of(earlier: People, job: Job) -> Job:
    """Only another size of table, or parting the classes, seats everyone afresh."""
    now = job.people
    if (earlier.group_size, earlier.classes_apart) == (now.group_size, now.classes_apart):
        return job.changed(pupils=earlier.pupils)
    return job.changed(pupils=[replace(each, table="") for each in earlier.pupils])


def _with_files_found(job: Job, changes: Mapping[str, Any]) -> Job:
    """As Windows and macOS would find them, whatever their capitals."""

    def found(path: Path | str | None, field: str) -> Path | str | None:
        if path is None or changes.get(field):
            return path
        with suppress(InputError):
            return files.find(Path(path).name, Path(Path(path).anchor), Path(path).parent)
        where = files.folder_shown(Path(path).parent.resolve())
        raise InputError(
            "job-file-moved", field=field, value=Path(path).name, folder=where, choice=Field(field)
        )

    game = job.games[0]
    return job.changed(
        roster=found(job.people.roster, "roster"),
        words=[found(path, "words") for path in game.word_files],
        pictures={
            slot: replace(each, file=found(each.file, "pictures"))
            for slot, each in game.picture_choices.items()
        },
    )


@contextmanager
def _placing_errors(text: str, file: Path, changes: Mapping[str, Any]) -> Iterator[None]:
    """A fault in a saved value is shown at its line."""
    try:
        yield
    except InputError as raised:
        raised.diagnostics = tuple(
            each
            if each.field in _given(changes)
            else each.at(place_of(text, files.shown(file), each.field, each.arguments.get("value")))
            for each in raised.diagnostics
        )
        raise


def _given(changes: Mapping[str, Any]) -> set[str]:
    """As a problem's `field` names them."""
    options = {key.rpartition(".")[2] for key in changes.get("options", ())}
    return options | {key for key, value in changes.items() if value}
