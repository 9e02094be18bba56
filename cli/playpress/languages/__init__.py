"""Translation as data: gettext PO files, and the language that a game is printed in."""

from playpress.languages.language import AS_WRITTEN, Language
from playpress.languages.messages import Message

__all__ = ["AS_WRITTEN", "Language", "Message"]
