"""Gathers a game's parts into the documents that a family or a class prints."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from msgspec.structs import replace

from playpress.base import limits
from playpress.base.diagnostics import InputError, in_field, note
from playpress.base.job import Game, People, Pupil, check_count
from playpress.base.languages import phrases
from playpress.base.progress import MAKING
from playpress.base.report import Deal
from playpress.base.settings import LONGEST_LABEL
from playpress.base.wording import listed
from playpress.classroom import read_words, weeks
from playpress.impose import Section
from playpress.kit.codes import later_code
from playpress.kit.cover import Pile, cover
from playpress.kit.engine import Dealt, edit_warnings, engine_named, inputs_of
from playpress.kit.model import Kit, Part
from playpress.kit.personal import personal_columns
from playpress.kit.press import Document, Press
from playpress.kit.seating import Table, set_tables
from playpress.spec.values import freeze

# Past this many repeats of a part, its pieces are counted before anything is dealt.
_FEW = 50
_MOST_WORDS = 12
_MOST_LEADERS = 60


class Maker:
    """Makes the documents of one game in a job. `used` gathers the names of the values that reached a page."""

    def __init__(
        self,
        press: Press,
        kit: Kit,
        game: Game,
        people: People,
        pupils: Sequence[Pupil],
        derives_codes: bool = False,
    ) -> None:
        kit, self._language = kit.translated(press.settings.language, press.findings)
        kit = kit.with_preset(game.preset)
        self._options = kit.values(game.options)
        kit = replace(kit, parts=kit.parts_with(self._options))
        layouts = [part.path for part in kit.parts.values()]
        press.set_language(self._language, kit.cover, kit.game or kit.cover, *layouts)
        own_cover = [kit.cover] if kit.cover.is_relative_to(kit.folder) else []
        press.set_pictures(game.picture_choices, *layouts, *own_cover)
        self.kit, self.game, self.name = kit, game, kit.name
        self.documents: list[Document] = []
        self.web_pages: dict[str, bytes] = {}
        self.deals: list[Deal] = []
        self.used = {"sets"} if kit.sets else set[str]()
        self._press, self._people, self._derives_codes = press, people, derives_codes
        self._named = kit.parts_named(game.parts)
        self._parts = self._named or [part for part in kit.parts.values() if not part.extra]
        self._reads: dict[Part, set[str]] = {}
        press.findings.add(*edit_warnings(kit))
        with in_field("words"):
            words = (
                read_words(*game.word_files, week=game.week, typed=game.word_list) if game.has_words else None
            )
        if game.week:
            self._show_week(game.week)
        if game.week and words:
            press.findings.add(note("words-of-week", week=game.week, words=listed(words.words, _MOST_WORDS)))
        press.findings.add(*(words.warnings if words else ()))
        self.dealer = engine_named(kit.engine).dealer(press, kit, game, self._options, words)
        columns = personal_columns(kit, (press.composer(part.path).scope for part in self._parts))
        self._tables = set_tables(kit, game, people, pupils, columns, self._language, press.findings)
        self._word_list = {"word_list": words.words} if words else {}

    def _show_week(self, week: int) -> None:
        """It joins the label if there is room. A saved label such as "2B, Week 3" follows the week."""
        label, said = self._press.settings.label, self._language.say(phrases.WEEK, number=week)
        if found := weeks.NUMBER.search(label):
            start, end = found.span(found.lastindex or 0)
            label = f"{label[:start]}{week}{label[end:]}"
        elif said not in label:
            label = f"{label} · {said}" if label else said
        if len(label) <= LONGEST_LABEL:
            self._press.settings = dataclasses.replace(self._press.settings, label=label)

    def make(self, skips_empty: bool = False) -> None:
        # A preset or an option may bring in parts that are not for paper.
        alone = self._named or [
            part
            for part in self._parts
            if (self.game.preset or part.together) and (part.web or self._is_for_a_screen(part))
        ]
        if together := [part for part in self._parts if part not in alone]:
            self._add_whole_kit(together)
        for part in alone:
            try:
                self._add_alone(part)
            except InputError as error:
                if not (skips_empty and error.diagnostics[0].code == "part-is-empty"):
                    raise
        self.used = self.kit.with_columns(self.used)

    @property
    def tables(self) -> list[Table]:
        return [table for table in self._tables if not table.is_spare]

    def leading_code(self) -> str:
        """A fresh code, such that none of the games that follow from it drags, if one is soon found."""
        for _ in range(_MOST_LEADERS):
            (first,) = self.dealer.codes(None, [min(self._sizes)])
            if not any(self.dealer.drags(later_code(first, n), size) for n, size in enumerate(self._sizes)):
                break
        return first

    @property
    def _sizes(self) -> list[int]:
        """How many play in each game that is dealt."""
        tables = self._dealt_tables
        return [len(table.pupils) or self.kit.fewest for table in tables for _ in range(self.game.games)]

    @property
    def _dealt_tables(self) -> list[Table]:
        """A class that follows one screen plays the first table's games."""
        dealt = {part.per for part in self._parts if self.is_dealt(part)}
        return self.tables[:1] if dealt == {"class"} else self.tables

    def inputs(self, part: Part) -> set[str]:
        """The values that would change this part."""
        if part not in self._reads:
            self._reads[part] = self.kit.with_columns(
                inputs_of(part, self._press.composer(part.path).layout, type(self.dealer))
            )
        return self._reads[part]

    def is_dealt(self, part: Part) -> bool:
        return part.per == "game" or (part.per != "kit" and "code" in self.inputs(part))

    def _add_alone(self, part: Part) -> None:
        if part.web:
            self._add_web_pages(part)
            return
        sections = [section for pile in self._piles([part]) for section in pile.sections]
        self.documents.append(Document(f"{self.name}-{part.name}", sections[0].title, sections))

    def _add_whole_kit(self, parts: Sequence[Part]) -> None:
        piles = self._piles(parts)
        sections = [section for pile in piles for section in pile.sections]
        plays_together = not self._tables[0].name
        if any(pile.table for pile in piles) and (self._people.is_class or not plays_together):
            sections.insert(0, cover(self._press, self.kit, piles, self._options | self._word_list))
            self.used.add("players")
        self.documents.append(Document(self.name, self.kit.title, sections))
        for part in self.kit.parts.values():
            if part.extra and part.together and self._people.is_class and plays_together:
                self._add_alone(part)
        once = [
            p.name for p in parts if p.per == "table" and "players" in self.inputs(p) and not self.is_dealt(p)
        ]
        if self.game.games > 1 and self.deals and once:
            self._press.findings.add(note("pages-for-each-game", parts=once))

    def _add_web_pages(self, part: Part) -> None:
        self.used |= self.inputs(part)
        tables = self.tables[:1] if part.per == "class" else self.tables
        games = [(table, *game) for table in tables for game in enumerate(self._games(table))]
        for number, (table, index, dealt) in enumerate(games, start=1):
            suffix = f"-{number}" if number > 1 else ""
            page = self.dealer.web_page(part.path, dealt, index, len(table.pupils))
            self.web_pages[f"{self.name}-{part.name}{suffix}.html"] = page

    def _piles(self, parts: Sequence[Part]) -> list[Pile]:
        """A table's parts stay together, where the first of them stands."""
        before = list(takewhile(lambda part: part.per == "kit", parts))
        after = [part for part in parts[len(before) :] if part.per == "kit"]
        own = [part for part in parts if part.per != "kit"]
        self._count_ahead(own)
        piles = [Pile(None, list(self._shared(before)))]
        piles += [
            self._pile(table, own) for table in self._press.progress(self._tables if own else [], MAKING)
        ]
        piles.append(Pile(None, list(self._shared(after))))
        piles = [replace(pile, sections=[each for each in pile.sections if each.pieces]) for pile in piles]
        if not any(pile.sections for pile in piles):
            self._press.findings.stop_on_errors()
            raise InputError("part-is-empty", parts[0].place, field="parts", part=parts[0].name)
        return [pile for pile in piles if pile.sections]

    def _shared(self, parts: Sequence[Part]) -> Iterator[Section]:
        """Each part once, or once for each game, if a long word list gives the games different words."""
        for part in parts:
            decks = list({id(deck): deck for deck in self.dealer.decks}.values())
            if self.dealer.words_value not in self.inputs(part):
                decks = decks[:1]
            for number, deck in enumerate(decks, start=1):
                if len(decks) > 1:
                    self.used.add("games")
                yield self._section(part, deck, (self._game_named(number),) if len(decks) > 1 else ())

    def _pile(self, table: Table, parts: Sequence[Part]) -> Pile:
        if table is not self._tables[0]:
            parts = [part for part in parts if part.per != "class"]
        if table.is_spare:
            parts = [part for part in parts if "players" in self.inputs(part)]
        if parts and (table.is_spare or self.kit.sets):
            self.used.add("spares")
        own = {"players": table.players(), "table": table.label, "set_number": table.set_number}
        own = {name: value for name, value in own.items() if value}
        sections, codes = list[Section](), dict[str, None]()
        for is_dealt, neighbours in groupby(parts, self.is_dealt):
            run = list(neighbours)
            if not is_dealt:
                values = {**self.dealer.decks[0], **own, **self._codes_shown(table, run)}
                sections += [self._section(part, values, table.chapter) for part in run]
                continue
            games = self._games(table)
            for number, game in enumerate(self._press.progress(games, "Drawing games"), start=1):
                chapter, values = table.chapter, {**game.values, **own, "game_codes": (game.deal.code,)}
                if len(games) > 1:
                    chapter, values["game_number"] = (*chapter, self._game_named(game.deal.code)), number
                sections += [self._section(part, values, chapter) for part in run]
                codes[game.deal.code] = None
                if self.used & (game.values.keys() - self.dealer.decks[0].keys()):
                    self.used.add("code")
        return Pile(table, sections, list(codes))

    def _codes_shown(self, table: Table, parts: Sequence[Part]) -> dict[str, Any]:
        """Showing the table's `game_codes` is no reason to deal a game."""
        has_games = self.game.code or any(map(self.is_dealt, self._parts))
        if not has_games or not any("game_codes" in self.inputs(part) for part in parts):
            return {}
        self.used.add("code")
        return {"game_codes": tuple(game.deal.code for game in self._games(table))}

    def _game_named(self, name: object) -> str:
        return self._language.say(phrases.GAME, name=name)

    def _section(self, part: Part, values: Mapping[str, Any], chapter: tuple[str, ...]) -> Section:
        inputs = self.inputs(part)
        offered = {**self._options, **values} | ({"everyone": self._everyone} if "everyone" in inputs else {})
        self.used |= offered.keys() & inputs
        given = self._given(part, offered)
        # A part may have nothing to print for some players or options.
        return self._press_for(part).section(part.path, given, chapter, may_be_empty=bool(given))

    def _given(self, part: Part, offered: Mapping[str, Any]) -> dict[str, Any]:
        declared = self._press.composer(part.path).scope
        return {name: offered[name] for name in offered.keys() & self.inputs(part) if name in declared}

    @cached_property
    def _everyone(self) -> Any:
        return freeze([row for table in self._tables for row in table.players()])

    def _press_for(self, part: Part) -> Press:
        """A screen has no ink to save, so it gets colour unless it alone was asked for in mono."""
        if self._press.settings.ink == "colour" or not self._is_for_a_screen(part):
            return self._press
        is_asked = (
            self._press.settings.ink == "mono"
            and self._named
            and all(map(self._is_for_a_screen, self._named))
        )
        return self._press if is_asked else self._press.in_colour

    def _is_for_a_screen(self, part: Part) -> bool:
        composer = self._press.composer(part.path)
        if composer.layout.print.varying:
            composer.use(self._given(part, self._options))
        return bool(composer.printing["mode"] == "screen")

    def _count_ahead(self, parts: Sequence[Part]) -> None:
        total = 0
        if any(map(self.is_dealt, parts)):
            check_count("games", self.game.games * len(self.tables), 1)
        for part in parts:
            repeats = len(self._tables) * (self.game.games if self.is_dealt(part) else 1)
            if repeats > _FEW and "players" not in self.inputs(part):
                composer = self._press.composer(part.path)
                composer.use(self._given(part, self._options))
                limits.check_pieces(total := total + repeats * len(composer.pieces()))

    def _games(self, table: Table) -> Sequence[Dealt]:
        """A table with no games of its own, such as the spares, joins the first."""
        return self._deals.get(id(table)) or self._deals[id(self._tables[0])]

    @cached_property
    def _deals(self) -> dict[int, list[Dealt]]:
        """Dealt only if a part needs it, so that a run with no use for a code reports none."""
        tables, games = self._dealt_tables, self.game.games
        first = self.game.code
        if first is None and self._derives_codes and len(self._sizes) > 1:
            first = self.leading_code()
        codes = self._press.progress(self.dealer.codes(first, self._sizes), "Dealing")
        dealt = [self.dealer.dealt(code, index % games) for index, code in enumerate(codes)]
        self.deals += [game.deal for game in dealt]
        self.used.add("games")
        return {id(table): dealt[index * games : (index + 1) * games] for index, table in enumerate(tables)}
