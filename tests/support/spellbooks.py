"""Compares a printed spellbook with a deal from the JSON report."""

import re

NAMES = {"wild": "Wild", "sparkle": "Sparkle", "kitty": "Kitty", "dark": "Dark Magic"}
_TAB = r"(?:Strip|Side) [A-Z] (?:Table \d+ · )?\S+ "


def printed_turns(pdf, pages):
    """The text of the strips or sides, without each page's header, tabs, signposts and footer."""
    strips = " ".join(
        re.search(rf"({_TAB}.*) Sparkle\*Kingdom spellbook", pdf.text(page))[1] for page in pages
    )
    return re.sub(rf"{_TAB}| (Turn over|Go on|No more turns)[^.]*\.", "", strips)


def dealt_turns(deal):
    def said(card):
        return f"{(card['colour'] or '').capitalize()} {card['word'] or NAMES[card['kind']]}".strip()

    return " ".join(f"{number} {said(a)} {said(b)}" for number, (a, b) in enumerate(deal["turns"], start=1))
