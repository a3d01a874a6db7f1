"""The figures that both rulebooks use: the cover, the parts, and a move before and after."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.games.art import Pieces, signature
from pnp.prose import counted
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, TextStyle, arrowhead
from pnp.scene.outlines import drawn, oval, rect
from pnp.scene.shapes import Patch, Scene, Shape, group

SQUARE, PIECE, GAP = 18.0, 10.0, 5.0


class Book(NamedTuple):
    """What a rulebook's template is filled in with."""

    values: dict[str, object]
    figures: dict[str, Scene]


def cover(look: Look, area: Box, scenery: Sequence[Shape], facts: Sequence[tuple[str, str]]) -> Scene:
    """`scenery` is drawn on a page 170 mm wide and as high as `cover_height` says."""
    page = Box(0, 0, 170, cover_height(area)).inset(0.5)
    items: list[Shape] = [group(scenery, clip=rect(page, 6)), look.shape(rect(page, 6), None, 0.9)]
    width = (page.width - 8) / len(facts)
    for index, (figure, label) in enumerate(facts):
        box = Box(page.x + 4 + index * width, page.bottom - 29, width, 25).inset(1.5)
        items += [
            look.panel(box),
            *look.label(figure, box.centre[0], box.y + 8, TextStyle(look.title, 21), within=box.width - 5),
            *look.label(label, box.centre[0], box.y + 16.3, TextStyle(look.body, 11), within=box.width - 4),
        ]
    return Scene(170, page.height + 1, tuple(items))


def cover_height(area: Box) -> float:
    return min(265, max(215, 170 * area.height / area.width))


def cover_ribbon(look: Look, name: str, y: float) -> list[Shape]:
    return signature(look, f"Rules · {name}" if name else "Rules", 85, y, 130)


def parts(look: Look, board: Scene, own: Sequence[tuple[Sequence[Scene], str]], pieces: Pieces) -> Scene:
    """Each part pictured, fanned out if there are several, over its count: the board, a game's `own`, the aids."""
    entries = [([board], "1 board"), *own, ([pieces.aid], counted(pieces.aids, "player aid"))]
    width, items = 170 / len(entries), []
    for index, (scenes, label) in enumerate(entries):
        x = (index + 0.5) * width
        for place, scene in enumerate(scenes):
            lean = place - (len(scenes) - 1) / 2
            scale = min(
                (29 if len(scenes) == 1 else 25) / scene.height,
                (width - 5 - 7 * (len(scenes) - 1)) / scene.width,
            )
            backing = look.shape(rect(Box(0, 0, scene.width, scene.height)), WHITE, 0.25 / scale)
            framed = Scene(scene.width, scene.height, (backing, scene.at(0, 0), backing._replace(fill=None)))
            items.append(group([framed.centred(x + 7 * lean, 15.5, scale, turn=9 * lean)]))
        items.append(group(look.label(label, x, 35, TextStyle(look.bold, 11), within=width - 2)))
    return Scene(170, 38, tuple(items))


def before_and_after(
    look: Look,
    draw_square: Callable[[int, Box], Sequence[Shape]],
    faces: Mapping[int, Scene],
    moves: Sequence[tuple[int, Sequence[int]]],
    bystanders: Mapping[int, int] | None = None,
) -> Scene:
    """`moves` holds each piece that moved, with the squares that it touched; `bystanders` stayed where they were."""
    after = {**(bystanders or {}), **{piece: squares[-1] for piece, squares in moves}}
    before = {**(bystanders or {}), **{piece: squares[0] for piece, squares in reversed(moves)}}
    shown = sorted({*before.values(), *(square for _, squares in moves for square in squares)})
    if shown[-1] - shown[0] < 6:
        shown = list(range(shown[0], shown[-1] + 1))
    top, x = 11 + PIECE * 1.08 + 0.8, 15.0
    middles: dict[int, float] = {}
    items: list[Shape] = []
    for square in shown:
        if middles and square - 1 not in middles:
            items.append(
                Patch(
                    tuple(part for dx in (1.2, 2.5, 3.8) for part in oval(x + dx, top + SQUARE / 2, 0.35)),
                    look.ink,
                )
            )
            x += GAP
        items += draw_square(square, Box(x, top, SQUARE, SQUARE))
        middles[square], x = x + SQUARE / 2, x + SQUARE
    for label, y, places in (("Before", top - 6.2, before), ("After", top + SQUARE + 6.2, after)):
        items += look.label(label, 0, y, TextStyle(look.bold, 10, look.soft_ink), align=LEFT)
        for piece, square in places.items():
            together = [other for other in places if places[other] == square]
            at = middles[square] + (together.index(piece) - (len(together) - 1) / 2) * (PIECE + 0.3)
            face = faces[piece]
            items += [
                face.centred(at, y),
                look.shape(rect(Box(at - PIECE / 2, y - face.height / 2, PIECE, face.height)), None, 0.25),
            ]
    hops: dict[tuple[int, int], list[str]] = {}
    for number, (_, squares) in enumerate(moves, 1):
        for hop in pairwise(squares):
            hops.setdefault(hop, []).append(str(number))
    bottom = top + SQUARE + 12
    # Moves up the board arch above the pieces, and moves down it below them, so that the two never tangle.
    arcs = [
        _arc(
            look,
            middles[a],
            middles[b],
            10.6 if b > a else bottom + 0.2,
            ",".join(numbers) * (len(moves) > 1),
        )
        for (a, b), numbers in hops.items()
        if a != b
    ]
    items += [*(shape for arc, _ in arcs for shape in arc), *(shape for _, tag in arcs for shape in tag)]
    return Scene(x + 1.5, bottom + 10.5 * any(b < a for a, b in hops), tuple(items))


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
        *look.label(label, x, apex, TextStyle(look.bold, 8)),
    ]
    return [Patch(curve, None, color, 0.55), Patch(head, color)], tag if label else []
