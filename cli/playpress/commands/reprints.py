"""The options that print only some of the pieces."""

from pathlib import Path
from typing import Annotated

from playpress.commands.flags import checked, option, option_group
from playpress.job.reprint import Reprint

_PANEL = "Reprints"


@option_group
class Reprinting:
    only: Annotated[
        str | None,
        option(_PANEL, "3,7-9", "Only these pieces, as the preview numbers them.", callback=checked(Reprint)),
    ] = None
    changed_since: Annotated[
        Path | None, option(_PANEL, "OLD.pdf", "Only the pieces that look different from this earlier PDF.")
    ] = None

    def reprint(self) -> Reprint:
        return Reprint(self.only, self.changed_since)
