"""Runs the preview on this computer alone, until it is interrupted."""

import asyncio
import errno
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import uvicorn

from playpress.base.diagnostics import InputError
from playpress.job.settings import PrintSettings
from playpress.preview.routes import application
from playpress.preview.studio import Studio
from playpress.preview.watching import Watcher

HOST = "127.0.0.1"
USUAL_PORT = 7529

_HEADERS = [
    ("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


def serve(target: Path, settings: PrintSettings, port: int | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the page's address. With no `port`, any free one stands in for the usual one."""
    studio = Studio(target, settings)
    with suppress(KeyboardInterrupt), _listen(port) as listener:
        asyncio.run(_Server(studio, ready).serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, studio: Studio, ready: Callable[[str], None]) -> None:
        self._studio = studio
        self._ready = ready
        self._watcher = Watcher(studio.folder)
        self._worker = ThreadPoolExecutor(max_workers=1)
        app = application(studio, self._watcher, self._worker)
        super().__init__(uvicorn.Config(app, headers=_HEADERS, log_level="error", lifespan="off", ws="none"))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._watching = asyncio.create_task(self._watcher.run())
        # The watch begins at the task's first step, and no save may fall between it and the first proof.
        await asyncio.sleep(0)
        await super().startup(sockets)
        for listener in sockets or ():
            self._ready(f"http://{HOST}:{listener.getsockname()[1]}/")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # This ends each open page's stream of changes, which the server would otherwise wait for.
        self._watcher.stop()
        self._studio.close()
        await super().shutdown(sockets)
        await self._watching
        self._worker.shutdown()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        why = "is in use" if error.errno == errno.EADDRINUSE else "may not be used"
        hint = "Choose another with --port, or leave --port out for any that is free."
        raise InputError(f"port {port} {why}", hint=hint) from None
