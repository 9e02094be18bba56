"""Hands each section to the imposer for its `print` mode."""

from collections.abc import Iterator

from playpress.base.diagnostics import Findings
from playpress.base.settings import PrintSettings
from playpress.compose.extents import Extents
from playpress.impose.cards import CardImposer
from playpress.impose.pages import PageImposer, screens
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import SmallPrint
from playpress.impose.tiles import TileImposer
from playpress.text import Typesetter


class Imposer:
    def __init__(
        self, settings: PrintSettings, typesetter: Typesetter, extents: Extents, findings: Findings
    ) -> None:
        small_print = SmallPrint(typesetter)
        pages = PageImposer(settings, small_print, findings)
        self._backs = settings.backs
        self._findings = findings
        self._by_mode = {
            "cards": CardImposer(settings, small_print, findings).sheets,
            "tile": TileImposer(settings, small_print, findings, extents).sheets,
            "page": pages.sheets,
            "fit": pages.sheets,
            "screen": screens,
        }

    def sheets(self, section: Section) -> Iterator[Sheet]:
        modes_with_backs = ("cards", "page", "fit") if self._backs == "duplex" else ("cards",)
        if (
            self._backs != "none"
            and section.mode not in modes_with_backs
            and not section.printing["loose_backs"]
            and any(p.back for p in section.pieces)
        ):
            self._findings.warn(
                "back-not-printed",
                section.place,
                field="backs",
                title=section.title,
                backs=self._backs,
                mode=section.mode,
            )
        return self._by_mode[section.mode](section)
