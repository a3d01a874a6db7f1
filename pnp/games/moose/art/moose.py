"""The moose itself, in its six poses. It is drawn about 100 units long, facing right."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pnp.scene.colors import WHITE
from pnp.scene.geometry import Matrix, Outline, Point, moved
from pnp.scene.look import Look
from pnp.scene.outlines import (
    around,
    between,
    bounds,
    drawn,
    flattened,
    line,
    oval,
    polygon,
    rounded,
    transformed,
)
from pnp.scene.shapes import Group, Patch, Scene, Shape

EDGE = 2.2
Leg = tuple[Point, Point, Point]  # hip, knee and hoof

_BODY = drawn(
    "M17,52 C16,42 25,38 37,39 C46,39 49,31 58,32 C67,33 71,42 71,52 "
    "C71,63 64,69 54,69 C46,69 39,67 30,68 C22,68 17,61 17,52 Z"
)
_TAIL = drawn("M19,45 C13,41 9,45 11,51 C13,54 17,52 19,50 Z")
_HEAD = drawn(
    "M-10,-3 C-9,-11 0,-13 7,-9.5 C12,-7 18,-8 23.5,-4 C30,1.5 28,13 19.5,13 C13,13 9,10 3,10 C-5,10 -11,4 -10,-3 Z"
)
_MUZZLE = drawn(
    "M14,-7.4 C17,-7 20.5,-6.2 23.5,-4 C30,1.5 28,13 19.5,13 C16,13 13.5,12.2 11,11.4 C8.5,5 9.5,-2.5 14,-7.4 Z"
)
_BELL = drawn("M-1,7 C-2,14 0,20 3,21 C6,19 7,13 7,8 Z")
_EAR = drawn("M-6,-5 C-10,-11 -17,-10 -20,-7 C-17,-1 -11,0 -7,-1 Z")
_SMILE = drawn("M12,6 C14.5,9 18.5,9.5 22,8.2")
_ANTLER = drawn(
    "M0,1 C2,-3 3.5,-6 2.5,-10 C1.5,-14 1.5,-20 4.5,-20 C7,-20 6,-14.5 8.3,-14.5 C10.5,-14.5 9,-23 12.5,-23 "
    "C16,-23 13.3,-15 15.8,-14.3 C18,-13.8 18.3,-21 21.5,-20 C24.5,-19 21,-13 22.8,-11.8 C24.5,-10.8 26.5,-15 28.5,-13 "
    "C30.5,-10 23,-2.5 14.5,-2.5 C10,-2.5 7.5,-1 4.5,3 Z"
)


class Pose(NamedTuple):
    name: str
    head: tuple[float, float, float]  # where it is, and its tilt
    far: tuple[Leg, ...]
    near: tuple[Leg, ...]
    turn: float = 0
    asleep: bool = False


_STANDING = ((33, 60), (33, 78), (34, 95)), ((64, 60), (65, 78), (65, 95))
_STANDING_NEAR = ((24, 58), (21, 78), (23, 95)), ((55, 60), (55, 78), (54, 95))
POSES = (
    Pose(
        "snooze",
        (75, 44, 14),
        (),
        (((24, 60), (26, 69), (44, 70)), ((58, 62), (66, 70), (84, 70))),
        asleep=True,
    ),
    Pose("graze", (83, 66, 42), _STANDING, _STANDING_NEAR),
    Pose("stand", (75, 30, 6), _STANDING, _STANDING_NEAR),
    Pose(
        "gallop",
        (79, 35, 2),
        (((31, 60), (27, 77), (13, 85)), ((62, 60), (73, 73), (68, 86))),
        (((24, 57), (13, 69), (-2, 71)), ((58, 60), (77, 64), (91, 73))),
        turn=-5,
    ),
    Pose(
        "rear",
        (79, 34, 22),
        (((31, 60), (26, 79), (15, 92)), ((64, 58), (76, 69), (71, 81))),
        (((24, 56), (12, 69), (2, 82)), ((56, 61), (63, 76), (54, 86))),
        turn=-38,
    ),
    Pose(
        "tumble",
        (91, 50, 180),
        (((34, 60), (38, 77), (34, 91)), ((62, 60), (60, 77), (64, 90))),
        (((24, 58), (18, 75), (20, 91)), ((53, 60), (48, 77), (51, 92))),
        turn=180,
    ),
)
STANDING = 2


@cache
def moose(look: Look, pose: int = STANDING) -> Scene:
    name, (x, y, tilt), far, near, turn, asleep = POSES[pose]
    # On its back, the moose keeps its head the right way up.
    head_place = moved(x, y + 2, turn=tilt - 6, flip=True) if name == "tumble" else moved(x, y, turn=tilt)
    fur, ink = look["fur"], look.ink
    neck = line((59, 47), (x - 1, y + 1))
    paths = [
        *_legs(look, far, look["dark_fur"], edge=True),
        *_legs(look, far, look["dark_fur"], edge=False),
        # All the edges, then all the fur, so that the body, neck and legs share one outline.
        Patch(_BODY + _TAIL, None, ink, 2 * EDGE * look.weight),
        Patch(neck, None, ink, 17 + 2 * EDGE * look.weight),
        *_legs(look, near, fur, edge=True),
        Patch(_TAIL, look["dark_fur"]),
        Patch(_BODY, fur),
        Patch(neck, None, fur, 17),
        *_legs(look, near, fur, edge=False),
        Patch(drawn("M44,43 L47,46 M50,39.5 L53,43 M56,38 L58.5,42"), None, ink, EDGE * 0.55),
        *_placed(_head(look, asleep), head_place),
    ]
    paths = _placed(paths, moved(0, 0, turn=turn, flip=name == "tumble"))
    box = bounds(point for path in paths for point in flattened(path.outline, 3)).inset(-5.5)
    return Scene(box.width, box.height, (Group(tuple(paths), moved(-box.x, -box.y)),))


def _placed(paths: list[Patch], matrix: Matrix) -> list[Patch]:
    return [path._replace(outline=transformed(path.outline, matrix)) for path in paths]


def _legs(look: Look, legs: tuple[Leg, ...], fur: str, edge: bool) -> list[Patch]:
    paths = []
    for hip, knee, hoof in legs:
        color, extra = (look.ink, 2 * EDGE * look.weight) if edge else (fur, 0)
        paths.append(Patch(rounded((hip, knee, hoof), 5), None, color, 5.6 + extra))
        paths.append(Patch(line(hip, between(hip, knee, 0.42)), None, color, 9 + extra))
        if not edge:
            paths.append(Patch(line(between(knee, hoof, 0.93), hoof), None, look.ink, 6))
    return paths


def _head(look: Look, asleep: bool) -> list[Patch]:
    def part(outline: Outline, color: str) -> Patch:
        return look.shape(outline, look[color], EDGE)

    eye = [
        look.shape(oval(3.2, -3.2, 3.5, 3.9), WHITE, EDGE * 0.45),
        Patch(oval(4.2, -2.9, 1.8, 2.1), look.on_paper),
    ]
    return [
        part(transformed(_ANTLER, moved(-2, -9, flip=True, turn=-4)), "antler"),
        part(transformed(_ANTLER, moved(1, -9, turn=-4)), "antler"),
        part(_EAR, "dark_fur"),
        part(_BELL, "dark_fur"),
        Patch(_HEAD, look["fur"]),
        Patch(_MUZZLE, look["muzzle"]),
        look.shape(_HEAD, None, EDGE),
        Patch(oval(21.5, 0.8, 1.5, 2), look.ink),
        Patch(_SMILE, None, look.ink, EDGE * 0.6),
        *([Patch(drawn("M0,-3.5 C1.5,-0.5 5,-0.5 6.5,-3.5"), None, look.ink, EDGE * 0.7)] if asleep else eye),
    ]


@cache
def silhouette(look: Look) -> Scene:
    standing = moose(look)
    (figure,) = standing.items
    assert isinstance(figure, Group)
    ink = look.on(look["sign"])
    inked = tuple(
        path._replace(fill=path.fill and ink, stroke=path.stroke and ink, width=max(0.5, path.width - 2.5))
        for path in figure.items
        if isinstance(path, Patch)
    )
    return Scene(standing.width, standing.height, (figure._replace(items=inked),))


@cache
def crossing_sign(look: Look) -> Scene:
    def diamond(radius: float) -> Outline:
        a, b, c, d = around(50, 50, (radius,), 4)
        return rounded((between(a, b, 0.5), b, c, d, a, between(a, b, 0.5)), 7)

    items = (
        look.shape(diamond(52), look["sign"], 2.4),
        look.shape(diamond(45), None, 1.2),
        silhouette(look).within(50, 47, 51),
    )
    return Scene(100, 100, items)


@cache
def sparring(look: Look) -> Scene:
    fighter = moose(look, 4)
    items: tuple[Shape, ...] = (
        look.shape(polygon(*around(100, 24, (23, 11), 16)), look["gold"], EDGE),
        fighter.within(49, 68, 104, 124),
        fighter.within(151, 68, 104, 124, flip=True),
    )
    return Scene(200, 132, items)


def _posed(pose: int) -> Callable[[Look], Scene]:
    return lambda look: moose(look, pose)


# By the names that a deck may use.
OWN_PICTURES: dict[str, Callable[[Look], Scene]] = {
    "moose": _posed(STANDING),
    "moose spar": sparring,
    "moose crossing": crossing_sign,
    **{f"moose {pose.name}": _posed(index) for index, pose in enumerate(POSES)},
}
