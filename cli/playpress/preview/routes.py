"""The addresses that the page uses. None of them takes a path: there is no way to ask for a file."""

import asyncio
from concurrent.futures import Executor
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from playpress.base.diagnostics import InputError
from playpress.preview.looks import LOOKS, quick_png
from playpress.preview.proofs import Choice
from playpress.preview.studio import Studio
from playpress.preview.watching import Watcher

Query = TypeVar("Query")

_PAGE = Path(__file__).parent / "page"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FRESH = {"Cache-Control": "no-store"}
_FOR_GOOD = {"Cache-Control": "private, max-age=3600, immutable"}


class _Rendering(msgspec.Struct):
    dpi: Annotated[int, msgspec.Meta(ge=1, le=2400)] = 96
    look: str = "normal"


def application(studio: Studio, watcher: Watcher, worker: Executor) -> Starlette:
    """`worker` is the one thread on which the studio is used."""

    async def changes(request: Request) -> Response:
        events = (f"retry: 500\ndata: {revision}\n\n" async for revision in watcher.revisions())
        return StreamingResponse(events, headers=_FRESH, media_type="text/event-stream")

    async def proof(request: Request) -> Response:
        choice = _query(request, Choice)
        # The revision is read when the job starts, so saves during a slow redraw cost only one more.
        shown = await asyncio.wrap_future(worker.submit(lambda: studio.show(choice, watcher.revision)))
        return Response(msgspec.json.encode(shown), headers=_FRESH, media_type="application/json")

    async def picture(request: Request) -> Response:
        how, which = _query(request, _Rendering), request.path_params
        if how.look not in LOOKS:
            raise HTTPException(400, f"look must be one of: {', '.join(LOOKS)}")
        try:
            job = worker.submit(studio.picture, which["proof"], which["number"], how.dpi, how.look)
            drawn = await asyncio.wrap_future(job)
        except InputError as error:
            return PlainTextResponse(str(error), 422, _FRESH)
        if drawn is None:
            raise HTTPException(404)
        return Response(await run_in_threadpool(quick_png, drawn), headers=_FOR_GOOD, media_type="image/png")

    routes = [
        Route("/changes", changes),
        Route("/proof", proof),
        Route("/pictures/{proof}/{number:int}.png", picture),
        *(_page_route(path) for path in _PAGE.iterdir() if path.suffix in _MEDIA_TYPES),
    ]
    # Another site can point a name of its own at 127.0.0.1, but cannot change the Host that it sends.
    only_here = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return Starlette(routes=routes, middleware=[only_here])


def _page_route(path: Path) -> Route:
    async def endpoint(request: Request) -> Response:
        return Response(path.read_bytes(), headers=_FRESH, media_type=_MEDIA_TYPES[path.suffix])

    return Route("/" if path.name == "index.html" else f"/{path.name}", endpoint)


def _query(request: Request, kind: type[Query]) -> Query:
    try:
        return msgspec.convert(dict(request.query_params), kind, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(400, str(error)) from None
