"""Whatever goes wrong, no file is left broken and earlier ones stay as they were."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.outbox import outbox
from playpress.commands import console
from support.layouts import saying
from support.pdfs import Pdf

PARTS = "kersplatt", "rules", "board"


@pytest.fixture
def earlier(cli):
    cli(*PARTS, "--label", "Earlier")
    return contents()


def contents():
    return {path.name: path.is_file() and path.read_bytes() for path in Path("output").iterdir()}


def failing_on_the_board(monkeypatch, error):
    replace = Path.replace

    def fail(source, target):
        if target.name == "kersplatt-board.pdf" and not source.name.startswith("earlier"):
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail)


def test_a_file_held_open_by_a_viewer_undoes_the_whole_run(cli, earlier, monkeypatch):
    failing_on_the_board(monkeypatch, PermissionError(errno.EACCES, "Access is denied"))
    assert "Close it if a viewer has it open" in cli(*PARTS, status=1).err
    assert contents() == earlier


def test_ctrl_c_undoes_the_whole_run(cli, earlier, monkeypatch):
    failing_on_the_board(monkeypatch, KeyboardInterrupt())
    cli(*PARTS, status=130)
    assert contents() == earlier


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_leaves_earlier_files(cli, earlier):
    import resource

    done = subprocess.run(
        # With -B, since Python would leave its own bytecode cut short.
        [sys.executable, "-B", "-m", "playpress", *PARTS],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, "Free some space" in done.stderr) == (1, True)
    assert contents() == earlier


def test_a_mistake_in_the_second_game_leaves_the_first_unwritten(cli, earlier):
    cli("all", "--symbols", "heart", status=1)
    assert contents() == earlier


@pytest.mark.parametrize("in_the_way", ["output", "output/kersplatt-rules.pdf/inside"])
def test_an_unwritable_place_is_explained(cli, write, in_the_way):
    write(in_the_way, "mine")
    assert "folder" in cli(*PARTS, status=1).err
    assert Path(in_the_way).read_text() == "mine"


def test_two_runs_at_once_leave_whole_files(cli):
    command = [sys.executable, "-m", "playpress", *PARTS, "--paper"]
    runs = [subprocess.Popen([*command, paper], stdout=subprocess.DEVNULL) for paper in ("a4", "letter")]
    assert [run.wait() for run in runs] == [0, 0]
    assert {name: len(Pdf(f"output/{name}").objects.pages) for name in contents()} == {
        "kersplatt-rules.pdf": 1,
        "kersplatt-board.pdf": 2,
    }


def test_paths_may_have_spaces_and_any_letters(cli, write):
    write("Zoë's jeux [1]/mots é.csv", "word\nBonjour\n")
    write("Zoë's jeux [1]/mon 牌.yaml", saying("{{ rows[0].word }}", "data: {rows: mots é.csv}"))
    cli("build", "Zoë's jeux [1]/mon 牌.yaml", "-o", "à imprimer/x y")
    assert Pdf("à imprimer/x y/mon 牌.pdf").text() == "Bonjour"


@pytest.mark.parametrize("system", ["windows", "browser", "memory stick"])
def test_earlier_files_come_back_without_links(tmp_path, write, monkeypatch, system):
    def link(*_):
        # Windows could not remove a link to a file that is open, so none may be made.
        assert system != "windows"
        raise PermissionError

    monkeypatch.delattr(os, "link") if system == "browser" else monkeypatch.setattr(os, "link", link)
    if system == "windows":
        monkeypatch.setattr("playpress.base.outbox.sys", SimpleNamespace(platform="win32"))
    first = write("output/first", "earlier")
    os.utime(first, (1e9, 1e9))
    write("output/second/in the way", "")
    with pytest.raises(InputError), outbox(tmp_path / "output", force=True) as box:  # noqa: PT012
        box.put("first", b"new")
        box.put("second", b"new")
    assert (first.read_text(), first.stat().st_mtime) == ("earlier", 1e9)
    assert sorted(path.name for path in first.parent.iterdir()) == ["first", "second"]


def test_windows_opens_files_itself(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    console.open_path(tmp_path / "cards & board.pdf")
    assert opened == [str(tmp_path / "cards & board.pdf")]
