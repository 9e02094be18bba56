"""Finds what is amiss in a designer's game, though it would print."""

from collections.abc import Iterator
from dataclasses import replace

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, error
from playpress.base.wording import Field, did_you_mean, phrase
from playpress.kit.engine import engine_named, inputs_of
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.kit.sources import SOURCES
from playpress.spec import read_values
from playpress.spec.model import names_used
from playpress.spec.values import text_of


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


def option_faults(kit: Kit, press: Press) -> Iterator[Diagnostic]:
    """Options that change nothing, and choices that cannot be printed."""
    layouts = {part: press.composer(part.path).layout for part in kit.parts.values()}
    dealer = engine_named(kit.engine).dealer
    for name, option in kit.options.items():
        users = [part for part, layout in layouts.items() if name in inputs_of(part, layout, dealer)]
        if not users:
            declared = sorted({name for layout in layouts.values() for name in layout.lets})
            hint = None if name in declared else phrase("add-under-let", nearest=did_you_mean(name, declared))
            yield error("option-does-nothing", option.place, hint=hint, value=name)
        readers = [part for part in users if name in names_used(layouts[part])]
        for choice in () if option.count else option.choices or ():
            known = set(press.findings)
            for part in readers:
                press.section(part.path, {name: choice}, may_be_empty=True)
            for problem in press.findings.errors:
                if problem not in known:
                    when = phrase("with-choice", choice=Field(option.field), value=text_of(choice))
                    yield replace(problem, condition=when)
