from io import BytesIO

import pytest
from PIL import Image

from league.errors import Refused
from league.services import results
from league.services.results import photos
from tests.build import photo


def test_a_photo_is_turned_upright_and_loses_its_location():
    assert Image.open(BytesIO(photo())).getexif().get_ifd(0x8825)
    cleaned = Image.open(BytesIO(results.cleaned(photo())))
    assert (cleaned.size, dict(cleaned.getexif())) == ((30, 40), {})


def huge():
    Image.new("1", (9000, 9000)).save(png := BytesIO(), "PNG")
    return png.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"<svg onload='x'/>", "not a photo"),
        (lambda: photo()[:300], "not a photo"),
        (lambda: photo() + bytes(photos.MAX_PHOTO_BYTES), "too large"),
        (huge, "too large"),
    ],
)
def test_anything_else_is_refused(make, said):
    with pytest.raises(Refused, match=said):
        results.cleaned(make())
