"""Stands in for a game's tables in a site, with only the cells that its layouts read.

The build prints the game inside `collecting_extracts`. The cells that it looked at are saved under each table's
own name, and in the browser `ExtractReader` gives them back.
"""

import pickle
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from playpress.base.diagnostics import InputError, Place
from playpress.base.files import LAYOUTS, shown
from playpress.base.wording import listed
from playpress.spec.data import DataReader
from playpress.spec.finder import Finder
from playpress.spec.model import Settings
from playpress.spec.scope import reading_with
from playpress.spec.values import Items, Record
from playpress.tables import column_key, read_table

# Rows that differ only in cells that are left out must stay unequal, so each has a number in this column.
_IDENTITY = "^identity"


class _Reading(NamedTuple):
    """One way in which a table was read. `read` has the columns that were looked at in each row."""

    game: Path
    sheet: str | None
    rows: Items
    read: dict[Record, set[str]]


class Extracts:
    def __init__(self) -> None:
        self.readings: defaultdict[Path, dict[str, _Reading]] = defaultdict(dict)

    def files(self, fully_tried: Collection[Path], filters: set[str]) -> dict[Path, bytes]:
        """In a game that is not `fully_tried`, a code or a name may pick any row, so its columns stay whole.

        But a row that was read only in the columns of `filters` is a draft, which nothing can bring in.
        """
        # By name, so that a translated table has the columns of the one that it stands for.
        whole = defaultdict[tuple[Path, str], set[str]](set)
        for path, readings in self.readings.items():
            for reading in readings.values():
                _refuse_hidden_rows(path, reading)
                if reading.game not in fully_tried:
                    whole[reading.game, path.stem].update(*reading.read.values())
        return {
            path: pickle.dumps(
                {way: _saved(each, whole[each.game, path.stem], filters) for way, each in ways.items()}
            )
            for path, ways in self.readings.items()
        }


@contextmanager
def collecting_extracts() -> Iterator[Extracts]:
    extracts = Extracts()
    with reading_with(partial(_RecordingReader, extracts)):
        yield extracts


class _RecordingReader(DataReader):
    def __init__(self, extracts: Extracts, *given: Any) -> None:
        super().__init__(*given)
        self._extracts = extracts

    def rows(self, name: str, entry: Settings, values: Mapping[str, Any]) -> Items:
        rows = super().rows(name, entry, values)
        if not (path := _own_table(self._finder, values)):
            return rows
        first = _Reading(self._finder.folder.resolve(), values["sheet"], rows, {row: set() for row in rows})
        read = self._extracts.readings[path].setdefault(_settings_key(values), first).read
        return Items(Record(_RecordingCells(row.fields, read[row]), row.place) for row in rows)


class _RecordingCells(dict[str, Any]):
    def __init__(self, cells: dict[str, Any], read: set[str]) -> None:
        super().__init__(cells)
        self._read = read

    def __contains__(self, column: object) -> bool:
        self._read.add(str(column))
        return super().__contains__(column)

    def __getitem__(self, column: str) -> Any:
        self._read.add(column)
        return super().__getitem__(column)


class ExtractReader(DataReader):
    """For the browser alone, where a game's files are the site's own: a pickle from anyone else is not safe."""

    def rows(self, name: str, entry: Settings, values: Mapping[str, Any]) -> Items:
        if not (path := _own_table(self._finder, values)):
            return super().rows(name, entry, values)
        if (saved := pickle.loads(path.read_bytes()).get(_settings_key(values))) is None:
            raise InputError("not-in-this-site")
        return Items(
            Record(_SavedCells(cells, left_out), Place(shown(path), line, row=number))
            for cells, left_out, line, number in saved
        )


class _SavedCells(dict[str, Any]):
    """Knows the columns that were left out by their checksums, so that `get` cannot take one for missing."""

    def __init__(self, cells: dict[str, Any], left_out: list[int]) -> None:
        super().__init__(cells)
        self._left_out = left_out

    def __contains__(self, column: object) -> bool:
        if super().__contains__(column):
            return True
        if _checksum(column) in self._left_out:
            raise InputError("not-in-this-site")
        return False


def _saved(reading: _Reading, whole: set[str], filters: set[str]) -> list[tuple[Any, ...]]:
    identity = {row: number for number, row in enumerate(reading.read)}
    saved = []
    for row in reading.rows:
        read, place = reading.read[row], row.place or Place("")
        kept = read if read and filters.issuperset(map(column_key, read)) else whole | read
        cells = {column: cell for column, cell in row.fields.items() if column in kept}
        left_out = [_checksum(column) for column in row if column not in kept]
        saved.append((cells | {_IDENTITY: identity[row]}, left_out, place.line, place.row))
    return saved


def _refuse_hidden_rows(path: Path, reading: _Reading) -> None:
    """They print, so leaving them out would change the game; but whoever hid them may not want them seen."""
    used = {row.place.line for row in reading.rows if row.place}
    if hidden := [row for row in read_table(path, reading.sheet).rows if row.is_hidden and row.line in used]:
        numbers = listed([str(row.number) for row in hidden], 10)
        raise InputError("site-has-hidden-rows", Place(shown(path)), rows=numbers, count=len(hidden))


def _own_table(finder: Finder, values: Mapping[str, Any]) -> Path | None:
    path = None if values["file"] is None else finder.table(values["file"])
    return None if path and path.is_relative_to(LAYOUTS) else path


def _settings_key(values: Mapping[str, Any]) -> str:
    """The sheet, the types and all else that decides which rows a file gives."""
    return repr([values[key] for key in sorted(values) if key not in ("file", "expect")])


def _checksum(column: object) -> int:
    return crc32(ascii(column).encode())
