"""Gathers what the page needs from a game's layouts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, astuple, replace

from playpress.base import files
from playpress.base.languages import Language, tags
from playpress.compose.scene import Piece
from playpress.games.kingdom.deck import BONUS_KINDS
from playpress.games.kingdom.junior import JuniorRules
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.screen.decks import PrintedGames, every_deck, rules_of, spare_codes, word_data
from playpress.games.kingdom.screen.document import as_json, font_rules, html_file, theme_rule
from playpress.games.kingdom.screen.pictures import BLANK, CARDS, PLAYMAT_PARTS, SCENERY, labelled, pictures
from playpress.games.kingdom.screen.wording import read_wording, special_cards, symbol_names
from playpress.games.kingdom.starter import StarterRules
from playpress.games.values import Values
from playpress.impose import Section
from playpress.kit.codes import LONGEST, WORDS, normalise
from playpress.kit.press import Press

_BUILT_IN = files.LAYOUTS / "kingdom" / "web.yaml"
_CASED_PLANES = range(0x20000)


def web_page(
    press: Press,
    path: Path,
    code: str,
    symbols: tuple[str, ...],
    class_words: Sequence[str],
    players: int,
    printed: PrintedGames | None = None,
) -> bytes:
    """The page for the layout at `path`. It opens with `code` and `symbols`, and can deal any others."""
    press, code, printed = press.in_colour, normalise(code), printed or PrintedGames()
    composer = press.composer(path)
    decks = every_deck(composer, symbols, class_words, printed.cased)
    rules = rules_of(composer, symbols, class_words)
    words = word_data(composer, decks, rules, class_words, printed)
    spares = spare_codes(rules, code, class_words, players, press.findings)
    blanks = list(dict.fromkeys(replace(face, word=BLANK) for face in decks.faces if face.word))
    section = press.section(path, {"faces": [asdict(face) for face in (*decks.faces, *blanks)]})
    press.findings.stop_on_errors()

    given = Values(composer.scope, section.place)
    press.set_language(_with_our_translations(press, path), _BUILT_IN)
    built_in = Values(press.composer(_BUILT_IN).scope)
    wording = read_wording(given, built_in, press.findings)
    texts = {
        "wording": wording,
        "specials": special_cards(given, built_in, (face.kind for face in decks.faces if not face.word)),
        "colourNames": {colour: composer.palette.name(colour) for colour in rules.colours},
        "symbolNames": symbol_names(given, built_in, decks.all_symbols),
    }
    style = theme_rule(composer, given.group("theme"))
    paints = {colour: composer.palette.solid(colour, "fill", section.place) for colour in rules.colours}
    wanted = dict.fromkeys(CARDS, len(decks.faces) + len(blanks)) | dict.fromkeys(SCENERY, 1)
    pieces = labelled(section, wanted | {"symbol": len(decks.all_symbols)})
    drawn = pictures(pieces | _playmat_parts(press, section, rules, given.value("towers")), len(decks.faces))
    faces = list(map(astuple, decks.faces))
    # page/types.d.ts has its shape.
    book = {
        **texts,
        # Tells this file's games from those of a file made for other paper.
        "edition": _digest([code, symbols, faces, words]),
        # Files that agree on this can resume one another's games.
        "family": _digest([rules.ids, decks.all_symbols, len(rules.towers), len(rules.doors)]),
        "codes": list(dict.fromkeys([code, *printed.later, *spares])),
        "symbols": symbols,
        "allSymbols": decks.all_symbols,
        "ids": rules.ids,
        "decks": decks.by_choice,
        "faces": faces,
        "codeWords": WORDS,
        "longestCode": LONGEST,
        "capitals": _capitals(),
        "blanks": [(face.colour, face.symbol) for face in blanks],
        "words": words,
        "rules": _scoring(rules) | {"junior": _junior(composer.scope), "starter": _starter(composer.scope)},
        "paints": paints,
        "art": drawn.art,
    }
    style += font_rules(
        composer, drawn.card_face, as_json([texts, code, words["own"], words["lists"]]), press.findings
    )
    return html_file(section.title, section.language, wording, style, drawn.sprites, book)


def _with_our_translations(press: Press, path: Path) -> Language:
    """A copy from an earlier release has no translation of the phrases that came later."""
    own = press.language_of(path)
    ours = tags.files_for(own.tag, [_BUILT_IN.parent]) if own.tag else []
    more = [file for file in ours if file not in own.paths]
    return Language(own.tag, [*own.paths, *more], findings=press.findings) if more else own


def _digest(value: object) -> str:
    return sha256(as_json(value).encode()).hexdigest()[:12]


def _playmat_parts(
    press: Press, section: Section, rules: KingdomRules, towers: object
) -> dict[str, list[Piece]]:
    """The built-in game draws any that a copy lacks, except the colour chips, since a copy's colours may differ."""
    wanted = dict.fromkeys(PLAYMAT_PARTS, 1) | {"tower": len(rules.towers), "chip": len(rules.colours)}
    labels = {piece.label for piece in section.pieces}
    # Only someone's own picture in place of the rainbow is drawn as `wild`.
    drawn = {label: count for label, count in (wanted | {"wild": 1}).items() if label in labels}
    parts = labelled(section, drawn)
    if lacking := {label: count for label, count in wanted.items() if label not in {*labels, "chip"}}:
        parts |= labelled(press.section(_BUILT_IN, {"faces": [], "towers": towers}), lacking)
    return parts


def _scoring(rules: KingdomRules) -> dict[str, Any]:
    kinds = Counter(card.kind for card in rules.cards)
    return {
        "colours": rules.colours,
        "towers": [
            {
                "stories": t.stories,
                "sameColour": t.same_colour,
                "sameSymbol": t.same_symbol,
                "points": t.points,
            }
            for t in rules.towers
        ],
        "doors": [{"colours": door.colours, "points": door.points} for door in rules.doors],
        "holes": rules.shiny_holes,
        "points": rules.points,
        "pairs": list(rules.pair_bonuses.items()),
        "darkCards": kinds["dark"],
        "bonusCards": sum(kinds[kind] for kind in BONUS_KINDS),
    }


def _junior(values: Mapping[str, Any]) -> dict[str, int] | None:
    if "junior" not in values:
        return None
    junior = JuniorRules.from_values(values)
    return {"windows": junior.windows, "matchStars": junior.match_stars}


def _starter(values: Mapping[str, Any]) -> dict[str, int] | None:
    return asdict(StarterRules.from_values(values)) if "starter" in values else None


@cache
def _capitals() -> dict[str, str]:
    """Python's own capitals. A browser with a newer Unicode has more, and would deal other cards."""
    return {letter: letter.upper() for letter in map(chr, _CASED_PLANES) if letter.upper() != letter}
