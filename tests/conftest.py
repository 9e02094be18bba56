import functools
import json
import os
import textwrap
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

from playpress.base.config_file import KEYS
from playpress.commands.menu import menu
from support.browser import chromium, motion, new_page, page  # noqa: F401
from support.other_browsers import other_browser, other_browsers  # noqa: F401
from support.pdfs import Pdf

# Or glibc hands the memory of each rendered page back to the system, and has to fetch it again for the next.
KEEPING_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "32000000", "MALLOC_TRIM_THRESHOLD_": "500000000"}


def pytest_configure():
    """The workers start after this. Each of them, and each command that they start, would compile every module again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.update(KEEPING_MEMORY)


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="make today's look the reference")


@pytest.fixture(autouse=True, scope="session")
def own_home(tmp_path_factory):
    """Tests see none of the developer's config, cache or region."""
    home = tmp_path_factory.mktemp("home")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        for key in KEYS:
            patch.delenv(f"PLAYPRESS_{key.upper()}", raising=False)
        patch.setenv("PLAYPRESS_CONFIG", str(home / "config.toml"))
        patch.setenv("PLAYPRESS_CACHE_DIR", str(shared / "cache"))
        patch.setenv("LC_PAPER", "en_GB.UTF-8")
        patch.delenv("LC_ALL", raising=False)
        for name in KEEPING_MEMORY:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def kits(tmp_path_factory, own_home):
    """Both games' kits for one game code, by name. Each paper and ink is built once."""

    @functools.cache
    def kits_for(paper="a4", ink="colour"):
        folder = tmp_path_factory.mktemp("kits")
        arguments = ["all", "--code", "PANDA-472", "--paper", paper, "--ink", ink, "--out", str(folder)]
        result = CliRunner().invoke(menu(arguments), arguments, catch_exceptions=False)
        assert (result.exit_code, result.stderr) == (0, "")
        return {game: Pdf(folder / f"{game}.pdf") for game in ("kersplatt", "kingdom")}

    return kits_for


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback, or another exit status, fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(menu(words), words, catch_exceptions=False)
        assert status in (None, result.exit_code), result.output
        return Run(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            textwrap.dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
        )
        return path

    return write_file


@pytest.fixture
def build(cli, write, tmp_path):
    """Builds a layout given as text, and reads the PDF back. A warning fails the test unless it `warns`."""

    def build_layout(layout, *options, warns=None):
        run = cli("build", write("layout.yaml", layout).name, *options)
        assert warns in run.err if warns else not run.err, run.err
        return Pdf(tmp_path / "output" / "layout.pdf")

    return build_layout


@pytest.fixture
def refusal(cli, write, tmp_path):
    """Builds a layout that must be refused, and gives the message."""

    def refuse(layout, *options):
        run = cli("build", write("layout.yaml", layout).name, "--out", "refused", *options, status=1)
        assert not list((tmp_path / "refused").glob("*"))
        return run.err

    return refuse
