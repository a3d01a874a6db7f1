"""A Moose Mayhem board."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from pnp.findings import Place
from pnp.games.jumps import NOWHERE, Jump, Terms, leads_of

START = 0
TERMS = Terms("FAST TRACK", "GO BACK", "space", "moose", lowest=START)
SEASONS = ("spring", "summer", "fall", "winter")
LAYOUTS = ("switchback", "spiral")
PLAIN_DICE = (1, 2, 3, 4, 5, 6)
FEWEST_SPACES = 4


class Crossing(NamedTuple):
    space: int
    name: str = ""
    place: Place = NOWHERE


@dataclass(frozen=True)
class MooseBoard:
    game: ClassVar[str] = "moose"

    size: int = 80  # the number of FINISH
    jumps: tuple[Jump, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    name: str = ""
    seasons: tuple[int, ...] = ()  # each season's first space; none for quarters
    layout: str = "switchback"
    dice: tuple[int, ...] = PLAIN_DICE
    drawn: tuple[tuple[int, int], ...] = ()  # each space's column and row, on a trail that was drawn
    place: Place = field(default=NOWHERE, compare=False)
    name_place: Place = field(default=NOWHERE, compare=False)

    @cached_property
    def stops(self) -> tuple[int, ...]:
        """The crossings that lie on the trail, in order."""
        return tuple(sorted({c.space for c in self.crossings if START < c.space < self.size}))

    @cached_property
    def leads(self) -> dict[int, int]:
        return leads_of(self.jumps, self.size, TERMS.lowest, barred=self.stops)

    @cached_property
    def season_starts(self) -> tuple[int, ...]:
        return self.seasons or quarters(self.size)

    def season(self, space: int) -> str:
        return SEASONS[sum(space >= first for first in self.season_starts[1:])]


def quarters(size: int) -> tuple[int, ...]:
    return tuple(size * quarter // 4 + 1 for quarter in range(4))
