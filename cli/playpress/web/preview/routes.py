"""The addresses that the page uses. None of them takes a path: there is no way to ask for a file."""

import asyncio
from concurrent.futures import Executor
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from playpress.base.diagnostics import InputError
from playpress.web.guards import guarded
from playpress.web.page_files import FRESH, page_routes
from playpress.web.preview.builds import Choice
from playpress.web.preview.filters import FILTERS, quick_png
from playpress.web.preview.project import Project
from playpress.web.preview.watcher import Watcher

Query = TypeVar("Query")

_PAGE = Path(__file__).parent / "page"
_OPTION = "set."
_IMMUTABLE = {"Cache-Control": "private, max-age=3600, immutable"}


class _Rendering(msgspec.Struct):
    dpi: Annotated[int, msgspec.Meta(ge=1, le=2400)] = 96
    filter: str = "normal"


def application(project: Project, watcher: Watcher, worker: Executor) -> ASGIApp:
    """`worker` is the one thread on which the project is used."""

    async def changes(request: Request) -> Response:
        events = (f"retry: 500\ndata: {revision}\n\n" async for revision in watcher.revisions())
        return StreamingResponse(events, headers=FRESH, media_type="text/event-stream")

    async def build(request: Request) -> Response:
        choice = _choice(request)
        # The revision is read when the job starts, so saves during a slow redraw cost only one more.
        shown = await asyncio.wrap_future(worker.submit(lambda: project.show(choice, watcher.revision)))
        return _json(shown)

    async def picture(request: Request) -> Response:
        how, which = _query(request, _Rendering), request.path_params
        if how.filter not in FILTERS:
            raise HTTPException(400, f"filter must be one of: {', '.join(FILTERS)}")
        try:
            job = worker.submit(project.picture, which["build"], which["number"], how.dpi, how.filter)
            drawn = await asyncio.wrap_future(job)
        except InputError as error:
            return PlainTextResponse(str(error), 422, FRESH)
        if drawn is None:
            raise HTTPException(404)
        return Response(await run_in_threadpool(quick_png, drawn), headers=_IMMUTABLE, media_type="image/png")

    routes = [
        Route("/changes", changes),
        Route("/build", build),
        Route("/pictures/{build}/{number:int}.png", picture),
    ]
    return guarded([*routes, *page_routes(_PAGE)])


def _choice(request: Request) -> Choice:
    asked = request.query_params.multi_items()
    ticks = sorted((name.removeprefix(_OPTION), text) for name, text in asked if name.startswith(_OPTION))
    return _query(request, Choice, ticks=ticks)


def _json(content: object) -> Response:
    return Response(msgspec.json.encode(content), headers=FRESH, media_type="application/json")


def _query(request: Request, kind: type[Query], **more: object) -> Query:
    try:
        return msgspec.convert({**request.query_params, **more}, kind, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(400, str(error)) from None
