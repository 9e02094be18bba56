"""The Sparkle*Kingdom Spellbook as one web page, which needs no other file and no network."""

from playpress.games.kingdom.screen.spellbook import web_page
from playpress.games.kingdom.screen.words import Run

__all__ = ["Run", "web_page"]
