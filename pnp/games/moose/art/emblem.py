"""What is on the back of every card."""

from pnp.games.moose.art.title import plain_title
from pnp.scene.cast import drawing
from pnp.scene.geometry import Box
from pnp.scene.look import Look, TextStyle
from pnp.scene.shapes import Shape


def emblem(look: Look, game_title: str) -> list[Shape]:
    """Round the middle of a poker card. A board's own title takes the place of the game's."""
    medal, ink = drawing(look, "moose/parts/medal"), look.on(look["forest"])
    if game_title:
        title = plain_title(look, game_title, Box(-24, -36.5, 48, 28), largest=36, ink=ink)
        return [medal.within(0, 14.5, 45), *title]
    lettering = TextStyle(look.title, 32, ink)
    return [
        medal.within(0, 0, 50),
        *look.label(look.words("moose.logo_top"), 0, -31, lettering, within=46),
        *look.label(look.words("moose.logo_bottom"), 0, 31, lettering, within=46),
    ]
