"""The page's static files. The first screen is plain HTML, so it works before any script or engine does."""

import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from playpress.base.files import ASSETS
from playpress.base.region import LETTER_REGIONS
from playpress.kit.lookup import kit_named
from playpress.web.app.fonts import web_font
from playpress.web.app.ready_made import PAPERS, Offer, offers_of
from playpress.web.app.request_handler import Desk
from playpress.web.app.wording import Wording

PAGE = Path(__file__).parent / "page"
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"


def shop_files(desk: Desk, policy: str = POLICY, licences: str = "") -> dict[str, Callable[[], bytes]]:
    """Each file's path, and a function that makes it. `policy` is index.html's Content Security Policy.

    A static site writes them all, but puts its own `transport.js` in the place of this one. `licences` is the
    address of a file of its own, for the footer to link to.
    """
    games = [offers_of(desk, kit_named(folder)) for folder in desk.folders.values()]
    own = [*PAGE.glob("*.js"), *PAGE.glob("*.css"), *(ASSETS / "page").glob("*.svg")]
    files: dict[str, Callable[[], bytes]] = {path.name: path.read_bytes for path in own}

    @cache
    def index(language: str) -> bytes:
        offers = [game[language] for game in games]
        return _index(offers, desk.wording(language), desk.offered, policy, licences).encode()

    def font(name: str) -> bytes:
        return web_font(name, b"".join(map(index, desk.offered)).decode())

    files["index.html"] = partial(index, desk.offered[0])
    files |= {f"{language}.html": partial(index, language) for language in desk.offered}
    files |= {f"fonts/{name}.ttf": partial(font, name) for name in ("title", "body")}
    return files | {
        path: make for game in games for offer in game.values() for path, make in offer.files().items()
    }


def _index(offers: list[Offer], wording: Wording, languages: list[str], policy: str, licences: str) -> str:
    shop = {
        "games": [offer.as_json() for offer in offers],
        "letter_regions": sorted(LETTER_REGIONS),
        "wording": wording.for_scripts(),
    }
    return _filled(
        "index.html",
        wording,
        policy=policy,
        languages=" ".join(languages),
        licences=licences and f'<a href="{quote(licences)}">{escape(wording.say("licences"))}</a>',
        games="".join(_box(offer, wording) for offer in offers),
        # So that no text can end the <script> that it is in.
        shop=json.dumps(shop, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _box(offer: Offer, wording: Wording) -> str:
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
            for role, page in offer.original.pictures.items()
        ),
    )


def _filled(file: str, wording: Wording, /, **markup: str) -> str:
    """The markup asks for wording as $say_download."""
    words = {f"say_{key}": escape(text) for key, text in wording.entries.items() if isinstance(text, str)}
    return Template((PAGE / file).read_text(encoding="utf-8")).substitute(
        words, language=wording.language, **markup
    )
