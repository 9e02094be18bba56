"""Finds the game that a command's arguments name, and makes flags of the options in its kit.yaml."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playpress.base.diagnostics import InputError
from playpress.commands.console import ANY_PLAYER, HELP
from playpress.commands.flags import (
    GAME,
    MORE,
    OPTION_PREFIX,
    GameFlags,
    PrintFlags,
    ReprintFlags,
    checked,
    flag,
    flattened,
    with_home,
)
from playpress.kit.lookup import is_saved_job, kit_around, kit_named, path_named
from playpress.kit.model import Kit
from playpress.kit.options import Option

if TYPE_CHECKING:
    from playpress.kit.listing import OptionInfo

# No option's name starts with a digit.
_OFF_PREFIX = f"{OPTION_PREFIX}0"
_METAVARS = {"int": "N", "float": "NUMBER", "text": "TEXT"}
# The general flags that only some games can use, by what such a game `takes`.
_FLAGS_FOR = {"words": ("words", "week"), "code": ("code", "games"), "sets": ("sets",)}


def for_the_game_named(command: Callable[..., None], arguments: Sequence[str]) -> Callable[..., None]:
    """The command, with the flags of the game that these arguments name."""
    kit = None
    if _own_flags(arguments) or _asks_for_help(arguments):
        copy = copy_named(arguments)
        kit = kit_named(copy) if copy else _kit_among(arguments)
    return with_flags_of([kit] if kit else [], command, arguments)


def with_flags_of(
    kits: Sequence[Kit], command: Callable[..., None], arguments: Sequence[str], *more: inspect.Parameter
) -> Callable[..., None]:
    shown = _help_for(kits) if kits else {}
    if kits and _asks_for_help(arguments):
        # Help is still given for a game with a broken layout.
        with suppress(InputError):
            shown |= _help_from_layouts(kits)
    return flattened(command, (*more, *_flags_of(kits)), shown)


def _asks_for_help(arguments: Sequence[str]) -> bool:
    return not set(arguments).isdisjoint(HELP)


def _help_for(kits: Sequence[Kit]) -> dict[str, dict[str, Any]]:
    presets = {name: preset.help.rstrip(".") or name for kit in kits for name, preset in kit.presets.items()}
    themes = [name for kit in kits for name in kit.themes]
    each_preset = " ".join(f"{name}: {about}." for name, about in presets.items())
    return {
        "preset": {
            "help": _escaped(each_preset),
            "hidden": not presets,
            "autocompletion": lambda: [*presets],
        },
        "theme": {"help": f"Another look: {', '.join(themes)}.", "hidden": not themes},
        "picture": {"hidden": not any(kit.pictures for kit in kits)},
    }


def _help_from_layouts(kits: Sequence[Kit]) -> dict[str, dict[str, Any]]:
    """Hides what no game can use, and only names the options that a family's usual parts have no use for."""
    from playpress.kit.listing import info_of

    games, shown = list(map(info_of, kits)), dict[str, dict[str, Any]]()
    for taken, names in _FLAGS_FOR.items():
        shown |= {name: {"hidden": not any(taken in game.takes for game in games)} for name in names}
    for game in games:
        usual = {part.name for part in game.parts if not part.extra}
        for each in game.options:
            if each.only_with or usual.isdisjoint(each.parts):
                shown[OPTION_PREFIX + (each.column or each.name)] = {"rich_help_panel": MORE}
    return shown


def copy_named(arguments: Sequence[str]) -> Path | None:
    """The folder after --layouts."""
    words = (word for argument in arguments for word in argument.split("=", 1))
    return next((with_home(Path(word)) for before, word in pairwise(words) if before == "--layouts"), None)


def _kit_among(arguments: Sequence[str]) -> Kit | None:
    """GAME is the first word that is no flag's value. Only its kit can tell which of its own flags take one."""
    own = _own_flags(arguments)
    for before, word in pairwise(arguments):
        if word.startswith("-") or _general_flags().get(before):
            continue
        game = with_home(Path(word))
        if before not in own or "=" in before:
            return _kit_named(game)
        try:
            if (kit := _kit_named(game)) and _is_a_switch(kit, before):
                return kit
        except InputError as error:
            if error.diagnostics[0].code != "no-such-game":
                raise
    return None


def _kit_named(game: Path) -> Kit | None:
    if not is_saved_job(game):
        return kit_around(path_named(game))
    from playpress.kit.saved_jobs import open_job

    (saved,) = open_job(game).games
    return kit_around(path_named(saved.layouts or saved.game))


def _own_flags(arguments: Sequence[str]) -> set[str]:
    """Those that can only be a game's."""
    return {word for word in arguments if word[:2] == "--" and word.partition("=")[0] not in _general_flags()}


@cache
def _general_flags() -> dict[str, bool]:
    """Those that `print` has for every game, and whether each takes a value."""
    groups = (GameFlags, PrintFlags, ReprintFlags)
    flags = {flag_for(each.name): each.default is not False for group in groups for each in fields(group)}
    del flags["--classes"], flags["--folder"]
    return (
        flags
        | dict.fromkeys(("-o", "--out", "--class", "--set", "--save"), True)
        | dict.fromkeys(HELP, False)
    )


def has_flag(name: str) -> bool:
    """Any other option is given with --set."""
    return name.isidentifier() and flag_for(name) not in _general_flags()


def flag_for(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _is_a_switch(kit: Kit, flag: str) -> bool:
    """Whether this is a flag of the kit's that takes no value."""
    switches = [each.name for each in kit.options.values() if each.type == "bool" and not each.personal]
    return any(flag in (flag_for(name), flag_for(f"no_{name}")) for name in switches)


def _flags_of(kits: Sequence[Kit]) -> Iterator[inspect.Parameter]:
    options = {each.field: each for kit in kits for each in kit.options.values() if has_flag(each.field)}
    for name, option in options.items():
        yield flag(OPTION_PREFIX + name, _annotation(name, option))
        if option.type == "bool" and option.default is False and not option.personal:
            # A preset or a saved job may have turned it on.
            off = typer.Option(flag_for(f"no_{name}"), hidden=True)
            yield flag(_OFF_PREFIX + name, Annotated[bool | None, off])


def _annotation(name: str, option: Option) -> Any:
    word = flag_for(name)
    shown: dict[str, Any] = {
        "help": _escaped(described(option)),
        "rich_help_panel": GAME,
        "show_default": False,
    }
    if option.type == "bool" and not option.personal:
        switch = word if option.default is False else f"{word}/{flag_for(f'no_{name}')}"
        return Annotated[bool | None, typer.Option(switch, **shown)]
    shown["metavar"] = metavar_of(option)
    if option.personal:
        callback = _switched if option.type == "bool" else None
        return Annotated[list[str] | None, typer.Option(word, callback=callback, **shown)]
    choices = [_typed(choice) for choice in option.choices or ()]
    shown |= {"autocompletion": lambda: choices, "callback": None if option.count else checked(option.read)}
    return Annotated[str | None, typer.Option(word, **shown)]


def _escaped(text: str) -> str:
    """Square brackets in help would be read as markup."""
    return text.replace("[", r"\[")


def _switched(values: list[str] | None) -> list[str]:
    """A name alone switches the option on for that player."""
    plain = ("true", "false", "yes", "no")
    return [text if "=" in text or text in plain else f"{text}=true" for text in values or ()]


def options_from(flags: Mapping[str, Any], pairs: Iterable[str] | None = None) -> dict[str, Any]:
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
    for pair in pairs or ():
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


def metavar_of(option: "Option | OptionInfo") -> str:
    if option.type == "bool":
        return ANY_PLAYER if option.personal else ""
    if option.count:
        return "A,B,..."
    return "KIND" if option.choices and option.type == "text" else _METAVARS[option.type]


def described(option: "Option | OptionInfo") -> str:
    if option.type == "bool":
        return f"{option.help}, for that player or for all." if option.personal else option.help
    ends = (("from", option.least), ("up to", option.most))
    allowed = ", ".join(map(_typed, option.choices or ()))
    allowed = allowed or " ".join(f"{word} {end:g}" for word, end in ends if end is not None)
    allowed = f"{option.count} of {allowed}" if option.count else allowed
    sentences = [
        ": ".join(filter(None, [option.help, allowed])),
        option.default not in (None, "") and f"Default: {_typed(option.default)}",
        option.personal and f"NAME={metavar_of(option)} is for one player",
    ]
    return " ".join(f"{each}." for each in sentences if each)


def _typed(value: object) -> str:
    """A value as it is typed after its flag."""
    if isinstance(value, tuple):
        return ",".join(map(_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
