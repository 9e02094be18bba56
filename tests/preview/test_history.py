import gc
import tempfile
import weakref

import pytest

from playpress.job.settings import PrintSettings
from playpress.preview import saves
from playpress.preview.proofs import Choice, Proof
from playpress.preview.studio import Studio


@pytest.fixture
def project(write, tmp_path):
    class Project:
        studio = Studio(write("deck.yaml", "pieces: []"), PrintSettings())
        revision = 0

        def save(self, title, size="poker"):
            write("deck.yaml", f"{{title: {title}, pieces: [{{size: {size}, front: []}}]}}")
            self.revision += 1
            self.studio.update(self.revision)

        def shown(self, **choice):
            shown = self.studio.show(Choice(**choice), self.revision)
            return shown["proof"] and shown["proof"]["title"], shown["errors"]["count"]

    return Project()


def test_a_save_that_no_page_saw_can_be_the_last_good_one(project):
    project.save("Seen")
    assert project.shown() == ("Seen", 0)
    project.save("Unseen")
    project.save("Bad", "pokre")
    assert project.shown() == ("Unseen", 1)


def test_the_last_good_save_outlasts_any_number_of_bad_ones(project):
    project.save("Good")
    project.shown()
    for turn in range(30):
        project.save(f"Bad {turn}", "pokre")
    assert project.shown(ink="mono") == ("Good", 1)


def test_of_a_large_folder_what_was_read_is_kept(project, tmp_path):
    (tmp_path / "holiday.jpg").write_bytes(bytes(saves.MOST_BYTES))
    project.save("Good")
    project.shown()
    project.save("Bad", "pokre")
    assert project.shown(ink="mono") == ("Good", 1)


def test_a_project_too_large_to_keep_shows_nothing_rather_than_an_older_save(project, monkeypatch):
    monkeypatch.setattr(saves, "MOST_BYTES", 10)
    project.save("Old")
    project.shown(view="sheets")
    project.save("Good")
    project.shown()
    project.save("Bad", "pokre")
    assert [project.shown(), project.shown(view="sheets")] == [("Good", 1), (None, 1)]


def test_a_redraw_lets_go_of_the_proof_before(project):
    project.save("First")
    project.shown()
    (first,) = [weakref.ref(o) for o in gc.get_objects() if type(o) is Proof and o.title == "First"]
    project.save("Second")
    project.shown()
    assert first() is None


def test_no_copy_is_left_behind(project, tmp_path, monkeypatch):
    (temporary := tmp_path / ".temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    project.save("Good")
    project.save("Bad", "pokre")
    assert project.shown() == ("Good", 1)
    assert list(temporary.glob("*/*/deck.yaml"))
    project.studio.close()
    assert not list(temporary.iterdir())
