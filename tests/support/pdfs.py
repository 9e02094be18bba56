"""Reads a finished PDF back with PDFium, knowing nothing of the code that wrote it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2 as pdfium
from pypdfium2 import raw

MM_PER_PT = 25.4 / 72


@dataclass(frozen=True)
class Word:
    """Its centre is in mm from the page's top left, and `degrees` is how far it is turned clockwise."""

    text: str
    x: float
    y: float
    pt: float
    degrees: int


class Pdf:
    """Pages are counted from 0."""

    def __init__(self, path):
        self.path = Path(path)
        self.bytes = self.path.read_bytes()
        self._document = pdfium.PdfDocument(self.bytes)
        # Opening a page takes longer than drawing it.
        self._page = lru_cache(maxsize=12)(self._document.get_page)
        self._texts = {}

    def __len__(self):
        return len(self._document)

    @property
    def objects(self):
        return pypdf.PdfReader(self.path, strict=True)

    def size(self, page=0):
        return tuple(round(side * MM_PER_PT, 2) for side in self._page(page).get_size())

    def text(self, page=None):
        """With every run of white space as one space."""
        if page is None:
            return " ".join(map(self.text, range(len(self))))
        if page not in self._texts:
            self._texts[page] = " ".join(self._page(page).get_textpage().get_text_range().split())
        return self._texts[page]

    def words(self, page=0):
        """In the order that they are drawn."""
        text, height = self._page(page).get_textpage(), self.size(page)[1]
        words, letters, last_run = [], [], None
        for index in range(text.count_chars() + 1):
            letter = chr(raw.FPDFText_GetUnicode(text, index) or 32)
            run = None if letter.isspace() else _run_of(text, index)
            if letters and run != last_run:
                words.append(_word(letters, last_run, height))
                letters = []
            if run:
                letters.append((letter.replace("\x02", "-").replace("\ufffe", "-"), text.get_charbox(index)))
            last_run = run
        return words

    def find(self, text, page=0):
        (word,) = (word for word in self.words(page) if word.text == text)
        return word

    def image(self, page=0, px_per_mm=4):
        return self._rendered(page, px_per_mm).to_pil()

    def pixels(self, page=0, px_per_mm=4):
        """Rows of RGB."""
        return self._rendered(page, px_per_mm).to_numpy().astype(np.int16)

    def _rendered(self, page, px_per_mm):
        return self._page(page).render(scale=px_per_mm * MM_PER_PT, rev_byteorder=True)

    def bookmarks(self):
        """(depth, title, page) for each."""
        return [
            (mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in self._document.get_toc()
        ]


def _run_of(text, index):
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, matrix)
    return raw.FPDFText_GetFontSize(text, index), matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f


def _word(letters, run, page_height):
    lefts, bottoms, rights, tops = zip(*(box for _, box in letters), strict=True)
    size, a, b, c, d, _, _ = run
    return Word(
        "".join(letter for letter, _ in letters),
        (min(lefts) + max(rights)) / 2 * MM_PER_PT,
        page_height - (min(bottoms) + max(tops)) / 2 * MM_PER_PT,
        size * math.hypot(c, d),
        round(-math.degrees(math.atan2(b, a))) % 360,
    )


def where(pixels, colour, tolerance=12):
    """A mask of the pixels of this colour, given as "#rrggbb"."""
    red, green, blue = (
        np.abs(pixels[..., channel] - np.int16(level)) <= tolerance
        for channel, level in enumerate(bytes.fromhex(colour[1:]))
    )
    return red & green & blue


def box_of(mask, px_per_mm=4):
    """Left, top, right and bottom of what is set in a mask, in mm."""
    xs, ys = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return xs.min() / px_per_mm, ys.min() / px_per_mm, (xs.max() + 1) / px_per_mm, (ys.max() + 1) / px_per_mm


def darkest(pixels):
    """Each pixel's lowest channel. numpy's own `min` is many times slower along so short an axis."""
    return np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])


def inked(pixels):
    return darkest(pixels) < 235


def ink_share(pixels):
    """Mean darkness, from 0 to 1."""
    return 1 - pixels.sum(dtype=np.int64) / pixels.size / 255


def photocopied(pixels):
    """True where a one-bit copier prints black."""
    return pixels @ [0.299, 0.587, 0.114] <= 150
