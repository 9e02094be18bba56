"""The store of ready-converted pictures."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from art.pictures import SQUARE, embedded, load, pdf_of, quarters, saved, svg
from playpress.art import data_uri, pdf_vector
from playpress.art.converters import CACHE
from playpress.art.stubs import collecting_stubs
from playpress.base import cache
from playpress.base.cache import storing
from support import markers

CONVERTERS = ["typst", "pypdf", "PIL", "pi_heif", "pillow_heif", "pypdfium2"]
WITHOUT_CONVERTERS = f"""
import json, sys
sys.modules.update(dict.fromkeys({CONVERTERS}))
from playpress.commands.menu import menu
sys.exit(any(menu(run)(run, standalone_mode=False) for run in json.loads(sys.argv[1])))
"""
LAYOUT = "format: 1\npieces:\n- size: poker\n  front:\n  - image: {file: %s, size: [30, 30]}\n"
PNG = saved(quarters())


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYPRESS_READY_ART", str(tmp_path / "ready.art"))
    return tmp_path / "ready.art"


def without_converters(cache_folder, *runs):
    """With no cache either, so that only the store can help."""
    shutil.rmtree(cache_folder)
    command = [sys.executable, "-c", WITHOUT_CONVERTERS, json.dumps(runs)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def start_afresh(cache_folder):
    shutil.rmtree(cache_folder, ignore_errors=True)
    cache._read_store.cache_clear()


def test_both_kits_print_from_the_store_with_no_converter(cli, store, cache_folder, tmp_path):
    inks = ("colour", "saver", "mono")
    with storing(store):
        for ink in inks:
            cli("all", "--ink", ink, "--code", "PANDA-472", "--paper", "a3", "--backs", "duplex")
            cli("kingdom", "--ink", ink, "--code", "PANDA-472", "--symbols", "gem,bolt,heart,star")
            cli("all", "--ink", ink, "--code", "PANDA-472", "--out", f"full-{ink}")
        cli("kersplatt", "--board", "one-sheet")
    same = [["all", "--ink", ink, "--code", "PANDA-472", "--out", f"bare-{ink}"] for ink in inks]
    others = [
        "kingdom --ink saver --paper letter --symbols bolt,crown,flower,gem --code TIGER-58 --names Ada,Bo",
        "kersplatt --ink mono --paper a3 --board large",
        "kersplatt --paper legal --board one-sheet",
    ]
    run = without_converters(cache_folder, *same, *map(str.split, others))
    assert run.returncode == 0, run.stderr
    for name in (f"{ink}/{game}.pdf" for ink in inks for game in ("kersplatt", "kingdom")):
        assert (tmp_path / f"bare-{name}").read_bytes() == (tmp_path / f"full-{name}").read_bytes()


def test_pixels_are_stored_too_and_the_cache_may_be_warm(cli, write, store, cache_folder, tmp_path):
    write("a.png", PNG)
    write("b.svg", svg(f'<image href="{embedded(PNG)}"/>'))
    write("deck.yaml", LAYOUT % "a.png" + "  - image: {file: b.svg, size: [9, 9]}\n")
    cli("build", "deck.yaml", "--out", "full")
    with storing(store):
        cli("build", "deck.yaml")
        cli("build", "deck.yaml", "--format", "svg")
    runs = (["build", "deck.yaml", "--out", "bare", "--format", kind] for kind in ("pdf", "svg"))
    run = without_converters(cache_folder, *runs)
    assert run.returncode == 0, run.stderr
    assert (tmp_path / "bare/deck.pdf").read_bytes() == (tmp_path / "full/deck.pdf").read_bytes()
    assert "data:image/png" in (tmp_path / "bare/deck/0001-front.svg").read_text()


@pytest.mark.parametrize(
    ("name", "content", "library"),
    [("a.svg", svg(""), "pypdf"), ("a.png", PNG, "pillow")],
    ids=["SVG", "PNG"],
)
def test_a_picture_that_nothing_can_convert_is_named(cli, write, cache_folder, name, content, library):
    write(name, content)
    write("deck.yaml", LAYOUT % name)
    run = without_converters(cache_folder, ["build", "deck.yaml"])
    said = " ".join(run.stderr.split())
    assert run.returncode == 1
    assert "deck.yaml:5" in said
    assert (
        f"{name} is not among the ready-converted pictures, and {library}, which converts it, is not" in said
    )


def test_stubs_and_a_store_print_what_the_pictures_do(store, cache_folder, cli, tmp_path):
    game, options = markers.plant(tmp_path / "game"), ["--backs", "duplex", "--paper", "a4"]
    with collecting_stubs() as stubs, storing(store):
        for kind in ("pdf", "svg"):
            cli("build", "game/deck.yaml", *options, "--format", kind, "-o", f"first/{kind}")
    (game / "linked.jpg").unlink()
    for path, stub in stubs.files().items():
        assert len(stub) < 300
        path.write_bytes(stub)
    assert markers.found_in_store(store.read_bytes()) == set()
    with storing(control := tmp_path / "control.art"):
        pdf_of(load(tmp_path, saved(markers.three()), "whole.png"))
    assert markers.found_in_store(control.read_bytes()) == {markers.PATCH}

    runs = [["build", "game/deck.yaml", *options, "--format", k, "-o", f"second/{k}"] for k in ("pdf", "svg")]
    run = without_converters(cache_folder, *runs)
    assert run.returncode == 0, run.stderr
    first, second = (
        [p.read_bytes() for p in sorted((tmp_path / n).rglob("*.*"))] for n in ("first", "second")
    )
    assert first == second


def test_a_stub_stands_for_a_framed_photo_and_its_rim(store, cache_folder, cli, write):
    write("game/kit.yaml", "format: 1\nparts: {a: a.yaml}\npictures: {hero: {figure: true, zoom: 1.2}}")
    write("game/a.yaml", LAYOUT % "art/hero.png, outline: {width: 2, colour: red}")
    write("game/art/hero.png", saved(markers.three()))
    with collecting_stubs() as stubs, storing(store):
        cli("print", "game", "--paper", "a4", "-o", "first")
    for path, stub in stubs.files().items():
        path.write_bytes(stub)
    assert markers.found_in_store(store.read_bytes()) == set()
    run = without_converters(cache_folder, ["print", "game", "--paper", "a4", "-o", "second"])
    assert "portrait" in run.stdout, run.stderr
    assert Path("first/game.pdf").read_bytes() == Path("second/game.pdf").read_bytes()


def test_a_damaged_store_changes_nothing(store, cache_folder, tmp_path):
    def printed():
        arts = load(tmp_path, svg(SQUARE.format('fill="red"'))), load(tmp_path, PNG, "a.png")
        return pdf_of(*arts), data_uri(arts[1], 9, 9)

    with storing(store):
        right = printed()
    whole, chance = store.read_bytes(), random.Random(1)
    spots = [*range(6), *chance.sample(range(len(whole)), 20)]
    changed = [whole[:spot] + bytes([whole[spot] ^ 0x81]) + whole[spot + 1 :] for spot in spots]
    for damaged in (b"", whole[:-9], PNG, *changed):
        store.write_bytes(damaged)
        start_afresh(cache_folder)
        assert printed() == right


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "conversions"),
    [
        (cache, "installed_version", lambda module: None, 0),
        (cache, "installed_version", lambda module: "99" if module == "pillow" else None, 0),
        (cache, "installed_version", lambda module: "99" if module == "typst" else None, 1),
        (CACHE, "_code", b"another release", 1),
    ],
    ids=["no converter", "a converter that had no part", "another converter", "other code"],
)
def test_only_what_is_stale_is_converted_again(
    store, cache_folder, tmp_path, monkeypatch, owner, name, stand_in, conversions
):
    art = load(tmp_path, svg(SQUARE.format("")))
    with storing(store):
        right = pdf_of(art)
    start_afresh(cache_folder)
    converted, convert = [], pdf_vector.convert_vector
    monkeypatch.setattr(
        pdf_vector, "convert_vector", lambda art, at: converted.append(art) or convert(art, at)
    )
    monkeypatch.setattr(owner, name, stand_in)
    assert pdf_of(art) == right
    assert len(converted) == conversions
