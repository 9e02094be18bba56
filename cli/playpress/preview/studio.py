"""The previewed project: answers what the page asks to see."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import structs
from PIL import Image

from playpress.base.built_in import built_in_games
from playpress.base.diagnostics import Diagnostic, InputError
from playpress.base.progress import Item
from playpress.job.settings import PrintSettings
from playpress.kit.catalogue import kit_named
from playpress.preview.catalogue import Catalogue
from playpress.preview.history import History
from playpress.preview.looks import picture_of
from playpress.preview.proofs import Choice, OnScreen, Outcome, Proof, glimpse, prove

_MOST_PROBLEMS = 100


class Studio:
    """Not thread-safe, and nor is PDFium: make every call from one thread."""

    def __init__(self, target: Path, settings: PrintSettings) -> None:
        self._start = Path.cwd()
        self._settings = settings
        self._revision: int | None = None
        self._is_interrupted = False
        self._glimpse: Proof | None = None
        if not target.exists() and str(target).lower() in built_in_games():
            target = kit_named(target).folder
        self._catalogue = Catalogue(target.absolute())
        self.folder = self._catalogue.folder
        self._history = History(self.folder, self._prove)

    def update(self, revision: int) -> None:
        """A new `revision` means that files have changed."""
        if revision != self._revision:
            self._revision = revision
            # Messages name files from the current folder, which may have been deleted and put back.
            with suppress(OSError):
                os.chdir(self._start)
            self._history.add_save()
            self._catalogue.update()

    def show(self, choice: Choice, revision: int) -> dict[str, Any]:
        """What the page draws."""
        self.update(revision)
        name = self._catalogue.chosen(choice.layout)
        choice = structs.replace(choice, layout=name, ink=choice.ink or self._settings.ink)
        proof, problems = self._history.outcome(choice) if name else (None, self._catalogue.why_empty)
        return {
            **self._catalogue.as_json(name),
            "layout": name,
            "ink": choice.ink,
            "proof": proof and proof.as_json(),
            "errors": _listed(problems, "error"),
            "warnings": _listed(problems, "warning"),
        }

    def glimpse(self, choice: Choice, asked: OnScreen, revision: int) -> dict[str, Any] | None:
        """Just these pieces of the latest save, for the page to show while it waits for them all."""
        self.update(revision)
        choice = structs.replace(choice, layout=self._catalogue.chosen(choice.layout))
        self._glimpse = glimpse(self.folder, self._catalogue.is_folder, choice, self._settings, asked)
        return self._glimpse.as_json() if self._glimpse else None

    def picture(self, proof_id: str, number: int, dpi: float, look: str) -> Image.Image | None:
        proof = (
            self._glimpse if self._glimpse and self._glimpse.id == proof_id else self._history.find(proof_id)
        )
        return picture_of(proof.pages[number], dpi, look) if proof and number < len(proof.pages) else None

    def interrupt(self) -> None:
        """Cut short all composing, for good. This alone may be called from another thread."""
        self._is_interrupted = True

    def close(self) -> None:
        self._history.clear()
        self._revision = self._glimpse = None

    def _prove(self, folder: Path, choice: Choice) -> Outcome:
        return prove(folder, self._catalogue.is_folder, choice, self._settings, self._until_interrupted)

    def _until_interrupted(self, items: Collection[Item], doing: str) -> Iterator[Item]:
        for item in items:
            if self._is_interrupted:
                raise InputError("the preview has stopped")
            yield item


def _listed(problems: tuple[Diagnostic, ...], severity: str) -> dict[str, Any]:
    found = [problem for problem in problems if problem.severity == severity]
    return {"count": len(found), "first": list(map(_worded, found[:_MOST_PROBLEMS]))}


def _worded(problem: Diagnostic) -> dict[str, object]:
    """The paragraphs of a problem, in order."""
    place = problem.place
    return {
        "where": place and str(place),
        "message": problem.message,
        "source": place and place.text,
        "context": problem.context,
        "hint": problem.hint,
    }
