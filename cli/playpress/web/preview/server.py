"""Serves the preview. No address is read as a path, so there is no way to ask for a file."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from playpress.base.diagnostics import InputError
from playpress.base.settings import PrintSettings
from playpress.web.guards import guarded
from playpress.web.preview.builds import Choice
from playpress.web.preview.filters import FILTERS
from playpress.web.preview.project import Project
from playpress.web.preview.watcher import Watcher
from playpress.web.server import FRESH, file_response, listen, run
from playpress.write.png import png_bytes

USUAL_PORT = 7529
Query = TypeVar("Query")

_PAGE = Path(__file__).parent / "page"
_OPTION = "set."
_IMMUTABLE = {"Cache-Control": "private, max-age=3600, immutable"}


class _Rendering(msgspec.Struct):
    dpi: Annotated[int, msgspec.Meta(ge=1, le=2400)] = 96
    filter: str = "normal"


def serve(
    game: Path | str,
    settings: PrintSettings,
    port: int | None,
    ready: Callable[[str], None],
    parts: Sequence[str] = (),
) -> None:
    """Calls `ready` with the page's address. The page opens at the first of `parts`."""
    project = Project(game, settings, parts)
    watcher = Watcher(project.folder)
    with ThreadPoolExecutor(max_workers=1) as worker:
        app = application(project, watcher, worker)
        run(app, listen(port, USUAL_PORT), ready, _watching(project, watcher, worker))


@asynccontextmanager
async def _watching(project: Project, watcher: Watcher, worker: Executor) -> AsyncIterator[None]:
    async def take_snapshots() -> None:
        """Of every save, even with no page open, since any save may turn out to be the last good one."""
        async for _ in watcher.revisions():
            await asyncio.wrap_future(worker.submit(lambda: project.update(watcher.revision)))

    work = asyncio.gather(watcher.run(), take_snapshots())
    # The watch begins at its task's first step, and no save may fall between it and the first build.
    await asyncio.sleep(0)
    yield
    # This ends each open page's stream of changes, which the server would otherwise wait for.
    watcher.stop()
    project.interrupt()
    await work
    await asyncio.wrap_future(worker.submit(project.close))


def application(project: Project, watcher: Watcher, worker: Executor) -> ASGIApp:
    """`worker` is the one thread on which the project is used."""
    page_files = {path.name: path for path in _PAGE.iterdir() if path.suffix != ".ts"}

    async def changes(request: Request) -> Response:
        events = (f"retry: 500\ndata: {revision}\n\n" async for revision in watcher.revisions())
        return StreamingResponse(events, headers=FRESH, media_type="text/event-stream")

    async def build(request: Request) -> Response:
        choice = _choice(request)
        # The revision is read when the job starts, so saves during a slow redraw cost only one more.
        shown = await asyncio.wrap_future(worker.submit(lambda: project.show(choice, watcher.revision)))
        return Response(
            msgspec.json.encode(shown, enc_hook=str), headers=FRESH, media_type="application/json"
        )

    async def progress(request: Request) -> Response:
        return JSONResponse(project.step, headers=FRESH)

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
        content = await run_in_threadpool(png_bytes, drawn, how.dpi, compression=1)
        return Response(content, headers=_IMMUTABLE, media_type="image/png")

    async def file(request: Request) -> Response:
        if not (path := page_files.get(request.path_params["name"] or "index.html")):
            raise HTTPException(404)
        return file_response(path.name, path.read_bytes())

    routes = [
        Route("/changes", changes),
        Route("/build", build),
        Route("/progress", progress),
        Route("/pictures/{build}/{number:int}.png", picture),
        Route("/{name:path}", file),
    ]
    return guarded(routes)


def _choice(request: Request) -> Choice:
    asked = request.query_params.multi_items()
    ticks = sorted((name.removeprefix(_OPTION), text) for name, text in asked if name.startswith(_OPTION))
    return _query(request, Choice, ticks=ticks)


def _query(request: Request, kind: type[Query], **more: object) -> Query:
    try:
        return msgspec.convert({**request.query_params, **more}, kind, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(400, str(error)) from None
