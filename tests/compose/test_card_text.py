"""What a trading card needs: keywords, text that shrinks together, shadows, curves, fades and drafts."""

import itertools
import math
from pathlib import Path

import numpy as np
import pytest

from support.pdfs import box_of, where

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#0f0"/></svg>'
LONG = "word " * 60


def card(*elements, more=""):
    return f"{more}\nprint: {{mode: screen}}\npieces: [{{size: poker, front: [{', '.join(elements)}]}}]"


def cards(element, *texts):
    rows = ", ".join(f"'{text}'" for text in texts)
    return f"let: {{texts: [{rows}]}}\nprint: {{mode: screen}}\npieces: [{{for: text in texts, size: poker, front: [{element}]}}]"


def test_keywords_are_styled_beside_punctuation_with_an_icon_and_one_reminder(build, write):
    write("dot.svg", DOT)
    write("keys.csv", "word,icon,colour,reminder\nStrike,,#0000ff,\nFirst Strike,dot,#ff0000,<b>goes first\n")
    text = "{text: {value: '(first strike), Strike! Strikes. First Strike', keywords: '{{ keys }}', size: [60, 80], pt: 16}}"
    pdf = build(card(text, more="data: {keys: keys.csv}\nicons: {dot: dot.svg}"))
    assert (
        "".join(pdf.text().split()).replace("\u2060", "")
        == "(firststrike(<b>goesfirst)),Strike!Strikes.FirstStrike"
    )
    pixels = pdf.pixels(0, 8)

    def colour_of(word):
        x, y = round(word.x * 8), round(word.y * 8)
        return next(
            c
            for c in ("#ff0000", "#0000ff", "#231a2e")
            if where(pixels[y - 8 : y + 8, x - 16 : x + 16], c).any()
        )

    named = [
        word for word in pdf.words() if word.text.strip("\u2060").lower().startswith(("first", "strike"))
    ]
    assert [colour_of(word) for word in named if word.text != "first)"] == [
        *["#ff0000"] * 2,
        "#0000ff",
        "#231a2e",
        *["#ff0000"] * 2,
    ]
    assert where(pixels, "#00ff00").sum() == pytest.approx(
        2 * math.pi * (8 * 1.15 * 16 * 25.4 / 72 / 2) ** 2, rel=0.1
    )


@pytest.mark.parametrize(
    ("text", "reminder", "printed"),
    [
        ("Bask. Draw.", "Heal 1.", "Bask. (Heal 1.) Draw."),
        ("Bask. Draw.", "heal 1", "Bask (heal 1). Draw."),
        ("Say “Bask!” Draw.", "Heal 1.", "Say “Bask!” (Heal 1.) Draw."),
        ("“Bask”, then Bask.", "heal 1", "“Bask” (heal 1), then Bask."),
        ("Bask’s cost is 1.", "heal 1", "Bask’s (heal 1) cost is 1."),
    ],
)
def test_a_reminder_waits_for_the_punctuation_that_belongs_to_its_keyword(build, text, reminder, printed):
    keys = f"data: {{keys: {{rows: [{{word: Bask, reminder: {reminder}}}]}}}}"
    pdf = build(card(f"{{text: {{value: '{text}', keywords: '{{{{ keys }}}}', pt: 9}}}}", more=keys))
    assert pdf.text() == printed


def test_a_keywords_fault_names_its_row(refusal, write):
    write("keys.csv", "word,icon\nFly,wing\n")
    said = refusal(card("{text: {value: Fly, keywords: '{{ keys }}'}}", more="data: {keys: keys.csv}"))
    assert 'keys.csv:2: there is no icon "wing"' in said


BOX = """{column: {size: [52, 30], gap: 1, min_scale: %s, same_size: '%s', of: [
    {paragraph: {value: 'Rules {{ text }}', pt: 12}}, {rect: {size: [full, 0.4], fill: red}},
    {paragraph: {value: Flavour, pt: 9, font: title}}]}}"""


def test_rules_and_flavour_shrink_together_to_fit_one_box(build):
    pdf = build(cards(BOX % (0.4, ""), "short", LONG))
    (rules, flavour), (less_rules, less_flavour) = (
        [pdf.find(w, p).pt for w in ("Rules", "Flavour")] for p in (0, 1)
    )
    assert (rules, flavour) == pytest.approx((12, 9), abs=0.01)
    assert less_rules / less_flavour == pytest.approx(12 / 9, abs=0.01)
    left, top, right, bottom = box_of(pdf.pixels(1).min(axis=2) < 200)
    assert (right - left, less_rules < 9) == (pytest.approx(52, abs=0.6), True)
    assert 24 < bottom - top <= 30.3


def test_what_cannot_shrink_enough_is_told_a_scale_that_works(build, refusal):
    scale = float(refusal(cards(BOX % (0.9, ""), LONG)).split("`min_scale` to ")[1].split()[0].rstrip("."))
    assert build(cards(BOX % (scale, ""), LONG)).find("Rules").pt == pytest.approx(12 * scale, abs=0.01)


@pytest.mark.parametrize(
    "element", [BOX % (0.4, "{}"), "{text: {value: 'Rules {{ text }}', size: [52, 30], same_size: '{}'}}"]
)
def test_a_set_shares_the_largest_size_that_fits_them_all(build, element):
    def sizes(name, *texts):
        pdf = build(cards(element.replace("'{}'", f"'{name}'"), *texts))
        return [round(pdf.find("Rules", page).pt, 2) for page in range(len(pdf))]

    (alone,) = sizes("", LONG)
    assert sizes("all", "a", LONG, "b") == [alone] * 3
    assert sizes("{{ len(text) > 1 }}", "a", LONG, "b b") == [12, alone, alone]


def test_a_shadow_lies_behind_and_is_neither_searched_nor_checked(build, cli):
    pdf = build(
        card("{text: {value: Title, pt: 40, stroke: white, shadow: {colour: '#ffff00', at: [2, 3]}}}")
    )
    letters, shadow = (box_of(where(pdf.pixels(), colour)) for colour in ("#231a2e", "#ffff00"))
    assert (shadow[2] - letters[2], shadow[3] - letters[3]) == pytest.approx((2.35, 3.35), abs=0.4)
    assert pdf.text() == "Title"
    cli("check", "layout.yaml", "--strict")


def test_text_on_a_straight_path_is_spaced_as_it_is_without_one(build):
    def ink(path):
        pixels = build(card(f"{{text: {{value: 'AVATAR office é', pt: 18{path}}}}}")).pixels(0, 10)
        return (pixels.min(axis=2) < 128).sum(axis=0)

    assert np.abs(ink(", path: M0 0H60") - ink("")).sum() < 0.05 * ink("").sum()


def test_text_follows_an_arc_and_passes_the_check(build, cli):
    pdf = build(
        card(
            "{text: {value: MOONBEAM, pt: 20, stroke: white, shadow: grey, path: 'M0 25A25 25 0 0 1 50 25'}}"
        )
    )
    letters = pdf.words()
    assert "".join(letter.text for letter in letters) == "MOONBEAM"
    radii = [math.dist((letter.x, letter.y), (63.5 / 2, 88.9 / 2 + 12.5)) for letter in letters]
    assert radii == pytest.approx([27.5] * 8, abs=0.3)
    assert all(0 < (b.degrees - a.degrees) % 360 < 20 for a, b in itertools.pairwise(letters))
    cli("check", "layout.yaml", "--strict")


CURVED = "{text: {rich: 'Sir <b>Frog</b>', path: M0 8Q25 -4 50 8, %s}}"


@pytest.mark.parametrize("style", ["pt: 5", "fill: '#eeeeee'", "pt: 5, stroke: white, shadow: grey"])
def test_a_warning_quotes_the_whole_of_a_text_on_a_path(cli, write, style):
    write("layout.yaml", card(CURVED % style))
    assert 'the text "Sir Frog"' in cli("check", "layout.yaml").err


def test_a_reprint_names_an_old_card_by_the_whole_of_its_text_on_a_path(build, cli, write):
    build(f"pieces: [{{size: poker, front: [{CURVED % 'stroke: white, shadow: grey'}]}}]")
    write("layout.yaml", f"pieces: [{{size: poker, front: [{CURVED % 'pt: 20'}]}}]")
    changed = cli("build", "layout.yaml", "--changed-since", "output/layout.pdf", "--json").json["changed"]
    assert [old["words"] for old in changed["take_out"]] == ["Sir Frog"]


def test_text_too_long_for_its_path_is_refused(refusal):
    assert "does not fit" in refusal(card(f"{{text: {{value: {LONG}, path: M0 0H20}}}}"))


@pytest.mark.parametrize("stops", ["[none, '#0000ff']", "[[0, '#0000ff', 0], [1, '#0000ff']]"])
def test_a_gradient_fades_what_is_behind_it(build, cli, stops):
    layout = card(
        "{rect: {size: trim, fill: '#ff0000'}}", f"{{rect: {{size: trim, fill: {{stops: {stops}}}}}}}"
    )
    column = build(layout).pixels(0, 1)[:, 30]
    assert np.abs(column[[1, 44, 87]] - [[251, 0, 4], [128, 0, 128], [4, 0, 251]]).max() < 8
    cli("build", "layout.yaml", "--format", "svg")
    assert 'stop-opacity="0"' in Path("output/layout/0001-front.svg").read_text(encoding="utf-8")


def test_a_draft_labels_each_missing_picture_and_warns(build, refusal, write):
    write("dot.svg", DOT)
    layout = cards("{image: {file: '{{ text }}', size: [40, auto]}}", "dragon.png", "dot.svg")
    assert 'there is no file "dragon.png"' in refusal(layout)
    pdf = build(layout, "--draft", warns='there is no file "dragon.png", so a placeholder is drawn')
    assert [pdf.text(0), pdf.text(1)] == ["dragon.png", ""]
    assert "leads out of" in refusal(layout.replace("dragon.png", "../dragon.png"), "--draft")


def test_a_draft_names_every_row_whose_picture_is_not_named(build, write):
    write("dot.svg", DOT)
    write("cards.csv", "name,art\nA,\nB,dot.svg\nC,\n")
    front = "[{image: {file: '{{ c.art }}', size: 40}}]"
    layout = f"data: {{cards: cards.csv}}\npieces: [{{for: c in cards, size: poker, front: {front}}}]"
    build(layout, "--draft", warns="for cards.csv row 2 and row 4")


def test_a_draft_can_be_checked_before_its_pictures_exist(cli, write):
    write(
        "layout.yaml",
        card("{image: {file: dragon.png, size: 40}}", "{text: {value: Small, pt: 4}, at: [0, 30]}"),
    )
    cli("check", "layout.yaml", status=1)
    tiny, missing = sorted(
        each["message"] for each in cli("check", "layout.yaml", "--draft", "--json").json["warnings"]
    )
    assert "a placeholder is drawn" in missing
    assert '"Small" prints at 4 pt' in tiny


def test_mappings_are_read_like_rows_and_lists_repeat(build, write):
    write("cards.csv", "clan,cost\ndeep water,3\n")
    say = "{{ costs.sun }} {{ costs[c.clan] }} {{ get(costs, 'ice', 9) }} {{ c.clan in costs }} {{ join(['o'] * c.cost + ['x'], '') }}"
    pdf = build(
        "data: {cards: cards.csv}\nlet: {costs: {sun: 1, deep water: 2}}\nprint: {mode: screen}\n"
        f'pieces: [{{for: c in cards, size: poker, front: [{{text: {{value: "{say}"}}}}]}}]'
    )
    assert pdf.text() == "1 2 9 true ooox"


def test_rows_are_numbered_looked_up_padded_and_reworded(build, write):
    write("cards.csv", "name,from,copies\nEgg,,2\nHen,Egg,1\n")
    say = "{{ pad(c.n, 3) }} {{ replace('~ hatches', '~', c.name) }} {{ find(cards, 'name', c['from']).n if c['from'] else '' }}"
    pdf = build(
        "data: {cards: {file: cards.csv, copies: copies, numbered: n}}\nprint: {mode: screen}\n"
        f'pieces: [{{for: c in cards, size: poker, front: [{{text: {{value: "{say}"}}}}]}}]'
    )
    assert pdf.text() == "001 Egg hatches 001 Egg hatches 002 Hen hatches 1"
