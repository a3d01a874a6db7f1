"""A theme's `hero`, who takes the place of a game's own animal."""

from collections.abc import Collection, Iterable

from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.memory import remembered
from pnp.scene.outlines import around, oval, smooth
from pnp.scene.shapes import Group, Patch, Scene, Shape, Use, group

SIDE = 100.0
PETALS = 20


@remembered(4)  # so that a kit stores it once, wherever it is shown
def hero(look: Look) -> Scene | None:
    """A cut-out or a drawing as it is, and a photo in a rosette."""
    picture = look.pictures.get("hero")
    if not picture:
        return None
    if picture.is_cut_out:
        return Scene(
            picture.scene.width, picture.scene.height, (group([picture.scene.at(0, 0)], tag="hero"),)
        )
    middle, window = SIDE / 2, Box(0, 0, SIDE, SIDE).inset(10)
    disc = oval(middle, middle, window.width / 2)
    photo, _ = picture.portrait(window.inset(8) if picture.is_on_paper else window)
    items = (
        look.shape(smooth(around(middle, middle, (49, 45.5), 2 * PETALS), closed=True), look["gold"], 1.5),
        look.shape(oval(middle, middle, 42.8), look["cream"], 0.7),
        Patch(disc, picture.framing.edge or look["cream"]),
        group([photo], clip=disc, tag="hero"),
        look.shape(disc, None, 1),
    )
    return Scene(SIDE, SIDE, items)


def without(scene: Scene, names: Collection[str]) -> Scene:
    """A drawing less these parts of it, to make room for the hero."""

    def is_named(item: Shape) -> bool:
        parts = item.scene.items if isinstance(item, Use) else ()
        return any(isinstance(part, Group) and part.tag in names for part in parts)

    def kept(items: Iterable[Shape]) -> tuple[Shape, ...]:
        return tuple(
            item._replace(items=kept(item.items)) if isinstance(item, Group) else item
            for item in items
            if not is_named(item)
        )

    return Scene(scene.width, scene.height, kept(scene.items))
