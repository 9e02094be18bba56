"""The libraries that convert pictures, the cache of what they make, and what to say when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playpress.base.cache import Cache
from playpress.base.diagnostics import InputError
from playpress.base.versions import distribution_of

# Those that decide the result of each job, by the names that they are imported by.
READ_SVG = ("tinycss2", "cssselect2", "coloraide")
READ_PDF = ("pypdfium2", "typst", "pypdf", "PIL")
DRAW_SVG = ("typst", "pypdf")
PIXELS = ("PIL", "pi_heif", "pillow_heif")

CACHE = Cache(Path(__file__).parent, "*.py")


@contextmanager
def converting(name: str) -> Iterator[None]:
    """A missing library becomes an error about the picture that needed it."""
    try:
        yield
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        if module not in (*READ_SVG, *READ_PDF, *DRAW_SVG, *PIXELS):
            raise
        library = distribution_of(module)
        raise InputError(
            f"{name} is not among the ready-converted pictures, and {library}, which converts it, is not installed",
            hint="Print it with a full installation of playpress.",
        ) from error
