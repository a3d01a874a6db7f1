"""How drawing each card changes a player's chance of winning.

Which card comes up is luck, so those who drew one card can be set against those who drew any.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pnp.language.catalogue import Phrase
from pnp.playtest.figures import Z95
from pnp.playtest.match import GameOfDraws

FEWEST_GAMES = 30  # that a card must come up in, for its interval to be trusted


class Edge(NamedTuple):
    change: float  # as a share of games
    interval: tuple[float, float]  # 95%


def edges(games: Sequence[GameOfDraws]) -> dict[Phrase, Edge]:
    """A game's draws all share one winner, so the error is summed by the game and not by the draw."""
    drawn: Counter[Phrase] = Counter()
    won: Counter[Phrase] = Counter()
    seen: Counter[Phrase] = Counter()
    for game in games:
        drawn.update(game.by_anyone)
        won.update(game.by_winner)
        seen.update(game.by_anyone.keys())
    if not (draws := drawn.total()):
        return {}
    usual, usual_variance = won.total() / draws, 0.0
    variances: defaultdict[Phrase, float] = defaultdict(float)
    for game in games:
        usual_error = (game.by_winner.total() - usual * game.by_anyone.total()) / draws
        usual_variance += usual_error**2
        for name, times in game.by_anyone.items():
            error = (game.by_winner[name] - won[name] / drawn[name] * times) / drawn[name]
            variances[name] += error**2 - 2 * error * usual_error

    def edge(name: Phrase) -> Edge:
        change = won[name] / drawn[name] - usual
        doubt = Z95 * math.sqrt(max(0.0, variances[name] + usual_variance))
        return Edge(change, (change - doubt, change + doubt))

    return {name: edge(name) for name in drawn if seen[name] >= FEWEST_GAMES}
