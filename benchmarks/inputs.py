"""Layouts and lists of any size, the same every time. Each layout is `deck.yaml`, in a new folder."""

import csv
import itertools
import math
import random
import shutil
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

import pypdfium2
from deck import words
from PIL import Image, ImageDraw

from playpress.base.files import LAYOUTS

PHONE_PIXELS = 4000, 3000

_WORDY = """
data: {cards: cards.csv}
pieces:
  - for: card in cards
    size: poker
    front:
      - rect: {size: [57.5, 82.9], radius: 3, stroke: "#2471a3", stroke_width: 1.5}
      - {text: {value: "{{ card.name }}", size: [51, 10], pt: 16}, at: [0, -30]}
      - {text: {value: "{{ card.rules }}", size: [51, 54], pt: 9, align: left, valign: top}, at: [0, 8]}
"""
_BOOK = """
print: {mode: page}
data: {chapters: cards.csv}
pieces:
  - size: ["{{ page.width }}", "{{ page.height }}"]
    front:
      - {text: {value: "{{ piece.page }}"}, anchor: bottom}
      - margin: [0, 0, 8, 0]
        flow:
          columns: 2
          of:
            - for: chapter in chapters
              column:
                gap: 2
                of:
                  - heading: "{{ chapter.title }}"
                  - "{{ chapter.opening }}"
                  - list: [{for: n in range(5), paragraph: "{{ n }} {{ chapter.step }}"}]
                  - table:
                      - {row: [Roll, Result], paging: header}
                      - {for: n in range(13), row: ["{{ n }}", "{{ chapter.title }} {{ n }}"]}
"""
_PHOTOS = """
data: {cards: cards.csv}
pieces:
  - for: card in cards
    size: poker
    front:
      - {image: {file: "{{ card.photo }}", size: [56, 70], fit: cover}, at: [0, -5]}
      - {text: {value: "{{ card.name }}", size: [51, 8], pt: 14}, at: [0, 36]}
"""
_ALBUM = """
print: {mode: page}
data: {cards: cards.csv}
pieces:
  - for: card in cards
    size: [180, 150]
    front:
      - {image: {file: "{{ card.photo }}", size: [170, auto]}, at: [0, -6]}
      - {text: {value: "{{ card.name }}", pt: 14}, at: [0, 66]}
"""
_SPELLS = """
data: {cards: cards.csv, keywords: keywords.csv}
icons: {star: star.svg}
pieces:
  - for: card in cards
    size: bridge
    front:
      - rect: {size: bleed, fill: "#fdf3d8"}
      - {text: {value: "{{ card.name }}", font: title, size: [46, 9], pt: 20}, at: [0, -33]}
      - {image: {file: star.svg, size: 22}, at: [0, -14]}
      - at: [0, 18]
        text: {rich: "{{ markup(card.rules) }}", keywords: "{{ keywords }}", size: [48, 36], pt: 13, min_pt: 7}
    back:
      - rect: {size: bleed, fill: "#2471a3"}
"""
_LOOKUPS = """
data: {cards: cards.csv}
pieces:
  - for: card in cards
    size: poker
    front:
      - {text: {value: "{{ card.name }}", size: [51, 12], pt: 18}, at: [0, -20]}
      - text: {value: "Beats number {{ find(cards, 'name', card.beats).number }}", size: [51, 12]}
"""


def wordy_cards(folder: Path, count: int) -> None:
    chance, known = random.Random(1), words(2000)
    rows = [(name, _sentences(chance, known, 7, 12, 16)) for name in words(count)]
    _write(folder, _WORDY, ("name", "rules"), rows)


def rule_book(folder: Path, pages: int) -> None:
    chance, known = random.Random(1), words(2000)
    rows = [[" ".join(chance.choices(known, k=k)) for k in (2, 80, 16)] for _ in range(2 * pages)]
    _write(folder, _BOOK, ("title", "opening", "step"), rows)


def photo_cards(folder: Path, count: int) -> None:
    _write_photos(folder, _PHOTOS, count, photo(PHONE_PIXELS), quality=92)


def album(folder: Path, count: int) -> None:
    """Each photo is printed whole, and takes over 1 MB of the cache."""
    _write_photos(folder, _ALBUM, count, photo((2000, 1500)), quality=98)


def spell_cards(folder: Path, count: int) -> None:
    """Rules with styles, icons and keywords, of which most must shrink to fit."""
    chance, known = random.Random(2), words(300)
    rules = "{} <b>{}</b> Pay 2 <icon star>. <i>{}</i>"
    rows = [
        (name, rules.format(*(_sentences(chance, known, chance.randint(3, most)) for most in (14, 4, 9))))
        for name in words(count)
    ]
    _write(folder, _SPELLS, ("name", "rules"), rows)
    (folder / "keywords.csv").write_text("\n".join(["word", *known[:20]]), encoding="utf-8")
    shutil.copy(LAYOUTS / "example/star.svg", folder)


def class_list(path: Path, count: int) -> None:
    """One name in five is not in plain English letters."""
    others = itertools.cycle(["Zoë", "Łucja", "Надя", "ليلى", "अनु", "Thảo"])
    names = [name if n % 5 else f"{next(others)} {name}" for n, name in enumerate(words(count))]
    path.write_text("\n".join(names), encoding="utf-8")


def lookup_cards(folder: Path, count: int) -> None:
    names = words(count)
    rows = zip(names, range(count), random.Random(1).sample(names, count), strict=True)
    _write(folder, _LOOKUPS, ("name", "number", "beats"), rows)


def photo(pixels: tuple[int, int]) -> Image.Image:
    """Detail at every scale, so that it takes about as many bytes as a phone's photo."""
    chance, picture = random.Random(1), Image.new("RGB", (1, 1))
    for step, share in ((200, 1), (40, 0.3), (8, 0.15), (2, 0.06)):
        size = pixels[0] // step, pixels[1] // step
        noise = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        picture = Image.blend(picture.resize(size), noise, share)
    return picture.resize(pixels)


def drawing(pixels: tuple[int, int]) -> Image.Image:
    """A photo of a wobbly orange figure with one eye, on unevenly lit paper."""
    paper = Image.blend(Image.new("RGB", pixels, "#d8d0c0"), photo(pixels).convert("L").convert("RGB"), 0.08)
    x, y, size = pixels[0] / 2, pixels[1] / 2, pixels[1] / 3
    turns = [math.tau * n / 200 for n in range(200)]
    edge = [
        (1 + 0.15 * math.sin(5 * turn)) * size * complex(math.cos(turn), math.sin(turn)) for turn in turns
    ]
    hand = ImageDraw.Draw(paper)
    hand.polygon([(x + each.real, y + each.imag) for each in edge], "#d08030", "#202040", round(size / 40))
    hand.circle((x, y - size / 2), size / 10, "#202040")
    return paper


def check(folder: Path, out: Path) -> None:
    """Every word of the table must be in the PDF."""
    with pypdfium2.PdfDocument(out / "deck.pdf") as document:
        printed = {word for page in document for word in page.get_textpage().get_text_range().split()}
    _, *rows = csv.reader((folder / "cards.csv").read_text(encoding="utf-8").splitlines())
    wanted = {word for row in rows for cell in row if not cell.endswith(".jpg") for word in cell.split()}
    if missing := wanted - printed:
        raise SystemExit(f"{out} lacks {len(missing)} words, such as {min(missing)}")


def _write_photos(folder: Path, layout: str, count: int, picture: Image.Image, quality: int) -> None:
    """So that they are quick to make, the photos differ only in four numbers of a quantisation table."""
    _write(folder, layout, ("name", "photo"), [(name, f"{name}.jpg") for name in words(count)])
    picture.save(file := BytesIO(), "JPEG", quality=quality)
    content = file.getvalue()
    start = content.index(b"\xff\xdb") + 6
    for name, steps in zip(words(count), itertools.product((1, 2, 3, 4), repeat=4), strict=False):
        (folder / f"{name}.jpg").write_bytes(content[:start] + bytes(steps) + content[start + 4 :])


def _sentences(chance: random.Random, known: Sequence[str], *lengths: int) -> str:
    return " ".join(" ".join(chance.choices(known, k=length)).capitalize() + "." for length in lengths)


def _write(folder: Path, layout: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    folder.mkdir(parents=True)
    (folder / "deck.yaml").write_text(layout, encoding="utf-8")
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
