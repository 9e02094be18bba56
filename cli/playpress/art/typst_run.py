"""Runs Typst, where the only files and fonts that it can reach are those handed to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from playpress.base.diagnostics import InputError


class TypstError(Exception):
    pass


@contextmanager
def _folder_of(files: Mapping[str, bytes]) -> Iterator[str]:
    try:
        with TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            yield folder
    except OSError as error:
        raise InputError("no-temporary-file", reason=error.strerror) from error


def run_typst(source: bytes, files: Mapping[str, bytes], inputs: dict[str, str], **options: Any) -> bytes:
    with _folder_of(files) as folder:
        fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
        try:
            output = typst.Compiler(source, folder, fonts, sys_inputs=inputs).compile(**options)
        except BaseException as error:
            if not isinstance(error, RuntimeError) and type(error).__name__ != "PanicException":
                raise
            raise TypstError(str(error).partition("\n")[0]) from error
    assert isinstance(output, bytes)
    return output
