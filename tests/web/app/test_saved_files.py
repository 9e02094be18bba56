"""The page and the terminal open each other's saved jobs."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playpress.web.app.request_handler import RequestHandler
from support.pages import PATIENCE, downloaded, names, settled, unfold
from support.pdfs import Pdf

JOBS = Path(__file__).parents[2] / "released" / "jobs-format-1"


def saved(page, folder):
    with page.expect_download(timeout=PATIENCE) as started:
        page.get_by_role("button", name="Save a file").click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def opened(page, path):
    page.get_by_label("Open a file").set_input_files(path)
    expect(page.locator("#undo")).to_contain_text("has been opened", timeout=PATIENCE)
    settled(page)


def printed(cli, *arguments):
    files = cli(*arguments, "--language", "en-GB", "--json").json["files"]
    return " ".join(Pdf(file["path"]).text() for file in files)


def test_a_saved_file_prints_the_same_in_a_terminal_and_in_another_browser(visit, app, cli, tmp_path):
    page = visit(f"{app}#game=kingdom&paper=letter&who=class&preset=weekly&group_size=2")
    page.get_by_label("Name of the class").fill("2B")
    page.get_by_label("Class list").fill("Name\nSamuel Kingsley\nAda Quill\nBo Reed\nCy Vale")
    page.get_by_label("Your own words").fill("Week 1\ncat\nWeek 2\nship")
    page.get_by_role("radio", name="Week 2").check(timeout=PATIENCE)
    page.get_by_label("Name 1").fill("Sammy")
    page.get_by_role("button", name="Remove Bo").click()
    unfold(page)
    page.get_by_label("Game code").fill("OAK")
    page.locator("#personal-default_title summary").click()
    page.locator("#personal-default_title").get_by_label("Cy").fill("Knight")
    settled(page)
    page.get_by_label("Table for Sammy").select_option("2")
    text, file = downloaded(page).text(), saved(page, tmp_path)
    assert {"Sammy", "Knight", "ship"} <= set(text.split())
    assert (file.name, "Kingsley" in file.read_text(encoding="utf-8")) == ("2B.toml", False)
    assert printed(cli, "print", file) == text

    other = visit(f"{app}#game=hopscoff")
    opened(other, file)
    assert downloaded(other).text() == text
    expect(other.get_by_label("Name of the class")).to_have_value("2B")
    other.get_by_label("Class list").fill("Name\nSamuel Kingsley\nAda Quill\nCy Vale\nDee Fox")
    assert names(other) == ["Sammy", "Ada", "Cy", "Dee"]


@pytest.mark.parametrize("who", ["class", "family"])
def test_a_terminals_file_opens_and_keeps_its_comments(visit, app, cli, write, tmp_path, who):
    roster = ["--roster", write("c.csv", "Name\nAda Quill\nBo Reed\nCy Vale"), "--group-size", "2"]
    people = roster if who == "class" else ["--names", "Ada,Bo,Cy"]
    file, flags = tmp_path / "mine.toml", "--code OAK --set Cy.title=Knight --large-print --ink saver"
    text = printed(cli, "kingdom", "playmat", "spellbook", *people, *flags.split(), "--save", file)
    file.write_text("# Ask Jo for paper\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    page = visit(f"{app}#game=kingdom&paper=a4&part=rules")
    opened(page, file)
    assert downloaded(page).text() == text
    again = saved(page, tmp_path / "again")
    assert "# Ask Jo for paper" in again.read_text(encoding="utf-8")
    assert printed(cli, "print", again) == text


def test_a_damaged_file_loses_nothing_and_a_sound_one_is_undone(visit, app, write):
    page = visit(f"{app}#game=hopscoff&who=class")
    page.get_by_label("Name of the class").fill("page")
    page.get_by_label("Class list").fill("Ivo\nMei")
    settled(page)
    page.get_by_label("Open a file").set_input_files(write("page.toml", 'format = 1\ngame = "kingdom'))
    expect(page.locator("#problems-job .error")).to_contain_text("2")
    assert names(page) == ["Ivo", "Mei"]
    opened(page, JOBS / "page.toml")
    assert names(page) == ["Sam L.", "Ada", "Sam K.", "Zoë"]
    assert {"Captain", "ship", "OAK"} <= set(downloaded(page).text().split())
    page.get_by_role("button", name="Undo").click()
    assert names(page) == ["Ivo", "Mei"]


def test_what_the_page_cannot_open_is_said():
    reply = RequestHandler().answer({"ask": "open"}, {"2b.toml": (JOBS / "2b.toml").read_bytes()}).json
    first, second = (problem["message"] for problem in reply["problems"])
    assert ("term.csv" in first, "pictures" in second) == (True, True)
    assert not re.search("Quill|Reed", str(reply["pupils"]))


def test_opening_a_game_with_no_words_leaves_the_classes_words(visit, app, tmp_path):
    page = visit(f"{app}#game=kingdom&who=class")
    page.get_by_label("Name of the class").fill("2B")
    page.get_by_label("Your own words").fill(term := "Week 1\ncat\nWeek 2\nship")
    page.get_by_role("radio", name="Week 2").check(timeout=PATIENCE)
    page.get_by_label("Class list").fill("Ada\nBo")
    settled(page)
    page.goto(f"{app}#game=hopscoff")
    settled(page)
    opened(page, saved(page, tmp_path))
    page.goto(f"{app}#game=kingdom")
    expect(page.get_by_label("Your own words")).to_have_value(term)
    expect(page.get_by_role("radio", name="Week 2")).to_be_checked(timeout=PATIENCE)
