"""Everyday jobs in playpress and in its last release, and decks in the two quickest peers too."""

import statistics
import sys
from functools import partial
from pathlib import Path

import cards
import deck
import preview
import release
from measure import OUT, Cost, Job, measure, playpress
from report import ratio, seconds, size, table

OURS, RELEASE = "playpress", "release"
PROGRAMS = (OURS, RELEASE, "Typst", "reportlab")
DECKS = {"50 cards": 50, "5,000 cards": 5_000}
COLD, FOURS, SCHOOL = "`all`, cold", "Kingdom, 300 pupils in fours", "Kingdom, 3,000 pupils in fours"
PREVIEW = "Preview of 5,000 cards"
COMMANDS = {
    "`--help`": "--help",
    "`all`": f"all -o {OUT}",
    COLD: f"all -o {OUT}",
    "Kersplatt!, 30 pupils": f"kersplatt --roster 30.txt -o {OUT}",
    "Kingdom, 30 pupils": f"kingdom --roster 30.txt -o {OUT}",
    FOURS: f"kingdom --roster 300.txt --group-size 4 -o {OUT}",
}


def key(job: str, program: str = OURS) -> str:
    return f"{job} by {program}"


def compare(scratch: Path, runs: int) -> dict[str, Cost]:
    pythons = {OURS: sys.executable, RELEASE: release.install(scratch / "release")}
    costs = _decks(scratch, runs, pythons) | _commands(scratch / "everyday", runs, pythons)
    for program, times in preview.of_a_large_deck(scratch / "preview", pythons).items():
        costs[key(PREVIEW, program)] = Cost(statistics.median(times), 0, 0, {})

    rows = [_row(costs, job, job, "seconds") for job in (*DECKS, *COMMANDS, SCHOOL, PREVIEW)]
    rows += [
        _row(costs, f"5,000 cards: {word}", "5,000 cards", figure)
        for word, figure in (("memory", "memory"), ("file", "size"))
    ]
    note = (
        f"The release is commit {release.COMMIT}. In brackets, playpress's figure as a share of that one: "
        "below 1, playpress is ahead. The 3,000 pupils are one run. The preview is timed from a save to the picture."
    )
    table("Side by side", note, ["Job", *PROGRAMS], rows)
    return costs


def _decks(scratch: Path, runs: int, pythons: dict[str, str]) -> dict[str, Cost]:
    costs = {}
    for name, count in DECKS.items():
        folder = scratch / f"deck-{count}"
        check = partial(deck.check, deck.write(folder, count))
        jobs = {each: playpress(*cards.BUILD, check=check, python=python) for each, python in pythons.items()}
        jobs |= cards.quick_peers(folder, check)
        costs |= measure({key(name, program): job for program, job in jobs.items()}, folder, runs)
    return costs


def _commands(folder: Path, runs: int, pythons: dict[str, str]) -> dict[str, Cost]:
    folder.mkdir()
    deck.write_rosters(folder, 30, 300, 3000)
    jobs: dict[str, Job] = {
        key(name, program): playpress(*line.split(), cold=name == COLD, python=python)
        for name, line in COMMANDS.items()
        for program, python in pythons.items()
    }
    school = {key(SCHOOL): playpress(*COMMANDS[FOURS].replace("300", "3000").split())}
    return measure(jobs, folder, runs) | measure(school, folder, 1, is_warm=True)


def _row(costs: dict[str, Cost], title: str, job: str, figure: str) -> list[str]:
    show = seconds if figure == "seconds" else size
    own, *others = (getattr(costs.get(key(job, program)), figure, None) for program in PROGRAMS)
    if own is None:
        return [title, "unfinished", *[""] * len(others)]
    return [title, show(own), *(f"{show(other)} ({ratio(own / other)})" if other else "" for other in others)]
