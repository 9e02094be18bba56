"""One run that prints the kits of one game or several."""

from collections.abc import Sequence
from pathlib import Path

from playpress.base import files
from playpress.base.built_in import built_in_games
from playpress.base.diagnostics import Place
from playpress.classroom import Roster
from playpress.classroom.people import roster_of
from playpress.job.game import Game
from playpress.job.people import People
from playpress.job.report import Report
from playpress.job.reprint import Reprint
from playpress.job.settings import Output
from playpress.kit.catalogue import kit_named, kit_of_copy
from playpress.kit.earlier_games import EarlierGames
from playpress.kit.leftovers import idle_choices
from playpress.kit.making import Maker
from playpress.press.publish import publish
from playpress.press.run import Press


def print_kits(
    press: Press,
    games: Sequence[Game],
    people: People,
    output: Output,
    roster: Roster | None = None,
    reprint: Reprint | None = None,
) -> Report:
    """A `roster` that has been read already, and perhaps corrected, is printed exactly as it stands."""
    roster = roster or roster_of(people)
    press.findings.add(*roster.warnings)
    if people.group_size and any(pupil.group for pupil in roster.pupils):
        message = "the roster's own groups are used, so --group-size seats only pupils who have none"
        press.findings.warn(message, Place(str(people.roster)), "To regroup, take out or rename that column.")
    notes = list(roster.notes)
    makers = []
    for game in games:
        kit = kit_of_copy(Path(game.game), game.copy_of) if game.copy_of else kit_named(game.game)
        if game.game in built_in_games() and not kit.is_built_in:
            notes.append(
                f"This is your folder {files.shown(kit.folder)}, and not the built-in game of that name."
            )
        makers.append(Maker(press, kit, game, people, roster.pupils))
        makers[-1].make()
    press.findings.add(*idle_choices(makers, people))
    documents = [document for maker in makers for document in maker.documents]
    ready_made = {name: content for maker in makers for name, content in maker.ready_made.items()}
    folder, changed = Path(output.folder), None
    if reprint:
        from playpress.press.reprints import reprinted

        is_whole_kit = not any(game.parts for game in games)
        documents, changed = reprinted(press, documents, reprint, folder, is_whole_kit)
    names = tuple(pupil.name for pupil in roster.pupils)
    earlier = [] if reprint else [EarlierGames(maker, folder) for maker in makers]
    codes = {name: note for each in earlier for name, note in each.notes.items()}
    written = publish(press, documents, output, ready_made, names, codes)
    notes += [note for maker in makers for note in maker.notes]
    notes += [note for each in earlier for note in each.told({file.path for file in written})]
    return Report(
        files=written,
        warnings=press.findings.warnings,
        names=names,
        deals=tuple(deal for maker in makers for deal in maker.deals),
        notes=tuple(notes),
        changed=changed,
    )
