"""The layouts and options that the page lists. The list stays the same while a file has a mistake in it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from playpress.base import files, limits
from playpress.base.diagnostics import Diagnostic, InputError, error
from playpress.base.files import KIT
from playpress.kit.lookup import kit_in, layouts_in, yaml_files
from playpress.kit.model import Kit
from playpress.spec.changes import is_kit
from playpress.spec.yaml_nodes import Map, Scalar, Seq
from playpress.spec.yaml_reader import read_yaml
from playpress.web.preview.builds import controls_of


class Catalogue:
    """A layout's name is its path from `folder`. Raises InputError if there is nothing to show or to fix."""

    def __init__(self, target: Path, first: Path | None) -> None:
        self.is_folder = target.is_dir()
        self.folder = target if self.is_folder else target.parent
        self._first = first or self.folder / "deck.yaml"
        self.why_empty: tuple[Diagnostic, ...] = ()
        self._labels = {} if self.is_folder else {target.name: target.name}
        self._ever_listed: set[str] = set()
        # These are as they were when they could last be read.
        self._kit: Kit | None = None
        self._includes: dict[str, set[Path]] = {}
        self.update()
        if not self.is_folder and (target.exists() or target not in layouts_in(self.folder)):
            files.read_bytes(target, limits.LAYOUT_BYTES)
        elif not self._labels and not is_kit(self.folder / KIT):
            raise InputError.of(self.why_empty)

    def update(self) -> None:
        if not self.is_folder:
            return
        self.why_empty = (error("no-layout-in-folder", path=files.shown(self.folder)),)
        try:
            self._kit = kit_in(self.folder)
        except InputError as raised:
            self.why_empty = raised.diagnostics
        labels = self._parts(self._kit) if self._kit else {}
        with suppress(InputError):
            self._labels = labels | {name: name for name in self._layouts() if name not in labels}
        self._ever_listed.update(self._labels)

    def chosen(self, name: str) -> str:
        """The layout on view stays on view whatever becomes of its file. Empty if there is none to show."""
        if name in self._ever_listed or name in self._includes:
            return name
        firsts = (each for each in self._labels if self.folder / each == self._first)
        return next(firsts, next(iter(self._labels), ""))

    def as_json(self, chosen: str) -> dict[str, Any]:
        labels = self._labels if chosen in self._labels or not chosen else {**self._labels, chosen: chosen}
        return {
            "layouts": [{"value": name, "label": label} for name, label in labels.items()],
            "options": controls_of(self._kit) if self._kit else [],
        }

    def _parts(self, kit: Kit) -> dict[str, str]:
        labels: dict[str, str] = {}
        for path, label in (*((part.path, part.name) for part in kit.parts.values()), (kit.cover, "cover")):
            if path.is_relative_to(self.folder):
                labels.setdefault(path.relative_to(self.folder).as_posix(), label)
        return labels

    def _layouts(self) -> list[str]:
        present, printing = yaml_files(self.folder), layouts_in(self.folder)
        broken = [path for path in present if not self._read_includes(path)]
        included = {path for each in present for path in self._includes.setdefault(each.name, set())}

        def is_layout(path: Path) -> bool:
            was_listed, stands_alone = path.name in self._ever_listed, path.resolve() not in included
            if path in broken:
                return was_listed or stands_alone
            return path in printing or (was_listed and stands_alone)

        return [path.name for path in sorted({*present, *printing}) if is_layout(path)]

    def _read_includes(self, path: Path) -> bool:
        try:
            top = read_yaml(path)
        except InputError:
            return False
        node = top.items.get("include") if isinstance(top, Map) else None
        found = self._includes[path.name] = set()
        for item in node.items if isinstance(node, Seq) else [node]:
            if isinstance(item, Scalar):
                with suppress(InputError):
                    found.add(files.find(item.text, self.folder))
        return True
