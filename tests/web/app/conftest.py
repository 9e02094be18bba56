import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.pages import PATIENCE, serving, settled

expect.set_options(timeout=15_000)

BINGO = Path(__file__).parents[2] / "kit" / "bingo"


@pytest.fixture(scope="session")
def app(tmp_path_factory, own_home):
    """The address of the real command, with the built-in games."""
    with serving(tmp_path_factory.mktemp("app"), "app") as (url, _):
        yield url


@pytest.fixture(scope="session")
def bingo(tmp_path_factory):
    """A designer's game, with an option of every kind. It is quick to print, too."""
    folder = shutil.copytree(BINGO, tmp_path_factory.mktemp("games") / "my bingö")
    kit = (folder / "kit.yaml").read_text(encoding="utf-8")
    options = "options:\n  host: {help: Whose <b>party</b>, type: text}\n  loud: {help: Shout, type: bool}\n"
    (folder / "kit.yaml").write_text(
        kit.replace("options:\n", options) + "  sign: {file: sign.yaml, per: table}\n", encoding="utf-8"
    )
    sign = "{{ host }}{{ '!' if loud else '.' }} {{ code }}"
    (folder / "sign.yaml").write_text(
        f'let: {{host: Anyone, loud: false, code: OAK}}\npieces: [{{size: poker, front: [{{text: {{value: "{sign}"}}}}]}}]\n'
    )
    return folder


@pytest.fixture(scope="session")
def own_app(bingo, own_home):
    """The same, with only a designer's games."""
    (changed := bingo.with_name("mine")).mkdir()
    (changed / "kit.yaml").write_text(
        "format: 1\nextends: kersplatt\ntitle: Our Splat\noptions: {board: {default: one-sheet}}\n"
    )
    with serving(bingo.parent, "app", bingo.name, changed.name) as (url, _):
        yield url


@pytest.fixture
def visit(new_page):
    """Opens an address. A script error, or anything that its Content Security Policy blocks, fails the test."""
    blocked = []

    def open_address(url, **options):
        opened = new_page(**{"locale": "en-GB", **options})
        opened.context.set_default_timeout(PATIENCE)
        opened.context.on(
            "console", lambda line: "Content Security" in line.text and blocked.append(line.text)
        )
        opened.context.on("weberror", lambda fault: blocked.append(fault.error.stack))
        opened.goto(url)
        if "#game" in url:
            settled(opened)
        return opened

    yield open_address
    assert not blocked


@pytest.fixture
def form(visit, own_app):
    """The page, open at the designer's game."""
    return visit(f"{own_app}#game=my+bingö")


@pytest.fixture
def teacher(form):
    form.get_by_label("A class", exact=True).check()
    return form
