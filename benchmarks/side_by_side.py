"""The same jobs in playpress, in its last release, in Typst, and in a bare script that is the floor."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Collection
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import deck
import inputs
import release
from measure import HERE, OUT, Cost, Job, measure, playpress, settings
from report import ratio, seconds, size, table

OURS, RELEASE, TYPST, SCRIPT = PROGRAMS = "playpress", "Release", "Typst", "Bare script"
BUILD = f"build deck.yaml -o {OUT}"
_PEERS = HERE / "peers"
_FONT = files("fontpkg_lexend") / "files/Lexend[wght].ttf"

# By a row's title and a program.
Costs = dict[tuple[str, str], Cost]


class Row(NamedTuple):
    """`typst` and `script` are files in peers/. In a `command`, {copy} is the program's own copy of the Kingdom."""

    title: str
    command: str = BUILD
    typst: str = ""
    script: str = ""
    cold: bool = False


class Case(NamedTuple):
    """Rows that are run in turn, in a folder that `write` fills with `count` of something."""

    rows: list[Row]
    write: Callable[[Path, int], object] = lambda folder, count: folder.mkdir()
    count: int = 0
    release_refuses: bool = False


CASES = {
    "few": Case([Row("50 plain cards", typst="deck.typ", script="reportlab_deck.py")], deck.write, 50),
    "plain": Case([Row("5,000 plain cards", typst="deck.typ", script="reportlab_deck.py")], deck.write, 5000),
    "wordy": Case([Row("500 cards of 35 words", typst="wordy.typ")], inputs.wordy_cards, 500),
    "book": Case([Row("A 50-page rule book", typst="book.typ")], inputs.rule_book, 50),
    "find": Case([Row("1,000 cards that `find`", typst="lookups.typ")], inputs.lookup_cards, 1000),
    "find-more": Case(
        [Row("5,000 cards that `find`", typst="lookups.typ")], inputs.lookup_cards, 5000, release_refuses=True
    ),
    "photos": Case(
        [Row("20 photos, cold", typst="photos.typ", script="pillow_photos.py", cold=True)],
        inputs.photo_cards,
        20,
    ),
    "again": Case([Row("20 large photos again", typst="album.typ")], inputs.album, 20),
    "again-more": Case([Row("200 large photos again", typst="album.typ")], inputs.album, 200),
    "check-photos": Case(
        [Row("50 photos, cold", cold=True), Row("`check` just after", "check deck.yaml")],
        inputs.photo_cards,
        50,
    ),
    "check-kingdom": Case([Row("`check` of a copy of the Kingdom", "check {copy}")]),
    "all": Case([Row("`all`", f"all -o {OUT}")]),
}
# A row's figure, what it is divided by, and the most that the ratio should be.
_TARGETS = [
    ("5,000 plain cards", "seconds", ("5,000 plain cards", RELEASE), 1),
    ("5,000 plain cards", "memory", ("5,000 plain cards", RELEASE), 1),
    ("500 cards of 35 words", "seconds", ("500 cards of 35 words", TYPST), 2.5),
    ("A 50-page rule book", "seconds", ("A 50-page rule book", TYPST), 2.25),
    ("5,000 cards that `find`", "seconds", ("1,000 cards that `find`", OURS), 5),
    ("20 photos, cold", "seconds", ("20 photos, cold", TYPST), 0.5),
    ("20 photos, cold", "seconds", ("20 photos, cold", SCRIPT), 2),
    ("200 large photos again", "seconds", ("20 large photos again", OURS), 10),
    ("`check` just after", "seconds", ("50 photos, cold", OURS), 0.2),
    ("`check` of a copy of the Kingdom", "seconds", ("`check` of a copy of the Kingdom", RELEASE), 0.5),
]


def compare(names: Collection[str], scratch: Path, runs: int) -> None:
    pythons = {OURS: sys.executable, RELEASE: release.install(scratch / "release")}
    (font := scratch / "fonts/Lexend.ttf").parent.mkdir()
    font.write_bytes(_FONT.read_bytes())
    costs: Costs = {}
    for name in names:
        print(name, file=sys.stderr)
        case, folder = CASES[name], scratch / name
        able = {OURS: sys.executable} if case.release_refuses else pythons
        cards = case.write(folder, case.count)
        check = partial(deck.check, cards) if cards else partial(inputs.check, folder)
        jobs = {
            (row.title, program): job
            for row in case.rows
            for program, job in _jobs(
                row, folder, able, font, check if row.command == BUILD else None
            ).items()
        }
        costs |= measure(jobs, folder, runs, is_warm=case.rows[0].cold)
        shutil.rmtree(folder)

    rows = [_cells(costs, row.title) for name in names for row in CASES[name].rows]
    if "plain" in names:
        rows += [_cells(costs, "5,000 plain cards", figure) for figure in ("memory", "size")]
    if "photos" in names:
        rows.append(_cells(costs, "20 photos, cold", "size"))
    table("Side by side", "", ["Job", *PROGRAMS], rows)
    _judge(costs)


def _jobs(
    row: Row, folder: Path, pythons: dict[str, str], font: Path, check: Callable[[Path], None] | None
) -> dict[str, Job]:
    jobs = {}
    for program, python in pythons.items():
        if "{copy}" in row.command:
            new = playpress("new", "kingdom", program, python=python)
            subprocess.run(new.command, cwd=folder, env=new.environment, capture_output=True, check=True)
        arguments = row.command.format(copy=program).split()
        jobs[program] = playpress(*arguments, cold=row.cold, check=check, python=python)
    if row.typst:
        shutil.copy(_PEERS / row.typst, folder / "deck.typ")
        jobs[TYPST] = Job(
            [sys.executable, str(_PEERS / "typst_deck.py"), str(font.parent)], settings(""), check
        )
    if row.script:
        # The Pillow script makes no PDF to check.
        check = check if row.script.startswith("reportlab") else None
        jobs[SCRIPT] = Job([sys.executable, str(_PEERS / row.script), str(font)], settings(""), check)
    return jobs


def _cells(costs: Costs, title: str, figure: str = "seconds") -> list[str]:
    show = seconds if figure == "seconds" else size
    own, *others = (getattr(costs.get((title, program)), figure, None) for program in PROGRAMS)
    beside = (f"{show(other)} ({ratio(own / other)})" if other else "" for other in others)
    return [_named(title, figure), show(own), *beside]


def _judge(costs: Costs) -> None:
    rows = []
    for title, figure, (other, program), most in _TARGETS:
        if (title, OURS) in costs and (other, program) in costs:
            share = getattr(costs[title, OURS], figure) / getattr(costs[other, program], figure)
            against, verdict = (
                other if program == OURS else program,
                "met" if share <= most else "**not met**",
            )
            rows.append([_named(title, figure), against, f"{most:g}×", ratio(share), verdict])
    if rows:
        table("Targets", "", ["Job", "Against", "At most", "Measured", "Result"], rows)


def _named(title: str, figure: str) -> str:
    return title + {"seconds": "", "memory": ": memory", "size": ": file"}[figure]
