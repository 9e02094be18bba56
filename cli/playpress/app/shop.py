"""The page's static files. The first screen is plain HTML, so it works before any script or engine does."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from playpress.app import posters
from playpress.app.desk import Desk
from playpress.app.fonts import web_font
from playpress.app.wording import Wording
from playpress.base.diagnostics import InputError
from playpress.base.files import ASSETS
from playpress.job.game import Game
from playpress.job.region import LETTER_REGIONS
from playpress.kit.catalogue import kit_named
from playpress.kit.engine import engine_named
from playpress.kit.listing import GameInfo, info_of
from playpress.press.run import Press
from playpress.scene.nodes import Page

PAGE = Path(__file__).parent / "page"
PAPERS = ("a4", "letter")
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"


@dataclass(frozen=True)
class _Offer:
    """`code` is that of the ready-made kits, and `pictures` are the poster's by their roles."""

    info: GameInfo
    code: str
    pictures: dict[str, Page]
    on_screen: list[str]
    has_backs: bool

    def kit(self, paper: str) -> str:
        return f"kits/{self.info.name}-{paper}.pdf"

    @property
    def screens(self) -> dict[str, str]:
        """The ready-made file of each web part. People keep links to these, so the names must not change."""
        return {part.name: f"kits/{self.info.name}-{part.name}.html" for part in self.info.parts if part.web}

    def picture(self, role: str) -> str:
        return f"pictures/{self.info.name}-{role}.webp"

    def as_json(self) -> dict[str, Any]:
        kits = {paper: quote(self.kit(paper)) for paper in PAPERS}
        more = {"code": self.code, "kits": kits, "on_screen": self.on_screen, "has_backs": self.has_backs}
        screens = {part: quote(path) for part, path in self.screens.items()}
        return self.info.as_json() | more | {"screens": screens}


def shop_files(desk: Desk, policy: str = POLICY, licences: str = "") -> dict[str, Callable[[], bytes]]:
    """Each file's path, and a function that makes it. `policy` is index.html's Content Security Policy.

    A static site writes them all, but puts its own `transport.js` in the place of this one. `licences` is the
    address of a file of its own, for the footer to link to.
    """
    offers = [_offer(desk, folder) for folder in desk.folders.values()]
    own = [*PAGE.glob("*.js"), *PAGE.glob("*.css"), *(ASSETS / "page").glob("*.svg")]
    files: dict[str, Callable[[], bytes]] = {path.name: path.read_bytes for path in own}
    index = _index(offers, desk.wording, policy, licences)
    files["index.html"] = index.encode
    files |= {f"fonts/{name}.ttf": partial(web_font, name, index) for name in ("title", "body")}
    for offer in offers:
        files |= {offer.kit(paper): partial(_ready_made, desk, offer, paper) for paper in PAPERS}
        files |= {path: partial(_ready_made, desk, offer, "a4", part) for part, path in offer.screens.items()}
        for role, page in offer.pictures.items():
            pixels = posters.BOARD_PIXELS if role == "board" else posters.CARD_PIXELS
            files[offer.picture(role)] = partial(posters.webp, page, pixels)
    return files


def _offer(desk: Desk, folder: Path) -> _Offer:
    kit, press = kit_named(folder), Press(replace(desk.printer, ink="colour"))
    info, defaults = info_of(kit), kit.values({})
    sections, on_screen = [], []
    for part in kit.parts.values():
        if part.web or part.together:
            on_screen.append(part.name)
        else:
            declared = press.composer(part.path).scope
            sections.append(
                press.section(part.path, {name: defaults[name] for name in defaults if name in declared})
            )
    press.findings.stop_on_errors()
    code = ""
    if "code" in info.takes:
        dealer = engine_named(kit.engine).dealer(press, kit, Game(folder), defaults, None)
        (code,) = dealer.codes(None, [max(kit.fewest, 2)])
    pictures = {f"card-{number}": card for number, card in enumerate(posters.hand_of(sections), 1)}
    if board := posters.board_of(sections):
        pictures = {"board": board, **pictures}
    has_backs = any(section.pieces[0].back for section in sections)
    return _Offer(info, code, pictures, on_screen, has_backs)


def _ready_made(desk: Desk, offer: _Offer, paper: str, part: str = "") -> bytes:
    asked = {"ask": "kit", "game": offer.info.name, "paper": paper, "code": offer.code, "part": part}
    reply = desk.answer(asked, {})
    for problem in reply.json["problems"]:
        if problem["severity"] == "error":
            raise InputError(f"{offer.info.title}: {problem['message']}", hint=problem["hint"])
    return next(iter(reply.files.values()))


def _index(offers: list[_Offer], wording: Wording, policy: str, licences: str) -> str:
    shop = {
        "games": [offer.as_json() for offer in offers],
        "letter_regions": sorted(LETTER_REGIONS),
        "wording": wording.entries,
    }
    return _filled(
        "index.html",
        wording,
        policy=policy,
        licences=licences and f'<a href="{quote(licences)}">{escape(wording.say("licences"))}</a>',
        games="".join(_box(offer, wording) for offer in offers),
        # So that no text can end the <script> that it is in.
        shop=json.dumps(shop, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _box(offer: _Offer, wording: Wording) -> str:
    game, say = offer.info, wording.say
    fewest, most = game.players
    players = (
        say("players_from", count=fewest) if most is None else say("players_range", fewest=fewest, most=most)
    )
    facts = {
        "ages": game.ages and say("ages", ages=game.ages),
        "players": say("players_exactly", count=most) if fewest == most else players,
        "minutes": game.minutes and say("minutes", minutes=game.minutes.replace("-", "–")),
    }
    texts = {
        "name": game.name,
        "address": quote(game.name),
        "title": game.title,
        "about": game.about,
        "needs": game.needs and say("needs", needs=game.needs),
        "choose": say("choose_game", title=game.title),
    }
    for paper in PAPERS:
        texts[f"kit_{paper}"] = quote(offer.kit(paper))
        texts[f"get_{paper}"] = say(f"ready_{paper}_of", title=game.title)
    return _filled(
        "game.html",
        wording,
        **{key: escape(text) for key, text in texts.items()},
        facts="".join(
            f'<li><svg aria-hidden="true"><use href="icons.svg#{icon}"/></svg>{escape(fact)}</li>'
            for icon, fact in facts.items()
            if fact
        ),
        pictures="".join(
            f'<img class="{role}" src="{quote(offer.picture(role))}" alt="" loading="lazy" '
            f'width="{page.size[0]:.0f}" height="{page.size[1]:.0f}">'
            for role, page in offer.pictures.items()
        ),
    )


def _filled(file: str, wording: Wording, /, **markup: str) -> str:
    """The markup asks for wording as $say_download."""
    words = {f"say_{key}": escape(text) for key, text in wording.entries.items() if isinstance(text, str)}
    return Template((PAGE / file).read_text(encoding="utf-8")).substitute(
        words, language=wording.language, **markup
    )
