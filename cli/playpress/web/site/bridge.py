"""The request handler, as the worker and the trial run call it. This runs in the browser."""

import gc
import json
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from playpress.spec.scope import reading_with
from playpress.web.app.request_handler import RequestHandler
from playpress.web.site.extracts import ExtractReader


class Bridge:
    @reading_with(ExtractReader)
    def __init__(self, games: Sequence[str]) -> None:
        # A kit's objects live to its end, so looking for garbage more often takes a tenth of its time.
        gc.set_threshold(300_000)
        for module in ("pypdfium2", "playpress.write.pdf", "playpress.text.subset"):
            import_module(module)
        self._handler = RequestHandler(list(games))

    @reading_with(ExtractReader)
    def answer(
        self, request: str, uploads: Sequence[Any], progress: Callable[[float], object]
    ) -> tuple[str, list[tuple[str, bytes]]]:
        """Each upload is a JavaScript array of a name and an ArrayBuffer."""
        files = {name: content.to_bytes() for name, content in uploads}
        reply = self._handler.answer(json.loads(request), files, progress)
        return json.dumps(reply.json), list(reply.files.items())


def compile_imported() -> None:
    """Writes bytecode for each module in use, which Python will trust without opening its source."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    from py_compile import PycInvalidationMode, compile

    for source, bytecode in {(spec.origin, spec.cached) for spec in specs if spec and spec.cached}:
        # Docstrings are only weight to download, but Pyodide's modules and numpy's read their own.
        level = 0 if "pyodide/" in source or "/numpy/" in source else 2
        compile(
            source,
            bytecode,
            doraise=True,
            optimize=level,
            invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
        )
