"""One player's playmat, and what a card may do on it."""

from typing import NamedTuple

from msgspec import Struct

from playpress.games.kingdom.rules import Card, DoorPlan, KingdomRules, TowerPlan, Turn


class Window(Struct, eq=False):
    colour: str
    symbol: str | None
    word: str | None
    blacked_out: bool = False


class Tower:
    """Like a door, it keeps the colours and symbols that it would accept next."""

    def __init__(self, plan: TowerPlan, rules: KingdomRules) -> None:
        self.plan = plan
        self.windows: list[Window] = []
        self.empty = plan.stories
        self._rules = rules
        self.open_colours = set(rules.colours)
        self.open_symbols = set(rules.symbols)

    @property
    def showing(self) -> list[Window]:
        """The windows that count for rules and scores."""
        return [window for window in self.windows if not window.blacked_out]

    def fill(self, card: Card, colour: str) -> None:
        self.windows.append(Window(colour, card.symbol, card.word))
        self.empty -= 1
        self._narrow(self.windows[-1])

    def black_out(self, window: Window) -> None:
        window.blacked_out = True
        self.open_colours = set(self._rules.colours if self.empty else ())
        self.open_symbols = set(self._rules.symbols)
        for other in self.showing:
            self._narrow(other)

    def suits(self, colour: str) -> bool:
        """Whether a Bonus card of this colour follows the tower's colour rule, as the tower now stands."""
        is_present = any(window.colour == colour for window in self.showing)
        return bool(self.windows) and is_present == self.plan.same_colour

    def _narrow(self, window: Window) -> None:
        if not self.empty:
            self.open_colours.clear()
        elif self.plan.same_colour:
            self.open_colours &= {window.colour}
        else:
            self.open_colours.discard(window.colour)
        if window.symbol is None:
            return
        if self.plan.same_symbol:
            self.open_symbols &= {window.symbol}
        else:
            self.open_symbols.discard(window.symbol)


class Door:
    def __init__(self, plan: DoorPlan, rules: KingdomRules) -> None:
        self.plan = plan
        self.symbol: str | None = None
        self.open_colours = set(plan.colours)
        self.open_symbols = set(rules.symbols)

    @property
    def filled(self) -> list[str]:
        return [colour for colour in self.plan.colours if colour not in self.open_colours]

    def fill(self, card: Card, colour: str) -> None:
        self.open_colours.remove(colour)
        if card.symbol:
            self.symbol = card.symbol
            self.open_symbols = {card.symbol}


class BonusSpace:
    def __init__(self, tower: Tower) -> None:
        self.tower = tower
        self.colour: str | None = None

    def fill(self, card: Card, colour: str) -> None:
        self.colour = colour


class Fill(NamedTuple):
    card: Card
    space: Tower | Door | BonusSpace
    colour: str


class BlackOut(NamedTuple):
    card: Card
    tower: Tower
    window: Window


Move = Fill | BlackOut


class Playmat:
    def __init__(self, rules: KingdomRules) -> None:
        self.rules = rules
        self.towers = [Tower(plan, rules) for plan in rules.towers]
        self.doors = [Door(plan, rules) for plan in rules.doors]
        self.bonus_spaces = [BonusSpace(tower) for tower in self.towers]
        self.shinies = rules.shiny_holes
        self.rainbow_used: set[str] = set()
        self.written: set[str] = set()
        self.circled: set[str] = set()
        self.empty_windows = sum(plan.stories for plan in rules.towers)
        self._towers_and_doors: list[Tower | Door] = [*self.towers, *self.doors]

    @property
    def has_all_towers(self) -> bool:
        return not self.empty_windows

    @property
    def has_all_doors(self) -> bool:
        return bool(self.doors) and not any(door.open_colours for door in self.doors)

    def circle_doubles(self, turn: Turn) -> bool:
        """Circles the turn's words that are already in a tower, and says whether any circle is new."""
        before = len(self.circled)
        for card in turn:
            if card.word in self.written:
                self.circled.add(card.word)
        return len(self.circled) > before

    def moves(self, card: Card) -> list[Move]:
        """Every legal use of a card."""
        colour, symbol = card.colour, card.symbol
        if colour is None:
            return self._wild_moves(card) if card.kind == "wild" else self._dark_moves(card)
        if symbol is None:
            bonuses = [Fill(card, space, colour) for space in self.bonus_spaces if space.colour is None]
            return [*self._colour_moves(card, colour), *bonuses]
        return [
            Fill(card, space, colour)
            for space in (self.doors if card.word in self.written else self._towers_and_doors)
            if colour in space.open_colours and symbol in space.open_symbols
        ]

    def play(self, move: Move) -> None:
        if isinstance(move, BlackOut):
            move.tower.black_out(move.window)
            self.lose_shiny()
            return
        card, space, colour = move
        space.fill(card, colour)
        if card.kind == "wild":
            self.rainbow_used.add(colour)
        if isinstance(space, Tower):
            self.empty_windows -= 1
            if card.word:
                self.written.add(card.word)

    def lose_shiny(self) -> None:
        self.shinies = max(self.shinies - 1, 0)

    def _colour_moves(self, card: Card, colour: str) -> list[Move]:
        return [Fill(card, space, colour) for space in self._towers_and_doors if colour in space.open_colours]

    def _wild_moves(self, card: Card) -> list[Move]:
        unused = (colour for colour in self.rules.colours if colour not in self.rainbow_used)
        return [move for colour in unused for move in self._colour_moves(card, colour)]

    def _dark_moves(self, card: Card) -> list[Move]:
        if not self.shinies:
            return []
        return [BlackOut(card, tower, window) for tower in self.towers for window in tower.showing]
