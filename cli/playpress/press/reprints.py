"""Cuts documents down to the pieces that were asked for, or that an earlier PDF lacks."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, Place
from playpress.base.files import shown
from playpress.job.report import Changed, Taken
from playpress.job.reprint import Reprint
from playpress.press.memory import Memory, Pieces, layout_of, memory_of, read_memory
from playpress.press.run import Document, Press


def reprinted(
    press: Press, documents: Sequence[Document], reprint: Reprint, has_names: bool = False
) -> tuple[list[Document], Changed | None]:
    """With `has_names`, a partial PDF keeps no words of the pieces that it leaves out."""
    press.findings.stop_on_errors()
    only = reprint.numbers()
    if only is not None:
        _check_numbers(documents, only)
    earlier = None if reprint.changed_since is None else Path(reprint.changed_since)
    before = read_memory(earlier) if earlier else None
    kept, take_out = [], list[Taken]()
    for document in documents:
        now = memory_of(document.sections, press.settings, with_words=not has_names)
        wanted = {name: set(range(1, len(pieces.captions) + 1)) for name, pieces in now.layouts.items()}
        if earlier and before:
            _compare_settings(press, before, now, earlier)
            for name, old in _counterparts(before, now, earlier, is_alone=len(documents) == 1).items():
                wanted[name] = set(_lacking(old, now.layouts[name]))
                take_out += [Taken(name, n, old.captions[n - 1]) for n in _lacking(now.layouts[name], old)]
        wanted = {name: numbers if only is None else numbers & only for name, numbers in wanted.items()}
        if any(wanted.values()):
            kept.append(_cut_down(document, wanted, now, earlier))
    printed = sum(len(section.pieces) for document in kept for section in document.sections)
    return kept, Changed(earlier, printed, tuple(take_out)) if earlier else None


def _check_numbers(documents: Sequence[Document], only: Collection[int]) -> None:
    sections = [section for document in documents for section in document.sections]
    if len(documents) != 1 or len({layout_of(section) for section in sections}) != 1:
        hint = "Name one layout, or one part of the game, such as its deck."
        raise InputError("pieces are numbered in one layout, and there are several here", hint=hint)
    if max(only) > (last := sum(len(section.pieces) for section in sections)):
        raise InputError(f"there is no piece {max(only):,}", sections[0].place, f"Give 1 to {last:,}.")


def _compare_settings(press: Press, before: Memory, now: Memory, earlier: Path) -> None:
    for flag, value in now.settings.items():
        if (old := before.settings.get(flag, value)) != value:
            how = f"with {flag} {old}" if old else f"without {flag}"
            hint = "Do the same now, or pieces may count as changed."
            press.findings.warn(f"this was printed {how}", Place(shown(earlier)), hint)


def _counterparts(before: Memory, now: Memory, earlier: Path, is_alone: bool) -> dict[str, Pieces]:
    """The earlier pieces of each layout. One that has been renamed is known by the pieces that it kept."""
    found = {name: before.layouts[name] for name in now.layouts if name in before.layouts}
    if not found and is_alone and len(now.layouts) == 1:
        ((name, pieces),) = now.layouts.items()
        looks = set(pieces.each_look())
        alike = [old for old in before.layouts.values() if not looks.isdisjoint(old.each_look())]
        found = {name: alike[0]} if alike else {}
    if not found:
        message = f"this PDF has {', '.join(before.layouts)}, and not {', '.join(now.layouts)}"
        raise InputError(message, Place(shown(earlier)), "Name one layout or part, and the PDF that has it.")
    return found


def _lacking(have: Pieces, want: Pieces) -> Iterator[int]:
    """The numbers of those in `want` for which `have` has no like piece left."""
    left = Counter(have.each_look())
    for number, look in enumerate(want.each_look(), start=1):
        left[look] -= 1
        if left[look] < 0:
            yield number


def _cut_down(
    document: Document, wanted: dict[str, set[int]], whole: Memory, earlier: Path | None
) -> Document:
    counters, sections, numbers = {name: count(1) for name in wanted}, [], list[int]()
    for section in document.sections:
        name = layout_of(section)
        chosen = {
            n: piece for piece, n in zip(section.pieces, counters[name], strict=False) if n in wanted[name]
        }
        numbers += chosen
        if chosen:
            sections.append(replace(section, pieces=list(chosen.values())))
    # Under a name of its own, so that neither the whole PDF nor the earlier reprint is lost.
    name = f"{document.name}-reprint"
    if earlier and earlier.stem.startswith(name):
        last = earlier.stem.removeprefix(f"{name}-")
        name += f"-{int(last) + 1 if last.isdecimal() else 2}"
    is_one_layout = len(wanted) == 1
    return Document(name, document.title, sections, whole.encoded(), numbers if is_one_layout else None)
