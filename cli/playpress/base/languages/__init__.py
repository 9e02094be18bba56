"""Translation as data: gettext PO files, and the language that a game is printed in."""

from playpress.base.languages.language import AS_WRITTEN, Language
from playpress.base.wording import Message

__all__ = ["AS_WRITTEN", "Language", "Message"]
