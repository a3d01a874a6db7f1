"""New Jungle boards: jumps spread over the board, seldom crossing."""

import math
import random

from pnp.games.jumps import jumps_of
from pnp.games.jungle.art.grid import lay_out
from pnp.games.jungle.board import JungleBoard
from pnp.scene.outlines import evenly

SIZES = (12, 16, 20, 25, 30, 36, 42, 49, 56, 64, 72, 81, 90, 100, 100, 100, 100, 121, 144, 144)
APART = 0.7  # squares between one jump and another, except where they may cross


def invent(level: float, parent: JungleBoard | None, chance: random.Random) -> JungleBoard:
    if parent and parent.leads:
        kept = dict(chance.sample(sorted(parent.leads.items()), len(parent.leads) - 1))
        return strewn(parent.size, chance.random(), chance, kept)
    size = SIZES[max(0, min(len(SIZES) - 1, round(level * (len(SIZES) - 1) + chance.uniform(-1.2, 1.2))))]
    return strewn(size, min(1, max(0, 0.1 + 0.75 * level + chance.uniform(-0.25, 0.25))), chance)


def strewn(size: int, venom: float, chance: random.Random, kept: dict[int, int] | None = None) -> JungleBoard:
    """`venom`, from 0 to 1, makes snakes more and longer, and ladders fewer and shorter."""
    grid = lay_out(JungleBoard(size))
    spots = {
        square: (grid.spot(square)[0] * grid.columns / grid.area.width, -float((square - 1) // grid.columns))
        for square in range(2, size)
    }
    snakes, ladders = (max(1, round(size * share)) for share in (0.065 + 0.04 * venom, 0.1 - 0.03 * venom))
    leads = dict(kept or {})
    climbing = sum(end > start for start, end in leads.items())
    wanted = {True: max(0, ladders - climbing), False: max(0, snakes - len(leads) + climbing)}
    lines = [evenly([spots[start], spots[end]], 0.5) for start, end in leads.items()]
    crossings_left = 0 if kept else size // 50
    for up in [True, False] * size:
        if not wanted[up]:
            continue
        wanted[up] -= 1
        reach = 1.2 + grid.rows * 0.5 * (1 - venom if up else venom)
        free = [square for square in spots if square not in leads and square not in leads.values()]
        options = []
        for _ in range(40):
            low, rise = chance.choice(free), round(chance.uniform(max(1, reach * 0.4), reach + 0.5))
            tops = [
                s
                for s in free
                if spots[low][1] - spots[s][1] == rise
                and abs(spots[s][0] - spots[low][0]) < min(rise + 0.5, 3.5)
            ]
            if not tops or math.dist(spots[low], spots[high := chance.choice(tops)]) < 1.3:
                continue
            way = evenly([spots[low], spots[high]], 0.5)
            gaps = [min(math.dist(a, b) for a in way for b in other) for other in lines]
            ends_clear = all(
                math.dist(a, b) >= APART
                for other in lines
                for some, ends in ((way, other), (other, way))
                for a in some
                for b in (ends[0], ends[-1])
            )
            crossed = sum(gap < APART for gap in gaps)
            if ends_clear and crossed <= min(1, crossings_left):
                options.append((min([*gaps, 2.5]), low, high, crossed, way))
                if len(options) == 4:
                    break
        if options:
            _, low, high, crossed, way = max(options)
            leads |= {low: high} if up else {high: low}
            lines.append(way)
            crossings_left -= crossed
    return JungleBoard(size, jumps_of(leads))
