"""Players for simulated Moose games."""

from collections.abc import Callable, Sequence

from pnp.games.moose.deck import MooseCard


class RandomBot:
    """Picks a spar partner evenly, and always gives up a kept card when it can."""

    def __init__(self, fraction: Callable[[], float]) -> None:
        self.fraction = fraction

    def partner(self, seat: int, rivals: Sequence[int]) -> int:
        return rivals[int(self.fraction() * len(rivals))]

    def cancels(self, seat: int, card: MooseCard) -> bool:
        return True
