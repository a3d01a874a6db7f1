"""The ways to print the backs of cards."""

from enum import StrEnum


class Backs(StrEnum):
    NONE = "none"
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"

    @property
    def is_duplex(self) -> bool:
        return self in (Backs.LONG_EDGE, Backs.SHORT_EDGE)
