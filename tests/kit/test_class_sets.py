import re

import pytest

from support.pdfs import Pdf, inked
from support.spellbooks import dealt_turns, printed_turns

NAMES = ["Ada", "Zoë", "Łucja", "Nguyễn", "Αθηνά", "Мира", "美咲"]
CODE = "--code", "PANDA-472"


@pytest.fixture
def roster(write):
    rows = [f"Surname{n};{name};pupil{n}@school.example;9{n}731" for n, name in enumerate(NAMES)]
    return write("class.csv", "\n".join(["Last Name;First Name;Email Address;ID", *rows]))


def chapters(pdf):
    return [title for depth, title, _ in pdf.bookmarks() if depth == 0]


def test_kingdom_is_collated_table_by_table_under_a_cover(cli, roster):
    report = cli("kingdom", "--roster", roster, "--group-size", 4, "--spares", 2, *CODE, "--json").json
    pdf, cover = Pdf("output/kingdom.pdf"), Pdf("output/kingdom.pdf").text(0)
    assert report["names"] == NAMES
    assert report["files"] == [{"path": "output/kingdom.pdf", "pages": 17, "sheets": 17}]
    assert chapters(pdf)[2:] == ["Table 1", "Table 2", "Spares"]
    assert "17 sheets" in cover
    for deal, names, (first, last) in zip(
        report["deals"], (NAMES[:4], NAMES[4:]), [(5, 10), (11, 15)], strict=True
    ):
        assert all(word in cover for word in (deal["code"], f"{first}–{last}", *names))
        assert printed_turns(pdf, (first - 1, first)) == dealt_turns(deal)
        assert all(name in pdf.text(first + 1 + seat) for seat, name in enumerate(names))


def test_nothing_but_first_names_reaches_the_file(cli, roster):
    cli("all", "--roster", roster)
    for game in ("kersplatt", "kingdom"):
        pdf = Pdf(f"output/{game}.pdf")
        everything = f"{pdf.text()} {pdf.bookmarks()} {pdf.objects.metadata}"
        assert "Ada" in everything
        assert not re.search(r"Surname|school\.example|9\d731|class\.csv", everything)


def test_without_groups_the_teacher_gets_one_spellbook_and_its_slides(cli, roster):
    report = cli("kingdom", "--roster", roster, "--json").json
    assert [(file["path"], file["pages"]) for file in report["files"]] == [
        ("output/kingdom.pdf", 1 + 3 + 2 + 7),
        ("output/kingdom-slides.pdf", 72),
    ]
    (deal,) = report["deals"]
    assert deal["code"] in Pdf("output/kingdom-slides.pdf").text(0)


def test_adding_a_pupil_changes_no_deal(cli):
    before, after = (
        cli("kingdom", "spellbook", "--names", ",".join(names), "--group-size", 3, *CODE, "--json").json[
            "deals"
        ]
        for names in (NAMES[:6], NAMES)
    )
    assert after[:2] == before
    assert len(after) == 3


def test_a_rosters_own_columns_give_groups_kingdoms_and_titles(cli, write):
    write("class.csv", "Name,Table,Kingdom name,Title\nAda,Owls,Fizzland,Queen\nSam,Foxes,,\nKit,Owls,,\n")
    cli("kingdom", "playmat", "--roster", "class.csv")
    pdf = Pdf("output/kingdom-playmat.pdf")
    assert chapters(pdf) == ["Foxes", "Owls"]
    assert all(word in pdf.text(1) for word in ("Ada", "Fizzland", "Queen"))
    assert "Queen" not in pdf.text(2)


@pytest.mark.parametrize("game", ["kingdom", "kersplatt", "hopscoff"])
def test_a_groups_name_is_on_the_teachers_plan_alone(cli, write, game):
    write("class.csv", "Name,Group\nAda,Support\nBen,Premium\nCy,support\nDi,Premium\nEd,1\nFay,1")
    for file in cli("print", game, "--roster", "class.csv", "--json").json["files"]:
        pdf = Pdf(file["path"])
        assert re.search("1 .*Ed Fay .*2.* Premium Ben Di .*3.* Support Ada Cy", pdf.text(0))
        shown = " ".join([*map(pdf.text, range(1, len(pdf))), str(pdf.bookmarks())])
        assert not re.search("(?i)support|premium", shown)


def test_a_name_that_no_font_has_stops_the_run_and_names_the_pupil(cli, write, tmp_path):
    write("class.csv", "Name\nAda\nBo\U00031350\n")
    for game in ("kersplatt", "kingdom"):
        message = cli(game, "--roster", "class.csv", status=1).err
        assert all(part in message for part in ("Bo", "U+31350", "error: class.csv:3"))
    assert not (tmp_path / "output").exists()


def test_kersplatt_sets_are_marked_and_nobody_plays_alone(cli):
    report = cli("kersplatt", "--names", ",".join(NAMES[:5]), "--spares", 1, "--json").json
    pdf = Pdf("output/kersplatt.pdf")
    assert (report["files"][0]["sheets"], chapters(pdf)[1:]) == (1 + 3 * 9, ["Set 1", "Set 2", "Set 3"])
    assert re.search(r"Set 1 Ada Zoë Łucja .*Set 2 Nguyễn Αθηνά ", pdf.text(0))
    # Nine cards and the footer.
    assert [pdf.text(4 + 9 * index).lower().count(f"set {index + 1}") for index in range(3)] == [10] * 3


def test_more_sets_are_barely_larger(cli, kits):
    cli("kersplatt", "--sets", 7)
    assert len(Pdf("output/kersplatt.pdf").bytes) < 1.6 * len(kits()["kersplatt"].bytes)


def test_each_pupil_adds_under_two_kilobytes_and_a_long_class_has_a_long_cover(cli):
    sizes = []
    for count in (10, 210):
        names = [f"Pupil{number}" for number in range(count)]
        cli("kingdom", "--names", ",".join(names), "--group-size", 210, *CODE)
        sizes.append(len(Pdf("output/kingdom.pdf").bytes))
    assert (sizes[1] - sizes[0]) / 200 < 2000
    pdf = Pdf("output/kingdom.pdf")
    covers = range(pdf.bookmarks()[1][2])
    assert len(covers) > 1
    assert re.findall(r"Pupil\d+", " ".join(map(pdf.text, covers))) == names
    assert f"{len(pdf)} sheets" in pdf.text(0)


@pytest.mark.parametrize("options", [["--two-sided"], ["--backs", "duplex"]])
def test_two_sided_puts_nothing_on_the_back_of_what_is_cut_or_written_on(cli, roster, options):
    report = cli("all", "--roster", roster, "--group-size", 4, *options, "--json").json
    for file in report["files"]:
        pdf = Pdf(file["path"])
        assert len(pdf) == 2 * file["sheets"]
        for page in range(0, len(pdf), 2):
            front, back = (
                re.findall(r"(?:Kersplatt!|Sparkle\*Kingdom) (rules|cards)|$", pdf.text(page + n))[0]
                for n in (0, 1)
            )
            if inked(pdf.pixels(page + 1, 0.5)).any():
                assert front == back != ""
                assert front == "rules" or "backs" in pdf.text(page + 1)
            else:
                assert front != "cards" or "duplex" not in options


def test_class_words_reach_every_part_as_typed(cli, write):
    words = ["no", "null", "true", "007", "McCoy", "<b>"]
    write("words.txt", "\n".join([*words, "no"]))
    report = cli("kingdom", "spellbook", "slides", "deck", "--words", "words.txt", "--json").json
    assert [(warning["file"], warning["line"]) for warning in report["warnings"]] == [("words.txt", 7)]
    dealt = {card["word"] for turn in report["deals"][0]["turns"] for card in turn} - {None}
    assert (len(dealt), dealt >= set(words)) == (40, True)
    for part in ("spellbook", "slides", "deck"):
        assert set(Pdf(f"output/kingdom-{part}.pdf").text().split()) >= set(words)


def test_a_word_that_cannot_fit_is_traced_to_the_teachers_list(cli, write):
    write("words.txt", f"cat\n{'W' * 150}\n")
    assert "error: words.txt:2: " in cli("kingdom", "--words", "words.txt", status=1).err


def test_the_cover_asks_for_the_dough_of_two_players_who_sit_opposite(cli):
    cli("kersplatt", "--names", "Ada,Sam,Kit,Bo", "--group-size", 2)
    assert re.search(r"4 lumps of dough.* 2 red 2 green Who", Pdf("output/kersplatt.pdf").text(0))


def test_a_long_word_list_is_spread_over_the_games(cli, write):
    words = {f"word{number}" for number in range(70)}
    write("words.txt", "\n".join(sorted(words)))
    assert "--games to 2" in cli("kingdom", "spellbook", "--words", "words.txt").err
    deals = cli("kingdom", "spellbook", "--words", "words.txt", "--games", 2, "--json").json["deals"]
    assert {card["word"] for deal in deals for turn in deal["turns"] for card in turn} == words | {None}


def test_a_word_that_cannot_fit_gets_a_cure_that_a_teacher_can_follow(cli, write):
    write("words.txt", "cat\n" + "long" * 20)
    [error] = cli("kingdom", "spellbook", "--words", "words.txt", "--json", status=1).json["errors"]
    assert (error["file"], error["line"], error["hint"]) == ("words.txt", 2, "Shorten the text.")
