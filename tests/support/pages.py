"""Starts a command that serves a page, and uses the page for parents and teachers."""

import json
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from support.pdfs import Pdf

PATIENCE = 90_000
# other_browsers cannot hand over a download, so there the file is taken from the link's own address.
KEEP_BLOBS = """(window.blobs = {}, window.real = URL.createObjectURL,
  URL.createObjectURL = (blob) => { const url = real(blob); blobs[url] = blob; return url; }, null)"""
DOWNLOAD = """new Promise((resolve) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result.split(",")[1]);
  reader.readAsDataURL(blobs[document.querySelector("#download").href]);
})"""


@contextmanager
def serving(folder, *arguments):
    """Gives the address and the process of `playpress ARGUMENTS`."""
    command = [sys.executable, "-m", "playpress", *map(str, arguments), "--json", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        try:
            yield json.loads(process.stdout.readline())["url"], process
        finally:
            process.kill()


def settled(page, state="ready"):
    page.locator("#game-screen:not([data-state=working])").wait_for(timeout=PATIENCE)
    expect(page.locator("#game-screen")).to_have_attribute("data-state", state)


def downloaded(page, act=None):
    """The PDF that `act` downloads: by default, a click on the download button."""
    with page.expect_download(timeout=PATIENCE) as started:
        act() if act else page.get_by_role("link", name="Download PDF").click()
    return Pdf(started.value.path())


def choose_picture(page, name, content, slot="hero", state="ready"):
    chooser = page.locator(f"#picture-{slot} input[type=file]:not([capture])")
    chooser.set_input_files({"name": name, "mimeType": "image/jpeg", "buffer": content})
    page.locator(f"#picture-{slot} .crop").wait_for()
    settled(page, state)


def unfold(page):
    """Opens every group of choices."""
    for heading in page.locator(".group:not([open], [hidden]) > summary").element_handles():
        heading.click()


def names(page, state="ready"):
    """Those in the class's boxes."""
    settled(page, state)
    return page.locator("#pupils input").evaluate_all("boxes => boxes.map((box) => box.value)")
