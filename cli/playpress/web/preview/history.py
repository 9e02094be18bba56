"""The latest snapshots of a project, and what was built from them."""

from collections.abc import Callable, Sequence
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
        # For each layout and view, the latest snapshot that it is known to be good in.
        self._good: dict[tuple[str, str], Snapshot] = {}
        # For each layout, the snapshot before the latest that changed its look.
        self._before: dict[str, Snapshot] = {}
        # The problems and the tiles' digests, which outlast a build.
        self._drawn: dict[tuple[Snapshot, Choice], tuple[tuple[Diagnostic, ...], Sequence[str]]] = {}
        # The most recently shown is last.
        self._builds: dict[tuple[Snapshot, Choice], Build] = {}

    def add_snapshot(self) -> None:
        snapshot = Snapshot(self._folder, self._snapshots[-1] if self._snapshots else None)
        self._snapshots = [*self._snapshots, snapshot][-_SNAPSHOTS_KEPT:]
        while self._bytes_held() > MOST_BYTES:
            del self._snapshots[0]
        kept = {*self._snapshots, *self._good.values(), *self._before.values()}
        self._drawn = {key: found for key, found in self._drawn.items() if key[0] in kept}
        # A build reads its rasters only as it renders them.
        self._forget_builds(lambda made_from, _: not snapshot.has_rasters_of(made_from))

    def outcome(self, choice: Choice) -> Outcome:
        """The problems of the latest snapshot, and the build of the latest snapshot that has no errors."""
        good = self._good_for(choice.layout)
        for snapshot in sorted({*self._snapshots, *good}, key=lambda each: -each.number):
            build = self._build(snapshot, choice)
            # A good snapshot that was too large to copy has no build. Show nothing then, and not an older one.
            if build or (snapshot in good and not self._drawn[snapshot, choice][0]):
                break
        return build, self._drawn[self._snapshots[-1], choice][0]

    def digests_before(self, choice: Choice) -> Sequence[str]:
        """Of the tiles as they were before the last change, even if nobody saw them in this view."""
        before, shown = self._before.get(choice.layout), self._good.get((choice.layout, choice.view))
        return self._digests(before, choice) if before and shown and before.number < shown.number else ()

    def find(self, build_id: str) -> Build | None:
        return next((build for build in self._builds.values() if build.id == build_id), None)

    def clear(self) -> None:
        """Dropping the snapshots deletes their temporary copies."""
        self._snapshots, self._good, self._before, self._drawn, self._builds = [], {}, {}, {}, {}

    def _good_for(self, layout: str) -> list[Snapshot]:
        return [snapshot for (name, _), snapshot in self._good.items() if name == layout]

    def _build(self, snapshot: Snapshot, choice: Choice) -> Build | None:
        key = snapshot, choice
        build = self._builds.pop(key, None)
        problems, _ = self._drawn.get(key, ((), ()))
        if not build and not any(problem.severity == "error" for problem in problems):
            build = self._draw(snapshot, choice)
        if build:
            last = max(self._good_for(choice.layout), key=lambda each: each.number, default=snapshot)
            if last.number < snapshot.number and self._digests(last, choice) != build.digests:
                self._before[choice.layout] = last
            self._good[choice.layout, choice.view] = snapshot
            self._builds = dict([*self._builds.items(), (key, build)][-_BUILDS_KEPT:])
            self._forget_builds(lambda made_from, its: made_from is not self._good[its.layout, its.view])
        return build

    def _digests(self, snapshot: Snapshot, choice: Choice) -> Sequence[str]:
        if (snapshot, choice) not in self._drawn:
            self._draw(snapshot, choice)
        return self._drawn[snapshot, choice][1]

    def _draw(self, snapshot: Snapshot, choice: Choice) -> Build | None:
        if snapshot is self._snapshots[-1]:
            with files.guarding_inputs():
                build, problems = self._make_build(self._folder, choice)
                snapshot.note_inputs(files.inputs())
        else:
            copy = snapshot.copy()
            build, problems = self._make_build(copy, choice) if copy else (None, ())
        self._drawn[snapshot, choice] = problems, build.digests if build else ()
        return build

    def _forget_builds(self, is_stale: Callable[[Snapshot, Choice], bool]) -> None:
        self._builds = {key: build for key, build in self._builds.items() if not is_stale(*key)}

    def _bytes_held(self) -> int:
        contents = {content for snapshot in self._snapshots for content in snapshot.contents.values()}
        return sum(map(len, contents))
