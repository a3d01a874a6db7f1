"""Snakes, ladders and leaves."""

import math
from functools import cache

from pnp.games.jungle.art.ways import EDGE, HEAD_SIZE, LADDER_HALF, RAIL, Way
from pnp.scene.colors import WHITE, luminance
from pnp.scene.geometry import Outline, Point, applied, moved
from pnp.scene.look import Look
from pnp.scene.outlines import (
    along,
    between,
    drawn,
    heading,
    length,
    line,
    oval,
    polygon,
    smooth,
    towards,
    transformed,
)
from pnp.scene.shapes import Patch, Scene, Shape, group
from pnp.track.art.pieces import player_color

ELEPHANT, MOUSE = "🐘", "🐁"
_HEAD = drawn(
    "M-1,0 C-1,-0.85 -0.3,-1 0.25,-0.85 C0.9,-0.68 1.25,-0.4 1.25,0 C1.25,0.4 0.9,0.68 0.25,0.85 C-0.3,1 -1,0.85 -1,0 Z"
)
_TONGUE = drawn("M1.2,0 L1.55,0 L1.78,-0.2 M1.55,0 L1.78,0.2")
_PATTERNS = (
    polygon((-0.85, 0), (0, -0.62), (0.85, 0), (0, 0.62)),
    polygon((-0.45, -0.92), (0.1, -0.92), (0.55, 0), (0.1, 0.92), (-0.45, 0.92), (0, 0)),
    oval(-0.45, 0.3, 0.36) + oval(0.55, -0.3, 0.36),
    polygon((-0.3, -0.92), (0.3, -0.92), (0.3, 0.92), (-0.3, 0.92)),
)


def snake(look: Look, route: Way, variety: int) -> tuple[Shape, Shape]:
    """A body, and apart from it a head, which goes above every body."""
    color = look.tint(player_color(look, variety % 6), 0)
    marking = look.shade(color, 0.5) if luminance(color) > 0.38 else look.tint(look["gold"], 0.45)
    way, unit, girth = route.points, route.unit, route.girth
    edge, last = unit * EDGE, len(way) - 1
    angles = [heading(way[max(0, i - 1)], way[min(last, i + 1)]) for i in range(last + 1)]
    ribs = [
        transformed(line((0, -girth(i)), (0, girth(i))), moved(*way[i], turn=angles[i]))
        for i in [*range(0, last - 1, 2), last]
    ]
    sides = [(rib[0][1][0], rib[0][1][1]) for rib in ribs] + [
        (rib[1][1][0], rib[1][1][1]) for rib in reversed(ribs)
    ]
    outline = smooth(sides, closed=True)
    pattern: Outline = ()
    for index in range(4, last - 2, 2):
        pattern += transformed(
            _PATTERNS[variety % len(_PATTERNS)], moved(*way[index], girth(index), angles[index])
        )
    body = [
        Patch(outline, color),
        Patch(pattern, marking, look.ink if look.line_art else None, edge / 2),
        look.shape(outline, None, edge),
    ]

    size = unit * HEAD_SIZE
    face: list[Shape] = [
        Patch(_TONGUE, None, look.strong("back"), 0.13),
        look.shape(_HEAD, color, edge / size),
    ]
    for side in (-1, 1):
        face += [
            look.shape(oval(0.05, side * 0.43, 0.38), WHITE, 0.07),
            Patch(oval(0.15, side * 0.38, 0.19) + oval(0.92, side * 0.19, 0.055), look.on_paper),
        ]
    place = moved(*way[0], size, heading(route.neck, way[0]))
    return group(body, tag="snake"), group(face, place, tag="head")


def ladder(look: Look, route: Way) -> Shape:
    way, unit = route.points, route.unit
    span, half, edge = length(way), unit * LADDER_HALF, unit / 65 * look.weight

    def crossbars(distances: list[float]) -> list[tuple[Point, Point]]:
        """From rail to rail, at each distance from the foot."""
        behind, ahead = (along(way, [distance + shift for distance in distances]) for shift in (-half, half))
        places = (
            moved(*spot, turn=heading(a, b)) for spot, a, b in zip(along(way, distances), behind, ahead)
        )
        return [(applied(place, 0, -half), applied(place, 0, half)) for place in places]

    count, joints = max(2, round(span / (unit * 0.23))), math.ceil((len(way) - 1) / 2)
    rungs: Outline = ()
    for bar in crossbars([span * (rung + 0.5) / count for rung in range(count)]):
        rungs += line(*bar)
    left, right = zip(*crossbars([span * joint / joints for joint in range(joints + 1)]))
    rails = smooth(left) + smooth(right)
    items = (
        Patch(rungs, None, look.ink, unit * 0.04 + 2 * edge),
        Patch(rungs, None, look.tint(look["wood"], 0.4), unit * 0.04),
        Patch(rails, None, look.ink, unit * RAIL + 2 * edge),
        Patch(rails, None, look["wood"], unit * RAIL),
    )
    return group(items, tag="ladder")


@cache
def leaf(look: Look, variety: int) -> Scene:
    """A broad leaf or a fern frond, 40 mm long, its stalk at the left."""
    color = (look["leaf"], look.tint(look["leaf"], 0.35), look["spruce"], look.tint(look["spring"], 0.15))[
        variety % 4
    ]
    if variety % 3 == 2:
        blades: Outline = ()
        for step in range(8):
            root = (5 + step * 4.0, 10.0)
            for side in (-1, 1):
                tip = (root[0] + 5.5, 10 + side * 9.4 * math.cos(step / 6.2))
                bulge = between(root, tip, 0.5)
                blades += smooth(
                    [root, (bulge[0] - 1.8, bulge[1]), tip, towards(bulge, (99, 10), 1.8)], closed=True
                )
        return Scene(40, 20, (look.shape(blades, color, 0.4), look.shape(line((0, 10), (37, 10)), None, 0.5)))
    veins = line((0, 10), (34, 10))
    for x in (8, 15, 22):
        veins += line((x + 5, 4.6 + x / 14), (x, 10), (x + 5, 15.4 - x / 14))
    return Scene(
        40,
        20,
        (
            look.shape(drawn("M3,10 C6,-2 26,-1 39.5,10 C26,21 6,22 3,10 Z"), color, 0.5),
            look.shape(veins, None, 0.35),
        ),
    )
