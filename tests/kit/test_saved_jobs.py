"""A job is saved in a file that a teacher can keep, edit and give to a colleague."""

import shutil
import tomllib
from dataclasses import fields, replace
from pathlib import Path

import pytest
from PIL import Image

import playpress
from playpress import Game, InputError, Job, People, PictureChoice, PrintSettings
from playpress.base.files import LAYOUTS
from playpress.base.job import Pupil
from playpress.kit.job_text import job_in, text_of
from support.pdfs import Pdf

CLASS = "Name\nAda Quill\nBo Reed\nCy Twomey\nDi Prince\n"
SAVE = ("print", "bingo", "--roster", "lists/2b.csv", "--group-size", 2, "--save", "2b.toml")


@pytest.fixture
def saved(cli, bingo, write):
    write("lists/2b.csv", CLASS)
    cli(*SAVE)
    return Path("2b.toml")


def _edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def _tables(path="2b.toml"):
    pupils = tomllib.loads(Path(path).read_text(encoding="utf-8"))["pupils"]
    return {pupil["name"]: pupil["table"] for pupil in pupils if not pupil.get("away")}


def test_every_field_comes_back_from_the_text(tmp_path):
    picture = PictureChoice(tmp_path / "art" / "cat.jpg", False, (0.25, 0), 2, 0)
    game = Game(
        *(tmp_path / "kingdom", ("rules",), {"a": 'x"\\#\n', "b": False, "c": ("p", "q"), "d": 0.5}, "OAK"),
        *(3, (tmp_path.parent / "é.txt",), 2, 4, tmp_path / "mine", "dragons", {"hero": picture}),
        *("weekly", 3, {1: ("cat",), 3: ("no", "007")}),
    )
    (tmp_path / "kingdom").mkdir()
    pupil = Pupil("Zoë", "Owls", cohort="2B", columns={"a": "b"}, table="2", options={"c": True}, away=True)
    people = People((), tmp_path / "2b.csv", "2", 4, 1, "end", ("2B",), True, (pupil,))
    settings = PrintSettings(
        paper="a5", margin=0, ink="mono", backs="fold", two_sided=True, bleed=1.5, card_size="mini"
    )
    job = Job([game], people, replace(settings, label="2B", language="de", draft=True))
    assert [each.name for each in fields(game) if getattr(game, each.name) == each.default] == []
    text = text_of(job, folder=tmp_path)
    again = job_in(text, "job", tmp_path)
    assert '"../é.txt"' in text
    assert str(tmp_path) not in text
    assert again.changed(words=[path.resolve() for path in again.games[0].words]) == job.changed(
        words=list(game.words)
    )


def test_it_prints_the_same_from_another_folder_with_its_theme_and_picture(cli, write, monkeypatch):
    write("a/Words.txt", "cat\ndog")
    Image.new("RGB", (60, 60), "red").save("a/me.png")
    own = ("--theme", "dragons", "--picture", "hero=a/me.png", "--picture", "hero.zoom=2", "--code", "OAK")
    cli("kingdom", "playmat", "--names", "Ada", "--words", "a/Words.txt", *own, "--save", "a/job.toml")
    first = Pdf("output/job/kingdom-playmat.pdf").bytes
    shutil.move("a", "b")
    _edit(Path("b/job.toml"), '"Words.txt"', "'..\\b\\words.TXT'")
    monkeypatch.chdir(write("elsewhere/x", "").parent)
    cli("print", "../b/job.toml")
    assert Pdf("output/job/kingdom-playmat.pdf").bytes == first


def test_flags_win_and_are_not_kept(cli, saved, monkeypatch):
    cli("print", saved, "--side", 4, "--spares", 1, "--label", "Oak", "--save", saved)
    text = saved.read_text(encoding="utf-8")
    assert "code" not in tomllib.loads(text)
    monkeypatch.setenv("PLAYPRESS_INK", "mono")
    assert "colour" in cli("print", saved).out
    assert "Spares" in Pdf("output/2b/bingo.pdf").text()
    cli("print", saved, "--side", 3, "--spares", 0, "--label", "", "--group-size", 4, "-o", "now")
    assert [word for word in ("Spares", "Oak", "Table 2") if word in Pdf("now/bingo.pdf").text()] == []
    assert saved.read_text(encoding="utf-8") == text


def test_the_first_command_again_moves_nobody(cli, saved, write):
    write("lists/2b.csv", CLASS.replace("Ada", "Abe Low\nAda"))
    cli(*SAVE)
    assert _tables() == {"Ada": "1", "Bo": "1", "Cy": "2", "Di": "2", "Abe": "1"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_no_comment_is_lost(cli, saved, write, ending):
    _edit(saved, '"1"},', '"1"},  # by the "window"\n    # twins')
    _edit(saved, "group_size = 2", "# Mondays\ngroup-size = 2 # small room\nspares = 1 # visitors")
    saved.write_bytes(saved.read_text(encoding="utf-8").replace("\n", ending).encode("utf-8-sig"))
    write("lists/2b.csv", CLASS.replace("Ada Quill", "Ed Ames"))
    cli("print", saved)
    cli("print", saved, "--spares", 0, "--group-size", 3, "--save", saved)
    lines = saved.read_bytes().decode().split(ending)
    assert {"    # twins", "# Mondays", "group-size = 3 # small room", "# visitors"} <= set(lines)
    assert [line for line in lines if "Ada" in line and "away" in line and "window" in line]


def test_tables_may_be_written_the_long_way(cli, saved, write):
    top = saved.read_text(encoding="utf-8").partition("pupils = [")[0]
    pupils = "".join(f'[[pupils]] # {name}\nname = "{name}"\ntable = 7\n' for name in ("Ada", "Bo", "Cy"))
    saved.write_text(f"{top}[options]\nside = 4 # big\n{pupils}", encoding="utf-8")
    cli("print", saved, "--spares", 1, "--save", saved)
    assert _tables() == dict.fromkeys(("Ada", "Bo", "Cy", "Di"), "7")
    job, text = playpress.open_job(saved), saved.read_text(encoding="utf-8")
    assert (job.games[0].options, job.people.spares) == ({"side": 4}, 1)
    assert all(comment in text for comment in ("# big", "# Ada", "# Cy"))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"lists/2b.csv"', '"lists/gone.csv"', "job-file-moved"),
        ('"lists/2b.csv"', '"C:\\Users\\2b.csv"', "job-damaged"),
        ('"lists/2b.csv"', "“lists/2b.csv”", "job-damaged"),
        ('"lists/2b.csv"', '"//host/share/2b.csv"', "job-path-unusable"),
        ('"bingo"', '"moved/bingo"', "no-such-game"),
        ("group_size = 2", 'group_size = "two"', "job-value-unusable"),
        ("group_size = 2", "group_size = 0", "count-too-small"),
        ("group_size = 2", "groupsize = 2", "job-has-no-key"),
        ("group_size = 2", "options = {side = 5}", "not-a-choice"),
        ("group_size = 2", "options = {side = 2026-09-04}", "job-value-unusable"),
        ("group_size = 2", 'preset = "big"', "no-such-preset"),
        ('ink = "colour"', 'ink = "blue"', "not-a-choice"),
        ("format = 1", "format = 2", "job-from-later-release"),
        ('"Cy Twomey", table', '"Cy Twomey", tabel', "job-has-no-key"),
        ('"Cy Twomey",', '"Cy Twomey", options = {hat = "red"},', "no-such-personal-option"),
        # A job cannot say what is written, or where.
        ("group_size = 2", "force = true", "job-has-no-key"),
        ("group_size = 2", 'folder = ".."', "job-has-no-key"),
        ("group_size = 2", 'save = "other.toml"', "job-has-no-key"),
    ],
)
def test_a_fault_is_shown_at_its_line_and_the_file_is_left(cli, saved, old, new, code):
    _edit(saved, old, new)
    text = saved.read_text(encoding="utf-8")
    (problem,) = cli("print", saved, "--save", saved, "--json", status=1).json["errors"]
    assert (problem["code"], problem["file"]) == (code, "2b.toml")
    assert new in text.splitlines()[problem["line"] - 1]
    assert problem["hint"]
    assert saved.read_text(encoding="utf-8") == text


def test_a_moved_list_can_be_given_again(cli, saved):
    tables = _tables()
    shutil.move("lists/2b.csv", "new.csv")
    cli("print", saved, "--roster", "new.csv", "--save", saved)
    assert 'roster = "new.csv"' in saved.read_text(encoding="utf-8")
    assert _tables() == tables


@pytest.mark.parametrize(
    ("name", "content"),
    [("pyproject.toml", "[project]\n"), ("a.toml", "format = 1\ngame = 'bingo\n"), ("2b.csv", CLASS)],
)
def test_only_a_saved_job_is_replaced(cli, bingo, write, name, content):
    path = write(name, content)
    cli("print", "bingo", "--save", name, "--force", status=1)
    assert path.read_text() == content
    assert not Path("output").exists()


def test_another_class_gets_none_of_the_seats_and_does_not_replace_them(cli, saved, write):
    text = saved.read_text(encoding="utf-8")
    write("lists/2b.csv", "Name\nUma Ray\nVic Day\nAda Quill\nWen Li\n")
    report = cli("print", saved, "--json").json
    assert [each["code"] for each in report["warnings"]] == ["another-class"]
    assert saved.read_text(encoding="utf-8") == text


def test_a_read_only_job_prints_with_a_warning(cli, saved, write):
    saved.chmod(0o444)
    write("lists/2b.csv", CLASS + "Ed Ames\n")
    assert [each["code"] for each in cli("print", saved, "--json").json["warnings"]] == ["seats-not-saved"]
    cli("print", saved, "--save", saved, status=1)


def test_of_a_class_list_it_keeps_only_names_and_tables(cli, write):
    rows = [f"{name} Quill,SECRET-{name}@example.org,SECRET help,Queen" for name in ("Ada", "Bo")]
    write("2b.csv", "\n".join(["Name,Email,Group,Title", *rows]))
    cli("kingdom", "playmat", "--roster", "2b.csv", "--flip", "short", "--save", "2b.toml")
    text = Path("2b.toml").read_text(encoding="utf-8")
    assert [word for word in ("SECRET", "Queen", "flip") if word in text] == []
    assert "Quill" not in Pdf("output/2b/kingdom-playmat.pdf").text()


def test_the_pages_form_has_its_names_and_words_inside(cli):
    pupils = [Pupil(name) for name in ("Ada", "Bo", "Cy", "Di")]
    game = playpress.Kingdom(["playmat"], options={"2.title": "Knight"}, week=1, word_list={1: ["cat"]})
    job = Job([game], People(pupils=pupils, group_size=2))
    text = text_of(job, playpress.run(job).pupils).replace('"Knight"}},', '"Knight"}}, # Bo asked')
    again = job_in(text, "job")
    assert again.games[0].game == LAYOUTS / "kingdom"
    again = again.changed(pupils=[Pupil("Ed"), *again.people.pupils[1:]])
    Path("page.toml").write_text(text_of(again, playpress.run(again).pupils, earlier=text), encoding="utf-8")
    assert _tables("page.toml") == {"Ed": "1", "Bo": "1", "Cy": "2", "Di": "2"}
    assert '"Knight"}}, # Bo asked' in Path("page.toml").read_text(encoding="utf-8")
    cli("print", "page.toml", "playmat", "spellbook")
    assert "Knight" in Pdf("output/page/kingdom-playmat.pdf").text(1)
    assert "cat" in Pdf("output/page/kingdom-spellbook.pdf").text().split()


def test_a_job_of_two_games_is_refused(tmp_path):
    with pytest.raises(InputError, match="one game"):
        playpress.print_and_save(Job([playpress.Kingdom(), playpress.Kersplatt()]), tmp_path / "a.toml")


def test_a_table_keeps_its_set_after_another_has_emptied(cli, write):
    write("2b.txt", "Ada\nBo\nCy\nDi\nEd\nFlo")
    cli("kersplatt", "rules", "--roster", "2b.txt", "--group-size", 2, "--spares", 1, "--save", "2b.toml")
    write("2b.txt", "Ada\nBo\nEd\nFlo")
    cli("print", "2b.toml")
    marks = Pdf("output/2b/kersplatt-rules.pdf").bookmarks()
    assert [title for depth, title, _ in marks if depth == 0] == ["Set 1", "Set 3", "Set 4"]


def test_one_part_or_other_names_are_no_cause_for_a_warning(cli, saved):
    cli("print", saved, "--spares", 1, "--save", saved)
    assert cli("print", saved, "calls", "--json").json["warnings"] == []
    assert cli("print", saved, "--names", "Uma,Vic", "--json").json["warnings"] == []
    assert "saved job" in cli("check", saved, status=1).err


def test_a_job_is_exported_without_the_settings_of_its_own_printer(cli, write):
    write("2b.txt", "Ada\nBo\nCy")
    own = ("kersplatt", "board", "--roster", "2b.txt", "--headline", "Oak class")
    cli(*own, "--ink", "mono", "--booklet", "--backs", "fold", "--save", "2b.toml")
    text = Path("2b.toml").read_text(encoding="utf-8")
    (saved,) = cli("export", "2b.toml", "--for", "print-shop", "--board", "large", "--json").json["files"]
    (plain,) = cli("export", *own, "--for", "print-shop", "--board", "large", "--json").json["files"]
    assert Path(saved["path"]).is_relative_to("output/2b")
    assert Pdf(saved["path"]).bytes == Pdf(plain["path"]).bytes
    assert "Oak class" in Pdf(saved["path"]).text()
    assert Path("2b.toml").read_text(encoding="utf-8") == text
    Path("2b.txt").unlink()
    (problem,) = cli("export", "2b.toml", "--for", "cutter", "--json", status=1).json["errors"]
    assert (problem["code"], problem["file"]) == ("job-file-moved", "2b.toml")


def test_a_joiner_does_not_get_the_options_of_a_leaver_with_a_similar_name(cli, write):
    write("2b.txt", "Ada\nBo\nMia")
    cli("kingdom", "playmat", "--roster", "2b.txt", "--title", "Mia=Knight", "--save", "2b.toml")
    write("2b.txt", "Ada\nBo\nMila")
    (problem,) = cli("print", "2b.toml", "--json").json["warnings"]
    assert problem["code"] == "options-not-passed-on"
    assert "Knight" not in Pdf("output/2b/kingdom-playmat.pdf").text()
    write("2b.txt", "Ada\nBo\nMila\nMia")
    cli("print", "2b.toml")
    assert "Knight" in Pdf("output/2b/kingdom-playmat.pdf").text(3)


def test_the_summary_starts_with_what_has_changed_and_repeats_nothing_else(cli, saved, write):
    said = cli("print", saved).out
    assert said.startswith("4 names, the same as last time.\nWrote ")
    assert [word for word in ("Ada", "column", "--code") if word in said] == []
    write("lists/2b.csv", CLASS.replace("Bo Reed", "Ada Stone").replace("Di ", "Dí "))
    assert cli("print", saved).out.partition("Wrote ")[0].splitlines() == [
        "4 names, with these changes:",
        "  New in the list: Ada S.",
        "  No longer in the list: Bo",
        '  Ada is now printed as "Ada Q.".',
        '  Took "Dí Prince" as a correction of "Di Prince", with the same seat and options.',
        "  Ada S. joins Table 1.",
        "  Updated the pupils in 2b.toml.",
    ]
