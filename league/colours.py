"""A league's colour, and the shades that follow from it, so that any choice can be read by day and night."""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coloraide import Color

USUAL = "#123d2c"  # matador.css has its shades
WHITE, BLACK = "#ffffff", "#000000"
LEAST_CONTRAST = 5.5  # WCAG AA asks 4.5 of text

# Each background's lightness, and the most colour that it takes, in OKLCH.
BY_DAY = {"paper": (0.97, 0.005), "panel": (1, 0), "wash": (0.935, 0.012), "rule": (0.87, 0.012)}
BY_NIGHT = {"paper": (0.2, 0.015), "panel": (0.25, 0.02), "wash": (0.31, 0.028), "rule": (0.37, 0.028)}


def words_on(colour: str) -> str:
    """One of these two has a contrast of at least 4.58 with anything."""
    return max((WHITE, BLACK), key=_parsed(colour).contrast)


def shades(colour: str, *, at_night: bool) -> dict[str, str]:
    """By the name of their variable in matador.css."""
    found = {
        name: _like(colour, lightness, most)
        for name, (lightness, most) in (BY_NIGHT if at_night else BY_DAY).items()
    }
    link = _readable(colour, on=found["wash"], step=0.01 if at_night else -0.01)
    return found | {"link": link, "on-link": words_on(link)}


@lru_cache(maxsize=256)
def stylesheet(colour: str) -> str:
    day, night = shades(colour, at_night=False), shades(colour, at_night=True)
    always = {
        "brand": colour,
        "on-brand": words_on(colour),
        "trim": "var(--on-brand)",
        "on-paper": day["link"],
    }
    return (
        f":root {{ {_declared(always | day)} --stripe: var(--link); }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root:not(.light) {{ {_declared(night)} }} }}\n"
    )


def _declared(variables: dict[str, str]) -> str:
    return " ".join(f"--{name}: {value};" for name, value in variables.items())


def _readable(colour: str, *, on: str, step: float) -> str:
    """The colour itself, or the nearest shade of it that will do. The wash is the hardest background."""
    lightness = _parsed(colour).get("oklch.l")
    while _parsed(shade := _like(colour, lightness)).contrast(on) < LEAST_CONTRAST:
        lightness += step
    return shade


def _like(colour: str, lightness: float, most_chroma: float = 1) -> str:
    shade = _parsed(colour).convert("oklch").set("l", lightness)
    shade.set("c", min(shade["c"], most_chroma))
    return shade.convert("srgb").fit(method="raytrace").to_string(hex=True)


def _parsed(colour: str) -> "Color":
    from coloraide import Color  # which is slow to load

    return Color(colour)
