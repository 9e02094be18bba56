"""Writes a game's language files, and brings them up to date."""

from pathlib import Path

import polib

from playpress.base import files
from playpress.base.diagnostics import InputError, Place
from playpress.base.languages import Language, tags
from playpress.base.languages.plurals import plural_forms
from playpress.base.languages.po_files import USUAL_PLURALS, message_of, plural_rule, read_po
from playpress.base.languages.renaming import NO_RENAMING
from playpress.base.outbox import Outbox, outbox
from playpress.base.report import Report, WrittenFile
from playpress.design.messages import Messages, wording_for, wording_of, written_language_of
from playpress.kit.language_choice import language_folders
from playpress.kit.lookup import meant
from playpress.spec.changes import changes_in
from playpress.spec.terms import renaming_of


def translate(folder: Path | str, *languages: str, force: bool = False) -> Report:
    """Start or update the files of these languages. With none, update all that there are, and the template.

    No translation is lost: one that the game no longer uses is kept as a comment.
    """
    folder = meant(Path(folder))
    if not folder.is_dir():
        raise InputError("no-folder-to-translate", path=files.shown(folder))
    if not (wording := wording_of(folder)):
        raise InputError("nothing-to-translate", path=files.shown(folder))
    existing = tags.files_in(folder)
    contents = {}
    for tag in map(tags.read_tag, languages or existing):
        path = existing.get(tag)
        contents[path.name if path else f"{tag}.po"] = _updated(folder, tag, path, is_whole=bool(languages))
    with outbox(folder, force=force) as box:
        written = [] if languages else [_renew_template(folder, wording, box)]
        written += [box.update(f"{tags.FOLDER}/{name}", str(po).encode()) for name, po in contents.items()]
    return Report(tuple(map(WrittenFile, written)))


def _renew_template(folder: Path, wording: Messages, box: Outbox) -> Path:
    """A template that someone has typed translations into is not replaced without `force`."""
    name = f"{tags.FOLDER}/{tags.TEMPLATE}"
    files.check_inside(path := folder / name, folder)
    try:
        is_blank = not any(map(_has_words, read_po(path)))
    except InputError:
        is_blank = False
    write = box.update if is_blank else box.give
    return write(name, str(_template(wording, "")).encode())


def _updated(folder: Path, tag: str, path: Path | None, is_whole: bool) -> polib.POFile:
    """Unless `is_whole`, a file that only corrects or respells is not padded with what it leaves alone."""
    po, own = _template(wording_for(folder, tag), tag), read_po(path) if path else polib.POFile()
    po.header = own.header
    if path:
        po.metadata["Plural-Forms"] = USUAL_PLURALS  # as a file with no such header is read
    po.metadata |= own.metadata | {"Content-Type": po.metadata["Content-Type"]}
    count, _ = plural_rule(po.metadata["Plural-Forms"], files.shown(path or folder))
    beneath = Language(tag, tags.files_for(tag, language_folders(folder)[1:]))
    renaming = renaming_of(changes, beneath) if (changes := changes_in(folder)) else NO_RENAMING
    is_sparse = beneath.paths or tags.base_of(tag) == tags.base_of(written_language_of(folder))
    kept = {
        message_of(entry): entry
        for entry in sorted(own, key=lambda entry: not entry.obsolete)
        if _has_words(entry)
    }
    for entry in list(po):
        message = message_of(entry)
        if old := kept.pop(message, None):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.flags, entry.tcomment = old.flags, old.tcomment
        elif is_sparse and not is_whole:
            po.remove(entry)
        elif beneath.has(message):
            now = " / ".join(map("".join, renaming.split(message, beneath.translation(message), Place(tag))))
            entry.comment = f"{entry.comment}\nIf left empty: {now}".strip()
        if message.plural:
            entry.msgstr_plural = dict.fromkeys(range(count), "") | entry.msgstr_plural
    allowed = wording_of(tags.ENGINE) if kept else {}
    for message, entry in kept.items():
        entry.obsolete = message not in allowed
        po.append(entry)
    return po


def _has_words(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()) or entry.tcomment)


def _template(wording: Messages, tag: str) -> polib.POFile:
    po = polib.POFile(wrapwidth=0)
    po.metadata = {
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms(tag) if tag else USUAL_PLURALS,
    }
    for message, use in wording.items():
        names = dict.fromkeys(Path(place.file).name for place in use.places)
        entry = polib.POEntry(
            msgctxt=message.context or None,
            msgid=message.text,
            msgid_plural=message.plural,
            msgstr_plural={0: "", 1: ""} if message.plural and not tag else {},
            comment=use.about,
            occurrences=[(name, "") for name in names],
        )
        po.append(entry)
    return po
