"""Colours, as `#rrggbb`."""

import re
from functools import cache, lru_cache

from PIL import ImageColor

BLACK, WHITE = "#000000", "#ffffff"
VISIBLE, READABLE, CLEAR = (
    3.0,
    4.5,
    7.0,
)  # WCAG's contrasts: the least for a mark, the least for text, and ample


@cache
def hex_color(text: str) -> str | None:
    """A colour written as `#abc`, `#aabbcc` or a CSS name; None if it is none of these."""
    text = text.strip().lower()
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    if text == "none":
        return None

    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(text)) if text in ImageColor.colormap else None


def channels(color: str) -> tuple[float, float, float]:
    return int(color[1:3], 16) / 255, int(color[3:5], 16) / 255, int(color[5:7], 16) / 255


@lru_cache(maxsize=4096)
def mixed(color: str, other: str, share: float) -> str:
    return "#" + "".join(
        f"{round(255 * (a + (b - a) * share)):02x}" for a, b in zip(channels(color), channels(other))
    )


@cache
def luminance(color: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def readable(color: str, ground: str) -> str:
    """The colour itself if it reads on the ground, or else darkened or lightened until it reads clearly."""
    if contrast(color, ground) >= READABLE:
        return color
    extreme = max((BLACK, WHITE), key=lambda end: contrast(end, ground))  # one of which reads on anything
    steps = (mixed(color, extreme, step / 20) for step in range(1, 20))
    return next((step for step in steps if contrast(step, ground) >= CLEAR), extreme)
