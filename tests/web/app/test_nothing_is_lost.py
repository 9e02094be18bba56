"""The slips and second thoughts of a visit, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import downloaded, names, settled, unfold

WORDS = "\n".join(f"secret{letter}" for letter in "abcdefghi")
SEATED = "Name,Table\nAda,Red\nBo,Red\nCy,Blue\nDee,Blue\nEve,Blue"


def paste(page, text):
    page.get_by_label("Class list").fill(text)
    return names(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def upload(page, label, text):
    page.get_by_label(label).set_input_files({"name": "a.txt", "mimeType": "", "buffer": text.encode()})


def tables(page):
    settled(page)
    return page.locator("#pupils select").evaluate_all("menus => menus.map((menu) => menu.value)")


def test_the_wrong_file_is_undone_for_names_and_for_words(teacher):
    paste(teacher, "Ada\nBo")
    teacher.get_by_label("Name 1").fill("Addy")
    teacher.get_by_label("Your own words").fill(WORDS)
    upload(teacher, "Choose a class file", "because\nfriend\npeople")
    expect(teacher.locator("#pupils input")).to_have_count(3)
    upload(teacher, "Choose a word file", "Ada\nBo")
    expect(teacher.get_by_label("Your own words")).to_have_value("Ada\nBo")
    press(teacher, "Undo")
    press(teacher, "Undo")
    teacher.reload()
    assert {"Addy", "Bo", "secreta"} <= set(downloaded(teacher).text().split())


def test_an_edit_belongs_to_its_pupil_and_both_classes_can_be_kept(teacher):
    paste(teacher, "Name\nBen Oak\nMary Reed\nCy Vale\nDee Fox")
    press(teacher, "Remove Ben")
    teacher.get_by_label("Name 1").fill("Mary-Jane")
    assert paste(teacher, "Name\nBen Hart\nMary Quill\nEve Lund") == ["Ben", "Mary", "Eve"]
    press(teacher, "Keep both classes")
    assert names(teacher) == ["Ben", "Mary", "Eve"]
    teacher.get_by_role("radio", name="Class 1").check()
    press(teacher, "Put Ben back")
    assert names(teacher) == ["Ben", "Mary-Jane", "Cy", "Dee"]
    press(teacher, "Forget this class")
    assert names(teacher) == ["Ben", "Mary", "Eve"]
    assert "Mary-Jane" not in teacher.evaluate("JSON.stringify(localStorage)")
    press(teacher, "Undo")
    assert "Mary-Jane" in names(teacher)


def test_a_correction_outlasts_a_namesake_and_a_list_that_is_cut_or_typed_over(teacher):
    listed = "Name\nSamuel King\nAda Quill"
    paste(teacher, listed)
    teacher.get_by_label("Name 1").fill("Sammy")
    for text in ("", "Xena"):
        paste(teacher, text)
        assert paste(teacher, listed + "\nSamuel Lewis") == ["Sammy", "Ada", "Samuel L."]


@pytest.mark.parametrize("who", ["class", "family"])
def test_a_players_own_mat_outlasts_a_correction(visit, app, who):
    page = visit(f"{app}#game=kingdom&paper=a4&part=playmat&who={who}")
    page.locator("#list" if who == "class" else "#names").fill("Ada\nTomas")
    unfold(page)
    page.locator("#personal-playmat summary").click()
    page.locator("#personal-playmat").get_by_label("Tomas").select_option("junior")
    page.get_by_label("Name 2").fill("Tomás") if who == "class" else page.fill("#names", "Ada, Tomás")
    page.reload()
    expect(page.locator(".in-force").get_by_text("Tomás: Junior")).to_be_visible()
    pdf = downloaded(page)
    assert [("Tomás" in text, "junior" in text.lower()) for text in map(pdf.text, (0, 1))] == [
        (False, False),
        (True, True),
    ]


def test_an_added_name_joins_a_table_and_anyone_can_move(teacher):
    paste(teacher, SEATED)
    press(teacher, "Add a name")
    teacher.keyboard.type("Flo")
    assert tables(teacher) == ["Red", "Red", "Blue", "Blue", "Blue", "Red"]
    teacher.get_by_label("Table for Flo").select_option("Blue")
    teacher.get_by_label("Table for Cy").select_option("Red")
    teacher.reload()
    paste(teacher, SEATED)
    assert re.search("Blue Dee\\W+Eve\\W+Flo .*Red Ada\\W+Bo\\W+Cy", downloaded(teacher).text(0))


def test_seats_last_from_the_download_until_everyone_is_seated_afresh(teacher):
    teacher.get_by_label("Children at a table").fill("2")
    paste(teacher, "Ada\nBo\nCy\nDee")
    downloaded(teacher)
    paste(teacher, "Eve\nAda\nBo\nCy\nDee")
    assert tables(teacher) == list("11122")
    press(teacher, "Seat everyone afresh")
    assert tables(teacher) == list("11223")
    press(teacher, "Undo")
    assert tables(teacher) == list("11122")


def test_moving_to_a_full_table_swaps_two_pupils(visit, own_app):
    page = visit(f"{own_app}#game=mine&paper=a4&who=class&part=board")
    paste(page, "Ada\nBo\nCy\nDee\nEve\nFlo\nGus\nHal")
    page.get_by_label("Table for Hal").select_option("1")
    assert tables(page) == list("11122221")


def test_what_is_in_force_is_in_sight_and_a_class_keeps_its_words_to_itself(teacher):
    teacher.get_by_label("Your own words").fill(WORDS)
    unfold(teacher)
    teacher.get_by_label("Label on every sheet").fill("Week 3")
    teacher.get_by_label("What to print").select_option("cards")
    later = teacher.context.new_page()
    later.goto(teacher.url.partition("&")[0])
    notes = later.locator(".group:not([open]) .in-force span")
    expect(notes).to_have_text([re.compile("What to print: "), "Label on every sheet: Week 3"])
    expect(notes.last).to_be_visible()
    later.get_by_label("At home").check()
    expect(notes).to_have_count(0)
    assert not re.search("secret|Week 3", downloaded(later).text())


def test_an_older_tab_overwrites_nothing(teacher):
    paste(teacher, "Ada\nBo")
    newer = teacher.context.new_page()
    newer.goto(teacher.url)
    newer.get_by_label("Name 1").fill("Addy")
    newer.get_by_label("Your own words").fill(WORDS)
    expect(teacher.get_by_label("Name 1")).to_have_value("Addy")
    teacher.get_by_label("US Letter").check()
    newer.reload()
    pdf = downloaded(newer)
    assert ({"Addy", "secreta"} <= set(pdf.text().split()), pdf.size()) == (True, (215.9, 279.4))


def test_a_link_erases_no_saved_choice(teacher, own_app):
    teacher.get_by_label("Children at a table").fill("3")
    teacher.get_by_label("Black and white").check()
    teacher.goto(f"{own_app}en-GB.html#game=my+bingö&paper=letter&who=class&option-side=4")
    expect(teacher.get_by_label("Children at a table")).to_have_value("")
    teacher.get_by_label("Spares", exact=True).fill("1")
    teacher.reload()
    expect(teacher.get_by_label("US Letter")).to_be_checked()
    press(teacher, "Use my own")
    for label, value in (("Children at a table", "3"), ("Spares", "1"), ("Squares along each side", "3")):
        expect(teacher.get_by_label(label, exact=True)).to_have_value(value)
    expect(teacher.get_by_label("Black and white")).to_be_checked()
    expect(teacher.get_by_label("A4", exact=True)).to_be_checked()


def test_names_pasted_offline_can_be_tried_again(teacher):
    settled(teacher)
    teacher.route("**/ask", lambda route: route.abort())
    teacher.get_by_label("Class list").fill("Ada\nBo")
    settled(teacher, "blocked")
    teacher.unroute("**/ask")
    press(teacher, "Try again")
    assert names(teacher) == ["Ada", "Bo"]


def test_a_file_that_was_saved_again_can_be_read_another_way(teacher, write):
    teacher.get_by_label("Choose a class file").set_input_files(write("c.csv", "Name\nQuill Ada\nOak Bo"))
    expect(teacher.get_by_label("Name 1")).to_have_value("Quill")
    write("c.csv", "Name\nSomebody Else Entirely")
    teacher.get_by_text("Names read wrongly?", exact=True).click()
    teacher.get_by_label("Part of each name to print").select_option("end")
    assert names(teacher) == ["Ada", "Bo"]


@pytest.mark.parametrize("typed", ["Ada\nBo\nSandy", "Ada, Bo and Sandy"])
def test_three_names_are_three_players(visit, app, typed):
    form = visit(f"{app}#game=kingdom&part=playmat")
    form.get_by_label("Names", exact=True).fill(typed)
    pdf = downloaded(form)
    assert re.findall(r"playmat · (\D+) 50 mm", pdf.text()) == ["Ada", "Bo", "Sandy"]


def test_nothing_is_said_that_the_visitor_has_not_caused(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4&who=class&preset=weekly")
    paste(page, "Name\nMary Jane Smith")
    expect(page.locator(".problem:visible")).to_have_text([re.compile("Guessed")])
    page.get_by_label("Name 1").fill("MJ")
    unfold(page)
    page.get_by_label("Turns on a page").fill("")
    page.get_by_role("radio", name="Full").check()
    settled(page)
    expect(page.locator(".problem:visible")).to_have_count(0)
    assert "reveal" not in page.url


def test_back_closes_an_enlarged_page_and_a_double_click_gives_one_file(visit, own_app):
    page, files = visit(own_app), []
    page.get_by_role("link", name="Choose this game: Word Bingo").click()
    settled(page)
    page.on("download", lambda file: files.append(file))
    page.get_by_role("link", name="Download PDF").dblclick()
    page.get_by_role("button", name="Page 1").click()
    page.locator("#zoom img").wait_for()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert len(files) == 1


def test_a_label_is_never_in_the_link(teacher):
    paste(teacher, "Ada\nHugo")
    unfold(teacher)
    teacher.get_by_label("Label on every sheet").fill("Hugo's birthday")
    press(teacher, "Remove Hugo")
    assert "birthday" in downloaded(teacher).text()
    assert "hugo" not in teacher.url.lower()


def test_the_slides_are_those_of_the_table_that_is_chosen(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4&who=class&group_size=1&part=spellbook")
    paste(page, "Ada\nBo")
    menu = page.get_by_label("Game to open")
    first, second = (text.split(": ") for text in menu.locator("option").all_inner_texts())
    assert (first[0], second[0]) == ("Table 1", "Table 2")
    menu.select_option(index=1)
    words = downloaded(page, page.get_by_role("button", name="slides").click).text().split()
    assert (first[1] in words, second[1] in words) == (False, True)


def test_with_no_storage_the_page_works_and_says_so(visit, own_app):
    page = visit("about:blank")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(f"{own_app}#game=my+bingö&who=class")
    paste(page, "Ada\nBo")
    page.get_by_label("Name 1").fill("Addy")
    assert "Addy" in downloaded(page).text()
    expect(page.get_by_text("not remembering anything")).to_be_visible()
