"""The latest saves of a project, and what was drawn from them."""

from collections.abc import Callable
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic
from playpress.preview.proofs import Choice, Outcome, Proof
from playpress.preview.saves import MOST_BYTES, Save

_SAVES_KEPT = 12
_PROOFS_KEPT = 6


class History:
    """`prove` draws a choice from the project's folder, or from a copy of it."""

    def __init__(self, folder: Path, prove: Callable[[Path, Choice], Outcome]) -> None:
        self._folder = folder
        self._prove = prove
        self._saves: list[Save] = []
        # For each layout, the latest save that it is known to be good in.
        self._good: dict[str, Save] = {}
        self._problems: dict[tuple[Save, Choice], tuple[Diagnostic, ...]] = {}
        # The most recently shown is last.
        self._proofs: dict[tuple[Save, Choice], Proof] = {}

    def add_save(self) -> None:
        save = Save(self._folder, self._saves[-1] if self._saves else None)
        self._saves = [*self._saves, save][-_SAVES_KEPT:]
        while self._bytes_held() > MOST_BYTES:
            del self._saves[0]
        kept = {*self._saves, *self._good.values()}
        self._problems = {key: found for key, found in self._problems.items() if key[0] in kept}
        # A proof reads its rasters only as it renders them.
        self._forget_proofs(lambda made_from, _: not save.has_rasters_of(made_from))

    def outcome(self, choice: Choice) -> Outcome:
        """The problems of the latest save, and the proof of the latest save that has no errors."""
        good = self._good.get(choice.layout)
        since = self._saves[self._saves.index(good) + 1 :] if good in self._saves else self._saves
        proofs = (self._proof(save, choice) for save in (*reversed(since), good) if save)
        return next(filter(None, proofs), None), self._problems[self._saves[-1], choice]

    def find(self, proof_id: str) -> Proof | None:
        return next((proof for proof in self._proofs.values() if proof.id == proof_id), None)

    def clear(self) -> None:
        """Letting go of the saves deletes their temporary copies."""
        self._saves, self._good, self._problems, self._proofs = [], {}, {}, {}

    def _proof(self, save: Save, choice: Choice) -> Proof | None:
        key = save, choice
        proof = self._proofs.pop(key, None)
        has_failed = any(problem.severity == "error" for problem in self._problems.get(key, ()))
        if not proof and not has_failed:
            proof, self._problems[key] = self._draw(save, choice)
        if proof:
            self._good[choice.layout] = save
            self._proofs = dict([*self._proofs.items(), (key, proof)][-_PROOFS_KEPT:])
            self._forget_proofs(lambda made_from, layout: made_from is not self._good[layout])
        return proof

    def _draw(self, save: Save, choice: Choice) -> Outcome:
        if save is not self._saves[-1]:
            copy = save.copy()
            return self._prove(copy, choice) if copy else (None, ())
        with files.guarding_inputs():
            outcome = self._prove(self._folder, choice)
            save.note_inputs(files.inputs())
        return outcome

    def _forget_proofs(self, is_stale: Callable[[Save, str], bool]) -> None:
        self._proofs = {key: p for key, p in self._proofs.items() if not is_stale(key[0], key[1].layout)}

    def _bytes_held(self) -> int:
        return sum(map(len, {content for save in self._saves for content in save.contents.values()}))
