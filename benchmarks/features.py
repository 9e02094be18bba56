"""Every feature, through each interface that has it, on a small and a large input."""

import sys
from collections.abc import Collection
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import deck
import inputs
import interfaces
import numpy
from measure import FailedError
from report import table

import playpress
from playpress.art.arrays import to_raw


class Feature(NamedTuple):
    """`api` is Python, in which `pupils` is the class. `page` is the request of the page and the site, less the class."""

    title: str
    command: str
    api: str = ""
    page: dict[str, Any] | None = None
    preview: str = ""


CLASS = "--roster class.txt"
# A feature to a line, however long.
# ruff: noqa: E501
# fmt: off
FEATURES = {
    "kersplatt": Feature("Kersplatt!", f"kersplatt {CLASS}", "print_games(Game('kersplatt'), people=pupils)", {"game": "kersplatt"}),
    "kingdom": Feature("Sparkle\\*Kingdom", f"kingdom {CLASS}", "print_games(Game('kingdom'), people=pupils)", {"game": "kingdom"}),
    "hopscoff": Feature("Hopscoff!", f"hopscoff {CLASS}", "print_games(Game('hopscoff'), people=pupils)", {"game": "hopscoff"}),
    "tables": Feature("A game for each table", f"kingdom {CLASS} --group-size 4", "print_games(Game('kingdom'), people=People(roster='class.txt', group_size=4))", {"game": "kingdom", "group_size": "4"}),
    "words": Feature("A class's words", f"kingdom {CLASS} --words words.txt", "print_games(Game('kingdom', words='words.txt'), people=pupils)", {"game": "kingdom", "words": Path("words.txt")}),
    "saver": Feature("Less ink, in German", f"kingdom {CLASS} --ink saver --language de", "print_games(Game('kingdom'), people=pupils, settings=PrintSettings(ink='saver', language='de'))", {"game": "kingdom", "ink": "saver", "language": "de"}),
    "spellbook": Feature("The on-screen Spellbook", "kingdom web --words words.txt", "print_games(Game('kingdom', ['web'], words='words.txt'))", {"game": "kingdom", "part": "web", "words": Path("words.txt")}),
    "preset": Feature("A preset", f"kingdom {CLASS} --preset weekly", "print_games(Game('kingdom', preset='weekly'), people=pupils)", {"game": "kingdom", "preset": "weekly"}),
    "theme": Feature("A theme", f"kingdom {CLASS} --theme dragons", "print_games(Game('kingdom', theme='dragons'), people=pupils)", {"game": "kingdom", "theme": "dragons"}),
    "hero": Feature("A drawing as the hero", f"kersplatt {CLASS} --picture hero=drawing.jpg", "print_games(Game('kersplatt', pictures={'hero': 'drawing.jpg'}), people=pupils)", {"game": "kersplatt", "pictures": {"hero": {"name": "drawing.pam"}}}, "hero/deck.yaml"),
    "saved": Feature("A saved job", "print job.toml", "print_saved('job.toml')"),
    "cards": Feature("Cards with styled rules", "build spells/deck.yaml", "build('spells/deck.yaml')", preview="spells/deck.yaml"),
    "rules": Feature("A rule book", "build book/deck.yaml", "build('book/deck.yaml')", preview="book/deck.yaml"),
    "booklet": Feature("A booklet", "build book/deck.yaml --booklet", "build('book/deck.yaml', PrintSettings(booklet=True))"),
    "photo-cards": Feature("Cards with photos", "build photos/deck.yaml", "build('photos/deck.yaml')", preview="photos/deck.yaml"),
    "png": Feature("Cards as PNG", "build spells/deck.yaml --format png", "build('spells/deck.yaml', output=Output(format='png'))"),
    "svg": Feature("Cards as SVG", "build spells/deck.yaml --format svg", "build('spells/deck.yaml', output=Output(format='svg'))"),
    "check": Feature("`check` of cards", "check spells", "check('spells')"),
    "check-book": Feature("`check` of a rule book", "check book", "check('book')"),
    "print-shop": Feature("Export for a print shop", f"export kingdom {CLASS} --for print-shop", "export(Job([Game('kingdom')], pupils), 'print-shop')"),
    "cutter": Feature("Export for a cutter", "export spells/deck.yaml --for cutter", "export(Job([Game('spells/deck.yaml')]), 'cutter')"),
    "gamecrafter": Feature("Export for The Game Crafter", "export spells/deck.yaml --for gamecrafter", "export_cards('spells/deck.yaml', 'gamecrafter')"),
    "drivethrucards": Feature("Export for DriveThruCards", "export spells/deck.yaml --for drivethrucards --card-size poker", "export_cards('spells/deck.yaml', 'drivethrucards', card_size='poker')"),
    "tabletop": Feature("Export for Tabletop Simulator", "export spells/deck.yaml --for tabletop-simulator", "export_cards('spells/deck.yaml', 'tabletop-simulator')"),
    "reprint": Feature("Reprinting one card", "build spells/deck.yaml --only 7 -o lost", "build('spells/deck.yaml', output=Output('lost'), reprint=Reprint('7'))"),
    "new": Feature("`new`", "new kingdom copy", "new('kingdom', 'other-copy')"),
    "sheet": Feature("A contact sheet", "art hero --sheet", "contact_sheet('hero')"),
    "translate": Feature("`translate`", "translate mine it", "translate('mine', 'nl')"),
    "playtest": Feature("`playtest`", "playtest kingdom --games {games}"),
    "site": Feature("`site`", "site {site_games}"),
}
# fmt: on


class Size(NamedTuple):
    pupils: int
    words: int
    cards: int
    pages: int
    photos: int
    drawing: tuple[int, int]
    games: int
    site_games: str


SIZES = {
    "small": Size(
        pupils=4, words=8, cards=12, pages=2, photos=2, drawing=(1200, 900), games=100, site_games="hopscoff"
    ),
    "large": Size(
        pupils=120,
        words=40,
        cards=150,
        pages=30,
        photos=18,
        drawing=inputs.PHONE_PIXELS,
        games=1000,
        site_games="hopscoff kersplatt kingdom",
    ),
}


def time_features(names: Collection[str], scratch: Path) -> bool:
    """Whether everything ran."""
    for name, size in SIZES.items():
        _write_inputs(scratch / name, size)
    rows = []
    site = (
        interfaces.hosted_site(scratch / "site")
        if any(FEATURES[name].page for name in names)
        else nullcontext()
    )
    with interfaces.browsing() as browser, site as url:
        for name in names:
            print(name, file=sys.stderr)
            title, command, api, page, preview = FEATURES[name]
            for word, size in SIZES.items():
                folder = scratch / word
                waits = [
                    _timed(interfaces.command, command.format(**size._asdict()), folder),
                    _timed(interfaces.api, api, folder),
                    _timed(interfaces.page, page, folder),
                    _timed(interfaces.site, page, folder, browser, url),
                    _timed(interfaces.preview, preview, folder, browser),
                ]
                rows.append([title, word, *waits])
                title = ""
    table("Every feature", "", ["Feature", "Input", "Command", "Python", "Page", "Site", "Preview"], rows)
    return not any("**failed**" in row for row in rows)


def _timed(interface: Any, asked: Any, *more: object) -> str:
    try:
        return interface(asked, *more) if asked else ""
    except FailedError as error:
        print(f"failed: {error}", file=sys.stderr)
        return "**failed**"


def _write_inputs(folder: Path, size: Size) -> None:
    inputs.spell_cards(folder / "spells", size.cards)
    inputs.rule_book(folder / "book", size.pages)
    inputs.photo_cards(folder / "photos", size.photos)
    inputs.class_list(folder / "class.txt", size.pupils)
    (folder / "words.txt").write_text("\n".join(deck.words(size.words)).lower(), encoding="utf-8")
    playpress.new("kingdom", folder / "mine")
    playpress.new("kersplatt", folder / "hero", extends=True)
    (folder / "hero/art").mkdir(exist_ok=True)
    drawing = inputs.drawing(size.drawing)
    for path in ("drawing.jpg", "hero/art/hero.jpg"):
        drawing.save(folder / path, quality=92)
    # As the page sends it.
    drawing.thumbnail((1600, 1600))
    (folder / "drawing.pam").write_bytes(to_raw(numpy.asarray(drawing.convert("RGBA"))))
    people, output = (
        playpress.People(roster=folder / "class.txt", group_size=4),
        playpress.Output(folder / "output"),
    )
    playpress.print_and_save(
        playpress.Job([playpress.Game("kingdom")], people, output=output), folder / "job.toml"
    )
