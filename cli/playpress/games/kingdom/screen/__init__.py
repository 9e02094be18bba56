"""The Sparkle*Kingdom Spellbook as one web page, which needs no other file and no network."""

from playpress.games.kingdom.screen.spellbook import web_page

__all__ = ["web_page"]
