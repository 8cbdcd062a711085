"""A photo of a paper card, made safe to keep."""

from django.conf import settings
from django.utils.translation import gettext as _
from filelock import FileLock

from league.errors import Refused

MAX_PHOTO_BYTES = 10 * 2**20
MAX_PIXELS = 60_000_000
MAX_SIDE = 10_000_000  # a decoder holds whole rows, at up to 8 bytes a pixel
LONGEST_SIDE = 2000


def cleaned(data: bytes) -> bytes:
    """A new JPEG of the pixels alone, so that the place and the camera are left behind."""
    # Only now: libvips is slow to load, and its threads would not survive a server's fork.
    from league import pictures

    too_large = Refused(_("That photo is too large. The most is 10 MB, or 60 megapixels."), field="photo")
    if len(data) > MAX_PHOTO_BYTES:
        raise too_large
    try:
        width, height = pictures.size_of(data)
        if width * height > MAX_PIXELS:
            raise too_large
        if max(width, height) > MAX_SIDE:
            raise Refused(_("That picture is too long and thin to be a photo."), field="photo")
        # One at a time among all the web processes, as some formats can only be decoded whole.
        with FileLock(settings.DATA_DIR / "photo.lock"):
            return pictures.as_jpeg(data, LONGEST_SIDE)
    except pictures.Unreadable as error:
        message = _("That is not a photo that can be read. Use a JPEG or a PNG.")
        raise Refused(message, field="photo") from error
