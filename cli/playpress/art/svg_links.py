"""Finds the pictures that an SVG links to, or holds."""

import re
from base64 import b64decode
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, unquote_to_bytes

from playpress.art.svg_xml import EXPORT_AGAIN
from playpress.base import files
from playpress.base.diagnostics import InputError, quoted


def linked_file(link: str, name: str, root: Path, folder: Path) -> Path:
    """`name` is the SVG, which is in `folder`. The file must be inside `root`."""
    written = re.sub(r"(?i)^file:(//(localhost)?(?=/))?", "", unquote(link))
    path = PureWindowsPath(written)
    try:
        return files.find(written, root, folder)
    except InputError as error:
        if not path.anchor and path.parts[:1] != ("..",):
            problem = error.diagnostics[0]
            raise InputError(
                f"{name} links to a picture, but {problem.message}", hint=problem.hint
            ) from error
    # The link is a path on the artist's computer. The picture may have been moved here with the SVG.
    for start in range(1, len(path.parts)):
        with suppress(InputError):
            return files.find("/".join(path.parts[start:]), root, folder)
    raise InputError(
        f"{name} links to {quoted(unquote(link))}, which is not in the layout's folder",
        hint=f"Copy {quoted(path.name)} into {folder}, beside the SVG; or embed it.",
    )


def embedded_file(uri: str, name: str) -> bytes:
    header, _, body = uri.partition(",")
    content = unquote_to_bytes(body)
    try:
        return b64decode(content + b"==") if header.lower().endswith("base64") else content
    except ValueError as error:
        raise InputError(f"a picture inside {name} is damaged", hint=EXPORT_AGAIN) from error
