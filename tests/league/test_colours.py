"""Any colour gives pages that can be read. Contrast is worked out here from WCAG's own formula."""

import re
from itertools import product
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from hypothesis import example, given
from hypothesis import strategies as st

from league import colours

USUAL = Path(finders.find("league/matador.css")).read_text().partition("/* The page */")[0]
TEXTS, BACKGROUNDS = (
    ("ink", "muted", "link", "red", "good"),
    ("paper", "panel", "wash", "good-wash", "bad-wash"),
)


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    parts = (value / 255 for value in bytes.fromhex(digits))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def by_day_and_night(css):
    return [dict(re.findall(r"--([\w-]+): (#\w+)", part)) for part in css.split("@media")]


def palettes(colour):
    usual_day, usual_night = by_day_and_night(USUAL)
    day, night = by_day_and_night(colours.stylesheet(colour))
    return usual_day | day, usual_day | day | usual_night | night


@given(st.binary(min_size=3, max_size=3).map(lambda parts: f"#{parts.hex()}"))
@example("#ffffff")
@example("#000000")
@example("#ffff00")
@example("#0000ff")
@example("#767676")
@example("#ff0000")
def test_every_text_can_be_read_on_every_background(colour):
    for shade in palettes(colour):
        pairs = [*product(TEXTS, BACKGROUNDS), ("on-brand", "brand"), ("on-link", "link")]
        assert [pair for pair in pairs if contrast(*map(shade.get, pair)) < 4.5] == []
        assert min(contrast(shade["edge"], shade[behind]) for behind in ("paper", "panel")) >= 3
        assert contrast(shade["on-paper"], "#ffffff") >= 4.5
        assert shade["brand"] == colour


def test_a_colour_that_can_be_read_is_used_as_it_is():
    day, night = palettes("#1a4f8b")
    assert day["link"] == "#1a4f8b" != night["link"]


@pytest.mark.django_db
def test_the_stylesheet_is_served_for_any_colour_and_nothing_else(client):
    reply = client.get("/colours/1a4f8b.css")
    assert (reply["Content-Type"], "--brand: #1a4f8b;" in reply.text) == ("text/css; charset=utf-8", True)
    assert client.get("/colours/red.css").status_code == 404
