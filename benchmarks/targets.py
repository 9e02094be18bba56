"""The figures that playpress aims for, each beside what was measured."""

import operator
from collections.abc import Callable, Iterator
from typing import NamedTuple

from measure import Cost
from report import ratio, seconds, size, table
from side_by_side import COLD, COMMANDS, DECKS, FOURS, PREVIEW, RELEASE, SCHOOL, key

from commands import GROUPINGS, bytes_per_pupil, rendering_libraries_in_help

Costs = dict[str, Cost]
_BOUNDS = {"at most": operator.le, "under": operator.lt, "at least": operator.ge}


class Target(NamedTuple):
    what: str
    bound: str
    limit: float
    show: Callable[[float], str]
    measured: Callable[[Costs], float]


def judge(costs: Costs) -> None:
    rows, missing = [], 0
    for what, bound, limit, show, measured in _targets():
        try:
            value = measured(costs)
        except KeyError:
            missing += 1
            continue
        is_met = _BOUNDS[bound](value, limit)
        rows.append([what, f"{bound} {show(limit)}", show(value), "met" if is_met else "**not met**"])
    note = "What a pupil adds is measured from 30 pupils to 1,000." if "kingdom" in costs else ""
    if missing:
        note += f" Not shown: {missing} targets whose runs were left out or unfinished."
    table("Targets", note.strip(), ["What", "Target", "Measured", "Result"], rows)


def _targets() -> Iterator[Target]:
    yield from _side_by_side_targets()
    for cache, both in (("warm", "all"), ("cold", "all, cold")):
        yield from _cached_targets(cache, both)
    yield Target("5,000 cards: file", "at most", 1e6, size, _of("size", "5000 playpress, warm"))
    for word, figure in (("time", "seconds"), ("memory", "memory")):
        yield Target(f"5,000 to 50,000 cards: {word}", "at most", 10, ratio, _over(figure, "50,000", "5,000"))
    yield Target(
        "`--help`: rendering libraries", "at most", 0, str, lambda _: len(rendering_libraries_in_help())
    )
    yield Target("`all`: the larger kit", "under", 1e6, size, lambda costs: max(costs["all"].files.values()))
    for groups in GROUPINGS:
        yield from _class_targets(groups)
    yield Target("Kersplatt!, 30 pupils: extra time", "at most", 1, seconds, _extra("kersplatt"))
    for game in ("kersplatt", "kingdom"):
        playtest = f"playtest {game} --games 1000"
        yield Target(f"`{playtest}`", "at most", 5, seconds, _of("seconds", playtest))
    for export in ("export --for gamecrafter", "export --for drivethrucards"):
        yield Target(f"`{export}`", "under", 60, seconds, _of("seconds", export))


def _side_by_side_targets() -> Iterator[Target]:
    shares = {COLD: 0.45, FOURS: 0.5}
    for job, word, other, limit in (
        ("50 cards", "time", "Typst", 4),
        ("50 cards", "time", "reportlab", 1),
        ("5,000 cards", "time", "Typst", 0.7),
        ("5,000 cards", "memory", "Typst", 0.25),
        ("5,000 cards", "file", RELEASE, 1.2),
        *((job, "time", RELEASE, shares.get(job, 1)) for job in (*DECKS, *COMMANDS)),
    ):
        share = _over({"time": "seconds", "file": "size"}.get(word, word), key(job), key(job, other))
        yield Target(
            f"{job}: {word} against {'the ' * (other == RELEASE)}{other}'s", "at most", limit, ratio, share
        )
    yield Target(
        "300 to 3,000 pupils in fours: time", "at most", 10, ratio, _over("seconds", key(SCHOOL), key(FOURS))
    )
    yield Target(PREVIEW, "at most", 0.5, seconds, _of("seconds", key(PREVIEW)))


def _cached_targets(cache: str, both: str) -> Iterator[Target]:
    for word, figure, limit in (("time", "seconds", 1.5), ("memory", "memory", 0.5)):
        against_typst = _over(figure, f"5000 playpress, {cache}", "5000 Typst")
        yield Target(f"5,000 cards, {cache}: {word} against Typst's", "at most", limit, ratio, against_typst)
    speed = _over("seconds", "500 protograf", f"500 playpress, {cache}")
    yield Target(f"500 cards, {cache}: speed against protograf's", "at least", 15, ratio, speed)
    share = _over("seconds", f"50 all, {cache}", "50 protograf")
    yield Target(f"`all`, {cache}: time against protograf's for 50 cards", "at most", 0.5, ratio, share)
    yield Target(f"`all`, {cache}: time", "at most", 2, seconds, _of("seconds", both))
    yield Target(f"`all`, {cache}: memory", "under", 200e6, size, _of("memory", both))


def _class_targets(groups: str) -> Iterator[Target]:
    game = "Kingdom in fours" if groups else "Kingdom"
    school = f"kingdom --roster 1000.txt{groups}"
    yield Target(f"{game}, 30 pupils: extra time", "at most", 1, seconds, _extra("kingdom", groups))
    yield Target(f"{game}, 1,000 pupils: time", "under", 10, seconds, _of("seconds", school))
    yield Target(f"{game}, 1,000 pupils: memory", "under", 300e6, size, _of("memory", school))
    yield Target(f"{game}: each pupil adds", "under", 2e3, size, lambda costs: bytes_per_pupil(costs, groups))


def _of(figure: str, job: str) -> Callable[[Costs], float]:
    return lambda costs: getattr(costs[job], figure)


def _over(figure: str, job: str, other: str) -> Callable[[Costs], float]:
    return lambda costs: getattr(costs[job], figure) / getattr(costs[other], figure)


def _extra(game: str, groups: str = "") -> Callable[[Costs], float]:
    return lambda costs: costs[f"{game} --roster 30.txt{groups}"].seconds - costs[game].seconds
