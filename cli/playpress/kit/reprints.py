"""Cuts documents down to the pieces that were asked for, or that an earlier PDF lacks."""

import glob
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, Place, in_field
from playpress.base.files import shown
from playpress.base.job import Reprint
from playpress.base.report import Changed, Taken
from playpress.base.wording import Field
from playpress.kit.press import Document, Press
from playpress.kit.reprint_record import Looks, Record, Recorder, encoded, layout_of, read_record


def reprinted(
    press: Press, documents: Sequence[Document], reprint: Reprint, folder: Path, is_whole_kit: bool = False
) -> tuple[list[Document], Changed | None]:
    """`folder` is the output folder. With `is_whole_kit`, the pieces of a removed part are listed to take out."""
    press.findings.stop_on_errors()
    only = reprint.numbers()
    if only is not None:
        _check_numbers(documents, only)
    earlier = None if reprint.changed_since is None else Path(reprint.changed_since)
    with in_field("changed_since"):
        before = read_record(earlier) if earlier else None
    kept, take_out = [], dict[str, Looks]()
    unmatched = dict(before.layouts) if before and is_whole_kit else {}
    for document in documents:
        now = Recorder(document.sections).record(press.settings)
        if earlier and before:
            _compare_settings(press, before, now, earlier)
            old = _counterparts(before, now, earlier, is_alone=len(documents) == 1)
            take_out |= {name: _lacking(now.layouts[name], looks) for name, looks in old.items()}
            matched = set(map(id, old.values()))
            unmatched = {name: looks for name, looks in unmatched.items() if id(looks) not in matched}
        else:
            old = _whole_pdf_in(folder, document, now)
        wanted = {}
        for name, looks in now.layouts.items():
            new = _lacking(old.get(name, []), looks)
            wanted[name] = {number for number, _ in (new if earlier else looks) if not only or number in only}
            if only:
                now.layouts[name] = _with(old.get(name, []), [each for each in new if each[0] in only], looks)
        if any(wanted.values()):
            kept.append(_cut_down(document, wanted, now, earlier, press.settings.booklet))
    if not (earlier and before):
        return kept, None
    printed = sum(len(section.pieces) for document in kept for section in document.sections)
    return kept, Changed(earlier, printed, _taken(take_out | unmatched, before, earlier))


def _check_numbers(documents: Sequence[Document], only: Collection[int]) -> None:
    sections = [section for document in documents for section in document.sections]
    if len(documents) != 1 or len({layout_of(section) for section in sections}) != 1:
        raise InputError("several-layouts-numbered", field="only")
    if max(only) > (last := sum(len(section.pieces) for section in sections)):
        raise InputError("no-such-piece", sections[0].place, field="only", value=max(only), last=last)


def _compare_settings(press: Press, before: Record, now: Record, earlier: Path) -> None:
    place = Place(shown(earlier))
    for field, value in now.settings.items():
        if (old := before.settings.get(field, value)) != value:
            press.findings.warn(
                "printed-with" if old else "printed-without",
                place,
                field=field,
                choice=Field(field),
                value=old,
            )


def _counterparts(before: Record, now: Record, earlier: Path, is_alone: bool) -> dict[str, Looks]:
    """The earlier pieces of each layout. One that has been renamed is known by the pieces that it kept."""
    found = {name: before.layouts[name] for name in now.layouts if name in before.layouts}
    if not found and is_alone and len(now.layouts) == 1:
        ((name, looks),) = now.layouts.items()
        alike = [old for old in before.layouts.values() if len(_lacking(old, looks)) < len(looks)]
        found = {name: alike[0]} if alike else {}
    if not found:
        place = Place(shown(earlier))
        raise InputError("pdf-has-other-layouts", place, found=list(before.layouts), wanted=list(now.layouts))
    return found


def _whole_pdf_in(folder: Path, document: Document, now: Record) -> dict[str, Looks]:
    """What was printed before, going by the document's own PDF or its kit's. With neither, nothing was."""
    names = dict.fromkeys((document.name, document.name.rsplit("-", 1)[0]))
    records = _readable(folder / f"{name}.pdf" for name in names)
    return next((each.layouts for each in records if each.layouts.keys() >= now.layouts.keys()), {})


def _readable(paths: Iterable[Path]) -> Iterator[Record]:
    for path in paths:
        with suppress(InputError):
            yield read_record(path)


def _lacking(have: Looks, want: Looks) -> Looks:
    """The pieces of `want` that `have` lacks, counting copies."""
    left, lacking = Counter(look for _, look in have), Looks()
    for number, look in want:
        left[look] -= 1
        if left[look] < 0:
            lacking.append((number, look))
    return lacking


def _with(old: Looks, printed: Looks, now: Looks) -> Looks:
    """The pieces in the box after a partial reprint. A new one displaces an outdated one of its number."""
    numbers = dict(printed)
    displaced = {each for each in _lacking(now, old) if each[0] in numbers}
    return sorted([each for each in old if each not in displaced] + printed)


def _taken(layouts: dict[str, Looks], before: Record, earlier: Path) -> tuple[Taken, ...]:
    """A reprint has no words for the pieces that it does not show, but the PDFs that came before it do."""
    pieces = [(name, number, look) for name, looks in layouts.items() for number, look in looks]
    captions = dict(before.captions)
    if "-reprint" in earlier.stem and any(look not in captions for _, _, look in pieces):
        for record in _readable(earlier.parent.glob(f"{glob.escape(earlier.stem.split('-')[0])}*.pdf")):
            captions |= record.captions
    return tuple(Taken(name, number, captions.get(look, "")) for name, number, look in pieces)


def _cut_down(
    document: Document, wanted: dict[str, set[int]], after: Record, earlier: Path | None, is_booklet: bool
) -> Document:
    counters, sections, numbers = {name: count(1) for name in wanted}, [], list[int]()
    for section in document.sections:
        name = layout_of(section)
        chosen = {n: piece for piece, n in zip(section.pieces, counters[name], strict=False)}
        # A booklet's pages share their sheets, so it is printed whole.
        if not (is_booklet and section.is_book and chosen.keys() & wanted[name]):
            chosen = {n: piece for n, piece in chosen.items() if n in wanted[name]}
        numbers += chosen
        if chosen:
            sections.append(replace(section, pieces=list(chosen.values()), fillers=()))
    # Under a name of its own, so that neither the whole PDF nor the earlier reprint is lost.
    name = f"{document.name}-reprint"
    if earlier and earlier.stem.startswith(name):
        last = earlier.stem.removeprefix(f"{name}-")
        name += f"-{int(last) + 1 if last.isdecimal() else 2}"
    is_one_layout = len(wanted) == 1
    return Document(name, document.title, sections, encoded(after), numbers if is_one_layout else None)
