from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random
from threading import Lock

import pytest
import pyvips
from PIL import ExifTags, Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from league import pictures
from league.errors import Refused
from league.services import files
from tests.build import photo

RED, WHITE, GREY = (255, 0, 0), (255, 255, 255), (128, 128, 128)


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def cleaned(data):
    picture = Image.open(BytesIO(files.photo(data)))
    assert (picture.format, picture.mode) == ("JPEG", "RGB")
    return picture


def deep_png(size, *samples):
    """16-bit and interlaced, which Pillow cannot write."""
    picture = pyvips.Image.black(*size).cast("ushort").new_from_image(samples)
    colours = "rgb16" if len(samples) > 2 else "grey16"
    return picture.copy(interpretation=colours).pngsave_buffer(bitdepth=16, interlace=True)


def on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Ann Lee"
    return exif


def test_a_photo_is_turned_upright_and_loses_its_location():
    assert Image.open(BytesIO(photo())).getexif().get_ifd(0x8825)
    assert (cleaned(photo()).size, dict(cleaned(photo()).getexif())) == ((30, 40), {})


@pytest.mark.parametrize(
    ("kind", "mode", "size", "upright"),
    [
        ("JPEG", "RGB", (4000, 40), (20, 2000)),
        ("JPEG", "CMYK", (8000, 80), (20, 2000)),
        ("PNG", "RGB", (4000, 40), (20, 2000)),
        ("PNG", "RGB", (40_000, 40), (2, 2000)),
        ("WEBP", "RGB", (4000, 40), (20, 2000)),
    ],
)
def test_every_format_comes_out_upright_and_with_nothing_but_pixels(kind, mode, size, upright):
    (text := PngInfo()).add_text("Author", "Ann Lee")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notes = {"comment": "Ann Lee", "xmp": b"<x>Ann Lee</x>", "pnginfo": text, "icc_profile": profile}
    picture = cleaned(saved(Image.new(mode, size), kind, exif=on_its_side(), progressive=True, **notes))
    assert picture.size == upright
    assert [name for name, _ in picture.applist if name != "APP0"] == []


@pytest.mark.parametrize(
    ("make", "colour"),
    [
        (lambda: saved(Image.new("RGBA", (9, 9)), "PNG"), WHITE),
        (lambda: saved(Image.new("RGBA", (30_000, 9)), "PNG"), WHITE),
        (lambda: saved(Image.new("LA", (9, 9), (0, 127)), "PNG"), GREY),
        (lambda: saved(Image.new("P", (9, 9)), "PNG", transparency=0), WHITE),
        (lambda: saved(Image.new("P", (30_000, 9)), "PNG", transparency=0), WHITE),
        (lambda: saved(Image.new("RGBA", (9, 9)), "WEBP", lossless=True), WHITE),
        (lambda: saved(Image.new("1", (9, 30_000), 1), "PNG"), WHITE),
        (lambda: saved(Image.new("L", (9, 9), 128), "JPEG"), GREY),
        (lambda: saved(Image.new("CMYK", (9, 9)), "JPEG"), WHITE),
        (lambda: saved(Image.new("CMYK", (4000, 1)), "JPEG", progressive=True), WHITE),
        (lambda: saved(Image.new("RGB", (9000, 1), RED), "JPEG"), RED),
        (lambda: saved(Image.new("RGB", (1, 9000), RED), "WEBP"), RED),
        (lambda: deep_png((9, 9), 0, 0, 0, 32768), GREY),
        (lambda: deep_png((4500, 9), 0, 0, 0, 32768), GREY),
        (lambda: deep_png((4500, 9), 32768), GREY),
        (lambda: deep_png((4500, 9), 0, 32768), GREY),
        (
            lambda: saved(
                Image.new("RGB", (9, 9), RED), "WEBP", save_all=True, append_images=[Image.new("RGB", (9, 9))]
            ),
            RED,
        ),
    ],
)
def test_it_keeps_its_colour_and_what_is_transparent_turns_white(make, colour):
    assert cleaned(make()).getpixel((0, 0)) == pytest.approx(colour, abs=6)


@pytest.mark.parametrize(("kind", "width"), [("JPEG", 40), ("PNG", 40), ("PNG", 20_001), ("WEBP", 40)])
def test_damaged_exif_is_no_bar(kind, width):
    rng, sound = Random(1), Image.open(BytesIO(photo())).info["exif"]
    for _ in range(30):
        exif = bytearray(sound[: rng.randrange(12, len(sound) + 40)])
        for _ in range(3):
            exif[rng.randrange(6, len(exif))] = rng.randrange(256)
        picture = cleaned(saved(Image.new("RGB", (width, 4), RED), kind, exif=bytes(exif)))
        assert picture.getpixel((0, 0)) == pytest.approx(RED, abs=6)


def cut_short(kind, size=(300, 300)):
    whole = saved(Image.frombytes("L", size, Random(1).randbytes(size[0] * size[1])), kind)
    return whole[: len(whole) // 2]


def with_endless_scans():
    jpeg = saved(Image.new("L", (8, 8)), "JPEG", progressive=True)
    return jpeg[:-2] + jpeg[jpeg.rindex(pictures.START_OF_SCAN) : -2] * pictures.MOST_SCANS + jpeg[-2:]


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
        lambda: saved(Image.new("L", (9, 9)), "GIF"),
        lambda: saved(Image.new("L", (9, 9)), "TIFF"),
        lambda: photo()[:300],
        lambda: cut_short("JPEG"),
        lambda: cut_short("PNG"),
        lambda: cut_short("PNG", (30_000, 3)),
        lambda: cut_short("WEBP"),
        with_endless_scans,
    ],
)
def test_anything_else_is_refused(make):
    with pytest.raises(Refused, match=r"not a picture|An SVG cannot be used"):
        files.photo(make())


def test_photos_are_decoded_one_at_a_time(monkeypatch):
    decoding, as_jpeg = Lock(), pictures.as_jpeg

    def alone(*arguments):
        assert decoding.acquire(blocking=False)
        jpeg = as_jpeg(*arguments)
        decoding.release()
        return jpeg

    monkeypatch.setattr(pictures, "as_jpeg", alone)
    with ThreadPoolExecutor(3) as threads:
        assert len(set(threads.map(files.photo, [saved(Image.new("L", (2500, 2500)), "PNG")] * 3))) == 1
