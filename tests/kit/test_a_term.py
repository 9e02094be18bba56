"""A teacher prints six weeks for two classes, each with one command, and reads the packs."""

import re
from pathlib import Path

import openpyxl

from support.pdfs import Pdf

WEEKS = [
    "cat dog hen",
    "ship shop fish",
    "night light sight",
    "cake lake make",
    "rain tail wait",
    "coat goat",
]
CLASSES = {
    "2a": ["Ada Quill", "Bo Reed", "Sam King", "Zoe Marsh", "Cy Twomey", "Di Prince"],
    "2b": ["Ada Stone", "Eli Ward", "Fay Hunt", "Gus Bell", "Zoe Park"],
}
# Before each week: the class, who goes from its list, and who comes at the top of it.
CHANGES = {
    2: ("2a", None, "Sam Lee"),
    3: ("2b", "Eli Ward", None),
    4: ("2a", "Zoe Marsh", "Zoë Marsh"),
    5: ("2a", "Cy Twomey", None),
    6: ("2b", None, "Hal Snow"),
}
SEATS = {
    "2a": {"Ada": 1, "Bo": 1, "Sam": 1, "Sam K.": 1, "Sam L.": 1, "Zoe": 2, "Zoë": 2, "Cy": 2, "Di": 2},
    "2b": {"Ada": 1, "Eli": 1, "Fay": 1, "Hal": 1, "Gus": 2, "Zoe": 2},
}
OWN = {"2a": ("--title", "Sam=Knight", "--title", "Zoe=Wizard"), "2b": ()}
TITLES = {"2a": {"Sam": "Knight", "Sam K.": "Knight", "Zoe": "Wizard", "Zoë": "Wizard"}, "2b": {}}


def _save(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def test_six_weeks_for_two_classes(cli):
    _save(
        "term.xlsx", [("Week", "Word"), *((n, w) for n, words in enumerate(WEEKS, 1) for w in words.split())]
    )
    lists = {name: list(pupils) for name, pupils in CLASSES.items()}
    for week in range(1, 7):
        changed, leaver, joiner = CHANGES.get(week, ("2a", None, None))
        lists[changed] = [each for each in (joiner, *lists[changed]) if each and each != leaver]
        for name, pupils in lists.items():
            _save(f"{name}.xlsx", [("First name", "Surname"), *map(str.split, pupils)])
            first = ("kingdom", "--preset", "weekly", "--roster", f"{name}.xlsx", "--words", "term.xlsx")
            first += ("--group-size", 3, "--ink", "mono", *OWN[name], "--save", f"{name}.toml")
            report = cli(*(("print", f"{name}.toml") if week > 1 else first), "--week", week, "--json").json
            assert report["warnings"] == []
            assert len(report["names"]) == len(pupils)
            if name == changed and joiner:
                assert joiner.split()[0] in " ".join(report["notes"])
            _check_pack(Pdf(Path("output", name, "kingdom.pdf")), name, week, report["names"])


def _check_pack(pdf, name, week, pupils):
    spellbooks = [page for _, title, page in pdf.bookmarks() if "spellbook" in title.lower()]
    pages = [pdf.text(page) for page in range(len(pdf))]
    assert all(f"Week {week}" in page for page in pages)
    assert ", ".join(WEEKS[week - 1].split()) in pages[0]
    for pupil in pupils:
        (mat,) = (page for page in pages if f"· {pupil}, Table {SEATS[name][pupil]}" in page)
        assert " ".join(re.findall("Knight|Wizard|Princess", mat)) == TITLES[name].get(pupil, "")
    assert len(spellbooks) == 2
    for page in spellbooks:
        printed = set(pages[page].split())
        assert printed >= set(" ".join(WEEKS[:week]).split())
        assert printed.isdisjoint(" ".join(WEEKS[week:]).split())
