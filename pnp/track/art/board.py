"""What all boards' drawings share."""

from typing import NamedTuple

from pnp.scene.geometry import Box, Point
from pnp.scene.look import Look, TextStyle
from pnp.scene.shapes import Scene, Shape

BOARD_WIDTH, BOARD_HEIGHT = 384.0, 523.0  # what four sheets of A4 or of Letter hold
SMALLEST_SPACE = 24.0


class BoardArt(NamedTuple):
    scene: Scene
    spots: dict[int, Point]  # the middle of each square
    space: float  # how far across a square is


def signature(look: Look, text: str, x: float, y: float, within: float) -> list[Shape]:
    """A board's own name on a ribbon."""
    if not text:
        return []
    width = min(within, look.title.suited_to(text).width(text) * 6.4 + 14)
    return [
        look.panel(Box(x - width / 2, y - 5.2, width, 10.4), radius=5.2, width=0.6),
        *look.label(text, x, y, TextStyle(look.title, 18), within=width - 9),
    ]
