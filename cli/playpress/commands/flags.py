"""The options that several commands share, as groups that a command takes by naming their class."""

import copy
import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar, dataclass_transform, get_args

import typer

from playpress.base import config_file
from playpress.base.diagnostics import InputError, in_field
from playpress.base.files import built_in_games
from playpress.base.geometry import CARD_SIZES, PAPERS
from playpress.base.job import GivenName, Job, PictureChoice, Reprint
from playpress.base.languages import tags
from playpress.base.settings import Backs, Format, PrintSettings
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


def _count(panel: str, about: str, least: int = 1) -> Any:
    def check(count: int | None) -> int | None:
        # typer's own `min` would show in the help, as [x>=1].
        if count is not None and count < least:
            raise typer.BadParameter(f"it must be at least {least}")
        return count

    return option(panel, "N", about, callback=check)


def _plain(text: str) -> str:
    return text.strip().lower()


def _setting(panel: str, key: str, metavar: str, about: str, *choices: str) -> Any:
    callback = checked(lambda value: config_file.read_setting(key, value))
    return option(
        panel, metavar, about, parser=_plain, callback=callback, autocompletion=lambda: list(choices)
    )


_PAPER = f"{', '.join(PAPERS)}, or WxH in mm."
_MARGIN = "Blank edge on all four sides. Default: 6.35 at the sides, 12.7 at the ends."
_INK = "colour; saver, for little ink; or mono, to colour in or photocopy."
_LANGUAGE = f"{', '.join(_LANGUAGES)}, or a game's own."
_FLIP = "long (the default) or short: how your printer turns a sheet."
_OFFSET = "Move backs right and down, in mm. `playpress calibrate` finds it."
_CARD_SIZE = "poker, bridge, mini or another named size. Default: as designed."
_BACKS = "none; duplex, on the other side; or fold, each beside its front, to fold and glue."
_PICTURE = "Your own picture, like hero=drawing.jpg. `playpress art GAME` lists the slots."
_SAVE = "Also save these choices and the seats, for `playpress print FILE.toml`."
_FORMAT = "pdf (the default); or svg or png, for a picture of each face."
_DPI = "Dots per inch for pictures. Default: 300."
_PRESET = "Start from ready-made choices."
_GAME = "A built-in game, a folder or a layout file."
_GAMES = "Built-in games or folders. Default: every built-in game."
_GIVEN_NAME = "Of each name, print the word at its start or end; double, all but the surname; or whole."

GameName = Annotated[Path, typer.Argument(metavar="GAME", help=_GAME, autocompletion=built_in_games)]
GameNames = Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help=_GAMES)]
Parts = Annotated[list[str] | None, typer.Argument(metavar="[PART]...", help="Only these parts.")]
Paper = Annotated[str | None, _setting(USUAL, "paper", "NAME", _PAPER, *PAPERS)]
Ink = Annotated[str | None, _setting(USUAL, "ink", "MODE", _INK, "colour", "saver", "mono")]
Language = Annotated[str | None, _setting(USUAL, "language", "TAG", _LANGUAGE, *_LANGUAGES)]
Margin = Annotated[str | None, _setting(MORE, "margin", "MM", _MARGIN)]
Flip = Annotated[str | None, _setting(MORE, "flip", "EDGE", _FLIP, "long", "short")]
BackOffset = Annotated[str | None, _setting(MORE, "back_offset", "X,Y", _OFFSET)]
CardSize = Annotated[str | None, _setting(MORE, "card_size", "NAME", _CARD_SIZE, *CARD_SIZES)]
CardBacks = Annotated[Backs | None, option(MORE, "WHERE", _BACKS)]
Bleed = Annotated[float | None, option(MORE, "MM", "Draw this far past each cut.", min=0, max=25)]
Pictures = Annotated[list[str] | None, option(USUAL, "SLOT=FILE", _PICTURE)]
Layouts = Annotated[Path | None, option(MORE, "FOLDER", "Use your own copy, made by `playpress new`.")]
_OUT = option(USUAL, "DIR", "The folder to write in.", "--out", "-o")
Out = Annotated[Path, _OUT]
OutOrNone = Annotated[Path | None, _OUT]
Pairs = Annotated[
    list[str] | None,
    option(MORE, "NAME=VALUE", "Any option of the game. PLAYER.NAME=VALUE is for one player.", "--set"),
]
Save = Annotated[Path | None, option(CLASS, "FILE.toml", _SAVE)]
Open = Annotated[bool, option(USUAL, None, "Open the result when it is ready.", "--open")]
Force = Annotated[bool, option(MORE, None, "Replace files even if playpress did not write them.", "--force")]
Draft = Annotated[bool, option(MORE, None, "Draw a labelled placeholder for a missing picture.", "--draft")]
Json = Annotated[bool, option(MORE, None, "Print a report for programs to read.", "--json", is_eager=True)]
OpenBrowser = Annotated[
    bool | None,
    typer.Option("--open/--no-open", help="Open a browser. Default: when run in a terminal."),
]


def given(group: object) -> dict[str, Any]:
    """The flags that were typed. Any other is None, or a switch that is off."""
    return {name: value for name, value in vars(group).items() if value is not None and value is not False}


@option_group
class Remembered:
    """What a config file or the environment may remember."""

    paper: Paper = None
    margin: Margin = None
    ink: Ink = None
    flip: Flip = None
    back_offset: BackOffset = None
    language: Language = None

    def changes(self) -> dict[str, Any]:
        """What was typed, as the fields of a job."""
        return {
            key: config_file.read_setting(key, value) if key in config_file.KEYS else value
            for key, value in given(self).items()
        }

    def settings(self) -> PrintSettings:
        """Flags win over the environment, and that over the config file."""
        return Job([]).changed(**config_file.remembered() | self.changes()).settings


@option_group
class OutputFlags(Remembered):
    """What printing and exporting share."""

    card_size: CardSize = None
    folder: OutOrNone = None
    picture: Pictures = None
    force: Force = False
    open: Open = False
    json: Json = False

    def changes(self) -> dict[str, Any]:
        return super().changes() | {"pictures": _picture_choices(self.picture or ())}


@option_group
class PrintFlags(OutputFlags):
    backs: CardBacks = None
    two_sided: Annotated[
        bool, option(MORE, None, "Add blank backs, for a printer that prints both sides.", "--two-sided")
    ] = False
    booklet: Annotated[
        bool, option(MORE, None, "Print the rule book two pages to a side, to fold and staple.", "--booklet")
    ] = False
    label: Annotated[str | None, option(MORE, "TEXT", 'Starts every footer, like "Class 2B".')] = None
    bleed: Bleed = None
    format: Annotated[Format | None, option(MORE, "KIND", _FORMAT)] = None
    dpi: Annotated[int | None, option(MORE, "N", _DPI, min=10, max=2400)] = None
    draft: Draft = False


def _picture_choices(pairs: Iterable[str]) -> dict[str, PictureChoice]:
    """From SLOT=FILE, and from choices like SLOT.zoom=2."""
    from playpress.spec.grammar import FRAMING
    from playpress.spec.values import Items

    slots: dict[str, dict[str, Any]] = {}
    for pair in pairs:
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


@option_group
class GameFlags:
    """Who plays, and what is dealt to them."""

    names: Annotated[list[str] | None, option(USUAL, '"A,B"', "The players' names.")] = None
    preset: Annotated[str | None, option(USUAL, "NAME", _PRESET)] = None
    theme: Annotated[str | None, option(GAME, "NAME", "Another look and name.")] = None
    players: Annotated[int | None, _count(GAME, "How many play, if you give no names.")] = None
    code: Annotated[str | None, option(GAME, "CODE", "Deal the game with this code again.", "--code")] = None
    roster: Annotated[list[Path] | None, option(CLASS, "FILE", "A class list, such as a spreadsheet.")] = None
    group_size: Annotated[int | None, _count(CLASS, "Seat the players at tables of N.")] = None
    words: Annotated[list[Path] | None, option(CLASS, "FILE", "Your own words. Repeat it for more.")] = None
    week: Annotated[int | None, _count(CLASS, "This week of a term's words.")] = None
    spares: Annotated[int | None, _count(MORE, "Extra blank sheets for players, or extra sets.", 0)] = None
    games: Annotated[int | None, _count(MORE, "How many games, each a new deal.")] = None
    sets: Annotated[int | None, _count(MORE, "How many sets to print.")] = None
    name_column: Annotated[str | None, option(MORE, "HEADER", "The roster's column of names.")] = None
    given_name: Annotated[GivenName | None, option(MORE, "WHICH", _GIVEN_NAME)] = None
    classes: Annotated[
        list[str] | None,
        option(MORE, "NAME", "Only this class of the roster. Repeat it for another.", "--class"),
    ] = None
    classes_apart: Annotated[
        bool, option(MORE, None, "Give each class its own tables.", "--classes-apart")
    ] = False
    layouts: Layouts = None

    def changes(self) -> dict[str, Any]:
        if self.names and self.roster:
            raise typer.BadParameter("give --names or --roster, not both")
        if self.roster and len(self.roster) > 1:
            raise typer.BadParameter("put the lists in one file, with a Class column", param_hint="--roster")
        return given(self) | ({"roster": self.roster[0]} if self.roster else {})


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


def _with_help(parameter: inspect.Parameter, **shown: Any) -> inspect.Parameter:
    kind, about = get_args(parameter.annotation)
    about = copy.copy(about)
    vars(about).update(shown)
    return parameter.replace(annotation=Annotated[kind, about])


def _parameters_of(command: Callable[..., Any]) -> list[inspect.Parameter]:
    """Its own, with the fields of each dataclass in that one's place."""
    flat: list[inspect.Parameter] = []
    for parameter in inspect.signature(command).parameters.values():
        if dataclasses.is_dataclass(parameter.annotation):
            flat += inspect.signature(parameter.annotation).parameters.values()  # type: ignore[arg-type]
        elif parameter.kind != parameter.VAR_KEYWORD:
            flat.append(parameter)
    return [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat]


def flattened(
    command: Callable[..., None],
    more: Iterable[inspect.Parameter] = (),
    shown: Mapping[str, Mapping[str, Any]] | None = None,
) -> Callable[..., None]:
    """The groups are gathered again for the call, and `more` replace flags or go to the `**` parameter.

    `shown` changes the help of some flags.
    """

    @functools.wraps(command)
    def run(**values: Any) -> None:
        values = {name: with_home(value) for name, value in values.items()}
        for name, parameter in inspect.signature(command).parameters.items():
            if dataclasses.is_dataclass(group := parameter.annotation):
                own = {field.name: values.pop(field.name) for field in dataclasses.fields(group)}
                values[name] = parameter.annotation(**own)
        command(**values)

    by_name = {parameter.name: parameter for parameter in (*_parameters_of(command), *more)}
    by_name |= {
        name: _with_help(by_name[name], **own) for name, own in (shown or {}).items() if name in by_name
    }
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
