"""Finds what is amiss in a designer's game, though it would print."""

from dataclasses import replace

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.kit.engine import engine_named
from playpress.kit.model import Kit
from playpress.kit.sources import SOURCES
from playpress.spec import read_values


def edit_warnings(kit: Kit) -> list[Diagnostic]:
    """Raises if the pages would be wrong. Other faults only warn, as a designer may be changing the rules."""
    if kit.is_built_in or not kit.game or not kit.engine:
        return []
    engine, place = engine_named(kit.engine), Place(files.shown(kit.game))
    try:
        values = read_values(kit.game, SOURCES)
    except InputError:
        # The layouts that read it report this.
        return []
    try:
        engine.check_printable(kit, values)
    except InputError as error:
        raise error.at(place) from None
    try:
        return engine.warnings(kit, values)
    except InputError as error:
        return [replace(problem, severity="warning") for problem in error.at(place).diagnostics]
