"""Which layouts the page offers. A mistake neither takes one off the list, nor puts another file on it."""

from contextlib import suppress
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.press.folders import layouts_in, yaml_files
from playpress.spec.yaml_reader import Map, Scalar, Seq, read_yaml


class Catalogue:
    def __init__(self, target: Path) -> None:
        self.is_folder = target.is_dir()
        self.folder = target if self.is_folder else target.parent
        self.names = [] if self.is_folder else [target.name]
        # What each file that has been seen last included, when it could be read.
        self._includes: dict[str, set[Path]] = {}
        self._ever_listed: set[str] = set()
        self.update()

    def update(self) -> None:
        if not self.is_folder:
            return
        present, printing = yaml_files(self.folder), layouts_in(self.folder)
        broken = [path for path in present if not self._read_includes(path)]
        included = {path for each in present for path in self._includes.setdefault(each.name, set())}

        def is_layout(path: Path) -> bool:
            if path in printing and path not in broken:
                return True
            if path in broken:
                return path.name in self._ever_listed or path.resolve() not in included
            return path.name in self._ever_listed and path.resolve() not in included

        self.names = [path.name for path in present if is_layout(path)]
        self._ever_listed.update(self.names)

    def chosen(self, name: str) -> str:
        """The layout on view stays on view whatever becomes of its file. Empty if there is none to show."""
        if name in self.names or name in self._includes:
            return name
        return "deck.yaml" if "deck.yaml" in self.names else next(iter(self.names), "")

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
