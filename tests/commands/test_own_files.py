"""A run finds the user's files on every system, and only inside a game's folder."""

import io
import sys
from pathlib import Path

import pytest
from PIL import Image

from support.layouts import BLUE, RED, canvas, saying
from support.pdfs import where


def png(colour=RED):
    Image.new("RGB", (300, 300), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def card_with(picture):
    return f"pieces: [{{size: mini, front: [{{image: {{file: {picture}, size: 9}}}}], back: []}}]"


def needs_two_spellings(write):
    if write("probe", "").with_name("PROBE").exists():
        pytest.skip("this disk cannot hold names that differ only in their capitals")


@pytest.mark.parametrize("form", ["pdf", "svg"])
@pytest.mark.parametrize("second", ["a.yml", "A.yml"])
def test_two_layouts_of_one_name_are_both_named(cli, write, second, form):
    for name in ("a.yaml", second):
        write(f"game/{name}", saying(name))
    message = cli("build", "game", "--format", form, status=1).err
    assert ("a.yaml" in message, second in message, Path("output").exists()) == (True, True, False)


@pytest.mark.parametrize(
    ("on_disk", "written"),
    [
        ("art/frog.png", "art\\Frog.PNG"),
        ("Art/Pond/frog.png", "art/pond/frog.png"),
        ("Zoe\u0308.png", "zo\u00eb.png"),
        ("zo\u00eb.png", "ZOE\u0308.png"),
    ],
)
def test_a_name_is_found_whatever_its_capitals_and_accents(build, write, on_disk, written):
    write(on_disk, png())
    assert where(build(canvas(f"- image: {{file: '{written}', size: 20}}")).pixels(), RED).any()


def test_between_two_spellings_only_the_exact_one_will_do(build, refusal, write):
    needs_two_spellings(write)
    write("frog.png", png(RED))
    write("Frog.png", png(BLUE))
    assert where(build(canvas("- image: {file: Frog.png, size: 20}")).pixels(), BLUE).any()
    assert "could be Frog.png or frog.png" in refusal(canvas("- image: {file: FROG.png, size: 20}"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_another_spelling_does_not_lead_out_of_the_folder(cli, write):
    write("game/deck.yaml", card_with("FROG.png"))
    Path("game/frog.png").symlink_to(write("outside.png", png()))
    assert "leads out of" in cli("build", "game/deck.yaml", status=1).err


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes")
@pytest.mark.parametrize("is_there", [False, True])
def test_the_cache_is_for_its_owner_only(cli, write, monkeypatch, tmp_path, is_there):
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "cache"))
    write("deck.yaml", card_with(write("photo.png", png()).name))
    if is_there:
        cli("build", "deck.yaml")
        Path("cache/art").chmod(0o755)
    cli("build", "deck.yaml")
    assert {path.parent.stat().st_mode & 0o777 for path in Path("cache").rglob("*.art")} == {0o700}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize(
    ("template", "link"),
    [
        (["blank"], "deck.yaml"),
        (["kersplatt", "--extends"], "kit.yaml"),
        (["kersplatt", "--extends"], "art"),
        (["kersplatt", "--extends"], "art/mine.svg"),
        (["kersplatt", "--extends"], "languages"),
        (["kersplatt", "--extends"], "languages/de.po"),
    ],
)
def test_no_command_follows_a_link_out_of_a_games_folder(cli, write, template, link):
    cli("new", template[0], "game", *template[1:])
    secrets = [write(f"outside/{name}", "secret: [") for name in ("de.po", "secret.png")]
    (path := Path("game", link)).parent.mkdir(exist_ok=True)
    path.rmdir() if path.is_dir() else path.unlink(missing_ok=True)
    path.symlink_to(secrets[0] if path.suffix else secrets[0].parent)
    for command in ("build game --language de", "check game", "translate game de", "translate game --force"):
        said = cli(*command.split(), status=1).err
        assert "leads out of" in said
        assert "secret" not in said
    assert {each: each.read_text() for each in secrets[0].parent.iterdir()} == dict.fromkeys(
        secrets, "secret: ["
    )
