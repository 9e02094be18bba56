import random
import struct
import sys
import zlib
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps
from pypdf import PdfReader

from art.pictures import (
    BLUE,
    CARD,
    GREEN,
    RED,
    WHITE,
    corners,
    drawn,
    load,
    middle,
    near,
    pdf_of,
    quarters,
    saved,
)
from playpress.art import data_uri, pixels
from playpress.base.diagnostics import InputError

QUARTERS = [near(colour) for colour in (RED, GREEN, BLUE, WHITE)]
# `quarters((128, 64))` lying on its side, with its turn and a camera's name. Our HEIC library only reads.
HEIC = b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAA"
    "ADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAAAE4AAgAAAAACEwABAAAAAAAAADwAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAA"
    "AAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHhodmNDAQNwAAAA"
    "kAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCAgWW6"
    "kkprm4CGgwIAAAMAMgAAAwACEGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABAAAAAgAAAABBw"
    "aXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAJJt"
    "ZGF0AAAASigBrwngITl1X1/5lX//+mbX//ycx1nnn8/vjnf0+RN/7mvI9V/T//Ajyjy//357Vj6Fi1v7GpGys//hyxx/dTAX95EJ"
    "Tb6f9v/8AAAABkV4aWYAAE1NACoAAAAIAAIBDwACAAAADAAAACYBEgADAAAAAQAGAAAAAAAAQ2FtZXJhTWFrZXIA"
)


def stored(art, size=(30, 30)):
    (image,) = PdfReader(BytesIO(pdf_of(art, size=size))).pages[0]["/Resources"]["/XObject"].values()
    return image.get_object()


def exported(art):
    return Image.open(BytesIO(b64decode(data_uri(art, 30, 30).partition(",")[2])))


def png(depth, colour_type, row, key):
    """A PNG of two pixels, in forms that Pillow does not write."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 2, 1, depth, colour_type, 0, 0, 0),
        b"tRNS" + key,
        b"IDAT" + zlib.compress(b"\0" + row),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("name", "options", "compression"),
    [
        ("a.png", {}, "/FlateDecode"),
        ("a.JPG", {"quality": 95}, "/DCTDecode"),
        ("a.webp", {"quality": 95}, "/DCTDecode"),
        ("a.webp", {"lossless": True}, "/FlateDecode"),
        ("a.tif", {"compression": "tiff_lzw"}, "/FlateDecode"),
        ("a.gif", {}, "/FlateDecode"),
    ],
)
def test_each_format_is_drawn_and_only_photos_are_jpeg(tmp_path, name, options, compression):
    kind = Image.registered_extensions()[name[1:].lower()]
    art = load(tmp_path, saved(quarters(), kind, **options), name)
    assert (art.pixels, art.aspect, art.warnings) == ((80, 40), 2, ())
    assert corners(drawn(art)) == QUARTERS
    assert stored(art)["/Filter"] == compression


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_every_orientation_comes_out_upright(tmp_path, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    turned = quarters((1200, 600))
    turned.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)  # the turn that undoes it
    fast = {"method": 0} if kind == "WEBP" else {}
    art = load(tmp_path, saved(ImageOps.exif_transpose(turned), kind, exif=exif, **fast), f"a.{kind.lower()}")
    assert art.pixels == (1200, 600)
    assert corners(drawn(art)) == QUARTERS


def test_a_phones_heic_is_turned_once(tmp_path):
    art = load(tmp_path, HEIC, "a.heic")
    assert (art.pixels, art.warnings) == ((128, 64), ())
    assert corners(drawn(art)) == QUARTERS
    assert stored(art)["/Filter"] == "/DCTDecode"
    assert b"CameraMaker" not in pdf_of(art)


def test_a_heic_with_no_reader_installed_is_not_called_damaged(tmp_path, monkeypatch):
    for reader in ("pi_heif", "pillow_heif"):
        monkeypatch.setitem(sys.modules, reader, None)
    with pytest.raises(InputError, match=r"a\.heic is a HEIC picture") as refusal:
        load(tmp_path, HEIC, "a.heic")
    assert "pillow-heif" in refusal.value.diagnostics[0].hint


def test_a_profile_is_applied(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    art = load(tmp_path, saved(Image.new("RGB", (4, 4), "red"), icc_profile=swapped), "a.png")
    assert middle(art) == near(BLUE)
    assert (exported(art).getpixel((0, 0)), exported(art).info) == (near(BLUE), {})


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("a.jpg", saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG"), "CMYK"),
        ("a.tif", saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "TIFF"), "CMYK"),
        ("a.png", saved(Image.new("RGB", (8, 8), "red"), icc_profile=b"nonsense"), "profile"),
        (
            "a.tif",
            saved(Image.new("RGB", (8, 8), "red"), "TIFF", save_all=True, append_images=[quarters()]),
            "first",
        ),
    ],
    ids=["CMYK JPEG", "CMYK TIFF", "broken profile", "two pages"],
)
def test_a_doubtful_picture_is_drawn_with_a_warning(tmp_path, name, content, named):
    art = load(tmp_path, content, name)
    assert middle(art) == near(RED)
    assert [named in problem.message and name in problem.message for problem in art.warnings] == [True]


@pytest.mark.parametrize(
    ("mode", "value", "kind"), [("I;16", 0x4040, "PNG"), ("I;16B", 0x4040, "TIFF"), ("F", 0.25, "TIFF")]
)
def test_deep_grey_is_not_white(tmp_path, mode, value, kind):
    art = load(tmp_path, saved(Image.new(mode, (4, 4), value), kind), f"a.{kind.lower()}")
    assert middle(art) == near((64, 64, 64), 1)


@pytest.mark.parametrize(
    ("content", "grey"),
    [
        (png(8, 2, bytes([9, 9, 9, 64, 64, 64]), b"\0\x09" * 3), 64),
        (png(16, 2, b"\x12\x34" * 3 + b"\x40\x40" * 3, b"\x12\x34" * 3), 64),
        (png(8, 0, bytes([9, 64]), b"\0\x09"), 64),
        (png(16, 0, b"\x40\x41\x40\x40", b"\x40\x41"), 64),
        (png(4, 0, b"\x34", b"\0\x03"), 68),
        (png(1, 0, b"\x80", b"\0\x01"), 0),
    ],
    ids=["RGB", "RGB 16", "grey", "grey 16", "grey 4", "one bit"],
)
def test_a_colour_key_is_clear(tmp_path, content, grey):
    image = drawn(load(tmp_path, content, "a.png"))
    assert (image.getpixel((5, 50)), image.getpixel((95, 50))) == (CARD, near((grey,) * 3, 1))


def test_the_colour_hidden_in_clear_pixels_leaves_no_rim(tmp_path):
    image = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    image.paste((*CARD, 255), (10, 10, 30, 30))
    assert drawn(load(tmp_path, saved(image), "a.png")).getextrema()[0][0] > 250


@pytest.mark.parametrize(
    ("pixels", "kept"), [((1800, 1200), (300, 200)), ((330, 220), (330, 220)), ((30, 20), (30, 20))]
)
def test_a_picture_is_kept_no_finer_than_the_print_needs(tmp_path, pixels, kept):
    image = stored(load(tmp_path, saved(quarters(pixels)), "a.png"), size=(25.4, 25.4 * 2 / 3))
    assert (image["/Width"], image["/Height"]) == kept


def test_a_photo_at_its_printed_size_does_not_grow(tmp_path):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    content = saved(noise, "JPEG", quality=60, comment="At home")
    kept = stored(load(tmp_path, content, "a.jpg")).get_data()
    assert len(kept) < 1.05 * len(content)
    assert b"At home" not in kept


@pytest.mark.parametrize("size", [(60, 700), (47, 548), (12, 140)])
def test_working_in_bands_leaves_no_seam(tmp_path, monkeypatch, size):
    noise = Image.frombytes("RGB", (60, 700), random.Random(1).randbytes(60 * 700 * 3))
    # Softened, since resampling overshoots, and where that is clipped depends on the order of its passes.
    art = load(tmp_path, saved(noise.point(lambda value: 64 + value // 2)), "a.png")
    in_bands = pixels.decode(art, size).colour
    monkeypatch.setattr(pixels, "_BAND_ROWS", 700)
    assert max(ImageChops.difference(in_bands, pixels.decode(art, size).colour).tobytes()) <= 2


def test_a_turned_avif_is_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    content = saved(quarters((160, 80)).transpose(Image.Transpose.ROTATE_90), "AVIF", exif=exif, quality=95)
    art = load(tmp_path, content, "a.avif")
    assert art.pixels == (160, 80)
    assert corners(drawn(art)) == [near(colour) for colour in (RED, GREEN, BLUE, WHITE)]
