"""The way that each shortcut's arrow takes: straight across, or round the spaces and over the path between two."""

import heapq
import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

import numpy as np

from pnp.games.moose.art.layout import PATH, Layout
from pnp.scene.geometry import Point
from pnp.scene.ground import Ground
from pnp.scene.outlines import between, evenly, towards

Node = tuple[int, int]  # row and column
BLOCKED = 1000.0
CROWDED = 7.0  # what a step near another arrow costs, in steps
CLEARANCE = 3.2  # between an arrow's middle and the path


def routes(layout: Layout, leads: Mapping[int, int]) -> dict[int, list[Point]]:
    """Each arrow's corners, from the rim of its start to the rim of its end."""
    found: dict[int, list[Point]] = {}
    taken: list[Point] = []
    shortest_first = sorted(leads.items(), key=lambda jump: math.dist(*(layout.spaces[s] for s in jump)))
    for start, end in shortest_first:
        a, b = layout.spaces[start], layout.spaces[end]
        straight = [towards(a, b, layout.radius(start)), towards(b, a, layout.radius(end))]
        probes = evenly(straight, 3) if layout.is_clear(start, end) else []
        if probes and all(math.dist(probe, other) > 7 for probe in probes for other in taken):
            found[start] = straight
            taken += probes
    if detours := [(start, end) for start, end in shortest_first if start not in found and start != end]:
        router = _Router(layout)
        router.ground.stamp(taken, 6.5, CROWDED)
        for start, end in detours:
            found[start] = router.route(start, end)
    return dict(sorted(found.items()))


class _Router:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.reach = layout.diameter * PATH / 2 + CLEARANCE
        self.ground = ground = Ground(layout.width, layout.height, layout.diameter / 6)
        ground.fence(layout.land.inset(2.5), BLOCKED)
        ground.stamp(layout.path, self.reach, BLOCKED)
        ground.stamp((layout.spaces[0], layout.spaces[-1]), layout.radius(0) + CLEARANCE + 1, BLOCKED)

    def point(self, node: Node) -> Point:
        return node[1] * self.ground.step, node[0] * self.ground.step

    def node(self, point: Point) -> Node | None:
        """The free node nearest a point."""
        row, column = int(point[1] / self.ground.step), int(point[0] / self.ground.step)
        rows, columns = self.ground.cost.shape
        near = [
            (r, c)
            for r in (row, row + 1)
            for c in (column, column + 1)
            if 0 < r < rows - 1 and 0 < c < columns - 1
        ]
        return min(
            (n for n in near if self.ground.cost[n] < BLOCKED),
            key=lambda n: math.dist(self.point(n), point),
            default=None,
        )

    @cached_property
    def bridges(self) -> dict[Node, list[tuple[Node, Point, Point]]]:
        """The places between two spaces where an arrow may cross the path."""
        bridges: dict[Node, list[tuple[Node, Point, Point]]] = {}
        for a, b in pairwise(self.layout.spaces[1:-1]):
            x, y = between(a, b, 0.5)
            left, right = (
                towards((x, y), (x + (b[1] - a[1]) * s, y - (b[0] - a[0]) * s), self.reach + 1.5)
                for s in (1, -1)
            )
            if (one := self.node(left)) and (other := self.node(right)):
                bridges.setdefault(one, []).append((other, left, right))
                bridges.setdefault(other, []).append((one, right, left))
        return bridges

    def doors(self, space: int) -> Iterator[tuple[Node, Point]]:
        """Where an arrow can leave or meet a space, with room for its head."""
        layout, (x, y) = self.layout, self.layout.spaces[space]
        others = [p for p in layout.spaces if p != (x, y) and math.dist(p, (x, y)) < 3 * layout.diameter]
        for angle in np.radians(range(0, 360, 15)).tolist():
            out = layout.radius(space) + 9
            door = x + out * math.cos(angle), y + out * math.sin(angle)
            if all(math.dist(door, other) > out - 1.5 for other in others) and (node := self.node(door)):
                yield node, door

    def route(self, start: int, end: int) -> list[Point]:
        layout = self.layout
        a, b = layout.spaces[start], layout.spaces[end]
        corners = self._search(dict(self.doors(start)), dict(self.doors(end)), b) or [between(a, b, 0.5)]
        way = [
            towards(a, corners[0], layout.radius(start)),
            *corners,
            towards(b, corners[-1], layout.radius(end)),
        ]
        self.ground.stamp(evenly(way, 3), 5.5, CROWDED)
        self.ground.stamp(corners[-1:], 8, 3 * CROWDED)
        return way

    def _search(self, starts: dict[Node, Point], ends: dict[Node, Point], goal: Point) -> list[Point]:
        cost, step = self.ground.cost.tolist(), self.ground.step
        goal_node = goal[1] / step, goal[0] / step
        came: dict[Node, tuple[Node | None, tuple[Point, ...]]] = {}
        queue: list[tuple[float, float, Node, Node | None, tuple[Point, ...]]]
        queue = sorted((cost[r][c], cost[r][c], (r, c), None, ()) for r, c in starts)
        best: dict[Node, float] = {}
        while queue:
            _, spent, node, parent, bridge = heapq.heappop(queue)
            if node in came:
                continue
            came[node] = parent, bridge
            if node in ends and node not in starts:
                return self._corners(node, came, starts, ends)
            row, column = node
            moves: list[tuple[Node, float, tuple[Point, ...]]] = [
                ((row + dr, column + dc), size, ()) for dr, dc, size in _STEPS
            ]
            for other, near, far in self.bridges.get(node, ()):
                moves.append(
                    (
                        other,
                        3 * self.reach / step + 6 * float(self.ground.at(*between(near, far, 0.5)) % BLOCKED),
                        (near, far),
                    )
                )
            for other, size, over in moves:
                if other not in came and (toll := cost[other[0]][other[1]]) < BLOCKED:
                    total = spent + size * (1 if over else 1 + toll)
                    if total < best.get(other, math.inf):
                        best[other] = total
                        heapq.heappush(
                            queue, (total + 1.3 * math.dist(other, goal_node), total, other, node, over)
                        )
        return []

    def _corners(
        self,
        last: Node,
        came: dict[Node, tuple[Node | None, tuple[Point, ...]]],
        starts: dict[Node, Point],
        ends: dict[Node, Point],
    ) -> list[Point]:
        """The steps from door to door, pulled tight between the bridges."""
        stretches = [[ends[last]]]
        node = last
        while (parent := came[node][0]) is not None:
            if bridge := came[node][1]:
                stretches[-1].append(bridge[1])
                stretches.append([bridge[0]])
            elif node != last:
                stretches[-1].append(self.point(node))
            node = parent
        stretches[-1].append(starts[node])
        corners = [corner for stretch in stretches for corner in self._tight(stretch)][::-1]
        return [
            corner
            for before, corner in zip([(-9.0, -9.0), *corners], corners)
            if math.dist(before, corner) > 0.5
        ]

    def _tight(self, points: list[Point]) -> list[Point]:
        def toll(way: list[Point]) -> float:
            xs, ys = np.array(evenly(way, 2)[1:-1] or way).T
            return float(self.ground.at(xs, ys).sum())

        kept, index = [points[0]], 0
        while index < len(points) - 1:
            reach = index + 1
            for further in range(index + 2, min(len(points), index + 40), 2):
                if toll([points[index], points[further]]) <= toll(points[index : further + 1]):
                    reach = further
            if toll([points[index], points[-1]]) <= toll(points[index:]):
                reach = len(points) - 1
            kept.append(points[index := reach])
        return kept


_STEPS = [(dr, dc, math.hypot(dr, dc)) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
