"""The one way into the engine: a job goes in, and a report comes out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, Findings, InputError, Place, in_field, note
from playpress.base.files import built_in_games
from playpress.base.job import Game, Job, Pupil
from playpress.base.progress import Progress, silent
from playpress.base.report import Deal, Report, WrittenFile
from playpress.classroom.roster import roster_of
from playpress.kit.documents import Maker
from playpress.kit.earlier_games import EarlierGames
from playpress.kit.lookup import kit_around, kit_of, layouts_named
from playpress.kit.model import Kit
from playpress.kit.press import Document, Press
from playpress.kit.publishing import publish
from playpress.kit.unused_options import unused_choices
from playpress.spec.model import names_used

# Takes the documents and the players' names, and writes other files than the job's `output` asks for.
Export = Callable[[Sequence[Document], Sequence[str]], tuple[WrittenFile, ...]]

# Where a name that was typed, and is in no file, is written.
_NAMES = Place("<names>")


@files.guarding_inputs()
def run(job: Job, *, progress: Progress = silent) -> Report:
    """Print a job. Either every file is written, or none is and `InputError` lists the problems."""
    return Run(job, progress).write()


class Run:
    """Making one draws the job's `documents`, which is all that a preview needs.

    With `skips_empty`, it is no error for a named part to have nothing to print.
    With `derives_codes`, fresh game codes are all derived from the first, so that it alone deals them again.
    """

    def __init__(
        self, job: Job, progress: Progress = silent, skips_empty: bool = False, derives_codes: bool = False
    ) -> None:
        self._skips_empty, self._derives_codes = skips_empty, derives_codes
        self.job, self.press = job, Press(job.settings, progress)
        self.documents: list[Document] = []
        self.makers: list[Maker] = []
        self._used: set[str] = set()
        with self._reporting():
            self._pupils = self._read_pupils()
            for game in job.games:
                if kit := kit_of(game):
                    self._add_kit(kit, game)
                else:
                    self._add_layouts(game)
            self.press.findings.stop_on_errors()

    def write(self, export: Export | None = None) -> Report:
        job, findings, makers = self.job, self.press.findings, self.makers
        documents, changed, folder = self.documents, None, Path(job.output.folder)
        names = tuple(pupil.name for pupil in self._pupils)
        with self._reporting():
            findings.add(*unused_choices(job, makers, self._used))
            for path in (path for game in job.games for path in game.picture_files):
                if not self.press.has_drawn(path):
                    findings.warn("picture-unused", field="pictures", picture=path.name)
            if job.reprint:
                from playpress.kit.reprints import reprinted

                is_whole_kit = bool(makers) and not any(game.parts for game in job.games)
                documents, changed = reprinted(self.press, documents, job.reprint, folder, is_whole_kit)
            earlier = [] if job.reprint else [EarlierGames(maker, folder) for maker in makers]
            codes = {name: codes for each in earlier for name, codes in each.codes.items()}
            web_pages = {name: page for maker in makers for name, page in maker.web_pages.items()}
            written = (
                export(documents, names)
                if export
                else publish(self.press, documents, job.output, web_pages, names, codes)
            )
        for each in earlier:
            findings.add(*each.notes({file.path for file in written}))
        problems, is_known = self._with_fields(findings), job.people.has_list and bool(self._roster.register)
        return Report(written, problems, names, self.deals, changed, self._seated(), is_known)

    def _seated(self) -> tuple[Pupil, ...]:
        tables = [table for maker in self.makers[:1] for table in maker.tables]
        # The page lets two pupils have the same name.
        seats = {(pupil.name, pupil.place): table.name for table in tables for pupil in table.pupils}
        return tuple(
            pupil if pupil.away else replace(pupil, table=seats.get((pupil.name, pupil.place or _NAMES), ""))
            for pupil in self._roster.register or self._roster.pupils
        )

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(deal for maker in self.makers for deal in maker.deals)

    def _read_pupils(self) -> tuple[Pupil, ...]:
        people, findings = self.job.people, self.press.findings
        field = "names" if people.names else "roster" if people.roster else "pupils"
        with in_field(field):
            self._roster = roster = roster_of(people)
        findings.add(*(problem.in_field(field) for problem in roster.problems))
        if people.group_size and any(pupil.group for pupil in roster.pupils):
            findings.warn("roster-has-groups", people.roster_place, field="group_size")
        return tuple(replace(pupil, place=pupil.place or _NAMES) for pupil in roster.pupils)

    def _add_kit(self, kit: Kit, game: Game) -> None:
        if str(game.game) in built_in_games() and not (kit.is_built_in or game.layouts):
            self.press.findings.add(note("folder-hides-game", folder=files.shown(kit.folder)))
        maker = Maker(self.press, kit, game, self.job.people, self._pupils, self._derives_codes)
        maker.make(self._skips_empty)
        self.makers.append(maker)
        self.documents += maker.documents
        self._used |= maker.used

    def _add_layouts(self, game: Game) -> None:
        """Each as it is written, unless options are given. Those are read by the kit that it is in."""
        if game.preset:
            raise InputError("no-such-preset", field="preset", game=Path(game.game).name, value=game.preset)
        for path in layouts_named(game.game, game.parts):
            self.press.set_pictures(game.picture_choices, path)
            kit = kit_around(path) if game.options else None
            offered = kit.values(game.options) if kit else {}
            used = names_used(self.press.composer(path).layout) & offered.keys() if offered else set()
            section = self.press.section(path, {name: offered[name] for name in used})
            self.documents.append(Document(path.stem, section.title, [section]))
            self._used |= used | {kit.options[name].field for name in used if kit}

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """An error takes with it all that was found on the way, since a warning is often its cause."""
        try:
            yield
        except InputError as error:
            found = Findings()
            found.add(*error.diagnostics, *self.press.findings)
            error.diagnostics = self._with_fields([*found.warnings, *found.errors])
            raise

    def _with_fields(self, found: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """A problem that is in a list or picture of the job's is the fault of that field."""
        fields = {files.shown(path): "words" for game in self.job.games for path in game.word_files}
        pictures = (path.resolve() for game in self.job.games for path in game.picture_files)
        fields |= {files.shown(path): "pictures" for path in pictures}
        fields[_NAMES.file] = "names"
        if roster := self.job.people.roster_place:
            fields[roster.file] = "roster"
        problems = []
        for problem in map(self.press.blamed, found):
            # Damage that shows only on writing is placed at the layout's line, if that is the user's.
            if fields.get(str(problem.arguments.get("picture"))) == "pictures":
                problem = problem.in_field("pictures")
            for place in (problem.place, problem.row):
                if place and place.file in fields:
                    problem = problem.in_field(fields[place.file])
            place, row = (None if each == _NAMES else each for each in (problem.place, problem.row))
            problems.append(replace(problem, place=place, row=row))
        return tuple(problems)
