"""What the page may ask. `page/types.d.ts` has the same shapes, and those of the replies."""

from typing import Literal

from msgspec import Struct

from playpress.base.job import GivenName, Pupil
from playpress.base.languages import tags
from playpress.base.settings import Backs, Ink


class _Request(Struct, tag_field="ask", kw_only=True, forbid_unknown_fields=True):
    language: str = tags.SOURCE


class NamesRequest(_Request, tag="names"):
    """Reads the one file, which is a class list. `classes` is one of them, or "*" to keep them apart.

    Of a pupil's other cells, only those in `columns` come back. Each says which of the `earlier` pupils it `was`.
    """

    name_column: str = ""
    given_name: GivenName | Literal[""] = ""
    classes: str = ""
    columns: tuple[str, ...] = ()
    earlier: tuple[Pupil, ...] = ()


class WordsRequest(_Request, tag="words"):
    """Reads the one file, which is a word list."""


class SlotPicture(Struct, forbid_unknown_fields=True):
    """Its pixels are the PAM file with the slot's name. `name` is what problems call it."""

    name: str
    cutout: bool | None = None


class KitRequest(_Request, tag="kit"):
    """Prints a game. Numbers are text, as typed. `pupils` are a class, or the players in a family's `names`.

    A `code` that `is_dealt` came from an earlier reply, and gives way to a better one. `deal` picks one of the
    games, counted from 0, of a single part. With `samples`, the reply shows each picture on a piece.
    """

    game: str
    paper: Literal["a4", "letter"]
    ink: Ink = "colour"
    backs: Backs = "none"
    two_sided: bool = False
    booklet: bool = False
    preset: str = ""
    label: str = ""
    part: str = ""
    options: dict[str, str | bool | list[str]] = {}
    code: str = ""
    is_dealt: bool = False
    deal: int | None = None
    names: str = ""
    pupils: tuple[Pupil, ...] = ()
    words: str = ""
    week: str = ""
    players: str = ""
    group_size: str = ""
    spares: str = ""
    games: str = ""
    sets: str = ""
    theme: str = ""
    pictures: dict[str, SlotPicture] = {}
    samples: bool = False


class SaveRequest(KitRequest, tag="save"):
    """Gives the job's file. `earlier` is the text of the one that was opened, whose comments are kept."""

    earlier: str = ""


class OpenRequest(_Request, tag="open"):
    """Reads the one file, which is a saved job."""


class PictureRequest(_Request, tag="picture"):
    """Draws a page, counted from 0, of the one file, which is a PDF. Its longer side has `pixels`."""

    page: int
    pixels: int


Request = NamesRequest | WordsRequest | KitRequest | SaveRequest | OpenRequest | PictureRequest
