"""The previewed project: answers what the page asks to see."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import structs
from PIL import Image

from playpress.base.diagnostics import Diagnostic, InputError
from playpress.base.progress import Item
from playpress.base.settings import PrintSettings
from playpress.kit.lookup import layouts_named, path_named
from playpress.web.preview.builds import Choice, Outcome, make_build
from playpress.web.preview.catalogue import Catalogue
from playpress.web.preview.filters import picture_of
from playpress.web.preview.history import History
from playpress.web.preview.tiles import changes

_MOST_PROBLEMS = 100


class Project:
    """Not thread-safe, and nor is PDFium: make every call from one thread."""

    def __init__(self, game: Path | str, settings: PrintSettings, parts: Sequence[str] = ()) -> None:
        self._start = Path.cwd()
        self._settings = settings
        self._revision: int | None = None
        self._is_interrupted = False
        # How far the build has got. Any thread may read it.
        self.step = {"doing": "", "count": ""}
        first = layouts_named(game, parts)[0].absolute() if parts else None
        self._catalogue = Catalogue(path_named(game).absolute(), first)
        self.folder = self._catalogue.folder
        self._history = History(self.folder, self._make_build)

    def update(self, revision: int) -> None:
        """A new `revision` means that files have changed."""
        if revision != self._revision:
            self._revision = revision
            # Messages name files from the current folder, which may have been deleted and put back.
            with suppress(OSError):
                os.chdir(self._start)
            self._history.add_snapshot()
            self._catalogue.update()

    def show(self, choice: Choice, revision: int) -> dict[str, Any]:
        """What the page draws."""
        self.update(revision)
        name = self._catalogue.chosen(choice.layout)
        choice = structs.replace(choice, layout=name, ink=choice.ink or self._settings.ink)
        build, problems = self._history.outcome(choice) if name else (None, self._catalogue.why_empty)
        return {
            **self._catalogue.as_json(name),
            "layout": name,
            "ink": choice.ink,
            "build": build and build.as_json() | changes(self._history.digests_before(choice), build.digests),
            "errors": _listed(problems, "error"),
            "warnings": _listed(problems, "warning"),
        }

    def picture(self, build_id: str, number: int, dpi: float, filter_name: str) -> Image.Image | None:
        build = self._history.find(build_id)
        if not build or number >= len(build.pages):
            return None
        return picture_of(build.pages[number], dpi, filter_name)

    def interrupt(self) -> None:
        """Stop all composing, now and later. Only this method may be called from another thread."""
        self._is_interrupted = True

    def close(self) -> None:
        self._history.clear()
        self._revision = None

    def _make_build(self, folder: Path, choice: Choice) -> Outcome:
        return make_build(folder, self._catalogue.is_folder, choice, self._settings, self._progress)

    def _progress(self, items: Collection[Item], doing: str) -> Iterator[Item]:
        for number, item in enumerate(items, 1):
            self.step = {"doing": doing, "count": f"{number:,} of {len(items):,}"}
            if self._is_interrupted:
                raise InputError("preview-stopped")
            yield item
        self.step = {"doing": "", "count": ""}


def _listed(problems: tuple[Diagnostic, ...], severity: str) -> dict[str, Any]:
    found = [problem for problem in problems if problem.severity == severity]
    return {"count": len(found), "first": list(map(_paragraphs, found[:_MOST_PROBLEMS]))}


def _paragraphs(problem: Diagnostic) -> dict[str, object]:
    """The paragraphs of a problem, in order."""
    place = problem.place
    return {
        "where": place and str(place),
        "message": problem.message,
        "source": place and place.text,
        "context": problem.context,
        "hint": problem.hint,
    }
