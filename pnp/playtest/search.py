"""The search for a board that takes a given time to play."""

import math
import random
import statistics
from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from pnp.findings import OptionError
from pnp.playtest.match import TURN_CAP, Match
from pnp.playtest.simulation import within_budget
from pnp.prose import counted


class Sized(Protocol):
    @property
    def size(self) -> int: ...


B = TypeVar("B", bound=Sized)
TOLERANCE = 0.10
DOUBT = 2.8  # standard errors, which must also lie within the tolerance
# In the units of `Outcome.effort`, so that a seed gives one answer on any computer.
BUDGET, CANDIDATE_COST, GLANCE, LOOK, OVERTIME = 10_000_000, 12_000, 25_000, 100_000, 5_000_000
FEWEST_GAMES = 80
USUAL_SPREAD = 0.27  # of games' lengths, until there are enough to measure it
FIRST_TRIES, MOST_AT_A_LIMIT = 8, 60


class Found(NamedTuple, Generic[B]):
    board: B
    minutes: float
    games: int


class TooFewMinutes(OptionError):
    """Even the quickest boards take longer."""


def search(
    invent: Callable[[float, B | None, random.Random], B | None],
    match_of: Callable[[B], Match],
    minutes: float,
    seed: int,
    progress: Callable[[int, int], None],
) -> Found[B]:
    """`invent` makes a board with no findings, or fails to.

    It is given a level from 0 (the quickest) to 1 (the slowest), and perhaps a board to vary.
    """
    chance, level, spent, at_a_limit = random.Random(seed), 0.3, 0.0, 0
    tried: list[float] = []

    def play(match: Match, budget: float, longest: float) -> list[float]:
        nonlocal spent
        cap = min(TURN_CAP, match.table.turns_in(longest) + 100)
        outcomes = within_budget(match.games(chance.getrandbits(48), 0, cap=cap), budget)
        spent += sum(outcome.effort for outcome in outcomes)
        return list(map(match.minutes, outcomes))

    best: B | None = None
    best_miss = math.inf
    while spent < BUDGET and at_a_limit < MOST_AT_A_LIMIT:
        progress(int(spent), BUDGET)
        spent += CANDIDATE_COST
        # Most boards are the closest so far with one thing changed.
        parent = (
            best
            if len(tried) > FIRST_TRIES and chance.random() < (0.9 if best_miss < 0.25 else 0.5)
            else None
        )
        board = invent(level, parent, chance)
        if board is None:
            level = max(0, level - 0.02 * (parent is None))
            continue
        spent += 1.5 * board.size**2  # laying it out and checking it
        match = match_of(board)
        estimate = statistics.fmean(play(match, GLANCE, 1.5 * minutes))
        # The glance that picked this board is left out, and it is judged on fresh seeds alone.
        times: list[float] = []
        while abs(estimate / minutes - 1) < 0.25 and spent < BUDGET + OVERTIME:
            times += play(match, LOOK, 10 * minutes)
            estimate = statistics.fmean(times)
            spread = statistics.stdev(times) / minutes if len(times) >= 10 else USUAL_SPREAD
            miss, error = abs(estimate / minutes - 1), spread / math.sqrt(len(times))
            if max(2 * miss, miss + DOUBT * error) <= TOLERANCE and len(times) >= FEWEST_GAMES:
                return Found(board, estimate, len(times))
            if miss - error * 0.7 > TOLERANCE / 2:
                break
        tried.append(estimate)
        off = math.log(minutes / estimate)
        best_miss *= 1.03  # a lucky estimate must not stand for ever
        if abs(off) < best_miss:
            best, best_miss = board, abs(off)
        if parent is None:
            level = min(1, max(0, level + min(0.15, max(-0.25, 0.2 * off))))
        at_a_limit += level in (0, 1) and best_miss > TOLERANCE

    if not tried:
        raise OptionError("no sound board of that kind was found: try another --size")
    tried.sort()
    low, high = tried[len(tried) // 5], tried[len(tried) * 4 // 5]
    if low < minutes < high:
        advice = "games that long vary too much to be sure in the time: try another --seed, or fewer minutes"
    else:
        possible = math.ceil(low) if minutes <= low else math.floor(high)
        advice = f"about {counted(possible, 'minute')} can be done: try --minutes {possible}"
        advice += ", or another table or --size"
    failure = TooFewMinutes if minutes <= low else OptionError
    raise failure(f"no board was found that takes --minutes {minutes:g} for {match}; {advice}")
