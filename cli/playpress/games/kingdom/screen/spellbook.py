"""Gathers what the page needs from a game's layouts."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from playpress.base import files
from playpress.games.kingdom.screen.decks import Face, every_deck, spare_codes
from playpress.games.kingdom.screen.document import as_json, html_file
from playpress.games.kingdom.screen.look import font_rules, pictures, theme_rule
from playpress.games.kingdom.screen.wording import read_wording
from playpress.press.run import Press
from playpress.rules.codes import LONGEST, normalise
from playpress.rules.values import Values

_CASED_PLANES = range(0x20000)


def web_page(
    press: Press, path: Path, code: str, symbols: tuple[str, ...], class_words: Sequence[str], players: int
) -> bytes:
    """The page for the layout at `path`. It opens with `code` and `symbols`, and can deal any others."""
    press = press.in_colour
    composer = press.composer(path)
    decks = every_deck(composer, symbols, class_words)
    code = normalise(code)
    codes = [code, *spare_codes(composer, code, symbols, class_words, players, press.findings)]
    section = press.section(path, {"faces": [face._asdict() for face in decks.faces]})
    press.findings.stop_on_errors()

    given = Values(composer.scope, "the web page", section.place)
    built_in = Values(press.composer(files.LAYOUTS / "kingdom" / "web.yaml").scope, "the web page")
    wording = read_wording(given.group("wording"), built_in.group("wording"), press.findings)
    specials = _specials(given, decks.faces)
    game = {
        "codes": codes,
        "symbols": symbols,
        "allSymbols": decks.all_symbols,
        "ids": decks.ids,
        "decks": decks.by_choice,
        "faces": decks.faces,
    }
    sprites, art = pictures(section, len(decks.faces), len(decks.all_symbols))
    book = {
        **game,
        "edition": sha256(as_json(game).encode()).hexdigest()[:12],
        "longestCode": LONGEST,
        "capitals": _capitals(),
        "specials": specials,
        "wording": wording,
        "art": art,
    }
    shown = as_json(
        [wording, specials, decks.all_symbols, [name.upper() for name in decks.all_symbols], code]
    )
    style = theme_rule(composer, given.group("theme")) + font_rules(composer, shown, press.findings)
    return html_file(section.title, section.language, wording, style, sprites, book)


def _specials(given: Values, faces: Sequence[Face]) -> dict[str, dict[str, Any]]:
    names = {row.text("kind"): row.text("name") for row in given.rows("special_cards", "a special card")}
    named, reminders = Values(names, '"special_cards"', given.place), given.group("reminders")
    kinds = dict.fromkeys(face.kind for face in faces if face.kind != "spell")
    return {kind: {"name": named.text(kind), "reminder": reminders.text(kind)} for kind in kinds}


def _capitals() -> dict[str, str]:
    """Python's own capitals. A browser with a newer Unicode has more, and would deal other cards."""
    return {letter: letter.upper() for letter in map(chr, _CASED_PLANES) if letter.upper() != letter}
