"""The figures that both rulebooks use: the cover, the parts, and a move before and after."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.scene.colors import WHITE
from pnp.scene.lettering import LEFT
from pnp.scene.look import Look, arrowhead
from pnp.scene.outlines import drawn, oval, rect
from pnp.scene.shapes import Box, Path, Scene, Shape, group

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
            *look.label(figure, box.centre[0], box.y + 8, 21, look.title, within=box.width - 5),
            *look.label(label, box.centre[0], box.y + 16.3, 11, look.body, within=box.width - 4),
        ]
    return Scene(170, page.height + 1, tuple(items))


def cover_height(area: Box) -> float:
    return min(265, max(215, 170 * area.height / area.width))


def parts(look: Look, entries: Sequence[tuple[Sequence[Scene], str]]) -> Scene:
    """Each part pictured, fanned out if there are several, over its count."""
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
        items.append(group(look.label(label, x, 35, 11, within=width - 2)))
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
                Path(
                    tuple(part for dx in (1.2, 2.5, 3.8) for part in oval(x + dx, top + SQUARE / 2, 0.35)),
                    look.ink,
                )
            )
            x += GAP
        items += draw_square(square, Box(x, top, SQUARE, SQUARE))
        middles[square], x = x + SQUARE / 2, x + SQUARE
    for label, y, places in (("Before", top - 6.2, before), ("After", top + SQUARE + 6.2, after)):
        items += look.label(label, 0, y, 10, look.bold, look.soft_ink, LEFT)
        for piece, square in places.items():
            together = [other for other in places if places[other] == square]
            at = middles[square] + (together.index(piece) - (len(together) - 1) / 2) * (PIECE + 0.3)
            face = faces[piece]
            items += [
                face.centred(at, y),
                look.shape(rect(Box(at - PIECE / 2, y - face.height / 2, PIECE, face.height)), None, 0.25),
            ]
    hops = [(a, b) for _, squares in moves for a, b in pairwise(squares) if a != b]
    for a, b in dict.fromkeys(hops):
        way = 1 if b > a else -1
        start, end, rise = (
            middles[a] + 2.2 * way,
            middles[b] - 2.2 * way,
            min(13, 5 + abs(middles[b] - middles[a]) / 9),
        )
        color = look.strong("ahead" if b > a else "back")
        arc = drawn(
            f"M{start},10.4 C{start + 3 * way},{10.4 - rise} {end - 4 * way},{10.4 - rise} {end - 0.6 * way},9"
        )
        items += [
            Path(arc, None, color, 0.55),
            Path(arrowhead((end - 3.4 * way, 3), (end, 10.8), 2.6, 1.3), color),
        ]
    return Scene(x + 1.5, top + SQUARE + 12, tuple(items))
