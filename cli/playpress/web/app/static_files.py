"""The page's static files. The first screen is plain HTML, so it works before any script or engine does."""

import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from playpress.base.files import ASSETS
from playpress.base.languages.phrases import page_messages
from playpress.base.region import LETTER_REGIONS
from playpress.kit.lookup import kit_named
from playpress.text.fonts import Fonts
from playpress.text.subset import subset_characters
from playpress.web.app.ready_made import PAPERS, ReadyMade, ready_made_for
from playpress.web.app.request_handler import RequestHandler
from playpress.web.app.wording import PageWording

PAGE = Path(__file__).parent / "page"
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"
_LATIN = (*range(0x20, 0x7F), *range(0xA0, 0x100))


def static_files(
    handler: RequestHandler, policy: str = POLICY, licences: str = ""
) -> dict[str, Callable[[], bytes]]:
    """Each file's path, and a function that makes it. `policy` is index.html's Content Security Policy.

    A static site writes them all, but puts its own `transport.js` in the place of this one. `licences` is the
    address of a file of its own, for the footer to link to.
    """
    games = [
        ready_made_for(handler, kit_named(folder), bool(licences)) for folder in handler.folders.values()
    ]
    own = [*PAGE.glob("*.js"), *PAGE.glob("*.css"), *(ASSETS / "page").glob("*.svg")]
    files: dict[str, Callable[[], bytes]] = {path.name: path.read_bytes for path in own}

    @cache
    def index(language: str) -> bytes:
        translated = [game[language] for game in games]
        return _index(translated, handler.wording(language), handler.languages, policy, licences).encode()

    def font(name: str) -> bytes:
        """One of the games' fonts, cut down to Latin-1 and the letters of the pages."""
        text = b"".join(map(index, handler.languages)).decode()
        return subset_characters(Fonts({}).voice(name).face, {*_LATIN, *map(ord, text)})

    files["index.html"] = partial(index, handler.languages[0])
    files |= {f"{language}.html": partial(index, language) for language in handler.languages}
    files |= {f"fonts/{name}.ttf": partial(font, name) for name in ("title", "body")}
    return files | {
        path: make for game in games for ready in game.values() for path, make in ready.files().items()
    }


def _index(
    games: list[ReadyMade], wording: PageWording, languages: list[str], policy: str, licences: str
) -> str:
    page_data = {
        "games": [ready.as_json() for ready in games],
        "letter_regions": sorted(LETTER_REGIONS),
        "wording": wording.for_scripts(),
    }
    return _filled(
        "index.html",
        wording,
        policy=policy,
        languages=" ".join(languages),
        licences=licences and f'<a href="{quote(licences)}">{escape(wording.text("licences"))}</a>',
        games="".join(_box(ready, wording) for ready in games),
        # So that no text can end the <script> that it is in.
        page_data=json.dumps(page_data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _box(ready: ReadyMade, wording: PageWording) -> str:
    game, say = ready.info, wording.text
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
        texts[f"kit_{paper}"] = quote(ready.kit(paper))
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
            f'<img class="{role}" src="{quote(ready.picture(role))}" alt="" loading="lazy" '
            f'width="{page.size[0]:.0f}" height="{page.size[1]:.0f}">'
            for role, page in ready.original.pictures.items()
        ),
    )


def _filled(file: str, wording: PageWording, /, **markup: str) -> str:
    """The markup asks for wording as $say_download."""
    words = {f"say_{key}": escape(wording.form(message, 1)) for key, message in page_messages().items()}
    return Template((PAGE / file).read_text(encoding="utf-8")).substitute(
        words, language=wording.language, **markup
    )
