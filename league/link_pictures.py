"""The picture that a chat shows beside a link to a league."""

from io import BytesIO

SIZE = 1200, 630
PLATE, LOGO = 500, 420  # square, as many chats crop the picture to one
TILE = 520, 260
PIPS = [(-1, -1), (1, -1), (-1, 1), (1, 1)], [(-1, 1), (0, 0), (1, -1)]


def drawn(colour: str, logo: bytes | None) -> bytes:
    """A PNG of the logo on the league's colour, or failing that of a domino."""
    from PIL import Image, ImageDraw, ImageOps

    picture = Image.new("RGB", SIZE, colour)
    pen, x, y = ImageDraw.Draw(picture), SIZE[0] // 2, SIZE[1] // 2
    width, height = (PLATE, PLATE) if logo else TILE
    pen.rounded_rectangle(
        (x - width / 2, y - height / 2, x + width / 2, y + height / 2), 36, "white", "#857c68", width=3
    )
    if logo:
        emblem = ImageOps.contain(Image.open(BytesIO(logo), formats=["WEBP"]), (LOGO, LOGO))
        picture.paste(emblem, (x - emblem.width // 2, y - emblem.height // 2))
    else:
        pen.line((x, y - 95, x, y + 95), "#857c68", width=8)
        for middle, pips in zip((x - width / 4, x + width / 4), PIPS, strict=True):
            for across, down in pips:
                pen.circle((middle + 64 * across, y + 64 * down), 24, "#1f1b14")
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
