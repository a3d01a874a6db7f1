"""Simulated games a second on one core: python benchmarks/engines.py"""

import statistics
import time
from itertools import islice

import pnp
from pnp.files.world import Memory
from pnp.games.registry import game_of
from pnp.kit.workshop import Workshop
from pnp.options import Options

CASES = [("moose-standard", {}, 20_000), ("jungle-classic", {"elephants": 2}, 1000)]


def main() -> None:
    for name, options, games in CASES:
        board = pnp.load(name)
        table = Workshop(Memory({}), Options().updated(options)).table(game_of(board))
        match, rates = game_of(board).match(board, pnp.load("standard"), table), []
        for seed in range(5):
            start = time.perf_counter()
            played = sum(1 for _ in islice(match.games(seed, 1), games))
            rates.append(played / (time.perf_counter() - start))
        print(f"{name}, {match}: {statistics.median(rates):,.0f} games a second")


if __name__ == "__main__":
    main()
