"""Every word that the page shows or speaks. The built-in game's fill in whatever a copy lacks."""

import re
from collections.abc import Mapping

from playpress.base.diagnostics import Findings, did_you_mean, quoted
from playpress.rules.values import Values

# A sentence, or its forms by plural category.
Phrase = str | dict[str, str]

_PLURALS = ("zero", "one", "two", "few", "many", "other")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Stored copies have these, though the page no longer says them.
_RETIRED = ("out_of", "last_turn")


def read_wording(own: Values, built_in: Values, findings: Findings) -> dict[str, Phrase]:
    """The phrases of a group such as `wording`. `built_in` says which there are, and what each may name."""
    own.only(*built_in.values, *_RETIRED)
    wording = {key: _phrase(built_in, key) for key in built_in.values}
    for key in sorted(own.values.keys() & wording.keys()):
        known, wording[key] = _placeholders(wording[key]), _phrase(own, key)
        for name in sorted(_placeholders(wording[key]) - known):
            message = f"the page has no {{{name}}} to put in {quoted(key)}, so it is shown as written"
            hint = did_you_mean(name, sorted(known)) if known else "Take it out."
            findings.warn(message, own.place, hint)
    return wording


def _phrase(group: Values, key: str) -> Phrase:
    if not isinstance(group.value(key), Mapping):
        return group.text(key)
    forms = group.group(key)
    forms.only(*_PLURALS)
    return {form: forms.text(form) for form in (*forms.values, "other")}


def _placeholders(phrase: Phrase) -> set[str]:
    return set(_PLACEHOLDER.findall(phrase if isinstance(phrase, str) else " ".join(phrase.values())))
