"""Checks a folder's translations for missing, unused and faulty entries, and for text that no longer fits."""

import filecmp
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, Findings, InputError, Place, warning
from playpress.base.geometry import magnification
from playpress.base.languages import Language, tags
from playpress.base.languages.language import faults
from playpress.base.languages.po_files import read_catalogue
from playpress.base.progress import Progress
from playpress.base.settings import PrintSettings
from playpress.base.wording import Field, phrase
from playpress.compose.extents import drawn
from playpress.compose.preflight import FaultLog
from playpress.compose.scene import Piece, TextRun
from playpress.design.messages import (
    Messages,
    is_engine,
    page_wording,
    wording_for,
    wording_of,
    written_language_of,
)
from playpress.kit.language_choice import language_folders
from playpress.kit.press import Press

# Children read sentences, so those that were written this large have to stay so.
BODY_PT = 10
_WORDS_IN_A_SENTENCE = 4

# For each line of a layout, the sizes that it sets sentences in, with some words of each.
Sizes = dict[Place | None, dict[float, str]]


def language_faults(
    folder: Path, layouts: Sequence[Path], settings: PrintSettings, progress: Progress
) -> Iterator[Diagnostic]:
    """In the language of `settings`; or with none, in each that the folder has a file for."""
    yield from _stray_files(folder)
    own = tags.files_in(folder)
    wanted = [settings.language] if settings.language else [tag for tag in own if not _is_copied(own[tag])]
    if not wanted:
        return
    plain = Press(replace(settings, language=written_language_of(folder)), progress)
    as_written = _sentence_sizes(plain, layouts)
    known = {(problem.message, problem.place) for problem in plain.findings}
    words_of = cache(wording_of)
    for tag in wanted:
        try:
            found = list(entry_faults(folder, tag, own[tag], words_of)) if tag in own else []
        except InputError as error:
            found = list(error.diagnostics)
        yield from found
        if any(problem.severity == "error" for problem in found):
            continue
        for problem in _drawing_faults(Press(replace(settings, language=tag), progress), layouts, as_written):
            # Gaps have been listed one by one.
            if (problem.message, problem.place) not in known and not (
                found and problem.code == "language-has-gaps"
            ):
                yield replace(problem, condition=phrase("with-choice", choice=Field("language"), value=tag))


def _is_copied(path: Path) -> bool:
    """A copy of a game comes with translations that its designer may never want."""
    originals = () if files.is_built_in(str(path)) else files.LAYOUTS.glob(f"*/{tags.FOLDER}/{path.name}")
    return any(filecmp.cmp(path, original, shallow=False) for original in originals)


def entry_faults(
    folder: Path, tag: str, path: Path, words_of: Callable[[Path], Messages]
) -> Iterator[Diagnostic]:
    wording, entries = wording_for(folder, tag, words_of), read_catalogue(path).entries
    known = wording | words_of(tags.ENGINE)
    for message, entry in entries.items():
        if message in known and entry.forms:
            yield from faults(message, entry.forms, entry.place)
        # The page's words change with each release, through no fault of the game's.
        elif message not in known and (is_engine(folder) or not message.context.startswith("page:")):
            yield warning("translation-unused", entry.place, value=message.text)
    if tags.base_of(tag) == tags.base_of(written_language_of(folder)):
        return
    language = Language(tag, tags.files_for(tag, [*language_folders(folder), tags.ENGINE]))
    # A game prints without the page's words.
    needed = wording.keys() - ({} if is_engine(folder) else page_wording()).keys()
    for message in (each for each in wording if each in needed and not language.has(each)):
        place, hint = Place(files.shown(path)), None
        if message in entries:
            place, hint = entries[message].place, phrase("fill-in-translation")
        context = message.context and f" ({message.context})"
        yield warning(
            "translation-missing", place, hint=hint, value=message.text, context=context, language=tag
        )


def _stray_files(folder: Path) -> Iterator[Diagnostic]:
    for path in sorted((folder / tags.FOLDER).glob("[!.]*")):
        name = path.name if path.is_dir() else path.stem
        if (path.is_dir() or path.suffix.lower() == ".po") and not tags.tag_of(name):
            yield warning("language-file-misnamed", Place(files.shown(path)))


def _drawing_faults(press: Press, layouts: Sequence[Path], as_written: Sizes) -> Findings:
    for place, sizes in _sentence_sizes(press, layouts).items():
        for pt, words in sizes.items():
            if pt < BODY_PT <= min(as_written.get(place, [0])):
                press.findings.warn("translation-shrinks", place, value=words, size=pt, least=BODY_PT)
    return press.findings


def _sentence_sizes(press: Press, layouts: Sequence[Path]) -> Sizes:
    """Draws the layouts, and leaves what is wrong with them in the press's findings."""
    sizes: Sizes = {}
    log = FaultLog(press.findings)
    for path in layouts:
        pieces: dict[Piece, None] = {}
        with press.findings.collecting():
            pieces = dict.fromkeys(press.section(path).pieces)
        log.check_quality(pieces, press.extents)
        for item in (item for piece in pieces for face in piece.faces for item in drawn(face)):
            if isinstance(text := item.node, TextRun) and len(text.run.text.split()) >= _WORDS_IN_A_SENTENCE:
                pt = round(text.pt * magnification(item.matrix), 1)
                sizes.setdefault(text.place, {}).setdefault(pt, text.run.text)
    return sizes
