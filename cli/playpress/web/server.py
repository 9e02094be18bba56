"""Runs an application on 127.0.0.1 until it is interrupted, and serves its files."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from pathlib import Path

import uvicorn
from starlette.responses import Response
from starlette.types import ASGIApp

from playpress.base.diagnostics import InputError

HOST = "127.0.0.1"
FRESH = {"Cache-Control": "no-store"}

# Not `mimetypes`, which on Windows takes whatever the registry says that a script is.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
    ".pdf": "application/pdf",
}


def listen(port: int | None, usual_port: int) -> socket.socket:
    """With no `port`, any free one is used if the usual one is taken."""
    try:
        return socket.create_server((HOST, usual_port if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, usual_port)
        is_in_use = error.errno == errno.EADDRINUSE
        raise InputError(
            "port-in-use" if is_in_use else "port-not-allowed", field="port", value=str(port)
        ) from None


def run(
    app: ASGIApp,
    listener: socket.socket,
    ready: Callable[[str], None],
    meanwhile: AbstractAsyncContextManager[object],
) -> None:
    """Calls `ready` with the page's address, and returns after Ctrl-C.

    `meanwhile` is entered before the first request. It is left as soon as the server is told to stop, and
    before the server waits for unfinished answers, so it is the place to end streams and slow work.
    """
    with suppress(KeyboardInterrupt), listener:
        asyncio.run(_Server(app, ready, meanwhile).serve([listener]))


class _Server(uvicorn.Server):
    def __init__(
        self, app: ASGIApp, ready: Callable[[str], None], meanwhile: AbstractAsyncContextManager[object]
    ) -> None:
        super().__init__(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
        self._ready = ready
        self._meanwhile = meanwhile
        self._entered = AsyncExitStack()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._entered.enter_async_context(self._meanwhile)
        await super().startup(sockets)
        for listener in sockets or ():
            self._ready(f"http://{HOST}:{listener.getsockname()[1]}/")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._entered.aclose()
        await super().shutdown(sockets)


def file_response(name: str, content: bytes) -> Response:
    return Response(content, headers=FRESH, media_type=_MEDIA_TYPES[Path(name).suffix])
