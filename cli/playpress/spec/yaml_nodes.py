"""What a YAML file is read into: nodes that know their line, with none of YAML's surprising types."""

import re
from typing import Any

from msgspec import Struct

from playpress.base.diagnostics import Place
from playpress.spec.values import cell_of

_DECIMAL = re.compile(r"-?(?:(?:0|[1-9]\d{0,14})(\.\d+)?|(\.\d+))", re.ASCII)
_WORDS = {"true": True, "false": False, "": None}


class Scalar(Struct):
    place: Place
    text: str
    plain: bool

    @property
    def value(self) -> Any:
        if not self.plain:
            return self.text
        if number := _DECIMAL.fullmatch(self.text):
            if not number.lastindex:
                return int(self.text)
            # 1.50 still counts as a number, but prints with its zero.
            return cell_of(self.text) if self.text.endswith("0") and float(self.text) else float(self.text)
        return _WORDS[self.text] if self.text in _WORDS else cell_of(self.text)


class Marked(Scalar):
    """Text to translate: `!t Words`, `!t:context Words`, or `!t [singular, plural]`."""

    forms: tuple[str, ...]
    context: str


class Seq(Struct):
    place: Place
    items: list["Node"] = []


class Map(Struct):
    place: Place
    items: dict[str, "Node"] = {}
    key_places: dict[str, Place] = {}

    @classmethod
    def of(cls, place: Place, /, **items: "Node | str") -> "Map":
        """A mapping as if it were written at `place`."""
        nodes = {
            key: Scalar(place, item, True) if isinstance(item, str) else item for key, item in items.items()
        }
        return cls(place, nodes, dict.fromkeys(items, place))

    def __or__(self, over: "Map") -> "Map":
        return Map(over.place, self.items | over.items, self.key_places | over.key_places)


Node = Scalar | Seq | Map


class Places(dict[int, Place]):
    """The place of each line of a file, counted from 0."""

    def __init__(self, name: str, text: str) -> None:
        self.lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
        self._name = name

    def __missing__(self, index: int) -> Place:
        last = min(index, len(self.lines) - 1)
        place = self[index] = Place(self._name, last + 1, self.lines[last].strip()[:200])
        return place
