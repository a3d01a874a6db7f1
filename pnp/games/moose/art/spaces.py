"""One space of the trail."""

from typing import NamedTuple

from pnp.games.moose.art.moose import silhouette
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.board import START, MooseBoard
from pnp.games.moose.names import space_name
from pnp.scene.colors import WHITE
from pnp.scene.geometry import PT, Outline, Point
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import around, oval, polygon
from pnp.scene.shapes import Patch, Shape, group


class SpaceArt(NamedTuple):
    stone: Shape
    words: Shape  # which go above everything else


def draw_space(board: MooseBoard, look: Look, space: int, middle: Point, radius: float) -> SpaceArt:
    drawing = _SpaceDrawing(board, look, space, middle, 2 * radius)
    if space in (START, board.size):
        stone, words = drawing.end()
    elif space in board.stops:
        stone, words = drawing.crossing()
    elif space in board.leads:
        stone, words = drawing.shortcut()
    else:
        stone, words = drawing.plain()
    return SpaceArt(group([stone], tag=f"space {space}"), group(words, tag=f"words {space}"))


class _SpaceDrawing:
    """Lengths and sizes of type are shares of the space's diameter."""

    def __init__(self, board: MooseBoard, look: Look, space: int, middle: Point, diameter: float) -> None:
        self.board, self.look, self.space = board, look, space
        (self.x, self.y), self.diameter = middle, diameter
        self.season = season_symbol(look, board.season(space))

    def plain(self) -> tuple[Patch, list[Shape]]:
        look, d = self.look, self.diameter
        fill = look.tint(look[self.board.season(self.space)], 0.86)
        number = self.label(str(self.space), look.on(fill), down=-0.09, size=0.33)
        return self.stone(fill), [*number, self.season.within(self.x, self.y + d * 0.24, d * 0.24)]

    def end(self) -> tuple[Patch, list[Shape]]:
        look, x, y, d = self.look, self.x, self.y, self.diameter
        color = look.on(look["forest"])
        trim = color if look.line_art else look["gold"]
        name = look.words("moose.start" if self.space == START else "moose.finish")
        return self.stone(look["forest"]), [
            Patch(oval(x, y, d / 2 * 0.89), None, trim, 0.6),
            *self.label(name, color, down=0.02, size=0.235, width=0.76),
            *(self.label(str(self.space), color, down=0.25, size=0.14) if self.space != START else ()),
            Patch(polygon(*around(x, y - d * 0.24, (d * 0.11, d * 0.05), 10)), trim),
        ]

    def crossing(self) -> tuple[Patch, list[Shape]]:
        look, x, y, d = self.look, self.x, self.y, self.diameter
        color, octagon = look.on(look["sign"]), polygon(*around(x, y, (d / 2 * 1.09,), 8, 22.5))
        return self.stone(look["sign"], octagon), [
            *self.heading(color),
            silhouette(look).within(x, y + d * 0.005, d * 0.33),
            *self.label(look.words("moose.crossing_top"), color, down=0.225, size=0.105),
            *self.label(look.words("moose.crossing_bottom"), color, down=0.335, size=0.105),
        ]

    def shortcut(self) -> tuple[Patch, list[Shape]]:
        look, x, y, d = self.look, self.x, self.y, self.diameter
        end = self.board.leads[self.space]
        way = "ahead" if end > self.space else "back"
        color, where = look.on(look[way]), look.words("moose.to", space=space_name(look.words, end))
        # With no colour to mark it, a ring: whole for a FAST TRACK, and dotted like its arrow for a GO BACK.
        ring = Patch(
            oval(x, y, d / 2 * 0.945), None, color, d / 34, () if end > self.space else (0.01, d / 16)
        )
        return self.stone(look[way]), [
            *([ring] if look.line_art else ()),
            *self.heading(color),
            *self.label(look.words(f"moose.{way}"), color, down=0.01, size=0.145, width=0.8),
            *look.label(where, x, y + d * 0.22, TextStyle(look.bold, d / PT * 0.14, color), within=d * 0.62),
        ]

    def stone(self, fill: str, outline: Outline = ()) -> Patch:
        return self.look.shape(outline or oval(self.x, self.y, self.diameter / 2), fill, self.diameter / 45)

    def label(self, text: str, color: str, *, down: float, size: float, width: float = 0.8) -> list[Shape]:
        d = self.diameter
        style = TextStyle(self.look.title, d / PT * size, color)
        return self.look.label(text, self.x, self.y + d * down, style, within=d * width)

    def heading(self, color: str) -> list[Shape]:
        """The number and the season, side by side."""
        look, number, d = self.look, str(self.space), self.diameter
        width = look.title.width(number) * d * 0.2
        left, top = self.x - (width + d * 0.2) / 2, self.y - d * 0.265
        beside = left + width + d * 0.115
        return [
            *look.label(number, left, top, TextStyle(look.title, d / PT * 0.2, color), align=LEFT),
            Patch(oval(beside, top, d * 0.092), WHITE),
            self.season.within(beside, top, d * 0.15),
        ]
