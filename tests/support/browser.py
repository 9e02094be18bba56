"""A real Chromium. tests/conftest.py offers these fixtures to every test."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

# The first has no window to build around each page, which makes a new profile three times as cheap.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Wide enough for a laptop's layout. Every picture in view is drawn again on each change, so it is no larger.
WINDOW = {"width": 900, "height": 560}
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Or each profile starts a spare process too.
    "--disable-site-isolation-trials",
]


# Playwright keeps an event loop running from here on, so a test that needs its own must start a process.
@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, _PROGRAMS)), playwright.chromium.executable_path)
        if not Path(program).exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("no Chromium: put one on PATH, or run `uv run playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def motion():
    """Whether the user likes animations. A progress bar's takes a whole core while a test waits for a kit."""
    return False


@pytest.fixture
def new_page(chromium, motion):
    """Opens a page in a fresh profile, with these context options. An uncaught error fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        usual = {"reduced_motion": "no-preference" if motion else "reduce", "viewport": WINDOW}
        context = chromium.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
