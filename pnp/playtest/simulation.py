"""Many simulated games."""

import math
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from pnp.playtest.figures import Figures, summarise
from pnp.playtest.match import TURN_CAP, Match, Outcome, Tally
from pnp.playtest.timing import DAYS

# Budgets are in the units of `Outcome.effort`.
FULL_BUDGET = 3_000_000
WATCHED_BUDGET = 150_000
BATCH_BUDGET = 200_000
WORTH_WORKERS = 400_000
MOST_DEFAULT_GAMES = 100_000
BATCHES = 48
WATCH_ONE_IN, MOST_WATCHED = 15, 50_000


class Batch(NamedTuple):
    stream: int
    games: int


Played = list[tuple[int, float, int | None, float]]  # outcomes as plain tuples, which pickle faster
Workers = Callable[[Callable[[Batch], Played], Sequence[Batch]], Iterable[Played]]


class Playtest(NamedTuple):
    figures: Figures
    minutes: list[float]  # of each finished game, shortest first
    tally: Tally


def playtest(
    match: Match,
    *,
    games: int | None = None,
    seed: int = 0,
    workers: Workers = map,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Playtest:
    """The batches depend on the seed and the match alone, so any `workers` give the same figures."""
    tally = Tally()
    watching = match.games(seed, 0, tally, DAYS)
    watched = within_budget(watching, WATCHED_BUDGET)
    tally.games = len(watched)
    game_cost = statistics.fmean(o.effort * (TURN_CAP / DAYS if o.winner is None else 1) for o in watched)
    games = games or max(1, min(MOST_DEFAULT_GAMES, _round_down(FULL_BUDGET / game_cost)))
    if tally.draws:  # a card's effect on winning is small, so more games ask for more watching
        tally.games += sum(
            1 for _ in islice(watching, max(0, min(games // WATCH_ONE_IN, MOST_WATCHED) - tally.games))
        )
    size = max(1, min(math.ceil(games / BATCHES), int(BATCH_BUDGET / game_cost)))
    batches = [Batch(stream, min(size, games - done)) for stream, done in enumerate(range(0, games, size), 1)]
    play_all: Workers = workers if games * game_cost > WORTH_WORKERS else map
    outcomes: list[Outcome] = []
    for played in play_all(partial(_play_batch, match, seed), batches):
        outcomes += map(Outcome._make, played)
        progress(len(outcomes), games)
    minutes = sorted(match.minutes(outcome) for outcome in outcomes if outcome.winner is not None)
    return Playtest(summarise(outcomes, match.table), minutes, tally)


def within_budget(games: Iterator[Outcome], budget: float) -> list[Outcome]:
    outcomes = []
    for outcome in games:
        outcomes.append(outcome)
        if (budget := budget - outcome.effort) <= 0:
            break
    return outcomes


def _round_down(number: float) -> int:
    step = 10 ** max(0, len(str(int(number))) - 2)
    return int(number // step * step)


def _play_batch(match: Match, seed: int, batch: Batch) -> Played:
    return [outcome[:] for outcome in islice(match.games(seed, batch.stream), batch.games)]
