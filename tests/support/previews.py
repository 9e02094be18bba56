"""Small layouts for the preview, and a way to see what colour its page shows."""

import io

from PIL import Image
from playwright.sync_api import expect

expect.set_options(timeout=15_000)

RED, GREEN, BLUE, WHITE, BLACK = [255, 0, 0], [0, 255, 0], [0, 0, 255], [255] * 3, [0] * 3
# Whether the top left pixel of a picture on the page has this colour.
SHOWS = """([name, colour]) => {
  const picture = document.querySelector(`img[alt="${name}"]`);
  if (!picture) return false;
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const found = canvas.getImageData(0, 0, 1, 1).data;
  return colour.every((level, channel) => Math.abs(level - found[channel]) < 4);
}"""


def shows(page, colour, name="1"):
    page.wait_for_function(SHOWS, arg=[name, colour])


def card(fill, more=""):
    return f"pieces:\n  - size: poker\n    front:\n      - rect: {{size: bleed, fill: '{fill}'}}\n{more}"


def svg(fill):
    square = f'<path d="M0 0H9V9H0z" fill="{fill}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>'


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(file, "PNG")
    return file.getvalue()
