"""The figures that every rulebook opens with: its cover, and the parts."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.press.folds import with_cut_line
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Box
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import rect
from pnp.scene.shapes import Patch, Scene, Shape, group
from pnp.track.art.board import signature


class Fact(NamedTuple):
    """On the cover, such as "2 to 6" over "players"."""

    figure: str
    label: str


class Pictured(NamedTuple):
    """A part of the game, by one or a few of its faces, with how many there are."""

    faces: Sequence[Scene]
    label: str


def cover(look: Look, area: Box, scenery: Sequence[Shape], facts: Sequence[Fact]) -> Scene:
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
    return signature(
        look, look.words("figures.named_rules" if name else "figures.rules", name=name), 85, y, 130
    )


def parts_figure(
    look: Look, board: Scene, own: Sequence[Pictured], aid: Scene | None = None, aids: int = 0
) -> Scene:
    """Each part pictured, fanned out if there are several, over its count: the board, a game's `own`, the aids."""
    entries = [Pictured([board], look.words("figures.board")), *own]
    if aid:
        entries.append(Pictured([with_cut_line(aid)], look.words.plural("figures.aids", aids)))
    width, items = 170 / len(entries), []
    for index, (scenes, label) in enumerate(entries):
        x = (index + 0.5) * width
        for place, scene in enumerate(scenes):
            lean = place - (len(scenes) - 1) / 2
            scale = min(
                (29 if len(scenes) == 1 else 25) / scene.height,
                (width - 5 - 7 * (len(scenes) - 1)) / scene.width,
            )
            edge = rect(Box(0, 0, scene.width, scene.height))
            backing = Patch(edge, WHITE, look.on_paper, 0.25 / scale * look.weight)
            framed = Scene(scene.width, scene.height, (backing, scene.at(0, 0), backing._replace(fill=None)))
            items.append(group([framed.centred(x + 7 * lean, 15.5, scale, turn=9 * lean)]))
        items.append(
            group(look.label(label, x, 35, TextStyle(look.bold, 11, look.on_paper), within=width - 2))
        )
    return Scene(170, 38, tuple(items))
