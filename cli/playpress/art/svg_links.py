"""Finds the pictures that an SVG links to, or holds."""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes

from playpress.art.formats import reading
from playpress.art.model import Name
from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.wording import phrase


def linked_file(link: str, name: Name, root: Path, folder: Path) -> Path:
    """`name` is the SVG, which is in `folder`. The file must be inside `root`."""
    written = re.sub(r"(?i)^file:(//(localhost)?(?=/))?", "", unquote(link))
    path = PureWindowsPath(written)
    try:
        return files.find(written, root, folder)
    except InputError as error:
        if not path.anchor and path.parts[:1] != ("..",):
            linking = phrase("svg-link-fault", picture=name)
            raise InputError.of(replace(each, condition=linking) for each in error.diagnostics) from error
    # The link is a path on the artist's computer. The picture may have been moved here with the SVG.
    for start in range(1, len(path.parts)):
        with suppress(InputError):
            return files.find("/".join(path.parts[start:]), root, folder)
    raise InputError(
        "svg-link-outside", picture=name, value=unquote(link), name=path.name, folder=str(folder)
    )


def embedded_file(uri: str, name: Name) -> bytes:
    header, _, body = uri.partition(",")
    content = unquote_to_bytes(body)
    with reading(name):
        return b64decode(content + b"==") if header.lower().endswith("base64") else content
