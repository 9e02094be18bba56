"""Makes a self-contained, editable copy of a built-in project."""

import json
import os
import re
from pathlib import Path
from typing import Literal, get_args

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.outbox import outbox
from playpress.job.report import Report, WrittenFile
from playpress.job.settings import check_choice

Template = Literal["kersplatt", "kingdom", "hopscoff", "blank"]

_SCHEMA = "layout.schema.json"
_ART = "art"


def new(template: Template, folder: Path | str) -> Report:
    """Copy a game, or a small blank deck, into `folder`. Nothing that is there is ever replaced."""
    check_choice("what to copy", template, get_args(Template))
    folder, contents = Path(folder), _contents(template)
    if taken := [name for name in contents if os.path.lexists(folder / name)]:
        message = f"{files.shown(folder)} already has {taken[0]}, and nothing is overwritten"
        raise InputError(message, hint="Name a new folder.")
    with outbox(folder) as box:
        return Report(tuple(WrittenFile(box.put(name, content)) for name, content in contents.items()))


def _contents(template: Template) -> dict[str, bytes]:
    from playpress.spec.schema import json_schema

    contents = {path.name: _own_copy(path) for path in sorted((files.LAYOUTS / template).glob("*.*"))}
    contents[_SCHEMA] = json.dumps(json_schema(), indent=1).encode()
    contents["card-template.svg"] = (files.ASSETS / "card-template.svg").read_bytes()
    return contents | {
        f"{_ART}/{p.name}": p.read_bytes() for p in sorted((files.ASSETS / template).glob("*.*"))
    }


def _own_copy(path: Path) -> bytes:
    if path.suffix != ".yaml":
        return path.read_bytes()
    text = re.sub(rf"(?m)^art: {files.BUILTIN_PREFIX}\w+", f"art: {_ART}", path.read_text(encoding="utf-8"))
    return f"# yaml-language-server: $schema={_SCHEMA}\n{text}".encode()
