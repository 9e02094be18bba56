"""The libraries that convert pictures, the cache of what they make, and a way to run Typst."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playpress.art.model import Name
from playpress.base.cache import Cache
from playpress.base.diagnostics import InputError

# The libraries whose versions can change the result of each kind of conversion.
READ_SVG = ("tinycss2", "cssselect2", "coloraide")
READ_PDF = ("pypdfium2", "typst", "pypdf", "pillow")
DRAW_SVG = ("typst", "pypdf")
PIXELS = ("pillow", "pi_heif", "pillow_heif")
ARRAYS = ("numpy",)
_SVG_PAGE = b"""
#let (width, height) = (int(sys.inputs.width) * 1pt, int(sys.inputs.height) * 1pt)
#set page(width: width, height: height, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 100%, fit: "stretch")
"""

CACHE = Cache(Path(__file__).parent, "*.py")


@contextmanager
def converting(name: Name) -> Iterator[None]:
    """A missing library becomes an error about the picture that needed it."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0].replace("PIL", "pillow")
        if library not in (*READ_SVG, *READ_PDF, *DRAW_SVG, *PIXELS, *ARRAYS):
            raise
        raise InputError("converter-missing", picture=name, library=library) from error


class TypstError(Exception):
    pass


def draw_svg(svg: str, points: tuple[int, int], fonts: Mapping[str, bytes], **options: Any) -> bytes:
    """The SVG stretched over a clear page of this size."""
    return run_typst(
        _SVG_PAGE, fonts, {"svg": svg, "width": str(points[0]), "height": str(points[1])}, **options
    )


def run_typst(source: bytes, files: Mapping[str, bytes], inputs: dict[str, str], **options: Any) -> bytes:
    """Typst can reach no file or font but these `files`."""
    from tempfile import TemporaryDirectory

    import typst

    try:
        with TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
            output = typst.Compiler(source, folder, fonts, sys_inputs=inputs).compile(**options)
    except OSError as error:
        raise InputError("no-temporary-file", reason=error.strerror) from error
    except BaseException as error:
        # A Rust panic is not an Exception, and its class cannot be imported.
        if isinstance(error, RuntimeError) or type(error).__name__ == "PanicException":
            raise TypstError(str(error).partition("\n")[0]) from error
        raise
    assert isinstance(output, bytes)
    return output
