"""The teacher's cover sheet: who sits where, and which sheets are theirs."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.languages import phrases
from playpress.impose import Section
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.kit.seating import Table


class Pile(Struct, frozen=True):
    """The sheets for one table. With no `table`, they are the teacher's."""

    table: Table | None
    sections: Sequence[Section]
    codes: Sequence[str] = ()


def cover(press: Press, kit: Kit, piles: Sequence[Pile], options: Mapping[str, Any]) -> Section:
    press.findings.stop_on_errors()
    counts = [sum(len(press.sheets(section)) for section in pile.sections) for pile in piles]
    declared = press.composer(kit.cover).scope
    settings, say = press.settings, press.language_of(kit.cover).say
    paper = say(phrases.LETTER) if settings.paper_name == phrases.LETTER.text else settings.paper_name
    job = {"title": kit.title, "needs": kit.needs, "minutes": kit.minutes, "label": settings.label}
    job |= {"paper": paper, "sides": say(settings.sides_phrase), "backs": settings.backs}

    def drawn(own_sheets: int) -> Section:
        rows, last = [], own_sheets
        for pile, count in zip(piles, counts, strict=True):
            rows.append({**_row(pile), "sheets": (last + 1, last + count)})
            last += count
        values = {**options, "piles": rows, "job": {**job, "sheets": last}}
        section = press.section(kit.cover, {name: values[name] for name in values if name in declared})
        return replace(section, printing={**section.printing, "booklet": False})

    # The sheet numbers count the cover too, and a long class needs more than one sheet of it.
    section = drawn(1)
    if (own_sheets := len(press.sheets(section))) != 1:
        section = drawn(own_sheets)
    return section


def _row(pile: Pile) -> dict[str, Any]:
    """A name from the roster's Group column is printed on the cover and nowhere else."""
    table = pile.table
    group = table.pupils[0].private_group if table and table.pupils else ""
    return {
        "name": (group or table.name) if table else "",
        "label": ": ".join(filter(None, [table.label, group])) if table else "",
        "heading": "".join(table.chapter) if table else "",
        "is_spare": bool(table and table.is_spare),
        "pupils": table.players() if table else (),
        "codes": pile.codes,
        "contents": list(dict.fromkeys(section.title for section in pile.sections)),
    }
