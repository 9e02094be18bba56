"""The Sparkle*Kingdom Spellbook as one web page, which needs no other file and no network."""

from playpress.games.kingdom.screen.decks import PrintedGames
from playpress.games.kingdom.screen.spellbook import web_page

__all__ = ["PrintedGames", "web_page"]
