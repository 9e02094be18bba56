"""Reports the game codes in files from earlier runs, so that none is lost or mistaken for the new one."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from playpress.base import files, seals
from playpress.base.diagnostics import Diagnostic, InputError, note
from playpress.base.report import MOST_CODES_NAMED
from playpress.base.wording import listed
from playpress.kit.documents import Maker


class EarlierGames:
    """Create this before anything is written. `codes` are stored in the new files' seals, by name."""

    def __init__(self, maker: Maker, folder: Path) -> None:
        self._codes = ", ".join(dict.fromkeys(deal.code for deal in maker.deals))
        names = list(_showing_a_deal(maker, folder)) if maker.deals else []
        self.codes = dict.fromkeys(names, self._codes)
        # The codes in each file, which are empty if it does not tell them.
        self._found: dict[Path, str] = {}
        for name in names:
            first_pictures = (
                min((folder / name).glob(f"*-front.{each}"), default=None) for each in ("png", "svg")
            )
            for path in (folder / name, folder / f"{name}.pdf", *first_pictures):
                with suppress(OSError):
                    if path and path.is_file():
                        self._found[path] = seals.note_in(path, path.read_bytes()) or ""

    def notes(self, written: Collection[Path]) -> Iterator[Diagnostic]:
        others = {path: codes for path, codes in self._found.items() if codes != self._codes}
        for codes in dict.fromkeys(codes for path, codes in others.items() if codes and path in written):
            yield note("game-replaced", **_naming(codes))
        for path, codes in others.items():
            if path not in written:
                code = "earlier-game-left" if codes else "earlier-file-left"
                yield note(code, path=files.shown(path), **_naming(codes))


def _naming(codes: str) -> dict[str, object]:
    each = codes.split(", ")
    return {"codes": listed(each, MOST_CODES_NAMED), "count": len(each)}


def _showing_a_deal(maker: Maker, folder: Path) -> Iterator[str]:
    """The names of the documents and web pages that would show it, if they are being made or lie in the folder."""
    made = {*(document.name for document in maker.documents), *maker.web_pages}
    parts = maker.kit.parts.values()
    holding = {maker.name: [part for part in parts if not part.extra]}
    holding |= {f"{maker.name}-{part.name}{'.html' if part.web else ''}": [part] for part in parts}
    for name, inside in holding.items():
        # A part that was not asked for is slow to read, and may be broken or missing.
        with suppress(InputError, OSError):
            is_here = name in made or (folder / name).exists() or (folder / f"{name}.pdf").exists()
            if is_here and any(map(maker.is_dealt, inside)):
                yield name
