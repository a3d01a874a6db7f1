"""The measures of a box, or of a thing to go in one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Size:
    """As it lies on a table, with its cover up."""

    width: float
    depth: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.depth:g}x{self.height:g}"

    @property
    def volume(self) -> float:
        return self.width * self.depth * self.height

    def grown(self, by: float) -> "Size":
        return Size(self.width + by, self.depth + by, self.height + by)
