"""What a template is filled in with."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.scene.shapes import Scene


class Contents(NamedTuple):
    values: Mapping[str, object]
    figures: Mapping[str, Scene]

    def over(self, others: "Contents") -> "Contents":
        return Contents({**others.values, **self.values}, {**others.figures, **self.figures})
