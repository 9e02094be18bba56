"""Large print for one player and their table, read back from the finished files."""

import pytest

from support.pdfs import Pdf

# Captions that play does not need: of the clouds, the code, the guide, the symbols and whose variant it is.
CAPTIONS = {
    "en-GB": "Kingdom Game code Symbol Guide heart star crown flower Our own easier version variant",
    "es": "Reino Código Guía de símbolos corazón estrella corona flor versión más fácil Nuestra variante",
    "fr": "Royaume Code de partie Les symboles cœur étoile couronne fleur Notre version plus facile variante Découverte",
    "de": "Königreich Spielcode Zeichenhilfe Herz Stern Krone Blume Unsere leichtere Variante",
}
FOOTER_PT = 6.5


def pages(pdf, *wanted):
    return [page for page in range(len(pdf)) if all(words in pdf.text(page) for words in wanted)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", CAPTIONS)
def test_nothing_that_play_needs_is_under_14_pt(cli, language, paper):
    kinds = ("--names", "Ada,Bo,Cy", "--playmat", "Bo=starter", "--playmat", "Cy=junior", "--reveal", "fold")
    printing = ("--paper", paper, "--language", language, "--code", "PANDA-472", "--short-spellbook")
    report = cli("kingdom", "playmat", "spellbook", "--large-print", *kinds, *printing, "--json").json
    pdfs = [Pdf(file["path"]) for file in report["files"]]
    words = [word for pdf in pdfs for page in range(len(pdf)) for word in pdf.words(page)]
    small = {word.text for word in words if FOOTER_PT < word.pt < 13.99}
    assert [len(pdf) for pdf in pdfs] == [5, 3]
    assert small - {"PANDA-472", *CAPTIONS[language].split()} == set()


def test_only_that_pupils_playmat_and_table_are_enlarged(cli, write):
    roster = write("class.csv", "Name,Table,Large print\nAda,1,\nBo,1,\nCy,2,yes\nDi,2,no\n")
    pdf = Pdf(cli("kingdom", "--roster", roster, "--spares", 1, "--json").json["files"][0]["path"])
    assert [len(pages(pdf, f"playmat · {name}")) for name in ("Ada", "Bo", "Cy", "Di")] == [1, 1, 3, 1]
    assert [len(pages(pdf, "Strip", f"Table {number}")) for number in (1, 2)] == [2, 6]
    assert len(pages(pdf, "Strip")) == 8


@pytest.mark.parametrize(
    ("arguments", "sheets"),
    [(["--large-print"], 6), (["--large-print", "Bo"], 4), (["--large-print", "--large-print", "Bo=no"], 4)],
)
def test_the_flag_is_for_everyone_or_for_a_name(cli, arguments, sheets):
    cli("kingdom", "playmat", "--names", "Ada,Bo", *arguments)
    assert len(Pdf("output/kingdom-playmat.pdf")) == sheets
