"""What a drawing is made of. Lengths are millimetres, y grows downwards, and type sizes are points."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pnp.scene.fonts import Font

PT = 25.4 / 72
Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# A letter (M, L, C or Z) with its coordinates.
Outline = tuple[tuple[str, tuple[float, ...]], ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Path(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    even_odd: bool = False


class Text(NamedTuple):
    """A run in one font, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: "Font"
    size: float
    fill: str
    halo: str | None = None
    halo_width: float = 0


class Image(NamedTuple):
    data: bytes  # PNG or JPEG
    width: float
    height: float


class Group(NamedTuple):
    items: tuple["Shape", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    tag: str = ""  # what this is, for whoever inspects a drawing
    reads: str = ""  # the text that these shapes spell, where they are not `Text`


class Use(NamedTuple):
    """A scene that is stored once, however often it is used."""

    scene: "Scene"
    matrix: Matrix = IDENTITY


Shape = Path | Text | Image | Group | Use


@dataclass(frozen=True, eq=False, slots=True)
class Scene:
    width: float
    height: float
    items: tuple[Shape, ...] = ()
    bookmarks: tuple[tuple[int, str], ...] = ()  # depth and title, when the scene is a page

    def at(self, x: float, y: float, scale: float = 1) -> Use:
        return Use(self, (scale, 0, 0, scale, x, y))

    def centred(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Use:
        middle = moved(-self.width / 2, -self.height / 2)
        return Use(self, combined(middle, moved(x, y, scale, turn, flip)))

    def within(
        self, x: float, y: float, width: float, height: float | None = None, flip: bool = False
    ) -> Use:
        """As large as fits a box that is centred on x, y."""
        return self.centred(x, y, min(width / self.width, (height or width) / self.height), flip=flip)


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


def group(
    items: Iterable[Shape], matrix: Matrix = IDENTITY, clip: Outline | None = None, tag: str = ""
) -> Group:
    return Group(tuple(items), matrix, clip, tag)
