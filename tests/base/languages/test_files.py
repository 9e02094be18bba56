"""Language files as people save them, mistakes in them, and keeping them up to date."""

import polib
import pytest

import playpress
from playpress.web.app.wording import PageWording


def problems(folder):
    return [f"{each.severity} {each.place}: {each.message}" for each in playpress.check(folder)]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", " \r").rstrip().encode(),
        lambda text: text.replace("UTF-8", "windows-1252").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(italian, printed, saved):
    italian.change("A casa", "In città")
    italian.path.write_bytes(saved(italian.text))
    assert "In città" in printed("--language", "it").text(0)


def test_a_code_page_is_read_only_if_the_header_names_it(cli, italian, printed):
    italian.change("A casa", "Paweł")
    unnamed = italian.text.encode("cp1250", "replace")
    italian.path.write_bytes(unnamed.replace(b"UTF-8", b"windows-1250"))
    assert "Paweł" in printed("--language", "it", warns="not saved as UTF-8").text(0)
    italian.path.write_bytes(unnamed)
    assert "save it again as UTF-8" in cli("translate", "snap", status=1).err
    assert italian.path.read_bytes() == unnamed


@pytest.mark.parametrize(
    ("tag", "groups"),
    [
        ("pl", {"one": [1], "few": [2, 4, 22], "many": [0, 5, 12, 100]}),
        ("ga", {"one": [1], "two": [2], "few": [3, 6], "many": [7, 10], "other": [0, 11]}),
        ("cy", {"zero": [0], "one": [1], "two": [2], "few": [3], "many": [6], "other": [4, 11]}),
        ("lv", {"zero": [0, 11, 100], "one": [1, 21], "other": [2, 22]}),
        ("pt-BR", {"one": [0, 1], "other": [2, 100]}),
        ("it", {"one": [1], "other": [0, 2]}),
        ("ja", {"other": [0, 1, 2]}),
        ("qaa", {"one": [1], "other": [0, 2]}),
    ],
)
def test_a_new_language_counts_in_its_own_way_in_print_and_on_the_page(snap, tag, groups):
    playpress.translate(snap, tag)
    po = polib.pofile(str(snap / "languages" / f"{tag}.po"))
    entry = next(each for each in po if each.msgid_plural and (each.msgctxt or "").startswith("page:"))
    assert len(entry.msgstr_plural) == len(groups)
    entry.msgstr_plural = {form: f"{entry.msgid_plural} {group}" for form, group in enumerate(groups)}
    po.save()
    wording, key = PageWording(tag, [snap]), entry.msgctxt.removeprefix("page:")
    for group, counts in groups.items():
        assert wording.for_scripts()[key][group].split()[-1] == group
        assert {wording.text(key, count=count).split()[-1] for count in counts} == {group}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Per {win}", "Per {vinci}", "unknown placeholder, {vinci}"),
        ("Per {win}", "Per tre", "leaves out {win}"),
        ("Per {win}", "{win} {{ points.win * 2 }}", "stray brace"),
        ("Per {win}", "{win} {name.title}", "stray brace"),
        ("ciao <b>{name}</b>", "ciao <b>{name}", "not in pairs"),
        ("A casa", "<icon x>", "a tag that the original lacks"),
        ('"A casa"', '"A casa', "not a line of a PO file"),
        ('"A casa"', "“A casa”", "not a line of a PO file"),
        ('"A casa"', '"A "casa""', "not a line of a PO file"),
        ('"A casa"', '"A casa"\n\nmsgid "At home"\nmsgstr "Qui"', "translated twice"),
        ("(n != 1)", "open(n)", "Plural-Forms"),
        ("(n != 1)", "n", "Plural-Forms"),
        ("(n != 1)", "1 / n", "Plural-Forms"),
    ],
)
def test_a_mistake_names_its_file_and_stops_the_print(italian, cli, snap, old, new, message):
    italian.change(old, new)
    error = cli("print", "snap", "--language", "it", status=1).err
    assert "it.po" in error
    assert message in error
    assert any(each.startswith("error") and message in each for each in problems(snap))
    cli("print", "snap")


@pytest.mark.parametrize(
    "value", ["!t {a: b}", "!t [a, b, c]", "!t ''", "!x Hello", '"{{ t(page) }}"', "!t [a, b]"]
)
def test_only_written_text_can_be_marked(refusal, value):
    assert "layout.yaml:1" in refusal(f"pieces: [{{size: poker, front: [text: {{value: {value} }}]}}]")


def test_check_lists_what_is_missing_and_stale_and_translate_mends_it(italian, snap):
    assert problems(snap) == []
    mat = snap / "mat.yaml"
    written = mat.read_text()
    mat.write_text(written.replace("At home", "Indoors"))
    missing, stale = problems(snap)
    assert missing.endswith('"Indoors" has no translation into it')
    assert stale.endswith('"At home" is no longer printed')

    assert [file.path.name for file in playpress.translate(snap).files] == ["template.pot", "it.po"]
    assert '#~ msgstr "A casa"' in italian.text
    italian.change('"Indoors"\nmsgstr ""', '"Indoors"\nmsgstr "Dentro"')
    assert problems(snap) == []

    mat.write_text(written)
    playpress.translate(snap)
    assert '\nmsgstr "A casa"' in italian.text
    assert problems(snap) == []


def test_updating_twice_changes_nothing(italian, snap):
    italian.change('#: mat.yaml\nmsgid "At home"', '# Or "in casa"?\n#: mat.yaml\nmsgid "At home"')
    before = italian.text
    playpress.translate(snap)
    assert italian.text == before


@pytest.mark.parametrize(
    ("more", "message"), [(" in tavola, forte", "shrinks to"), (" e poi" * 30, "does not fit")]
)
def test_check_finds_text_that_no_longer_fits(italian, snap, more, message):
    italian.change("sono uguali", f"sono uguali{more}")
    (problem,) = problems(snap)
    assert message in problem
    assert problem.endswith("with --language it")


def test_check_points_out_a_file_that_is_not_named_by_a_tag(italian, snap):
    italian.path.rename(italian.path.with_name("italian.po"))
    assert "not named after a language" in problems(snap)[0]
