"""The rows that Sparkle*Kingdom's layouts take from Python: its deck, and the deck as a code deals it."""

from playpress.games.kingdom.deal import turns
from playpress.games.kingdom.deck import cards

SOURCES = {"cards": cards, "turns": turns}
