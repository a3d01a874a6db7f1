"""A card's picture, on its backdrop."""

from typing import NamedTuple

from pnp.cards.deck import Card
from pnp.cards.design import Backdrop, CardStyle, Design
from pnp.files import typed
from pnp.files.world import World
from pnp.scene.art import Art
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Outline
from pnp.scene.look import HAIRLINE, Look
from pnp.scene.outlines import around, oval, polygon
from pnp.scene.picture_finder import NO_NAME, STAND_IN, PictureFinder, UnknownName
from pnp.scene.shapes import Patch, Scene, Shape

HEIGHT = 100.0  # of a picture with its backdrop, which is then scaled
WIDEST = 135.0


class Mounted(NamedTuple):
    scene: Scene
    art: Art
    art_width: float  # in the scene
    unknown: UnknownName | None = None  # that this stands in for


class Pictures:
    """Each is found, read and mounted once. `width` and `height` are the most room that one will have."""

    def __init__(self, style: CardStyle, world: World, *, width: float, height: float) -> None:
        self.look = style.look
        self.finder = PictureFinder(style.look, world, style.own_pictures, width=width, height=height)
        self._mounted: dict[tuple[Art, Backdrop, str], Mounted] = {}

    def mounted(self, card: Card, design: Design) -> Mounted:
        try:
            return self._on_backdrop(card, "" if typed.key(card.art) in NO_NAME else card.art, design)
        except UnknownName as unknown:
            return self._on_backdrop(card, design.stand_in, design)._replace(unknown=unknown)

    def _on_backdrop(self, card: Card, name: str, design: Design) -> Mounted:
        art = self.finder.art(name or design.picture or STAND_IN, card.folder, card.embedded)
        key = art, design.backdrop, design.color
        if key not in self._mounted:
            self._mounted[key] = _mounted(self.look, *key)
        return self._mounted[key]


def _mounted(look: Look, art: Art, backdrop: Backdrop, color: str) -> Mounted:
    """On its backdrop, except that a photo stands alone."""
    picture, is_photo = art.scene, art.is_photo
    width = min(WIDEST, max(HEIGHT, HEIGHT * picture.width / picture.height * (1 if is_photo else 0.8)))
    x, y = width / 2, HEIGHT / 2

    def flat(outline: Outline, fill: str) -> Patch:
        return look.shape(outline, fill)._replace(stroke=HAIRLINE if look.line_art else None)

    behind: list[Shape]
    if is_photo:
        behind, placed = [], picture.within(x, y, width - 2, 96)
    elif backdrop is Backdrop.PLATE:
        behind = [flat(oval(x, y, 49), look.tint(look[color], 0.62)), flat(oval(x, y, 40), WHITE)]
        placed = picture.within(x, y, width - 30, 70)
    else:
        behind = [flat(polygon(*around(x, y, (50, 40), 28)), look.tint(look[color], 0.84))]
        placed = picture.within(x, y, width - (26 if width == HEIGHT else 8), 78)
    return Mounted(Scene(width, HEIGHT, (*behind, placed)), art, picture.width * placed.matrix[0])
