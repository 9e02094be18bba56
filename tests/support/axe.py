"""Checks a Playwright page with axe-core, which `npm ci` installs."""

import os
from pathlib import Path

import pytest

_SCRIPT = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def violations(page):
    """(rule, element) for each, under all of axe's default rules."""
    if not _SCRIPT.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no axe-core: run `npm ci`")
    # Evaluated, and not added as a script, so the page's Content Security Policy stays in force.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_SCRIPT.read_text(encoding='utf-8')} }}")
    # Every rule runs, but the elements that pass are not each described.
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
    assert found["passes"]
    return [(rule["id"], node["html"][:200]) for rule in found["violations"] for node in rule["nodes"]]
