"""The manual's pages, for tests that hold the product to them."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def example(heading):
    """The first layout under this heading of the language reference."""
    page = (DOCS / "language.md").read_text(encoding="utf-8")
    return re.search(rf"(?s)# {heading}\n.*?```yaml\n(.*?)```", page)[1]
