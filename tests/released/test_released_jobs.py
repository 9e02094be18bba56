"""Saved jobs of every format still print what they printed. The files of a format never change."""

import shutil
from pathlib import Path

import pytest

from support.pdfs import Pdf

SEATS = ["Sam L., Table 1", "Ada, Table 1", "Sam K., Table 2", "Zoë, Table 2"]


@pytest.mark.parametrize(("name", "title"), [("2b", "Dragon Keep"), ("page", "Sparkle*Kingdom")])
def test_a_job_of_format_1(cli, tmp_path, name, title):
    stored = Path(__file__).with_name("jobs-format-1")
    job = shutil.copytree(stored, tmp_path / "jobs") / f"{name}.toml"
    report = cli("print", job, "--json").json
    mats, spellbook = (Pdf(file["path"]) for file in report["files"])
    for page, seat in enumerate(SEATS):
        assert f"2B · Week 2 · {title} playmat · {seat}" in mats.text(page)
        assert ("Captain" in mats.text(page)) == seat.startswith("Sam K.")
    assert {"OAK", "cat", "dog", "ship", "shop"} <= set(spellbook.text().split())
    assert (sorted(mats.size()), report["warnings"]) == ([215.9, 279.4], [])
    assert job.read_bytes() == (stored / job.name).read_bytes()
