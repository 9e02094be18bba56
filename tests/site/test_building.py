import gzip
import json
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from playpress.site import downloads


@pytest.fixture(scope="module")
def packed(workshop):
    """Every file that the engine has, by its path."""
    files, engine = {}, workshop / "site/engine"
    for pack in json.loads((engine / "packs.json").read_bytes())["packs"]:
        content, start = gzip.decompress((engine / pack["name"]).read_bytes()), 0
        files |= {path: content[start : (start := start + size)] for path, size in pack["files"]}
    return files


def test_no_converter_or_native_code_is_shipped(packed):
    assert not [path for path in packed if re.search("site-packages/(PIL|typst|pypdf|bidi)/", path)]
    assert {content[:4] for path, content in packed.items() if path.endswith(".so")} == {b"\0asm"}


def test_every_library_that_the_engine_imports_is_shipped_or_known_to_be_needless(packed):
    converters = {"PIL", "bidi", "find_system_fonts_filename", "pypdf", "svgwrite", "typst"}
    terminal = {"rich", "starlette", "tomlkit", "typer", "uvicorn", "watchfiles"}
    shipped = {path.split("/")[4].removesuffix(".py") for path in packed if "/site-packages/" in path}
    sources = b"\n".join(packed[path] for path in packed if re.search(r"/playpress/.*\.py$", path)).decode()
    imported = set(re.findall(r"(?m)^ *(?:import|from(?= [\w.]+ import )) (\w+)", sources))
    assert imported - sys.stdlib_module_names - shipped == converters | terminal


def test_only_what_a_game_prints_is_published(packed, workshop):
    own = {path.rpartition("/")[2] for path in packed if path.startswith("/games/my badgés/")}
    assert own == {"kit.yaml", "badges.yaml", "disc.svg", "sign.svg", "photo.png"}
    assert not [path for path, content in packed.items() if str(workshop).encode() in content]


def test_a_photo_that_says_where_it_was_taken_is_pointed_out(workshop):
    said = (workshop / "warnings.txt").read_text(errors="replace")
    assert re.findall(r"warning: .*[/\\](.*): (.*),", said) == [
        ("photo.png", "this photo says where it was taken")
    ]


def test_every_library_has_its_licence(packed, workshop):
    licences = (workshop / "site/licences.txt").read_text(encoding="utf-8")
    sections = dict(
        re.findall(r"(?ms)^={100}\n(\S+) \S+\n={100}\n(.*?)(?=^={100}\n\S+ \S+\n={100}|\Z)", licences)
    )
    assert {"Pyodide", "Python", "fflate", "playpress", "fpdf2", "uharfbuzz", "pyphen"} < sections.keys()
    assert [name for name, text in sections.items() if "licen" not in text.lower()] == []
    assert "SIL OPEN FONT LICENSE" in sections["manimgx-fonts"].upper()
    # This dictionary is under the GPL alone.
    assert "hyph_cs" not in licences + "".join(packed)
    assert 'href="licences.txt"' in (workshop / "site/index.html").read_text(encoding="utf-8")


def test_an_earlier_site_is_replaced_and_other_files_are_kept(workshop):
    files = (path for path in (workshop / "site").rglob("*") if path.is_file())
    assert [path.name for path in files if path.read_bytes() == b"earlier"] == ["CNAME"]


def test_another_sites_front_page_is_not_written_over(cli, write, workshop):
    page = write("public/index.html", "<h1>Our school</h1>")
    assert "is not playpress's" in cli("site", "-o", "public", status=1).err
    assert page.read_text() == "<h1>Our school</h1>"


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
    lock = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text(encoding="utf-8"))
    locked = {
        f"{package['name']}=={package['version']} --hash={wheel['hash']}"
        for package in lock["package"]
        for wheel in package.get("wheels", ())
    }
    pinned = [line for line in downloads.WHEELS.read_text().splitlines() if not line.startswith("#")]
    assert pinned
    assert set(pinned) <= locked
