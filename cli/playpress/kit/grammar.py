"""Every key of kit.yaml. The reader, the JSON Schema and the reference's test all read this."""

from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import InputError
from playpress.spec import grammar, kinds, terms
from playpress.spec.grammar import REQUIRED, Key, Keys
from playpress.spec.kinds import ANYTHING, FLAG, TEXT, Kind, choice, named_or, number, pair
from playpress.spec.values import describe

_SEATS = number(1, limits.NAMES, whole=True)
_NUMBER = number(-1e15, 1e15)


def _players(value: Any) -> tuple[int, int | None]:
    if not isinstance(value, tuple) or len(value) != 2:
        raise InputError("not-a-range-of-players", value=describe(value))
    fewest, most = _SEATS.convert(value[0]), None if value[1] == "any" else _SEATS.convert(value[1])
    if most is not None and most < fewest:
        raise InputError("players-out-of-order", fewest=fewest, most=most)
    return fewest, most


_PLAYERS = Kind(_players, pair(named_or(_SEATS, {"any": None}), one_for_both=False).schema)

# What a list of games says of one.
BLURB: Keys = {
    "title": Key(TEXT, "The game's name"),
    "about": Key(TEXT, "One line for lists and the page", ""),
    "ages": Key(TEXT, "Who it suits, like 5+", ""),
    "minutes": Key(TEXT, "How long a game lasts, like 20-30", ""),
    "needs": Key(TEXT, "What players must add, like dough and scissors", ""),
}

KIT: Keys = {
    **BLURB,
    "players": Key(
        _PLAYERS, "[fewest, most] at one table. `any` lets a whole class play together", (1, None)
    ),
    "sets": Key(FLAG, "Each table has a numbered set, and a spare is a whole set", False),
    "cover": Key(TEXT, "The layout of the teacher's cover sheet"),
    "engine": Key(TEXT, "The built-in rules that deal and playtest the game"),
}

# The keys that are not plain values.
STRUCTURE = {
    "format": "The version of kit.yaml: 1",
    "game": "The layout whose `let` and `data` the engine reads, and {{ }} in this file may use",
    "options": "What may be chosen, by the name of the `let` that each replaces",
    "parts": "What is printed, by name and in order",
    "presets": "Ready-made choices of parts and options, by name",
    **terms.GROUPS,
    "pictures": "The slots for a user's own pictures. With `extends`: how a slot's photo is shown",
}
CHANGES = {
    "extends": "A built-in game that this folder changes",
    "palette": "With `extends`: colours to change",
    "fonts": "With `extends`: fonts to change",
}

_PER = choice("kit", "class", "table", "game")

PART: Keys = {
    "file": Key(TEXT, "Its layout", REQUIRED),
    "per": Key(_PER, "Printed once; once with a deal for all; for each table; or for each game", "kit"),
    "extra": Key(FLAG, "Printed only when it is named", False),
    "together": Key(FLAG, "An extra that is also written when a whole class plays together", False),
    "web": Key(FLAG, "The engine makes it a web page, in a file of its own", False),
    "help": Key(TEXT, "What it is, for lists and the page", ""),
}

OPTION: Keys = {
    "help": Key(TEXT, "What it does, for lists and the page", ""),
    "default": Key(ANYTHING, "Its value when none is given. Default: the layout's own"),
    "choices": Key(kinds.several(ANYTHING), "The values that it may take"),
    "labels": Key(kinds.mapping_of(TEXT), "Plain words for each choice", ()),
    "count": Key(number(1, 100, whole=True), "Makes it a list of this many different choices"),
    "type": Key(choice("int", "float", "bool", "text"), "Instead of choices: its kind of value"),
    "personal": Key(TEXT, "Lets each player have their own, in this column of their row", ""),
    "only_with": Key(choice("class", "words", "games"), "The page offers it only with this"),
    "for_a_class": Key(ANYTHING, "The value that the page starts with for a class"),
    "least": Key(_NUMBER, "The smallest number"),
    "most": Key(_NUMBER, "The largest number"),
}

PRESET: Keys = {
    "help": Key(TEXT, "What it is for, for lists and the page", ""),
    "parts": Key(kinds.several(TEXT), "What makes the whole kit, in order. Default: the usual parts", ()),
    "per": Key(kinds.mapping_of(_PER), "A new `per` for some of the parts", ()),
    "options": Key(kinds.mapping_of(ANYTHING), "New defaults for some of the options", ()),
}


def json_schema() -> dict[str, Any]:
    from playpress.spec import schema

    layout = schema.json_schema()["properties"]
    text = {"type": "string"}
    more = {
        "format": {"const": grammar.FORMAT},
        "game": text,
        "options": schema.named({"anyOf": [schema.object_of(OPTION), {"not": {"type": "object"}}]}),
        "parts": schema.named({"anyOf": [text, schema.object_of(PART)]}),
        "presets": schema.named(schema.object_of(PRESET)),
        **dict.fromkeys(terms.GROUPS, schema.named({"anyOf": [schema.object_of(terms.TERM), {}]})),
        "pictures": schema.named({"anyOf": [text, schema.object_of(grammar.SLOT)]}),
        "extends": text,
        "palette": schema.named({"anyOf": [text, schema.object_of(grammar.PALETTE) | {"required": []}]}),
        "fonts": layout["fonts"],
    }
    kit = schema.object_of(KIT, schema.described(more, STRUCTURE | CHANGES))
    # An extending folder may give these for each language.
    for key, entry in BLURB.items():
        either = [kit["properties"][key], schema.named(text)]
        kit["properties"][key] = {"anyOf": either, "description": entry.about}
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "playpress kit", **kit}
