"""Points, boxes and transforms. Lengths are millimetres, y grows downwards, and type sizes are points."""

import math
from typing import NamedTuple

PT = 25.4 / 72
Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# A letter (M, L, C or Z) with its coordinates.
Outline = tuple[tuple[str, tuple[float, ...]], ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def narrowed(self, by: float) -> "Box":
        """Inset at the left and the right alone."""
        return Box(self.x + by, self.y, self.width - 2 * by, self.height)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest."""
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height, width, whole - height)

    def split_bottom(self, height: float) -> tuple["Box", "Box"]:
        """The rest, and a strip off the bottom."""
        return self.split_top(self.height - height)


def moved(x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Matrix:
    """Flip left to right, scale, turn clockwise by degrees, then move."""
    cos, sin = (
        round(math.cos(math.radians(turn)), 12) * scale,
        round(math.sin(math.radians(turn)), 12) * scale,
    )
    return (-cos, -sin, -sin, cos, x, y) if flip else (cos, sin, -sin, cos, x, y)


def combined(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)


def applied(matrix: Matrix, x: float, y: float) -> Point:
    return matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    k = 1 / (a * d - b * c)
    return d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k
