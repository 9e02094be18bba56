"""The Sparkle*Kingdom Spellbook as one web page, which needs no other file and no network."""

from playpress.games.kingdom.screen.decks import Run
from playpress.games.kingdom.screen.spellbook import web_page

__all__ = ["Run", "web_page"]
