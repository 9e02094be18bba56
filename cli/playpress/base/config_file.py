"""The config file, which remembers a household's paper, printer and language."""

import os
import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

from playpress.base import files, limits
from playpress.base.decoding import Decoded, decode
from playpress.base.diagnostics import Findings, InputError, Place, at_place, error
from playpress.base.geometry import Point
from playpress.base.languages import tags
from playpress.base.outbox import outbox
from playpress.base.settings import PrintSettings
from playpress.base.wording import did_you_mean

KEYS = ("paper", "ink", "flip", "back_offset", "margin", "language")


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
    elif key == "language":
        setting = None if text == "default" else tags.read_tag(str(value))
    PrintSettings(**{"paper": "a3", key: setting})
    return setting


def remembered() -> dict[str, Any]:
    """The settings in the config file, and over them those in the environment."""
    return _from_file(config_path()) | _from_environment()


def remember(changes: Mapping[str, Any]) -> Path:
    """Save these in the config file, even over invalid values, and leave the rest as it is."""
    path = config_path()
    settings = _from_file(path, but=changes) | dict(changes)
    # Nothing is saved that would stop every later run.
    if (language := changes.get("language")) and not tags.is_built_in(language):
        raise tags.unknown(language)
    PrintSettings(**settings)
    PrintSettings(**settings | _from_environment())
    target = _file_to_replace(path)
    with outbox(target.parent) as box:
        box.update(target.name, _edited(_read(path), changes))
    return path


def _edited(file: Decoded, changes: Mapping[str, Any]) -> bytes:
    import tomlkit

    document = tomlkit.parse(file.text.replace("\r\n", "\n"))
    for key, value in changes.items():
        for spelling in [each for each in document if _key(each) == key] or [key]:
            document[spelling] = "default" if value is None else value
    ending = "\r\n" if "\r\n" in file.text else "\n"
    return document.as_string().replace("\n", ending).encode(file.encoding)


def _file_to_replace(path: Path) -> Path:
    """Follows links. Replacing a file needs only write permission on its folder, so check the file's here."""
    target = Path(os.path.realpath(path))
    if not os.path.lexists(target):
        return target
    if target.is_symlink():
        raise InputError("config-is-looping-link", path=files.shown(path))
    if not target.is_file():
        raise InputError("config-is-not-a-file", path=files.shown(path))
    if not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        raise InputError("config-is-read-only", path=files.shown(path))
    return target


def _from_environment() -> dict[str, Any]:
    settings = {}
    for key in KEYS:
        variable = f"PLAYPRESS_{key.upper()}"
        if value := os.environ.get(variable):
            with at_place(Place(f"the environment variable {variable}")):
                settings[key] = read_setting(key, value)
    return settings


def _from_file(path: Path, but: Container[str] = ()) -> dict[str, Any]:
    if not (text := _read(path).text):
        return {}
    import tomllib

    name, lines = files.shown(path), text.splitlines()
    try:
        written = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as fault:
        line = re.search(r"line (\d+)", str(fault))
        place = Place(name, int(line[1]) if line else len(lines))
        raise InputError("not-toml", place, reason=str(fault)) from None
    settings, findings = {}, Findings()
    for spelling, value in written.items():
        key, place = _key(spelling), _place_of(spelling, name, lines)
        if key not in KEYS:
            findings.add(error("no-such-setting", place, hint=did_you_mean(key, KEYS), value=spelling))
        elif key not in but:
            with findings.collecting(place):
                settings[key] = read_setting(key, value)
    findings.stop_on_errors()
    return settings


def _read(path: Path) -> Decoded:
    """No setting has an accent, so a guess at the encoding can touch only comments."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a folder that may not be read)
        return Decoded("", "utf_8")
    return decode(files.read_bytes(path, limits.LAYOUT_BYTES), files.shown(path))


def _key(spelling: str) -> str:
    return spelling.replace("-", "_")


def _place_of(spelling: str, name: str, lines: list[str]) -> Place:
    pattern = re.compile(rf"""[\s\["']*{re.escape(spelling)}["']?\s*[=.\]]""")
    places = (
        Place(name, number, line.strip()) for number, line in enumerate(lines, 1) if pattern.match(line)
    )
    return next(places, Place(name))


def _offset(text: str) -> Point:
    parts = text.replace("−", "-").split(",")
    if len(parts) != 2:
        raise InputError("not-an-offset", value=text)
    return _millimetres(parts[0]), _millimetres(parts[1])


def _millimetres(text: str) -> float:
    try:
        return float(text.removesuffix("mm"))
    except ValueError:
        raise InputError("not-millimetres", value=text) from None
