"""Reads a kit's slots, which are the places that it offers for a user's own pictures."""

from collections.abc import Mapping
from pathlib import Path

from playpress.base.diagnostics import InputError, Place, in_field
from playpress.base.files import KIT
from playpress.base.job import PictureChoice
from playpress.spec import grammar
from playpress.spec.expressions import Names
from playpress.spec.finder import Slot, no_such_slot
from playpress.spec.mappings import as_map, compile_settings, known_keys
from playpress.spec.values import describe
from playpress.spec.yaml_nodes import Map, Node, Scalar
from playpress.spec.yaml_reader import read_yaml


def slot_entries(top: Node) -> Map:
    return as_map(top.items.get("pictures") if isinstance(top, Map) else None, "`pictures`", top.place)


def read_slots(
    folder: Path | None, changed: Map | None, given: Mapping[str, PictureChoice]
) -> dict[str, Slot]:
    """The slots of the kit in `folder`. `changed` is the kit.yaml of a folder that extends it."""
    slots = {}
    written = slot_entries(read_yaml(folder / KIT)) if folder else Map(Place(KIT))
    for name, node in written.items.items():
        if not name.replace("-", "_").isidentifier() or name != name.lower():
            raise InputError("bad-slot-name", written.key_places[name], value=name)
        if isinstance(node, Scalar):
            node = Map(node.place)
        entry = known_keys(node, grammar.SLOT, describe(name))
        keys = {"figure": grammar.SLOT["figure"]}
        is_figure = compile_settings(entry, keys, Names(()), describe(name))({})["figure"]
        slots[name] = Slot(is_figure, _choice(entry, name))
    written = slot_entries(changed) if changed else Map(written.place)
    for name, node in written.items.items():
        if name not in slots:
            raise no_such_slot(name, slots).at(written.key_places[name])
        entry = known_keys(node, grammar.FRAMING, describe(name))
        slots[name] = Slot(slots[name].is_figure, _choice(entry, name).over(slots[name].choice))
    for name, choice in given.items():
        with in_field("pictures"):
            if name not in slots:
                raise no_such_slot(name, slots)
        slots[name] = Slot(slots[name].is_figure, slots[name].choice, choice)
    return slots


def _choice(entry: Map, name: str) -> PictureChoice:
    return PictureChoice(**compile_settings(entry, grammar.FRAMING, Names(()), describe(name))({}))
