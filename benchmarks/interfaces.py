"""Times one request through each interface. Each starts with an empty cache, as a first try does."""

import json
import re
import shutil
import subprocess
import sys
import time
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from measure import FailedError, Job, measure, playpress, program, settings
from playwright.sync_api import Browser, Error, sync_playwright
from report import seconds

import playpress as package

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.hosts import hosting

_PAGE_PIXELS = 1000
# The build that all of the pictures on the screen come from, once it is up to date and is not the old one.
_REDRAWN = """(old) => {
  const build = document.querySelector(".face img")?.src.split("/")[4];
  const isDone = document.getElementById("status").textContent === "Up to date" && !document.querySelector(".outdated");
  return isDone && build !== old && build;
}"""
_ASK_THE_SITE = """async ([request, uploads, pixels]) => {
  const { ask } = await import("./transport.js");
  await ask("names", {}, { files: [new File(["Ada"], "class.txt")] });
  const files = uploads.map(([name, content]) => new File([Uint8Array.fromBase64(content)], name));
  const start = performance.now();
  const { reply, files: [kit] } = await ask("kit", request, { files });
  if (!kit) throw new Error(JSON.stringify(reply));
  if (kit.name.endsWith(".pdf")) await ask("picture", { page: 0, pixels }, { files: [kit] });
  return (performance.now() - start) / 1000;
}"""


def command(line: str, folder: Path) -> str:
    return _whole_process(playpress(*line.split(), cold=True), folder)


def api(code: str, folder: Path) -> str:
    used = [name for name in dir(package) if re.search(rf"\b{name}\(", code)]
    script = f"from playpress import People, {', '.join(used)}; pupils = People(roster='class.txt'); {code}"
    return _whole_process(program(["-c", script], cold=True), folder)


def page(request: Mapping[str, Any], folder: Path) -> str:
    """From the page's request until its server has sent the kit, and a picture of the first page of a PDF."""
    asked, uploads = _filled_in(request, folder)
    with _serving(folder, "app") as url:
        start = time.perf_counter()
        name, content = next(iter(_ask(url, asked, uploads).items()))
        if name.endswith(".pdf"):
            _ask(url, {"ask": "picture", "page": 0, "pixels": _PAGE_PIXELS}, {name: content})
        return seconds(time.perf_counter() - start)


def site(request: Mapping[str, Any], folder: Path, browser: Browser, url: str) -> str:
    """The same on a static site, in a new tab whose engine has started but has made nothing yet."""
    asked, uploads = _filled_in(request, folder)
    with browser.new_page() as tab:
        tab.goto(url)
        try:
            files = [(slot, b64encode(content).decode()) for slot, content in uploads.items()]
            return seconds(tab.evaluate(_ASK_THE_SITE, [asked, files, _PAGE_PIXELS]))
        except Error as error:
            raise FailedError(f"the site's request for {request.get('game')}: {error}") from None


def _filled_in(request: Mapping[str, Any], folder: Path) -> tuple[dict[str, Any], dict[str, bytes]]:
    """With the class, and with the content of each file that it names."""
    names = (folder / "class.txt").read_text(encoding="utf-8").splitlines()
    asked = {"ask": "kit", "paper": "a4", "pupils": [{"name": name} for name in names]}
    asked |= {
        key: (folder / each).read_text() if isinstance(each, Path) else each for key, each in request.items()
    }
    pictures = request.get("pictures", {})
    return asked, {slot: (folder / each["name"]).read_bytes() for slot, each in pictures.items()}


def preview(layout: str, folder: Path, browser: Browser) -> str:
    """Until every picture on the screen is drawn: from opening the page, and then from a save."""
    with _serving(folder, "preview", layout) as url, browser.new_page() as tab:
        try:
            start = time.perf_counter()
            tab.goto(url)
            build = tab.wait_for_function(_REDRAWN, arg="", polling=20, timeout=120_000).json_value()
            opened = time.perf_counter() - start
            saved = next((folder / layout).parent.glob("*.yaml"))
            start = time.perf_counter()
            saved.write_bytes(saved.read_bytes() + b"\n# saved\n")
            tab.wait_for_function(_REDRAWN, arg=build, polling=20)
        except Error as error:
            raise FailedError(f"preview {layout}: {error}") from None
        return f"{seconds(opened)}, then {seconds(time.perf_counter() - start)}"


@contextmanager
def browsing() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])


@contextmanager
def hosted_site(folder: Path) -> Iterator[str]:
    subprocess.check_output([sys.executable, "-m", "playpress", "site", "-o", folder])
    with hosting(folder) as host:
        yield host.url


def _whole_process(job: Job, folder: Path) -> str:
    shutil.rmtree(folder / "output", ignore_errors=True)
    return seconds(measure({"": job}, folder, 1, is_warm=True)[""].seconds)


@contextmanager
def _serving(folder: Path, *arguments: str) -> Iterator[str]:
    shutil.rmtree(folder / "cache", ignore_errors=True)
    line = [sys.executable, "-m", "playpress", *arguments, "--port", "0", "--json"]
    with subprocess.Popen(line, cwd=folder, env=settings("cache"), stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


def _ask(url: str, request: Mapping[str, Any], uploads: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of the answer, whose form is in web/app/server.py."""
    head = {"request": request, "files": [(name, len(content)) for name, content in uploads.items()]}
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=120)) as connection:
        connection.request("POST", "/ask", b"".join([json.dumps(head).encode(), b"\n", *uploads.values()]))
        answer = connection.getresponse()
        reply = next(each for each in map(json.loads, answer) if "progress" not in each)
        if not reply["files"]:
            raise FailedError(f"the page's request for {request.get('game')}: {reply}")
        return {name: answer.read(size) for name, size in reply["files"]}
