import json
import subprocess
import sys
import textwrap
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

START = "pieces: [{size: poker, front: []}]"


@dataclass
class Preview:
    folder: Path
    url: str
    process: subprocess.Popen

    def save(self, name, content):
        """As careful editors do: to another file, which then takes the name."""
        path, spare = self.folder / name, self.folder / ".saving"
        path.parent.mkdir(exist_ok=True)
        spare.write_bytes(
            textwrap.dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
        )
        spare.replace(path)


@contextmanager
def previewing(folder, target, *options):
    if not any(folder.iterdir()):
        (folder / "deck.yaml").write_text(START)
    command = [sys.executable, "-m", "playpress", "preview", target, "--json", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            line = process.stdout.readline()
            assert line, process.stderr.read()
            yield Preview(folder, json.loads(line)["url"], process)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    """The real command, on a folder in which each test saves a layout of its own."""
    with previewing(
        tmp_path_factory.mktemp("my gäme"), ".", "--paper", "letter", "--backs", "duplex"
    ) as running:
        yield running


@pytest.fixture(scope="module")
def single_preview(tmp_path_factory):
    with previewing(tmp_path_factory.mktemp("single"), "deck.yaml") as running:
        yield running


@pytest.fixture
def visit(preview, page):
    def open_layout(name, content):
        preview.save(name, content)
        page.goto(f"{preview.url}#layout={quote(name)}")
        expect(page.get_by_label(name, exact=True)).to_be_checked()

    return open_layout


@pytest.fixture
def preview_kit(tmp_path):
    """Previews a new folder of these files, by the name of its kit.yaml."""
    with ExitStack() as stack:

        def start(files):
            for name, content in files.items():
                Preview(tmp_path, "", None).save(name, content)
            return stack.enter_context(previewing(tmp_path, "kit.yaml"))

        yield start


@pytest.fixture
def own_preview(tmp_path):
    """For a test that changes the folder as a whole."""
    (folder := tmp_path / "sync" / "game").mkdir(parents=True)
    with previewing(folder, ".") as running:
        yield running
