"""The Moose Mayhem board."""

import math
from itertools import pairwise

from pnp.games.art import BoardArt, signature
from pnp.games.moose.art.landscape import Landscape
from pnp.games.moose.art.layout import PANEL, PATH, Layout, lay_out
from pnp.games.moose.art.moose import POSES, moose, silhouette
from pnp.games.moose.art.shortcuts import routes
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.board import SEASONS, START, TERMS, MooseBoard
from pnp.scene.colors import WHITE
from pnp.scene.emoji import CREDIT
from pnp.scene.geometry import PT, Box, Point, moved
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle, arrowhead
from pnp.scene.outlines import around, line, oval, polygon, rect, rounded, towards
from pnp.scene.shapes import Patch, Scene, Shape, group

ARROW, HEAD = 2.6, 6.4


def draw_board(board: MooseBoard, look: Look) -> BoardArt:
    layout = lay_out(board)
    arrows = routes(layout, board.leads)
    landscape = Landscape(look, board, layout, arrows.values())
    signs = landscape.signs()
    edge = rect(Box(0, 0, layout.width, layout.height).inset(0.6), 7)
    spaces = [
        draw_space(board, look, space, *spot, layout.radius(space))
        for space, spot in enumerate(layout.spaces)
    ]
    drawn = [_arrow(look, way, board.leads[start] > start) for start, way in arrows.items()]
    items = (
        group(landscape.land(), clip=edge),
        look.shape(edge, None, 1),
        *landscape.scenery(),
        *_title(board, look, layout),
        *_panel(board, look, layout),
        *_path(board, look, layout),
        *(stone for stone, _ in spaces),
        *(shaft for shaft, _ in drawn),
        *(head for _, head in drawn),
        *signs,
        *(words for _, words in spaces),
    )
    return BoardArt(
        Scene(layout.width, layout.height, items), dict(enumerate(layout.spaces)), layout.diameter
    )


def _path(board: MooseBoard, look: Look, layout: Layout) -> list[Shape]:
    width, path = layout.diameter * PATH, layout.path
    items: list[Shape] = [Patch(line(*path), None, look.ink, width + 1.4 * look.weight)]
    # Each season's stretch starts under its first space, so its round end cups that space.
    firsts = [layout.spaces[first] for first in board.season_starts[1:]]
    cuts = [
        0,
        *(min(range(len(path)), key=lambda index: math.dist(path[index], spot)) for spot in firsts),
        len(path),
    ]
    for season, (start, end) in zip(SEASONS, pairwise(cuts)):
        items.append(
            Patch(line(path[start], *path[start : end + 1]), None, look.tint(look[season], 0.12), width)
        )
    return items


def draw_space(
    board: MooseBoard, look: Look, space: int, x: float, y: float, radius: float
) -> tuple[Shape, Shape]:
    """A space, and apart from it its words, which go above everything else."""
    season, d = board.season(space), 2 * radius
    pt, outline = d / PT, oval(x, y, radius)
    symbol = season_symbol(look, season)
    words: list[Shape]

    def heading(color: str) -> list[Shape]:
        """The number and the season, side by side."""
        width = look.title.width(str(space)) * d * 0.2
        left, top = x - (width + d * 0.2) / 2, y - d * 0.265
        return [
            *look.label(str(space), left, top, TextStyle(look.title, pt * 0.2, color), align=LEFT),
            Patch(oval(left + width + d * 0.115, top, d * 0.092), WHITE),
            symbol.within(left + width + d * 0.115, top, d * 0.15),
        ]

    if space in (START, board.size):
        fill = look["forest"]
        color = look.on(fill)
        words = [
            Patch(oval(x, y, radius * 0.89), None, look.ink if look.line_art else look["gold"], 0.6),
            *look.label(
                "FINISH" if space else "START",
                x,
                y + d * 0.02,
                TextStyle(look.title, pt * 0.235, color),
                within=d * 0.76,
            ),
            *(
                look.label(str(space), x, y + d * 0.25, TextStyle(look.title, pt * 0.14, color))
                if space
                else ()
            ),
            Patch(
                polygon(*around(x, y - d * 0.24, (d * 0.11, d * 0.05), 10)),
                look.ink if look.line_art else look["gold"],
            ),
        ]
    elif space in board.stops:
        fill, outline = look["sign"], polygon(*around(x, y, (radius * 1.09,), 8, 22.5))
        words = [
            *heading(look.on(fill)),
            silhouette(look).within(x, y + d * 0.005, d * 0.33),
            *look.label("MOOSE", x, y + d * 0.225, TextStyle(look.title, pt * 0.105, look.on(fill))),
            *look.label("CROSSING", x, y + d * 0.335, TextStyle(look.title, pt * 0.105, look.on(fill))),
        ]
    elif space in board.leads:
        ahead = board.leads[space] > space
        fill = look["ahead" if ahead else "back"]
        # With no colour to mark it, a ring: whole for a FAST TRACK, and dotted like its arrow for a GO BACK.
        ring = Patch(oval(x, y, radius * 0.945), None, look.ink, d / 34, () if ahead else (0.01, d / 16))
        words = [
            *[ring] * look.line_art,
            *heading(look.on(fill)),
            *look.label(
                TERMS.kind(ahead),
                x,
                y + d * 0.01,
                TextStyle(look.title, pt * 0.145, look.on(fill)),
                within=d * 0.8,
            ),
            *look.label(
                f"to {board.leads[space] or 'START'}",
                x,
                y + d * 0.22,
                TextStyle(look.bold, pt * 0.14, look.on(fill)),
                within=d * 0.62,
            ),
        ]
    else:
        fill = look.tint(look[season], 0.86)
        words = [
            *look.label(str(space), x, y - d * 0.09, TextStyle(look.title, pt * 0.33)),
            symbol.within(x, y + d * 0.24, d * 0.24),
        ]
    return group([look.shape(outline, fill, d / 45)], tag=f"space {space}"), group(
        words, tag=f"words {space}"
    )


def _arrow(look: Look, way: list[Point], ahead: bool) -> tuple[Shape, Shape]:
    """A GO BACK is dotted as well as red, so that it differs in grey."""
    color, tip = look["ahead" if ahead else "back"], way[-1]
    shaft = rounded([*way[:-1], towards(tip, way[-2], HEAD - 0.5)], 7)
    items = [Patch(shaft, None, look.ink, ARROW + look.weight), Patch(shaft, None, color, ARROW)]
    if not ahead:
        items.append(Patch(shaft, None, look.on(color), 0.9, (0.01, 2.2)))
    head = look.shape(arrowhead(way[-2], tip, HEAD, 4.1), color, 0.5)
    return group(items, tag="arrow"), group([head], tag="arrowhead")


def _title(board: MooseBoard, look: Look, layout: Layout) -> list[Shape]:
    x = layout.width / 2 + 26
    return [
        moose(look).within(x - 166, 38, 68),
        *look.headline("MOOSE MAYHEM", x, 26, size=92, within=250),
        *signature(look, board.name, x, 51, 250),
    ]


def _panel(board: MooseBoard, look: Look, layout: Layout) -> list[Shape]:
    """The places for the two piles, and the key to the poses and the seasons."""
    items: list[Shape] = []
    for x, name, note in ((0.0, "DRAW PILE", "face down"), (278.0, "DISCARDS", "face up")):
        place = Box(x, 4, 92, 66.5)
        items += [
            look.panel(place, look.tint(look["spring_land"], 0.5)),
            Patch(rect(place.inset(2.5), 2.5), None, look.soft_ink, 0.4, (2, 1.6)),
            *look.label(name, x + 46, 34, TextStyle(look.title, 26)),
            *look.label(note, x + 46, 45, TextStyle(look.italic, 12, look.soft_ink)),
        ]
    items += [
        look.panel(Box(96, 4, 178, 66.5)),
        *look.label("HOW DID YOUR MOOSE LAND?", 185, 11.5, TextStyle(look.title, 14)),
    ]
    for index, (pose, value) in enumerate(zip(POSES, board.dice)):
        x = 113.5 + 28.6 * index
        items += [
            moose(look, index).within(x, 29.5, 26, 25),
            look.shape(oval(x - 7.5, 47.5, 3.9), look["gold"], 0.45),
            *look.label(
                str(value), x - 7.5, 47.5, TextStyle(look.title, 14, look.on(look["gold"])), within=6
            ),
            *look.label(pose.name, x - 2.4, 47.5, TextStyle(look.bold, 10), align=LEFT),
        ]
    items.append(Patch(line((101, 55), (269, 55)), None, look.soft_ink, 0.25))
    lasts = [first - 1 for first in board.season_starts[1:]] + [board.size]
    for index, (season, first, last) in enumerate(zip(SEASONS, board.season_starts, lasts)):
        x = 106 + 42.5 * index
        items += [season_symbol(look, season).within(x, 62.5, 7.5)]
        items += look.label(
            f"{season.title()} {first}–{last}", x + 5.2, 62.5, TextStyle(look.bold, 11), align=LEFT, within=31
        )
    items += look.label(CREDIT, 185, 74.6, TextStyle(look.body, 7))
    return [group(items, moved(layout.width / 2 - 185, layout.height - PANEL + 3), tag="panel")]
