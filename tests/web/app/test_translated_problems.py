"""Whatever a visitor puts in the form, the answer is in their language and beside the right field."""

import io
import json
import random
import re
import tempfile
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from playpress.base.files import built_in_games
from playpress.base.languages import Language, tags
from playpress.base.languages.language import faults
from playpress.base.languages.phrases import page_messages, problem_messages
from playpress.base.wording import PLACEHOLDER
from playpress.kit.listing import info_of
from playpress.kit.lookup import built_in_kits, kit_named
from playpress.web.app.request_handler import RequestHandler
from playpress.web.app.wording import PageWording

LANGUAGES = ("es", "fr", "de")
# No input below has one of these words where a message would quote it.
ENGLISH = re.compile(r"(?i)\b(the|and|is|are|of|with|not|this|for|it|too|row|column|pupils?|file)\b")
FOR_A_TERMINAL = re.compile(
    rf"(?<![\w-])--[a-z]|playpress|`|\.yaml|\{{\w+\}}|{re.escape(tempfile.gettempdir())}"
)

ODD_TEXTS = ["W" * 300, "Wu " * 90, "W" * 20_000, "B\U0010fffd", "<b>&=1\0\x1b\u202e😀明ش"]
ODD_NUMBERS = ["-1", "2.5", "1,5", "zwei", "²", "1e999", "nan", "10001", "9" * 5000]
NAMES = ["Ana", "Bo", "Cy", "Dee", "Eva"]
PASTED = [
    *ODD_TEXTS,
    *("", "\n\n", ",,\n,,", "1\n2\n3", "%PDF-1.7", "{\\rtf1 a}", "<html><p>a", '{"a": 1}', "Ana\nAna\nana"),
    *('Name\n"Ana\nBo', 'Name,Age\n"Ana\nLuz",7', "Name,Age\nAna,7\nBo,8,9", "Name\nZoÃ«", "Name\n#REF!"),
    *(
        "Name\nAna\n9001\n9002",
        "Name\nAna\nBo\nTotal: 2",
        "Name",
        "Sopa\tAna\nPasta\tBo",
        "Ana María Luz Paz",
    ),
    *("Paz Ana\nLuz Bo", "Paz, Ana\nLuz, Bo", "Name,Class\nAna,2A\nBo,2B\nCy,", "First name,Last name\n,Paz"),
    *("Name,Status\nAna,zzz\nBo,active", "Name,Role\nAna,student\nBo,teacher", "Lista 2A\nName\nAna\nBo"),
    *(
        "sourcedId,givenName,familyName\n1,Ana,Paz",
        "sol mar luz pan sal uva oso\nuno dos tres sal mar sol pan",
    ),
    *(
        "sol mar luz",
        "Word,Mark\nsol,1\nmar,2",
        "sol,1\nmar,2\nTotal,3",
        "sol\nmar\nSol",
        "Donaudampfschifffahrt",
    ),
    *("W" * 200_000, "\n".join(f"Ana{number}" for number in range(10_001))),
]


def workbook(rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row.split("|"))
    change(book.active)
    book.save(file)
    return file.getvalue()


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<a/>")
    return file.getvalue()


def uploads(rng):
    listed = ["Name", *NAMES]
    changes = [
        lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True),
        lambda sheet: setattr(sheet.column_dimensions["A"], "hidden", True),
        lambda sheet: setattr(sheet["A3"], "font", Font(strike=True)),
        lambda sheet: sheet.parent.create_sheet("Otra").append(["Name"]),
        lambda sheet: sheet.append(["=A2&A3"]),
        lambda sheet: sheet.append(["#N/A"]),
    ]
    yield from (("pasted.txt", text.encode()) for text in PASTED)
    yield from (("a.xlsx", workbook(listed, change)) for change in changes)
    yield from (("a.xlsx", content) for content in (b"Ana", workbook([]), workbook(listed)[:900]))
    yield from (
        ("a.csv", "Name\nZoë\nИван".encode(code, "replace")) for code in ("cp1252", "cp1251", "utf-16-le")
    )
    yield from (
        ("a.zip", zipped(name)) for name in ("word/document.xml", "Index/Document.iwa", "content.xml")
    )
    starts = (
        b"",
        b"\x89PNG\r\n\x1a\n",
        b"\xff\xd8\xff",
        b"GIF89a",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        b"PK\3\4",
    )
    yield from (
        (rng.choice(["a.xls", "a.ods", "a", "a.yaml"]), start + rng.randbytes(600)) for start in starts
    )
    yield "a.csv", b"Ana\n" * 15_000_000
    for path in sorted((Path(__file__).parents[2] / "tables" / "libreoffice").glob("*.[xo]*")):
        yield path.name, path.read_bytes()[:-40]


def mistakes(game):
    """Each is a request, and the fields that its problems may stand beside."""
    rng, pupils = random.Random(game.name), [{"name": name} for name in NAMES]
    own_fields = {f"option-{option.name}" for option in game.options}
    for field in ("players", "group_size", "spares", "games", "sets"):
        yield from (({field: number}, {field}) for number in ODD_NUMBERS)
    yield (
        {"players": "1", "names": "Ana, Bo", "games": "2", "spares": "0"},
        {"players", "names", "games", "code", ""},
    )
    yield {"sets": "1", "pupils": pupils}, {"sets"}
    yield {"sets": "10000" if "sets" in game.takes else "0"}, {"sets", ""}
    yield {"group_size": "30", "pupils": pupils}, {"group_size", "pupils"}
    yield {"games": "9999", "group_size": "2", "pupils": pupils}, {"games", "pupils"}
    for field in ("label", *(each for each in game.takes if each != "sets")):
        yield from (({field: text}, {field}) for text in rng.sample(ODD_TEXTS, 3))
    for names in ("Ana", "Ana, Ana, Bo", "clase.csv", ",;", "，", "Ana," * 10_001):
        yield {"names": names}, {"names"}
    for words in (
        "%PDF-1.7",
        "Luz\nluz",
        "\n".join(map("".join, zip("abcdefghij" * 9, "klmnopqrs" * 10, strict=True))),
    ):
        yield {"words": words}, {"words", "games"}
    yield from (({"pupils": [*pupils, {"name": text}]}, {"pupils"}) for text in rng.sample(ODD_TEXTS, 2))
    for odd in (pupils[:1], pupils * 2001, [each | {"group": "1"} for each in pupils * 2]):
        yield {"pupils": odd}, {"pupils"}
    yield {"pupils": [*pupils, {"name": "Luz", "cohort": "2B"}]}, {"pupils"}
    yield (
        {"options": {each.name: True for each in game.options if each.type == "bool"}},
        {"words", *own_fields},
    )
    for option in game.options:
        if option.count:
            values = [[], list(option.choices[:1]), list(option.choices)]
        else:
            values = (
                ["zzz"]
                if option.choices
                else {"text": ODD_TEXTS, "bool": ["zzz"]}.get(option.type, ODD_NUMBERS)
            )
        own = {f"option-{option.name}", "words"}
        # One part is quicker to print.
        part = {"part": option.parts[0]} if option.parts else {}
        yield from ((part | {"options": {option.name: value}}, own) for value in values)
        if option.personal:
            listed = [*pupils[:1], {"name": "Luz", "columns": {option.column: values[0]}}]
            yield part | {"pupils": listed}, {*own, "pupils"}
            yield part | {"pupils": pupils[:2], "options": {f"2.{option.name}": values[0]}}, {*own, "pupils"}
    yield {"backs": "fold", "paper": "letter", "ink": "mono"}, {"backs", "paper"}


@pytest.fixture(scope="module")
def handler():
    return RequestHandler()


@pytest.fixture
def review(handler, monkeypatch):
    """Sends requests, each in one of the languages. Gives the problems, and what is wrong with them."""
    rng, untranslated, form = random.Random(25), [], PageWording.form

    def spy(wording, message, count):
        if not wording._language.has(message):
            untranslated.append(message.text)
        return form(wording, message, count)

    def review_all(requests):
        found, wrong = [], []
        for request, files, fields in requests:
            for problem in handler.answer(request | {"language": rng.choice(LANGUAGES)}, files).json[
                "problems"
            ]:
                found.append(said := f"{problem['message']} {problem['hint']}")
                # A saved file's problems may say which program saved it.
                plain = said.replace("playpress", "") if request["ask"] == "open" else said
                if ENGLISH.search(said) or FOR_A_TERMINAL.search(plain) or problem["field"] not in fields:
                    wrong.append(f"{json.dumps(request)[-90:]} beside {problem['field']!r}: {said}")
        return found, wrong + untranslated

    monkeypatch.setattr(PageWording, "form", spy)
    return review_all


@pytest.mark.parametrize("name", built_in_games())
def test_a_mistake_in_the_form(review, name):
    asked = {"ask": "kit", "game": name, "paper": "a4"}
    found, wrong = review((asked | more, {}, fields) for more, fields in mistakes(info_of(kit_named(name))))
    assert wrong == []
    assert len(found) > 50


@pytest.mark.parametrize(("ask", "field"), [("names", "list"), ("words", "words")])
def test_a_bad_list(review, ask, field):
    requests = [({"ask": ask}, {name: content}, {field}) for name, content in uploads(random.Random(25))]
    if ask == "names":
        ways = [{"name_column": "9"}, {"classes": "9Z"}, {"classes": "*"}, {"given_name": "double"}]
        lists = (b"Name,Class\nAna Paz,2A\nBo Luz,", b"Ana\nBo")
        requests += [({"ask": ask} | way, {"a.csv": each}, {field}) for way in ways for each in lists]
    found, wrong = review(requests)
    assert wrong == []
    assert len(found) > 40


def test_a_bad_saved_file(review):
    start = 'format = 1\ngame = "kingdom"\n'
    lines = [
        "x",
        "x = 1",
        "week = 0",
        "week = 'a'",
        "ink = 'x'",
        "paper = 'a9'",
        "paper = 'a3'",
        "preset = 'x'",
    ]
    lines += ["theme = 'x'", "parts = ['x']", "options = {x = 1}", "options = {playmat = 'x'}", "margin = -1"]
    lines += [
        "pupils = [{table = '1'}]",
        "roster = '//a/b'",
        "words = ['a.csv']",
        "names = [',']",
        "spares = -1",
    ]
    lines += ["names = ['Ana']\nroster = 'a.csv'", "given_name = 'end'", "card_size = 'x'", "backs = 'x'"]
    texts = ["", "%PDF-1.7\0", 'format = 2\ngame = "kingdom"', 'format = 1\ngame = "x"', "#" * 30_000_000]
    contents = [b"\xff\xd8\xff", *(text.encode() for text in (*texts, *(start + each for each in lines)))]
    found, wrong = review(({"ask": "open"}, {"a.toml": content}, {"job"}) for content in contents)
    assert wrong == []
    assert len(found) >= len(contents)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_problem_and_every_word_of_the_page_is_translated(tag):
    language = Language(tag, tags.files_for(tag, [tags.ENGINE]))
    messages = [*problem_messages(), *page_messages().values()]
    assert [each for each in messages if not language.has(each)] == []
    assert [each for each in messages if any(faults(each, language.translation(each).forms, None))] == []


def test_every_field_that_a_problem_names_has_a_label():
    names = {name for each in problem_messages() for name in PLACEHOLDER.findall(" ".join(each.forms))}
    fields = {name.removeprefix("field_") for name in names if name.startswith("field_")}
    options = {name for kit in built_in_kits() for name, option in kit.options.items() if option.help}
    assert "group_size" in fields
    assert {field for field in fields - options if not PageWording().form_field(field)[1]} == set()


def test_numbers_and_plurals_are_the_languages_own():
    german, french = PageWording("de"), PageWording("fr")
    assert (german.number(10_000), german.number(2.5)) == ("10.000", "2,5")
    assert [french.text("slides", count=count) for count in (1, 1200)] == [
        "1 diapo",
        "1\xa0200 diapos",
    ]
