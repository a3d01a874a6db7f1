"""A playtest in plain words."""

from typing import NamedTuple

from pnp.playtest.simulation import Playtest
from pnp.playtest.table import TURN_CAP, Tally
from pnp.prose import counted, duration

UNFAIR = 1.15  # times an even share


class Effect(NamedTuple):
    kind: str  # jump, card or rule
    name: str
    per_game: float
    mean_move: float


def effects(tally: Tally) -> list[Effect]:
    """What each jump, card and rule does, the weightiest of each kind first."""
    found = [
        Effect(kind, name, times / tally.games, gained / times if times else 0.0)
        for (kind, name), (times, gained) in tally.effects.items()
    ]
    return sorted(
        found, key=lambda e: (("jump", "card", "rule").index(e.kind), -abs(e.per_game * e.mean_move), e.name)
    )


def verdict(result: Playtest) -> str:
    figures = result.figures
    if figures.minutes is None or figures.minutes_interval is None:
        return f"No game had ended after {TURN_CAP:,} turns. Do not print this for that table."
    fits = next(
        words
        for limit, words in (
            (20, "a quick game"),
            (60, "a good length for a family game"),
            (120, "a whole evening"),
            (float("inf"), "too long for one sitting (pnp generate board can make a board that fits)"),
        )
        if figures.minutes <= limit
    )
    slow = result.minutes[int(0.9 * (len(result.minutes) - 1))]
    sentences = [
        f"It takes about {duration(figures.minutes)}: {fits}.",
        f"One game in ten takes over {duration(slow)}.",
    ]
    even = 1 / len(figures.wins_by_seat)
    best = max(range(len(figures.wins_by_seat)), key=figures.wins_by_seat.__getitem__)
    low, high = figures.wins_intervals[best]
    if low > even and figures.wins_by_seat[best] > even * UNFAIR:
        share = f"{figures.wins_by_seat[best]:.0%} of games where {even:.0%} would be even"
        sentences.append(f"Seat {best + 1} has an edge, winning {share}, so take turns to sit there.")
    elif high - low > even / 2:
        sentences.append("These are too few games to tell whether the seats are fair.")
    else:
        sentences.append("No seat has an edge that players would notice.")
    if figures.unfinished:
        sentences.append(
            f"{counted(figures.unfinished, 'game')} had not ended after {TURN_CAP:,} turns, so the true mean is longer."
        )
    return " ".join(sentences)
