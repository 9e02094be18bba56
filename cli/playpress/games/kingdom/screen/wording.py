"""Every word that the page shows or speaks. The built-in game's fill in whatever a copy lacks."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from playpress.base.diagnostics import Findings, InputError
from playpress.base.wording import PLACEHOLDER, did_you_mean
from playpress.games.kingdom.deck import SPECIAL_KINDS
from playpress.games.values import Values

# A sentence, or its forms by plural category.
Sentence = str | dict[str, str]

_PLURALS = ("zero", "one", "two", "few", "many", "other")


def read_wording(given: Values, built_in: Values, findings: Findings) -> dict[str, Sentence]:
    """The built-in game says which phrases there are, and what each may name."""
    own, ours = _group(given, "wording"), built_in.group("wording")
    # A phrase that the page does not say is harmless, unless it is a misspelling of one that it does.
    for key in sorted(own.values.keys() - ours.values.keys()):
        if close := get_close_matches(key, ours.values.keys() - own.values.keys(), n=1, cutoff=0.8):
            raise InputError("game-key-unknown", own.place, hint=did_you_mean(key, close), value=key)
    wording = {key: _sentence(ours, key) for key in ours.values}
    for key in sorted(own.values.keys() & wording.keys()):
        known, wording[key] = _placeholders(wording[key]), _sentence(own, key)
        for name in sorted(_placeholders(wording[key]) - known):
            hint = did_you_mean(name, sorted(known)) if known else None
            findings.warn("web-placeholder-unknown", own.place, hint=hint, value=name, key=key)
    return wording


def special_cards(given: Values, built_in: Values, kinds: Iterable[str]) -> dict[str, dict[str, str]]:
    names = {row.text("kind"): row.text("name") for row in given.rows("special_cards")}
    named = Values(names, given.place)
    _group(given, "reminders").only(*SPECIAL_KINDS)
    reminders = _texts(given, built_in, "reminders")
    return {kind: {"name": named.text(kind), "reminder": reminders[kind]} for kind in kinds}


def symbol_names(given: Values, built_in: Values, symbols: Iterable[str]) -> dict[str, str]:
    names = _texts(given, built_in, "symbol_names")
    return {symbol: names.get(symbol, symbol) for symbol in symbols}


def _group(given: Values, name: str) -> Values:
    return given.group(name) if name in given.values else Values({})


def _texts(given: Values, built_in: Values, name: str) -> dict[str, str]:
    return {
        key: group.text(key) for group in (built_in.group(name), _group(given, name)) for key in group.values
    }


def _sentence(group: Values, key: str) -> Sentence:
    if not isinstance(group.value(key), Mapping):
        return group.text(key)
    forms = group.group(key)
    forms.only(*_PLURALS)
    return {form: forms.text(form) for form in (*forms.values, "other")}


def _placeholders(sentence: Sentence) -> set[str]:
    return set(PLACEHOLDER.findall(sentence if isinstance(sentence, str) else " ".join(sentence.values())))
