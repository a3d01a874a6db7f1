"""The measures of a board, and a trail's place on it."""

import math
from typing import NamedTuple

from pnp.scene.geometry import Box, Point
from pnp.scene.outlines import between, evenly, towards

SKY, PANEL = 74.0, 84.0  # above and below the land
HORIZON = SKY - 7
KNOLL = -140.0  # from the board's middle to the rise on which the title's moose stands
SIDE = 6.0
SMALLEST, LARGEST = 24.2, 42.0  # a space's diameter
PITCH = 1.09  # from space to space, in diameters
PATH = 1.17  # the path's width, in diameters
END = 1.42  # START's and FINISH's diameter, in diameters


class Layout(NamedTuple):
    width: float
    height: float
    spaces: list[Point]
    diameter: float
    path: list[Point]  # the middle of the trail, finely

    def radius(self, space: int) -> float:
        return self.diameter / 2 * (END if space in (0, len(self.spaces) - 1) else 1)

    @property
    def land(self) -> Box:
        return Box(0, SKY, self.width, self.height - SKY - PANEL)

    def is_clear(self, start: int, end: int) -> bool:
        """Whether a straight arrow between two spaces would pass no other."""
        a, b = self.spaces[start], self.spaces[end]
        gap = math.dist(a, b) - self.radius(start) - self.radius(end)
        if not 9 <= gap <= 2.6 * self.diameter:
            return False
        probes = evenly([towards(a, b, self.radius(start)), towards(b, a, self.radius(end))], 3)
        middle = between(a, b, 0.5)
        near = [
            s
            for s, point in enumerate(self.spaces)
            if s not in (start, end) and math.dist(point, middle) < gap / 2 + self.diameter + 4
        ]
        return all(math.dist(probe, self.spaces[s]) > self.radius(s) + 4 for s in near for probe in probes)
