"""Sparkle*Kingdom's kit: for a family, for a class that plays together, or for a class at tables."""

from collections.abc import Sequence
from functools import cached_property

from playpress.classroom import Group, Pupil, seat
from playpress.impose import Section
from playpress.job.people import People
from playpress.job.players import Kingdom
from playpress.kit.deals import Dealer, DealtGame
from playpress.kit.edits import edit_warnings
from playpress.kit.kit import Kit, Pile, collated, game_title, given, part_document, player_row, table_label
from playpress.press.folders import game_folder
from playpress.press.run import Document, Press, check_piece_count

_USUAL_PLAYERS = 4
_NOBODY = Pupil("")
_DEALT_PARTS = ("spellbook", "slides", "web")


def kingdom_kit(press: Press, options: Kingdom, people: People, pupils: Sequence[Pupil]) -> Kit:
    return _KitMaker(press, options, people, pupils).make()


class _KitMaker:
    def __init__(self, press: Press, options: Kingdom, people: People, pupils: Sequence[Pupil]) -> None:
        self._press = press
        self._options = options
        self._people = people
        self._folder = game_folder("kingdom", options.layouts)
        self._dealer = Dealer(press, self._folder, options)
        self._kit = Kit()
        count = options.players or len(pupils) or _USUAL_PLAYERS
        if count < len(pupils):
            message = f"--players is {count} but there are {len(pupils)} names, so each name gets a playmat"
            press.findings.warn(message, hint="Leave --players out.")
        players = (*pupils, *[_NOBODY] * (count - len(pupils)))
        has_tables = people.group_size or any(pupil.group for pupil in pupils)
        self._tables = seat(players, people.group_size) if has_tables else (Group("", players),)

    def make(self) -> Kit:
        for part in dict.fromkeys(self._options.parts):
            if part == "web":
                self._add_web_pages()
            else:
                self._kit.documents.append(part_document("kingdom", part, getattr(self, f"_{part}")()))
        if not self._options.parts:
            self._add_whole_kit()
        else:
            self._point_out_idle_options()
        return self._kit

    def _point_out_idle_options(self) -> None:
        options = self._options
        for option, is_given, users in (
            ("--code", options.code, _DEALT_PARTS),
            ("--games", options.games > 1, (*_DEALT_PARTS, *["deck"] * bool(options.words))),
            ("--words", options.words, (*_DEALT_PARTS, "deck")),
            ("--turns-per-page", options.turns_per_page, ("spellbook",)),
            ("--title", options.title, ("playmat",)),
            ("--spares", self._people.spares, ("playmat",)),
        ):
            if is_given and not set(users) & set(options.parts):
                message = f"{option} is given, but nothing printed here uses it"
                self._press.findings.warn(message, hint=f"Add the part `{users[0]}`.")

    @cached_property
    def _games(self) -> list[tuple[Group, list[DealtGame]]]:
        """Dealt only if a part needs it, so that a playmat alone reports no game code."""
        dealt = self._dealer.deal([len(table.pupils) for table in self._tables])
        self._kit.deals += [game.deal for games in dealt for game in games]
        return list(zip(self._tables, dealt, strict=True))

    def _add_whole_kit(self) -> None:
        piles = [Pile("", (), self._rules())]
        for table, games in self._press.progress(self._games, "Making sets"):
            sections = [*self._dealt("spellbook", table, games), self._playmats(table)]
            piles.append(Pile(table.name, table.pupils, sections, [game.deal.code for game in games]))
        if spares := self._spares():
            piles.append(Pile("", [_NOBODY] * self._people.spares, spares))
        has_tables = bool(self._tables[0].name)
        if has_tables or self._people.roster:
            sections = collated(self._press, self._folder, piles, {"symbols": self._dealer.symbols})
        else:
            sections = [section for pile in piles for section in pile.sections]
        self._kit.documents.append(Document("kingdom", game_title(self._press, self._folder), sections))
        if self._people.roster and not has_tables:
            self._kit.documents.append(part_document("kingdom", "slides", self._slides()))
        if self._options.games > 1:
            self._kit.notes.append("A game uses up its playmats: print those pages once for each game.")

    def _rules(self) -> list[Section]:
        if self._options.layouts:
            self._press.findings.add(*edit_warnings("kingdom", self._folder))
        return [self._press.section(self._folder / "rules.yaml", {"symbols": self._dealer.symbols})]

    def _playmat(self) -> list[Section]:
        return [*map(self._playmats, self._tables), *self._spares()]

    def _spellbook(self) -> list[Section]:
        return [section for table, games in self._games for section in self._dealt("spellbook", table, games)]

    def _slides(self) -> list[Section]:
        check_piece_count(len(self._tables) * self._options.games * self._dealer.turn_count)
        return [section for table, games in self._games for section in self._dealt("slides", table, games)]

    def _deck(self) -> list[Section]:
        """One deck, or one for each game if a long word list gives the games different words."""
        decks = list({id(deck): deck for deck in self._dealer.decks}.values())
        return [
            self._press.section(self._folder / "deck.yaml", deck, (f"Game {number}",) * (len(decks) > 1))
            for number, deck in enumerate(decks, start=1)
        ]

    def _add_web_pages(self) -> None:
        from playpress.games.kingdom.screen import web_page

        games = [(table, game) for table, dealt in self._games for game in dealt]
        for number, (table, game) in enumerate(games, start=1):
            code, symbols = game.deal.code, game.deal.symbols
            page = web_page(self._press, self._folder, code, symbols, game.class_words, len(table.pupils))
            self._kit.ready_made[f"kingdom-web{f'-{number}' * (number > 1)}.html"] = page

    def _dealt(self, part: str, table: Group, games: Sequence[DealtGame]) -> list[Section]:
        own = (
            given(turns_per_page=self._options.turns_per_page, table=table_label(table.name))
            if part == "spellbook"
            else {}
        )
        sections = []
        for game in self._press.progress(games, "Drawing games"):
            chapter = (*_chapter(table), *[f"Game {game.deal.code}"] * (len(games) > 1))
            sections.append(self._press.section(self._folder / f"{part}.yaml", game.values | own, chapter))
        return sections

    def _playmats(self, table: Group, chapter: tuple[str, ...] = ()) -> Section:
        values = given(
            players=[player_row(pupil, table_label(table.name)) for pupil in table.pupils],
            symbols=self._dealer.symbols,
            default_title=self._options.title,
        )
        return self._press.section(self._folder / "playmat.yaml", values, chapter or _chapter(table))

    def _spares(self) -> list[Section]:
        spares = Group("", (_NOBODY,) * self._people.spares)
        return [self._playmats(spares, ("Spares",))] if spares.pupils else []


def _chapter(table: Group) -> tuple[str, ...]:
    return (table_label(table.name),) if table.name else ()
