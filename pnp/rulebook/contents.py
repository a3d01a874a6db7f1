"""What a template is filled in with."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pnp.rulebook.spots import Actor, Parade
from pnp.scene.shapes import Scene


class Contents(NamedTuple):
    values: Mapping[str, object]
    figures: Mapping[str, Scene]
    spots: Mapping[str, Sequence[Actor]] = MappingProxyType({})  # placed like figures, where there is room
    parade: Parade | None = None

    def over(self, others: "Contents") -> "Contents":
        return Contents(
            {**others.values, **self.values},
            {**others.figures, **self.figures},
            {**others.spots, **self.spots},
            self.parade or others.parade,
        )
