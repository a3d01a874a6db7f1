"""The Moose Mayhem board."""

import math
from itertools import pairwise

from pnp.games.moose.art.landscape import Landscape
from pnp.games.moose.art.layout import lay_out
from pnp.games.moose.art.moose import POSES, moose
from pnp.games.moose.art.name_key import name_key
from pnp.games.moose.art.plan import PANEL, PATH, Layout
from pnp.games.moose.art.shortcuts import routes
from pnp.games.moose.art.signs import Signs
from pnp.games.moose.art.sketch import draw_sketch
from pnp.games.moose.art.spaces import draw_space, fits_on_space
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.art.title import outlined_title
from pnp.games.moose.board import SEASONS, MooseBoard
from pnp.scene.geometry import Box, Point, moved
from pnp.scene.lettering import LEFT
from pnp.scene.look import LANDS, Look, TextStyle, arrowhead
from pnp.scene.outlines import line, oval, rect, rounded, towards
from pnp.scene.shapes import Patch, Scene, Shape, group
from pnp.track.art.board import BoardArt, signature
from pnp.track.labels import Label

ARROW, HEAD = 2.6, 6.4


def draw_board(board: MooseBoard, look: Look) -> BoardArt:
    if board.sketch:
        return draw_sketch(board, look)
    layout = lay_out(board)
    # What must be read takes its room first, and the scenery has what is left.
    arrows, signs = _arrows_and_signs(board, look, layout)
    landscape = signs.landscape
    key = name_key(landscape, signs.left_over)
    season_signs = landscape.season_signs()
    height = layout.height + key.depth
    edge = rect(Box(0, 0, layout.width, height).inset(0.6), 7)
    spaces = [
        draw_space(board, look, space, spot, layout.radius(space)) for space, spot in enumerate(layout.spaces)
    ]
    drawn = [_arrow(look, way, board.leads[start] > start) for start, way in arrows.items()]
    items = (
        group(landscape.land(height), clip=edge),
        look.shape(edge, None, 1),
        *landscape.scenery(),
        *_title(board, look, layout),
        *_panel(board, look, layout),
        *_path(board, look, layout),
        *signs.posts,
        *(space.stone for space in spaces),
        *(shaft for shaft, _ in drawn),
        *(head for _, head in drawn),
        *signs.planks,
        *season_signs,
        *key.shapes,
        *(space.words for space in spaces),
    )
    return BoardArt(Scene(layout.width, height, items), dict(enumerate(layout.spaces)), layout.diameter)


def has_room_for(label: Label, board: MooseBoard, look: Look) -> bool:
    return bool(board.sketch) or fits_on_space(board, look, label, lay_out(board).radius(label.square))


def _arrows_and_signs(board: MooseBoard, look: Look, layout: Layout) -> tuple[dict[int, list[Point]], Signs]:
    """Arrows take the short way, unless going round would leave room for more of the maker's names."""
    arrows = routes(layout, board.leads)
    signs = Signs(Landscape(look, board, layout, arrows.values()))
    if signs.left_over and arrows:
        unhindered = Signs(Landscape(look, board, layout, ()))
        detours = routes(layout, board.leads, keep_off=unhindered.rims)
        more_signs = Signs(Landscape(look, board, layout, detours.values()))
        if len(more_signs.left_over) < len(signs.left_over):
            return detours, more_signs
    return arrows, signs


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
    if board.title:
        title = outlined_title(look, board.title, Box(x - 120, 6, 240, 38), largest=92)
    else:
        title = look.headline(look.words("moose.logo"), x, 26, size=92, within=250)
    return [
        moose(look).within(x - 166, 38, 68),
        *title,
        *signature(look, board.name, x, 51, 250),
    ]


def _panel(board: MooseBoard, look: Look, layout: Layout) -> list[Shape]:
    """The places for the two piles, and the key to the poses and the seasons."""
    words = look.words
    pile = look.tint(look["spring_land"], 0.5)
    items: list[Shape] = []
    for x, name, note in (
        (0.0, "moose.draw_pile", "moose.face_down"),
        (278.0, "moose.discards", "moose.face_up"),
    ):
        place = Box(x, 4, 92, 66.5)
        items += [
            look.panel(place, pile),
            Patch(rect(place.inset(2.5), 2.5), None, look.soft_on(pile), 0.4, (2, 1.6)),
            *look.label(words(name), x + 46, 34, TextStyle(look.title, 26, look.on(pile))),
            *look.label(words(note), x + 46, 45, TextStyle(look.italic, 12, look.soft_on(pile))),
        ]
    items += [
        look.panel(Box(96, 4, 178, 66.5)),
        *look.label(words("moose.poses"), 185, 11.5, TextStyle(look.title, 14)),
    ]
    for index, (pose, value) in enumerate(zip(POSES, board.dice)):
        x = 113.5 + 28.6 * index
        items += [
            moose(look, index).within(x, 29.5, 26, 25),
            look.shape(oval(x - 7.5, 47.5, 3.9), look["gold"], 0.45),
            *look.label(
                str(value), x - 7.5, 47.5, TextStyle(look.title, 14, look.on(look["gold"])), within=6
            ),
            *look.label(words(f"moose.{pose.name}"), x - 2.4, 47.5, TextStyle(look.bold, 10), align=LEFT),
        ]
    items.append(Patch(line((101, 55), (269, 55)), None, look.soft_ink, 0.25))
    lasts = [first - 1 for first in board.season_starts[1:]] + [board.size]
    for index, (season, first, last) in enumerate(zip(SEASONS, board.season_starts, lasts)):
        x = 106 + 42.5 * index
        items += [season_symbol(look, season).within(x, 62.5, 7.5)]
        items += look.label(
            words("moose.season_range", season=words(f"moose.{season}"), first=first, last=last),
            x + 5.2,
            62.5,
            TextStyle(look.bold, 11),
            align=LEFT,
            within=31,
        )
    items += look.label(
        words("language.credit"), 185, 74.6, look.over([look[land] for land in LANDS], look.body, 7)
    )
    return [group(items, moved(layout.width / 2 - 185, layout.height - PANEL + 3), tag="panel")]
