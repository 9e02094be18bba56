import gc
import tempfile
import weakref

import pytest

from playpress.base.settings import PrintSettings
from playpress.web.preview import snapshots
from playpress.web.preview.builds import Build, Choice
from playpress.web.preview.project import Project
from playpress.web.preview.tiles import changes


@pytest.fixture
def editor(write, tmp_path):
    class Editor:
        project = Project(write("deck.yaml", "pieces: []"), PrintSettings())
        revision = 0

        def save(self, title, size="poker"):
            write("deck.yaml", f"{{title: {title}, pieces: [{{size: {size}, front: []}}]}}")
            self.revision += 1
            self.project.update(self.revision)

        def shown(self, **choice):
            shown = self.project.show(Choice(**choice), self.revision)
            return shown["build"] and shown["build"]["title"], shown["errors"]["count"]

    return Editor()


def test_a_save_that_no_page_saw_can_be_the_last_good_one(editor):
    editor.save("Seen")
    assert editor.shown() == ("Seen", 0)
    editor.save("Unseen")
    editor.save("Bad", "pokre")
    assert editor.shown() == ("Unseen", 1)


def test_the_last_good_save_outlasts_any_number_of_bad_ones(editor):
    editor.save("Good")
    editor.shown()
    for turn in range(30):
        editor.save(f"Bad {turn}", "pokre")
    assert editor.shown(ink="mono") == ("Good", 1)


def test_sheets_keep_their_last_good_save_while_the_pieces_are_good(editor):
    editor.save("Fits")
    assert editor.shown(view="sheets") == ("Fits", 0)
    for turn in range(15):
        editor.save(f"Huge {turn}", 900)
        assert [editor.shown(), editor.shown(view="sheets")] == [(f"Huge {turn}", 0), ("Fits", 1)]


@pytest.mark.parametrize(
    ("before", "now", "changed"),
    [
        ("abcd", "adcd", [1]),
        ("abcd", "dabcd", [0]),
        ("abcd", "dcba", []),
        ("abcd", "acd", []),
        ("", "ab", []),
    ],
)
def test_of_tiles_that_look_alike_the_edited_one_is_new(before, now, changed):
    assert changes(before, now)["changed"] == changed


def test_of_a_large_folder_what_was_read_is_kept(editor, tmp_path):
    (tmp_path / "holiday.jpg").write_bytes(bytes(snapshots.MOST_BYTES))
    editor.save("Good")
    editor.shown()
    editor.save("Bad", "pokre")
    assert editor.shown(ink="mono") == ("Good", 1)


def test_a_project_too_large_to_keep_shows_nothing_rather_than_an_older_save(editor, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_BYTES", 10)
    editor.save("Old")
    editor.shown(view="sheets")
    editor.save("Good")
    editor.shown()
    editor.save("Bad", "pokre")
    assert [editor.shown(), editor.shown(view="sheets")] == [("Good", 1), (None, 1)]


def test_a_redraw_lets_go_of_the_build_before(editor):
    editor.save("First")
    editor.shown()
    (first,) = [weakref.ref(o) for o in gc.get_objects() if type(o) is Build and o.title == "First"]
    editor.save("Second")
    editor.shown()
    assert first() is None


def test_an_earlier_save_does_not_follow_a_link_out_of_the_folder(editor, write, tmp_path, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "private.csv").write_text("word\nSecret\n")
    (tmp_path / "rows.csv").symlink_to(outside)
    layout = 'data: {rows: {file: rows.csv}}\ntitle: "{{ rows[0].word }}"\npieces: [{size: poker, front: []}]'
    write("deck.yaml", layout)
    editor.project.update(-1)
    editor.save("Bad", "pokre")
    assert editor.shown() == (None, 1)


def test_no_copy_is_left_behind(editor, tmp_path, monkeypatch):
    (temporary := tmp_path / ".temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    editor.save("Good")
    editor.save("Bad", "pokre")
    assert editor.shown() == ("Good", 1)
    assert list(temporary.glob("*/*/deck.yaml"))
    editor.project.close()
    assert not list(temporary.iterdir())
