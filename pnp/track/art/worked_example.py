"""A move, pictured before and after."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from pnp.press.folds import STANDEE_HEIGHT
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle, arrowhead
from pnp.scene.outlines import drawn, oval, rect
from pnp.scene.shapes import Patch, Scene, Shape

SQUARE, PIECE = 18.0, 10.0  # their widths
GAP = 5.0  # where squares are left out
LEFT_EDGE = 15.0
TOP = 11 + PIECE * STANDEE_HEIGHT + 0.8  # of the squares, under the arcs and the pieces as they stood
BOTTOM = TOP + SQUARE + 12
Mover = TypeVar("Mover", bound=Hashable)


class Route(NamedTuple, Generic[Mover]):
    piece: Mover
    squares: Sequence[int]  # all that it touched, from the one that it left


def before_and_after(
    look: Look,
    draw_square: Callable[[int, Box], Sequence[Shape]],
    faces: Mapping[Mover, Scene],
    routes: Sequence[Route[Mover]],
    bystanders: Mapping[Mover, int],
    also_shown: Sequence[int] = (),
) -> Scene:
    before = {**bystanders, **{route.piece: route.squares[0] for route in reversed(routes)}}
    after = {**bystanders, **{route.piece: route.squares[-1] for route in routes}}
    shown = {*also_shown, *before.values(), *(square for route in routes for square in route.squares)}
    items, boxes = _row_of_squares(look, draw_square, sorted(shown))
    middles = {square: box.centre[0] for square, box in boxes.items()}
    for line_name, y, places in (
        ("figures.before", TOP - 6.2, before),
        ("figures.after", TOP + SQUARE + 6.2, after),
    ):
        items += look.label(
            look.words(line_name), 0, y, TextStyle(look.bold, 10, look.soft_on_paper), align=LEFT
        )
        for piece, square in places.items():
            together = [other for other in places if places[other] == square]
            x = middles[square] + (together.index(piece) - (len(together) - 1) / 2) * (PIECE + 0.3)
            edge = rect(Box(x - PIECE / 2, y - faces[piece].height / 2, PIECE, faces[piece].height))
            items += [faces[piece].centred(x, y), look.shape(edge, None, 0.25)]
    goes_back = any(end < start for route in routes for start, end in pairwise(route.squares))
    width, height = boxes[max(boxes)].right + 1.5, BOTTOM + (10.5 if goes_back else 0)
    return Scene(width, height, (*items, *_arcs(look, routes, middles)))


def _row_of_squares(
    look: Look, draw_square: Callable[[int, Box], Sequence[Shape]], squares: Sequence[int]
) -> tuple[list[Shape], dict[int, Box]]:
    """Squares that lie close are shown with those between them, and others with three dots for those."""
    if squares[-1] - squares[0] < 6:
        squares = range(squares[0], squares[-1] + 1)
    items: list[Shape] = []
    boxes: dict[int, Box] = {}
    x = LEFT_EDGE
    for square in squares:
        if boxes and square - 1 not in boxes:
            dots = tuple(part for dx in (1.2, 2.5, 3.8) for part in oval(x + dx, TOP + SQUARE / 2, 0.35))
            items.append(Patch(dots, look.on_paper))
            x += GAP
        boxes[square] = Box(x, TOP, SQUARE, SQUARE)
        items += draw_square(square, boxes[square])
        x += SQUARE
    return items, boxes


def _arcs(look: Look, routes: Sequence[Route[Mover]], middles: Mapping[int, float]) -> list[Shape]:
    """Moves up the board arch above the pieces, and moves down it below them, so that the two never tangle."""
    takers: dict[tuple[int, int], list[str]] = {}
    for number, route in enumerate(routes, 1):
        for start, end in pairwise(route.squares):
            if start != end:
                takers.setdefault((start, end), []).append(str(number))
    arcs: list[Shape] = []
    tags: list[Shape] = []
    for (start, end), numbers in takers.items():
        y, label = 10.6 if end > start else BOTTOM + 0.2, ",".join(numbers) if len(routes) > 1 else ""
        arc, tag = _arc(look, middles[start], middles[end], y, label)
        arcs += arc
        tags += tag
    return arcs + tags


def _arc(look: Look, start: float, end: float, y: float, label: str) -> tuple[list[Shape], list[Shape]]:
    way = 1 if end > start else -1
    rise = way * min(11.5, 2.5 + abs(end - start) / 6)
    start, end, color = start + 2.2 * way, end - 2.2 * way, look.strong("ahead" if way > 0 else "back")
    curve = drawn(
        f"M{start},{y} C{start + 2 * way},{y - rise} {end - 3 * way},{y - rise} {end - 0.5 * way},{y - way}"
    )
    head = arrowhead((end - 3 * way, y - rise), (end, y + 0.3 * way), 2.6, 1.3)
    x, apex, half = (start + end) / 2 - way / 2, y - rise * 0.77, 0.9 + len(label) * 0.8
    tag = [
        Patch(rect(Box(x - half, apex - 1.7, 2 * half, 3.4), 2), WHITE, color, 0.3),
        *look.label(label, x, apex, TextStyle(look.bold, 8, look.on_paper)),
    ]
    return [Patch(curve, None, color, 0.55), Patch(head, color)], tag if label else []
