"""What leaves the computer holds only what is shown."""

import json
import os
import re
import shutil
import zlib
from io import BytesIO

import pypdf
import pytest
from PIL import Image

from support import drawings, markers
from support.markers import PATCH, found_in
from support.pdfs import Pdf, where
from support.profiles import heavy_profile

EXPORTS = ("print-shop", "cutter", "tabletop-simulator", "gamecrafter", "makeplayingcards", "drivethrucards")
OUTPUTS = {
    **{
        kind: ("build", "--format", kind, "--backs", "duplex", "--bleed", "3")
        for kind in ("pdf", "svg", "png")
    },
    **{service: ("export", "--for", service) for service in EXPORTS},
    "pdfx": ("export", "--for", "print-shop", "--icc", "press.icc"),
    "duplex cutter": ("export", "--for", "cutter", "--backs", "duplex"),
    "table to send": ("export", "--for", "tabletop-simulator", "--base-url", "https://example.org"),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return markers.plant(tmp_path_factory.mktemp("ZQXJfolder") / "game")


def found_under(folder):
    """The markers in each file that has any."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    assert paths
    return {path.name: found for path in paths if (found := found_in(path.read_bytes()))}


@pytest.mark.parametrize("kind", OUTPUTS)
def test_no_output_holds_a_marker(cli, game, write, tmp_path, kind):
    write("press.icc", heavy_profile())
    command, *options = OUTPUTS[kind]
    cli(command, game / "deck.yaml", *options, "-o", out := tmp_path / "ZQXJout")
    found = found_under(out)
    if kind == "tabletop-simulator":
        # The game finds the pictures only by their full paths.
        assert found.pop(f"{game.name}-deck.json") == {"ZQXJout"}
    assert found == {}


@pytest.mark.parametrize("kind", ["pdfx", "cutter", "table to send"])
def test_an_export_has_a_players_name_only_where_it_shows(cli, write, tmp_path, kind):
    write("press.icc", heavy_profile())
    write("game/kit.yaml", "format: 1\nparts: {a: {file: a.yaml, per: table}}")
    layout = """format: 1
let: {players: [{name: A}]}
title: "For {{ players[0].name }}"
pieces: [{size: 30, cut: ellipse, front: [{rect: {size: 9}}]}]"""
    write("game/a.yaml", layout)
    command, *options = OUTPUTS[kind]
    cli(command, "game", *options, "--names", "ZQXJada")
    # A cutter's sheet has the title in its footer.
    assert found_under(tmp_path / "output") == (
        {"game-a-cutter.pdf": {"ZQXJada"}} if kind == "cutter" else {}
    )


def test_a_site_holds_no_marker(cli, game, tmp_path):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no node on PATH")
    cli("site", game, "-o", site := tmp_path / "ZQXJsite")
    packed = {}
    for pack in json.loads((site / "engine/packs.json").read_bytes())["packs"]:
        path = site / "engine" / pack["name"]
        content, start = zlib.decompress(path.read_bytes()), 0
        path.unlink()
        assert not re.search(rb"ZQXJ[a-z]{3}", content)
        packed |= {name: content[start : (start := start + size)] for name, size in pack["files"]}
    assert found_under(site) == {}
    (store,) = (content for name, content in packed.items() if name.endswith("/ready.art"))
    assert markers.found_in_store(store) == set()
    own = {name: found_in(content) for name, content in packed.items() if name.startswith("/games/")}
    assert (
        own["/games/game/three.jpg"] == own["/games/game/cards.xlsx"] == set().union(*own.values()) == set()
    )


def test_the_spellbook_holds_no_marker(cli, game, tmp_path):
    mine = tmp_path / "ZQXJfolder"
    cli("new", "kingdom", mine, "--extends")
    (mine / "art").mkdir(exist_ok=True)
    shutil.copy(game / "layers.svg", mine / "art/symbol-heart.svg")
    shutil.copy(game / "linked.jpg", mine / "art")
    shutil.copy(game / "page.pdf", mine / "art/symbol-star.pdf")
    markers.workbook(tmp_path / "class.xlsx", [("Name",), ("Ada",), ("Bo",)])
    cli("print", mine, "web", "--roster", tmp_path / "class.xlsx", "-o", tmp_path / "out")
    assert [path.suffix for path in (tmp_path / "out").iterdir()] == [".html"]
    assert found_under(tmp_path / "out") == {}


@pytest.mark.parametrize("kind", ["pdf", "svg"])
@pytest.mark.parametrize("choices", [(), (".cutout=false", ".zoom=1.5")], ids=["cut out", "portrait"])
def test_a_slot_holds_only_the_sticker_or_the_crop(cli, write, tmp_path, kind, choices):
    colours, _ = drawings.draw(1, fill=drawings.YELLOW)
    photo = drawings.photograph(colours, 1, table=(markers.COLOUR, 1), scan=True)
    assert PATCH in found_in(write("a.jpg", markers.tagged(Image.fromarray(photo), "JPEG")).read_bytes())
    write("game/kit.yaml", "format: 1\nparts: {a: a.yaml}\npictures: {hero: {figure: true}}")
    image = """{file: "{{ picture('hero') }}", size: 40, outline: 1}"""
    write("game/a.yaml", f"format: 1\npieces: [{{size: poker, front: [{{image: {image}}}]}}]")
    cli("print", "game", "--format", kind, *(f"--picture=hero{each}" for each in ("=a.jpg", *choices)))
    assert found_under(tmp_path / "output") == {}


@pytest.mark.parametrize("degrees", [0, 30])
def test_a_browsers_pixels_are_cropped_too(cli, write, tmp_path, degrees):
    markers.three().save(tmp_path / "three.ppm")
    image = f"{{image: {{file: three.ppm, size: [90, 30]}}, rotate: {degrees}}}"
    group = f"{{group: {{clip: {{rect: {{size: 24}}}}, of: [{image}]}}}}"
    cli("build", write("a.yaml", f"format: 1\npieces: [{{size: poker, front: [{group}]}}]"))
    assert found_under(tmp_path / "output") == {}
    assert where(Pdf("output/a.pdf").pixels(), "#" + bytes(markers.SHOWN).hex()).sum() > 94**2


def test_a_class_kit_holds_only_names_and_a_playmat_only_its_own(cli, tmp_path):
    names = {"ZQXJada", "ZQXJbo", "ZQXJcy"}
    markers.workbook(tmp_path / "class.xlsx", [("Name",), *((name,) for name in sorted(names))])
    cli("kingdom", "--roster", tmp_path / "class.xlsx", "-o", tmp_path / "out")
    assert set().union(*found_under(tmp_path / "out").values()) == names

    # Some programs keep the maker's own data when they take out a page.
    whole, one = pypdf.PdfReader(tmp_path / "out/kingdom.pdf"), pypdf.PdfWriter()
    one.add_page([page for page in whole.pages if "ZQXJbo" in page.extract_text()][-1])
    one.root_object.update(markers.dictionary(PieceInfo=whole.root_object["/PieceInfo"].clone(one)))
    one.metadata = whole.metadata
    one.write(file := BytesIO())
    assert found_in(file.getvalue()) == {"ZQXJbo"}


def test_a_saved_job_holds_only_names(cli, tmp_path):
    markers.workbook(tmp_path / "class.xlsx", [("Name",), ("ZQXJada",), ("ZQXJbo",)])
    cli("kingdom", "playmat", "--roster", "class.xlsx", "--save", "out/job.toml")
    assert found_in((tmp_path / "out/job.toml").read_bytes()) == {"ZQXJada", "ZQXJbo"}


def test_the_search_finds_each_marker_where_it_was_planted(game):
    found = {name: {word.removeprefix("ZQXJ") for word in words} for name, words in found_under(game).items()}
    assert found["cards.xlsx"] == {"column", "hidden", "comment", "author", "sheet", "creator"}
    assert found["three.jpg"] >= {"exif", "gps", "xmp", "comment", PATCH}
    assert found["clear.png"] >= {"exif", "chunk", PATCH}
    assert found["layers.svg"] >= {"gps", "display", "home", "span", PATCH}
    assert found["page.pdf"] >= {"gps", "cropped", "layer", "page", "note", "attached", PATCH}


@pytest.mark.parametrize("kind", ["pdf", "svg", "png", *EXPORTS[:3], "drivethrucards"])
def test_the_search_finds_a_marker_that_is_shown(cli, game, tmp_path, kind):
    shutil.copy(game / "three.jpg", tmp_path)
    shown = "[{image: {file: three.jpg, size: 50}}, {text: {value: ZQXJshown}, at: [0, 30]}]"
    (tmp_path / "deck.yaml").write_text(f"pieces: [{{size: poker, front: {shown}, back: {shown}}}]")
    command, *options = OUTPUTS[kind]
    cli(command, tmp_path / "deck.yaml", *options, "-o", tmp_path / "out")
    # The one has no words, and the other's colours are CMYK.
    expected = {"png": {PATCH}, "tabletop-simulator": {PATCH}, "drivethrucards": {"ZQXJshown"}}
    assert set().union(*found_under(tmp_path / "out").values()) == expected.get(kind, {PATCH, "ZQXJshown"})
