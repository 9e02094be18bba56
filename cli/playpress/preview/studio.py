"""The previewed project: which layouts it offers, their problems, and the last good proof of each."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from msgspec import structs
from PIL import Image

from playpress.base import files, limits
from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.progress import Item
from playpress.job.settings import PrintSettings
from playpress.press.folders import layouts_in
from playpress.preview.looks import picture_of
from playpress.preview.proofs import Choice, Proof, prove

_PROOFS_KEPT = 8
_MOST_PROBLEMS = 100


class Studio:
    """Not thread-safe, and nor is PDFium: make every call from one thread."""

    def __init__(self, target: Path, settings: PrintSettings) -> None:
        self._target = target
        self._is_folder = target.is_dir()
        self._settings = settings
        self._revision = 0
        self._is_closed = False
        self._layouts = self._find_layouts()
        self._problems: dict[Choice, tuple[Diagnostic, ...]] = {}
        # The most recently shown is last.
        self._proofs: dict[Choice, Proof] = {}
        if not self._is_folder:
            files.read_bytes(target, limits.LAYOUT_BYTES, "layout")
        elif not self._layouts:
            raise InputError.of([self._no_layouts()])

    @property
    def folder(self) -> Path:
        return self._target if self._is_folder else self._target.parent

    def show(self, choice: Choice, revision: int) -> dict[str, Any]:
        """What the page draws. A new `revision` means that files have changed."""
        if revision != self._revision:
            self._revision, self._layouts = revision, self._find_layouts()
            self._problems.clear()
        name = choice.layout if choice.layout in self._layouts else self._first_layout()
        choice = structs.replace(choice, layout=name, ink=choice.ink or self._settings.ink)
        problems = self._prove(choice) if name else (self._no_layouts(),)
        proof = self._last_good(choice)
        return {
            "layouts": list(self._layouts),
            "layout": name,
            "ink": choice.ink,
            "proof": proof and proof.as_json(),
            "errors": _listed(problems, "error"),
            "warnings": _listed(problems, "warning"),
        }

    def picture(self, proof_id: str, number: int, dpi: float, look: str) -> Image.Image | None:
        proof = next((proof for proof in self._proofs.values() if proof.id == proof_id), None)
        return picture_of(proof.pages[number], dpi, look) if proof and number < len(proof.pages) else None

    def close(self) -> None:
        """Cut short a layout that is being composed. This alone may be called from another thread."""
        self._is_closed = True

    def _until_closed(self, items: Collection[Item], doing: str) -> Iterator[Item]:
        for item in items:
            if self._is_closed:
                raise InputError("the preview has stopped")
            yield item

    def _prove(self, choice: Choice) -> tuple[Diagnostic, ...]:
        if choice not in self._problems:
            proof, self._problems[choice] = prove(
                self._layouts[choice.layout], choice, self._settings, self._until_closed
            )
            if proof:
                self._proofs[choice] = proof
        if choice in self._proofs:
            self._proofs[choice] = self._proofs.pop(choice)
        for oldest in list(self._proofs)[:-_PROOFS_KEPT]:
            del self._proofs[oldest]
            self._problems.pop(oldest, None)
        return self._problems[choice]

    def _last_good(self, choice: Choice) -> Proof | None:
        """While there are errors, a proof in another ink is better than none."""
        alike = (
            proof
            for made, proof in reversed(self._proofs.items())
            if (made.layout, made.view) == (choice.layout, choice.view)
        )
        return next(alike, None)

    def _find_layouts(self) -> dict[str, Path]:
        return {path.name: path for path in (layouts_in(self._target) if self._is_folder else [self._target])}

    def _first_layout(self) -> str:
        return "deck.yaml" if "deck.yaml" in self._layouts else next(iter(self._layouts), "")

    def _no_layouts(self) -> Diagnostic:
        place = Place(files.shown(self._target))
        return Diagnostic("no layout here has `pieces`", place, "Name a layout or its folder.")


def _listed(problems: tuple[Diagnostic, ...], severity: str) -> dict[str, Any]:
    found = [problem for problem in problems if problem.severity == severity]
    return {"count": len(found), "first": [problem.as_json() for problem in found[:_MOST_PROBLEMS]]}
