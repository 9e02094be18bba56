"""Firefox and WebKitGTK as they come from Debian. tests/conftest.py offers them to every test.

Playwright drives only its own builds of these two. So WebKitGTK is driven by WebDriver, and Firefox by Marionette,
which is built into it and has the same commands.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection
from pathlib import Path

import pytest

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_ENTER = "\ue007"
_PATIENCE = 90
# Optimising the engine's WebAssembly takes longer than the two kits that it would speed up.
_FIREFOX = {
    "marionette.port": 0,
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
}
_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}


class BrowserError(Exception):
    pass


class Browser:
    """Elements are named by CSS selectors, and are waited for until they show."""

    def __init__(self, name, send):
        self.name, self._send = name, send

    def goto(self, url):
        self._send("Navigate", "/url", url=url)

    def evaluate(self, expression, *arguments):
        """A promise is awaited. The expression has `arguments`."""
        return self._send("ExecuteScript", "/execute/sync", script=f"return ({expression})", args=arguments)

    def wait_for(self, expression, *arguments):
        return _until(
            lambda: self.evaluate(expression, *arguments), f"{expression} {arguments} in {self.name}"
        )

    def text(self, selector):
        return self.evaluate("arguments[0].textContent", self._find(selector))

    def click(self, selector):
        element = self._find(selector)
        self.evaluate("arguments[0].scrollIntoView({block: 'center'})", element)
        self._send("ElementClick", f"/element/{element[_ELEMENT]}/click", id=element[_ELEMENT])

    def type(self, selector, text):
        element = self._find(selector)[_ELEMENT]
        self._send(
            "ElementSendKeys", f"/element/{element}/value", id=element, text=text.replace("\n", _ENTER)
        )

    def _find(self, selector):
        shown = "[...document.querySelectorAll(arguments[0])].find((each) => each.getClientRects().length)"
        return self.wait_for(shown, selector)


@pytest.fixture(scope="session")
def other_browsers(tmp_path_factory):
    """Starts each once, since that takes longer than most tests. One that is not installed is skipped."""
    with ExitStack() as stack:
        yield cache(
            lambda start, motion: stack.enter_context(start(tmp_path_factory.mktemp("browser"), motion))
        )


@pytest.fixture(params=["firefox", "webkit"])
def other_browser(request, other_browsers, motion):
    """Each of the two in turn. What a page stores is kept apart by its server's port."""
    browser = other_browsers({"firefox": firefox, "webkit": webkit}[request.param], motion)
    yield browser
    browser.goto("about:blank")


@contextmanager
def firefox(home, motion):
    program = _program("firefox-esr", "firefox")
    preferences = {**_FIREFOX, "ui.prefersReducedMotion": int(not motion)}
    (home / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    )
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home):
        port = _until(lambda: (home / "MarionetteActivePort").read_text(), "Firefox")
        with (
            socket.create_connection(("127.0.0.1", int(port)), _PATIENCE) as link,
            link.makefile("rb") as stream,
        ):

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def send(command, _path, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                if error:
                    raise BrowserError(error["message"])
                return result.get("value") if isinstance(result, dict) else result

            receive()
            send("NewSession", "")
            yield Browser("firefox", send)


@contextmanager
def webkit(home, motion):
    driver, screen = _program("WebKitWebDriver"), _program("Xvfb")
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (home / toolkit).mkdir()
        (home / toolkit / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def call(method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as connection:
            connection.request(method, path, None if method == "GET" else json.dumps(body))
            with connection.getresponse() as answer:
                value = json.load(answer)["value"]
        if answer.status != 200:
            raise BrowserError(value)
        return value

    with ExitStack() as stack:
        server = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
        display = stack.enter_context(_running(server, home, subprocess.PIPE)).stdout.readline().decode()
        stack.enter_context(
            _running([driver, f"--port={port}"], home, DISPLAY=f":{display.strip()}", **_WEBKIT)
        )
        _until(lambda: call("GET", "/status"), "WebKitWebDriver")
        session = call("POST", "/session", {"capabilities": {}})["sessionId"]

        def send(_command, route, **parameters):
            method, _, path = route.rpartition(" ")
            return call(method or "POST", f"/session/{session}{path}", parameters)

        yield Browser("webkit", send)


def _program(*names):
    if os.name != "posix" or not (found := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {names[0]} on PATH")
    return found


@contextmanager
def _running(command, home: Path, stdout=subprocess.DEVNULL, **environment):
    """In a process group of its own, so that its helpers end with it."""
    environment = {**os.environ, "HOME": str(home), "XDG_CONFIG_HOME": str(home), **environment}
    options = {"stdout": stdout, "stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, env=environment, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _until(attempt, what):
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError, FileNotFoundError):
            if found := attempt():
                return found
        time.sleep(0.1)
    raise BrowserError(f"gave up waiting for {what}")
