"""Shrinking a picture in little memory. libvips reads most of them a few rows at a time."""

import ctypes
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import pyvips

LOADERS = ("VipsForeignLoadJpeg", "VipsForeignLoadPng", "VipsForeignLoadWebp")
WIDEST_STREAMED = 20_000  # libvips keeps several hundred rows
MOST_SCANS = 500  # A progressive JPEG has about ten. Each takes a few bytes, and a pass over every pixel.
START_OF_SCAN = b"\xff\xda"
WHITE = 255

pyvips.operation_block_set("VipsForeignLoad", True)
for loader in LOADERS:
    pyvips.operation_block_set(loader, False)
pyvips.cache_set_max(0)  # No picture is seen twice.
pyvips.concurrency_set(1)  # Each thread would keep rows of its own.
logging.getLogger("pyvips").setLevel(logging.ERROR)  # It warns of each flaw in a sender's file.


class Unreadable(Exception):
    """It is damaged, or is no JPEG, PNG or WebP."""


def size_of(data: bytes) -> tuple[int, int]:
    """From its header alone."""
    with _decoding():
        header = _opened(data)
        return header.width, header.height


def as_jpeg(data: bytes, longest_side: int) -> bytes:
    """Upright, on white, in RGB and with no metadata. Of an animation, the first frame."""
    with _decoding():
        return bytes(_shrunk(_lightened(data, longest_side), longest_side).jpegsave_buffer(Q=80, keep="none"))


def as_webp(data: bytes, longest_side: int) -> bytes:
    """As `as_jpeg`, for lettering and sharp edges."""
    with _decoding():
        picture = _shrunk(_lightened(data, longest_side), longest_side)
        return bytes(picture.webpsave_buffer(Q=90, smart_subsample=True, keep="none"))


def _shrunk(data: bytes, longest_side: int) -> pyvips.Image:
    picture = pyvips.Image.thumbnail_buffer(
        data, longest_side, size="down", option_string="fail_on=error"
    ).colourspace("srgb")
    return picture.flatten(background=[WHITE]) if picture.hasalpha() else picture


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (pyvips.Error, OSError, ValueError, SyntaxError) as error:  # the last three are Pillow's
        raise Unreadable from error
    finally:
        _give_memory_back()


def _give_memory_back() -> None:
    """glibc keeps what each thread has freed, which would add to the next picture's peak."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _opened(data: bytes, **options: int) -> pyvips.Image:
    source = pyvips.Source.new_from_memory(data)  # which copies nothing, so `data` must outlive the image
    return pyvips.Image.new_from_source(source, "", access="sequential", fail_on="error", **options)


def _lightened(data: bytes, longest_side: int) -> bytes:
    """The same file, or a smaller copy of one that libvips would hold at up to 8 bytes a pixel."""
    header = _opened(data)
    is_jpeg = header.get("vips-loader") == "jpegload_source"
    is_interlaced = bool(header.get_typeof("interlaced"))
    if is_jpeg and is_interlaced and data.count(START_OF_SCAN) > MOST_SCANS:
        raise Unreadable
    factor = min(max(header.width, header.height) // longest_side, header.width, header.height)
    if is_jpeg and is_interlaced and factor > 1:
        # Any decoder holds all of it, so at least nothing else is done meanwhile.
        return bytes(_opened(data, shrink=4 if factor >= 4 else 2).jpegsave_buffer(Q=89))
    is_deep = is_interlaced and header.format == "ushort" and factor > 1
    if not is_jpeg and (is_deep or header.width > WIDEST_STREAMED):
        return _sampled_png(data, 2 * longest_side)
    return data


def _sampled_png(data: bytes, longest_side: int) -> bytes:
    """Pillow holds any PNG at 4 bytes a pixel, so long as it only picks pixels and blends none."""
    from PIL import Image

    with Image.open(BytesIO(data), formats=["PNG"]) as png:
        png.thumbnail((longest_side, longest_side), Image.Resampling.NEAREST, reducing_gap=None)
        png.save(smaller := BytesIO(), "PNG", compress_level=1, exif=png.info.get("exif"))
    return smaller.getvalue()
