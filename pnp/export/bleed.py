"""Bleed for a drawing that was made without any."""

import math
from typing import NamedTuple

from PIL import Image, ImageFilter

from pnp.scene.geometry import Box

SMOOTHING = 21  # pixels along an edge, so that a stroke which touches it does not run on as a streak


class Bleed(NamedTuple):
    """The colours along the edge of `drawn` run straight on to the edge of `whole`."""

    drawn: Box
    whole: Box

    def paint(self, image: Image.Image, pixels_per_mm: float) -> None:
        drawn, whole = (Box(*(side * pixels_per_mm for side in box)) for box in self)
        west, north, east, south = (round(edge) for edge in (whole.x, whole.y, whole.right, whole.bottom))
        left, top = max(west, math.ceil(drawn.x)), max(north, math.ceil(drawn.y))
        right, bottom = min(east, int(drawn.right)), min(south, int(drawn.bottom))
        # The sides first, so that the top and the bottom carry them into the corners.
        _stretch(image, (left, top, left + 1, bottom), (west, top, left, bottom))
        _stretch(image, (right - 1, top, right, bottom), (right, top, east, bottom))
        _stretch(image, (west, top, east, top + 1), (west, north, east, top))
        _stretch(image, (west, bottom - 1, east, bottom), (west, bottom, east, south))


def _stretch(image: Image.Image, edge: tuple[int, int, int, int], over: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = over
    if left < right and top < bottom:
        colors = image.crop(edge).filter(ImageFilter.MedianFilter(SMOOTHING))
        image.paste(colors.resize((right - left, bottom - top), Image.Resampling.NEAREST), over)
