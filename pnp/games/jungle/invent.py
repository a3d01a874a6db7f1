"""New Jungle boards: jumps spread over the board, seldom crossing."""

import math
import random
from collections.abc import Mapping

from pnp.games.jungle.art.grid import lay_out
from pnp.games.jungle.board import JungleBoard
from pnp.scene.outlines import evenly
from pnp.track.jumps import jumps_of

SIZES = (12, 16, 20, 25, 30, 36, 42, 49, 56, 64, 72, 81, 90, 100, 100, 100, 100, 121, 144, 144)
APART = 0.7  # squares between one jump and another, except where they cross
SHORTEST = 1.3


class _Plot:
    """A board's inner squares by column and row, and how a new jump would lie among the others."""

    def __init__(self, size: int) -> None:
        grid = lay_out(JungleBoard(size))
        across = grid.area.width / grid.columns
        self.rows = grid.rows
        self.spots = {s: (grid.spot(s)[0] / across, float((s - 1) // grid.columns)) for s in range(2, size)}

    def free(self, leads: Mapping[int, int]) -> list[int]:
        return [square for square in self.spots if square not in leads and square not in leads.values()]

    def gaps(self, start: int, end: int, leads: Mapping[int, int]) -> list[float] | None:
        """How far it passes from each other jump. None if it is squat, or runs over another's end."""
        (x1, y1), (x2, y2) = ends = self.spots[start], self.spots[end]
        if math.dist(*ends) < SHORTEST or abs(x2 - x1) > min(abs(y2 - y1) + 0.5, 3.5):
            return None
        way, gaps = evenly(ends, 0.5), []
        for jump in leads.items():
            other = evenly([self.spots[square] for square in jump], 0.5)
            gaps.append(min(math.dist(a, b) for a in way for b in other))
            tips = (
                (a, b)
                for line, tipped in ((way, other), (other, way))
                for a in line
                for b in (tipped[0], tipped[-1])
            )
            if gaps[-1] < APART and any(math.dist(a, b) < APART for a, b in tips):
                return None
        return gaps


def invent(level: float, parent: JungleBoard | None, chance: random.Random) -> JungleBoard:
    if parent and parent.leads:
        return _nudged(parent, chance)
    index = round(level * (len(SIZES) - 1) + chance.uniform(-1.2, 1.2))
    venom = 0.1 + 0.75 * level + chance.uniform(-0.25, 0.25)
    return _strewn(SIZES[max(0, min(len(SIZES) - 1, index))], min(1, max(0, venom)), chance)


def _strewn(size: int, venom: float, chance: random.Random) -> JungleBoard:
    """`venom`, from 0 to 1, makes snakes more and longer, and ladders fewer and shorter."""
    plot, crossings_left = _Plot(size), size // 50
    snakes, ladders = (max(1, round(size * share)) for share in (0.065 + 0.04 * venom, 0.1 - 0.03 * venom))
    leads: dict[int, int] = {}
    for _, up in sorted([*((n, True) for n in range(ladders)), *((n, False) for n in range(snakes))]):
        reach, free, options = 1.2 + plot.rows * 0.5 * (1 - venom if up else venom), plot.free(leads), []
        for _ in range(40):
            low, rise = chance.choice(free), round(chance.uniform(max(1, reach * 0.4), reach + 0.5))
            x, y = plot.spots[low]
            tops = [
                s for s in free if plot.spots[s][1] == y + rise and abs(plot.spots[s][0] - x) < rise + 0.5
            ]
            gaps = plot.gaps(low, high := chance.choice(tops), leads) if tops else None
            if gaps is not None and (crossed := sum(gap < APART for gap in gaps)) <= min(1, crossings_left):
                options.append((min([*gaps, 2.5]), low, high, crossed))
                if len(options) == 4:
                    break
        if options:
            _, low, high, crossed = max(options)  # the one with most room round it
            leads |= {low: high} if up else {high: low}
            crossings_left -= crossed
    return JungleBoard(size, jumps_of(leads))


def _nudged(board: JungleBoard, chance: random.Random) -> JungleBoard:
    """One end of one jump moved to a square beside it, crossing no more than before."""
    plot = _Plot(board.size)
    for _ in range(40):
        others = dict(board.leads)
        jump = [start := chance.choice(sorted(others)), others.pop(start)]
        before, end = plot.gaps(jump[0], jump[1], others) or [], chance.randrange(2)
        beside = [s for s in plot.free(board.leads) if math.dist(plot.spots[s], plot.spots[jump[end]]) < 1.5]
        if beside:
            jump[end] = chance.choice(beside)
            gaps = plot.gaps(jump[0], jump[1], others)
            if gaps is not None and sum(gap < APART for gap in gaps) <= sum(gap < APART for gap in before):
                return JungleBoard(board.size, jumps_of(others | {jump[0]: jump[1]}))
    return board
