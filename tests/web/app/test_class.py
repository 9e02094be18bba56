"""A teacher's way through the page, in Chromium."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from playpress.web.app.server import MOST_BODY_BYTES
from support.pages import downloaded, names, settled

DROP = """(field, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "week 3.csv"));
  field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_pasted_names_are_shown_as_read_and_print_as_corrected(teacher):
    pasted = "Lovelace, Ada\nKing, Sam\nLee, Sam\nSmith, Mary"
    teacher.get_by_label("Class list").fill(pasted)
    assert names(teacher) == ["Ada", "Sam K.", "Sam L.", "Mary"]
    teacher.get_by_label("Name 4").fill("mary-JANE, jr")
    teacher.get_by_role("button", name="Remove Sam K.").click()
    teacher.get_by_role("button", name="Add a name").click()
    teacher.keyboard.type("Miss Oak")
    teacher.get_by_label("Class list").fill(pasted + "\nAli, Omar")
    corrected = ["Ada", "Sam L.", "mary-JANE, jr", "Omar", "Miss Oak"]
    assert names(teacher) == corrected
    teacher.reload()
    assert names(teacher) == corrected
    text = downloaded(teacher).text()
    assert [name for name in [*corrected, "Sam K.", "Lovelace"] if name in text] == corrected


def test_a_workbook_is_read_and_only_its_names_are_kept(teacher):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ("First name|Email|Class", "Ada|a@x.test|2A", "Bo|b@x.test|2B", "Zoë|z@x.test|2B"):
        book.active.append(row.split("|"))
    book.save(file)
    upload = {"name": "class.xlsx", "mimeType": "", "buffer": file.getvalue()}
    teacher.get_by_label("Choose a class file").set_input_files(upload)
    assert names(teacher) == ["Ada", "Bo", "Zoë"]
    expect(teacher.get_by_label("Class list")).to_have_accessible_description(re.compile("holds 2 classes"))
    teacher.get_by_label("Classes", exact=True).select_option(label="Only 2B")
    assert names(teacher) == ["Bo", "Zoë"]
    assert "x.test" not in teacher.evaluate("JSON.stringify(localStorage)")
    teacher.reload()
    assert names(teacher) == ["Bo", "Zoë"]


PRIVATE = "Lovelace|x.test|2017|peanut|Premium|Support|Miss"
PASTED = """Name,Email,Born,Allergies,Group,Title
Ada Mary Lovelace,a@x.test,2017-03-04,peanuts,Support,Miss
Bo Oak,b@x.test,2017-05-06,,Premium,Knight"""


def test_only_names_tables_and_choices_of_a_pasted_list_are_stored(teacher):
    teacher.evaluate("""() => {
      const write = Storage.prototype.setItem;
      window.written = [];
      Storage.prototype.setItem = function (...pair) { written.push(pair); write.apply(this, pair); };
    }""")
    teacher.get_by_label("Class list").fill(PASTED)
    assert names(teacher) == ["Ada", "Bo"]
    assert "Premium" in downloaded(teacher).text(0)
    assert not re.search(PRIVATE, teacher.evaluate("JSON.stringify(written)"))
    teacher.reload()
    assert names(teacher) == ["Ada", "Bo"]
    assert re.search("Table 1 Bo .*Table 2 Ada", downloaded(teacher).text(0))


@pytest.mark.parametrize("typed", [PASTED, ""], ids=["pasted", "from a file"])
def test_a_class_that_release_0_2_stored_opens_and_is_cleaned(visit, app, typed):
    def entry(name, corrected, group, title):
        read = {
            "name": name,
            "group": group,
            "kingdom": None,
            "title": title,
            "place": None,
            "cohort": "",
            "own": [],
        }
        return {"name": corrected, "read": read}

    entries = [entry("Ada", "Addy", "Support", None), entry("Bo", "Bo", "Premium", "Knight")]
    guess = {"field": "list", "severity": "warning", "message": "Ada Mary Lovelace", "hint": "", "rows": []}
    kept = {"entries": entries, "problems": [guess], "typed": typed, "ways": ["", "", ""], "isRead": True}
    page = visit(f"{app}#game=kingdom&paper=a4&part=playmat&who=class")
    page.evaluate("kept => localStorage.setItem('playpress-class', JSON.stringify(kept))", kept)
    page.reload()
    assert names(page) == ["Addy", "Bo"]
    assert not re.search(PRIVATE, page.evaluate("JSON.stringify(localStorage)"))
    pdf = downloaded(page)
    assert re.search("Bo Knight .*Table 1", pdf.text(0))
    assert re.search("Addy .*Table 2", pdf.text(1))
    expect(page.locator("#personal-default_title input").last).to_have_attribute(
        "placeholder", "As in the list: Knight"
    )


def test_an_unclear_list_asks_for_its_column(teacher):
    teacher.get_by_label("Class list").fill("Lunch\tWho\nSoup\tAda\nPasta\tBo")
    assert names(teacher, "blocked") == []
    assert not re.search(r"--\w|pasted|playpress-", teacher.locator("#game-screen").inner_text())
    teacher.get_by_label("Column with the names").select_option(label="Column 2: Who")
    assert {"Ada", "Bo"} <= set(names(teacher))


@pytest.mark.parametrize(("size", "words"), [(0, "format is PDF"), (MOST_BODY_BYTES, "too large")])
def test_a_wrong_file_loses_nothing(teacher, size, words):
    teacher.get_by_label("Class list").fill("Ada\nBo")
    settled(teacher)
    teacher.get_by_label("Class list").evaluate(f"(field) => ({DROP})(field, '%PDF-1.7'.padEnd({size}))")
    expect(teacher.locator("#problems-list")).to_contain_text(words)
    expect(teacher.get_by_label("Class list")).to_have_value("Ada\nBo")
    assert names(teacher) == ["Ada", "Bo"]


def test_one_button_forgets_the_class_and_its_dropped_words_in_every_tab(teacher):
    words = [f"secret{letter}" for letter in "abcdefghi"]
    teacher.get_by_label("Class list").evaluate(DROP, "Name\nAdaline\nBo")
    teacher.get_by_label("Your own words").evaluate(DROP, "Word,Mark\n" + ",1\n".join(words))
    expect(teacher.get_by_label("Your own words")).to_have_value("\n".join(words))
    text = downloaded(teacher).text()
    assert ("Adaline" in text, "secreta" in text) == (True, True)
    assert not re.search("Adaline|secret", teacher.url)
    other = teacher.context.new_page()
    other.goto(teacher.url)
    assert names(other) == ["Adaline", "Bo"]

    teacher.get_by_role("button", name="Forget this class").click()
    expect(other.locator("#pupils input")).to_have_count(0)
    other.get_by_label("Ink saver").check()
    assert not re.search("Adaline|secret", downloaded(teacher).text())
    assert not re.search("Adaline|secret", teacher.evaluate("JSON.stringify([localStorage, sessionStorage])"))


def test_a_class_starts_with_the_games_choices_for_a_class(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4&part=spellbook")
    option = page.locator("#option-words_first")
    page.get_by_label("A class", exact=True).check()
    page.get_by_label("Your own words").fill("because")
    expect(option).to_be_checked()
    option.evaluate("box => box.click()")
    page.reload()
    expect(page.get_by_label("A class", exact=True)).to_be_checked()
    expect(option).not_to_be_checked()
