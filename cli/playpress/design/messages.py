"""Gathers all that there is to translate in a folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from playpress.base.diagnostics import Findings, Place
from playpress.base.languages import Language, Message, phrases, tags
from playpress.base.languages.language import Translation
from playpress.kit.language_choice import ENGINE_FOLDERS, written_in
from playpress.kit.lookup import kit_in, layouts_in
from playpress.spec import load_layout


@dataclass
class Use:
    """Where a message is written, and what its placeholders hold."""

    places: dict[Place, None] = field(default_factory=dict)
    about: str = ""


Messages = dict[Message, Use]


class _Recorder(Language):
    def __init__(self) -> None:
        super().__init__()
        self.messages: Messages = {}

    def translation(self, message: Message, place: Place | None = None, about: str = "") -> Translation:
        if place:
            self.messages.setdefault(message, Use(about=about)).places[place] = None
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


def wording_of(folder: Path) -> Messages:
    """In the order of the files' lines. The engine's folder has its phrases and the page's words too."""
    return _printed_wording(folder) | (page_wording() if is_engine(folder) else {})


def _printed_wording(folder: Path) -> Messages:
    recorder, findings = _Recorder(), Findings()
    for path in layouts_of(folder):
        load_layout(path, findings, recorder)
    findings.stop_on_errors()
    if not is_engine(folder) and (kit := kit_in(folder)) and kit.read_in:
        kit.read_in(recorder)
    own = {message: Use() for message in (phrases.ALL if is_engine(folder) else ())}
    return own | dict(sorted(recorder.messages.items(), key=lambda each: _first(each[1])))


def page_wording() -> Messages:
    own = {
        message: Use({Place(phrases.PAGE_WORDS.name): None}) for message in phrases.page_messages().values()
    }
    return own | {message: Use({Place("problems"): None}) for message in phrases.problem_messages()}


def wording_for(folder: Path, tag: str, words_of: Callable[[Path], Messages] = wording_of) -> Messages:
    """A game in a language that the engine lacks has to translate the engine's words too."""
    is_known = is_engine(folder) or tags.is_built_in(tag)
    return words_of(folder) | ({} if is_known else words_of(tags.ENGINE))


def _first(use: Use) -> tuple[str, int]:
    return min((Path(place.file).stem, place.line or 0) for place in use.places)
