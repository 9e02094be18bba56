"""`painted`, `against` and the warnings for a colour that pictures do not follow."""

import re
import shutil
import tarfile
from pathlib import Path

import pytest
from coloraide import Color

from playpress.base import files
from playpress.compose.shades import shifted
from support.layouts import BLUE, GREEN, RED, canvas
from support.pdfs import Pdf, where

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def picture(*colours):
    """The last colour covers the others."""
    return SVG.format("".join(f'<path d="M0 0H9V9H0Z" fill="{colour}"/>' for colour in colours))


def middle(pdf):
    return "#{:02x}{:02x}{:02x}".format(*pdf.pixels()[200, 200])


@pytest.mark.parametrize("painted_in", [RED, GREEN])
@pytest.mark.parametrize(("swap", "printed"), [("{}", GREEN), ("{hot: blue}", BLUE)])
def test_the_old_colour_and_the_new_both_stand_for_an_entry(build, write, painted_in, swap, printed):
    write("a.svg", picture(painted_in))
    top = "palette: {hot: {colour: lime, painted: red}}"
    assert middle(build(canvas(f"- image: {{file: a.svg, size: 50, recolour: {swap}}}", top))) == printed


def test_two_entries_may_change_places(build, write):
    write("a.svg", picture(RED))
    top = "palette: {a: {colour: blue, painted: red}, b: {colour: red, painted: blue}}"
    assert middle(build(canvas("- image: {file: a.svg, size: 50, recolour: {b: lime, a: a}}", top))) == BLUE


@pytest.mark.parametrize(
    ("shade", "printed"),
    [
        ("'#800000'", shifted("#800000", RED, BLUE)),
        ("{colour: '#801010', painted: '#800000'}", "#801010"),
        ("'#008000'", "#008000"),
        ("'#333'", "#333333"),
    ],
)
def test_a_shade_follows_unless_it_is_changed_too_or_is_no_shade(build, shade, printed):
    top = f"palette: {{hot: {{colour: blue, painted: red}}, hot-shade: {shade}}}"
    assert middle(build(canvas("- rect: {size: 50, fill: hot-shade}", top))) == printed


@pytest.mark.parametrize("new", ["#ffc4dd", "#1b2a5e", "#ffff00", "#888888", "#000000", "#ffffff"])
def test_shades_stay_darker_and_savers_stay_pale(new):
    for old, shade, saver in ("#d62839", "#a81c34", "#fddcdc"), ("#ffcf1f", "#f0a30a", "#fff3bd"):
        dark, middling, pale = (Color(shifted(c, old, new)).get("oklch.l") for c in (shade, old, saver))
        assert dark <= middling <= pale + 1e-6
        assert pale > 0.88


@pytest.mark.parametrize(("ground", "words"), [("maroon", "#ffffff"), ("pink", "#231a2e")])
def test_white_lettering_turns_to_ink_on_a_pale_colour(build, ground, words):
    top = f"palette: {{hot: {{colour: {ground}, painted: red}}, words: {{colour: white, against: hot}}}}"
    assert middle(build(canvas("- rect: {size: 50, fill: words}", top))) == words


@pytest.mark.parametrize(
    ("entry", "message"),
    [("painted: '#12'", 'there is no colour "#12"'), ("against: whit", 'the palette has no "whit"')],
)
def test_a_faulty_key_is_refused_on_its_line(refusal, entry, message):
    top = f"palette:\n  hot:\n    colour: red\n    {entry}"
    assert f"layout.yaml:4: {message}" in refusal(canvas("- rect: {size: 50}", top))


def test_an_entry_may_be_defined_by_its_own_shade(build):
    top = "palette: {hot: {colour: hot-shade, painted: red}, hot-shade: '#800000'}"
    assert Color(middle(build(canvas("- rect: {size: 50, fill: hot}", top)))).get("oklch.l") < 0.5


def test_a_changed_colour_is_noticed_beside_its_shade_in_anyones_picture(build, write):
    write("a.svg", picture("#000000", "#800000", RED))
    front = "- image: {file: a.svg, size: 50, recolour: {hot: blue, hot-shade: navy}}"
    top = "palette: {hot: {colour: orange%s}, hot-shade: '#800000'}"
    assert middle(build(canvas(front, top % ""), warns=f'painted: "{RED}"')) == RED
    assert middle(build(canvas(front, top % f', painted: "{RED}"'))) == BLUE


@pytest.mark.parametrize(("name", "old"), [("red", "#d62839"), ("blue", "#1668c9")])
@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_released_copy_is_told_what_to_write_and_that_cures_it(cli, write, tmp_path, game, name, old):
    with tarfile.open(Path(__file__).parents[1] / "released" / "0.1.0.tar.xz") as archive:
        for member in archive:
            write(member.name, archive.extractfile(member).read())
    shutil.copytree(files.ASSETS / game, tmp_path / game / "art", dirs_exist_ok=True)
    shared = tmp_path / game / "shared.yaml"
    text = shared.read_text(encoding="utf-8")

    def build(keys):
        shared.write_text(
            text.replace(f'  {name}: {{colour: "{old}"', f"  {name}: {{{keys}"), encoding="utf-8"
        )
        return cli("build", f"{game}/rules.yaml", "--json").json

    (warning,) = build('colour: "#e2571e"')["warnings"]
    cure = re.search(r'painted: "#\w+"', warning["hint"])[0]
    cured = build(f'colour: "#e2571e", {cure}')
    assert cured["warnings"] == []
    assert not where(Pdf(cured["files"][0]["path"]).pixels(), old, 3).any()
