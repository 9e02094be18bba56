"""Serves the page, and carries its requests to the handler.

A request's body is a line of JSON, {request, files: [[name, size]]}, and then the files' bytes. The answer is
any number of lines {progress}, and then {reply, files} and its bytes likewise.
"""

import asyncio
import gc
import json
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from playpress.base.diagnostics import InputError
from playpress.web.app.request_handler import RequestHandler
from playpress.web.app.static_files import static_files
from playpress.web.guards import guarded
from playpress.web.server import FRESH, file_response, listen, run

USUAL_PORT = 7530
# Enough for raw pixels in every slot of a game.
MOST_BODY_BYTES = 200_000_000
# The most that any of its documents needs. Each narrows it in its own markup, as it must on a static host.
_POLICY = "default-src 'self' 'unsafe-inline' data: blob:"


class _Head(msgspec.Struct):
    request: dict[str, Any]
    files: list[tuple[str, int]]


class _AbandonedError(Exception):
    """Nobody is waiting for the answer any more."""


def serve(handler: RequestHandler, port: int | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the page's address, and returns after Ctrl-C."""
    stopping = threading.Event()

    @asynccontextmanager
    async def until_stopped() -> AsyncIterator[None]:
        yield
        stopping.set()

    # One thread does all the work, since PDFium allows no more.
    with ThreadPoolExecutor(max_workers=1) as worker:
        run(application(handler, worker, stopping), listen(port, USUAL_PORT), ready, until_stopped())


def application(handler: RequestHandler, worker: Executor, stopping: threading.Event) -> ASGIApp:
    files = static_files(handler)
    made = cache(lambda path: files[path]())

    async def file(request: Request) -> Response:
        path = request.path_params["path"] or "index.html"
        if path not in files:
            return PlainTextResponse("There is no such page.", 404)
        try:
            content = await asyncio.wrap_future(worker.submit(made, path))
        except InputError as error:
            return PlainTextResponse(str(error), 500)
        return file_response(path, content)

    async def ask(request: Request) -> Response:
        try:
            asked, uploads = _unpacked(await request.body())
        except ValueError as error:
            return PlainTextResponse(str(error), 400)
        lines = _answered(handler, asked, uploads, worker, stopping)
        return StreamingResponse(lines, headers=FRESH, media_type="application/octet-stream")

    routes = [Route("/ask", ask, methods=["POST"]), Route("/{path:path}", file)]
    return guarded(routes, most_body_bytes=MOST_BODY_BYTES, policy=_POLICY)


async def _answered(
    handler: RequestHandler,
    asked: dict[str, Any],
    uploads: dict[str, bytes],
    worker: Executor,
    stopping: threading.Event,
) -> AsyncIterator[bytes]:
    share, is_wanted = 0.0, True

    def progress(done: float) -> None:
        nonlocal share
        share = done
        if not is_wanted or stopping.is_set():
            raise _AbandonedError

    def work() -> bytes:
        try:
            reply = handler.answer(asked, uploads, progress)
            return _packed({"reply": reply.json}, reply.files)
        except (ValueError, _AbandonedError) as error:
            return _packed({"refusal": str(error)}, {})

    answer = asyncio.wrap_future(worker.submit(work))
    # A command collects its garbage so seldom that many kits would pile up.
    worker.submit(gc.collect)
    try:
        while not (await asyncio.wait([answer], timeout=0.15))[0]:
            yield json.dumps({"progress": share}).encode() + b"\n"
        yield answer.result()
    finally:
        is_wanted = False
        answer.cancel()


def _unpacked(body: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    line, _, rest = body.partition(b"\n")
    head, files = msgspec.json.decode(line, type=_Head), {}
    for name, size in head.files:
        files[name], rest = rest[:size], rest[size:]
    return head.request, files


def _packed(head: dict[str, Any], files: Mapping[str, bytes]) -> bytes:
    sizes = [(name, len(content)) for name, content in files.items()]
    return b"".join([json.dumps({**head, "files": sizes}).encode(), b"\n", *files.values()])
