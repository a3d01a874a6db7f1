"""Jumps: whatever carries a piece from the square where it stops to another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.findings import NOWHERE, Place

MOST_SQUARES = 1000


@dataclass(frozen=True)
class Jump:
    start: int
    end: int
    forward: bool  # as it was listed, which a faulty jump's numbers may contradict
    place: Place = field(default=NOWHERE, compare=False)

    def __str__(self) -> str:
        return f"{self.start}: {self.end}"


class Terms(NamedTuple):
    """What a game's findings call things, and the lowest square that a jump may end on."""

    forward: str
    backward: str
    square: str
    piece: str
    lowest: int

    def kind(self, forward: bool) -> str:
        return self.forward if forward else self.backward

    def key(self, forward: bool) -> str:
        """What a file lists these jumps under."""
        return self.kind(forward).lower().replace(" ", "_") + "s"

    @property
    def directions(self) -> dict[str, bool | None]:
        """Whether the jumps under each key lead on. In a mixed list, their numbers tell."""
        return {self.key(True): True, self.key(False): False, "jumps": None}


def jumps_of(leads: Mapping[int, int]) -> tuple[Jump, ...]:
    return tuple(Jump(start, end, end > start) for start, end in sorted(leads.items()))


def leads_of(jumps: Iterable[Jump], finish: int, lowest: int, barred: Iterable[int] = ()) -> dict[int, int]:
    """Where each sound jump leads. Faulty ones are the checks' business, and are left out of play."""
    leads: dict[int, int] = {}
    barred = set(barred)
    for jump in jumps:
        start, end = jump.start, jump.end
        on_board = 0 < start < finish and lowest <= end <= finish
        if on_board and start not in barred and (start == end or jump.forward == (end > start)):
            leads.setdefault(start, end)
    return leads


def follow(leads: Mapping[int, int], square: int) -> list[int]:
    """The squares that a piece touches once it stops on `square`: on again while another jump starts there."""
    touched = [square]
    while square in leads:
        square = leads[square]
        touched.append(square)
        if len(touched) > len(leads) + 1:
            raise ValueError(f"the jumps from {touched[0]} lead round in a circle")
    return touched


def loops_in(leads: Mapping[int, int]) -> list[list[int]]:
    """Each circle of jumps, from its lowest square."""
    loops = []
    walked_from: dict[int, int] = {}
    for origin in sorted(leads):
        square, path = origin, []
        while square in leads and square not in walked_from:
            walked_from[square] = origin
            path.append(square)
            square = leads[square]
        if path and walked_from.get(square) == origin:
            loop = path[path.index(square) :]
            lowest = loop.index(min(loop))
            loops.append(loop[lowest:] + loop[:lowest])
    return loops
