import os
import shutil
import subprocess
import sys

import PIL
import pytest

from art.pictures import SQUARE, load, pdf_of, quarters, saved, svg
from playpress.art import pdf_vector
from playpress.base import cache

GRADIENT = (
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0.5"/></linearGradient>'
)
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>' + SQUARE.format('filter="url(#f)"')


@pytest.fixture
def arts(tmp_path, cache_folder):
    bodies = [
        GRADIENT + SQUARE.format('fill="url(#g)" opacity="0.5"'),
        GRADIENT + '<circle r="50" fill="url(#g)" opacity="0.5"/>',
        BLUR,
        '<text y="50">Hello</text>',
        '<text y="50">oleH</text>',
    ]
    vectors = [load(tmp_path, svg(body), f"{number}.svg") for number, body in enumerate(bodies)]
    photo = load(tmp_path, saved(quarters()), "a.png")
    # Loading keeps entries too, and these tests count the conversions.
    shutil.rmtree(cache_folder / "art")
    return [*vectors, photo]


def entries(folder):
    return sorted(folder.glob("art/*"))


def test_the_state_of_the_cache_never_changes_a_byte(arts, cache_folder, tmp_path, monkeypatch):
    cold = pdf_of(*arts)
    assert len(entries(cache_folder)) == len(arts)
    assert pdf_of(*arts) == cold

    first, second, third, fourth, *_ = entries(cache_folder)
    first.write_bytes(second.read_bytes())
    second.write_bytes(second.read_bytes()[:-1] + b"?")
    third.write_bytes(b"")
    fourth.unlink()
    assert pdf_of(*arts) == cold

    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "a.png"))  # a file, so nothing can be kept
    assert pdf_of(*arts) == cold

    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "one by one"))
    for art in reversed(arts):
        pdf_of(art)
    assert pdf_of(*arts) == cold


def test_a_drawing_is_the_same_whether_it_is_read_afresh_or_from_a_damaged_cache(tmp_path, cache_folder):
    cold, warm = (load(tmp_path, svg(BLUR), "a.svg") for _ in range(2))
    (entry,) = entries(cache_folder)
    entry.write_bytes(entry.read_bytes().replace(b"stdDeviation", b"stdDeviatioN"))
    mended = load(tmp_path, svg(BLUR), "a.svg")
    assert len({(art.markup, art.aspect, art.has_pixels) for art in (cold, warm, mended)}) == 1


def test_only_a_picture_with_pixels_is_converted_again_for_a_new_size(arts, cache_folder):
    pdf_of(arts[0], arts[2], size=(10, 10))
    pdf_of(arts[0], arts[2], size=(20, 20))
    assert len(entries(cache_folder)) == 3


def test_another_version_of_the_converter_starts_afresh(arts, monkeypatch):
    pdf_of(arts[0])
    converted = []
    convert = pdf_vector.convert_vector
    monkeypatch.setattr(
        pdf_vector, "convert_vector", lambda art, at: converted.append(art) or convert(art, at)
    )
    pdf_of(arts[0])
    assert converted == []
    monkeypatch.setattr(cache, "installed_version", lambda _: "newer")
    pdf_of(arts[0])
    assert converted == [arts[0]]


def test_another_version_of_pillow_converts_a_photo_again(arts, cache_folder, monkeypatch):
    pdf_of(arts[-1])
    (entry,) = entries(cache_folder)
    assert PIL.__version__.encode() in entry.read_bytes()
    monkeypatch.setattr(cache, "installed_version", {"pillow": "newer"}.get)
    pdf_of(arts[-1])
    assert b"newer" in entry.read_bytes()


def test_a_cached_warning_names_the_file_that_is_loaded_now(tmp_path):
    content = saved(quarters().convert("CMYK"), "JPEG")
    for name in ("first.jpg", "second.jpg"):
        (problem,) = load(tmp_path, content, name).warnings
        assert problem.code == "picture-lacks-profile"
        assert problem.arguments["picture"].endswith(name)


def test_the_cache_is_bounded_and_leaves_other_files_alone(arts, cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 10_000)
    monkeypatch.setattr(cache, "MOST_RECENT_BYTES", 10_000)
    (cache_folder / "art").mkdir()
    (cache_folder / "art/mine.png").write_bytes(bytes(20_000))
    pdf_of(*arts)
    assert (cache_folder / "art/mine.png").exists()
    assert sum(path.stat().st_size for path in cache_folder.glob("art/*.art")) <= 10_000
    assert len(entries(cache_folder)) < len(arts)


def test_a_large_job_pushes_out_old_pictures_but_not_its_own(arts, cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 10_000)
    pdf_of(arts[0])
    (old,) = entries(cache_folder)
    os.utime(old, (0, 0))
    pdf_of(*arts[1:])
    assert not old.exists()
    assert len(entries(cache_folder)) == len(arts) - 1


def test_a_warm_run_imports_no_converter(tmp_path):
    script = """
import sys
from pathlib import Path
from playpress.art import ArtLibrary, verify
verify(ArtLibrary(Path()).load(Path("a.svg")))
print(*sorted({"typst", "pypdf", "PIL"} & set(sys.modules)))
"""
    (tmp_path / "a.svg").write_text(svg(BLUR))
    cold, warm = (
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).split() for _ in range(2)
    )
    assert {b"typst", b"pypdf"} <= set(cold)
    assert warm == []
