"""The one reader for rosters, word lists and card tables, as people really save them."""

from playpress.tables.header import column_key, header_index, read_table, under_header
from playpress.tables.model import FAILED_FORMULAS, Grid, Number, Row, Struck, Table, Unclear, refuse_failed
from playpress.tables.reading import read_grid

__all__ = [
    "FAILED_FORMULAS",
    "Grid",
    "Number",
    "Row",
    "Struck",
    "Table",
    "Unclear",
    "column_key",
    "header_index",
    "read_grid",
    "read_table",
    "refuse_failed",
    "under_header",
]
