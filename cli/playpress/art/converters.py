"""The libraries that convert pictures, the cache of what they make, and what to say when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playpress.art.model import Name
from playpress.base.cache import Cache
from playpress.base.diagnostics import InputError

# Those that decide the result of each job.
READ_SVG = ("tinycss2", "cssselect2", "coloraide")
READ_PDF = ("pypdfium2", "typst", "pypdf", "pillow")
DRAW_SVG = ("typst", "pypdf")
PIXELS = ("pillow", "pi_heif", "pillow_heif")

CACHE = Cache(Path(__file__).parent, "*.py")


@contextmanager
def converting(name: Name) -> Iterator[None]:
    """A missing library becomes an error about the picture that needed it."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0].replace("PIL", "pillow")
        if library not in (*READ_SVG, *READ_PDF, *DRAW_SVG, *PIXELS):
            raise
        raise InputError("converter-missing", picture=name, library=library) from error
