"""Looks for every problem in a layout or a folder of them, in all three ink modes, and writes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import get_args

from msgspec import structs
from PIL.Image import Image

from playpress.art import RasterArt
from playpress.art.pdf_objects import pdf_objects
from playpress.base.diagnostics import Diagnostic, Findings, InputError, error
from playpress.base.files import shown
from playpress.base.geometry import MM_PER_INCH, SERVICE_BLEED, Size
from playpress.base.progress import Progress, silent
from playpress.base.settings import Ink, PrintSettings
from playpress.base.wording import Field, Phrase, did_you_mean, phrase
from playpress.compose.colour_checks import Backdrops, PlacedText, contrast_faults, palette_faults, texts_on
from playpress.compose.picture_checks import picture_faults
from playpress.compose.preflight import FaultLog
from playpress.compose.scene import Group, Page, Piece, face_page
from playpress.design.language_faults import language_faults
from playpress.design.messages import is_engine, layouts_of
from playpress.kit.engine import edit_warnings, engine_named, inputs_of
from playpress.kit.lookup import kit_in, layouts_in, layouts_named, path_named, yaml_files
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.spec import load_layout
from playpress.spec.model import names_used
from playpress.spec.values import text_of
from playpress.write.png import render
from playpress.write.usage import Usage

_BACKDROP_DPI, _BACKDROP_SIDE = 72, 2000
# What lies behind larger type than this is rendered more coarsely, with as many pixels to a letter.
_SMALL_PT = 6


def check(
    target: Path | str,
    settings: PrintSettings | None = None,
    *,
    parts: Sequence[str] = (),
    progress: Progress = silent,
) -> tuple[Diagnostic, ...]:
    """Errors and warnings, in the order of the files' lines."""
    settings, findings = settings or PrintSettings(), Findings()
    try:
        target = path_named(target)
        layouts = layouts_named(target, parts) if parts or not target.is_dir() else []
    except InputError as raised:
        return raised.diagnostics
    kit, folder, is_whole = None, target if target.is_dir() else target.parent, not layouts
    with findings.collecting():
        layouts = layouts or (layouts_of(target) if is_engine(target) else layouts_in(target))
        kit = kit_in(folder)
    if kit and is_whole:
        layouts = list(dict.fromkeys([*layouts, *(part.path for part in kit.parts.values())]))
    try:
        findings.add(*(edit_warnings(kit) if kit else ()))
    except InputError as raised:
        # The layouts' own errors would only hide this cause.
        return raised.diagnostics
    log, reached = FaultLog(findings), set[Path]()
    with_bleed = replace(settings, ink="colour", bleed=settings.bleed or SERVICE_BLEED, language=None)
    press = Press(with_bleed, progress, thorough=True)
    drawn: list[tuple[Press, list[Piece]]] = []
    for inked, path in progress(list(product(map(press.in_ink, get_args(Ink)), layouts)), "Drawing"):
        with press.findings.collecting():
            composer = inked.composer(path)
            reached.update(composer.layout.files)
            # What goes on a screen has no ink to save.
            if inked is press or composer.printing["mode"] != "screen":
                drawn.append((inked, _checked_pieces(inked, path, settings, log)))
    _convert_photos([piece for _, pieces in drawn for piece in pieces], progress)
    for inked, pieces in progress(drawn, "Checking"):
        with press.findings.collecting():
            _check_contrast(inked, pieces, log)
            _check_pictures(inked, pieces, log)
    findings.add(*press.findings)
    for path in yaml_files(target) if is_whole else ():
        if path.resolve() not in reached and not findings.errors:
            with findings.collecting():
                load_layout(path, findings)
    if kit and is_whole and not findings.errors:
        with findings.collecting():
            findings.add(*_option_faults(kit, press.in_ink(settings.ink)))
    if layouts and not findings.errors:
        with findings.collecting():
            findings.add(*language_faults(folder, layouts, settings, progress))
    if not layouts and not findings.errors:
        findings.add(error("no-layout-in-folder", field="game", path=shown(target)))
    found = map(press.blamed, findings)
    return tuple(sorted(found, key=lambda d: (d.place.file, d.place.line or 0) if d.place else ("", 0)))


def _when(press: Press) -> Phrase | None:
    ink = press.settings.ink
    return None if ink == "colour" else phrase("with-choice", choice=Field("ink"), value=ink)


def _checked_pieces(press: Press, path: Path, settings: PrintSettings, log: FaultLog) -> list[Piece]:
    """A layout's pieces, after all the checks that need no rendering."""
    composer = press.composer(path)
    palette, when = composer.palette, _when(press)
    for name in composer.scope:
        with press.findings.collecting():
            composer.value(name)
    cues = {name: palette.entries[name]["cue"] for name in palette.places}
    log.add(palette_faults({name: palette.base(name) for name in cues}, cues, palette.places))
    section = press.section(path)
    pieces = list(dict.fromkeys(section.pieces))
    # The bleed that was added to test the art is only for cards, and must not count against the paper.
    as_printed = [structs.replace(p, bleed=min(p.bleed, settings.bleed)) for p in pieces]
    log.check_quality(pieces if section.mode == "cards" else as_printed, press.extents, when)
    with press.findings.collecting():
        press.sheets(structs.replace(section, pieces=as_printed))
    return pieces


def _convert_photos(pieces: Sequence[Piece], progress: Progress) -> None:
    """For all inks at once, so that each photo is decoded once. Rendering will report any that is damaged."""
    sizes = Usage(face_page(piece, face) for piece in pieces for face in piece.faces).art_sizes
    with suppress(InputError):
        pdf_objects({art: sizes[art] for art in sizes if isinstance(art, RasterArt)}, _BACKDROP_DPI, progress)


def _check_pictures(press: Press, pieces: Sequence[Piece], log: FaultLog) -> None:
    rendered, saves_ink = partial(_rendered, press.progress), press.settings.ink != "colour"
    for problem, piece in picture_faults(pieces, press.extents, rendered, may_drop_backgrounds=saves_ink):
        log.add([problem], piece.row, _when(press))


def _rendered(progress: Progress, pages: Sequence[Page], dpi: float = _BACKDROP_DPI) -> Iterator[Image]:
    """Photos are kept no finer than the rendering, since most of their decoding can then be skipped."""
    if not pages:
        return
    dpi = min(dpi, _BACKDROP_SIDE * MM_PER_INCH / max(max(page.size) for page in pages))
    pictures = render(pages, dpi, progress=progress, art_dpi=_BACKDROP_DPI)
    for _, picture in zip(progress(pages, "Checking"), pictures, strict=True):
        yield picture


def _check_contrast(press: Press, pieces: Sequence[Piece], log: FaultLog) -> None:
    backdrops, when = Backdrops(press.extents), _when(press)
    sharing: dict[tuple[Group, Size], list[tuple[Piece, list[PlacedText]]]] = {}
    for piece in pieces:
        for face in piece.faces:
            if texts := texts_on(face, piece.size):
                sharing.setdefault((backdrops.of(face, texts), piece.size), []).append((piece, texts))
    pages = [face_page(faces[0][0], backdrop) for (backdrop, _), faces in sharing.items()]
    smallest = min((text.pt for faces in sharing.values() for _, texts in faces for text in texts), default=0)
    pictures = _rendered(press.progress, pages, _BACKDROP_DPI * _SMALL_PT / max(smallest, _SMALL_PT))
    for faces, picture in zip(sharing.values(), pictures, strict=True):
        for piece, texts in faces:
            log.add(contrast_faults(texts, piece.size, picture), piece.row, when)


def _option_faults(kit: Kit, press: Press) -> Iterator[Diagnostic]:
    """Options that change nothing, and choices that cannot be printed."""
    layouts = {part: press.composer(part.path).layout for part in kit.parts.values()}
    dealer = engine_named(kit.engine).dealer
    for name, option in kit.options.items():
        users = [part for part, layout in layouts.items() if name in inputs_of(part, layout, dealer)]
        if not users:
            declared = sorted({name for layout in layouts.values() for name in layout.lets})
            hint = None if name in declared else phrase("add-under-let", nearest=did_you_mean(name, declared))
            yield error("option-does-nothing", option.place, hint=hint, value=name)
        readers = [part for part in users if name in names_used(layouts[part])]
        for choice in () if option.count else option.choices or ():
            known = set(press.findings)
            for part in readers:
                press.section(part.path, {name: choice}, may_be_empty=True)
            for problem in press.findings.errors:
                if problem not in known:
                    when = phrase("with-choice", choice=Field(option.field), value=text_of(choice))
                    yield replace(problem, condition=when)
