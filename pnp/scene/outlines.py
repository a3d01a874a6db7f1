"""Outlines: boxes, ovals, stars and smooth curves, and measures of them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pnp.scene.geometry import Box, Matrix, Outline, Point, applied

_ROUND = 0.5523  # how far a quarter circle's handles reach
CLOSE: Outline = (("Z", ()),)


def line(*points: Point) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(*points: Point) -> Outline:
    return line(*points) + CLOSE


def rect(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon((left, top), (right, top), (right, bottom), (left, bottom))
    r = min(radius, box.width / 2, box.height / 2)
    k = r * (1 - _ROUND)
    return (
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        *CLOSE,
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Outline:
    ry = rx if ry is None else ry
    kx, ky = rx * _ROUND, ry * _ROUND
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        *CLOSE,
    )


def around(x: float, y: float, radii: Sequence[float], corners: int, turn: float = 0) -> list[Point]:
    """Corners clockwise from the top, at each of the radii in turn: a polygon with one, a star with two."""
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return [
        (x + radii[i % len(radii)] * math.sin(a), y - radii[i % len(radii)] * math.cos(a))
        for i, a in enumerate(angles)
    ]


def smooth(points: Sequence[Point], closed: bool = False) -> Outline:
    """A Catmull-Rom curve through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curves = (
        (
            "C",
            (
                b[0] + (c[0] - a[0]) / 6,
                b[1] + (c[1] - a[1]) / 6,
                c[0] - (d[0] - b[0]) / 6,
                c[1] - (d[1] - b[1]) / 6,
                *c,
            ),
        )
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:])
    )
    return (("M", points[0]), *curves, *(CLOSE if closed else ()))


def rounded(corners: Sequence[Point], radius: float) -> Outline:
    """A line through the corners, each of them cut by a curve."""
    result: list[tuple[str, tuple[float, ...]]] = [("M", corners[0])]
    for before, corner, after in zip(corners, corners[1:], corners[2:]):
        share_in, share_out = (1 if before == corners[0] else 0.5), (1 if after == corners[-1] else 0.5)
        reach = min(radius, math.dist(before, corner) * share_in, math.dist(corner, after) * share_out)
        handle = reach * (1 - _ROUND)
        result.append(("L", towards(corner, before, reach)))
        curve = (
            *towards(corner, before, handle),
            *towards(corner, after, handle),
            *towards(corner, after, reach),
        )
        result.append(("C", curve))
    return (*result, ("L", corners[-1]))


def drawn(data: str) -> Outline:
    """An outline written as in SVG, with the capitals M, L, C and Z alone."""
    return tuple(
        (letter, tuple(map(float, numbers.replace(",", " ").split())))
        for letter, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", data)
    )


class OutlinePen:
    """Collects what a font or an SVG parser draws, by the pen protocol of fontTools."""

    def __init__(self) -> None:
        self.parts: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, point: Point) -> None:
        self.parts.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.parts.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.parts.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        x, y = self.parts[-1][1][-2:]
        self.curveTo(between((x, y), handle, 2 / 3), between(end, handle, 2 / 3), end)

    def closePath(self) -> None:
        self.parts += CLOSE

    def endPath(self) -> None:
        """An open path needs no mark."""


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (
            letter,
            tuple(v for i in range(0, len(values), 2) for v in applied(matrix, values[i], values[i + 1])),
        )
        for letter, values in outline
    )


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def towards(a: Point, b: Point, distance: float) -> Point:
    return between(a, b, distance / (math.dist(a, b) or 1))


def heading(a: Point, b: Point) -> float:
    """Degrees clockwise from pointing right."""
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def flattened(outline: Outline, steps: int = 8) -> Iterator[Point]:
    x = y = 0.0
    for letter, values in outline:
        if letter == "C":
            x1, y1, x2, y2, x3, y3 = values
            for step in range(1, steps):
                t = step / steps
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                yield a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3
        if values:
            x, y = values[-2:]
            yield x, y


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def extent_of(outline: Outline) -> Box:
    """Round its points and its curves' handles, which is quicker to find than its bounds."""
    values = [value for _, values in outline for value in values]
    return bounds(zip(values[::2], values[1::2]))


def length(points: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(points))


def along(points: Sequence[Point], distances: Iterable[float]) -> list[Point]:
    """The points at rising distances along a line."""
    result, index, passed = [], 0, 0.0
    for distance in distances:
        while (
            index < len(points) - 2
            and passed + (step := math.dist(points[index], points[index + 1])) < distance
        ):
            passed, index = passed + step, index + 1
        result.append(towards(points[index], points[index + 1], distance - passed))
    return result


def evenly(points: Sequence[Point], spacing: float) -> list[Point]:
    total = length(points)
    count = max(1, round(total / spacing))
    return along(points, (total * step / count for step in range(count + 1)))


def surrounds(border: Sequence[Point], point: Point) -> bool:
    x, y = point
    sides = pairwise([*border, *border[:1]])
    crossed = (
        x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y)
    )
    return sum(crossed) % 2 == 1


def area(border: Sequence[Point]) -> float:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*border, *border[:1]]))) / 2
