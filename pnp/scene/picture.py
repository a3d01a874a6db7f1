"""One of a theme's pictures, and the ways to put it in a place of any shape."""

from typing import NamedTuple

from pnp.scene.art import Art
from pnp.scene.cropping import Framing, filling, framing_of
from pnp.scene.geometry import Box, Point
from pnp.scene.outlines import flattened, rect
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape, group

NEARLY_THE_SHAPE = 1.2  # the zoom, from whole to filling, within which a file was made for its place


class Picture(NamedTuple):
    art: Art
    framing: Framing

    @property
    def scene(self) -> Scene:
        return self.art.scene

    @property
    def is_cut_out(self) -> bool:
        return self.framing.is_cut_out

    @property
    def is_file(self) -> bool:
        return self.art.is_photo or self.art.is_svg

    @property
    def is_on_paper(self) -> bool:
        """As a scanned drawing or a logo is."""
        return self.framing.stays_whole and not self.is_cut_out and not self.art.is_svg

    def background(self, place: Box, ground: str) -> tuple[Shape, float]:
        """Over the whole place, and how wide it then is. A cut-out stands on the ground instead."""
        whole, zoomed = sorted((place.width / self.scene.width, place.height / self.scene.height))
        if self.is_cut_out and not (self.is_file and zoomed < NEARLY_THE_SHAPE * whole):
            picture, width = self._whole(place.inset(min(place.width, place.height) * 0.12))
        else:
            picture, width = filling(self.scene, self.framing, place)
        return group([Patch(rect(place), ground), picture], tag="background"), width

    def portrait(self, place: Box) -> tuple[Shape, float]:
        """Cropped to the place, but a cut-out or a drawing on paper stays whole."""
        if self.is_cut_out:
            return self._whole(place)
        if self.is_on_paper:
            picture, width = self._whole(place)
            return group([Patch(rect(place), self.framing.edge), picture]), width
        return filling(self.scene, self.framing, place)

    def _whole(self, place: Box) -> tuple[Shape, float]:
        placed = self.scene.within(*place.centre, place.width, place.height)
        return placed, self.scene.width * placed.matrix[0]


def picture_of(art: Art) -> Picture:
    if any(isinstance(item, Bitmap) for item in art.scene.items):
        return Picture(art, framing_of(art))
    return Picture(art, Framing(not (art.is_svg and _fills_its_page(art.scene)), "", True, (), ()))


def _fills_its_page(drawing: Scene) -> bool:
    """Whether three of its corners or more are painted."""
    (page,) = drawing.items
    assert isinstance(page, Group)
    areas = [list(flattened(item.outline)) for item in page.items if isinstance(item, Patch) and item.fill]
    corners = [(drawing.width * x, drawing.height * y) for x in (0.03, 0.97) for y in (0.03, 0.97)]
    return sum(any(_surrounds(area, corner) for area in areas) for corner in corners) >= 3


def _surrounds(border: list[Point], point: Point) -> bool:
    x, y = point
    sides = zip(border, border[1:] + border[:1])
    crossed = (
        x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y)
    )
    return sum(crossed) % 2 == 1
