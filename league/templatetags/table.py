"""Tiles on a table, drawn as SVG. A half is 20 units square, as in `{% tile %}`."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import Tile
from league.templatetags.matador import PIPS
from league.views.practice.board import Board, Laid, Opening
from league.views.practice.layout import Box, Halves, Spot, bounds

register = template.Library()

HALF = 20
MARGIN = 0.25  # in halves
LAST_BEAT = 8  # the stylesheet has a delay for each beat up to this
PIXELS_A_HALF = 32


@register.simple_tag
def standing(tile: Tile, decorative: bool = False) -> SafeString:
    """A tile on its end, as in a rack."""
    return format_html(
        '<svg class="tile standing" viewBox="-10 -20 20 40" {}><g transform="rotate(90)">{}</g></svg>',
        format_html('aria-hidden="{}"', "true")
        if decorative
        else format_html('role="img" aria-label="{}–{}"', tile.high, tile.low),
        _face((tile.high, tile.low)),
    )


@register.filter
def backs(count: int) -> SafeString:
    """So many tiles, face down."""
    return SafeString('<i class="back"></i>' * count)


@register.filter
def beat(number: int) -> str:
    """The classes that bring something in at its turn."""
    return f"lands beat-{min(number, LAST_BEAT)}"


@register.simple_tag
def baize(board: Board) -> SafeString:
    """The line, scaled to whatever room the page gives it."""
    return format_html(
        '<svg class="board" viewBox="{}" role="img" aria-label="{}">{}{}</svg>',
        _view_box(board.box),
        board.description,
        format_html_join("", "{}", ([_laid(laid)] for laid in board.tiles)),
        format_html_join("", "{}", ([_opening(opening)] for opening in board.openings)),
    )


@register.simple_tag
def picture(board: Board) -> SafeString:
    """A short line, cropped close."""
    box = bounds(laid.spot for laid in board.tiles)
    return format_html(
        '<svg class="picture" viewBox="{}" width="{}" role="img" aria-label="{}">{}</svg>',
        _view_box(box),
        round((box.right - box.left + 2 * MARGIN) * PIXELS_A_HALF),
        board.description,
        format_html_join("", "{}", ([_laid(laid)] for laid in board.tiles)),
    )


def _view_box(box: Box) -> str:
    left, top = box.left - MARGIN, box.top - MARGIN
    sizes = (left, top, box.right + MARGIN - left, box.bottom + MARGIN - top)
    return " ".join(f"{size * HALF:g}" for size in sizes)


def _placed(spot: Spot) -> str:
    return f"translate({spot.x * HALF:g} {spot.y * HALF:g}) rotate({spot.angle})"


def _face(halves: Halves) -> SafeString:
    pips = [
        (start + 5 * (int(place) % 3), 5 * (int(place) // 3) - 5)
        for start, half in zip((-15, 5), halves, strict=True)
        for place in PIPS[half]
    ]
    return format_html(
        '<rect x="-19.5" y="-9.5" width="39" height="19" rx="3"/><path d="M0-7v14"/>{}',
        format_html_join("", '<circle cx="{}" cy="{}" r="1.9"/>', pips),
    )


def _laid(laid: Laid) -> SafeString:
    return format_html(
        '<g transform="{}"><g class="tile{}">{}</g></g>',
        _placed(laid.spot),
        "" if laid.beat is None else f" fresh {beat(laid.beat)}",
        _face(laid.halves),
    )


def _opening(opening: Opening) -> SafeString:
    if opening.halves:
        return format_html(
            '<g class="offer" transform="{}" data-presses="{}"><g class="tile">{}</g>'
            '<rect class="reach" x="-26" y="-18" width="52" height="36"/></g>',
            _placed(opening.spot),
            opening.button,
            _face(opening.halves),
        )
    return format_html(
        '<g class="opening" transform="{}"><rect x="-18" y="-8" width="36" height="16" rx="3"/>'
        '<text transform="rotate({})" y="4">{}</text></g>',
        _placed(opening.spot),
        -opening.spot.angle,
        opening.needs,
    )
