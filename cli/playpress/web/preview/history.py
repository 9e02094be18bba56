"""The latest snapshots of a project, and what was built from them."""

from collections.abc import Callable
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic
from playpress.web.preview.builds import Build, Choice, Outcome
from playpress.web.preview.snapshots import MOST_BYTES, Snapshot

_SNAPSHOTS_KEPT = 12
_BUILDS_KEPT = 6


class History:
    """`make_build` builds a choice from the project's folder, or from a copy of it."""

    def __init__(self, folder: Path, make_build: Callable[[Path, Choice], Outcome]) -> None:
        self._folder = folder
        self._make_build = make_build
        self._snapshots: list[Snapshot] = []
        # For each layout, the latest snapshot that it is known to be good in.
        self._good: dict[str, Snapshot] = {}
        self._problems: dict[tuple[Snapshot, Choice], tuple[Diagnostic, ...]] = {}
        # The most recently shown is last.
        self._builds: dict[tuple[Snapshot, Choice], Build] = {}

    def add_snapshot(self) -> None:
        snapshot = Snapshot(self._folder, self._snapshots[-1] if self._snapshots else None)
        self._snapshots = [*self._snapshots, snapshot][-_SNAPSHOTS_KEPT:]
        while self._bytes_held() > MOST_BYTES:
            del self._snapshots[0]
        kept = {*self._snapshots, *self._good.values()}
        self._problems = {key: found for key, found in self._problems.items() if key[0] in kept}
        # A build reads its rasters only as it renders them.
        self._forget_builds(lambda made_from, _: not snapshot.has_rasters_of(made_from))

    def outcome(self, choice: Choice) -> Outcome:
        """The problems of the latest snapshot, and the build of the latest snapshot that has no errors."""
        good = self._good.get(choice.layout)
        since = (
            self._snapshots[self._snapshots.index(good) + 1 :] if good in self._snapshots else self._snapshots
        )
        builds = (self._build(snapshot, choice) for snapshot in (*reversed(since), good) if snapshot)
        return next(filter(None, builds), None), self._problems[self._snapshots[-1], choice]

    def find(self, build_id: str) -> Build | None:
        return next((build for build in self._builds.values() if build.id == build_id), None)

    def clear(self) -> None:
        """Dropping the snapshots deletes their temporary copies."""
        self._snapshots, self._good, self._problems, self._builds = [], {}, {}, {}

    def _build(self, snapshot: Snapshot, choice: Choice) -> Build | None:
        key = snapshot, choice
        build = self._builds.pop(key, None)
        has_failed = any(problem.severity == "error" for problem in self._problems.get(key, ()))
        if not build and not has_failed:
            build, self._problems[key] = self._draw(snapshot, choice)
        if build:
            self._good[choice.layout] = snapshot
            self._builds = dict([*self._builds.items(), (key, build)][-_BUILDS_KEPT:])
            self._forget_builds(lambda made_from, layout: made_from is not self._good[layout])
        return build

    def _draw(self, snapshot: Snapshot, choice: Choice) -> Outcome:
        if snapshot is not self._snapshots[-1]:
            copy = snapshot.copy()
            return self._make_build(copy, choice) if copy else (None, ())
        with files.guarding_inputs():
            outcome = self._make_build(self._folder, choice)
            snapshot.note_inputs(files.inputs())
        return outcome

    def _forget_builds(self, is_stale: Callable[[Snapshot, str], bool]) -> None:
        self._builds = {
            (snapshot, choice): build
            for (snapshot, choice), build in self._builds.items()
            if not is_stale(snapshot, choice.layout)
        }

    def _bytes_held(self) -> int:
        contents = {content for snapshot in self._snapshots for content in snapshot.contents.values()}
        return sum(map(len, contents))
