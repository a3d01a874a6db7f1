"""Many simulated games, and the figures that come of them."""

import math
import os
import signal
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from pnp.playtest.table import TURN_CAP, Match, Outcome, Table, Tally

# Budgets are in the units of `Outcome.effort`.
FULL_BUDGET = 3_000_000
WATCHED_BUDGET = 150_000
QUICK_BUDGET = 100_000
MOST_DEFAULT_GAMES = 100_000
QUICK_GAMES = 300
DAYS = 10_000  # turns
BATCHES = 48
Z95 = 1.96


@dataclass(frozen=True)
class Turns:
    """The length of the finished games."""

    mean: float
    sd: float
    median: float
    p90: float


@dataclass(frozen=True)
class Simulation:
    """The figures of simulated games. Where no game finished, `turns` and `minutes` are None."""

    games: int
    unfinished: int
    turns: Turns | None
    minutes: float | None
    minutes_interval: tuple[float, float] | None
    wins_by_seat: tuple[float, ...]
    wins_intervals: tuple[tuple[float, float], ...]


class Playtest(NamedTuple):
    figures: Simulation
    minutes: list[float]  # of each finished game, shortest first
    tally: Tally


def playtest(
    match: Match,
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = 1,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Playtest:
    """The batches depend on the seed and the match alone, so any number of `jobs` gives the same figures."""
    tally = Tally()
    watched = within_budget(match.games(seed, 0, tally, DAYS), WATCHED_BUDGET)
    tally.games = len(watched)
    game_cost = statistics.fmean(o.effort * (TURN_CAP / DAYS if o.winner is None else 1) for o in watched)
    games = games or max(1, min(MOST_DEFAULT_GAMES, _round_down(FULL_BUDGET / game_cost)))
    size = max(1, min(math.ceil(games / BATCHES), int(200_000 / game_cost)))
    batches = [(stream, min(size, games - done)) for stream, done in enumerate(range(0, games, size), 1)]
    worth_workers = games * game_cost > 400_000
    outcomes: list[Outcome] = []
    for batch in _run(partial(_play_batch, match, seed), batches, jobs if worth_workers else 1):
        outcomes += map(Outcome._make, batch)
        progress(len(outcomes), games)
    minutes = sorted(match.table.minutes(o.turns, o.mouse_moves) for o in outcomes if o.winner is not None)
    return Playtest(summarise(outcomes, match.table), minutes, tally)


def within_budget(games: Iterator[Outcome], budget: float) -> list[Outcome]:
    outcomes = []
    for outcome in games:
        outcomes.append(outcome)
        if (budget := budget - outcome.effort) <= 0:
            break
    return outcomes


def quick_minutes(match: Match, budget: float = QUICK_BUDGET) -> float:
    """The mean playing time from a small simulation; infinite if a game went on for days."""
    outcomes = within_budget(islice(match.games(0, 0, cap=DAYS), QUICK_GAMES), budget)
    if any(outcome.winner is None for outcome in outcomes):
        return math.inf
    return statistics.fmean(match.table.minutes(o.turns, o.mouse_moves) for o in outcomes)


def summarise(outcomes: list[Outcome], table: Table) -> Simulation:
    finished = [outcome for outcome in outcomes if outcome.winner is not None]
    count = len(finished)
    if not count:
        return Simulation(len(outcomes), len(outcomes), None, None, None, (), ())
    turns = sorted(outcome.turns for outcome in finished)
    mean, sd = _mean_and_sd(list(map(float, turns)))
    minutes, minutes_sd = _mean_and_sd([table.minutes(o.turns, o.mouse_moves) for o in finished])
    doubt = Z95 * minutes_sd / math.sqrt(count) if count > 1 else minutes
    wins = [sum(outcome.winner == seat for outcome in finished) for seat in range(table.players)]
    return Simulation(
        games=len(outcomes),
        unfinished=len(outcomes) - count,
        turns=Turns(mean, sd, statistics.median(turns), turns[math.ceil(0.9 * count) - 1]),
        minutes=minutes,
        minutes_interval=(max(0.0, minutes - doubt), minutes + doubt),
        wins_by_seat=tuple(won / count for won in wins),
        wins_intervals=tuple(wilson(won, count) for won in wins),
    )


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    middle = (won + Z95**2 / 2) / (games + Z95**2)
    half = Z95 * math.sqrt(won * (games - won) / games + Z95**2 / 4) / (games + Z95**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def _mean_and_sd(values: list[float]) -> tuple[float, float]:
    mean = statistics.fmean(values)
    return mean, math.sqrt(math.fsum((value - mean) ** 2 for value in values) / max(1, len(values) - 1))


def _round_down(number: float) -> int:
    step = 10 ** max(0, len(str(int(number))) - 2)
    return int(number // step * step)


Batch = list[tuple[int, int, int | None, float]]


def _play_batch(match: Match, seed: int, batch: tuple[int, int]) -> Batch:
    stream, games = batch
    return [outcome[:] for outcome in islice(match.games(seed, stream), games)]  # plain tuples pickle faster


def _run(
    play: Callable[[tuple[int, int]], Batch], batches: list[tuple[int, int]], jobs: int | None
) -> Iterator[Batch]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(jobs or cores, len(batches), 60)  # Windows cannot wait on more
    if workers == 1:
        yield from map(play, batches)
        return
    import multiprocessing

    # Spawn on every system, so that what is tested here is what Windows and macOS do.
    with _Uninterrupted():
        pool = multiprocessing.get_context("spawn").Pool(
            workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
    with pool:
        yield from pool.imap(play, batches)


class _Uninterrupted:
    """Workers started inside this ignore Ctrl-C from their first instant, and leave it to the parent."""

    def __enter__(self) -> None:
        try:
            self.handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        except ValueError:  # not the main thread
            self.handler = None

    def __exit__(self, *_: object) -> None:
        if self.handler is not None:
            signal.signal(signal.SIGINT, self.handler)
