"""Parses `for`, `if` and `let`."""

import re

from playpress.base.diagnostics import InputError
from playpress.spec import grammar
from playpress.spec.assembly import check_depth
from playpress.spec.expressions import Names
from playpress.spec.mappings import as_map, as_name, as_text
from playpress.spec.model import Control, Lets, Loop
from playpress.spec.templates import compile_bare, compile_test, compile_value
from playpress.spec.yaml_nodes import Map, Scalar, Seq

_LOOP = re.compile(r"\s*\(?([^()]+?)\)?\s+in\s+(.+)", re.DOTALL)


def control_of(mapping: Map, names: Names) -> tuple[Control | None, Names]:
    if not mapping.items.keys() & grammar.CONTROL:
        return None, names
    written = mapping.items.get("for")
    loops: list[Loop] = []
    for node in written.items if isinstance(written, Seq) else [written] if written else []:
        check_depth(len(loops), node.place)
        if not (parts := _LOOP.fullmatch(" ".join(as_text(node, "`for`")[:5000].split()))):
            raise InputError("not-a-loop", node.place)
        targets = tuple(as_name(target.strip(), node.place) for target in parts[1].split(","))
        source = re.split(r"\sin\s", as_text(node, "`for`"), maxsplit=1)[1].strip()
        loops.append(Loop(targets, compile_bare(Scalar(node.place, source, plain=False), names)))
        names = names.plus(targets)
    condition = compile_test(mapping.items["if"], names) if "if" in mapping.items else None
    lets, names = lets_of(mapping, names)
    return Control(tuple(loops), condition, lets), names


def lets_of(mapping: Map, names: Names) -> tuple[Lets, Names]:
    written, lets = as_map(mapping.items.get("let"), "`let`", mapping.place), []
    for name, node in written.items.items():
        lets.append((as_name(name, written.key_places[name]), compile_value(node, names)))
        names = names.plus([name])
    return tuple(lets), names
