"""Keeps other sites, open in the same browser, away from a local page and what it can read."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def guarded(
    routes: Sequence[BaseRoute], *, most_body_bytes: int | None = None, policy: str = "default-src 'self'"
) -> ASGIApp:
    """`policy` is the page's Content Security Policy. A longer body than `most_body_bytes` gets a 413."""
    handlers = {ClientDisconnect: _abandoned}
    app = _own_page_only(Starlette(routes=routes, max_body_size=most_body_bytes, exception_handlers=handlers))
    # Another site can point a name of its own at 127.0.0.1, but cannot change the Host that it sends.
    app = TrustedHostMiddleware(app, allowed_hosts=["127.0.0.1", "localhost"])
    headers = {
        "Content-Security-Policy": f"{policy}; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return _with_headers(app, headers)


async def _abandoned(request: Request, error: Exception) -> Response:
    """A page drops its request when a newer choice replaces it, which is not an error to log."""
    return Response(status_code=400)


def _own_page_only(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        refusal = PlainTextResponse("playpress answers only its own page", 403)
        await (refusal if _is_from_elsewhere(Request(scope)) else app)(scope, receive, send)

    return guard


def _is_from_elsewhere(request: Request) -> bool:
    """A browser sets these headers itself. A program of the user's, which sends neither, is let in."""
    header = request.headers.get
    # A link to the page may be anywhere, such as in a terminal that is itself a web page.
    if (request.method, request.scope["path"], header("sec-fetch-dest")) == ("GET", "/", "document"):
        return False
    # Another port of this computer is "same-site", and is someone else's page.
    is_own_site = header("sec-fetch-site") in (None, "none", "same-origin")
    return not is_own_site or header("origin") not in (None, f"http://{header('host')}")


def _with_headers(app: ASGIApp, headers: dict[str, str]) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        await app(scope, receive, send_with_headers)

    return answer
