import os
import re
import select
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

import playpress
from playpress.commands.menu import menu
from support.layouts import saying

COMMANDS = typer.main.get_command(menu()).commands
DOCS = Path(__file__).parents[2] / "docs"


def run(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


def test_all_says_what_it_wrote_and_how_to_print_it(cli):
    said = cli("all", "--paper", "letter", "--ink", "mono", "--players", 2).out
    assert f"Wrote {Path('output/kersplatt.pdf')}: 10 sheets of Letter" in said
    assert f"Wrote {Path('output/kingdom.pdf')}: 7 sheets of Letter" in said
    assert said.endswith(
        "To print 17 sheets, choose: Letter, 100% (Actual size), one-sided, black and white.\n"
    )


def test_json_is_all_that_goes_to_standard_output_even_on_failure(cli, write):
    write("deck.yaml", saying("{{ nope }}"))
    report = cli("build", "deck.yaml", "--json", status=1).json
    assert report["files"] == []
    assert (report["errors"][0]["file"], report["errors"][0]["line"]) == ("deck.yaml", 5)


@pytest.mark.parametrize(
    "arguments",
    [
        "all --paper a44",
        "all --paper 5x5",
        "all --ink sepia",
        "all --margin wide",
        "all --margin nan",
        "all --back-offset 3",
        "all --card-size huge",
        "all --dpi 0",
        "all --players 0",
        "all --turns-per-page 37",
        "all --names Ada --roster class.csv",
        "kersplatt playmat",
        "kersplatt --board tiny",
        "build",
    ],
)
def test_wrong_usage_exits_with_2_and_writes_nothing(cli, tmp_path, arguments):
    cli(*arguments.split(), status=2)
    assert not list(tmp_path.iterdir())


def test_version(cli):
    assert cli("--version").out == f"playpress {version('playpress')}\n"


def test_open_hands_each_file_to_the_viewer(cli, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr(typer, "launch", lambda path: opened.append(path) or 0)
    cli("kersplatt", "rules", "board", "--open")
    assert opened == [str(tmp_path / "output" / f"kersplatt-{part}.pdf") for part in ("rules", "board")]
    monkeypatch.setattr(typer, "launch", lambda path: 1)
    assert "found no viewer" in cli("kersplatt", "rules", "--open").err


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_and_every_option_is_documented(cli, name):
    assert "playpress " in COMMANDS[name].help
    assert "--help" in re.sub(r"\x1b\[[\d;]*m", "", cli(name, "--help").out)
    documented = set(re.findall(r"--[\w-]+", (DOCS / "commands.md").read_text(encoding="utf-8")))
    # A game's own flags are listed by `playpress games`.
    general = [option for option in COMMANDS[name].params if not option.name.startswith("option_")]
    assert {flag for option in general for flag in option.opts if flag[:2] == "--"} <= documented


def test_help_imports_no_rendering_library():
    imported = run("-X", "importtime", "-m", "playpress", "--help").stderr.decode()
    assert "typer" in imported
    assert not re.findall(
        r"\b(?:reportlab|PIL|svgwrite|typst|pypdf|pypdfium2|uharfbuzz|fontTools)\b", imported
    )


@pytest.mark.parametrize(
    ("typed", "offered"), [("kin", "kingdom"), ("all --paper le", "letter"), ("kingdom sp", "spellbook")]
)
def test_shell_completion(typed, offered):
    words = f"playpress {typed}"
    script = "import sys; from playpress.commands import main; sys.argv = ['playpress']; main()"
    done = run(
        "-c", script, _PLAYPRESS_COMPLETE="complete_bash", COMP_WORDS=words, COMP_CWORD=str(words.count(" "))
    )
    assert offered in done.stdout.decode().split()


def test_a_console_that_is_not_utf8_gets_no_crash(tmp_path):
    arguments = "-m", "playpress", "kingdom", "playmat", "--names", "Zoë,Łucja", "-o", str(tmp_path)
    done = run(*arguments, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Zoë, \\u0141ucja" in done.stdout.decode("cp1252")
    assert run("-m", "playpress", "all", "--help", PYTHONIOENCODING="cp437").returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_and_obeys_no_color(no_color, is_coloured):
    reader, terminal = os.openpty()
    command = [sys.executable, "-m", "playpress", "build", "missing.yaml"]
    subprocess.run(command, stderr=terminal, env=os.environ | {"NO_COLOR": no_color}, check=False)
    shown = os.read(reader, 4000)
    os.close(reader)
    os.close(terminal)
    assert b"there is no file" in shown
    assert (b"\x1b[" in shown) == is_coloured


SLOW_WORK = """
from playpress.commands.console import progress
for _ in progress(["book"], "Drawing"):
    input()
    for number in progress(range(4), "Converting"):
        number == 3 and input()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_during_one_long_item():
    reader, terminal = os.openpty()
    command, environment = [sys.executable, "-c", SLOW_WORK], os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stderr=terminal, env=environment, bufsize=0
    ) as work:
        for awaited in (b"Drawing", b"Converting.*75%"):
            shown = b""
            while not re.search(awaited, shown):
                assert select.select([reader], [], [], 60)[0]
                shown += os.read(reader, 4000)
                assert len(shown) < 50_000
            work.stdin.write(b"\n")
    os.close(reader)
    os.close(terminal)
    assert work.returncode == 0


def test_a_users_text_cannot_drive_the_terminal(refusal):
    message = refusal('"\\e]0;owned\\a": 1')
    assert "\\x1b]0;owned" in message
    assert "\x1b" not in message


def test_the_python_example_runs_and_every_public_name_is_documented(tmp_path, monkeypatch):
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert [name for name in dir(playpress) if not (getattr(playpress, name) and f"`{name}" in page)] == []
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    assert (tmp_path / "party" / "kingdom.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ("kingdom playmat --card-size mini", "--card-size is for cards"),
        ("kersplatt rules --headline Hello", 'Add the part "board"'),
        ("build kersplatt rules --headline Hello", "print a part that uses it"),
        ("kingdom rules --code OAK", "--code is given, but"),
        ("kingdom playmat rules --games 2", "--games is given, but"),
        ("kingdom rules --words words.txt", "--words is given, but"),
        ("kingdom slides --turns-per-page 6", 'Add the part "spellbook"'),
        ("kingdom spellbook --title Wizard", 'Add the part "playmat"'),
        ("kingdom spellbook --spares 2", "--spares is given, but"),
        ("kersplatt rules --group-size 3", "no names to seat"),
        ("kingdom playmat --roster class.csv --group-size 1", "own groups are used"),
        ("kingdom playmat --names A --names B --players 1", "there are 2 names"),
    ],
)
def test_an_option_that_cannot_be_followed_is_pointed_out(cli, write, arguments, warning):
    write("class.csv", "Name,Group\nAda,Owls\nSam,Owls\n")
    write("words.txt", "cat\ndog\n")
    assert warning in cli(*arguments.split()).err


def test_a_tilde_is_the_home_folder(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    cli("kersplatt", "rules", "--out", "~/prints")
    assert (tmp_path / "home/prints/kersplatt-rules.pdf").exists()


def test_a_library_that_will_not_load_is_an_error_with_the_cure(cli, monkeypatch):
    def fail(*arguments, **options):
        raise ImportError("DLL load failed while importing _harfbuzz")

    monkeypatch.setattr("playpress.kit.runner.run", fail)
    assert "Visual C++ Redistributable" in cli("all", status=1).err
