"""playpress replaces or removes only what it can tell that it wrote, whatever the command."""

import json
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pypdf
import pytest
from PIL import Image
from pypdf.annotations import Text

import playpress
from playpress.base import seals
from playpress.base.outbox import LIST, outbox
from playpress.base.report import Report, WrittenFile
from playpress.commands.summary import finish

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes or signals")

PDF = "build", "deck.yaml"
PNG = *PDF, "--format", "png", "--dpi", 20
SVG = *PDF, "--format", "svg"
TABLE = "export", "deck.yaml", "--for", "tabletop-simulator"
SERVICE = "export", "deck.yaml", "--for", "gamecrafter"
RESULTS = [
    (PDF, "output/deck.pdf"),
    (PNG, "output/deck/0001-front.png"),
    (SVG, "output/deck/0001-front.svg"),
    (TABLE, "output/deck-tabletop-simulator/deck.json"),
    (SERVICE, "output/deck-gamecrafter/back.png"),
    (("export", "deck.yaml", "--for", "drivethrucards"), "output/deck-drivethrucards.pdf"),
    (("export", "deck.yaml", "--for", "print-shop"), "output/deck-print-shop.pdf"),
    (("export", "deck.yaml", "--for", "cutter"), "output/deck-cutter/sheet-01.svg"),
    (("kingdom", "web"), "output/kingdom-web.html"),
    (("calibrate",), "output/calibrate.pdf"),
]


@pytest.fixture
def deck(write):
    def of(cards, more=""):
        face = f"[{{text: {{value: 'One of {cards}'}}}}{more}]"
        write("deck.yaml", f"pieces: [{{size: poker, copies: {cards}, front: {face}, back: {face}}}]")

    of(2)
    return of


def everything():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_kept(cli, command, name):
    before = everything()
    assert f"{Path(name)} is in the way" in cli(*command, status=1).err
    assert everything() == before


@pytest.mark.parametrize(("command", "name"), RESULTS)
def test_a_result_replaces_only_an_untouched_result(cli, write, deck, command, name):
    path = write(name, "mine")
    assert_kept(cli, command, name)
    cli(*command, "--force")
    first = path.read_bytes()
    deck(3)
    cli(*command, *(["--paper", "letter"] if command == ("calibrate",) else []))
    assert path.read_bytes() not in (b"mine", first)
    edited = bytearray(path.read_bytes())
    edited[len(edited) // 2] ^= 1
    path.write_bytes(edited)
    assert_kept(cli, command, name)


def test_the_library_has_force_too(cli, write, deck):
    path = write("output/deck.pdf", "mine")
    with pytest.raises(playpress.InputError, match="is in the way"):
        playpress.build("deck.yaml")
    playpress.build("deck.yaml", output=playpress.Output(force=True))
    assert path.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("is_sealed", [True, False], ids=["sealed", "from before seals"])
@pytest.mark.parametrize("incremental", [True, False])
def test_a_pdf_is_ours_until_it_is_annotated(cli, deck, is_sealed, incremental):
    path = Path("output/deck.pdf")
    for cards in (1, 2):
        deck(cards)
        cli(*PDF)
        if not is_sealed:
            path.write_bytes(re.sub(rb"%playpress-seal .*\n", b"", path.read_bytes()))
    writer = pypdf.PdfWriter(path, incremental=True) if incremental else pypdf.PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(text="Too dark", rect=(0, 0, 9, 9)))
    writer.write("annotated.pdf")
    Path("annotated.pdf").replace(path)
    assert_kept(cli, PDF, path)


def test_sealed_files_pass_strict_readers(cli, deck):
    for command in (PDF, PNG, SVG, TABLE):
        cli(*command)
    assert "One of 2" in pypdf.PdfReader("output/deck.pdf", strict=True).pages[0].extract_text()
    assert Path("output/deck.pdf").read_bytes().endswith(b"%%EOF\n")
    with Image.open("output/deck/0001-front.png") as picture:
        picture.verify()
    assert ElementTree.parse("output/deck/0001-front.svg").getroot().tag.endswith("svg")
    assert json.loads(Path("output/deck-tabletop-simulator/deck.json").read_bytes())["ObjectStates"]


@pytest.mark.parametrize(("command", "folder"), [(PNG, "deck"), (SERVICE, "deck-gamecrafter")])
def test_only_our_own_untouched_pictures_are_swept(cli, write, deck, command, folder):
    deck(4)
    cli(*SVG)
    cli(*command)
    folder = Path("output", folder)
    write(folder / "0099-front.png", "mine")
    shutil.copy(folder / "0001-front.png", folder / "0098-front.png")
    write(folder / "0003-front.png", (folder / "0003-front.png").read_bytes() + b"edited")
    deck(1)
    cli(*command)
    assert sorted(path.name[:4] for path in folder.glob("*-front.png")) == ["0001", "0003", "0098", "0099"]
    assert len(list(Path("output/deck").glob("*-front.svg"))) == 4


def test_a_result_that_a_layout_uses_has_become_the_users(cli, deck):
    cli(*PNG)
    deck(1, ", {image: {file: output/deck/0002-front.png, size: 1}}")
    cli(*PNG)
    assert Path("output/deck/0002-front.png").exists()
    deck(2, ", {image: {file: output/deck/0001-front.png, size: 1}}")
    assert_kept(cli, PNG, "output/deck/0001-front.png")


def test_a_read_only_file_is_kept(cli, deck):
    cli(*PDF)
    Path("output/deck.pdf").chmod(0o444)
    deck(3)
    assert_kept(cli, PDF, "output/deck.pdf")
    cli(*PDF, "--force")


@posix_only
def test_a_private_file_stays_private(cli, deck):
    cli(*PDF)
    (path := Path("output/deck.pdf")).chmod(0o600)
    deck(3)
    cli(*PDF)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_nothing_is_written_through_a_link(cli, write, deck):
    cli(*PDF, "-o", "elsewhere")
    Path("output").mkdir()
    Path("output/deck.pdf").symlink_to("../elsewhere/deck.pdf")
    Path("output/deck").symlink_to("../elsewhere")
    deck(3)
    assert_kept(cli, PDF, "output/deck.pdf")
    assert "leads out of" in cli(*PNG, status=1).err
    before = Path("elsewhere/deck.pdf").read_bytes()
    cli(*PDF, "--force")
    assert [path.read_bytes() for path in Path("elsewhere").iterdir()] == [before]


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("new", "kersplatt", "mine", "--extends"), "mine/kit.yaml"),
        (("art", "mine", "--copy", "hand"), "mine/art/hand.svg"),
        (("translate", "mine"), "mine/languages/template.pot"),
    ],
)
def test_a_designers_edits_are_kept(cli, command, name):
    cli("new", "kersplatt", "mine", "--extends")
    cli(*command)
    fresh = Path(name).read_bytes()
    Path(name).write_bytes(b'msgstr "Ciao"'.join(fresh.rsplit(b'msgstr ""', 1)) + b"\n")
    assert_kept(cli, command, name)
    cli(*command, "--force")
    assert Path(name).read_bytes() == fresh


def test_a_list_vouches_for_files_of_any_format(cli, write):
    def put(files):
        with outbox(Path("site"), listed=True) as box:
            for name, content in files.items():
                box.put(name, content)

    write("site/kits/mine.pdf", "mine")
    put({"base.css": b"1", "kits/a.pdf": b"1", "kits/b.pdf": b"1"})
    write("site/kits/b.pdf", "edited")
    put({"base.css": b"2"})
    left = {"site/base.css": b"2", "site/kits/b.pdf": b"edited", "site/kits/mine.pdf": b"mine"}
    assert everything() == left | {f"site/{LIST}": Path("site", LIST).read_bytes()}
    write("site/base.css", "edited")
    with pytest.raises(playpress.InputError, match=r"base\.css is in the way"):
        put({"base.css": b"3"})


@posix_only
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_a_killed_run_leaves_nothing(tmp_path, ending):
    script = f"""
import os, pathlib, signal
from playpress.base import seals
from playpress.base.outbox import outbox
with outbox(pathlib.Path("output")) as box:
    box.put("deck/small.svg", bytes(9))
    box.put("deck/large.svg", bytes(60_000_000))
    os.kill(os.getpid(), signal.{ending})
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False)
    assert (done.returncode, list((tmp_path / "output").iterdir())) == (-getattr(signal, ending), [])


def test_what_a_crash_left_is_cleared_but_not_what_a_run_is_using(cli, write, deck):
    abandoned, busy, mine = (
        write(f"output/.playpress-{name}/0", "").parent for name in ("0123456789ab", "ba9876543210", "notes")
    )
    for folder in (abandoned, mine):
        os.utime(folder, (1e9, 1e9))
    cli(*PDF)
    assert set(Path("output").absolute().glob(".*")) == {busy, mine}


@pytest.mark.parametrize("what", [(), ("web",), ("spellbook", "--format", "svg")])
def test_the_code_of_a_replaced_game_is_told(cli, what):
    assert "replaced" not in cli("kingdom", *what, "--code", "PANDA-472").out
    assert "replaced" not in cli("kingdom", *what, "--code", "PANDA-472").out
    assert "This replaced the game PANDA-472." in cli("kingdom", *what).out


def test_so_is_that_of_a_game_left_beside_the_new_one(cli):
    cli("kingdom", "spellbook", "--code", "PANDA-472")
    assert "earlier run" not in cli("kingdom", "web", "--code", "PANDA-472").out
    assert "spellbook.pdf is from an earlier run, and shows the game PANDA-472." in cli("kingdom", "web").out


def test_long_page_ranges_stand_apart_from_their_titles(capsys):
    contents = ("Rules", 1, 144), ("Game GEM-842", 145, 216)
    finish(Report((WrittenFile(Path("kingdom.pdf"), contents=contents),)), None, False, False)
    assert "pages 145-216 Game GEM-842" in capsys.readouterr().out


@pytest.mark.parametrize(("command", "name"), RESULTS[:4])
def test_any_change_near_a_seal_breaks_it(cli, deck, command, name):
    cli(*command)
    path, rng = Path(name), Random(1)
    content = path.read_bytes()
    assert seals.note_in(path, content) == ""
    for place in range(len(content) - 120, len(content)):
        for patch in (b"", bytes([content[place] ^ rng.randrange(1, 256)])):
            assert seals.note_in(path, content[:place] + patch + content[place + 1 :]) is None
