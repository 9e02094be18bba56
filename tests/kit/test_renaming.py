"""A folder that extends a game gives it another title and other words."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from playpress.base.languages.nouns import Noun
from playpress.base.languages.renaming import Rename, Renamer
from support.pdfs import Pdf

LANGUAGES = ["en-GB", "en-US", "es", "fr", "de"]
UNICORNS = """
format: 1
extends: hopscoff
title: {en: Munch!, fr: Miam !}
terms:
  frog: {en: unicorn, es: el unicornio, fr: la licorne, de: [das Einhorn, Einhörner]}
  worm: {name: [leaf, leaves]}
"""


def words_in(pdf):
    """All that can be read in it: its text, its bookmarks and its title."""
    return " ".join(f"{pdf.text()} {pdf.bookmarks()} {PdfReader(pdf.path).metadata.title}".split())


def printed(cli, write, kit, *arguments):
    write("mine/kit.yaml", kit)
    cli("print", "mine", *arguments)
    return words_in(Pdf("output/mine.pdf"))


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en-GB", ["Munch! rules", "Choose a unicorn each", "Unicorns that tie", "1 leaf", "3 leaves"]),
        ("en-US", ["Munch! rules", "Your unicorns."]),
        ("es", ["Munch!: reglas", "Elige un unicornio.", "y los unicornios de abajo"]),
        ("fr", ["Miam ! : règles", "Pose ta licorne", "Les licornes."]),
        ("de", ["Stellt je ein Einhorn", "Welches Einhorn", "Eure Einhörner."]),
    ],
)
def test_terms_are_renamed_in_every_language(cli, write, language, wanted):
    words = printed(cli, write, UNICORNS, "--language", language)
    assert [each for each in wanted if each not in words] == []
    assert not re.search(r"(?i)hopscoff|frog|\branas?\b|grenouille|fr[oö]sch", words)


@pytest.mark.parametrize("game", ["kersplatt", "kingdom", "hopscoff"])
def test_a_title_is_on_every_sheet_and_the_cover(cli, write, game):
    write("class.txt", "Ada\nZoe\nBen\nKim\nSam\n")
    kit = f"format: 1\nextends: {game}\ntitle: Big Fun"
    words = printed(cli, write, kit, "--roster", "class.txt", "--group-size", "3")
    pdf = Pdf("output/mine.pdf")
    assert all("Big Fun" in pdf.text(page) for page in range(len(pdf)))
    assert not re.search(r"Kersplatt!|Sparkle.Kingdom|Hopscoff", words)
    assert cli("games", "mine", "--json").json["games"][0]["title"] == "Big Fun"


def test_the_users_own_words_are_left_alone(cli, write):
    words = printed(cli, write, UNICORNS, "--label", "Hopscoff! for frog class")
    assert "Hopscoff! for frog class" in words
    write("mine/kit.yaml", UNICORNS + "about: {en: No frog here, de: Kein Frosch}")
    assert cli("games", "mine", "--json").json["games"][0]["about"] == "No frog here"


def test_the_games_own_word_keeps_its_translations(cli, write):
    kit = "format: 1\nextends: hopscoff\nterms: {frog: frog}"
    assert "Elige una rana" in printed(cli, write, kit, "--language", "es")


def test_symbols_are_renamed_on_the_screen_and_keep_their_ids(cli, write):
    write("mine/kit.yaml", "format: 1\nextends: kingdom\ntitle: Space\nsymbols: {star: {name: moon}}")
    cli("print", "mine", "web", "--symbols", "heart,star,gem,bolt")
    page = Path("output/mine-web.html").read_text(encoding="utf-8")
    assert "<title>Space Spellbook</title>" in page
    assert '"star":"moon"' in page
    assert "has the most stars" in page
    (game,) = cli("games", "mine", "--json").json["games"]
    (symbols,) = (each for each in game["options"] if each["name"] == "symbols")
    assert dict(zip(symbols["choices"], symbols["labels"], strict=True))["star"] == "moon"


def test_a_new_name_is_text(cli, write):
    name = "<i>{x}&{{ 1 }}"
    words = printed(cli, write, f"format: 1\nextends: hopscoff\ntitle: '{name}'\nterms: {{frog: '{name}'}}")
    assert f"{name} rules" in words
    assert f"Choose a {name} each" in words
    assert f"the next {name}?" in words


def test_the_folders_own_language_file_corrects_a_sentence(cli, write):
    po = 'msgid "Be the fullest frog in the pond!"\nmsgstr "Hopscoff! ohne Frosch"\n'
    write("mine/languages/de.po", po)
    assert "Munch! ohne Frosch" in printed(cli, write, UNICORNS, "--language", "de")


def test_translate_shows_each_sentence_as_it_now_prints(cli, write):
    write("mine/kit.yaml", UNICORNS)
    cli("translate", "mine", "de")
    assert "If left empty: Welches Einhorn" in Path("mine/languages/de.po").read_text(encoding="utf-8")


def test_a_full_copy_is_told_where_new_names_go(cli, write):
    cli("new", "hopscoff", "mine")
    kit = Path("mine/kit.yaml").read_text(encoding="utf-8")
    write("mine/kit.yaml", kit.replace("\nterms:\n", "\nterms:\n  toad: newt\n"))
    assert "`extends`" in cli("print", "mine", status=1).err


@pytest.mark.parametrize(
    ("lines", "code", "hint"),
    [
        ("terms: {frgo: toad}", "no-such-term", "frog"),
        ("symbols: {frog: toad}", "no-such-term", "no symbols"),
        ("terms: {frog: ''}", "bad-new-name", "plural"),
        ("terms: {frog: [a, b, c]}", "bad-new-name", "plural"),
        ("terms: {frog: {english: toad}}", "not-a-language-key", "en:"),
        ("title: [a, b]", "bad-new-name", "word"),
    ],
)
def test_a_mistake_is_placed_and_has_a_cure(cli, write, lines, code, hint):
    write("mine/kit.yaml", f"format: 1\nextends: hopscoff\n{lines}")
    (problem,) = cli("print", "mine", "--json", status=1).json["errors"]
    assert (problem["code"], problem["line"]) == (code, 3)
    assert hint in problem["hint"]


@pytest.mark.parametrize(
    ("language", "old", "new", "before", "after"),
    [
        ("en", "Kitty", "Owl", "A Kitty, a <b>kitty</b>, KITTIES", "An Owl, an <b>owl</b>, OWLS"),
        ("en", "Kitty", "T-Rex", "the kitty face", "the T-Rex face"),
        ("en", "egg", "unicorn", "an egg’s eggshell", "a unicorn’s eggshell"),
        ("en", "pot", "nest", "Spot a pot, {pot} <icon pot>", "Spot a nest, {pot} <icon pot>"),
        ("en", "SPLAT", "Oops!", "A SPLAT card. SPLAT!", "An OOPS card. OOPS!"),
        ("fr", "chat", "l'ours", "Le chat, pas de chat, du chat", "L’ours, pas d’ours, de l’ours"),
        ("fr", "chat", "une étoile", "un chat, ton chat", "une étoile, ton étoile"),
        ("fr", "étang", "la mare", "sur l’étang, de l’étang", "sur la mare, de la mare"),
        ("es", "rana", "el dragón", "a la rana, las ranas", "al dragón, los dragones"),
        ("de", "Katze", "Drache", "Katzenkarte, Bonuskatzen", "Drachenkarte, Bonusdrachen"),
        ("de", "die Katze", "der Hund", "Die Katze sieht die Katze", "Der Hund sieht den Hund"),
        ("de", "Hand", "Fuß", "Die Hände behandeln", "Die Hände behandeln"),
    ],
)
def test_a_sentence_suits_the_new_word(language, old, new, before, after):
    renamer = Renamer(language, [Rename(Noun.of(language, old), Noun.of(language, new))])
    assert "".join(renamer.split(before)) == after


@pytest.mark.parametrize(
    ("title", "wanted"),
    [
        ("Dino Stomp!", "Dino Stomp! rules, STOMP!"),
        ("Dinos", "Dinos rules, STOMP!"),
        ("", "Splat! rules, STOMP!"),
    ],
)
def test_a_title_and_a_card_differ_by_their_capitals(title, wanted):
    renames = [
        Rename(Noun("Splat!"), Noun(title) if title else None, True),
        Rename(Noun("SPLAT"), Noun("Stomp")),
    ]
    assert "".join(Renamer("en", renames).split("Splat! rules, SPLAT!")) == wanted
