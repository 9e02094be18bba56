"""The `export` command's work: a deck in the form that a print service or a virtual table takes."""

from playpress.design.export.exporting import TARGETS, export_cards

__all__ = ["TARGETS", "export_cards"]
