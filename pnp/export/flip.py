"""How a printer turns the sheet between its two sides."""

from enum import StrEnum


class Flip(StrEnum):
    """Named for the paper's edge, as print dialogs name it. The values are PDF's, for `/Duplex`."""

    NONE = "Simplex"  # one side only
    LONG_EDGE = "DuplexFlipLongEdge"
    SHORT_EDGE = "DuplexFlipShortEdge"


TWO_SIDED = Flip.LONG_EDGE, Flip.SHORT_EDGE
