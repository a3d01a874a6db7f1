"""What every game's board has: numbered squares, and jumps between them."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from pnp.findings import NOWHERE, Place
from pnp.prose import counted
from pnp.track.jumps import Jump, Terms, jumps_of, leads_of

LONGEST_NAME = 80


class Name(NamedTuple):
    """A text of the user's that is printed on the board."""

    text: str
    place: Place
    longest: int


@dataclass(frozen=True)
class Board:
    """A board of any game. It may be unplayable, so that its faults can be listed and drawn."""

    game: ClassVar[str]
    terms: ClassVar[Terms]

    size: int  # the number of the finish
    jumps: tuple[Jump, ...] = ()
    _: KW_ONLY
    name: str = ""
    place: Place = field(default=NOWHERE, compare=False)
    name_place: Place = field(default=NOWHERE, compare=False)

    @property
    def stops(self) -> tuple[int, ...]:
        """The squares where every piece must stop, in order. No jump starts on one."""
        return ()

    @cached_property
    def leads(self) -> dict[int, int]:
        return leads_of(self.jumps, self.size, self.terms.lowest, barred=self.stops)

    @property
    def leads_ahead(self) -> dict[int, int]:
        return {start: end for start, end in sorted(self.leads.items()) if end > start}

    @property
    def leads_back(self) -> dict[int, int]:
        return {start: end for start, end in sorted(self.leads.items()) if end < start}

    def names(self) -> list[Name]:
        return [Name(self.name, self.name_place, LONGEST_NAME)]

    def with_leads(self, leads: Mapping[int, int]) -> Self:
        return replace(self, jumps=jumps_of(leads))

    def jump_counts(self) -> str:
        ahead, back = len(self.leads_ahead), len(self.leads_back)
        return f"{counted(ahead, self.terms.forward)}, {counted(back, self.terms.backward)}"

    def written_jumps(self) -> dict[str, object]:
        """Under their keys, as a file has them."""
        return {
            self.terms.key(forward): {jump.start: jump.end for jump in self.jumps if jump.forward == forward}
            for forward in (True, False)
        }
