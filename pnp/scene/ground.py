"""A coarse raster over a drawing, for finding what is free and what lies nearest."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from pnp.scene.geometry import Box, Point

Field = NDArray[np.float64]


class Ground:
    """A cost for every spot, 0 where it is free. Cell [row, column] is at x = column * step, y = row * step."""

    def __init__(self, width: float, height: float, step: float) -> None:
        self.step = step
        self.xs, self.ys = np.arange(0, width + step, step), np.arange(0, height + step, step)
        self.cost: Field = np.zeros((len(self.ys), len(self.xs)))

    def window(self, box: Box) -> tuple[slice, slice]:
        def span(low: float, high: float) -> slice:
            return slice(max(0, math.floor(low / self.step)), max(0, math.ceil(high / self.step) + 1))

        return span(box.y, box.bottom), span(box.x, box.right)

    def fill(self, box: Box, cost: float = 1) -> None:
        self.cost[self.window(box)] += cost

    def fence(self, box: Box, cost: float = 1) -> None:
        """Charge for everything outside the box."""
        self.cost += cost * (
            (self.xs < box.x) | (self.xs > box.right) | ((self.ys < box.y) | (self.ys > box.bottom))[:, None]
        )

    def stamp(self, points: Iterable[Point], radius: float, cost: float = 1) -> None:
        """Charge once for being within `radius` of any of the points."""
        near = np.zeros(self.cost.shape, dtype=bool)
        for x, y in points:
            rows, columns = self.window(Box(x, y, 0, 0).inset(-radius))
            near[rows, columns] |= (self.xs[columns] - x) ** 2 + ((self.ys[rows] - y) ** 2)[
                :, None
            ] <= radius**2
        self.cost[near] += cost

    def at(self, x: Field | float, y: Field | float) -> Field:
        rows = np.clip(np.rint(np.divide(y, self.step)).astype(int), 0, len(self.ys) - 1)
        columns = np.clip(np.rint(np.divide(x, self.step)).astype(int), 0, len(self.xs) - 1)
        return np.asarray(self.cost[rows, columns])

    def is_free(self, box: Box) -> bool:
        return not self.cost[self.window(box)].any()

    def spots(self, width: float, height: float) -> Field:
        """The middle of every free box of this size, as rows of x and y."""
        across, down = 2 * math.ceil(width / 2 / self.step) + 1, 2 * math.ceil(height / 2 / self.step) + 1
        sums = np.pad(self.cost > 0, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)
        rows, columns = np.nonzero(
            sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across] == 0
        )
        return np.asarray(np.column_stack((columns + across // 2, rows + down // 2)) * self.step, dtype=float)

    def distance_to(self, points: Iterable[Point]) -> Field:
        nearest = np.full(self.cost.shape, 1e12)
        for x, y in points:
            np.minimum(nearest, (self.xs - x) ** 2 + ((self.ys - y) ** 2)[:, None], out=nearest)
        return np.asarray(np.sqrt(nearest))

    def contours(self, field: Field) -> list[list[Point]]:
        """The closed borders of where `field` is positive, by marching squares."""
        values = np.pad(np.pad(field, 2, mode="edge"), 1, constant_values=-1e9)
        inside = values > 0
        corners = inside[:-1, :-1].astype(int) + inside[:-1, 1:] + inside[1:, 1:] + inside[1:, :-1]
        Edge = tuple[tuple[int, int], tuple[int, int]]  # from a cell inside to one outside
        onward: dict[Edge, Edge] = {}
        for row, column in np.argwhere((corners > 0) & (corners < 4)).tolist():
            ring = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
            sides = [(a, b) for a, b in zip(ring, ring[1:] + ring[:1]) if inside[a] != inside[b]]
            for (a, b), (c, d) in zip(sides, sides[1:] + sides[:1]):
                if inside[a]:
                    onward[a, b] = d, c
        loops = []
        while onward:
            edge, loop = next(iter(onward)), []
            while edge in onward:
                a, b = edge
                share = float(values[a] / (values[a] - values[b]))
                loop.append(
                    (
                        (a[1] + (b[1] - a[1]) * share - 3) * self.step,
                        (a[0] + (b[0] - a[0]) * share - 3) * self.step,
                    )
                )
                edge = onward.pop(edge)
            loops.append(loop)
        return loops
