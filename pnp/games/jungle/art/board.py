"""The Jungle board."""

import random

from pnp.games.jungle.art.creatures import ELEPHANT, ladder, leaf, snake
from pnp.games.jungle.art.grid import SIDE, Grid, lay_out
from pnp.games.jungle.art.plan import plan
from pnp.games.jungle.art.waiting_places import waiting_places
from pnp.games.jungle.art.words import has_room_for, label_on, square_color
from pnp.games.jungle.board import JungleBoard
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box, Outline, moved
from pnp.scene.look import HAIRLINE, Look, arrowhead
from pnp.scene.outlines import around, between, heading, line, polygon, rect, rounded, transformed
from pnp.scene.shapes import Patch, Scene, Shape, group
from pnp.track.art.board import BoardArt, banner, signature

__all__ = ["draw_board", "has_room_for"]


def draw_board(board: JungleBoard, look: Look) -> BoardArt:
    grid = lay_out(board)
    planned, unit, squares = plan(board, grid, look), grid.unit, range(1, board.size + 1)
    snakes = [snake(look, planned.ways[head], variety) for variety, head in enumerate(board.snakes)]
    edge = rect(Box(0, 0, grid.width, grid.height).inset(0.6), 7)
    items = (
        group([Patch(edge, look["jungle"]), *_foliage(board, look, grid)], clip=edge),
        look.shape(edge, None, 1),
        *_title(board, look, grid),
        *_squares(board, look, grid),
        *waiting_places(board, look, grid),
        *_turns(look, grid),
        *(ladder(look, planned.ways[foot]) for foot in board.ladders),
        *(body for body, _ in snakes),
        *(head for _, head in snakes),
        *(
            group((group(scene.items, moved(box.x, box.y)) for scene, box in words), tag=f"words {square}")
            for square, words in planned.words.items()
        ),
    )
    return BoardArt(
        Scene(grid.width, grid.height, items), {square: grid.spot(square) for square in squares}, unit
    )


def _squares(board: JungleBoard, look: Look, grid: Grid) -> list[Shape]:
    """Each square points into the next, and a thick line parts the rows except where the way turns up."""
    unit, squares = grid.unit, range(1, board.size + 1)
    rule = HAIRLINE if look.line_art else look.shade(look["square"], 0.45)
    top_row = [grid.box(square) for square in squares[(grid.rows - 1) * grid.columns :]]
    left, right = min(box.x for box in top_row), max(box.right for box in top_row)
    shoulder = top_row[0].bottom
    area = grid.area
    body = [(area.right, shoulder), (area.right, area.bottom), (area.x, area.bottom), (area.x, shoulder)]
    rim = polygon((left, shoulder), (left, area.y), (right, area.y), (right, shoulder), *body)
    items: list[Shape] = [
        Patch(rim, None, look.ink, 5 + 1.4 * look.weight**2),
        Patch(rim, None, look["wood"], 5),
    ]
    items += [
        Patch(rect(grid.box(square)), square_color(board, look, square), rule, 0.3) for square in squares
    ]
    walls: Outline = ()
    for square in squares[:-1]:
        here, there = grid.spot(square), grid.spot(square + 1)
        notch = line((-0.25, -unit * 0.11), (unit * 0.085, 0), (-0.25, unit * 0.11))
        outline = transformed(notch, moved(*between(here, there, 0.5), turn=heading(here, there)))
        items.append(Patch(outline, square_color(board, look, square), rule, 0.3))
        if square % grid.columns and square <= (grid.rows - 1) * grid.columns:
            box = grid.box(square)
            walls += line((box.x, box.y), (box.right, box.y))
    items += [Patch(walls, None, look.soft_ink, 0.7 * look.weight), look.shape(rim, None, 0.6)]
    if label_on(board, look, board.size):
        return items
    x, y = grid.spot(board.size, 0.56, 0.62)
    return [*items, look.shape(polygon(*around(x, y, (unit * 0.3, unit * 0.14), 10)), WHITE, unit / 60)]


def _turns(look: Look, grid: Grid) -> list[Shape]:
    """An arrow outside each end of a row, from it up into the next. The first comes up from START."""
    items: list[Shape] = []
    for row in range(grid.rows):
        first = grid.box(row * grid.columns + 1)
        out = 1 if row % 2 else -1
        x, y = (first.right if row % 2 else first.x) + out * 3.8, first.centre[1]
        outside = x + out * 6.5
        if row:
            seam, rise = y + first.height / 2, min(first.height * 0.42, 14)
            top, tail = seam - rise, [(x, seam + rise), (outside, seam + rise)]
        else:
            top, tail = y, [(outside, grid.height - grid.below + 4.5)]
        way = rounded([*tail, (outside, top), (x + out * 3, top)], 5)
        arrow = [
            Patch(way, None, look.ink, 1.9 + look.weight),
            look.shape(arrowhead((x + out, top), (x, top), 4.2, 3.1), look["gold"], 0.5),
            Patch(way, None, look["gold"], 1.9),
        ]
        items.append(group(arrow, tag="arrow"))
    return items


def _title(board: JungleBoard, look: Look, grid: Grid) -> list[Shape]:
    x = grid.width / 2
    shift = 0 if board.name else 5
    if board.title or board.is_classic:
        title = banner(look, board.title_in(look.words), Box(x - 127, 6, 254, 33 + 2 * shift), largest=68)
    else:
        title = [
            *look.headline(
                look.words("jungle.logo_above"), x, 11.5 + shift, size=31, within=250, fill=look["gold"]
            ),
            *look.headline(look.words("jungle.logo"), x, 28.5 + shift, size=60, within=256),
        ]
    return [
        look.picture(ELEPHANT).within(x - 158, 31, 46, flip=True),
        look.picture("🐒").within(x + 145, 35, 27),
        look.picture("🦜").within(x + 171, 25, 30),
        *title,
        *signature(look, board.name, x, 46, 240),
    ]


def _foliage(board: JungleBoard, look: Look, grid: Grid) -> list[Shape]:
    """Leaves reach in from the edges, and fill whatever the squares leave bare."""
    chance = random.Random(board.size)
    items: list[Shape] = []

    def sprout(x: float, y: float, turn: float, scale: float) -> None:
        items.append(
            leaf(look, chance.randrange(12)).centred(
                x, y, scale * chance.uniform(0.85, 1.15), turn + chance.uniform(-35, 35)
            )
        )

    for x in range(0, int(grid.width) + 14, 14):
        corner = min(x, grid.width - x) < 62
        sprout(x, 2 if corner else -7, 90, 1.05 if corner else 0.7)
        sprout(x, grid.height + 3, -90, 0.6)
    for y in range(14, int(grid.height), 15):
        scale, out = (0.9, 5) if y < 60 else (0.5, 7)  # further down, they leave room for the arrows
        sprout(-out, y, -20, scale)
        sprout(grid.width + out, y, 200, scale)
    bare = [
        (*grid.spot(square), grid.unit / 58) for square in range(board.size + 1, grid.rows * grid.columns + 1)
    ]
    step = 34
    for x in range(int(SIDE) + 12, int(grid.width - SIDE), step):
        for y in range(int(grid.above) + 12, int(grid.height - grid.below), step):
            near = grid.area.inset(-26)
            if not (near.x < x < near.right and near.y < y < near.bottom):
                bare.append((x + chance.uniform(-7, 7), y + chance.uniform(-7, 7), 0.55))
    for across, down, size in bare:
        for turn in (-140, -40, -90):
            items.append(
                group(
                    [leaf(look, chance.randrange(12)).at(0, -10)], moved(across, down + 16 * size, size, turn)
                )
            )
    return items
