"""Printing a designer's game in a language that files alone have added."""

import pytest

import playpress
from support.pdfs import Pdf, box_of, inked

IN_ITALIAN = ("--language", "it", "--names", "Ada,Sam")


def tag_of(pdf):
    import pypdf

    return pypdf.PdfReader(pdf.path).root_object["/Lang"]


def test_placeholders_plurals_contexts_and_footers_are_translated(italian, printed):
    pdf = printed(*IN_ITALIAN)
    for words in ("Per 3 punti, ciao Ada", "0 carte", "una carta", "5 carte", "A casa", "rosso"):
        assert words in pdf.text(0)
    assert "Tappeto · pagina 1 di 2" in pdf.text(0)
    assert "2 poll." in pdf.text(0)
    assert tag_of(pdf) == "it"


def test_a_scale_bars_label_that_hangs_low_stays_inside_the_margin(italian, printed):
    pdf = printed(*IN_ITALIAN)
    _, _, _, bottom = box_of(inked(pdf.pixels(0, 10)), 10)
    width, height = pdf.size()
    assert height - bottom > (6.35 if width > height else 12.7) - 0.15


def test_with_no_language_it_prints_as_written(italian, printed):
    pdf = printed("--names", "Ada,Sam")
    assert "Hello Ada, play for 3 0 cards one card 5 cards At home red biscuit" in pdf.text(0)
    assert tag_of(pdf) == "en"


def test_the_general_cover_and_the_tables_follow_the_game(italian, printed):
    pdf = printed("--language", "it", "--names", "Ada,Sam,Bo,Cy", "--group-size", 2)
    assert "Forbici" in pdf.text(0)
    assert "Al Tavolo 2" in pdf.text()
    assert "Table" not in pdf.text()


def test_names_are_never_translated_or_read_as_placeholders(italian, printed):
    pdf = printed("--language", "it", "--names", "Small,{win}")
    assert "ciao Small" in pdf.text(0)
    assert "ciao {win}" in pdf.text(1)


def test_the_file_chooses_among_its_own_plural_forms(italian, printed):
    italian.change("nplurals=2; plural=(n != 1);", "nplurals=3; plural=(n == 0 ? 2 : n != 1);")
    italian.change('"{count} carte"', '"{count} carte"\nmsgstr[2] "nessuna"')
    assert "nessuna una carta 5 carte" in printed(*IN_ITALIAN).text(0)


def test_a_language_has_its_own_tables(italian, printed, write):
    write("snap/languages/it/snacks.csv", "name\ncannolo\n")
    assert "rosso cannolo" in printed(*IN_ITALIAN).text(0)
    assert "red biscuit" in printed().text(0)


def test_a_language_has_its_own_pictures(cli, write, tmp_path):
    sign = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0H2V2H0Z" fill="{}"/></svg>'
    write("a.yaml", "title: !t Sign\npieces: [{size: 40, front: [image: {file: stop.svg, size: 30}]}]")
    write("stop.svg", sign.format("#ff0000"))
    write("languages/it/stop.svg", sign.format("#0000ff"))
    write("languages/it.po", "")
    cli("build", "a.yaml", "--language", "it")
    colours = {
        colour for _, colour in Pdf(tmp_path / "output/a.pdf").image().convert("RGB").getcolors(1 << 20)
    }
    assert (0, 0, 255) in colours
    assert (255, 0, 0) not in colours


def test_a_regions_file_holds_only_what_differs(italian, printed, write):
    write("snap/languages/it_CH.po", 'msgid "At home"\nmsgstr "In casa"\n')
    assert "5 carte In casa rosso" in printed("--language", "IT_ch").text(0)
    assert "A casa" in printed("--language", "it-SM").text(0)


def test_the_note_is_a_header_that_a_corrected_file_drops(italian, printed):
    assert "modello" not in printed(*IN_ITALIAN).text(0)
    italian.change('"Language: it\\n"', '"Language: it\\n"\n"X-Translation-Note: Tradotto da un modello\\n"')
    assert "Tradotto da un modello" in printed(*IN_ITALIAN).text(0)


def test_a_gap_is_never_silent(italian, printed):
    italian.change('msgid "At home"', '#, fuzzy\nmsgid "At home"')
    assert "At home" in printed(*IN_ITALIAN, warns="some words have no translation into it").text(0)


@pytest.mark.parametrize("typed", ["xx", "italiano", "../it"])
def test_an_unknown_language_gets_the_list(italian, cli, typed):
    message = " ".join(cli("print", "snap", "--language", typed, status=None).err.replace("│", " ").split())
    assert f'there is no language "{typed}"' in message
    assert "Choose from: en-GB" in message
    assert typed != "xx" or ", it" in message


def test_a_game_that_lacks_the_language_says_so_and_prints_as_written(build):
    layout = "language: cy\ntitle: !t Helo\npieces: [{size: poker, front: [text: {value: !t Bore da}]}]"
    assert "Bore da" in build(layout, "--language", "en-US", warns="no translation into en-US").text()
    assert tag_of(build(layout)) == "cy"


@pytest.mark.parametrize(("locale", "word"), [("en_US", "cookie"), ("es_PR", "cookie"), ("en_CA", "biscuit")])
def test_the_default_is_the_english_of_the_region(snap, write, printed, monkeypatch, locale, word):
    write("snap/languages/en-US.po", "")
    write("snap/languages/en-US/snacks.csv", "name\ncookie\n")
    monkeypatch.setenv("LC_PAPER", f"{locale}.UTF-8")
    assert word in printed().text(0)
    assert "biscuit" in printed("--language", "en-GB").text(0)


def test_the_flag_wins_over_the_environment_and_that_over_config(
    italian, printed, cli, monkeypatch, tmp_path
):
    monkeypatch.setenv("PLAYPRESS_CONFIG", str(tmp_path / "config.toml"))
    assert cli("config", "--language", "en_us", "--json").json["settings"]["language"] == "en-US"
    assert "no language" in cli("config", "--language", "xx", status=1).err
    assert tag_of(printed()) == "en-US"
    monkeypatch.setenv("PLAYPRESS_LANGUAGE", "it")
    assert tag_of(printed()) == "it"
    assert tag_of(printed("--language", "en-GB")) == "en-GB"


def test_a_games_blurb_is_translated_and_its_ids_are_not(italian, snap):
    (game,) = playpress.list_games(snap, language="it")
    assert (game.about, game.parts[0].help, game.languages) == (
        "Grida per primo.",
        "Il tappeto",
        ("en-GB", "it"),
    )
    assert (game.options[0].choices, game.options[0].labels) == (("small",), ("Piccola",))
    assert playpress.list_games(snap)[0].about == "Be the first to shout."
