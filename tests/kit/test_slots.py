"""A user's own pictures in a kit's slots, read back from the finished files."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml
from PIL import Image

import playpress
from playpress.base import files
from playpress.kit.grammar import json_schema
from support import drawings
from support.pdfs import Pdf, box_of, ink_share, where

KIT = """
format: 1
parts: {card: card.yaml}
pictures:
  hero: {help: The hero, figure: true}
  hero-blue: {figure: true}
  sky: The sky
"""
CARD = """
format: 1
art: art
palette:
  red: {colour: "#d62839", saver: "#fddcdc", mono: white, cue: seats}
  red-shade: {colour: "#a81c34", saver: "#f4b8b8", mono: white}
  blue: {colour: "#1668c9", saver: "#d8e9fc", mono: white, cue: seats}
  blue-shade: {colour: "#0a3f8f", saver: "#b0d0f5", mono: white}
  ground: {colour: "#00aa66", saver: white, mono: white}
pieces:
  - size: [80, 80]
    front:
      - rect: {size: bleed, fill: ground}
      - if: picture('hero-blue', 'hero')
        image: {file: "{{ picture('hero-blue', 'hero') }}", size: 60, %s}
      - if: not picture('hero-blue', 'hero')
        text: {value: STOCK, pt: 20, fill: black}
"""
GROUND, RED, BLUE, WHITE = "#00aa66", "#d62839", "#1668c9", "#ffffff"
CRAYON = "#" + bytes(drawings.RED).hex()
QUARTERS = "#c80000", "#0000c8", "#c8c800", "#400040"
DISC = '<circle cx="50" cy="50" r="50" fill="%s"/>'
SPOT = '<rect x="40" y="40" width="20" height="20" fill="%s"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def saved(pixels, kind="JPEG"):
    Image.fromarray(pixels).save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.fixture(scope="module")
def drawing():
    colours, _ = drawings.draw(1, fill=drawings.RED)
    return drawings.photograph(colours, 1, table=((150, 100, 60), 0.6))


@pytest.fixture(scope="module")
def photo():
    """No drawing: four dark quarters, across and then down."""
    colours = np.array([list(bytes.fromhex(each[1:])) for each in QUARTERS], np.uint8).reshape(2, 2, 3)
    return colours.repeat(300, 0).repeat(400, 1)


@pytest.fixture
def game(write):
    def make(keys=""):
        write("game/kit.yaml", KIT)
        write("game/card.yaml", CARD % keys)

    make()
    return make


@pytest.fixture
def card(cli, game):
    """Prints the card, and gives its pixels, four to the millimetre."""

    def print_card(*options):
        run = cli("print", "game", "--format", "png", "--dpi", "102", *options)
        assert not run.err
        with Image.open("output/game/0001-front.png") as picture:
            return np.asarray(picture.convert("RGB"), np.int16)

    return print_card


def share(pixels, colour, tolerance=25):
    return where(pixels, colour, tolerance).mean()


def test_a_slot_is_filled_by_the_folder_and_then_by_the_job(cli, card, write):
    cli("print", "game")
    assert "STOCK" in Pdf("output/game.pdf").text()
    write("game/art/Hero.svg", svg(DISC % RED))
    write("game/art/hero.xcf", "a drawing program's own file")
    write("elsewhere/a.svg", svg(DISC % BLUE))
    assert share(card(), RED) == pytest.approx(np.pi * 30**2 / 80**2, abs=0.01)
    for slot in ("hero", "hero-blue"):
        assert share(card("--picture", f"{slot}=elsewhere/a.svg"), BLUE) > 0.4
    write("game/art/hero-blue.svg", svg(DISC % RED))
    assert share(card("--picture", "hero=elsewhere/a.svg"), BLUE) > 0.4


def test_an_unchanged_copy_of_a_stock_picture_fills_no_slot(cli, write):
    write("game/kit.yaml", KIT.replace("hero-blue", "hand"))
    write("game/card.yaml", CARD.replace("hero-blue", "hand") % "")
    stock = (files.ASSETS / "kersplatt/hand.svg").read_bytes()
    for content, is_stock in ((stock, True), (stock + b" ", False)):
        write("game/art/hand.svg", content)
        cli("print", "game")
        assert ("STOCK" in Pdf("output/game.pdf").text()) == is_stock


def test_a_drawing_loses_its_paper_and_table_in_every_ink(cli, card, write, drawing):
    write("game/art/hero.jpg", saved(drawing))
    colour, saver, mono = (card("--ink", ink) for ink in ("colour", "saver", "mono"))
    assert share(colour, CRAYON) > 0.25
    assert share(colour, CRAYON) + share(colour, GROUND) > 0.93
    assert max(box_of(~where(colour, GROUND, 25))[2:]) == pytest.approx(70, abs=1)
    assert ink_share(saver) < 0.6 * ink_share(np.where(where(colour, GROUND, 25)[..., None], 255, colour))
    assert 0.005 < share(mono, "#000000", 100) < 0.05
    assert share(mono, WHITE) > 0.93
    assert "The drawing in hero.jpg was cut out." in cli("print", "game").out


def test_a_photo_is_a_portrait_that_can_be_turned_and_moved(cli, card, write, photo):
    write("child.png", saved(photo, "PNG"))

    def quarters(*choices):
        pixels = card(*(f"--picture=hero{each}" for each in ("=child.png", *choices)))
        return ["#" + bytes(pixels[y, x].tolist()).hex() for y in (100, 220) for x in (100, 220)]

    assert quarters() == list(QUARTERS)
    assert quarters(".turn=90") == [QUARTERS[each] for each in (2, 0, 3, 1)]
    assert quarters(".zoom=2.2", ".focus=1,0") == [QUARTERS[1]] * 4
    assert quarters(".zoom=2.2", ".focus=1,0", ".turn=90") == [QUARTERS[0]] * 4
    assert share(card("--picture", "hero=child.png")[41:44, 41:44], GROUND) == 1
    assert "child.png was framed as a portrait." in cli("print", "game", "--picture", "hero=child.png").out


def test_a_folders_choices_are_for_its_own_photo(cli, card, write, drawing):
    write("game/kit.yaml", KIT.replace("The hero,", "The hero, cutout: false,"))
    write("game/art/hero.jpg", saved(drawing))
    write("other.jpg", saved(drawing))
    assert "portrait" in cli("print", "game").out
    assert "cut out" in cli("print", "game", "--picture", "hero.cutout=true").out
    assert "cut out" in cli("print", "game", "--picture", "hero=other.jpg").out


def test_a_clear_picture_is_only_trimmed(card, write):
    pixels = np.zeros((400, 400, 4), np.uint8)
    pixels[100:200, 50:250] = 0xD6, 0x28, 0x39, 255
    write("game/art/hero.png", saved(pixels, "PNG"))
    assert box_of(where(card(), RED)) == pytest.approx((10, 25, 70, 55), abs=0.5)


def test_cutout_works_on_any_image(build, write, drawing):
    write("a.jpg", saved(drawing))
    front = "[{rect: {size: 80, fill: '%s'}}, {image: {file: a.jpg, size: 60, cutout: true}}]" % GROUND  # noqa: UP031
    pixels = build(f"format: 1\npieces: [{{size: 80, front: {front}}}]").pixels()
    assert share(pixels, CRAYON) > 0.02
    assert share(pixels, "#96643c") < 0.001


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_rims_follow_the_shape_inside_the_box(card, game, write, kind):
    game("outline: 3, paint: blue")
    y, x = np.mgrid[-300:300, -300:300] + 0.5
    disc = np.where(np.hypot(x, y)[..., None] < 300, np.uint8([255, 136, 0, 255]), np.uint8(0))
    write(
        f"game/art/hero.{kind}",
        svg(DISC % "#ff8800" + SPOT % "#8800ff") if kind == "svg" else saved(disc, "PNG"),
    )
    pixels = card()
    reach = np.hypot(*np.mgrid[: len(pixels), : len(pixels)] + 0.5 - len(pixels) / 2) * 80 / len(pixels)
    for colour, start, end in (("#ff8800", 9, 25), (WHITE, 25, 28), (BLUE, 28, 30), (GROUND, 30, 39)):
        assert where(pixels, colour)[(reach > start + 0.4) & (reach < end - 0.4)].all(), colour


@pytest.mark.parametrize(
    ("body", "spot", "painted_spot"),
    [
        (RED, "#a81c34", "#0a3f8f"),
        (RED, "#ffcf1f", "#ffcf1f"),
        ("#ff8800", WHITE, WHITE),
        ("#000", "#000", BLUE),
    ],
)
def test_paint_gives_a_drawing_the_seats_colour(card, game, write, body, spot, painted_spot):
    game("paint: blue")
    write("game/art/hero.svg", svg(DISC % body + SPOT % spot))
    pixels = card()
    assert share(pixels[70:120, 140:180], BLUE, 3) == share(pixels[150:170, 150:170], painted_spot, 3) == 1


@pytest.mark.parametrize("keys", ["paint: blue", "recolour: {red: blue, red-shade: blue-shade}"])
def test_a_drawings_own_shade_follows_its_colour(card, game, write, keys):
    game(keys)
    write("game/art/hero.svg", svg(DISC % RED + SPOT % "#9c1b2b"))
    red, green, blue = card()[160, 160]
    assert red < green < blue < 0xC9


def test_a_drawing_with_no_lines_gets_one_in_mono(card, write):
    write("game/art/hero.svg", svg(DISC % RED))
    pixels = card("--ink", "mono")
    assert box_of(where(pixels, "#000000", 120)) == pytest.approx((10, 10, 70, 70), abs=0.6)
    assert share(pixels, WHITE) > 0.96


def test_trace_draws_only_the_outline(cli, card, game, write, drawing):
    game("trace: blue, outline: 2")
    write("game/art/hero.jpg", saved(drawing))
    pixels = card()
    assert share(pixels[130:190, 130:190], WHITE) == 1
    assert 0.04 < share(pixels, BLUE) < 0.08
    cli("print", "game")
    assert b"/Subtype/Image" not in Pdf("output/game.pdf").bytes


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.jpg", None, "file-not-found"),
        ("a.jpg", b"", "picture-empty"),
        ("a.docx", b"PK\3\4", "not-a-picture"),
        ("a.ppm", b"P6\n10 10\n255\nshort", "picture-damaged"),
        ("a.png", saved(np.full((600, 800, 3), 230, np.uint8), "PNG"), "no-drawing-found"),
        ("a.png", saved(np.zeros((60, 80, 4), np.uint8), "PNG"), "no-drawing-found"),
    ],
    ids=["missing", "empty", "document", "short", "blank paper", "clear"],
)
def test_a_bad_picture_is_an_error_at_its_own_file(cli, game, write, name, content, code):
    if content is not None:
        write(name, content)
    (problem,) = cli("print", "game", "--picture", f"hero={name}", "--json", status=1).json["errors"]
    assert (problem["code"], problem["file"], problem["field"]) == (code, name, "pictures")
    assert not Path("output").exists()


def test_mistaken_slots_and_choices_are_reported(cli, game, write):
    write("a.svg", svg(DISC % RED))
    assert 'Did you mean "hero"' in cli("print", "game", "--picture", "heor=a.svg", status=1).err
    assert "a.svg is not on any of the pages" in cli("print", "game", "--picture", "sky=a.svg").err
    assert "SLOT=FILE" in cli("print", "game", "--picture", "a.svg", status=2).err
    cli("print", "game", "--picture", "hero.turn=45", status=1)
    with pytest.raises(playpress.InputError, match="zoom"):
        playpress.PictureChoice(zoom=0)
    write("game/art/hero.svg", svg(""))
    write("game/art/hero.png", b"")
    assert "hero.png" in cli("print", "game", status=1).err


def test_slots_are_listed_first_and_fit_the_schema(cli, game, write):
    write("game/art/hero.svg", svg(DISC % RED))
    slots = cli("games", "game", "--json").json["games"][0]["pictures"]
    assert slots[::2] == [
        {"name": "hero", "help": "The hero", "figure": True},
        {"name": "sky", "help": "The sky", "figure": False},
    ]
    assert [bool(slot["file"]) for slot in cli("art", "game", "--json").json["slots"]] == [True, False, False]
    assert cli("art", "game").out.splitlines()[1].split()[:3] == ["hero", "The", "hero"]
    jsonschema.validate(yaml.safe_load(KIT), json_schema())
    cli("art", "game", "--sheet")
    sheet = Pdf("output/game-pictures.pdf")
    assert "hero.svg 60 x 60 mm" in sheet.text()
    assert where(sheet.pixels(), RED).sum() == pytest.approx(np.pi * 60**2, rel=0.05)


def test_art_lists_what_only_another_choice_prints(cli, write):
    write("game/kit.yaml", "format: 1\nparts: {a: a.yaml}\noptions: {pet: {choices: [cat, dog]}}")
    front = "[{image: {file: '{{ pet }}.svg', size: 9}}]"
    write("game/a.yaml", f"format: 1\nlet: {{pet: cat}}\npieces: [{{size: 20, front: {front}}}]")
    write("game/cat.svg", svg(DISC % RED))
    write("game/dog.svg", svg(DISC % BLUE))
    assert [each["name"] for each in cli("art", "game", "--json").json["pictures"]] == ["cat.svg", "dog.svg"]


@pytest.mark.parametrize(
    ("body", "at", "codes"),
    [
        (DISC % RED, "[-28, -28]", []),
        (DISC % RED, "[-28, 0]", ["picture-hides-text"]),
        (DISC % GROUND, "[0, 35]", ["picture-not-seen"]),
        ("", "[0, 35]", ["picture-not-seen"]),
    ],
)
def test_check_finds_a_picture_that_hides_text_or_is_not_seen(cli, game, write, body, at, codes):
    word = f"      - {{text: {{value: YELLOW, pt: 12, fill: black}}, at: {at}}}\n      - if: picture("
    write("game/card.yaml", (CARD % "").replace("      - if: picture(", word))
    write("game/art/hero.svg", svg(body))
    found = [each["code"] for each in cli("check", "game", "--json").json["warnings"]]
    assert [code for code in found if code.startswith("picture-")] == codes


def test_a_browsers_pixels_need_only_numpy(cli, game, write, drawing, photo, tmp_path, monkeypatch):
    game("outline: 1, paint: blue")
    write("drawing.ppm", saved(drawing, "PPM"))
    header = b"P7\nWIDTH 800\nHEIGHT 600\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
    write("photo.pam", header + np.dstack([photo, np.full_like(photo[..., 0], 255)]).tobytes())
    runs = [
        ["print", "game", f"--picture=hero={name}", "--ink", ink, "--format", kind, "-o", f"{name[0]}-{ink}"]
        for name in ("drawing.ppm", "photo.pam")
        for ink, kind in (("colour", "pdf"), ("colour", "svg"), ("saver", "pdf"), ("mono", "pdf"))
    ]
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["PIL", "typst", "pypdf", "pypdfium2"]))
from playpress.commands.menu import menu
sys.exit(any(menu(run)(run, standalone_mode=False) for run in {json.dumps(runs)}))
"""
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "empty"))
    subprocess.run([sys.executable, "-c", script], check=True)
    assert share(Pdf("d-colour/game.pdf").pixels(), CRAYON) > 0.02
    assert all(share(Pdf("p-colour/game.pdf").pixels(), colour) > 0.01 for colour in QUARTERS)
    assert "data:image/png" in Path("d-colour/game/0001-front.svg").read_text(encoding="utf-8")
    grey = Pdf("p-mono/game.pdf").pixels()
    assert (grey == grey[..., :1]).all()


def test_a_cut_out_is_cached_by_content(cli, game, write, drawing, monkeypatch):
    write("a.jpg", saved(drawing))
    write("b.jpg", saved(drawing))
    cli("print", "game", "--picture", "hero=a.jpg")
    first = Pdf("output/game.pdf").pixels()
    monkeypatch.setitem(sys.modules, "playpress.art.framing", None)
    cli("print", "game", "--picture", "hero=b.jpg")
    assert (Pdf("output/game.pdf").pixels() == first).all()


@pytest.mark.parametrize("job", [playpress.list_pictures, playpress.contact_sheet])
def test_finding_a_games_pictures_shows_progress(cli, job):
    steps = []

    def progress(items, doing):
        steps.append((doing, len(items)))
        return iter(items)

    job("hopscoff", "pond", progress=progress)
    assert steps == [("Drawing", 3), *[("Drawing", 1)] * 3]
