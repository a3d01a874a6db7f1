"""Who sits at the table, and what a game there must answer to be simulated."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pnp.findings import OptionError

TURN_CAP = 50_000
SECONDS_PER_TURN = 20.0
SECONDS_PER_MOUSE = 5.0
RANGES = {"players": (2, 6), "elephants": (2, 7), "mice": (4, 8)}
VARIANTS = ("extended", "survival")
BOTS = ("greedy", "random")


def check_count(name: str, number: int) -> int:
    low, high = RANGES[name]
    if not isinstance(number, int) or not low <= number <= high:
        raise OptionError(f"the rules allow {low} to {high} {name}, not {number}")
    return number


@dataclass(frozen=True)
class Table:
    players: int = 4
    elephants: int = 3
    mice: int = 4
    variants: tuple[str, ...] = ()
    bot: str = "greedy"
    seconds_per_turn: float = SECONDS_PER_TURN

    def __post_init__(self) -> None:
        for name in RANGES:
            check_count(name, getattr(self, name))
        for word, known in [(self.bot, BOTS), *((variant, VARIANTS) for variant in self.variants)]:
            if word not in known:
                raise OptionError(f"{word!r} is neither {' nor '.join(known)}")
        if not 0 < self.seconds_per_turn <= 3600:
            raise OptionError("a turn takes over 0 seconds, and 3,600 at most")

    def minutes(self, turns: float, mouse_moves: float) -> float:
        return (turns * self.seconds_per_turn + mouse_moves * SECONDS_PER_MOUSE) / 60


class Outcome(NamedTuple):
    turns: int
    mouse_moves: int
    winner: int | None  # None if stopped at the turn cap
    effort: float  # rough microseconds, worked out from the moves, so that no result depends on a clock


@dataclass
class Tally:
    """What happened in the games that were watched move by move."""

    games: int = 0
    rests: dict[int, int] = field(default_factory=dict)  # how often a player's piece came to rest on a square
    effects: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # times and squares gained

    def rested(self, square: int) -> None:
        self.rests[square] = self.rests.get(square, 0) + 1

    def note(self, kind: str, name: str, gained: int, times: int = 1) -> None:
        entry = self.effects.setdefault((kind, name), [0, 0])
        entry[0] += times
        entry[1] += gained


class Match(Protocol):
    """A board, a deck and a table. It is sent to worker processes, so it must pickle."""

    @property
    def table(self) -> Table: ...

    def games(
        self, seed: int, stream: int, tally: Tally | None = None, cap: int = TURN_CAP
    ) -> Iterator[Outcome]:
        """Endless seeded games. With a tally they are watched, which is slower."""
