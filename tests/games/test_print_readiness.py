"""Both kits, as a home printer and a photocopier will meet them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from playpress.base.geometry import PAPERS
from support.pdfs import Pdf, box_of, ink_share, inked


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
@pytest.mark.parametrize(("ink", "most_ink"), [("colour", 0.30), ("saver", 0.12), ("mono", 0.12)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_kit_is_ready_to_print(kits, paper, ink, most_ink, game):
    pdf, shares = kits(paper, ink)[game], []
    assert len(pdf.bytes) < 1_000_000
    for page in range(len(pdf)):
        pixels, (width, height) = pdf.pixels(page, 5), pdf.size(page)
        assert sorted((width, height)) == pytest.approx(PAPERS[paper], abs=0.01)
        left, top, right, bottom = box_of(inked(pixels), 5)
        clear = min(left, width - right), min(top, height - bottom)
        side, end = clear if width < height else clear[::-1]
        assert (side > 6.35 - 0.5, end > 12.7 - 0.5) == (True, True)
        assert min(word.pt for word in pdf.words(page)) > 5.95
        assert "50 mm" in pdf.text(page)
        assert ink != "mono" or (pixels[..., :2] == pixels[..., 1:]).all()
        shares.append(ink_share(pixels))
    assert np.mean(shares) <= most_ink


def test_a_second_run_gives_identical_bytes(kits, tmp_path, monkeypatch):
    # Another process, with another hash seed, an empty cache and no ready-converted pictures.
    monkeypatch.setenv("PLAYPRESS_READY_ART", str(tmp_path / "none.art"))
    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "cache"))
    command = [sys.executable, "-m", "playpress", "all", "--code", "panda-472", "--paper", "a4"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for game, pdf in kits().items():
        assert Path(tmp_path, "output", f"{game}.pdf").read_bytes() == pdf.bytes


@pytest.mark.parametrize("paper", ["legal", "a3", "tabloid", "250x330"])
def test_other_papers_need_no_warning(cli, paper):
    assert cli("all", "--paper", paper, "--json").json["warnings"] == []


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_mini_cards_keep_readable_type(cli, game):
    cli(game, "deck", "--card-size", "mini", "--backs", "fold", "--bleed", 1)
    pdf = Pdf(f"output/{game}-deck.pdf")
    assert min(word.pt for page in range(len(pdf)) for word in pdf.words(page)) > 5.95
