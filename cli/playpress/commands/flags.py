"""The options that several commands share, as groups that a command takes by naming their class."""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar, dataclass_transform, get_args

import typer

from playpress.base import config_file
from playpress.base.diagnostics import InputError, in_field
from playpress.base.files import built_in_games
from playpress.base.geometry import CARD_SIZES, PAPERS
from playpress.base.job import GivenName, PictureChoice, Reprint
from playpress.base.languages import tags
from playpress.base.settings import Backs, Format, Output, PrintSettings
from playpress.commands.summary import print_json, problems_as_json

# The panels of a command's help, in order. A printing command's short help only names the options of the last.
PANELS = USUAL, GAME, CLASS, MORE = "The usual choices", "The game", "For a class", "More"
# Keeps the parameters for a game's options apart from a command's own.
OPTION_PREFIX = "option_"
_LANGUAGES = tuple(tags.languages_in(tags.ENGINE))

_Group = TypeVar("_Group")


@dataclass_transform()
def option_group(group: type[_Group]) -> type[_Group]:
    """A dataclass with only an `__init__`, since writing its other methods would slow every start."""
    return dataclasses.dataclass(repr=False, eq=False)(group)


def option(panel: str, metavar: str | None, about: str, *names: str, **more: Any) -> Any:
    return typer.Option(
        *names, metavar=metavar, help=about, rich_help_panel=panel, show_default=False, **more
    )


def checked(read: Callable[[Any], Any]) -> Callable[..., Any]:
    """An option's callback, which makes a bad value a usage error."""

    def callback(context: typer.Context, parameter: typer.CallbackParam, value: Any) -> Any:
        try:
            with in_field(str(parameter.name).removeprefix(OPTION_PREFIX)):
                if value is not None:
                    read(value)
        except InputError as raised:
            if context.params.get("json"):
                print_json(problems_as_json(raised.diagnostics))
            problem = raised.diagnostics[0]
            raise typer.BadParameter(f"{problem.message}. {problem.hint or ''}") from None
        return value

    return callback


def _plain(text: str) -> str:
    return text.strip().lower()


def _setting(panel: str, key: str, metavar: str, about: str, *choices: str) -> Any:
    callback = checked(lambda value: config_file.read_setting(key, value))
    return option(
        panel, metavar, about, parser=_plain, callback=callback, autocompletion=lambda: list(choices)
    )


_PAPER = f"{', '.join(PAPERS)}, or WxH in mm. Default: what is usual where you are."
_MARGIN = "Blank edge on all four sides. Default: 6.35 at the sides, 12.7 at the ends."
_INK = "colour (the default); saver, for little ink; mono, black lines to colour in or photocopy."
_LANGUAGE = (
    f"{', '.join(_LANGUAGES)}, or one that a game adds. Default: English as it is spelt where you are."
)
_FLIP = "long (the default) or short: how your printer turns a sheet."
_OFFSET = "Move backs right and down, in mm. `playpress calibrate` finds it."
_CARD_SIZE = "poker, bridge, mini or another named size. Default: as designed."
_BACKS = "none; duplex, on the other side; or fold, each beside its front, to fold and glue."
_PICTURE = "Your own picture, like hero=drawing.jpg. `playpress art GAME` lists the slots."
_SAVE = "Also save these choices, and who sits where. `playpress print FILE.toml` prints them again."
_GAME = "A built-in game, a folder or a layout file."
_GIVEN_NAME = "Of each name, print the word at its start or end; double, all but the surname; or whole."

GameName = Annotated[Path, typer.Argument(metavar="GAME", help=_GAME, autocompletion=built_in_games)]
Parts = Annotated[list[str] | None, typer.Argument(metavar="[PART]...", help="Only these parts.")]
Paper = Annotated[str | None, _setting(USUAL, "paper", "NAME", _PAPER, *PAPERS)]
Ink = Annotated[str | None, _setting(USUAL, "ink", "MODE", _INK, "colour", "saver", "mono")]
Language = Annotated[str | None, _setting(USUAL, "language", "TAG", _LANGUAGE, *_LANGUAGES)]
Margin = Annotated[str | None, _setting(MORE, "margin", "MM", _MARGIN)]
Flip = Annotated[str | None, _setting(MORE, "flip", "EDGE", _FLIP, "long", "short")]
BackOffset = Annotated[str | None, _setting(MORE, "back_offset", "X,Y", _OFFSET)]
CardSize = Annotated[str | None, _setting(MORE, "card_size", "NAME", _CARD_SIZE, *CARD_SIZES)]
CardBacks = Annotated[Backs, option(USUAL, "WHERE", _BACKS)]
Bleed = Annotated[float, option(MORE, "MM", "Draw this far past each cut.", min=0, max=25)]
Pictures = Annotated[list[str] | None, option(USUAL, "SLOT=FILE", _PICTURE)]
Layouts = Annotated[Path | None, option(MORE, "FOLDER", "Use your own copy, made by `playpress new`.")]
Out = Annotated[Path, option(USUAL, "DIR", "The folder to write in.", "--out", "-o")]
Save = Annotated[Path | None, option(CLASS, "FILE.toml", _SAVE)]
Open = Annotated[bool, option(USUAL, None, "Open the result when it is ready.", "--open")]
Force = Annotated[bool, option(MORE, None, "Replace files even if playpress did not write them.", "--force")]
Draft = Annotated[bool, option(MORE, None, "Draw a labelled placeholder for a missing picture.", "--draft")]
Json = Annotated[bool, option(MORE, None, "Print a report for programs to read.", "--json", is_eager=True)]
OpenBrowser = Annotated[
    bool | None,
    typer.Option("--open/--no-open", help="Open a browser. Default: when run in a terminal."),
]


@option_group
class Remembered:
    """What a config file or the environment may remember."""

    paper: Paper = None
    margin: Margin = None
    ink: Ink = None
    flip: Flip = None
    back_offset: BackOffset = None
    language: Language = None

    def given(self) -> dict[str, Any]:
        values = {key: getattr(self, key) for key in config_file.KEYS}
        return {
            key: config_file.read_setting(key, value) for key, value in values.items() if value is not None
        }

    def settings(self) -> PrintSettings:
        """Flags win over the environment, and that over the config file."""
        return PrintSettings(**(config_file.remembered() | self.given()))


@option_group
class PrintFlags(Remembered):
    backs: CardBacks = "none"
    two_sided: Annotated[
        bool, option(MORE, None, "Add blank backs, for a printer that prints both sides.", "--two-sided")
    ] = False
    booklet: Annotated[
        bool, option(MORE, None, "Print the rule book two pages to a side, to fold and staple.", "--booklet")
    ] = False
    label: Annotated[str, option(MORE, "TEXT", 'Starts the footer of every sheet, like "Class 2B".')] = ""
    bleed: Bleed = 0
    card_size: CardSize = None
    out: Out = Path("output")
    format: Annotated[
        Format, option(MORE, "KIND", "pdf (the default); or svg or png, for a picture of each face.")
    ] = "pdf"
    dpi: Annotated[int, option(MORE, "N", "Dots per inch for pictures. Default: 300.", min=10, max=2400)] = (
        300
    )
    picture: Pictures = None
    draft: Draft = False
    force: Force = False
    open: Open = False
    json: Json = False

    def settings(self) -> PrintSettings:
        return dataclasses.replace(
            super().settings(),
            backs=self.backs,
            label=self.label,
            two_sided=self.two_sided,
            booklet=self.booklet,
            bleed=self.bleed,
            draft=self.draft,
            card_size=self.card_size,
        )

    def pictures(self) -> dict[str, PictureChoice]:
        """From SLOT=FILE, and from choices like SLOT.zoom=2."""
        from playpress.spec.grammar import FRAMING
        from playpress.spec.values import Items

        slots: dict[str, dict[str, Any]] = {}
        for pair in self.picture or ():
            name, _, value = pair.partition("=")
            slot, _, key = name.strip().lower().partition(".")
            if not value or (key and key not in FRAMING):
                advice = f"write SLOT=FILE, like hero=drawing.jpg, or SLOT.KEY=VALUE for {', '.join(FRAMING)}"
                raise typer.BadParameter(advice, param_hint="--picture")
            if (key or "file") in (chosen := slots.setdefault(slot, {})):
                raise typer.BadParameter(f"{name} is given twice", param_hint="--picture")
            with in_field("pictures"):
                typed = Items(value.split(",")) if key == "focus" else value
                chosen[key or "file"] = FRAMING[key].kind.convert(typed) if key else with_home(Path(value))
        return {slot: PictureChoice(**chosen) for slot, chosen in slots.items()}

    def output(self) -> Output:
        return Output(self.out, self.format, self.dpi, self.force)


@option_group
class PeopleFlags:
    names: Annotated[list[str] | None, option(USUAL, '"A,B"', "The players' names, with commas between.")] = (
        None
    )
    roster: Annotated[
        list[Path] | None,
        option(CLASS, "FILE", "A class list: a spreadsheet, a CSV file or one name a line."),
    ] = None
    group_size: Annotated[int | None, option(CLASS, "N", "Seat the players at tables of N.", min=1)] = None
    spares: Annotated[int, option(CLASS, "N", "Extra blank sheets for players, or extra sets.", min=0)] = 0
    name_column: Annotated[str | None, option(MORE, "HEADER", "The roster's column of names.")] = None
    given_name: Annotated[GivenName | None, option(MORE, "WHICH", _GIVEN_NAME)] = None
    classes: Annotated[
        list[str] | None,
        option(MORE, "NAME", "Only this class of the roster. Give it again for another.", "--class"),
    ] = None
    classes_apart: Annotated[
        bool, option(MORE, None, "Give each class its own tables.", "--classes-apart")
    ] = False

    def given(self) -> dict[str, Any]:
        if self.names and self.roster:
            raise typer.BadParameter("give --names or --roster, not both")
        if self.roster and len(self.roster) > 1:
            raise typer.BadParameter("put the lists in one file, with a Class column", param_hint="--roster")
        values = vars(self) | {"roster": self.roster and self.roster[0]}
        return {name: value for name, value in values.items() if value is not None}


@option_group
class GameFlags:
    preset: Annotated[
        str | None, option(MORE, "NAME", "Start from ready-made choices. Other flags win over them.")
    ] = None
    theme: Annotated[
        str | None, option(GAME, "NAME", "Another look and name. `playpress games` lists them.")
    ] = None
    players: Annotated[int | None, option(GAME, "N", "How many play, if you give no names.", min=1)] = None
    code: Annotated[str | None, option(GAME, "CODE", "Deal the game with this code again.", "--code")] = None
    words: Annotated[
        list[Path] | None, option(CLASS, "FILE", "Your own words. Give it again for another list.")
    ] = None
    week: Annotated[
        int | None, option(CLASS, "N", "This week of a term's words. Earlier weeks are revised.", min=1)
    ] = None
    games: Annotated[int, option(CLASS, "N", "How many games, each a new deal.", min=1)] = 1
    sets: Annotated[int | None, option(CLASS, "N", "How many sets, of a game that has them.", min=1)] = None


@option_group
class ReprintFlags:
    only: Annotated[
        str | None,
        option(MORE, "3,7-9", "Only these pieces, as the preview numbers them.", callback=checked(Reprint)),
    ] = None
    changed_since: Annotated[
        Path | None, option(MORE, "OLD.pdf", "Only the pieces that look different from this earlier PDF.")
    ] = None


def flag(name: str, annotation: Any, default: Any = None) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _parameters_of(command: Callable[..., Any]) -> list[inspect.Parameter]:
    """Its own, with the fields of each dataclass in that one's place."""
    flat: list[inspect.Parameter] = []
    for parameter in inspect.signature(command).parameters.values():
        if dataclasses.is_dataclass(parameter.annotation):
            flat += inspect.signature(parameter.annotation).parameters.values()  # type: ignore[arg-type]
        elif parameter.kind != parameter.VAR_KEYWORD:
            flat.append(parameter)
    return [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat]


def flattened(command: Callable[..., None], more: Iterable[inspect.Parameter] = ()) -> Callable[..., None]:
    """The groups are gathered again for the call, and `more` replace flags or go to the `**` parameter."""

    @functools.wraps(command)
    def run(**values: Any) -> None:
        values = {name: with_home(value) for name, value in values.items()}
        for name, parameter in inspect.signature(command).parameters.items():
            if dataclasses.is_dataclass(group := parameter.annotation):
                own = {field.name: values.pop(field.name) for field in dataclasses.fields(group)}
                values[name] = parameter.annotation(**own)
        command(**values)

    by_name = {parameter.name: parameter for parameter in (*_parameters_of(command), *more)}
    parameters = sorted(by_name.values(), key=_panel_number)
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _panel_number(parameter: inspect.Parameter) -> int:
    """Help shows the panels in the order that it meets them."""
    panels = (about.rich_help_panel for about in get_args(parameter.annotation)[1:])
    return next((PANELS.index(panel) for panel in panels if panel), -1)


def with_home(value: Any) -> Any:
    """Windows shells leave ~ for the program to expand."""
    if isinstance(value, list):
        return list(map(with_home, value))
    is_in_home = isinstance(value, Path) and value.parts[:1] == ("~",)
    return Path.home().joinpath(*value.parts[1:]) if is_in_home else value
