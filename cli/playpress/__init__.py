"""Print-ready PDFs of children's games, from declarative layouts.

The names below are the public API (docs/commands.md). Each is imported when first used, to keep start-up quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playpress.api import build as build
    from playpress.api import calibrate as calibrate
    from playpress.api import list_games as list_games
    from playpress.api import print_games as print_games
    from playpress.base.diagnostics import Diagnostic as Diagnostic
    from playpress.base.diagnostics import InputError as InputError
    from playpress.base.job import Game as Game
    from playpress.base.job import Job as Job
    from playpress.base.job import People as People
    from playpress.base.job import PictureChoice as PictureChoice
    from playpress.base.job import Reprint as Reprint
    from playpress.base.report import Report as Report
    from playpress.base.settings import Output as Output
    from playpress.base.settings import PrintSettings as PrintSettings
    from playpress.design.checking import check as check
    from playpress.design.export import export as export
    from playpress.design.export import export_cards as export_cards
    from playpress.design.pictures import contact_sheet as contact_sheet
    from playpress.design.pictures import copy_pictures as copy_pictures
    from playpress.design.pictures import list_pictures as list_pictures
    from playpress.design.pictures import list_slots as list_slots
    from playpress.design.scaffold import new as new
    from playpress.design.translating import translate as translate
    from playpress.kit.runner import run as run
    from playpress.kit.saved_jobs import open_job as open_job
    from playpress.kit.saved_jobs import print_and_save as print_and_save
    from playpress.kit.saved_jobs import print_saved as print_saved
    from playpress.named_games import Kersplatt as Kersplatt
    from playpress.named_games import Kingdom as Kingdom

__version__ = "0.3.0"

_HOMES = {
    "api": ("build", "calibrate", "list_games", "print_games"),
    "design.pictures": ("contact_sheet", "copy_pictures", "list_pictures", "list_slots"),
    "base.job": ("Game", "Job", "People", "PictureChoice", "Reprint"),
    "kit.runner": ("run",),
    "kit.saved_jobs": ("open_job", "print_and_save", "print_saved"),
    "design.checking": ("check",),
    "base.diagnostics": ("Diagnostic", "InputError"),
    "named_games": ("Kersplatt", "Kingdom"),
    "base.report": ("Report",),
    "design.scaffold": ("new",),
    "design.translating": ("translate",),
    "design.export": ("export", "export_cards"),
    "base.settings": ("Output", "PrintSettings"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"playpress.{module}"), name)
    raise AttributeError(f"module 'playpress' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(name for names in _HOMES.values() for name in names)
