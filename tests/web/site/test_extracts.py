"""A game's folder as a site holds it, printed here as the browser would print it."""

import openpyxl
import pytest

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.progress import silent
from playpress.spec.scope import reading_with
from playpress.web.app.request_handler import RequestHandler
from playpress.web.site import tree
from playpress.web.site.extracts import ExtractReader
from playpress.web.site.pictures import convert_art


class Published:
    def __init__(self, folder):
        self.original, self.copy = folder, folder.parent / "root" / tree.GAMES / folder.name
        with files.guarding_inputs():
            _, made = convert_art(RequestHandler([folder]), folder.parent / "store", silent)
            tree.lay_out_game(folder.parent / "root", folder.name, folder, files.inputs(), made)
        self.bytes = b"".join(path.read_bytes() for path in self.copy.rglob("*.*"))

    def answer(self, **choices):
        with reading_with(ExtractReader):
            return self._answer(self.copy, choices)

    def assert_prints_the_same(self, **choices):
        theirs, ours = self.answer(**choices), self._answer(self.original, choices)
        assert ours.files, ours.json
        assert theirs.files == ours.files, theirs.json

    def _answer(self, folder, choices):
        return RequestHandler([folder]).answer({"ask": "kit", "game": "game", "paper": "a4", **choices}, {})


@pytest.fixture
def publish(write, tmp_path):
    def publish_game(text, data="file: cards.csv", lets="{}", options="{}", piece=""):
        write("game/kit.yaml", f"{{format: 1, title: Game, options: {options}, parts: {{deck: deck.yaml}}}}")
        front = f'front: [{{text: {{value: "{text}", size: [55, 70]}}}}]'
        pieces = f"[{{for: card in cards, size: poker, {front}, {piece}}}]"
        write("game/deck.yaml", f"let: {lets}\ndata: {{cards: {{{data}}}}}\npieces: {pieces}\n")
        return Published(tmp_path / "game")

    return publish_game


@pytest.fixture
def book(tmp_path):
    (tmp_path / "game").mkdir()
    book = openpyxl.Workbook()
    for row in (["Word", "Odds", "SECRET notes"], ["cat", 0.1734, "SECRET one"], ["dog", 0.5, "SECRET two"]):
        book.active.append(row)
    return book


def test_a_workbook_gives_only_the_columns_that_are_read_with_their_numbers(publish, book, tmp_path):
    book.active["B2"].number_format = "0%"
    book.active["A2"].comment = openpyxl.comments.Comment("SECRET comment", "SECRET author")
    book.active.column_dimensions["B"].hidden = True
    book.create_sheet("SECRET class").append(["SECRET pupil"])
    book.save(tmp_path / "game/cards.xlsx")
    site = publish("{{ card.word }} {{ card.odds }} {{ card.odds * 10000 }}", "file: cards.xlsx")
    assert b"cat" in site.bytes
    assert b"secret" not in site.bytes.lower()
    site.assert_prints_the_same()


def test_a_hidden_row_is_not_published(publish, book, tmp_path):
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "game/cards.xlsx")
    with pytest.raises(InputError, match="hidden or filtered: row 3"):
        publish("{{ card.word }}", "file: cards.xlsx")


def test_rows_that_never_print_are_left_out(publish, write):
    write("game/cards.csv", "word,copies,state\ncat,2,done\nSECRET,0,done\nSECRET,1,draft\ndog,1,done\n")
    data = "file: cards.csv, copies: copies, numbered: n"
    site = publish("{{ card.word }} {{ card.n }}", data, piece="if: card.state == 'done'")
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same()


def test_a_draft_is_left_out_of_a_game_that_takes_typed_text(publish, write):
    write("game/cards.csv", "Word,Hint,State\ncat,purrs,done\nSECRET,SECRET,draft\ndog,barks,done\n")
    text, piece = "{{ card.word }} {{ card.hint if pick == card.word else '' }}", "if: card.State == 'done'"
    site = publish(text, lets="{pick: cat}", options="{pick: {type: text}}", piece=piece)
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same(options={"pick": "dog"})


def test_a_column_that_only_two_options_together_choose_is_kept(publish, write):
    write("game/cards.csv", "a1,a2,a3,b1,b2,b3,c1\nant,ape,asp,bat,bee,boa,SECRET\n")
    options = "{set: {choices: [a, b]}, level: {type: int, least: 1, most: 3}}"
    site = publish("{{ card[set + str(level)] }}", lets="{set: a, level: 1}", options=options)
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same(options={"set": "b", "level": "2"})


def test_columns_stay_whole_where_typed_text_may_pick_any_row(publish, write):
    write("game/cards.csv", "word,hint,notes\ncat,purrs,SECRET\ndog,barks,SECRET\nemu,runs,SECRET\n")
    text, piece = "{{ card.hint if pick == 'emu' else card.word }}", "if: card.word == pick"
    site = publish(text, lets="{pick: cat}", options="{pick: {type: text}}", piece=piece)
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same(options={"pick": "emu"})


def test_a_column_that_was_left_out_is_never_taken_for_missing(publish, write):
    write("game/cards.csv", "word,notes\ncat,SECRET\n")
    site = publish("{{ get(card, pick, 'none') }}", lets="{pick: word}", options="{pick: {type: text}}")
    site.assert_prints_the_same(options={"pick": "other"})
    reply = site.answer(options={"pick": "notes"})
    assert not reply.files
    assert "not in this site" in reply.json["problems"][0]["message"]


def test_rows_that_differ_only_in_what_is_left_out_stay_different(publish, write):
    write("game/cards.csv", "word,notes\ncat,SECRET a\ncat,SECRET b\ncat,SECRET a\n")
    site = publish("{{ card.word }} {{ index(cards, card) }} {{ len(unique(cards)) }}")
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same()


def test_a_translated_table_is_cut_down_too(publish, write):
    write("game/cards.csv", "word,hint,notes\ncat,purrs,SECRET\n")
    write("game/languages/es/cards.csv", "word,hint,notes\ngato,ronronea,SECRET\n")
    write("game/languages/es.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n')
    options = "{side: {choices: [word, hint]}}"
    site = publish("{{ card[side] }}", lets="{side: word}", options=options)
    assert b"ronronea" in site.bytes
    assert b"SECRET" not in site.bytes
    site.assert_prints_the_same(language="es", options={"side": "hint"})
