"""Gives typer a flat signature for a command that takes groups of options, or options known only at run time."""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, get_args

from playpress.commands.flags import PANELS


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
    """The groups are gathered again for the call, and `more` go to the command's `**` parameter."""

    @functools.wraps(command)
    def run(**values: Any) -> None:
        values = {name: with_home(value) for name, value in values.items()}
        for name, parameter in inspect.signature(command).parameters.items():
            if dataclasses.is_dataclass(group := parameter.annotation):
                own = {field.name: values.pop(field.name) for field in dataclasses.fields(group)}
                values[name] = parameter.annotation(**own)
        command(**values)

    parameters = sorted([*_parameters_of(command), *more], key=_panel_number)
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _panel_number(parameter: inspect.Parameter) -> int:
    """Help shows the panels in the order that it meets them."""
    _, about = get_args(parameter.annotation)
    return PANELS.index(about.rich_help_panel) if about.rich_help_panel else -1


def with_home(value: Any) -> Any:
    """Windows shells leave ~ for the program to expand."""
    if isinstance(value, list):
        return list(map(with_home, value))
    is_in_home = isinstance(value, Path) and value.parts[:1] == ("~",)
    return Path.home().joinpath(*value.parts[1:]) if is_in_home else value
