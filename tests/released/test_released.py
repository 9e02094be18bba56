"""What users stored with a release still opens, and prints what it printed then.

Each archive holds what that release's `new` and `config` wrote, and `expected.json`: the text of the pages
that it printed from them, and its deals. An archive never changes. Its pictures are listed by digest, and
are taken from `assets/`; before changing one of those, copy it into `art/` here, under any name.
"""

import json
import tarfile
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from playpress.base import files
from support.pdfs import Pdf

HERE = Path(__file__).parent
with tarfile.open(HERE / "0.1.0.tar.xz") as archive:
    STORED = {member.name: archive.extractfile(member).read() for member in archive}
EXPECTED = json.loads(STORED.pop("expected.json"))


@pytest.fixture(scope="module")
def pictures():
    paths = [*files.ASSETS.rglob("*.svg"), *(HERE / "art").glob("*.svg")]
    return {sha256(content).hexdigest()[:16]: content for content in map(Path.read_bytes, paths)}


@pytest.fixture(autouse=True)
def stored(write, pictures):
    for name, content in STORED.items():
        write(name, content)
    for name, digest in EXPECTED["art"].items():
        assert digest in pictures, f"{name} has changed: keep the released picture in {HERE / 'art'}"
        write(name, pictures[digest])


def letters(text):
    """Line breaks and the order of drawing may improve, but nothing may come or go."""
    return Counter("".join(text.split()))


@pytest.mark.parametrize("run", EXPECTED["printed"])
def test_a_copy_prints_what_it_printed(cli, run):
    expected = EXPECTED["printed"][run]
    report = cli(*expected["arguments"], "--json").json
    assert [warning for warning in report["warnings"] if warning["file"]] == []
    printed = {Path(file["path"]).name: Pdf(file["path"]) for file in report["files"]}
    assert {name: len(pdf) for name, pdf in printed.items()} == {
        name: len(pages) for name, pages in expected["files"].items()
    }
    for name, pages in expected["files"].items():
        for page, text in enumerate(pages):
            assert letters(printed[name].text(page)) == letters(text), f"{name}, page {page + 1}"


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_copy_is_playtested(cli, game):
    report = cli("playtest", game, "--layouts", game, "--games", 20, "--json").json
    assert (report["games"], report["unfinished"]) == (20, 0)


def test_a_copy_makes_a_web_page(cli):
    (file,) = cli("kingdom", "web", "--layouts", "kingdom", "--code", "PANDA-472", "--json").json["files"]
    assert "PANDA-472" in Path(file["path"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("dealt", EXPECTED["dealt"], ids=lambda dealt: " ".join(dealt["arguments"]))
def test_a_code_deals_what_it_dealt(cli, dealt):
    assert cli("kingdom", "spellbook", *dealt["arguments"], "--json").json["deals"] == dealt["deals"]


def test_the_config_file_is_obeyed(cli, monkeypatch, tmp_path):
    def printed(*options):
        cli("build", "blank", "--backs", "duplex", *options)
        return (tmp_path / "output" / "deck.pdf").read_bytes()

    by_flags = printed("--paper=letter", "--ink=saver", "--flip=short", "--back-offset=1.5,-2", "--margin=8")
    assert printed() != by_flags
    monkeypatch.setenv("PLAYPRESS_CONFIG", str(tmp_path / "config.toml"))
    assert printed() == by_flags
