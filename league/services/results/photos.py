"""A photo of a paper card, made safe to keep."""

from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from league.errors import Refused

MAX_PHOTO_BYTES = 10 * 2**20
MAX_PIXELS = 60_000_000
LONGEST_SIDE = 2000


def cleaned(data: bytes) -> bytes:
    """A new JPEG of the pixels alone, so that the place and the camera are left behind."""
    too_large = Refused(_("That photo is too large. The most is 10 MB, or 60 megapixels."), field="photo")
    if len(data) > MAX_PHOTO_BYTES:
        raise too_large
    try:
        with Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"]) as photo:
            if photo.width * photo.height > MAX_PIXELS:
                raise too_large
            photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(photo).convert("RGB")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused(
            _("That is not a photo that can be read. Use a JPEG or a PNG."), field="photo"
        ) from error
    upright.info.clear()
    jpeg = BytesIO()
    upright.save(jpeg, "JPEG", quality=80)
    return jpeg.getvalue()
