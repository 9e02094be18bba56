"""Settles which of a PDF's layers print, and says so in the one way that both PDFium and Typst follow."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from playpress.art.formats import reading
from playpress.art.pdf_survey import used_by


def with_plain_layers(pdf: bytes, name: str) -> bytes:
    with reading(name):
        reader = PdfReader(BytesIO(pdf))
        if "/OCProperties" not in reader.root_object:
            return pdf
        writer = PdfWriter(clone_from=reader)
        _settle(writer)
        writer.write(file := BytesIO())
    return file.getvalue()


def _settle(writer: PdfWriter) -> None:
    page: Any = writer.pages[0]
    layers: Any = writer.root_object["/OCProperties"]
    settings = _entry(layers, "/D", {})
    # Making a comment part of the page would take it out of its layer.
    notes = [note for note in _entry(page, "/Annots", []) if _prints(_entry(note, "/OC"), settings)]
    page[NameObject("/Annots")] = ArrayObject(notes)
    used = [item for item in used_by(page) if item and item.get("/Type") in ("/OCG", "/OCMD")]
    off = ArrayObject()
    for layer, prints in [(layer, _prints(layer, settings)) for layer in used]:
        layer.clear()
        layer[NameObject("/Type")] = NameObject("/OCG")
        if not prints:
            off.append(writer._add_object(layer))
    layers[NameObject("/OCGs")] = off
    layers[NameObject("/D")] = DictionaryObject({NameObject("/OFF"): off})
    layers.pop("/Configs", None)


def _prints(layer: Any, settings: Any) -> bool:
    """`layer` is a layer, a rule over several, or a part of such a rule."""
    if isinstance(layer, list):
        operator, *parts = (part.get_object() for part in layer)
        states = [_prints(part, settings) for part in parts]
        return {"/And": all(states), "/Or": any(states)}.get(operator, not any(states))
    if not isinstance(layer, dict):
        return True
    if "/VE" in layer:
        return _prints(layer["/VE"], settings)
    if layer.get("/Type") == "/OCMD":
        members = _entry(layer, "/OCGs", [])
        members = members if isinstance(members, list) else [members]
        states = [_prints(member.get_object(), settings) for member in members]
        rules = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or rules.get(_entry(layer, "/P"), any(states))
    if state := _entry(_entry(_entry(layer, "/Usage"), "/Print"), "/PrintState"):
        return bool(state != "/OFF")
    for state in ("/OFF", "/ON"):
        if any(listed.get_object() is layer for listed in _entry(settings, state, [])):
            return state == "/ON"
    return bool(_entry(settings, "/BaseState") != "/OFF")


def _entry(dictionary: Any, key: str, default: Any = None) -> Any:
    """Follows links, as `get` does not."""
    dictionary = dictionary and dictionary.get_object()
    return (dictionary[key] or default) if isinstance(dictionary, dict) and key in dictionary else default
