"""Simulated games a second on one core: python benchmarks/engines.py"""

import statistics
import time
from itertools import islice

import pnp
from pnp.games import catalog
from pnp.playtest.table import Table

CASES = [("moose-standard", Table(), 20_000), ("jungle-classic", Table(elephants=2), 1000)]


def main() -> None:
    for board, table, games in CASES:
        match, rates = catalog.match(pnp.load(board), pnp.load("standard"), table), []
        for seed in range(5):
            start = time.perf_counter()
            played = sum(1 for _ in islice(match.games(seed, 1), games))
            rates.append(played / (time.perf_counter() - start))
        print(f"{board}, {match}: {statistics.median(rates):,.0f} games a second")


if __name__ == "__main__":
    main()
