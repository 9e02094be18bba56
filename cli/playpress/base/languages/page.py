"""The words of the page that `app` and `site` show, as messages."""

from pathlib import Path

import yaml

from playpress.base.languages.messages import Message

WORDING = Path(__file__).parents[2] / "web" / "app" / "wording" / "en.yaml"


def page_messages() -> dict[str, Message]:
    """By their keys, which translators see as contexts."""
    entries = yaml.load(WORDING.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {key: Message.of(entry, f"page:{key}") for key, entry in entries.items()}
