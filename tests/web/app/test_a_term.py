"""Classes over many visits, in Chromium."""

import copy
import random
import re

import pytest
from playwright.sync_api import expect

from support.pages import downloaded, names, settled

# Each class has a Ben and a Mary.
CLASSES = (
    ["Ben Oak", "Mary Reed", "Priya Shah", "Tomas Ruiz", "Hugo Vale", "Xin Wu", "Odette Fox"],
    ["Ben Hart", "Mary Quill", "Kofi Annan", "Ingrid Lund", "Yusuf Demir", "Cleo Park", "Wilf Gray"],
)
GIVEN = {name.split()[0] for each in CLASSES for name in each}


def paste(page, pupils):
    page.get_by_label("Class list").fill("\n".join(["Name", *pupils]))
    settled(page)


def expect_names(page, wanted, steps):
    boxes = page.locator("#pupils input")
    expect(boxes).to_have_count(len(wanted))
    for box, name in zip(boxes.all(), wanted, strict=True):
        expect(box, str(steps)).to_have_value(name)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_steps_the_pdf_has_exactly_the_pupils_on_screen(teacher, seed):
    rng, tabs, steps = random.Random(seed), [teacher], []
    # What should be true: which class it is, who is in its list, and each pupil's name, or None if they were removed.
    model = {"class": 0, "listed": CLASSES[0][:6], "edits": {}, "added": []}
    paste(teacher, model["listed"])

    def wanted():
        pairs = ((each, model["edits"].get(each, each.split()[0])) for each in model["listed"])
        return {each: name for each, name in pairs if name} | {name: name for name in model["added"]}

    kinds = ["paste", "correct", "remove", "add", "swap", "swap and undo", "reload", "tab"]
    for number, kind in enumerate(rng.sample(kinds * 2, 2 * len(kinds))):
        page, earlier = rng.choice(tabs), copy.deepcopy(model)
        steps.append(kind)
        pupil = rng.choice([each for each in wanted() if each in model["listed"]])
        if kind == "paste":
            model["listed"] = rng.sample(CLASSES[model["class"]], 6)
            paste(page, model["listed"])
        elif kind == "correct":
            box = page.locator("#pupils input").nth(list(wanted()).index(pupil))
            model["edits"][pupil] = f"Fixed{number}"
            box.fill(f"Fixed{number}")
        elif kind == "remove":
            page.get_by_role("button", name=f"Remove {wanted()[pupil]}", exact=True).click()
            model["edits"][pupil] = None
        elif kind == "add":
            page.get_by_role("button", name="Add a name").click()
            page.keyboard.type(name := f"{'JQZ'[len(model['added'])] * 5}{number}")
            model["added"].append(name)
        elif kind.startswith("swap"):
            other = 1 - model["class"]
            model = {"class": other, "listed": CLASSES[other][:6], "edits": {}, "added": []}
            paste(page, model["listed"])
            assert names(page) == list(wanted().values()), steps
            if kind == "swap":
                page.reload()
            else:
                page.get_by_role("button", name="Undo").click()
                model = earlier
        elif kind == "reload":
            page.reload()
        else:
            tabs = [page, page.context.new_page()]
            tabs[1].goto(page.url)
        for tab in tabs:
            expect_names(tab, wanted().values(), steps)
        if number % 4 == 3:
            words = downloaded(rng.choice(tabs)).text().split()
            printed = {word for word in words if word in GIVEN or re.fullmatch(r"(Fixed|[JQZ]{5})\d+", word)}
            assert printed == set(wanted().values()), steps


WEEKS = ["ship shop", "rain train", "moon soon", "night light", "cake lake", "coat boat"]


def test_six_weeks_of_two_classes_take_three_clicks_a_pack(visit, app):
    lists = {"2A": CLASSES[0][:4], "2B": CLASSES[1][:4]}
    known = GIVEN | {"Tomás"}
    term = "Week,Word\n" + "".join(f"{n},{w}\n" for n, each in enumerate(WEEKS, 1) for w in each.split())

    def seats_in(pdf):
        """From the playmats, each of which has one name and its table."""
        pages = [(set(pdf.text(n).split()) & known, pdf.text(n)) for n in range(1, len(pdf))]
        return {min(who): re.search(r"Table (\d)", text)[1] for who, text in pages if len(who) == 1}

    page, seats, codes = visit(f"{app}#game=kingdom"), {}, set()
    page.get_by_label("A class", exact=True).check()
    for name, pupils in lists.items():
        page.get_by_role("button", name="Another class").click()
        page.keyboard.type(name)
        page.get_by_role("radio", name="Weekly").check()
        page.get_by_label("Children at a table").fill("2")
        upload = {"name": "term.csv", "mimeType": "", "buffer": term.encode()}
        page.get_by_label("Choose a word file").set_input_files(upload)
        expect(page.get_by_role("radio", name="Week 1")).to_be_checked(timeout=90_000)
        paste(page, pupils)
        seats[name] = seats_in(downloaded(page))
        assert list(seats[name].values()) == ["1", "1", "2", "2"]

    order = ["2B", "2A"]
    for week in range(2, 7):
        context, _ = page.context, page.close()
        page = context.new_page()
        page.add_init_script("window.clicks = 0; addEventListener('pointerdown', () => clicks++)")
        page.goto(app)
        for name in order:
            first = page.get_by_role("link", name="Choose this game: Sparkle")
            (first if name == order[0] else page.get_by_role("radio", name=name)).click()
            page.get_by_role("radio", name=f"Week {week}").click()
            if (week, name) == (3, "2A"):
                lists[name] = ["Hugo Vale", *lists[name]]
                paste(page, lists[name])
                seats[name]["Hugo"] = "1"
            elif (week, name) == (4, "2B"):
                paste(page, lists[name][1:])
                del seats[name]["Ben"]
            elif (week, name) == (5, "2A"):
                page.get_by_label("Name 5").fill("Tomás")
                seats[name]["Tomás"] = seats[name].pop("Tomas")
            pdf = downloaded(page)
            assert page.evaluate("[clicks, clicks = 0][0]") <= 3
            assert seats_in(pdf) == seats[name], (week, name)
            words = set(pdf.text().split())
            assert set(WEEKS[week - 1].split()) <= words
            assert week == 6 or WEEKS[week].split()[1] not in words
            assert page.locator("#download").get_attribute("download") == f"kingdom-{name}-Week-{week}.pdf"
            codes.add(page.locator("#codes").inner_text().split()[-1])
        order.reverse()
    assert len(codes) > 8
