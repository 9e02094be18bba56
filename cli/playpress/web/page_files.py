"""Routes for a page's own files. Each is listed at the start, so no address is ever read as a path."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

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


def file_response(name: str, content: bytes) -> Response:
    return Response(content, headers=FRESH, media_type=_MEDIA_TYPES[Path(name).suffix])


def page_routes(folder: Path) -> list[Route]:
    return [_route(path) for path in folder.iterdir() if path.suffix in _MEDIA_TYPES]


def _route(path: Path) -> Route:
    async def endpoint(request: Request) -> Response:
        return file_response(path.name, path.read_bytes())

    return Route("/" if path.name == "index.html" else f"/{path.name}", endpoint)
