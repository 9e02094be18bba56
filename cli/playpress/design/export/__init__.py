"""The `export` command's work: a game in the form that a print service, a cutter or a virtual table takes."""

from playpress.design.export.exporting import export, export_cards

__all__ = ["export", "export_cards"]
