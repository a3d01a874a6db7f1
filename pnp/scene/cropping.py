"""How a photo is best cropped to its place."""

import io
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnp.scene.art import Art
from pnp.scene.geometry import Box
from pnp.scene.outlines import rect
from pnp.scene.photos import MOST_ZOOM
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape

THUMB = 48  # pixels
PLAIN, PALE = 12, 170  # of 255: how little the edge of a drawing on paper varies, and how light it is
FACES_AT = 0.2  # of the way down


class Framing(NamedTuple):
    is_cut_out: bool  # it has see-through parts
    edge: str  # its mean colour
    stays_whole: bool  # as a drawing on paper, a logo or a collage must
    columns: tuple[float, ...]  # how much there is to see in each
    rows: tuple[float, ...]


def framing_of(art: Art) -> Framing:
    (bitmap,) = art.scene.items
    assert isinstance(bitmap, Bitmap)
    with Image.open(io.BytesIO(bitmap.data)) as source:
        source.draft(None, (THUMB, THUMB))
        thumb = source.convert("RGBA").resize((THUMB, THUMB), Image.Resampling.BOX)
    rim = Image.new("L", thumb.size, 255)
    rim.paste(0, (1, 1, THUMB - 1, THUMB - 1))
    edge, colors = ImageStat.Stat(thumb, rim), thumb.convert("RGB")
    detail = ImageChops.difference(colors, colors.filter(ImageFilter.BoxBlur(3))).convert("L")
    return Framing(
        is_cut_out=edge.mean[3] < 128,
        edge="#" + bytes(map(round, edge.mean[:3])).hex(),
        stays_whole=art.is_svg or (max(edge.stddev[:3]) < PLAIN and min(edge.mean[:3]) > PALE),
        columns=tuple(detail.resize((THUMB, 1), Image.Resampling.BOX).tobytes()),
        rows=tuple(detail.resize((1, THUMB), Image.Resampling.BOX).tobytes()),
    )


def cropped(photo: Scene, framing: Framing, place: Box) -> tuple[Shape, float]:
    """The photo over the whole place, and how wide it then is. One that would lose too much stays whole."""
    whole, zoomed = sorted((place.width / photo.width, place.height / photo.height))
    if framing.stays_whole or zoomed > MOST_ZOOM * whole:
        items: tuple[Shape, ...] = (Patch(rect(place), framing.edge), photo.centred(*place.centre, whole))
        return Group(items), photo.width * whole
    return filling(photo, framing, place)


def filling(photo: Scene, framing: Framing, place: Box) -> tuple[Shape, float]:
    """The same, however much it loses."""
    scale = max(place.width / photo.width, place.height / photo.height)
    width, height = photo.width * scale, photo.height * scale
    x = place.x - (width - place.width) * _best_part(framing.columns, place.width / width, 0.5)
    y = place.y - (height - place.height) * _best_part(framing.rows, place.height / height, FACES_AT)
    return Group((photo.at(x, y, scale),), clip=rect(place)), width


def _best_part(interest: tuple[float, ...], shown: float, likeliest: float) -> float:
    """From 0, which keeps the start, to 1, which keeps the end. It leaves the `likeliest` only for good reason."""
    kept = max(1, round(shown * len(interest)))
    spare, sums = len(interest) - kept, [0, *accumulate(each + 0.5 for each in interest)]

    def worth(start: int) -> float:
        return (sums[start + kept] - sums[start]) * (1 - 0.5 * abs(start / spare - likeliest))

    return max(range(spare + 1), key=worth) / spare if spare > 0 else likeliest
