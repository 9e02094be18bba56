"""What users stored with a release still opens, and prints what it printed then.

Each archive holds what that release's `new`, `translate`, `build` and `config` wrote, and `expected.json`: the
text of the pages that it printed from them, and its deals. An archive never changes. Its pictures are listed by
digest, and are taken from `assets/`; before changing one of those, copy it into `art/` here, under any name.
"""

import json
import tarfile
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from playpress.base import files
from support.pdfs import Pdf, where

HERE = Path(__file__).parent


def unpacked(path):
    with tarfile.open(path) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


STORED = {path.name.removesuffix(".tar.xz"): unpacked(path) for path in sorted(HERE.glob("*.tar.xz"))}
EXPECTED = {release: json.loads(stored.pop("expected.json")) for release, stored in STORED.items()}
each_release = pytest.mark.parametrize("release", STORED)


@pytest.fixture
def release():
    return "0.2.0"


@pytest.fixture(scope="module")
def pictures():
    paths = [*files.ASSETS.rglob("*.svg"), *(HERE / "art").glob("*.svg")]
    return {sha256(content).hexdigest()[:16]: content for content in map(Path.read_bytes, paths)}


@pytest.fixture(autouse=True)
def stored(release, write, pictures):
    for name, content in STORED[release].items():
        write(name, content)
    for name, digest in EXPECTED[release]["art"].items():
        assert digest in pictures, f"{name} has changed: keep the released picture in {HERE / 'art'}"
        write(name, pictures[digest])


def letters(text):
    """Line breaks and the order of drawing may improve, but nothing may come or go."""
    return Counter("".join(text.split()))


COPIES = [(release, run) for release in STORED for run in EXPECTED[release]["printed"]]


@pytest.mark.parametrize(("release", "run"), COPIES)
def test_a_copy_prints_what_it_printed(cli, release, run):
    expected = EXPECTED[release]["printed"][run]
    report = cli(*expected["arguments"], "--json").json
    assert [warning for warning in report["warnings"] if warning["file"]] == []
    printed = {Path(file["path"]).name: Pdf(file["path"]) for file in report["files"]}
    assert {name: len(pdf) for name, pdf in printed.items()} == {
        name: len(pages) for name, pages in expected["files"].items()
    }
    for name, pages in expected["files"].items():
        for page, text in enumerate(pages):
            assert letters(printed[name].text(page)) == letters(text), f"{name}, page {page + 1}"


@pytest.mark.parametrize("folder", ["my-kersplatt", "my-kingdom --set 1.playmat=junior", "my-hopscoff"])
def test_an_extending_folder_keeps_its_picture_its_colour_and_its_translation(cli, folder):
    (file,) = cli("print", *folder.split(), "--language", "es", "--json").json["files"]
    pdf = Pdf(file["path"])
    assert "Ñandú nuestro" in pdf.text()
    pages = [pdf.pixels(page, px_per_mm=2) for page in range(len(pdf))]
    for colour in ("#00b7a1", "#b3123f"):
        assert sum(where(page, colour, tolerance=3).sum() for page in pages) > 100


def test_an_earlier_pdf_tells_what_has_changed(cli, write):
    write("reprint/cards.csv", "name,count\nOtter,2\nStork,1\nNewt,1\n")
    report = cli("build", "reprint/deck.yaml", "--changed-since", "reprint/earlier.pdf", "--json").json
    assert report["changed"] == {
        "printed": 1,
        "take_out": [{"layout": "deck", "number": 3, "words": "Heron"}],
    }


def test_an_earlier_pdf_is_known_as_ours_and_replaced(cli, write):
    earlier = write("output/deck.pdf", STORED["0.2.0"]["reprint/earlier.pdf"])
    write("reprint/cards.csv", "name,count\nStork,1\n")
    cli("build", "reprint/deck.yaml")
    assert "Stork" in Pdf(earlier).text()


@each_release
@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_copy_is_playtested(cli, game):
    report = cli("playtest", game, "--layouts", game, "--games", 20, "--json").json
    assert (report["games"], report["unfinished"]) == (20, 0)


@each_release
def test_a_copy_makes_a_web_page(cli):
    (file,) = cli("kingdom", "web", "--layouts", "kingdom", "--code", "PANDA-472", "--json").json["files"]
    assert "PANDA-472" in Path(file["path"]).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("release", "dealt"), [(release, dealt) for release in STORED for dealt in EXPECTED[release]["dealt"]]
)
def test_a_code_deals_what_it_dealt(cli, dealt):
    assert cli("kingdom", "spellbook", *dealt["arguments"], "--json").json["deals"] == dealt["deals"]


@each_release
def test_the_config_file_is_obeyed(cli, release, monkeypatch, tmp_path):
    def printed(*options):
        cli("build", "blank" if release == "0.1.0" else "reprint", "--backs", "duplex", *options)
        return (tmp_path / "output" / "deck.pdf").read_bytes()

    flags = ["--paper=letter", "--ink=saver", "--flip=short", "--back-offset=1.5,-2", "--margin=8"]
    by_flags = printed(*flags, *([] if release == "0.1.0" else ["--language=en-GB"]))
    assert printed() != by_flags
    monkeypatch.setenv("PLAYPRESS_CONFIG", str(tmp_path / "config.toml"))
    assert printed() == by_flags
