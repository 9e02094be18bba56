"""Starts a designer's folder: a self-contained copy of a built-in project, or one that holds only changes."""

import json
import os
import re
import textwrap
from itertools import groupby
from pathlib import Path

from playpress.base import files
from playpress.base.decoding import decode_unicode
from playpress.base.diagnostics import InputError
from playpress.base.files import KIT, built_in_games
from playpress.base.languages import tags
from playpress.base.outbox import outbox
from playpress.base.report import Report, WrittenFile
from playpress.base.wording import did_you_mean

BLANK = "blank"

_SCHEMA, _KIT_SCHEMA = "layout.schema.json", "kit.schema.json"
_ART = "art"
_EDITOR_SETTINGS = ".vscode/settings.json"
_EXTENDING = """format: 1
extends: {game}

# To use a setting, take the "# " off the start of its line, and off its heading's line if it has one.

# Save a picture in art/ under one of these names, such as art/hero.jpg. It can be a photo of a drawing.
{slots}
# Any other picture or table of the game's is replaced by a file of its name. `playpress art` lists them.

# A new title is printed on every sheet.
# title: {title}

# Give the game's own words new names. For each language, write {{en: dragon, de: Drache}}.
{terms}

{colours}
# palette: {{{colour}: "#e4572e"}}

# fonts: {{title: MyFont.ttf}}
"""


def templates() -> list[str]:
    return [*built_in_games(), BLANK]


def check_template(template: str) -> None:
    if template not in templates():
        raise InputError(
            "no-such-template", hint=did_you_mean(template, templates()), field="game", value=template
        )


def new(template: str, folder: Path | str, *, extends: bool = False, force: bool = False) -> Report:
    """Copy a game, or a small blank deck, into `folder`."""
    check_template(template)
    if extends and template == BLANK:
        raise InputError("only-games-extend", field="extends")
    contents = _extending(template) if extends else _copy(template)
    if os.path.lexists(Path(folder, _EDITOR_SETTINGS)):
        contents.pop(_EDITOR_SETTINGS, None)
    report = add_files(Path(folder), contents, force)
    Path(folder, _ART).mkdir(exist_ok=True)
    return report


def add_files(folder: Path, contents: dict[str, bytes], force: bool) -> Report:
    with outbox(folder, force=force) as box:
        return Report(tuple(WrittenFile(box.give(name, content)) for name, content in contents.items()))


def _extending(game: str) -> dict[str, bytes]:
    from playpress.kit.lookup import kit_named
    from playpress.spec import load_layout

    kit = kit_named(files.LAYOUTS / game)
    palette = load_layout(next(iter(kit.parts.values())).path).palette
    # An entry that is named after another follows it.
    colours = ", ".join(name for name in palette if palette.keys().isdisjoint({*name.split("-")} - {name}))
    terms: list[str] = []
    for group, entries in groupby(kit.terms.items(), lambda entry: entry[0][0]):
        rows = {f"{name}: {word}": about and f"# {about}" for (_, name), (word, about) in entries}
        terms += f"# {group}:", _commented(rows)
    text = _EXTENDING.format(
        game=game,
        slots=_commented({name: about for name, (about, _) in kit.pictures.items()}),
        title=kit.title,
        terms="\n".join(terms),
        colours=textwrap.fill(
            f"The colours are {colours}.", 100, initial_indent="# ", subsequent_indent="# "
        ),
        colour=next((name for name, entry in palette.items() if entry.fixed["cue"]), "ink"),
    )
    return {KIT: _with_schema(KIT, text), _KIT_SCHEMA: _kit_schema()}


def _commented(rows: dict[str, str]) -> str:
    widest = max(map(len, rows), default=0)
    return "\n".join(f"#   {left:<{widest}}  {right}".rstrip() for left, right in rows.items())


def _copy(template: str) -> dict[str, bytes]:
    from playpress.spec.schema import json_schema

    source = files.LAYOUTS / template
    own = sorted([*source.glob("*.*"), *source.glob(f"{tags.FOLDER}/**/*.*")])
    contents = {path.relative_to(source).as_posix(): _own_copy(path) for path in own}
    contents |= _editor_settings(contents)
    contents[_SCHEMA] = json.dumps(json_schema(), indent=1).encode()
    if KIT in contents:
        contents[_KIT_SCHEMA] = _kit_schema()
    contents["card-template.svg"] = (files.ASSETS / "card-template.svg").read_bytes()
    return contents | {
        f"{_ART}/{p.name}": p.read_bytes() for p in sorted((files.ASSETS / template).glob("*.*"))
    }


def _editor_settings(contents: dict[str, bytes]) -> dict[str, bytes]:
    """An editor underlines each YAML tag that it has not been told of."""
    layouts = b" ".join(content for name, content in contents.items() if name.endswith(".yaml")).decode()
    marks = sorted(set(re.findall(r"(?<!\S)!t\b\S*", layouts)))
    settings = {"yaml.customTags": [f"{mark} {kind}" for mark in marks for kind in ("scalar", "sequence")]}
    return {_EDITOR_SETTINGS: json.dumps(settings, indent=1).encode()} if marks else {}


def _kit_schema() -> bytes:
    from playpress.kit.grammar import json_schema

    return json.dumps(json_schema(), indent=1).encode()


def _own_copy(path: Path) -> bytes:
    if path.suffix != ".yaml":
        return path.read_bytes()
    text = decode_unicode(path.read_bytes(), path.name).replace("\r\n", "\n")
    return _with_schema(path.name, re.sub(rf"(?m)^art: {files.BUILTIN_PREFIX}\w+", f"art: {_ART}", text))


def _with_schema(name: str, text: str) -> bytes:
    return f"# yaml-language-server: $schema={_KIT_SCHEMA if name == KIT else _SCHEMA}\n{text}".encode()
