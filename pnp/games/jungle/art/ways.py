"""The line that a snake or a ladder takes, and the ground that it covers. Sizes are shares of `Way.unit`."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pnp.scene.geometry import Point
from pnp.scene.ground import Field
from pnp.scene.outlines import evenly, towards

SNAKE_GIRTH, HEAD_SIZE = 0.112, 0.178  # both from the middle
LADDER_HALF, RAIL = 0.115, 0.052
EDGE = 1 / 60
STEP = 1 / 9  # between a snake's points


@dataclass(frozen=True)
class Way:
    points: list[Point]  # from the head or the foot
    unit: float  # the size of square that it is drawn for, which is less than the board's where it is slimmed
    is_snake: bool

    def girth(self, index: int) -> float:
        """Half a snake's width at one of its points."""
        last = len(self.points) - 1
        taper = min(1, (last - index) / min(last * 0.7, 20))
        swell = min(1, 0.78 + index / 25) * (0.08 + 0.92 * math.sin(taper * math.pi / 2))
        return self.unit * SNAKE_GIRTH * swell

    @property
    def neck(self) -> Point:
        """What a snake's head points away from."""
        return self.points[min(3, len(self.points) - 1)]

    @cached_property
    def discs(self) -> Field:
        """Rows of x, y and radius, which together cover all that is drawn of it."""
        unit, edge = self.unit, self.unit * EDGE
        if not self.is_snake:
            radius = unit * (LADDER_HALF + RAIL / 2) + edge
            return np.array([(*point, radius) for point in evenly(self.points, unit * STEP)])
        size = unit * HEAD_SIZE
        skull, snout, tongue = (0, 1.05), (0.6, 0.75), (1.6, 0.35)  # how far ahead each is, and how large
        head = [
            (*towards(self.points[0], self.neck, -ahead * size), radius * size)
            for ahead, radius in (skull, snout, tongue)
        ]
        return np.array(
            head + [(*point, self.girth(index) + edge) for index, point in enumerate(self.points)]
        )
