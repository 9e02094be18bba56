"""What a game may do in Python, where YAML cannot say it. A game with no `engine` gets these defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from typing import Any, ClassVar

from msgspec import Struct

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.job import Game
from playpress.base.report import Deal
from playpress.classroom import WordList
from playpress.kit.codes import fresh_code, later_code
from playpress.kit.model import Kit, Part
from playpress.kit.press import Press
from playpress.kit.sources import SOURCES, game_module
from playpress.spec import Layout, Scope, read_values
from playpress.spec.model import names_used


class Dealt(Struct, frozen=True):
    """One game at one table. `values` make the layouts draw it."""

    deal: Deal
    values: Mapping[str, Any]


class Dealer:
    """Chooses a run's codes. `decks[i]` has the values of every table's game `i`, whatever its code."""

    # The value in which layouts get the class's words.
    words_value: ClassVar[str] = "word_list"
    # The options that change what it deals, and that no layout need declare.
    options: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, press: Press, kit: Kit, game: Game, options: Mapping[str, Any], words: WordList | None
    ) -> None:
        deck = {"word_list": words.words + words.revision} if words else {}
        self.decks: Sequence[Mapping[str, Any]] = [deck] * game.games

    def codes(self, first: str | None, table_sizes: Sequence[int]) -> list[str]:
        """One for each size. Those after a `first` that the user gave follow from it, and never change."""
        first = fresh_code(SystemRandom()) if first is None else first
        return [later_code(first, index) for index in range(len(table_sizes))]

    def drags(self, code: str, players: int) -> bool:
        """Whether that game goes on for too long."""
        return False

    def dealt(self, code: str, index: int) -> Dealt:
        return Dealt(Deal(code), {**self.decks[index], "code": code})

    def web_page(self, path: Path, dealt: Dealt, index: int, players: int) -> bytes:
        raise InputError("no-web-page")


class Engine:
    dealer: type[Dealer] = Dealer

    def check_printable(self, kit: Kit, values: Scope) -> None:
        """Refuse edits that the layouts would draw wrongly. `values` are those of `kit.game`."""

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        """Edits that print as they are written, but spoil the game."""
        return []


def engine_named(name: str | None) -> Engine:
    engine: Engine = game_module(name, "engine").ENGINE if name else Engine()
    return engine


def inputs_of(part: Part, layout: Layout, dealer: type[Dealer]) -> set[str]:
    """Which of the values that a kit can give would change this part."""
    names = names_used(layout) | part.decided_by
    if part.web:
        names |= {"code", dealer.words_value}
    if "code" in names:
        names.update(dealer.options)
    return names


def edit_warnings(kit: Kit) -> list[Diagnostic]:
    """Raises if the pages would be wrong. Other faults only warn, as a designer may be changing the rules."""
    if kit.is_built_in or not kit.game or not kit.engine:
        return []
    engine, place = engine_named(kit.engine), Place(files.shown(kit.game))
    try:
        values = read_values(kit.game, SOURCES)
    except InputError:
        # The layouts that read it report this.
        return []
    try:
        engine.check_printable(kit, values)
    except InputError as error:
        raise error.at(place) from None
    try:
        return engine.warnings(kit, values)
    except InputError as error:
        return [replace(problem, severity="warning") for problem in error.at(place).diagnostics]
