"""A kit's options that have `choices`: as the page's controls, and as values for a layout."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.compose import Composer
from playpress.kit.model import Kit
from playpress.spec.model import names_used
from playpress.spec.values import text_of


def controls_of(kit: Kit) -> list[dict[str, Any]]:
    return [
        {
            "name": option.name,
            "legend": option.help or option.name,
            "count": option.count,
            "choices": [{"value": text_of(each), "label": option.label(each)} for each in option.choices],
        }
        for option in kit.options.values()
        if option.choices
    ]


def values_for(kit: Kit, ticked: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """A tick that kit.yaml no longer offers gives way to the default."""
    values = kit.values({})
    for name, option in kit.options.items():
        if texts := [text for each, text in ticked if each == name]:
            with suppress(InputError):
                values[name] = option.read(texts if option.count else texts[0])
    return values


def ticks_of(kit: Kit, composer: Composer) -> dict[str, list[str]]:
    """The choices that the layout has just been drawn with, for the options that change it."""
    used = names_used(composer.layout) & kit.options.keys()
    values = {name: composer.value(name) for name in used if kit.options[name].choices}
    return {
        name: [text_of(each) for each in (value if isinstance(value, tuple | list) else [value])]
        for name, value in values.items()
    }
