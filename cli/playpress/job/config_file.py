"""The config file, which remembers a household's paper and printer."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playpress.base import files, limits
from playpress.base.diagnostics import InputError, Place, did_you_mean, quoted
from playpress.base.geometry import Point
from playpress.base.outbox import outbox
from playpress.job.settings import PrintSettings

KEYS = ("paper", "ink", "flip", "back_offset", "margin")


def config_path() -> Path:
    if chosen := os.environ.get("PLAYPRESS_CONFIG"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("playpress", appauthor=False, roaming=True) / "config.toml"


def read_setting(key: str, value: object) -> Any:
    """One setting as a user writes it, checked and in the form that PrintSettings takes."""
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value).strip().lower()
    setting: Any = text.replace("color", "colour").removesuffix("-edge")
    if key == "back_offset":
        setting = _offset(text)
    elif key == "margin":
        setting = None if text == "default" else _millimetres(text)
    PrintSettings(**{"paper": "a3", key: setting})
    return setting


def remembered() -> dict[str, Any]:
    """The settings in the config file, and over them those in the environment."""
    settings = _from_file(config_path())
    for key in KEYS:
        variable = f"PLAYPRESS_{key.upper()}"
        if value := os.environ.get(variable):
            try:
                settings[key] = read_setting(key, value)
            except InputError as error:
                raise error.at(Place(f"the environment variable {variable}")) from None
    return settings


def remember(settings: Mapping[str, Any]) -> Path:
    """Put these in the config file, leaving its other lines as they are."""
    path = config_path()
    lines = _text(path).splitlines()
    for key, value in settings.items():
        written = json.dumps("default" if value is None else value)
        index = _line_of(key, lines)
        lines[slice(index, index + 1) if index is not None else slice(0, 0)] = [f"{key} = {written}"]
    target = path.resolve()
    with outbox(target.parent) as box:
        box.put(target.name, "\n".join([*lines, ""]).encode())
    return path


def _from_file(path: Path) -> dict[str, Any]:
    if not (text := _text(path)):
        return {}
    import tomllib

    name, lines = files.shown(path), text.splitlines()
    try:
        written = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        place = Place(name, int(line[1]) if line else len(lines))
        raise InputError(
            f"this is not valid TOML: {error}", place, 'Write lines like: paper = "a4"'
        ) from None
    settings = {}
    for spelling, value in written.items():
        key, index = spelling.replace("-", "_"), _line_of(spelling, lines)
        place = Place(name) if index is None else Place(name, index + 1, lines[index].strip())
        if key not in KEYS:
            raise InputError(f"there is no setting {quoted(spelling)}", place, did_you_mean(key, KEYS))
        try:
            settings[key] = read_setting(key, value)
        except InputError as error:
            raise error.at(place) from None
    return settings


def _text(path: Path) -> str:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a folder that may not be read)
        return ""
    content = files.read_bytes(path, limits.LAYOUT_BYTES, "config file")
    # Windows PowerShell writes UTF-16.
    return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")


def _line_of(key: str, lines: list[str]) -> int | None:
    pattern = re.compile(rf"\s*{'[-_]'.join(map(re.escape, re.split('[-_]', key)))}\s*=")
    return next((index for index, line in enumerate(lines) if pattern.match(line)), None)


def _offset(text: str) -> Point:
    parts = text.replace("−", "-").split(",")
    if len(parts) != 2:
        raise InputError(
            f"{quoted(text)} is not an offset", hint="Give millimetres right and down, like 3,-1.5."
        )
    return _millimetres(parts[0]), _millimetres(parts[1])


def _millimetres(text: str) -> float:
    try:
        return float(text.removesuffix("mm"))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a length", hint="Give millimetres, like 6.5.") from None
