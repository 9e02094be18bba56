import gzip
import json
import re
import shutil
import sys
import tomllib
import zlib
from hashlib import sha256
from pathlib import Path

import pytest

from playpress.web.site import building, downloads, tree


@pytest.fixture(scope="module")
def packed(workshop):
    """Every file that the engine has, by its path."""
    files, engine = {}, workshop / "site/engine"
    for pack in json.loads((engine / "packs.json").read_bytes())["packs"]:
        content, start = zlib.decompress((engine / pack["name"]).read_bytes()), 0
        files |= {path: content[start : (start := start + size)] for path, size in pack["files"]}
    return files


def test_no_converter_or_native_code_is_shipped(packed):
    assert not [path for path in packed if re.search("site-packages/(PIL|typst|pypdf|bidi)/", path)]
    assert {content[:4] for path, content in packed.items() if path.endswith(".so")} == {b"\0asm"}


def test_every_library_that_the_engine_imports_is_shipped_or_known_to_be_needless(packed):
    converters = {"PIL", "find_system_fonts_filename", "pypdf", "typst"}
    terminal = {"babel", "rich", "starlette", "typer", "uvicorn", "watchfiles"}
    shipped = {path.split("/")[4].removesuffix(".py") for path in packed if "/site-packages/" in path}
    sources = b"\n".join(packed[path] for path in packed if re.search(r"/playpress/.*\.py$", path)).decode()
    imported = set(re.findall(r"(?m)^ *(?:import|from(?= [\w.]+ import )) (\w+)", sources))
    assert imported - sys.stdlib_module_names - shipped == converters | terminal


def test_no_file_of_a_game_but_its_layouts_is_published_as_it_is(packed, workshop):
    own = {path.rpartition("/")[2]: packed[path] for path in packed if path.startswith("/games/my badgés/")}
    assert own.keys() == {"kit.yaml", "badges.yaml", "mottoes.csv", "disc.svg", "sign.svg", "photo.png"}
    whole = {name for name in own if own[name] == (workshop / "my badgés" / name).read_bytes()}
    assert whole == {"kit.yaml", "badges.yaml"}
    for private in (str(workshop), "Wilhelmina Secret"):
        assert not [path for path, content in packed.items() if private.encode() in content]


def test_a_class_list_among_the_built_in_games_is_not_published(monkeypatch, write, tmp_path, workshop):
    monkeypatch.setattr(tree, "LAYOUTS", tmp_path / "layouts")
    monkeypatch.setattr(tree, "libraries", list)
    for name in ("kit.yaml", "deck.csv", "3b.csv", "3b.pdf"):
        write(f"layouts/mine/{name}", "data: {cards: {file: deck.csv}}")
    tree.lay_out_engine(tmp_path / "root")
    published = (tmp_path / "root" / tree.PACKAGES / "playpress/layouts/mine").iterdir()
    assert {path.name for path in published} == {"kit.yaml", "deck.csv"}


def test_every_library_has_its_licence(packed, workshop):
    licences = (workshop / "site/licences.txt").read_text(encoding="utf-8")
    sections = dict(
        re.findall(r"(?ms)^={100}\n(\S+) \S+\n={100}\n(.*?)(?=^={100}\n\S+ \S+\n={100}|\Z)", licences)
    )
    assert {
        "Pyodide",
        "Python",
        "fflate",
        "playpress",
        "fpdf2",
        "uharfbuzz",
        "pyphen",
        "numpy",
    } < sections.keys()
    assert [name for name, text in sections.items() if "licen" not in text.lower()] == []
    assert "SIL OPEN FONT LICENSE" in sections["manimgx-fonts"].upper()
    assert all(f"/{name}.txt ---" in sections["pypdfium2"] for name in ("harfbuzz", "icu"))
    built_in = dict(re.findall(r"(?ms)^(\S+) \(in Pyodide\)\n={100}\n(.*?)^={100}", licences))
    for name in ("libffi", "expat", "libmpdec", "zstd", "Emscripten"):
        assert "Copyright (c)" in built_in[name]
    # This dictionary is under the GPL alone.
    assert "hyph_cs" not in licences + "".join(packed)
    assert 'href="licences.txt"' in (workshop / "site/index.html").read_text(encoding="utf-8")


def test_a_forced_build_removes_the_packs_of_an_old_site_and_keeps_the_users_files(workshop):
    site = workshop / "site"
    listed = {pack["name"] for pack in json.loads((site / "engine/packs.json").read_bytes())["packs"]}
    assert {path.name for path in site.glob("engine/*.pack")} == listed
    assert {(site / name).read_bytes() for name in ("CNAME", "kits/worksheet-a4.pdf")} == {b"the user's"}
    assert "uploading this one will not remove them" in (workshop / "warnings.txt").read_text(
        errors="replace"
    )


@pytest.fixture
def site(cli, write, monkeypatch):
    """Runs `site -o pub` on a game of one card, without the slow part."""
    monkeypatch.setattr(building, "node_program", str)
    monkeypatch.setattr(building, "_engine", lambda *_: {})
    monkeypatch.setattr(building, "licences", str)
    for name in ("one", "two"):
        write(f"{name}/kit.yaml", "{format: 1, title: One, parts: {deck: deck.yaml}}")
        write(f"{name}/deck.yaml", "pieces: [{size: poker, front: [{text: {value: Hello}}]}]")
    return lambda *more, status=0: cli("site", "-o", "pub", *more, status=status)


def test_the_users_own_files_are_never_touched(site, write, tmp_path):
    own = [write(f"pub/{name}", "mine") for name in ("kits/worksheet-a4.pdf", "base.css")]
    assert "base.css" in site("one", status=1).err
    assert [path.read_text() for path in own] == ["mine", "mine"]
    own[1].unlink()
    site("one")
    site("two")
    kits = {path.name for path in (tmp_path / "pub/kits").iterdir()}
    assert kits == {"worksheet-a4.pdf", "two-a4.pdf", "two-letter.pdf"}


def test_a_site_from_the_first_release_is_pointed_out(site, write):
    content = gzip.compress(b"a whole workbook")
    pack = write(f"pub/engine/{sha256(content).hexdigest()[:16]}.pack", content)
    another = write(f"pub/engine/{'0' * 16}.pack", content)
    assert "tables and photos whole" in site("one", status=1).err
    assert pack.exists()
    site("one", "--force")
    assert (pack.exists(), another.exists()) == (False, True)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for uv is a shell script")
def test_an_old_uv_is_named(monkeypatch, write, tmp_path):
    write("bin/uv", "#!/bin/sh\necho \"invalid value for '--python-platform'\" >&2\nexit 2\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(downloads, "find_spec", lambda _: None)
    with pytest.raises(downloads.InputError, match=r"uv 0\.14 or later"):
        downloads.wheels()


def test_a_missing_node_is_named(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js" in cli("site", "-o", "public", status=1).err
    assert not (tmp_path / "public").exists()


def test_a_package_that_is_not_the_pinned_one_is_refused_and_a_good_one_kept(monkeypatch, tmp_path, workshop):
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setitem(downloads.NPM_PACKAGES, "fflate", (downloads.NPM_PACKAGES["fflate"][0], "other"))
        with pytest.raises(downloads.InputError, match="not the published one"):
            downloads.npm_package("fflate")
    assert list((tmp_path / "site").iterdir()) == []
    folder = downloads.npm_package("fflate")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert downloads.npm_package("fflate") == folder


def test_the_wheels_are_those_that_the_command_is_locked_to():
    lock = tomllib.loads((Path(__file__).parents[3] / "uv.lock").read_text(encoding="utf-8"))
    locked = {
        f"{package['name']}=={package['version']} --hash={wheel['hash']}"
        for package in lock["package"]
        for wheel in package.get("wheels", ())
    }
    pinned = [line for line in downloads.WHEELS.read_text().splitlines() if not line.startswith("#")]
    assert pinned
    assert set(pinned) <= locked
