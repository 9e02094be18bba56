"""Runs the preview until it is interrupted."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from playpress.job.settings import PrintSettings
from playpress.preview.routes import application
from playpress.preview.studio import Studio
from playpress.preview.watching import Watcher
from playpress.serving.server import listen, run

USUAL_PORT = 7529


def serve(target: Path, settings: PrintSettings, port: int | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the page's address. With no `port`, any free one stands in for the usual one."""
    studio = Studio(target, settings)
    watcher = Watcher(studio.folder)
    with ThreadPoolExecutor(max_workers=1) as worker:
        app = application(studio, watcher, worker)
        run(app, listen(port, USUAL_PORT), ready, _at_work(studio, watcher, worker))


@asynccontextmanager
async def _at_work(studio: Studio, watcher: Watcher, worker: Executor) -> AsyncIterator[None]:
    async def keep_saves() -> None:
        """Even while no page is in sight, since any of them may turn out to be the last good one."""
        async for _ in watcher.revisions():
            await asyncio.wrap_future(worker.submit(lambda: studio.update(watcher.revision)))

    work = asyncio.gather(watcher.run(), keep_saves())
    # The watch begins at its task's first step, and no save may fall between it and the first proof.
    await asyncio.sleep(0)
    yield
    # This ends each open page's stream of changes, which the server would otherwise wait for.
    watcher.stop()
    studio.interrupt()
    await work
    await asyncio.wrap_future(worker.submit(studio.close))
