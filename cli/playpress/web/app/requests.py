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

    Of a pupil's other cells, only those in `columns` come back.
    """

    name_column: str = ""
    given_name: GivenName | Literal[""] = ""
    classes: str = ""
    columns: tuple[str, ...] = ()


class WordsRequest(_Request, tag="words"):
    """Reads the one file, which is a word list."""


class SlotPicture(Struct, forbid_unknown_fields=True):
    """Its pixels are the PAM file with the slot's name. `name` is what problems call it."""

    name: str
    cutout: bool | None = None


class KitRequest(_Request, tag="kit"):
    """Prints a game. Numbers are text, as typed. `names` are a family's, and `pupils` a class.

    The option "2.title" is the second player's own. With `samples`, the reply shows each picture on a piece.
    """

    game: str
    paper: Literal["a4", "letter"]
    ink: Ink = "colour"
    backs: Backs = "none"
    two_sided: bool = False
    label: str = ""
    part: str = ""
    options: dict[str, str | bool | list[str]] = {}
    code: str = ""
    names: str = ""
    pupils: tuple[Pupil, ...] = ()
    words: str = ""
    players: str = ""
    group_size: str = ""
    spares: str = ""
    games: str = ""
    sets: str = ""
    theme: str = ""
    pictures: dict[str, SlotPicture] = {}
    samples: bool = False


class PictureRequest(_Request, tag="picture"):
    """Draws a page, counted from 0, of the one file, which is a PDF. Its longer side has `pixels`."""

    page: int
    pixels: int


Request = NamesRequest | WordsRequest | KitRequest | PictureRequest
