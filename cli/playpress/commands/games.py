"""`playpress games`, and the flags that are made from the options in a game's kit.yaml."""

import inspect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playpress.commands.console import ANY_PLAYER, HELP, say
from playpress.commands.flags import (
    GAME,
    OPTION_PREFIX,
    USUAL,
    GameFlags,
    Json,
    PeopleFlags,
    PrintFlags,
    ReprintFlags,
    checked,
    flag,
)
from playpress.commands.flags import option as flag_option
from playpress.commands.summary import print_json, reporting_errors

if TYPE_CHECKING:
    from playpress.kit.listing import GameInfo, OptionInfo
    from playpress.kit.model import Kit
    from playpress.kit.options import Option

# No option's name starts with a digit.
_OFF_PREFIX = f"{OPTION_PREFIX}0"
_KINDS = {"int": "a whole number", "float": "a number", "bool": "true or false", "text": "text"}


def games(
    named: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Built-in games or folders. Default: all built in."),
    ] = None,
    json: Json = False,
) -> None:
    """Examples:

    playpress games

    playpress games my-game --json
    """
    from playpress import api

    with reporting_errors(json):
        found = api.list_games(*named or ())
    if json:
        print_json({"games": [game.as_json() for game in found]})
        return
    for game in found:
        _show(game)
    say("To print one:  playpress print GAME [PART]... [--OPTION VALUE]...")


def _show(game: "GameInfo") -> None:
    fewest, most = game.players
    players = f"{fewest} or more" if most is None else f"{fewest} to {most}" if most > fewest else str(most)
    facts = [
        f"{players} players",
        game.ages and f"ages {game.ages}",
        game.minutes and f"{game.minutes} minutes",
    ]
    say(f"{game.name}: {game.title}", bold=True)
    for line in filter(None, [game.about, ", ".join(filter(None, facts))]):
        say(f"  {line}")
    rows = [(part.name, part.help + (" (only when named)" if part.extra else "")) for part in game.parts]
    rows += [(f"--preset {preset.name}", preset.help) for preset in game.presets]
    rows += [(f"--theme {theme.name}", theme.title) for theme in game.themes]
    for each in game.options:
        name = each.column or each.name
        rows.append((_flag_for(name) if has_flag(name) else f"--set {name}=", described(each)))
    rows += [(f"--picture {slot.name}=", slot.help) for slot in game.pictures]
    widest = max(len(name) for name, _ in rows) + 2
    for name, about in rows:
        say(f"    {name:<{widest}}{about.strip()}".rstrip())
    say()


def flags_of(kits: Sequence["Kit"]) -> Iterator[inspect.Parameter]:
    if presets := {name: preset.help for kit in kits for name, preset in kit.presets.items()}:
        about = "".join(f" {name}: {text.rstrip('.') or name}." for name, text in presets.items())
        about = f"Start from ready-made choices.{about}".replace("[", r"\[")
        offer = flag_option(USUAL, "NAME", about, autocompletion=lambda: list(presets))
        yield flag("preset", Annotated[str | None, offer])
    options = {
        name: each for kit in kits for each in kit.options.values() for name in (each.field, each.name)
    }
    for name, option in options.items():
        if has_flag(name):
            yield flag(OPTION_PREFIX + name, _annotation(name, option))
        if has_flag(name) and option.type == "bool" and option.default is False and not option.personal:
            # A preset or a saved job may have turned it on.
            off = typer.Option(_flag_for(f"no_{name}"), hidden=True)
            yield flag(_OFF_PREFIX + name, Annotated[bool | None, off])


def has_flag(name: str) -> bool:
    """Any other option is given with --set."""
    return name.isidentifier() and _flag_for(name) not in general_flags()


@cache
def general_flags() -> dict[str, bool]:
    """Those that `print` has for every game, and whether each takes a value."""
    groups = (PeopleFlags, GameFlags, PrintFlags, ReprintFlags)
    flags = {_flag_for(each.name): each.default is not False for group in groups for each in fields(group)}
    del flags["--classes"]
    return (
        flags
        | dict.fromkeys(("-o", "--class", "--set", "--layouts", "--save"), True)
        | dict.fromkeys(HELP, False)
    )


def _flag_for(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def is_a_switch(kit: "Kit", flag: str) -> bool:
    """Whether this is a flag of the kit's that takes no value."""
    switches = [each.name for each in kit.options.values() if each.type == "bool" and not each.personal]
    return any(flag in (_flag_for(name), _flag_for(f"no_{name}")) for name in switches)


def _annotation(name: str, option: "Option") -> Any:
    word = _flag_for(name)
    about = option.help if option.type == "bool" and not option.personal else described(option)
    shown: dict[str, Any] = {
        # Square brackets would be read as markup.
        "help": about.replace("[", r"\["),
        "rich_help_panel": GAME,
        "show_default": False,
        "hidden": name != option.field,
    }
    if option.personal and option.type == "bool":
        return Annotated[
            list[str] | None, typer.Option(word, metavar=ANY_PLAYER, callback=_switched, **shown)
        ]
    if option.personal:
        return Annotated[list[str] | None, typer.Option(word, metavar="VALUE", **shown)]
    if option.type == "bool":
        switch = word if option.default is False else f"{word}/{_flag_for(f'no_{name}')}"
        return Annotated[bool | None, typer.Option(switch, **shown)]
    choices = [typed(choice) for choice in option.choices or ()]
    shown |= {"autocompletion": lambda: choices, "callback": None if option.count else checked(option.read)}
    return Annotated[str | None, typer.Option(word, metavar="VALUE", **shown)]


def _switched(values: list[str] | None) -> list[str]:
    """A name alone switches the option on for that player."""
    plain = ("true", "false", "yes", "no")
    return [text if "=" in text or text in plain else f"{text}=true" for text in values or ()]


def options_from(flags: Mapping[str, Any], pairs: Iterable[str] = ()) -> dict[str, Any]:
    """From the games' own flags, and from the NAME=VALUE `pairs` of --set."""
    given: list[tuple[str, Any]] = []
    for key, value in flags.items():
        name = key.removeprefix(OPTION_PREFIX)
        if key.startswith(_OFF_PREFIX):
            given += [(key.removeprefix(_OFF_PREFIX), False)] if value else []
        elif isinstance(value, list):
            for text in value:
                player, sign, rest = text.partition("=")
                given.append((f"{player.strip()}.{name}", rest) if sign else (name, text))
        elif value is not None:
            given.append((name, value))
    for pair in pairs:
        key, sign, value = pair.partition("=")
        if not sign:
            raise typer.BadParameter("write NAME=VALUE, like board=large", param_hint="--set")
        player, dot, name = key.strip().rpartition(".")
        given.append((player + dot + name.replace("-", "_"), value))
    options: dict[str, Any] = {}
    for key, value in given:
        if key in options:
            raise typer.BadParameter(f"{key} is set twice")
        options[key] = value
    return options


def described(option: "Option | OptionInfo") -> str:
    if option.personal and option.type == "bool":
        return f"{option.help}, for everyone. With a name, for that player."
    allowed = ", ".join(map(typed, option.choices or ())) or _KINDS[option.type]
    ends = (("from", option.least), ("up to", option.most))
    allowed += "".join(f" {word} {end:g}" for word, end in ends if end is not None)
    allowed = f"{option.count} of {allowed}" if option.count else allowed
    usual = "" if option.default in (None, "") else f" Default: {typed(option.default)}."
    personal = " NAME=VALUE is for one player." if option.personal else ""
    return f"{option.help}: {allowed}.{usual}{personal}".removeprefix(": ")


def typed(value: object) -> str:
    """A value as it is typed after its flag."""
    if isinstance(value, tuple):
        return ",".join(map(typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
