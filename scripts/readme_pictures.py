"""Makes the README's and the tutorial's pictures from real output: `uv run python scripts/readme_pictures.py`."""

import io
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import Browser, sync_playwright

import playpress

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
DPI = 150
TABLE = "#efe7da"
# Each face, its width in the picture, its centre, and how far it is turned.
SPREAD = [
    ("kersplatt-board/0001-front", 930, (510, 365), 1.5),
    ("kingdom-playmat/0001-front", 720, (1405, 315), -1.5),
    ("kingdom-spellbook/0001-front", 370, (1590, 800), -4),
    ("kersplatt-deck/0001-back", 185, (150, 865), 9),
    ("kersplatt-deck/0023-front", 185, (320, 850), 3),
    ("kersplatt-deck/0038-front", 185, (490, 850), -3),
    ("kersplatt-deck/0045-front", 185, (660, 865), -9),
    ("kingdom-deck/0001-front", 185, (925, 850), 8),
    ("kingdom-deck/0121-front", 185, (1095, 810), 2),
    ("kingdom-deck/0138-front", 185, (1262, 790), -5),
]
HERO_SPREAD = [
    ("kersplatt-board/0001-front", 1000, (1285, 400), -1.5),
    ("kersplatt-deck/0023-front", 200, (170, 630), 7),
    ("kersplatt-deck/0038-front", 200, (390, 620), 0),
    ("kersplatt-deck/0045-front", 200, (610, 630), -7),
]


def lay_down(
    table: Image.Image, face: Image.Image, width: int, centre: tuple[int, int], degrees: float
) -> None:
    size = 2 * width, round(2 * width * face.height / face.width)
    turned = face.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    turned = turned.rotate(degrees, Image.Resampling.BICUBIC, expand=True).reduce(2)
    x, y = centre[0] - turned.width // 2, centre[1] - turned.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(90, (x + 3, y + 6), turned)
    table.paste("#3a2c1a", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(turned, (x, y), turned)


def games() -> Image.Image:
    kingdom = playpress.Kingdom(["playmat", "spellbook", "deck"], code="PANDA-472")
    return spread(SPREAD, 1090, playpress.Kersplatt(["board", "deck"]), kingdom)


def hero() -> Image.Image:
    photo = PICTURES / "drawing.jpg"
    table = spread(HERO_SPREAD, 800, playpress.Game("kersplatt", ["board", "deck"], pictures={"hero": photo}))
    lay_down(table, Image.open(photo), 470, (400, 245), 3)
    return table


def spread(faces: list, height: int, *printed: playpress.Game) -> Image.Image:
    table = Image.new("RGB", (1820, height), TABLE)
    with tempfile.TemporaryDirectory() as folder:
        playpress.print_games(
            *printed,
            people=playpress.People(names=["Zoë"]),
            settings=playpress.PrintSettings(paper="a4"),
            output=playpress.Output(folder, "png", DPI),
        )
        for name, *placing in faces:
            with Image.open(Path(folder, f"{name}.png")) as face:
                lay_down(table, face, *placing)
    return table


def page() -> Image.Image:
    command = [sys.executable, "-m", "playpress", "app", "--json", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as playwright:
        try:
            address = json.loads(server.stdout.readline())["url"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            laptop = screen(browser, address, 1280, 754)
            phone = screen(browser, f"{address}#game=kersplatt", 390, 800)
        finally:
            server.kill()
    table = Image.new("RGB", (1820, 900), TABLE)
    lay_down(table, laptop, 1360, (715, 448), 0)
    lay_down(table, phone, 372, (1605, 462), -2)
    return table


def screen(browser: Browser, address: str, width: int, height: int) -> Image.Image:
    """A screenshot, in a dark frame with round corners."""
    tab = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=2, locale="en-GB")
    tab.set_default_timeout(120_000)
    tab.goto(address, wait_until="networkidle")
    if "#" in address:
        tab.locator(".sheet:not(.old) img").nth(2).wait_for()
    shot = Image.open(io.BytesIO(tab.screenshot(animations="disabled")))
    framed = Image.new("RGBA", (shot.width + 32, shot.height + 32))
    framed.paste(shot, (16, 16))
    outline, mask = (0, 0, framed.width - 1, framed.height - 1), Image.new("L", framed.size)
    ImageDraw.Draw(framed).rounded_rectangle(outline, 60, outline="#231a2e", width=17)
    ImageDraw.Draw(mask).rounded_rectangle(outline, 60, fill=255)
    framed.putalpha(mask)
    return framed


if __name__ == "__main__":
    for picture in (games, hero, page):
        picture().save(PICTURES / f"{picture.__name__}.webp", quality=88)
