"""The page's one way into the engine. It needs no server, thread, Pillow or typst, so it runs in a browser.

    handler = RequestHandler(["my-game"])
    reply = handler.answer({"ask": "kit", "game": "my-game", "paper": "a4"}, {}, print)
    reply.json["sheets"], reply.files["my-game.pdf"]

It keeps nothing between requests, so it stores no child's name, and any request may be dropped.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from playpress.base.diagnostics import InputError
from playpress.base.languages import tags
from playpress.base.progress import ARRANGING, CONVERTING, MAKING, WRITING, Item, Progress
from playpress.base.settings import PrintSettings
from playpress.kit.lookup import built_in_kits, kit_named
from playpress.web.app import job_files, lists
from playpress.web.app.kit_request import print_kit
from playpress.web.app.pictures import page_png
from playpress.web.app.problems import Problems
from playpress.web.app.requests import (
    KitRequest,
    NamesRequest,
    OpenRequest,
    PictureRequest,
    Request,
    SaveRequest,
    WordsRequest,
)
from playpress.web.app.wording import PageWording

# The share of a kit's time at which each of the engine's long steps starts and ends.
_STEPS = {MAKING: (0.05, 0.6), ARRANGING: (0.6, 0.7), CONVERTING: (0.7, 0.8), WRITING: (0.8, 1.0)}


@dataclass(frozen=True)
class Reply:
    """`json` has only plain values. It always has `problems`, and little else if one of them is an error."""

    json: dict[str, Any]
    files: dict[str, bytes] = field(default_factory=dict)


class RequestHandler:
    """Offers `games`, which are built-in names or folders: by default, every built-in game.

    `printer` has the settings that the page does not ask about, such as the margin.
    """

    def __init__(self, games: Sequence[Path | str] = (), printer: PrintSettings | None = None) -> None:
        self.printer = printer or PrintSettings("a4")
        self.folders: dict[str, Path] = {}
        kits = list(map(kit_named, games)) or built_in_kits()
        for kit in kits:
            if self.folders.setdefault(kit.name, kit.folder) != kit.folder:
                raise InputError("same-game-name", value=kit.name)
        self.languages = list(dict.fromkeys(chain([tags.SOURCE], *(kit.languages for kit in kits))))

    def wording(self, language: str) -> PageWording:
        return PageWording(language, list(self.folders.values()))

    def answer(
        self,
        request: Mapping[str, Any],
        files: Mapping[str, bytes],
        progress: Callable[[float], object] = lambda share: None,
    ) -> Reply:
        """`request` is one of `requests.Request` as JSON values, and `files` are its uploads by name.

        `progress` is called often, with the share that is done, and may raise to abandon the work.
        A user's mistake is in the reply. A request that the page could not have made is a ValueError.
        """
        asked = msgspec.convert(request, Request)
        if files.keys() != asked.pictures.keys() if isinstance(asked, KitRequest) else len(files) != 1:
            raise ValueError("the request has the wrong files")
        if asked.language not in self.languages:
            raise ValueError("that language is not offered")
        with TemporaryDirectory(prefix="playpress-") as scratch:
            problems = Problems(self.wording(asked.language), Path(scratch))
            json, made = dict[str, Any](), dict[str, bytes]()
            with problems.collecting():
                json, made = self._work(asked, files, problems, _as_shares(progress))
        return Reply({**json, "problems": problems.found}, made)

    def _work(
        self, asked: Request, files: Mapping[str, bytes], problems: Problems, progress: Progress
    ) -> tuple[dict[str, Any], dict[str, bytes]]:
        name, content = next(iter(files.items()), ("", b""))
        match asked:
            case KitRequest() if asked.game not in self.folders:
                raise ValueError("that game is not offered")
            case SaveRequest():
                return {}, job_files.saved(asked, self.folders[asked.game], self.printer, problems)
            case OpenRequest():
                return job_files.opened(name, content, self.folders, self.printer, problems), {}
            case KitRequest():
                return print_kit(asked, files, self.folders[asked.game], self.printer, problems, progress)
            case NamesRequest():
                return lists.class_list(asked, name, content, problems), {}
            case WordsRequest():
                return lists.word_list(name, content, problems), {}
            case PictureRequest():
                return {}, {"page.png": page_png(content, asked.page, asked.pixels)}


def _as_shares(tell: Callable[[float], object]) -> Progress:
    share = 0.0

    def progress(items: Collection[Item], doing: str) -> Iterator[Item]:
        nonlocal share
        start, end = _STEPS.get(doing, (0, 0))
        for done, item in enumerate(items):
            share = max(share, start + (end - start) * done / len(items))
            tell(share)
            yield item

    return progress
