"""Where each ladder stands, and how each snake bends to keep clear of heads, feet and words."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pnp.games.jungle.art.grid import Grid
from pnp.games.jungle.art.placing import Placed
from pnp.games.jungle.art.ways import STEP, Way
from pnp.games.jungle.board import JungleBoard
from pnp.scene.geometry import Point
from pnp.scene.ground import Ground
from pnp.scene.outlines import evenly, flattened, smooth, towards

# Spots within a square, as shares of its width and height. The number is top left if it can be, and the tag under it.
HEAD, START_BESIDE_A_LABEL = (0.66, 0.45), (0.79, 0.55)
FEET = ((0.7, 0.56), (0.5, 0.54), (0.3, 0.55), (0.68, 0.4))
ENDS = ((0.55, 0.6), (0.72, 0.42), (0.3, 0.62), (0.72, 0.72))
ENDS_BESIDE_WORDS = ((0.78, 0.76), (0.5, 0.76), (0.24, 0.76), (0.78, 0.5), (0.76, 0.24), (0.24, 0.54))
# What it costs to cross each thing.
OUTSIDE, START, END, SNAKE, LADDER = 400.0, 300.0, 80.0, 7.0, 4.0
HALF_WIDTHS = (
    0.17,
    0.13,
    0.05,
)  # a word is felt from each of these distances, so that it costs less to graze one
ON_TOP, END_WEIGHT = 14.0, 8
CELLS = 20  # of the ground, across a square
WAVELENGTH = 2.1  # in squares


class Gait(NamedTuple):
    """How something bends. Lengths are in squares."""

    stray: float  # the least that it steps aside
    wave: float
    stiffness: float


SLITHER, ROPE = Gait(0.1, 0.27, 45), Gait(0.05, 0, 420)


def start_of(board: JungleBoard, grid: Grid, start: int) -> Point:
    """Beside a label, a jump starts on the side that it leaves by, and so need not pass it."""
    if start not in board.labelled:
        return grid.spot(start, *HEAD)
    across, down = START_BESIDE_A_LABEL
    goes_left = grid.spot(board.leads[start])[0] < grid.box(start).x
    return grid.spot(start, 1 - across if goes_left else across, down)


class Router:
    """One round of routing. Each jump that is laid makes its ground dearer for the next."""

    def __init__(
        self,
        board: JungleBoard,
        grid: Grid,
        words: Mapping[int, Sequence[Placed]],
        word_toll: float,
        girth: float,
    ) -> None:
        self.board, self.grid, self.words, self.unit = board, grid, words, grid.unit * girth
        self.ground = ground = Ground(grid.width, grid.height, grid.unit / CELLS)
        ground.fence(grid.area.inset(grid.unit * 0.1), OUTSIDE)
        for placed in words.values():
            for (_, box), half in product(placed, HALF_WIDTHS):
                # The ground rounds outwards, by about a step.
                ground.fill(box.inset(ground.step - half * self.unit), word_toll / len(HALF_WIDTHS))

    def routed(self, ways: Mapping[int, Way], wanted: Collection[int], *, may_bend: bool) -> dict[int, Way]:
        """`ways`, with those `wanted` routed afresh. One that has a start keeps it."""
        board, grid = self.board, self.grid
        fixed = [*board.snakes, *(foot for foot in board.ladders if foot in board.labelled)]
        starts = {start: start_of(board, grid, start) for start in fixed}
        starts |= {start: way.points[0] for start, way in ways.items()}
        for spot in starts.values():
            self._charge_start(spot, START)
        laid = {start: self._lay(way) for start, way in ways.items() if start not in wanted}

        def ladders_then_short_snakes(start: int) -> tuple[bool, float]:
            return start in board.snakes, math.dist(grid.spot(start), grid.spot(board.leads[start]))

        for start in sorted(wanted, key=ladders_then_short_snakes):
            if start in starts:
                self._charge_start(starts[start], -START)
            spots = [starts[start]] if start in starts else [grid.spot(start, *foot) for foot in FEET]
            is_snake = board.leads[start] < start
            way = self._snake(start, spots[0]) if is_snake else self._ladder(start, spots, may_bend)
            self._charge_start(way.points[0], START)
            laid[start] = self._lay(way)
        return dict(sorted(laid.items()))

    def _charge_start(self, spot: Point, toll: float) -> None:
        """It is better to pass close by a start than through a word."""
        self.ground.stamp([spot], self.unit * 0.42, toll * 0.2)
        self.ground.stamp([spot], self.unit * 0.33, toll * 0.8)

    def _lay(self, way: Way) -> Way:
        spine, toll = way.discs[::2, :2].tolist(), SNAKE if way.is_snake else LADDER
        self.ground.stamp(spine, way.unit * 0.25, toll)
        if (
            self.board.labelled
        ):  # lanes are few, and two jumps may share one side by side, but not one on the other
            self.ground.stamp(spine, way.unit * 0.16, ON_TOP)
        self.ground.stamp(way.points[-1:], way.unit * (0.28 if way.is_snake else 0.36), END)
        return way

    def _ends(self, start: int) -> list[Point]:
        end = self.board.leads[start]
        is_busy = len(self.words[end]) > 1
        return [self.grid.spot(end, *spot) for spot in (ENDS_BESIDE_WORDS if is_busy else ENDS)]

    def _toll(self, start: Point, end: Point) -> float:
        """Of a straight line, whose end must be seen more than any other part."""
        xs, ys = np.linspace(start, end, 2 + int(8 * math.dist(start, end) / self.grid.unit)).T
        return float(self.ground.at(xs, ys).sum() + END_WEIGHT * self.ground.at(*end))

    def _ladder(self, start: int, feet: Sequence[Point], may_bend: bool) -> Way:
        if not may_bend:
            return Way(
                list(min(product(feet, self._ends(start)), key=lambda ends: self._toll(*ends))),
                self.unit,
                False,
            )
        top = self._free_end(start, feet[0])
        return Way(_wind(self.ground, feet[0], top, self.grid.unit, ROPE), self.unit, is_snake=False)

    def _snake(self, start: int, head: Point) -> Way:
        gait = SLITHER._replace(wave=SLITHER.wave * (1 if start % 2 else -1))
        points = _wind(self.ground, head, self._free_end(start, head), self.grid.unit, gait)
        return Way(evenly(points, self.unit * STEP), self.unit, is_snake=True)

    def _free_end(self, start: int, origin: Point) -> Point:
        """The one that is clearest, with the last stretch on the way to it."""

        def toll(end: Point) -> float:
            approach = towards(end, origin, min(self.grid.unit * 0.5, math.dist(end, origin) / 2))
            return self._toll(approach, end)

        return min(self._ends(start), key=toll)


def _wind(ground: Ground, head: Point, tail: Point, unit: float, gait: Gait) -> list[Point]:
    """The cheapest line, by dynamic programming over how far it strays sideways at each of a row of stations."""
    span = math.dist(head, tail)
    stations = max(3, round(span / (0.42 * unit)))
    strays = np.arange(-14, 15) * gait.stray  # in squares
    straight = len(strays) // 2
    across = np.array([head[1] - tail[1], tail[0] - head[0]]) / span * unit
    spots = np.linspace(head, tail, stations + 1)[:, None] + strays[:, None] * across
    half_waves = max(2, round(2 * span / (WAVELENGTH * unit)))
    ideal = np.clip(gait.wave, -span / unit / 7, span / unit / 7) * np.sin(
        np.linspace(0, math.pi * half_waves, stations + 1)
    )

    # Three strays in a row make one of only a few bends, so each bend is priced once.
    bends, places = np.arange(-4 * straight, 4 * straight + 1) * gait.stray, np.arange(len(strays))
    bend = places[:, None, None] - 2 * places[:, None] + places + 4 * straight
    total = np.full((len(strays), len(strays)), np.inf)  # by the last two strays
    total[straight, straight] = 0
    shares = np.array([0.33, 0.67, 1])[:, None, None, None]
    swerve = 5 * (strays[:, None] - strays) ** 2
    choices = []
    for station in range(1, stations + 1):
        before, here = spots[station - 1][:, None], spots[station]
        probes = before + (here - before) * shares
        toll = ground.at(probes[..., 0], probes[..., 1]).sum(axis=0) / 3
        wanted = ideal[station] - 2 * ideal[station - 1] + ideal[station - 2]
        options = (
            total[:, :, None] + (gait.stiffness * (bends - wanted) ** 2 if station > 1 else 0 * bends)[bend]
        )
        choices.append(options.argmin(axis=0))
        total = options.min(axis=0) + toll + 5 * (strays - ideal[station]) ** 2 + swerve
    picks = [straight, int(total[:, straight].argmin())]
    for choice in reversed(choices[1:]):
        picks.append(int(choice[picks[-1], picks[-2]]))
    way = np.array([spots[station, pick] for station, pick in enumerate(reversed(picks))])
    way[1:-1] = (way[:-2] + 6 * way[1:-1] + way[2:]) / 8  # irons out the steps between strays
    return evenly(list(flattened(smooth([(x, y) for x, y in way.tolist()]))), unit * STEP)
