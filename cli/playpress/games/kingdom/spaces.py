"""The parts of a playmat that take cards. Each keeps the colours and symbols it would accept next."""

from msgspec import Struct

from playpress.games.kingdom.rules import Card, DoorPlan, KingdomRules, TowerPlan


class Window(Struct, eq=False):
    colour: str
    symbol: str | None
    word: str | None
    blacked_out: bool = False


class Tower:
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
