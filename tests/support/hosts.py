"""Static web hosts: one of the plainest kind, with no compression and few media types, and a real Apache."""

import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import pytest

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_APACHE = Path("/usr/sbin/apache2")
_APACHE_MODULES = ("mpm_event", "authz_core", "dir", "mime", "mime_magic")
_APACHE_SETTINGS = """
ServerName localhost
User nobody
Group nogroup
PidFile pid
DefaultRuntimeDir .
ErrorLog log
DocumentRoot site
TypesConfig types
MIMEMagicFile magic
"""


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


@contextmanager
def apache(folder, more):
    """Gives the address of Debian's Apache, which guesses a file's type from its bytes. `more` are further files."""
    if not _APACHE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Apache")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    modules = "".join(f"LoadModule {m}_module /usr/lib/apache2/modules/mod_{m}.so\n" for m in _APACHE_MODULES)
    # Not in pytest's folder, which Apache's own user could not read.
    with TemporaryDirectory() as scratch:
        (root := Path(scratch)).chmod(0o755)
        shutil.copytree(folder, root / "site")
        for name, content in more.items():
            (root / "site" / name).write_bytes(content)
        (root / "types").write_text("".join(f"{kind} {suffix[1:]}\n" for suffix, kind in _TYPES.items()))
        (root / "magic").write_text("0 string \\037\\213 application/octet-stream x-gzip\n")
        (root / "conf").write_text(f"{modules}Listen 127.0.0.1:{port}{_APACHE_SETTINGS}")
        # In a session of its own, since it stops its whole process group.
        command = [_APACHE, "-d", root, "-f", "conf", "-DFOREGROUND"]
        with subprocess.Popen(command, start_new_session=True) as server:
            try:
                while not (root / "pid").exists():
                    assert server.poll() is None
                    time.sleep(0.05)
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()
