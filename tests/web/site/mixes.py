"""Requests that between them have every theme, preset, part, language, ink and value of a game's options."""

import random
from itertools import chain, cycle, islice


def mixes_of(game, seed):
    """`game` is a `GameInfo`. Each request mixes a value of everything, at random."""
    chance = random.Random(seed)
    fields = {
        "theme": ["", *(theme.name for theme in game.themes)],
        "preset": ["", *(preset.name for preset in game.presets)],
        "part": ["", "", "", *(part.name for part in game.parts if part.extra)],
        "language": list(game.languages),
        "ink": ["colour", "saver", "mono"],
        "paper": ["a4", "letter"],
        "backs": ["none", "duplex"],
        "names": ["", "Ada, Zoë"],
    }
    options = {option.name: _values(option, chance) for option in game.options}
    count = max(map(len, chain(fields.values(), options.values())))

    def dealt(choices):
        columns = [chance.sample(list(islice(cycle(each), count)), count) for each in choices.values()]
        return [{key: each[row] for key, each in zip(choices, columns, strict=True)} for row in range(count)]

    for request, chosen in zip(dealt(fields), dealt(options), strict=True):
        given = {name: value for name, value in chosen.items() if value is not None}
        yield {"game": game.name, "code": "OTTER-9", **request, "options": given}


def _values(option, chance):
    if option.count:
        return [chance.sample(option.choices, option.count) for _ in option.choices]
    if option.choices:
        return list(map(str, option.choices))
    return {"bool": [True, False], "text": [None, "Zoë’s day"]}.get(option.type, [None, str(option.least)])
