"""The players' marks, their pieces and their aids."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.language.catalogue import Catalogue
from pnp.press.folds import STANDEE_HEIGHT
from pnp.scene.colors import VISIBLE, WHITE, contrast
from pnp.scene.geometry import Box, Outline, moved
from pnp.scene.lettering import LEFT
from pnp.scene.look import HAIRLINE, Look, TextStyle
from pnp.scene.outlines import around, drawn, line, oval, polygon, rect, transformed
from pnp.scene.shapes import Patch, Scene, Shape

AID_SIZE = 63.5, 88.9

SYMBOLS: dict[str, Outline] = {
    "star": polygon(*around(0, 0.08, (1.2, 0.55), 10)),
    "circle": oval(0, 0, 0.9),
    "triangle": polygon(*around(0, 0.25, (1.2,), 3)),
    "square": rect(Box(-0.8, -0.8, 1.6, 1.6)),
    "heart": drawn("M0,1 C-1.7,-0.2 -0.8,-1.5 0,-0.5 C0.8,-1.5 1.7,-0.2 0,1 Z"),
    "diamond": polygon(*around(0, 0, (1.15, 0.85), 4)),
}


class AidRow(NamedTuple):
    mark: str
    heading: str
    text: str


def player_name(words: Catalogue, seat: int) -> str:
    return words(f"players.{list(SYMBOLS)[seat]}")


def player_color(look: Look, seat: int) -> str:
    return look[f"player_{seat + 1}"]


def player_symbol(
    look: Look, seat: int, x: float, y: float, radius: float, *, ground: str, fill: str | None = None
) -> Patch:
    outline = transformed(list(SYMBOLS.values())[seat], moved(x, y, radius))
    symbol = look.shape(outline, fill or player_color(look, seat), radius * 0.17)
    return symbol if contrast(look.ink, ground) >= VISIBLE else symbol._replace(stroke=look.on(ground))


def piece_face(look: Look, width: float, color: str, picture: Scene, marks: Sequence[Shape]) -> Scene:
    """A picture over a band of colour. `marks` stand in the band, whose middle is at 0.86 of the height."""
    height = width * STANDEE_HEIGHT
    items = (
        Patch(rect(Box(0, 0, width, height)), look.tint(color, 0.55)),
        Patch(rect(Box(0, height * 0.72, width, height * 0.28)), look.tint(color, 0)),
        picture.within(width / 2, height * 0.38, width * 0.88, height * 0.64),
        *marks,
    )
    return Scene(width, height, items)


def player_face(look: Look, width: float, seat: int, picture: Scene) -> Scene:
    fill, band = None if look.line_art else WHITE, look.tint(player_color(look, seat), 0)
    mark = player_symbol(
        look, seat, width / 2, width * STANDEE_HEIGHT * 0.86, width * 0.11, ground=band, fill=fill
    )
    return piece_face(look, width, player_color(look, seat), picture, [mark])


def player_aid(look: Look, title: str, rows: Sequence[AidRow], footnote: str) -> Scene:
    width, height = AID_SIZE
    inside = Box(0, 0, width, height).inset(3)
    items: list[Shape] = [
        look.panel(inside, look["forest"], 3, 0.5),
        look.panel(Box(4.5, 13, width - 9, height - 17.5), radius=2, width=0.3),
        *look.label(
            title, width / 2, 8.2, TextStyle(look.title, 15, look.on(look["forest"])), within=inside.width - 4
        ),
    ]
    step = 61 / len(rows)
    for index, (mark, heading, text) in enumerate(rows):
        top = 14.2 + index * step
        items += [
            look.shape(oval(9.6, top + step / 2, 3.4), look["gold"], 0.35),
            *look.label(
                mark, 9.6, top + step / 2, TextStyle(look.title, 11, look.on(look["gold"])), within=5.2
            ),
            *look.label(heading, 14.5, top + 2.8, TextStyle(look.bold, 9.5), align=LEFT, within=43),
            *look.paragraph(
                text, Box(14.5, top + 4.6, 43.5, step - 5.4), TextStyle(look.body, 9), align=LEFT
            ),
            Patch(line((7, top + step), (width - 7, top + step)), None, HAIRLINE, 0.15),
        ]
    items += look.paragraph(footnote, Box(6, 76, width - 12, 7.8), TextStyle(look.italic, 8.5))
    return Scene(width, height, tuple(items))


def aids_for(players: int) -> int:
    """Two neighbours share one."""
    return (players + 1) // 2
