"""Takes a visitor's pictures for a game's slots, and says what became of each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from playpress.art import RasterArt
from playpress.base.diagnostics import InputError
from playpress.base.files import shown
from playpress.base.geometry import Bounds, centred, transform
from playpress.base.job import PictureChoice
from playpress.compose.scene import Group, Image, Node, Page
from playpress.kit.runner import Run
from playpress.web.app.pictures import page_png
from playpress.web.app.problems import Problems
from playpress.web.app.requests import SlotPicture
from playpress.write.pdf import write_pdf

_SAMPLE_PIXELS = 480


def choices_for(
    pictures: Mapping[str, SlotPicture], files: Mapping[str, bytes], problems: Problems
) -> dict[str, PictureChoice]:
    choices = {}
    for slot, picture in pictures.items():
        path = problems.upload(field := f"picture-{slot}", "pixels.pam", files[slot])
        problems.wording.pictures |= dict.fromkeys((shown(path), path.name), (field, picture.name))
        choices[slot] = PictureChoice(path, picture.cutout)
    return choices


def samples(run: Run) -> tuple[dict[str, Any], dict[str, bytes]]:
    """For each picture that shows: what was made of it, and a piece that has it, as SLOT.png."""
    facts, files = {}, {}
    for slot, choice in run.job.games[0].picture_choices.items():
        if found := next(_showing(shown(Path(choice.file or "")), run), None):
            kind, is_on_back, page = found
            facts[slot] = {"kind": kind, "is_on_back": is_on_back}
            # On a site, the piece's other pictures may not have been converted for this size.
            with suppress(InputError):
                files[f"{slot}.png"] = page_png(write_pdf([page]), 0, _SAMPLE_PIXELS)
    return facts, files


def _showing(name: str, run: Run) -> Iterator[tuple[str, bool, Page]]:
    """Fronts come before backs, and cards first. Of any other piece, it is the part round the picture."""

    @cache
    def search(node: Node) -> tuple[str, Bounds] | None:
        if isinstance(node, Group):
            found = next(filter(None, map(search, node.children)), None)
            return found and (found[0], found[1].through(node.matrix))
        if isinstance(node, Image) and isinstance(node.art, RasterArt) and node.art.name == name:
            return node.art.kind, node.box
        return None

    sections = [section for document in run.documents for section in document.sections]
    for is_back, section in product((False, True), sorted(sections, key=lambda each: each.mode != "cards")):
        for piece in section.pieces:
            if (face := piece.back if is_back else piece.front) and (found := search(face)):
                kind, box = found
                part = centred(*piece.size)
                if section.mode != "cards":
                    part = box.grown(max(box.width, box.height) / 4).within(part)
                yield (
                    kind,
                    is_back,
                    Page((part.width, part.height), Group((face,), transform(-part.left, -part.top))),
                )
