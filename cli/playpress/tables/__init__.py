"""The one reader for rosters, word lists and card tables, as people really save them."""

from playpress.tables.header import column_key, header_index, read_table, under_header
from playpress.tables.model import Grid, Number, Row, Struck, Table
from playpress.tables.reading import read_grid

__all__ = [
    "Grid",
    "Number",
    "Row",
    "Struck",
    "Table",
    "column_key",
    "header_index",
    "read_grid",
    "read_table",
    "under_header",
]
