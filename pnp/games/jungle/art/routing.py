"""Where each ladder stands, and how each snake bends to keep clear of heads, feet and numbers."""

import math
from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np

from pnp.games.jungle.art.grid import Grid
from pnp.games.jungle.board import JungleBoard
from pnp.scene.geometry import Box, Point
from pnp.scene.ground import Ground
from pnp.scene.outlines import evenly, flattened, smooth

# Spots within a square, as shares of its width and height. The number is top left, and the tag bottom left.
HEAD = (0.66, 0.45)
FEET = ((0.7, 0.56), (0.5, 0.54), (0.3, 0.55), (0.68, 0.4))
ENDS = ((0.55, 0.6), (0.72, 0.42), (0.3, 0.62), (0.72, 0.72))
ENDS_BESIDE_A_START = ((0.24, 0.54), (0.8, 0.8))
# What it costs a snake to cross each thing.
OUTSIDE, START, LADDER_TOP, NUMBER, SNAKE, LADDER = 400.0, 200.0, 25.0, 9.0, 5.0, 1.5
RAILS = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]) / 9  # where a ladder is felt for, in squares
WAVE, WAVELENGTH = 0.27, 2.1  # in squares


class Routes(NamedTuple):
    ladders: dict[int, tuple[Point, Point]]
    snakes: dict[int, list[Point]]  # from the head


def plan(board: JungleBoard, grid: Grid) -> Routes:
    unit = grid.unit
    ground = Ground(grid.width, grid.height, unit / 12)
    ground.fence(grid.area.inset(unit * 0.1), OUTSIDE)
    for square in range(1, board.size + 1):
        box = grid.box(square)
        ground.fill(Box(box.x, box.y, unit * (0.22 + 0.12 * len(str(square))), unit * 0.34), NUMBER)
        if square in board.leads:
            ground.fill(Box(box.x, box.bottom - unit * 0.3, unit * 0.6, unit * 0.3), NUMBER)
    heads = {head: grid.spot(head, *HEAD) for head in board.snakes}
    for spot in heads.values():
        ground.stamp([spot], unit * 0.44, START)
    arrivals: Counter[int] = Counter()
    expected = Counter(board.leads.values())

    def ends(square: int) -> list[Point]:
        """The spots that the next thing to end on a square may take."""
        spots = ENDS_BESIDE_A_START if square in board.leads else ENDS
        shared = expected[square] > 1
        arrivals[square] += 1
        return [
            grid.spot(square, *spot)
            for spot in ([spots[(arrivals[square] - 1) % len(spots)]] if shared else spots)
        ]

    def toll(way: tuple[Point, Point]) -> float:
        xs, ys = np.linspace(*way, 2 + int(8 * math.dist(*way) / unit)).T
        return float(ground.at(xs + RAILS[:, :1] * unit, ys + RAILS[:, 1:] * unit).sum())

    ladders = {}
    for foot, top in board.ladders.items():
        ladders[foot] = way = min(product([grid.spot(foot, *spot) for spot in FEET], ends(top)), key=toll)
        ground.stamp(evenly(way, unit / 5), unit * 0.24, LADDER)
        ground.stamp(way[:1], unit * 0.38, START)
        ground.stamp(way[1:], unit * 0.34, LADDER_TOP)
    snakes = {}
    for head in sorted(heads, key=lambda head: math.dist(heads[head], grid.spot(board.leads[head]))):
        tail = min(ends(board.leads[head])[:3], key=lambda spot: float(ground.at(*spot)))
        ground.stamp([heads[head]], unit * 0.44, -START)
        snakes[head] = _wind(ground, heads[head], tail, unit, 1 if head % 2 else -1)
        ground.stamp([heads[head]], unit * 0.44, START)
        ground.stamp(snakes[head][::2], unit * 0.25, SNAKE)
    return Routes(ladders, dict(sorted(snakes.items())))


def _wind(ground: Ground, head: Point, tail: Point, unit: float, side: int) -> list[Point]:
    """The cheapest line, by dynamic programming over how far it strays sideways at each of a row of stations."""
    span = math.dist(head, tail)
    stations = max(3, round(span / (0.42 * unit)))
    strays = np.arange(-14, 15) / 10  # in squares
    straight = len(strays) // 2
    across = np.array([head[1] - tail[1], tail[0] - head[0]]) / span * unit
    spots = np.linspace(head, tail, stations + 1)[:, None] + strays[:, None] * across
    half_waves = max(2, round(2 * span / (WAVELENGTH * unit)))
    ideal = side * min(WAVE, span / unit / 7) * np.sin(np.linspace(0, math.pi * half_waves, stations + 1))

    # Three strays in a row make one of only a few bends, so each bend is priced once.
    bends, places = np.arange(-4 * straight, 4 * straight + 1) / 10, np.arange(len(strays))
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
        options = total[:, :, None] + (45 * (bends - wanted) ** 2 if station > 1 else 0 * bends)[bend]
        choices.append(options.argmin(axis=0))
        total = options.min(axis=0) + toll + 5 * (strays - ideal[station]) ** 2 + swerve
    picks = [straight, int(total[:, straight].argmin())]
    for choice in reversed(choices[1:]):
        picks.append(int(choice[picks[-1], picks[-2]]))
    way = np.array([spots[station, pick] for station, pick in enumerate(reversed(picks))])
    way[1:-1] = (way[:-2] + 6 * way[1:-1] + way[2:]) / 8  # irons out the steps between strays
    return evenly(list(flattened(smooth([(x, y) for x, y in way.tolist()]))), unit / 9)
