"""The designer's commands: `new`, `art`, `translate` and `check`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from playpress.base.settings import Output
from playpress.commands.console import open_path, progress, say
from playpress.commands.flags import (
    Draft,
    Force,
    GameName,
    Json,
    Language,
    Open,
    Out,
    Paper,
    Parts,
    Remembered,
    checked,
)
from playpress.commands.summary import (
    as_argument,
    finish,
    plural,
    print_json,
    problems_as_json,
    reporting_errors,
    show_problems,
)
from playpress.design import scaffold


def new(
    template: Annotated[
        str,
        typer.Argument(
            metavar="GAME|blank",
            help="What to start from. `playpress games` lists the games.",
            callback=checked(scaffold.check_template),
            autocompletion=scaffold.templates,
        ),
    ],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the copy.")],
    extends: Annotated[
        bool,
        typer.Option("--extends", help="Hold only your changes to its pictures, tables, colours and fonts."),
    ] = False,
    force: Force = False,
    open: Open = False,
    json: Json = False,
) -> None:
    """Examples:

    playpress new kersplatt my-game --extends

    playpress new blank my-deck
    """
    with reporting_errors(json):
        report = scaffold.new(template, folder, extends=extends, force=force)
    if open:
        open_path(folder)
    if json:
        print_json(report.as_json())
        return
    name = as_argument(str(folder))
    where = "Colours and fonts go in kit.yaml" if extends else "The cards' layout is in deck.yaml"
    say(f"Made {folder}: {plural(len(report.files), 'file')}. {where}, pictures in art.", bold=True)
    if extends:
        say(f"  List its pictures:   playpress art {name}")
    say(f"  See it as you edit:  playpress preview {name}")
    say(f"  Look for problems:   playpress check {name}")
    say(f"  Print it:            playpress {'build' if template == scaffold.BLANK else 'print'} {name}")


def art(
    game: GameName,
    parts: Parts = None,
    copy: Annotated[
        list[str] | None,
        typer.Option("--copy", metavar="PICTURE", help="Copy this one into the folder's art, to edit."),
    ] = None,
    sheet: Annotated[bool, typer.Option("--sheet", help="Print them all, with their names.")] = False,
    paper: Paper = None,
    out: Out = Path("output"),
    force: Force = False,
    open: Open = False,
    json: Json = False,
) -> None:
    """Examples:

    playpress art kersplatt

    playpress art kersplatt --sheet --open

    playpress art my-game --copy hand
    """
    from playpress.design import pictures

    with reporting_errors(json):
        if copy:
            finish(pictures.copy_pictures(game, *copy, force=force), None, json, open_it=False)
            return
        if sheet:
            settings, output = Remembered(paper=paper, ink="colour").settings(), Output(out, force=force)
            finish(
                pictures.contact_sheet(
                    game, *parts or (), settings=settings, output=output, progress=progress
                ),
                settings,
                json,
                open,
            )
            return
        slots, found = (
            pictures.list_slots(game),
            pictures.list_pictures(game, *parts or (), progress=progress),
        )
    if json:
        print_json({"slots": list(map(asdict, slots)), "pictures": [picture.as_json() for picture in found]})
        return
    if slots:
        widest = max(len("slot"), *(len(slot.name) for slot in slots)) + 2
        say(f"{'slot':<{widest}}what it shows", bold=True)
        for slot in slots:
            say(f"{slot.name:<{widest}}{slot.help}" + (f"  (filled by {slot.file})" if slot.file else ""))
        say(f"Fill one with a file like art/{slots[0].name}.jpg, or with --picture {slots[0].name}=FILE.\n")
    widest = max((len(picture.name) for picture in found), default=0) + 2
    say(f"{'picture':<{widest}}{'largest, mm':<13}used in", bold=True)
    for picture in found:
        own = f"  (replaced by {picture.replaced_by})" if picture.replaced_by else ""
        size = "{:.0f} x {:.0f}".format(*picture.size)
        say(f"{picture.name:<{widest}}{size:<13}{', '.join(picture.parts)}{own}")


def translate(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="Your game's folder, or a layout in it.")],
    languages: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TAG]...", help="Languages to start or update, like it or pt-BR."),
    ] = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Examples:

    playpress translate my-game it

    playpress translate my-game
    """
    from playpress.design import translating

    folder = game.parent if game.is_file() else game
    with reporting_errors(json):
        report = translating.translate(folder, *(languages or ()), force=force)
    finish(report, None, json, open_it=False)
    if not json:
        say("Fill in each msgstr, in a text editor or a tool for PO files.")
        say(f"Then: playpress check {as_argument(str(folder))}")


def check(
    game: GameName,
    parts: Parts = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    paper: Paper = None,
    language: Language = None,
    draft: Draft = False,
    json: Json = False,
) -> None:
    """Example:

    playpress check my-game --strict
    """
    from playpress.design import checking

    with reporting_errors(json):
        # A remembered language would hide the others.
        settings = replace(
            Remembered(paper=paper).settings(),
            language=Remembered(language=language).changes().get("language"),
            draft=draft,
        )
        problems = checking.check(game, settings, parts=parts or (), progress=progress)
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    show_problems(problems, most=None)
    if json:
        print_json(problems_as_json(problems))
    else:
        found = f"{plural(len(errors), 'error')} and {plural(len(warnings), 'warning')}"
        say(f"{game}: {found if problems else 'no problems found'}", bold=True)
    if errors or (strict and warnings):
        raise typer.Exit(1)
