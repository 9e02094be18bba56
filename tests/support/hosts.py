"""A static web host of the plainest kind: no compression, no headers of note, and few media types."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass
class Host:
    """`heard` has all of each request as text, and `served` each file sent. One in `lost` is not found."""

    url: str = ""
    heard: list[str] = field(default_factory=list)
    served: list[Path] = field(default_factory=list)
    lost: set[Path] = field(default_factory=set)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # A browser opens more connections at once than the usual 5.

    def handle_error(self, *_):
        """A browser may hang up."""


@contextmanager
def hosting(folder, at="/"):
    host = Host()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = folder / (unquote(self.path.removeprefix(at)) or "index.html")
            if not self.path.startswith(at) or not path.is_file() or path in host.lost:
                return self.send_error(404)
            host.served.append(path)
            self.send_response(200)
            self.send_header("Content-Type", _TYPES.get(path.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(path.stat().st_size))
            self.end_headers()
            return self.wfile.write(path.read_bytes())

        def log_request(self, code="-", size="-"):
            host.heard.append(f"{self.requestline}\n{self.headers}")

        def log_error(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{at}"
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            server.shutdown()
