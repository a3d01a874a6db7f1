"""A template set as pages, all about equally full."""

import math
from collections.abc import Sequence

from pnp.findings import OptionError, refusal
from pnp.press.paper import Paper
from pnp.rulebook.blocks import Strip, Typesetter
from pnp.rulebook.contents import Contents
from pnp.rulebook.templates import Templates, Unprintable
from pnp.scene.geometry import Box, moved
from pnp.scene.lettering import LEFT, RIGHT
from pnp.scene.look import Look, TextStyle
from pnp.scene.shapes import Group, Scene, Shape, Use

SIZE = 11.0
LEAST_STRETCHED = 45.0
SMALLEST_AREA = 80.0, 110.0


def text_area(paper: Paper) -> Box:
    side = max(paper.margin + 0.5, min(paper.width * 0.085, 24))
    top = max(paper.margin + 0.5, min(paper.height * 0.048, 20))
    area = Box(side, top, paper.width - 2 * side, paper.height - 2 * top - 7.5)
    if area.width < SMALLEST_AREA[0] or area.height < SMALLEST_AREA[1]:
        raise OptionError(
            f"{paper.name} less its margins is too small for a page of rules: "
            "with the usual margin A5 would do, or A4 for a booklet"
        )
    return area


def set_pages(
    name: str,
    contents: Contents,
    *,
    look: Look,
    paper: Paper,
    templates: Templates,
    running_title: str = "",
) -> list[Scene]:
    area = text_area(paper)
    try:
        blocks = Typesetter(look, area.width, SIZE, contents.figures).blocks(
            templates.render(name, contents.values)
        )
    except Unprintable as bad:
        raise refusal(bad.code, templates.place_of(bad.written, name), bad.message, bad.hint) from None
    starts = [index for index, block in enumerate(blocks) if block.breaks or not index]
    filled = [
        page for a, b in zip(starts, [*starts[1:], len(blocks)]) for page in _broken(blocks[a:b], area.height)
    ]
    pages = []
    for number, page in enumerate(filled or [[]], 1):
        items = _placed(page, area)
        if running_title and number > 1:
            items += look.label(
                running_title,
                area.x,
                area.bottom + 5.5,
                TextStyle(look.body, 8, look.soft_on_paper),
                align=LEFT,
                within=area.width - 10,
            )
            items += look.label(
                str(number),
                area.right,
                area.bottom + 5.5,
                TextStyle(look.title, 10, look.on_paper),
                align=RIGHT,
            )
        bookmarks = tuple(mark for block in page for mark in block.scene.bookmarks)
        pages.append(Scene(paper.width, paper.height, tuple(items), bookmarks))
    return pages


def _height(block: Strip) -> float:
    return LEAST_STRETCHED if block.stretchy else block.scene.height


def _broken(blocks: Sequence[Strip], room: float) -> list[list[Strip]]:
    """The fewest pages, with the spare room spread among them and, where it costs little, a heading at the top."""
    best = [(0.0, 0)] + [(math.inf, 0)] * len(blocks)
    for end in range(1, len(blocks) + 1):
        used = 0.0
        toll = 1e7 + 4000 * blocks[end - 1].leads + (1e8 if blocks[end - 1].keep and end < len(blocks) else 0)
        for start in reversed(range(end)):
            used += _height(blocks[start])
            if used > room and start < end - 1:
                break
            if (header := blocks[start].header) and used + header.scene.height > room and start < end - 1:
                continue
            mid_section = 0 if blocks[start].scene.bookmarks else 900
            best[end] = min(best[end], (best[start][0] + toll + mid_section + (room - used) ** 3 / 60, start))
            used += blocks[start].gap
    pages, end = [], len(blocks)
    while end:
        start = best[end][1]
        pages.append([*filter(None, [blocks[start].header]), *blocks[start:end]])
        end = start
    return pages[::-1]


def _placed(blocks: Sequence[Strip], area: Box) -> list[Shape]:
    gaps = [0, *(block.gap for block in blocks[1:])]
    spare = area.height - sum(map(_height, blocks)) - sum(gaps)
    stretchy = sum(block.stretchy for block in blocks)
    loosen = 1 if stretchy else 1 + max(0, min(1.6, spare / (sum(gaps) or 1)))
    items: list[Shape] = []
    y = area.y
    for block, gap in zip(blocks, gaps):
        y += gap * loosen
        scene = block.scene
        room = LEAST_STRETCHED + spare / stretchy if block.stretchy else area.height
        scale = min(area.width / scene.width, room / scene.height if scene.height else 1)
        items.append(
            Group(
                _inlined(scene.items), moved(area.centre[0] - scene.width * scale / 2, y, scale), tag="block"
            )
        )
        y += scene.height * scale
    return items


def _inlined(items: tuple[Shape, ...]) -> tuple[Shape, ...]:
    """A line of text is used once, so it is drawn in place; storing it apart would only swell the file."""
    return tuple(
        Group(_inlined(item.scene.items), item.matrix)
        if isinstance(item, Use) and item.matrix[0] == 1
        else item
        for item in items
    )
