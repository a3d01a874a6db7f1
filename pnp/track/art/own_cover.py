"""A cover that a theme's picture fills."""

from pnp.scene.geometry import Box
from pnp.scene.hero import hero
from pnp.scene.look import Look
from pnp.scene.outlines import rect
from pnp.scene.shapes import Patch, Shape
from pnp.track.art.board import banner
from pnp.track.art.book import cover_ribbon

PLAQUE, ABOVE_FOOT = 40.0, 36.0  # its height, and the room under it for the facts
HERO = 42.0


def own_picture(look: Look, height: float, title: str, ribbon: str) -> list[Shape]:
    """The title stands on a plaque at the foot, since a photo's faces are mostly at its top."""
    page = Box(0, 0, 170, height)
    picture, _ = look.pictures["cover"].background(page, look.tint(look["sky"], 0))
    plaque = Box(6, page.bottom - ABOVE_FOOT - PLAQUE, page.width - 12, PLAQUE)
    room, _ = plaque.inset(3.5).split_bottom(3.5)
    items: list[Shape] = [
        picture,
        look.panel(plaque, look.tint(look["forest"], 0), 6),
        Patch(rect(plaque.inset(1.7), 4.5), None, look.ink if look.line_art else look["gold"], 0.5),
    ]
    if own := hero(look):
        items.append(own.within(room.x + HERO / 2, plaque.bottom - 5 - HERO / 2, HERO))
        room = room._replace(x=room.x + HERO + 1, width=room.width - HERO - 1)
    return [*items, *banner(look, title, room, largest=60), *cover_ribbon(look, ribbon, plaque.bottom + 1)]
