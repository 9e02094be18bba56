"""The options that several commands share, as groups that a command takes by naming their class."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar, dataclass_transform

import typer

from playpress.base.diagnostics import InputError
from playpress.base.sizes import CARD_SIZES, PAPERS
from playpress.job import config_file
from playpress.job.settings import Backs, Format, Output, PrintSettings
from playpress.languages import tags

_PRINTER, _CARDS, _FILES = "Paper and ink", "Cards", "Files"
_LANGUAGES = tuple(tags.languages_in(tags.ENGINE))

_Group = TypeVar("_Group")


@dataclass_transform()
def option_group(group: type[_Group]) -> type[_Group]:
    """A dataclass with only an `__init__`, since writing its other methods would slow every start."""
    return dataclasses.dataclass(repr=False, eq=False)(group)


def option(panel: str, metavar: str, about: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=about, rich_help_panel=panel, show_default=False, **more)


def checked(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """An option's callback, which makes a bad value a usage error."""

    def callback(value: Any) -> Any:
        try:
            if value is not None:
                read(value)
        except InputError as error:
            raise typer.BadParameter(f"{error.diagnostics[0].message}. {error.diagnostics[0].hint}") from None
        return value

    return callback


def _setting(key: str, metavar: str, about: str, choices: tuple[str, ...] = (), panel: str = _PRINTER) -> Any:
    return typer.Option(
        metavar=metavar,
        help=about,
        callback=checked(lambda value: config_file.read_setting(key, value)),
        autocompletion=lambda: list(choices),
        rich_help_panel=panel,
        show_default=False,
    )


Paper = Annotated[
    str | None,
    _setting(
        "paper",
        "NAME",
        f"{', '.join(PAPERS)}, or WxH in mm. Default: what is usual where you are.",
        (*PAPERS,),
    ),
]
Margin = Annotated[
    str | None,
    _setting("margin", "MM", "Blank edge on all four sides. Default: 6.35 at the sides, 12.7 at the ends."),
]
Ink = Annotated[
    str | None,
    _setting(
        "ink",
        "MODE",
        "colour (the default); saver, for little ink; mono, black lines to colour in or photocopy.",
        ("colour", "saver", "mono"),
    ),
]
Language = Annotated[
    str | None,
    _setting(
        "language",
        "TAG",
        f"{', '.join(_LANGUAGES)}, or one that a game adds. Default: English as it is spelt where you are.",
        _LANGUAGES,
    ),
]
Flip = Annotated[
    str | None,
    _setting(
        "flip",
        "EDGE",
        "long (the default) or short: how your printer turns a sheet.",
        ("long", "short"),
        _CARDS,
    ),
]
BackOffset = Annotated[
    str | None,
    _setting(
        "back_offset", "X,Y", "Move backs right and down, in mm. `playpress calibrate` finds it.", (), _CARDS
    ),
]
CardSize = Annotated[
    str | None,
    _setting(
        "card_size",
        "NAME",
        "poker, bridge, mini or another named size. Default: as designed.",
        (*CARD_SIZES,),
        _CARDS,
    ),
]
Out = Annotated[
    Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write in.", rich_help_panel=_FILES)
]
Force = Annotated[
    bool,
    typer.Option(
        "--force", help="Replace files even if playpress did not write them.", rich_help_panel=_FILES
    ),
]
Draft = Annotated[
    bool,
    typer.Option(
        "--draft", help="Draw a labelled placeholder for each missing picture.", rich_help_panel=_FILES
    ),
]
Open = Annotated[
    bool, typer.Option("--open", help="Open the result when it is ready.", rich_help_panel=_FILES)
]
OpenBrowser = Annotated[
    bool | None,
    typer.Option("--open/--no-open", help="Open a browser. Default: when run in a terminal."),
]
Json = Annotated[
    bool, typer.Option("--json", help="Print a report for programs to read.", rich_help_panel=_FILES)
]


@option_group
class Habits:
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
class Printing(Habits):
    two_sided: Annotated[
        bool,
        typer.Option(
            "--two-sided",
            help="Add blank backs, for a printer that prints both sides.",
            rich_help_panel=_PRINTER,
        ),
    ] = False
    label: Annotated[str, option(_PRINTER, "TEXT", 'Starts the footer of every sheet, like "Week 3".')] = ""
    backs: Annotated[
        Backs,
        typer.Option(
            help="duplex: backs on the other side. fold: each beside its front, to fold and glue.",
            rich_help_panel=_CARDS,
        ),
    ] = "none"
    bleed: Annotated[
        float,
        typer.Option(
            min=0, max=25, metavar="MM", help="Print this far past each cut.", rich_help_panel=_CARDS
        ),
    ] = 0
    card_size: CardSize = None
    out: Out = Path("output")
    format: Annotated[
        Format,
        typer.Option(
            help="pdf is for printing; svg and png give a picture of each face.", rich_help_panel=_FILES
        ),
    ] = "pdf"
    dpi: Annotated[
        int,
        typer.Option(
            min=10, max=2400, metavar="N", help="Dots per inch for pictures.", rich_help_panel=_FILES
        ),
    ] = 300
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
            bleed=self.bleed,
            draft=self.draft,
            card_size=self.card_size and self.card_size.strip().lower(),
        )

    def output(self) -> Output:
        return Output(self.out, self.format, self.dpi, self.force)


def _expanded(path: Path) -> Path:
    return Path.home().joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of each dataclass parameter as options, and gather them again for the call."""
    groups: dict[str, Any] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            parameters += inspect.signature(groups[name]).parameters.values()
        else:
            parameters.append(parameter)

    @functools.wraps(command)
    def run(**values: Any) -> None:
        # Windows shells leave ~ for the program to expand.
        values = {
            name: _expanded(value) if isinstance(value, Path) else value for name, value in values.items()
        }
        for name, group in groups.items():
            values[name] = group(
                **{field.name: values.pop(field.name) for field in dataclasses.fields(group)}
            )
        command(**values)

    flat = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
    run.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return run
