"""New Moose trails, whose shortcuts join spaces that face each other."""

import math
import random

from pnp.games.moose.art.layout import lay_out
from pnp.games.moose.board import Crossing, MooseBoard
from pnp.track.jumps import jumps_of

SHORTEST, LONGEST = 16, 400


def invent(level: float, parent: MooseBoard | None, chance: random.Random) -> MooseBoard:
    size = round(
        (parent.size if parent else SHORTEST * (LONGEST / SHORTEST) ** level) * chance.uniform(0.95, 1.05)
    )
    size = min(LONGEST, max(SHORTEST, size))
    return _strewn(size, 18 - 9 * level, chance)


def _strewn(size: int, between_crossings: float, chance: random.Random) -> MooseBoard:
    stretches = max(2, round(size / between_crossings))
    stops = sorted({round(size * index / stretches) + chance.randint(-1, 1) for index in range(1, stretches)})
    plan = lay_out(MooseBoard(size))
    spots, free = plan.spaces, [space for space in range(2, size) if space not in stops]
    facing = []
    for low in free:
        across = [
            high for high in range(low + 4, size) if math.dist(spots[low], spots[high]) < 3.6 * plan.diameter
        ]
        high = min(across, key=lambda space: math.dist(spots[low], spots[space]), default=0)
        if high in free and high - low <= 24 and plan.is_clear(low, high):
            facing.append((low, high))
    leads: dict[int, int] = {}
    for index in range(2 * max(1, round(size / 24))):
        ahead = index % 2 == 0
        used = [spots[space] for jump in leads.items() for space in jump]

        def room(pair: tuple[int, int], used: list[tuple[float, float]] = used) -> float:
            return min((math.dist(spots[space], spot) for space in pair for spot in used), default=math.inf)

        options = [
            (a, b)
            for a, b in facing
            if room((a, b)) > 1.5 * plan.diameter and not (ahead and any(a < s < b for s in stops))
        ]
        if options:
            low, high = max(chance.sample(options, min(5, len(options))), key=room)
            leads |= {low: high} if ahead else {high: low}
    return MooseBoard(size, jumps_of(leads), crossings=tuple(map(Crossing, stops)))
