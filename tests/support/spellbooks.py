"""Compares a printed spellbook with a deal from the JSON report."""

import re

NAMES = {"wild": "Wild", "sparkle": "Sparkle", "kitty": "Kitty", "dark": "Dark Magic"}


def printed_turns(pdf, pages):
    """The text of the strips, without each page's header, tabs and footer."""
    strips = (re.search(r"(Strip [A-Z] .*) Sparkle\*Kingdom spellbook", pdf.text(page))[1] for page in pages)
    return re.sub(r"Strip [A-Z] (Table \d+ · )?\S+ ", "", " ".join(strips))


def dealt_turns(deal):
    def said(card):
        return f"{(card['colour'] or '').capitalize()} {card['word'] or NAMES[card['kind']]}".strip()

    return " ".join(f"{number} {said(a)} {said(b)}" for number, (a, b) in enumerate(deal["turns"], start=1))
