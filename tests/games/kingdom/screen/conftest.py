import re
import shutil

import pytest

from games.kingdom.screen.spellbooks import CLASS_WORDS, Spellbook, make_page
from playpress.base.files import LAYOUTS

USUAL = {"offline": True, "reduced_motion": "reduce", "viewport": {"width": 880, "height": 500}}


@pytest.fixture(scope="session")
def whole_file(tmp_path_factory):
    return make_page(tmp_path_factory.mktemp("web") / "Zoë's game.html")


@pytest.fixture(scope="session")
def class_file(tmp_path_factory):
    return make_page(tmp_path_factory.mktemp("web") / "class.html", words=CLASS_WORDS)


@pytest.fixture
def page_file(request, whole_file, bare_file):
    return bare_file if request.node.get_closest_marker("without_pictures") else whole_file


@pytest.fixture(scope="session")
def bare_file(whole_file):
    """The page with its pictures left empty. Drawing them is a third of the time of a test that looks at none."""
    content, count = re.subn(
        rb'(?s)(?<=<template id="sprites">).*?(?=</template>)', b"", whole_file.read_bytes()
    )
    assert count == 1
    (file := whole_file.with_stem("Zoë's bare game")).write_bytes(content)
    return file


@pytest.fixture(scope="session")
def usual_tab(chromium):
    with chromium.new_page(**USUAL) as page:
        yield page


@pytest.fixture
def open_book(new_page, usual_tab, page_file):
    """Opens a page from disk, offline. `before` is a script that runs ahead of the page's own.

    A new profile is slow to make, so tests that ask for nothing special share one, and leave it clean.
    """
    errors = []

    def note(error):
        errors.append(error.stack)

    def open_file(file=page_file, fragment="", before=None, **options):
        page = new_page(**USUAL | options) if before or options else usual_tab
        if before:
            page.add_init_script(before)
        return Spellbook(page).open(file, fragment)

    usual_tab.on("pageerror", note)
    yield open_file
    usual_tab.remove_listener("pageerror", note)
    usual_tab.evaluate("location.protocol === 'file:' && localStorage.clear()")
    assert not errors


@pytest.fixture
def book(open_book):
    return open_book()


@pytest.fixture
def edited(tmp_path):
    """A designer's copy of the layouts, with some text in one file replaced."""
    folder = shutil.copytree(LAYOUTS / "kingdom", tmp_path / "copy")

    def edit(name, old, new):
        text = (folder / name).read_text(encoding="utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")
        return folder

    return edit
