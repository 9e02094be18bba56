"""What a game offers, for `playpress games` and for the page's form."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from playpress.base.diagnostics import Findings
from playpress.base.languages import tags
from playpress.kit.engine import engine_named, inputs_of
from playpress.kit.lookup import kit_named
from playpress.kit.model import Kit
from playpress.kit.options import Option
from playpress.kit.personal import personal_columns
from playpress.kit.sources import SOURCES
from playpress.spec import load_layout, read_values
from playpress.spec.values import describe


@dataclass(frozen=True)
class PartInfo:
    name: str
    help: str
    per: str
    extra: bool
    web: bool


@dataclass(frozen=True)
class OptionInfo:
    """`labels` are plain words for `choices`. With `count`, the value is a list of that many of them.

    A `personal` option is known by its `column`: in a class list, and in `--set`.
    """

    name: str
    help: str
    type: str
    default: Any
    choices: tuple[Any, ...]
    labels: tuple[str, ...]
    count: int | None
    least: float | None
    most: float | None
    parts: tuple[str, ...]
    personal: bool
    for_a_class: Any
    column: str
    only_with: str | None


@dataclass(frozen=True)
class PresetInfo:
    """`parts` are those that it prints, and `options` the defaults that it changes."""

    name: str
    help: str
    parts: tuple[str, ...]
    options: dict[str, Any]


@dataclass(frozen=True)
class ThemeInfo:
    name: str
    title: str


@dataclass(frozen=True)
class SlotInfo:
    """A place for a user's picture. A photo in a `figure` is cut out, or framed as a portrait."""

    name: str
    help: str
    figure: bool


@dataclass(frozen=True)
class GameInfo:
    """`takes` has those of names, words, code and sets that change what a family prints.

    `columns` are those of a class list that give a player something of their own.
    """

    name: str
    title: str
    about: str
    ages: str
    minutes: str
    needs: str
    players: tuple[int, int | None]
    takes: tuple[str, ...]
    parts: tuple[PartInfo, ...]
    options: tuple[OptionInfo, ...]
    languages: tuple[str, ...]
    columns: tuple[str, ...]
    themes: tuple[ThemeInfo, ...]
    pictures: tuple[SlotInfo, ...]
    presets: tuple[PresetInfo, ...]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def info_of(kit: Kit, asked: str | None = tags.SOURCE) -> GameInfo:
    """In the language `asked` for, if the game has it."""
    kit, language = kit.translated(asked, Findings())
    layouts = {part: load_layout(part.path, language=language) for part in kit.parts.values()}
    dealer = engine_named(kit.engine).dealer
    used = {part: inputs_of(part, layout, dealer) for part, layout in layouts.items()}
    at_tables = {name for part in used if part.per != "kit" for name in used[part]}
    takes = {
        "names": "players" in at_tables,
        "words": any(dealer.words_value in names for names in used.values()),
        "code": "code" in at_tables,
        "sets": kit.sets,
    }
    seated = (read_values(layouts[part], SOURCES) for part in used if used[part] & {"players", "everyone"})
    options = []
    for name, option in kit.options.items():
        users = [part for part in used if name in used[part]]
        default = option.default
        if default is None and users:
            default = read_values(layouts[users[0]], SOURCES).get(name)
        options.append(_option_info(option, default, tuple(part.name for part in users)))
    return GameInfo(
        *(kit.name, kit.title, kit.about, kit.ages, kit.minutes, kit.needs),
        players=(kit.fewest, kit.most),
        takes=tuple(name for name in takes if takes[name]),
        parts=tuple(PartInfo(p.name, p.help, p.per, p.extra, p.web) for p in kit.parts.values()),
        options=tuple(options),
        languages=tuple(kit.languages),
        columns=tuple(personal_columns(kit, seated)),
        themes=tuple(ThemeInfo(name, _title_of(folder, asked)) for name, folder in kit.themes.items()),
        pictures=tuple(SlotInfo(name, *about) for name, about in kit.pictures.items()),
        presets=tuple(_preset_info(kit, name) for name in kit.presets),
    )


def _preset_info(kit: Kit, name: str) -> PresetInfo:
    preset, parts = kit.presets[name], kit.with_preset(name).parts.values()
    options = {key: _plain(value) for key, value in preset.options.items()}
    return PresetInfo(name, str(preset.help), tuple(str(p.name) for p in parts if not p.extra), options)


def _title_of(theme: Path, asked: str | None) -> str:
    return kit_named(theme).translated(asked, Findings())[0].title


def _option_info(option: Option, default: Any, parts: tuple[str, ...]) -> OptionInfo:
    choices = tuple(map(_plain, option.choices or ()))
    labels = tuple(map(option.label, choices))
    return OptionInfo(
        option.name,
        option.help,
        option.type,
        _plain(default),
        choices,
        labels,
        option.count,
        option.least,
        option.most,
        parts,
        bool(option.personal),
        _plain(option.for_a_class),
        option.personal,
        option.only_with,
    )


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if value is None or isinstance(value, int | float):
        return value
    return str(value) if isinstance(value, str) else describe(value)
