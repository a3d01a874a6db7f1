"""The river, which runs from the mountains to the lake at the foot of the board."""

import math
import random

import numpy as np

from pnp.games.moose.art.curves import Spots, nearest, onward, points_of, ribbon, spots_of, strokes, walked
from pnp.games.moose.art.landscape import Landscape
from pnp.games.moose.art.plan import HORIZON, Layout
from pnp.scene.cast import drawing
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box, Point
from pnp.scene.look import Look
from pnp.scene.outlines import CLOSE, between, line, smooth
from pnp.scene.paints import color_of
from pnp.scene.shapes import Patch, Shape, group

SOURCE, MOUTH = 1.6, 6.5  # half its width
SHORE = 7.0  # below the land
BANK = 1.3
POOLS = (50.0, 42.0, 34.0)  # the widths to try


def river(landscape: Landscape, crowds: list[Point], chance: random.Random) -> Spots:
    """It swings from side to side, and keeps from under the path, signs and shortcuts where it can."""
    layout, ground = landscape.layout, landscape.ground
    step = max(4.0, layout.width / 120, layout.height / 200)
    ys = np.linspace(HORIZON, layout.land.bottom + SHORE + 4, math.ceil(layout.land.height / step / 2) + 2)
    xs = np.arange(3 * step, layout.width - 3 * step, step)
    first, last = (chance.uniform(0.25, 0.75) * layout.width for _ in range(2))
    wanted = np.linspace(first, last, len(ys)) + 9 * step * np.sin(ys / step / 5.5 + chance.uniform(0, 6))
    cells = xs + 1j * ys[:, None]
    shunned = spots_of([*landscape.arrow_points[::4], *crowds, *landscape.claimed])
    tolls = np.abs(xs - wanted[:, None]) / step * 0.16
    for aside in (-8, 0, 8):
        tolls += 1.5 * (ground.at(cells.real + aside, cells.imag) > 0)
    tolls += (24 - nearest(cells.ravel(), shunned, within=24)).reshape(cells.shape) * 0.5
    swerves = ((xs - xs[:, None]) / step) ** 2 * 0.06
    spent, came_from = tolls[0], []
    for row in tolls[1:]:
        came_from.append((spent + swerves).argmin(1))
        spent = (spent + swerves).min(1) + row
    columns = [int(spent.argmin())]
    for before in reversed(came_from):
        columns.append(int(before[columns[-1]]))
    across = np.convolve(np.pad(xs[columns[::-1]], 2, "edge"), np.array([1, 3, 4, 3, 1]) / 12, "valid")
    fine = np.linspace(ys[0], ys[-1], len(ys) * 4)
    return np.convolve(np.pad(np.interp(fine, ys, across), 3, "edge"), np.ones(7) / 7, "valid") + 1j * fine


def waters(look: Look, layout: Layout, height: float, course: Spots) -> Shape:
    far = walked(course)
    half = SOURCE + (MOUTH - SOURCE) * (far / far[-1]) ** 0.6 + 0.5 * np.sin(far / 7)
    half = half * np.minimum(1, far / 14) + 7 * np.exp((far - far[-1]) / 7)
    xs = np.linspace(-5, layout.width + 5, math.ceil(layout.width / 22))
    ys = layout.land.bottom + SHORE + 1.6 * np.sin(xs / 19) + np.sin(xs / 8)

    def lake(lower: float) -> Patch:
        shore = smooth(points_of(xs + 1j * (ys + lower)))
        return Patch(shore + line((0, 0), (layout.width + 5, height), (-5, height))[1:] + CLOSE)

    bodies = Patch(ribbon(course, half)), lake(0)
    if look.line_art:
        edges = [body._replace(stroke=look.ink, width=0.5) for body in bodies]
        return group([*edges, *(body._replace(fill=WHITE) for body in bodies)], tag="water")
    sand, edge, shallows = (
        color_of(look, paint) for paint in ("sand-15-cream", "water-35-night", "water-22-white")
    )
    glints = (course + onward(course) * 1j * half * 0.35 * np.sin(far * 1.3))[6::4]
    rows = np.arange(layout.land.bottom + SHORE + 8, min(height, layout.height - 7), 6.5)
    waves = np.concatenate([np.arange(y * 37 % 41 - 20, layout.width, 41) + 1j * y for y in rows])
    return group(
        [
            Patch(ribbon(course, half + BANK * np.minimum(1, far / 30)), sand),
            lake(-2.4)._replace(fill=sand),
            *(body._replace(stroke=edge, width=0.7) for body in bodies),
            *(body._replace(fill=shallows) for body in bodies),
            Patch(ribbon(course, half * 0.55), look["water"]),
            lake(3.5)._replace(fill=look["water"]),
            Patch(
                strokes(glints - 0.9, glints + 0.9) + strokes(waves, waves + 6),
                None,
                color_of(look, "water-70-white"),
                0.5,
            ),
        ],
        tag="water",
    )


def pools(landscape: Landscape, bridges: list[list[Point]]) -> list[Shape]:
    """Something for a straight bridge to cross, where the land on both sides of it is open."""
    items: list[Shape] = []
    for way in bridges:
        x, y = between(way[0], way[1], 0.5)
        for width in POOLS:
            shores = [(x + width * share, y) for share in (-0.42, -0.3, 0.3, 0.42)]
            ends = [(x + width * share, y) for share in (-0.55, 0.55)]  # or it would run into the river
            if all(landscape.ground.is_free(Box(*shore, 0, 0)) for shore in (*shores, *ends)):
                season = landscape.board.season(landscape.nearest_space(x, y))
                pool = drawing(landscape.look, "trail/pool", spring_land=f"{season}_land")
                items.append(pool.within(x, y, width))
                landscape.ground.stamp(shores, width * 0.15)
                break
    return items
