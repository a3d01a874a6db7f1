"""A Jungle board."""

from dataclasses import dataclass
from typing import ClassVar

from pnp.track.board import Board
from pnp.track.jumps import Terms

TERMS = Terms("ladder", "snake", "square", "piece", lowest=1)
FEWEST_SQUARES, USUAL_SQUARES = 9, 100


@dataclass(frozen=True)
class JungleBoard(Board):
    game: ClassVar[str] = "jungle"
    terms: ClassVar[Terms] = TERMS

    size: int = USUAL_SQUARES
    columns: int | None = None

    @property
    def snakes(self) -> dict[int, int]:
        return self.leads_back

    @property
    def ladders(self) -> dict[int, int]:
        return self.leads_ahead
