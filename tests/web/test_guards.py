import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlparse

import pytest
from starlette.routing import Route

from playpress.web.guards import guarded
from playpress.web.server import listen

ECHO = """
from contextlib import nullcontext
from starlette.responses import Response
from starlette.routing import Route
from playpress.web.guards import guarded
from playpress.web.server import listen, run

async def echo(request):
    return Response(await request.body())

routes = [Route(path, echo, methods=["GET", "POST"]) for path in ("/", "/job")]
run(guarded(routes, most_body_bytes=10), listen(0, 0), lambda address: print(address, flush=True), nullcontext())
"""
LINK = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}


@pytest.fixture(scope="module")
def host():
    with subprocess.Popen([sys.executable, "-c", ECHO], stdout=subprocess.PIPE, text=True) as process:
        yield urlparse(process.stdout.readline()).netloc
        process.kill()


def ask(host, request, headers=(), body=None):
    with closing(HTTPConnection(host, timeout=30)) as connection:
        connection.request(*request.split(), body, dict(headers))
        with connection.getresponse() as answer:
            return answer


def test_it_listens_on_this_computer_alone_and_gives_way_to_whatever_has_its_port():
    with socket.create_server(("127.0.0.1", 0)) as taken, listen(None, taken.getsockname()[1]) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        assert listener.getsockname() != taken.getsockname()


@pytest.mark.parametrize(
    ("asked", "headers", "status"),
    [
        ("POST /job", {}, 200),
        ("POST /job", {"Sec-Fetch-Site": "same-origin", "Origin": "http://{host}"}, 200),
        ("GET /job", {"Sec-Fetch-Site": "none"}, 200),
        ("GET /", LINK, 200),
        ("GET /job", LINK, 403),
        ("POST /", LINK, 403),
        ("GET /", LINK | {"Sec-Fetch-Dest": "iframe"}, 403),
        ("GET /job", {"Sec-Fetch-Site": "same-site"}, 403),
        ("POST /job", {"Origin": "http://example.test"}, 403),
        ("POST /job", {"Origin": "http://127.0.0.1"}, 403),
        ("POST /job", {"Origin": "null"}, 403),
        ("GET /", {"Host": "example.test"}, 400),
    ],
)
def test_only_its_own_page_is_answered(host, asked, headers, status):
    answer = ask(host, asked, {name: value.format(host=host) for name, value in headers.items()})
    assert answer.status == status
    assert answer.headers["Content-Security-Policy"] == "default-src 'self'; frame-ancestors 'none'"


def test_a_body_is_limited_whether_or_not_its_length_is_declared(host):
    bodies = [b"x" * 10, b"x" * 11, [b"x" * 5] * 2, [b"x" * 6] * 2]
    assert [ask(host, "POST /job", body=body).status for body in bodies] == [200, 413, 200, 413]


def test_a_page_that_gives_up_on_a_request_leaves_no_traceback():
    async def read(request):
        await request.body()

    async def receive():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    sent, scope = [], {"type": "http", "method": "POST", "path": "/", "headers": [(b"host", b"localhost")]}
    with pytest.raises(StopIteration):  # and not the error that the server would print
        guarded([Route("/", read, methods=["POST"])])(scope, receive, send).send(None)
    assert sent[0]["status"] == 400
