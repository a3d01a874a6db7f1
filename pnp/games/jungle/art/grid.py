"""Where a Jungle board's squares lie."""

import math
from typing import NamedTuple

import numpy as np

from pnp.games.jungle.board import JungleBoard
from pnp.scene.geometry import Box, Point
from pnp.scene.ground import Field, Indices
from pnp.track.art.board import BOARD_HEIGHT, BOARD_WIDTH, SMALLEST_SPACE

SIDE = 15.0
# The room above and below the squares. Pawns need no grazing area, and a smaller START.
ROOM_FOR_HERDS, ROOM_FOR_PAWNS = (108.0, 56.0), (60.0, 43.0)
WIDEST, TALLEST = 3.0, 2.0  # a square's one side, by its other


class Grid(NamedTuple):
    width: float
    height: float
    area: Box
    columns: int
    rows: int
    above: float
    below: float

    @property
    def unit(self) -> float:
        return min(self.area.width / self.columns, self.area.height / self.rows)

    def box(self, square: int) -> Box:
        row, along = divmod(square - 1, self.columns)
        column = self.columns - 1 - along if row % 2 else along
        width, height = self.area.width / self.columns, self.area.height / self.rows
        return Box(self.area.x + column * width, self.area.bottom - (row + 1) * height, width, height)

    def spot(self, square: int, across: float = 0.5, down: float = 0.5) -> Point:
        box = self.box(square)
        return box.x + box.width * across, box.y + box.height * down

    def squares_at(self, x: Field, y: Field) -> Indices:
        """The square that is nearest each point."""
        column = (
            ((x - self.area.x) / self.area.width * self.columns).astype(np.intp).clip(0, self.columns - 1)
        )
        row = ((self.area.bottom - y) / self.area.height * self.rows).astype(np.intp).clip(0, self.rows - 1)
        return np.asarray(row * self.columns + np.where(row % 2, self.columns - column, column + 1))


def lay_out(board: JungleBoard) -> Grid:
    side = math.sqrt(board.size)
    columns = board.columns or min(
        range(3, int(side) + 3),
        key=lambda count: abs(count - side) + 0.25 * (-board.size % count) + (board.size % count > 0),
    )
    rows = math.ceil(board.size / columns)
    width = max(BOARD_WIDTH, columns * SMALLEST_SPACE + 2 * SIDE)
    above, below = ROOM_FOR_PAWNS if board.is_classic else ROOM_FOR_HERDS
    across, down = (width - 2 * SIDE) / columns, max(SMALLEST_SPACE, (BOARD_HEIGHT - above - below) / rows)
    across, down = min(across, down * WIDEST), min(down, across * TALLEST)
    area = Box((width - columns * across) / 2, above, columns * across, rows * down)
    return Grid(width, round(area.bottom + below, 6), area, columns, rows, above, below)
