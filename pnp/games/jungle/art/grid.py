"""Where a Jungle board's squares lie."""

import math
from typing import NamedTuple

from pnp.games.jungle.board import JungleBoard
from pnp.scene.geometry import Box, Point
from pnp.track.art.board import BOARD_HEIGHT, BOARD_WIDTH, SMALLEST_SPACE

ABOVE, BELOW, SIDE = 108.0, 56.0, 15.0


class Grid(NamedTuple):
    width: float
    height: float
    area: Box
    columns: int
    rows: int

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


def lay_out(board: JungleBoard) -> Grid:
    side = math.sqrt(board.size)
    columns = board.columns or min(
        range(3, int(side) + 3),
        key=lambda count: abs(count - side) + 0.25 * (-board.size % count) + (board.size % count > 0),
    )
    rows = math.ceil(board.size / columns)
    width = max(BOARD_WIDTH, columns * SMALLEST_SPACE + 2 * SIDE)
    height = max(BOARD_HEIGHT, rows * SMALLEST_SPACE + ABOVE + BELOW)
    across, down = (width - 2 * SIDE) / columns, (height - ABOVE - BELOW) / rows
    across, down = min(across, down * 1.45), min(down, across * 1.45)
    top = ABOVE + (height - ABOVE - BELOW - rows * down) / 2
    return Grid(
        width, height, Box((width - columns * across) / 2, top, columns * across, rows * down), columns, rows
    )
