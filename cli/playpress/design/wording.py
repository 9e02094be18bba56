"""Gathers all that there is to translate in a folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from playpress.base.diagnostics import Findings, Place
from playpress.base.languages import Language, Message, phrases, tags
from playpress.base.languages.language import Translation
from playpress.base.languages.page import WORDING, page_messages
from playpress.kit.folders import layouts_in
from playpress.kit.language_choice import ENGINE_FOLDERS, written_in
from playpress.kit.lookup import kit_in
from playpress.spec import load_layout


@dataclass
class Use:
    """Where a message is written, and what its placeholders hold."""

    places: dict[Place, None] = field(default_factory=dict)
    about: str = ""


Wording = dict[Message, Use]


class _Listener(Language):
    def __init__(self) -> None:
        super().__init__()
        self.heard: Wording = {}

    @property
    def terms(self) -> object:
        return self

    def translation(self, message: Message, place: Place | None = None, about: str = "") -> Translation:
        if place:
            self.heard.setdefault(message, Use(about=about)).places[place] = None
        return super().translation(message, place, about)


def is_engine(folder: Path) -> bool:
    return folder.resolve() == tags.ENGINE


def layouts_of(folder: Path) -> list[Path]:
    if is_engine(folder):
        return [path for each in ENGINE_FOLDERS for path in layouts_in(each)]
    kit = kit_in(folder)
    return list(
        dict.fromkeys([*(part.path for part in (kit.parts.values() if kit else ())), *layouts_in(folder)])
    )


def written_language_of(folder: Path) -> str:
    return next(map(written_in, layouts_of(folder)), tags.SOURCE)


def wording_of(folder: Path) -> Wording:
    """In the order of the files' lines. The engine's folder has its phrases and the page's words too."""
    return _printed_wording(folder) | (page_wording() if is_engine(folder) else {})


def _printed_wording(folder: Path) -> Wording:
    listener, findings = _Listener(), Findings()
    for path in layouts_of(folder):
        load_layout(path, findings, listener)
    findings.stop_on_errors()
    if not is_engine(folder) and (kit := kit_in(folder)) and kit.read_in:
        kit.read_in(listener)
    own = {message: Use() for message in (phrases.ALL if is_engine(folder) else ())}
    return own | dict(sorted(listener.heard.items(), key=lambda each: _first(each[1])))


def page_wording() -> Wording:
    return {message: Use({Place(WORDING.name): None}) for message in page_messages().values()}


def wording_for(folder: Path, tag: str, words_of: Callable[[Path], Wording] = wording_of) -> Wording:
    """A game in a language that the engine lacks has to translate the engine's words too."""
    is_served = is_engine(folder) or tags.is_built_in(tag)
    return words_of(folder) | ({} if is_served else words_of(tags.ENGINE))


def _first(use: Use) -> tuple[str, int]:
    return min((Path(place.file).stem, place.line or 0) for place in use.places)
