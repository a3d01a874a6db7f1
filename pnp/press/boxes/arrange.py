"""Rectangles on as few sheets as come easily, or in as few layers."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.press.paper import SLACK
from pnp.scene.geometry import Box


class Placed(NamedTuple):
    number: int  # among the sizes given
    box: Box
    is_turned: bool


def fits(width: float, height: float, room: Box) -> bool:
    """Either way round."""
    return any(
        w <= room.width + SLACK and h <= room.height + SLACK for w, h in ((width, height), (height, width))
    )


def arranged(sizes: Sequence[tuple[float, float]], room: Box, gap: float = 0) -> list[list[Placed]]:
    """Each size must fit the room. They are taken in order, and straight cuts part them."""
    tries = (_first_fit(sizes, room, gap, turns) for turns in ((False, True), (True, False)))
    return min(tries, key=len)


def _first_fit(
    sizes: Sequence[tuple[float, float]], room: Box, gap: float, turns: tuple[bool, bool]
) -> list[list[Placed]]:
    sheets: list[list[Placed]] = []
    free: list[list[Box]] = []
    for number, size in enumerate(sizes):
        assert fits(*size, room), size
        ways = [(turned, *(size[::-1] if turned else size)) for turned in turns]
        for sheet in range(len(sheets) + 1):
            if sheet == len(sheets):
                sheets.append([])
                free.append([room])
            found = (
                Placed(number, Box(space.x, space.y, width, height), turned)
                for space in free[sheet]
                for turned, width, height in ways
                if width <= space.width + SLACK and height <= space.height + SLACK
            )
            if placed := next(found, None):
                sheets[sheet].append(placed)
                free[sheet] = [rest for space in free[sheet] for rest in _left_of(space, placed.box, gap)]
                break
    return sheets


def _left_of(space: Box, taken: Box, gap: float) -> list[Box]:
    if (space.x, space.y) != (taken.x, taken.y):
        return [space]
    beside = Box(taken.right + gap, space.y, space.width - taken.width - gap, taken.height)
    below = Box(space.x, taken.bottom + gap, space.width, space.height - taken.height - gap)
    return [rest for rest in (beside, below) if rest.width > 0 and rest.height > 0]
