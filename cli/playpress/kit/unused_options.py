"""Warns of choices that nothing used, which a user would wrongly think were printed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.job import Job
from playpress.base.wording import Field, Phrase, phrase
from playpress.kit.documents import Maker

# The value through which each of these fields reaches a layout.
_VALUES = {"games": "code", "spares": "players", "names": "players", "roster": "players", "pupils": "players"}


def unused_choices(job: Job, makers: Sequence[Maker], used: Collection[str]) -> Iterator[Diagnostic]:
    """It is enough that one game of the job uses a choice."""
    for field, value in _given(job, makers, used):
        if value in used:
            continue
        hint = _part_that_takes(makers, _VALUES.get(field, value)) if makers else phrase("leave-it-out")
        if field in ("names", "roster", "pupils") and makers:
            yield warning("names-unused", hint=hint, field=field)
        elif field == "sets":
            yield warning("sets-unused", field=field)
        else:
            yield warning("choice-unused", hint=hint, field=field, choice=Field(field))


def _given(job: Job, makers: Sequence[Maker], used: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each field that was given, and what it is called among the values that were used."""
    values = [each.dealer.words_value for each in makers if each.game.has_words]
    words = max(values, key=used.__contains__, default="words")
    for game in job.games:
        for key in game.options:
            player, _, name = key.rpartition(".")
            yield name, "players" if player else name
        given = {"code": game.code, "games": game.games > 1, "sets": game.sets}
        yield from ((name, name) for name, is_given in given.items() if is_given)
        if game.has_words:
            yield "words", words
    if job.people.spares:
        yield "spares", "spares"
    yield from [(name, "players") for name in ("names", "roster", "pupils") if getattr(job.people, name)][:1]


def _part_that_takes(makers: Sequence[Maker], value: str) -> Phrase | None:
    for maker in makers:
        name = maker.kit.personal[value].name if value in maker.kit.personal else value
        for part in maker.kit.parts.values():
            # A part that was not asked for may be broken or missing.
            with suppress(InputError):
                if name in maker.inputs(part) and (part.per != "kit" or name not in ("code", "players")):
                    return phrase("add-the-part", part=part.name)
    return None
