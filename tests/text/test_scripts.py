import pytest

from playpress.base.diagnostics import InputError
from playpress.text import FontFamily, Span, Typesetter, font_files
from support.layouts import saying
from text import made_fonts
from text.proofs import extracted, pdf_of, printed_area, typeset

# No packaged font has this letter of the Cherokee syllabary.
RARE = "Ꭰ"


@pytest.fixture
def computer_fonts(monkeypatch):
    """The list of font files that the computer is taken to have."""
    paths = []
    monkeypatch.setattr("find_system_fonts_filename.get_system_fonts_filename", lambda: paths)
    font_files.system_fonts.cache_clear()
    yield paths
    font_files.system_fonts.cache_clear()


def runs_of(text, **style):
    return [placed.run for placed in typeset(text, **style).runs]


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("Łucja Nguye\u0302\u0303n", "Lexend"),
        ("πέντε", "NotoSans-"),
        ("Алёна", "NotoSans-"),
        ("ليلى", "NotoSansArabic"),
        ("प्रिया", "NotoSansDevanagari"),
        ("美咲", "NotoSansCJKsc"),
        ("美さき", "NotoSansCJKjp"),
        ("민준", "NotoSansCJKkr"),
    ],
)
def test_a_word_is_in_one_suitable_font(text, font):
    (name,) = {run.face.name for run in runs_of(text)}
    assert name.startswith(font)


@pytest.mark.parametrize(
    ("language", "font"),
    [
        ("ja", "jp"),
        ("ko-KR", "kr"),
        ("zh", "sc"),
        ("zh-Hant", "tc"),
        ("zh-tw", "tc"),
        ("zh-Hant-HK", "hk"),
        ("zh-Hans-HK", "sc"),
    ],
)
def test_the_language_chooses_the_forms_of_han(build, language, font):
    assert f"NotoSansCJK{font}".encode() in build(saying("直角", f"language: {language}")).bytes


@pytest.mark.parametrize("emoji", ["👩‍👩‍👧", "👍🏽", "🇬🇧", "1️⃣", "❤️", "🏳️‍🌈"])
def test_an_emoji_sequence_is_one_picture(emoji):
    (run,) = runs_of(emoji)
    assert run.face.name.startswith("NotoEmoji")
    assert len(run.glyphs) == 1


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("ليلى B.", [".", "B", " ", "ليلى"]),
        ("Ana (ليلى) 3", ["Ana (", "ليلى", ") ", "3"]),
        ("נועה 12", ["12", " ", "נועה"]),
        ("a \u2067נועה!\u2069 b", ["a ", "!", "נועה", " ", "b"]),
    ],
)
def test_order_in_mixed_directions(text, from_the_left):
    assert [run.text for run in runs_of(text)] == from_the_left


def test_brackets_face_their_contents_from_right_to_left():
    runs = runs_of("(נועה)")
    assert (runs[0].glyphs[0], runs[-1].glyphs[-1]) == runs_of("()")[0].glyphs


def test_arabic_stays_joined_when_coloured_or_tracked():
    (whole,) = runs_of("ليلى")
    assert runs_of("ل")[0].glyphs[0] not in whole.glyphs
    left, right = runs_of([Span("لي", colour="#ff0000"), Span("لى")])
    assert right.glyphs[-1] == whole.glyphs[-1]
    assert left.glyphs != runs_of("لى")[0].glyphs
    assert runs_of("ليلى", tracking=0.2)[0].advances == whole.advances


def test_composed_and_decomposed_letters_look_the_same():
    assert runs_of("Nguye\u0302\u0303n")[0].glyphs == runs_of("Nguyễn")[0].glyphs


@pytest.mark.parametrize("text", ["Алёна", "ليلى", "美咲"])
def test_stand_ins_follow_the_weight(text):
    assert printed_area(typeset(text, font="title", pt=30)) > 1.2 * printed_area(typeset(text, pt=30))


@pytest.mark.parametrize(
    ("character", "named"), [(RARE, "U+13A0"), ("\ue123", "U+E123"), ("\ud800", "U+D800")]
)
def test_a_missing_character_is_named(character, named, computer_fonts):
    with pytest.raises(InputError) as caught:
        typeset(f"Zoe {character}")
    assert '"Zoe ' in str(caught.value)
    assert named in str(caught.value)
    assert Typesetter().missing(f"a{character}ليلى\n{character}") == character


@pytest.mark.parametrize("text", ["美咲", "さ", "민준", *"★☆♡✓▲△▼▽●○◎■□◆◇"])
def test_without_the_cjk_extra_the_cure_is_to_install_it(text, computer_fonts, monkeypatch):
    assert Typesetter().missing(text) == ""
    monkeypatch.setattr(font_files, "cjk_collection", lambda: None)
    with pytest.raises(InputError, match=rf'"{text}".*U\+{ord(text[0]):04X}') as caught:
        typeset(text)
    assert ".[cjk]" in caught.value.diagnostics[0].hint


def test_a_word_that_a_chosen_font_lacks_is_set_whole_in_another_with_a_warning(tmp_path):
    typesetter = Typesetter({"body": FontFamily(made_fonts.truetype(tmp_path / "bars.ttf"))})
    runs = [placed.run for placed in typeset("HA HAŁ", typesetter).runs]
    assert [(run.text, run.face.name[:4]) for run in runs] == [("HA", "Bars"), (" HAŁ", "Lexe")]
    (problem,) = typesetter.warnings
    assert 'bars.ttf cannot draw "HAŁ"' in problem.message


def test_a_stray_variation_selector_does_not_turn_a_letter_into_a_box():
    assert runs_of("ḋ\ufe00")[0].glyphs == runs_of("ḋ")[0].glyphs


def test_a_tower_of_accents_prints():
    text = "a" + "\u0301" * 200
    assert printed_area(typeset(text, pt=6, min_pt=1, height=50)) > 0.5


def test_the_computers_fonts_come_last_and_are_reported(computer_fonts, tmp_path):
    (tmp_path / "broken.ttf").write_bytes(b"\0\1\0\0broken")
    blank = made_fonts.truetype(tmp_path / "blank.ttf", stem=0, characters=RARE)
    good = made_fonts.truetype(tmp_path / "good.ttf", characters=RARE + "Я\ue123")
    computer_fonts += map(str, [tmp_path / "absent.ttf", tmp_path / "broken.ttf", blank, good])
    typesetter = Typesetter()
    typeset("Я", typesetter)
    assert not typesetter.warnings
    block = typeset(RARE, typesetter)
    assert extracted(pdf_of(block)) == RARE
    assert printed_area(block) > 1
    assert "Bars" in next(iter(typesetter.warnings)).message
    assert typesetter.missing("\ue123") == "\ue123"
