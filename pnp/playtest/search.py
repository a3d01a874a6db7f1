"""The search for a board that takes a given time to play."""

import math
import random
import statistics
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from pnp.findings import OptionError
from pnp.playtest.simulation import within_budget
from pnp.playtest.table import Match
from pnp.prose import counted

B = TypeVar("B")
TOLERANCE = 0.10
DOUBT = 3  # standard errors, which must also lie within the tolerance
# In the estimated microseconds of `Match.turn_cost`, so that a seed gives one answer on any computer.
BUDGET, CANDIDATE_COST, GLANCE, LOOK, MOST_CHECKING = 9_000_000, 45_000, 25_000, 150_000, 3_000_000
MOST_AT_A_LIMIT = 30


class Found(NamedTuple, Generic[B]):
    board: B
    minutes: float
    games: int


def search(
    invent: Callable[[float, random.Random], B | None],
    match_of: Callable[[B], Match],
    minutes: float,
    seed: int,
    progress: Callable[[int, int], None],
) -> Found[B]:
    """`invent` makes a board with no findings, or fails to, at a level from 0 (the quickest) to 1 (the slowest)."""
    chance, level, spent, at_a_limit = random.Random(seed), 0.3, 0.0, 0
    tried: list[float] = []

    def play(match: Match, budget: float) -> list[float]:
        nonlocal spent
        outcomes = within_budget(match, match.games(chance.getrandbits(48), 0), budget)
        spent += sum(outcome.turns for outcome in outcomes) * match.turn_cost
        return [match.table.minutes(outcome.turns, outcome.mouse_moves) for outcome in outcomes]

    while spent < BUDGET and at_a_limit < MOST_AT_A_LIMIT:
        progress(int(spent), BUDGET)
        spent += CANDIDATE_COST
        board = invent(level, chance)
        if board is None:
            level = max(0, level - 0.02)
            continue
        match = match_of(board)
        tried.append(estimate := statistics.fmean(play(match, GLANCE)))
        # The glance that picked this board is left out, and it is judged on fresh seeds alone.
        times: list[float] = []
        give_up = min(spent + MOST_CHECKING, BUDGET + MOST_CHECKING / 2)
        while abs(estimate / minutes - 1) < 0.2 and spent < give_up:
            times += play(match, LOOK)
            tried[-1] = estimate = statistics.fmean(times)
            if len(times) >= 10:
                miss, error = (
                    abs(estimate / minutes - 1),
                    statistics.stdev(times) / math.sqrt(len(times)) / minutes,
                )
                if miss + DOUBT * error <= TOLERANCE and len(times) >= 30:
                    return Found(board, estimate, len(times))
                if miss - error > TOLERANCE * 0.7:
                    break
        level = min(1, max(0, level + min(0.15, max(-0.25, 0.2 * math.log(minutes / estimate)))))
        at_a_limit += level in (0, 1)

    closest = min(tried, key=lambda time: abs(math.log(time / minutes)))
    if min(tried) < minutes < max(tried) and abs(closest / minutes - 1) < 0.2:
        advice = "games that long vary too much to be sure in the time: try another --seed, or fewer minutes"
    else:
        safer = math.ceil(closest * 1.1) if closest > minutes else math.floor(closest * 0.9)
        advice = f"the closest takes about {counted(round(closest), 'minute')}: try --minutes {safer}, or another table"
    raise OptionError(f"no board was found that takes {minutes:g} minutes for {match}; {advice}")
