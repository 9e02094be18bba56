"""Folds each printed box on its dashes, in three dimensions, and puts its deck inside."""

import ctypes
import re
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw, ImageFilter
from pypdfium2 import raw

from playpress.base.geometry import CARD_SIZES
from support.manual import example
from support.pdfs import MM_PER_PT, Pdf

PER_MM = 4


@dataclass
class Net:
    """In mm from its top left. Each fold is x, y at one end and x, y at the other."""

    outline: np.ndarray
    folds: np.ndarray

    @classmethod
    def printed_in(cls, path):
        """The folds are the last dashed line on the page, and the cut is drawn next."""
        lines = list(pdfium.PdfDocument(path)[0].get_objects([raw.FPDF_PAGEOBJ_PATH]))
        last = max(index for index, line in enumerate(lines) if raw.FPDFPageObj_GetDashCount(line) > 0)
        folds, outline = points_of(lines[last]), points_of(lines[last + 1])
        return cls(outline - outline.min(axis=0), (folds - outline.min(axis=0)).reshape(-1, 4))

    def creases(self, axis):
        return np.unique(self.folds[np.isclose(self.folds[:, axis], self.folds[:, axis + 2]), axis].round(2))

    def paper(self):
        """Points all over the net, but for its very edge."""
        picture = Image.new("L", tuple((self.outline.max(axis=0) * PER_MM).astype(int)))
        ImageDraw.Draw(picture).polygon([tuple(point) for point in self.outline * PER_MM - 0.5], fill=1)
        return (np.argwhere(picture.filter(ImageFilter.MinFilter(3)))[:, ::-1] + 0.5) / PER_MM

    def folded(self, points):
        """Turns what lies beyond each crease by a right angle, starting with the farthest from the front."""
        (first, *others), (tuck, top, bottom) = self.creases(0), self.creases(1)
        space = np.column_stack([points, np.zeros(len(points))])
        creases = [(1, tuck, -1), (1, top, -1), (1, bottom, 1), (0, first, -1)]
        for axis, at, side in [*creases, *((0, x, 1) for x in reversed(others))]:
            beyond = (points[:, axis] - at) * side > 0
            along, depth = (space[beyond, axis] - at) * side, space[beyond, 2]
            space[beyond, axis], space[beyond, 2] = at - side * depth, along
        return space - [first, top, 0]


def points_of(line):
    """In true mm, so that a box which was shrunk would be seen to be."""
    scale, holder = MM_PER_PT, line
    while holder:
        scale, holder = scale * abs(holder.get_matrix().a), holder.container
    x, y, points = ctypes.c_float(), ctypes.c_float(), []
    for index in range(raw.FPDFPath_CountSegments(line)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(line, index), x, y)
        points.append((x.value, y.value))
    return np.array(points) * scale


def check_box(path, card, thickness):
    net = Net.printed_in(path)
    (side, width, other_side, back), (tuck, top, bottom) = np.diff([0, *net.creases(0)]), net.creases(1)
    assert (other_side, top - tuck, back) == pytest.approx((side, side, width), abs=0.02)
    box = np.array([width, bottom - top, side])
    slack = box - [*card, thickness]
    assert slack.min() >= 1.5
    assert slack[:2].max() <= 3

    space = net.folded(net.paper())
    is_on_a_wall = (np.abs(space) < 0.05) | (np.abs(space - box) < 0.05)
    assert is_on_a_wall.any(axis=1).all(), "paper crosses the deck's room"
    assert ((space > -0.3) & (space < box + 0.3)).all(), "paper sticks out"
    layers = {}
    for axis in range(3):
        for far in (0, 1):
            wall = np.delete(space[np.abs(space[:, axis] - far * box[axis]) < 0.05], axis, axis=1)
            counts, *_ = np.histogram2d(*wall.T, [np.arange(1, end - 1) for end in np.delete(box, axis)])
            layers[axis, far] = np.round(counts / PER_MM**2)
    assert all(wall.min() >= 1 for wall in layers.values()), "the box has a hole"
    # Where there is glue or a tuck, there are two layers: the seam, the bottom, and inside the back.
    assert (layers[0, 0][10:-10, -6:] == 2).all()
    assert (layers[1, 1][round(width / 2)] == 2).sum() >= 7
    assert (layers[2, 1][12:-12, 10] == 2).all()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "count"), [("kersplatt", 50), ("kingdom", 144)])
def test_a_game_s_whole_deck_fits_a_box_from_one_sheet(cli, game, count, paper):
    run = cli(game, "box", "--paper", paper, "--json")
    (file,) = run.json["files"]
    assert (file["pages"], run.json["warnings"]) == (1, [])
    assert f"{count} cards" in Pdf(file["path"]).text()
    check_box(file["path"], CARD_SIZES["poker"], count * 0.3)


@pytest.mark.parametrize("size", ["mini-us", "square", "tarot", "jumbo"])
def test_the_box_follows_the_card_size(cli, size):
    run = cli("kingdom", "box", "--paper", "letter", "--card-size", size, "--json")
    (file,) = run.json["files"]
    holds = int(re.search(r"(\d+) cards", Pdf(file["path"]).text(0))[1])
    assert run.json["warnings"] == []
    assert (file["pages"] - 1) * holds < 144 <= file["pages"] * holds
    check_box(file["path"], CARD_SIZES[size], holds * 0.3)


@pytest.mark.parametrize(("cards", "stock", "boxes"), [(60, 0.3, 1), (5, 0.1, 1), (200, 0.6, 3)])
def test_the_manual_s_box_fits_any_deck(build, cards, stock, boxes):
    layout = example("A box of your own")
    pdf = build(layout.replace("box_cards: 60", f"box_cards: {cards}\n  box_stock: {stock}"))
    assert len(pdf) == boxes
    check_box(pdf.path, CARD_SIZES["poker"], -(-cards // boxes) * stock)


def test_thick_cards_are_shared_between_two_boxes(cli):
    (file,) = cli("kingdom", "box", "--set", "box_stock=0.5", "--json").json["files"]
    assert Pdf(file["path"]).text().count("72 cards") == file["pages"] == 2
    check_box(file["path"], CARD_SIZES["poker"], 72 * 0.5)


def test_a_box_too_large_for_the_paper_is_refused_and_never_shrunk(cli):
    assert (
        "does not fit one sheet"
        in cli("kersplatt", "box", "--paper", "a5", "--card-size", "jumbo", status=1).err
    )
