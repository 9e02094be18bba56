"""What a user would wrongly think was printed: choices that nothing used."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.job.people import People
from playpress.kit.making import Maker


def idle_choices(makers: Sequence[Maker], people: People) -> Iterator[Diagnostic]:
    for maker in makers:
        game = maker.game
        choices = {
            "players" if "." in name else name: game.flags.get(name, f"--set {name}") for name in game.options
        }
        for name, flag, is_given in (
            ("code", "--code", game.code),
            ("games", "--games", game.games > 1),
            (maker.dealer.words_value, "--words", game.words),
        ):
            choices |= {name: flag} if is_given else {}
        for name, flag in choices.items():
            if name not in maker.used:
                yield _idle(flag, _cure(maker, "code" if name == "games" else name))
        if game.sets and not maker.kit.sets:
            yield _idle("--sets", "This game has no numbered sets. Make tables with --group-size.")
    # The players are the whole run's, so one game that prints them is enough.
    used = {name for maker in makers for name in maker.used}
    if makers and people.spares and "spares" not in used:
        yield _idle("--spares", _cure(makers[0], "players"))
    if makers and (people.names or people.roster) and "players" not in used:
        hint = _cure(makers[0], "players", "This game has names only on a class's cover sheet.")
        yield warning("names are given, but nothing printed here shows them", hint=hint, kind="idle")


def _idle(flag: str, hint: str) -> Diagnostic:
    return warning(f"{flag} is given, but nothing printed here uses it", hint=hint, kind="idle")


def _cure(maker: Maker, name: str, otherwise: str = "No part of this game takes it. Leave it out.") -> str:
    for part in maker.kit.parts.values():
        # A part that was not asked for may be broken or missing.
        with suppress(InputError):
            if name in maker.takes(part) and (part.per != "kit" or name not in ("code", "players")):
                return f"Add the part `{part.name}`."
    return otherwise
