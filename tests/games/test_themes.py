"""A game's colours, their names and its fonts can be changed, and every page follows."""

import re
import shutil
from importlib.resources import files as package_files

import pytest
from fontTools.ttLib import TTFont
from PIL import Image as Picture

from playpress.art.model import VectorArt
from playpress.base import files
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Gradient, Group, Image, Shape
from playpress.kit.press import Press
from playpress.spec import load_layout
from support.pdfs import Pdf, box_of, where

LAYOUTS = {
    "kersplatt": ["board", "deck", "rules", "cover", "box"],
    "kingdom": ["rules", "playmat", "cover", "spellbook", "deck", "box"],
    "hopscoff": ["deck", "pond", "rules"],
}
ENTRY = re.compile(r'(?m)^  ([\w-]+): \{colour: "(#\w{6})"')
INKS = ["colour", "saver", "mono"]


@pytest.fixture
def copy(tmp_path):
    """Copies a game's layouts afresh, with other keys in place of the `colour` of each entry named."""

    def copied(game, **changes):
        folder = shutil.copytree(files.LAYOUTS / game, tmp_path / game, dirs_exist_ok=True)
        for path in folder.glob("*.yaml"):
            text = ENTRY.sub(
                lambda entry: f"  {entry[1]}: {{{changes[entry[1]]}" if entry[1] in changes else entry[0],
                path.read_text(encoding="utf-8"),
            )
            # A new name takes the place of the entry's own.
            text = re.sub(r"(\{name: .*), name: !t:colour \w+", r"\1", text)
            path.write_text(text, encoding="utf-8")
        return folder

    return copied


def palette_of(game):
    texts = [path.read_text(encoding="utf-8") for path in sorted((files.LAYOUTS / game).glob("*.yaml"))]
    return dict(ENTRY.findall("".join(texts)))


def another(colour):
    """As light, but of another hue."""
    return f'colour: "#{colour[3:]}{int(colour[1:3], 16) ^ 2:02x}"'


def colours_drawn(folder, layouts, ink="colour"):
    press = Press(PrintSettings(ink=ink))
    pieces = [piece for name in layouts for piece in press.section(folder / f"{name}.yaml").pieces]
    assert list(press.findings) == []
    waiting, seen, colours = [face for p in pieces for face in (p.front, p.back) if face], set(), set()
    while waiting:
        if (node := waiting.pop()) in seen:
            continue
        seen.add(node)
        if isinstance(node, Group):
            waiting += node.children
        elif isinstance(node, Image):
            waiting.append(node.art)
        elif isinstance(node, VectorArt):
            colours.update(re.findall(r"#[0-9a-f]{6}", node.markup))
        else:
            line = node.stroke if isinstance(node, Shape) else node.outline
            colours.update(dict(node.fill.stops).values() if isinstance(node.fill, Gradient) else [node.fill])
            colours.add(line and line.colour)
    return colours - {None}


@pytest.mark.parametrize("game", LAYOUTS)
def test_each_colour_in_turn_leaves_nothing_of_itself_or_its_shades(copy, game):
    palette = palette_of(game)
    before = colours_drawn(files.LAYOUTS / game, ["rules"])
    heads = [name for name in palette if name.rpartition("-")[0] not in palette and palette[name] in before]
    assert len(heads) > 8
    for name in heads:
        family = {old for other, old in palette.items() if re.fullmatch(f"{name}(-(?!label).*)?", other)}
        after = colours_drawn(copy(game, **{name: another(palette[name])}), ["rules"])
        assert after & family - {palette.get("dusk-pattern")} == set(), name
        assert another(palette[name])[9:-1] in after, name


@pytest.mark.parametrize("ink", INKS)
@pytest.mark.parametrize("game", LAYOUTS)
def test_with_every_colour_changed_no_page_has_an_old_one(copy, game, ink):
    changed = copy(game, **{name: another(colour) for name, colour in palette_of(game).items()})
    before, after = (colours_drawn(folder, LAYOUTS[game], ink) for folder in (files.LAYOUTS / game, changed))
    assert before & after <= {"#ffffff", "#000000"}
    assert ink != "mono" or before == after


@pytest.mark.parametrize("ink", ["colour", "saver"])
@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_the_old_blue_is_not_on_the_paper(cli, copy, game, ink):
    def count(folder, colour):
        (file,) = cli("build", folder / "rules.yaml", "--ink", ink, "--json").json["files"]
        return where(Pdf(file["path"]).pixels(), colour, 3).sum()

    changed = copy(game, blue='colour: "#e2571e"')
    assert count(files.LAYOUTS / game, "#1668c9") > 50
    assert count(changed, "#1668c9") == 0
    assert count(changed, "#e2571e") > 50


def test_words_stay_readable_when_light_and_dark_change_places(cli, copy):
    folder = copy("kersplatt", purple='colour: "#e6f0a0"', red='colour: "#ffc4dd"', yellow="colour: navy")
    assert "contrast" not in cli("check", folder / "rules.yaml", "--json").out


def test_check_reports_words_that_a_change_has_hidden(cli, copy):
    folder = copy("kingdom", berry='colour: "#ffd0e0"')
    assert "weak contrast" in cli("check", folder / "playmat.yaml", "--json").out


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_colour_has_its_printed_name_on_every_page(cli, copy, game):
    folder = copy(game, red='name: "r&b <i>", colour: "#d62839"')
    for name in LAYOUTS[game]:
        (file,) = cli("build", folder / f"{name}.yaml", "--json").json["files"]
        text = Pdf(file["path"]).text().lower()
        assert not re.search(r"\bred\b", text), name
        assert ("r&b <i>" in text) == (name not in ("board", "box")), name


def texts_in(elements):
    for element in elements:
        if "fit_in" in element.placement.places:
            continue
        if element.kind == "text":
            yield element.settings
        yield from texts_in([element.component.body] if element.component else element.children)


@pytest.mark.parametrize("game", LAYOUTS)
def test_no_text_can_grow_without_limit(game):
    for path in (files.LAYOUTS / game).glob("*.yaml"):
        for piece in load_layout(path).pieces if path.name != "kit.yaml" else ():
            for text in texts_in(piece.front + (piece.back or ())):
                assert {"size", "max_size"} & text.places.keys(), text.place


@pytest.mark.parametrize(
    ("game", "part", "words"),
    [
        ("kersplatt", "deck", {"KERSPLATT!": 18, "TURQUOISE": 15}),
        ("kingdom", "playmat", {"turquoise": 7}),
        ("hopscoff", "rules", {"fullest": 16}),
    ],
)
def test_a_wide_font_and_a_long_name_shrink_to_fit(cli, copy, game, part, words):
    folder = copy(game, red='name: turquoise, colour: "#14b8b0"')
    with TTFont(package_files("fontpkg_lexend") / "files" / "Lexend[wght].ttf") as font:
        font["head"].unitsPerEm = font["head"].unitsPerEm * 5 // 6
        font.save(folder / "wide.ttf")
    with (folder / "shared.yaml").open("a", encoding="utf-8") as shared:
        shared.write("fonts: {title: wide.ttf, body: wide.ttf}\n")
    colours_drawn(folder, LAYOUTS[game])
    (file,) = cli("build", folder / f"{part}.yaml", "--json").json["files"]
    pdf = Pdf(file["path"])
    printed = pdf.words(max(len(pdf) - 2, 0))
    for text, usual in words.items():
        assert max(word.pt for word in printed if word.text == text) < usual - 0.5


@pytest.fixture
def extending(cli, write):
    """Builds one layout of a folder that extends Kersplatt, and gives its PDF and warnings."""

    def built(part, *options, keys=""):
        write("mine/kit.yaml", f"format: 1\nextends: kersplatt\n{keys}\n")
        report = cli("build", f"mine/{part}.yaml", *options, "--json").json
        return Pdf(report["files"][0]["path"]), report["warnings"]

    return built


def test_a_saver_colour_in_a_kit_is_exact_and_the_rest_follows(extending):
    pdf, warnings = extending(
        "rules", "--ink", "saver", keys='palette: {red: {colour: "#e4572e", saver: "#ffc0a0"}}'
    )
    pixels = pdf.pixels()
    assert warnings == []
    assert [where(pixels, colour, 1).sum() > 50 for colour in ("#ffc0a0", "#e4572e")] == [True, True]
    assert not where(pixels, "#d62839", 3).any()


@pytest.mark.parametrize("name", ["hand", "flat", "burst"])
def test_a_tall_drawing_keeps_its_shape_within_the_room_of_what_it_replaces(extending, tmp_path, name):
    (tmp_path / "mine" / "art").mkdir(parents=True)
    # With no clear margin, it would be framed as a photo.
    drawing = Picture.new("RGBA", (304, 1204))
    drawing.paste("#ff00ff", (2, 2, 302, 1202))
    drawing.save(tmp_path / "mine" / "art" / f"{name}.png")
    pdf, warnings = extending("deck")
    assert warnings == []
    first_card = pdf.pixels(5)[:400, :280]
    left, top, right, bottom = box_of(where(first_card, "#ff00ff"))
    assert bottom - top <= (52.5 if name == "burst" else 30)
    assert (bottom - top) / (right - left) > 2  # the hand is tilted
