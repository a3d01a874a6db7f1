"""A Jungle board."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from pnp.findings import Place
from pnp.games.jumps import NOWHERE, Jump, Terms, leads_of

TERMS = Terms("ladder", "snake", "square", "piece", lowest=1)
FEWEST_SQUARES = 9


@dataclass(frozen=True)
class JungleBoard:
    game: ClassVar[str] = "jungle"

    size: int = 100
    jumps: tuple[Jump, ...] = ()
    name: str = ""
    columns: int | None = None
    place: Place = field(default=NOWHERE, compare=False)
    name_place: Place = field(default=NOWHERE, compare=False)

    @cached_property
    def leads(self) -> dict[int, int]:
        return leads_of(self.jumps, self.size, TERMS.lowest)

    @property
    def snakes(self) -> dict[int, int]:
        return {head: tail for head, tail in sorted(self.leads.items()) if tail < head}

    @property
    def ladders(self) -> dict[int, int]:
        return {foot: top for foot, top in sorted(self.leads.items()) if top > foot}
