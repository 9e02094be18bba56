"""Runs the preview until it is interrupted."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from playpress.base.settings import PrintSettings
from playpress.web.preview.project import Project
from playpress.web.preview.routes import application
from playpress.web.preview.watcher import Watcher
from playpress.web.server import listen, run

USUAL_PORT = 7529


def serve(target: Path, settings: PrintSettings, port: int | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the page's address. With no `port`, any free one is used if the usual one is taken."""
    project = Project(target, settings)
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
