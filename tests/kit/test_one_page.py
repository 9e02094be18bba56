"""A PDF that is cut down to one child's page says nothing of the other children."""

import re
import zlib
from binascii import a2b_base64

import pypdf
import pytest

from support.pdfs import Pdf

NAMES = "Adaline", "Zebedee", "Samwise"
# A name that stands twice on a page is stored apart from the page, to be drawn twice.
CERTIFICATES = """
title: TITLE
let: {players: [{name: ""}]}
data: {rows: class.csv}
print: {mode: MODE}
components:
  tag: {body: [{text: {value: "{{ name }}", pt: 30}}, {rect: {size: 9}}], params: {name: ""}}
pieces:
  - for: player in PEOPLE
    size: [150, 200]
    front:
      - {tag: {name: "{{ player.name }}"}, at: [0, -50]}
      - {tag: {name: "{{ player.name }}"}, at: [0, 50]}
"""


def left_with(path, name):
    """The names in the title, bookmarks and records once the other pages are gone, and the unused drawings."""
    pdf = Pdf(path)
    page = next(page for page in reversed(pypdf.PdfReader(path).pages) if name in page.extract_text())
    record = pypdf.PdfReader(path).root_object["/PieceInfo"]["/playpress"]["/Private"].get_data()
    own = a2b_base64(page["/PieceInfo"]["/playpress"]["/Private"]) if "/PieceInfo" in page else b""
    shared = f"{pdf.bookmarks()} {pdf.objects.metadata} {zlib.decompress(record)} {own}"
    drawn = re.findall(r"(/\w+) Do", page.get_contents().get_data().decode())
    unused = set(page["/Resources"].get("/XObject", ())) - set(drawn)
    return [each for each in NAMES if each.lower() in shared.lower()], unused


@pytest.fixture(autouse=True)
def roster(write):
    write("class.csv", "\n".join(["name", *NAMES]))


@pytest.mark.parametrize("options", [(), ("playmat",), ("playmat", "--only", 2)])
def test_a_classs_kit(cli, options):
    path = cli("kingdom", *options, "--roster", "class.csv", "--json").json["files"][0]["path"]
    assert left_with(path, "Zebedee") == ([], set())


@pytest.mark.parametrize("mode", ["page", "cards"])
@pytest.mark.parametrize("options", [(), ("--only", 2)])
def test_a_layout_that_reads_names_from_its_own_table(cli, write, mode, options):
    write("mine.yaml", CERTIFICATES.replace("MODE", mode).replace("PEOPLE", "rows"))
    path = cli("build", "mine.yaml", *options, "--json").json["files"][0]["path"]
    assert left_with(path, "Zebedee") == (["Zebedee"], set())


def test_a_title_made_of_a_name(cli, write):
    layout = CERTIFICATES.replace("MODE", "page").replace("PEOPLE", "players")
    write("game/card.yaml", layout.replace("TITLE", """'{{ upper(players[0].name) }}S party'"""))
    write("game/class.csv", "name\nNobody")
    write("game/kit.yaml", "title: Party\nparts: {card: {file: card.yaml, per: table}}")
    cli("print", "game", "card", "--names", ",".join(NAMES))
    assert "ADALINES party" in Pdf("output/game-card.pdf").text()
    assert left_with("output/game-card.pdf", "Zebedee") == ([], set())
