"""The page's one Python entry point, with no server or browser."""

import io
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from playpress.base.diagnostics import Place, error
from playpress.base.languages.phrases import page_messages
from playpress.web.app.problems import Problems
from playpress.web.app.request_handler import RequestHandler
from playpress.web.app.static_files import PAGE, static_files
from playpress.web.app.wording import PageWording
from support.pdfs import Pdf

FLAG = re.compile(r"(?<![\w-])--[a-z]")
FIVE = [{"name": name} for name in ("Ada", "Bo", "Cy", "Dee", "Eve")]


@pytest.fixture(scope="module")
def handler(bingo):
    return RequestHandler(["kersplatt", "kingdom", bingo])


@pytest.fixture
def kit(handler):
    return lambda game="my bingö", **more: handler.answer(
        {"ask": "kit", "game": game, "paper": "a4", **more}, {}
    )


@pytest.fixture
def pdf_of(write):
    return lambda reply: Pdf(write("kit.pdf", next(iter(reply.files.values()))))


def test_a_kit_is_the_commands_own_file(kit, cli):
    options = {"default_title": "Wizard", "2.default_title": "Queen"}
    reply = kit("kingdom", names="Ada, Zoë", code="oak", ink="saver", paper="letter", options=options)
    flags = "--names Ada,Zoë --code oak --ink saver --paper letter --set default_title=Wizard --set Zoë.title=Queen"
    (written,) = cli("print", "kingdom", *flags.split(), "--language", "en-GB", "--json").json["files"]
    assert reply.files["kingdom.pdf"] == Path(written["path"]).read_bytes()
    assert (reply.json["sheets"], reply.json["codes"]) == (written["sheets"], ["OAK"])
    assert json.loads(json.dumps(reply.json)) == reply.json


def test_a_corrected_name_is_printed_as_it_is(kit, pdf_of):
    names = ["smith, MARY jane", "Name", "a@b.c", "Total", "<i>{{ 1 }}"]
    text = pdf_of(kit(pupils=[{"name": name} for name in names], part="cards")).text()
    assert [name for name in names if name not in text] == []


def test_the_first_code_deals_every_table_again(kit):
    first = kit("kingdom", pupils=FIVE, group_size="3", part="spellbook")
    codes = first.json["codes"]
    assert len(codes) == 2
    assert kit("kingdom", pupils=FIVE, group_size="3", part="spellbook", code=codes[0]).files == first.files


def test_a_code_that_the_page_dealt_gives_way_if_it_drags(kit):
    asked = {"game": "kingdom", "part": "spellbook", "names": "Ada"}
    code = next(f"OAK-{n}" for n in range(300) if kit(**asked, code=f"OAK-{n}").json["problems"])
    reply = kit(**asked, code=code, is_dealt=True).json
    assert (reply["problems"], reply["codes"] == [code]) == ([], False)


@pytest.mark.parametrize(
    ("asked", "field", "words"),
    [
        ({"spares": "two"}, "spares", "whole number from 0"),
        ({"code": "x" * 30}, "code", "cannot be a game code"),
        ({"label": "x" * 31}, "label", "too long"),
        ({"options": {"side": "9"}}, "option-side", "“Squares along each side”"),
        ({"names": "Ada, B\U0010fffd"}, "names", "U+10FFFD"),
        ({"names": "Ada, Bo", "players": "1"}, "players", "Leave “Players” empty."),
        ({"words": "%PDF-1.7"}, "words", "format is PDF"),
        ({"game": "kingdom", "part": "spellbook", "words": "cat\nCat"}, "words", "more than once"),
        ({"game": "kersplatt", "pupils": FIVE, "group_size": "7"}, "group_size", "2 to 4 players"),
        ({"game": "kersplatt", "pupils": FIVE, "sets": "1"}, "sets", "“Copies of the game” is 1"),
        ({"game": "kersplatt", "pupils": FIVE[:1]}, "pupils", "at least 2 players"),
    ],
)
def test_a_problem_goes_beside_its_field(kit, asked, field, words):
    problem = kit(**asked).json["problems"][0]
    said = f"{problem['message']} {problem['hint']}"
    assert (problem["field"], words in said) == (field, True), said
    assert not FLAG.search(said)
    assert tempfile.gettempdir() not in said


def test_every_mistake_is_shown_at_once_and_nothing_is_made(kit):
    reply = kit(games="0", code="x" * 30, options={"side": "9"})
    assert {problem["field"] for problem in reply.json["problems"]} == {"games", "code", "option-side"}
    assert reply.files == {}


def test_a_name_at_fault_is_pointed_out(kit):
    (problem,) = kit(pupils=[*FIVE[:2], {"name": "\U0010fffd"}], part="cards").json["problems"]
    assert (problem["field"], problem["rows"]) == ("pupils", [3])


@pytest.mark.parametrize(
    ("ask", "content", "start"),
    [
        ("words", "cat\ndog\nCat", 'Row 3: "Cat" is listed more than once'),
        ("names", "Name,Age\nAda,7\nBo,8,9", "Row 3: This row has 3 cells, but the header in row 1"),
        ("names", "Name\nAda\nBo\nTotal: 9", 'Row 4: Skipped the row "Total: 9"'),
        ("names", "Name\nAda\n9001\n9002", "Skipped a row with no name, in rows 3, 4"),
        ("names", "Name\nMary Jane Smith", "Guessed what to call 1 pupil"),
    ],
)
def test_a_problem_starts_with_its_row_unless_it_lists_its_rows(handler, ask, content, start):
    (problem,) = handler.answer({"ask": ask}, {"list.csv": content.encode()}).json["problems"]
    assert problem["message"].startswith(start)


def test_the_order_of_names_is_noted_everywhere(handler, cli, write):
    roster = write("class.csv", "Name\nQuill Ada\nTolk Ben")
    run, note = cli("kingdom", "playmat", "--roster", roster), '"Quill" for "Quill Ada".'
    assert (run.out.count(note), run.err) == (1, "")
    assert note in cli("kingdom", "playmat", "--roster", roster, "--json").json["notes"][1]
    for language, words in (("en-GB", note), ("de", "„Quill“ für „Quill Ada“")):
        reply = handler.answer({"ask": "names", "language": language}, {"class.csv": roster.read_bytes()})
        (problem,) = reply.json["problems"]
        assert (words in problem["message"], problem["severity"]) == (True, "warning")


def test_only_the_columns_that_are_asked_for_come_back(handler):
    content = b"Name,Allergies,Title,Playmat\nAda,nuts,Miss,Junior"
    reply = handler.answer({"ask": "names", "columns": ["title", "playmat"]}, {"class.csv": content})
    assert reply.json["pupils"][0]["columns"] == {"playmat": "Junior"}


def test_one_part_does_not_warn_of_the_choices_that_it_leaves_idle(kit):
    assert kit(part="sign", names="Ada", code="OAK").json["problems"] == []


def test_a_problem_keeps_the_users_words_and_loses_our_paths(tmp_path):
    problems = Problems(PageWording(), tmp_path)
    path = problems.upload("words", "../../week 3.csv", b"")
    problems.add([error("no-such-part", Place(str(path), 4), game=str(path), value="--ink {field_ink}")])
    assert path == tmp_path / "words.csv"
    message = 'Row 4: “Your own words” has no part "--ink {field_ink}".'
    assert problems.found == [
        {"field": "words", "severity": "error", "message": message, "hint": "", "rows": [4]}
    ]


def test_a_class_list_gives_only_what_is_printed_and_what_there_is_to_choose(handler):
    rows = "Name,Email,Class\nAda Lovelace,ada@school.test,2A\nSam King,sam@school.test,2B\n"
    whole = handler.answer({"ask": "names"}, {"class.csv": rows.encode("utf-16")}).json
    assert (whole["columns"], whole["classes"]) == (["Name", "Email", "Class"], ["2A", "2B"])
    assert not re.search("@|playpress-", json.dumps(whole))
    assert "Lovelace" not in json.dumps(whole["pupils"])
    one = handler.answer(
        {"ask": "names", "classes": "2B", "given_name": "whole"}, {"c.csv": rows.encode()}
    ).json
    assert ([pupil["name"] for pupil in one["pupils"]], one["problems"]) == (["Sam King"], [])


def test_the_classes_are_offered_once_the_order_of_names_is_chosen(handler):
    rows = "Name,Class\nAna María Luz Paz,2A\nBo Luz,2B".encode()
    assert handler.answer({"ask": "names", "given_name": "start"}, {"c.csv": rows}).json["classes"] == [
        "2A",
        "2B",
    ]


def test_every_built_in_games_picture_has_a_board_and_cards():
    files = static_files(RequestHandler())
    for game in ("hopscoff", "kersplatt", "kingdom"):
        assert {f"pictures/{game}-{role}.webp" for role in ("board", "card-1", "card-3")} <= files.keys()


def test_a_picture_is_the_pdfs_own_page(handler, kit, pdf_of):
    reply = kit()
    (png,) = handler.answer({"ask": "picture", "page": 1, "pixels": 594}, reply.files).files.values()
    picture, page = Image.open(io.BytesIO(png)), pdf_of(reply).image(1, px_per_mm=2)
    assert max(picture.size) in (594, 595)
    assert max(ImageStat.Stat(page).stddev) > 10
    assert max(ImageStat.Stat(ImageChops.difference(picture.reduce(12), page.reduce(12))).mean) < 1


def test_progress_only_rises_and_can_end_the_work(handler):
    request, shares = {"ask": "kit", "game": "my bingö", "paper": "a4", "pupils": FIVE, "group_size": "1"}, []
    handler.answer(request, {}, shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.9 < shares[-1] <= 1
    with pytest.raises(ZeroDivisionError):
        handler.answer(request, {}, lambda share: 1 / 0)


@pytest.mark.parametrize(
    "asked",
    [{}, {"ask": "names"}, {"ask": "kit", "game": "hopscoff", "paper": "a4"}, {"ask": "kit", "game": 1}],
)
def test_a_request_that_the_page_could_not_make_is_refused(handler, asked):
    with pytest.raises(ValueError, match=r"\w"):
        handler.answer(asked, {})


def test_it_needs_nothing_that_a_browser_lacks(bingo):
    script = f"""
import sys, threading
sys.modules.update(dict.fromkeys(["starlette", "uvicorn", "typst"]))
threading.Thread = None
import reportlab.pdfbase.pdfdoc  # It imports Pillow if that is there, and does not use it.
sys.modules.update(dict.fromkeys(name for name in sys.modules if name.startswith("PIL")))
from playpress.web.app.request_handler import RequestHandler
handler = RequestHandler([{str(bingo)!a}])
pupils = handler.answer({{"ask": "names"}}, {{"a.txt": b"Ada"}}).json["pupils"]
kit = handler.answer({{"ask": "kit", "game": {bingo.name!a}, "paper": "a4", "pupils": pupils}}, {{}})
print(handler.answer({{"ask": "picture", "page": 0, "pixels": 50}}, kit.files).files["page.png"][1:4])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "b'PNG'"


def test_the_markup_has_no_words_of_its_own_and_every_key_has_wording():
    entries = page_messages()
    for path in PAGE.glob("*.html"):
        markup = path.read_text(encoding="utf-8")
        spoken = re.findall(r'(?:aria-label|placeholder|alt|title)="([^"]*)"', markup)
        assert not re.search("[A-Za-z]", re.sub(r"<[^>]*>|\$\w+", "", markup + " ".join(spoken))), path.name
    code = "".join(
        path.read_text(encoding="utf-8") for path in (*PAGE.glob("*.js"), *PAGE.parent.glob("*.py"))
    )
    assert set(re.findall(r'\b(?:say|text)\("(\w+)"', code)) <= entries.keys()
    assert all(
        entry.keys() >= {"one", "other"}
        for entry in PageWording().for_scripts().values()
        if isinstance(entry, dict)
    )
