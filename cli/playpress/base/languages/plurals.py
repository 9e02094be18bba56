"""How each language counts, from CLDR."""

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from playpress.base.languages.po_files import USUAL_PLURALS, plural_rule

_GROUPS = ("zero", "one", "two", "few", "many", "other")


def plural_forms(tag: str) -> str:
    """The Plural-Forms header of a new PO file."""
    header = str(get_plural(_locale(tag)))
    count, form_for = plural_rule(header, tag)
    # French, Italian and Spanish have a third form for whole millions alone, which no game needs.
    if count == 3 and len(set(map(form_for, range(1000)))) == 2:
        return "nplurals=2; plural=(n > 1);" if form_for(0) == form_for(1) else USUAL_PLURALS
    return header


def sample_counts(tag: str) -> dict[str, int]:
    """A count from each of the groups that a browser sorts counts into."""
    group_of = _locale(tag).plural_form
    # Some groups hold only fractions, or are not in this language.
    return dict.fromkeys(_GROUPS, 100) | {group_of(count): count for count in (10**6, *range(100, -1, -1))}


def _locale(tag: str) -> Locale:
    """A language that CLDR lacks counts as English does."""
    for name in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")
