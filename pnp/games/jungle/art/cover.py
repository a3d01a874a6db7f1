"""The cover of either rulebook."""

import random
from collections.abc import Sequence

from pnp.games.jungle.art.creatures import ELEPHANT, MOUSE, ladder, leaf, snake
from pnp.games.jungle.art.ways import Way
from pnp.games.jungle.board import MOUSE_COUNT, JungleBoard
from pnp.games.jungle.house_rules import most_of
from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.outlines import evenly, flattened, oval, rect, smooth
from pnp.scene.shapes import Patch, Scene, Shape
from pnp.track.art.board import banner
from pnp.track.art.book import Fact, cover, cover_height, cover_ribbon


def jungle_cover(board: JungleBoard, look: Look, area: Box, facts: Sequence[Fact]) -> Scene:
    height, chance = cover_height(area), random.Random(4)
    ground = height - 52
    items: list[Shape] = [
        Patch(rect(Box(0, 0, 170, height)), look["jungle"]),
        look.shape(oval(85, ground - 52, 56), look["gold"]),
    ]
    for y in range(0, int(height), 13):
        for x, turn in ((0, -15), (170, 195)):
            items.append(
                leaf(look, chance.randrange(12)).centred(
                    x, y, chance.uniform(0.7, 1.1), turn + chance.uniform(-35, 35)
                )
            )
    coil = [
        (140, ground - 92),
        (147, ground - 72),
        (133, ground - 52),
        (146, ground - 30),
        (134, ground - 10),
        (142, ground + 8),
    ]
    items += [
        look.shape(oval(85, ground + 62, 150, 72), look["spring"]),
        ladder(look, Way([(24, ground + 4), (42, ground - 100)], 56, is_snake=False)),
        *snake(look, Way(evenly(list(flattened(smooth(coil))), 6), 56, is_snake=True), 0),
        look.picture(ELEPHANT).within(84, ground - 31, 92, flip=True),
        *_rider_and_walker(board, look, ground),
        *_title(board, look),
        *cover_ribbon(look, board.name, 72),
    ]
    return cover(look, area, items, facts)


def _rider_and_walker(board: JungleBoard, look: Look, ground: float) -> list[Shape]:
    """No more mice than the game has."""
    if not board.has_mice:
        return [look.picture("🦜").within(72, ground - 69, 28, flip=True)]
    mice = [
        look.picture(MOUSE).within(78, ground - 66, 24, flip=True),
        look.picture(MOUSE).within(112, ground + 10, 19),
    ]
    return [*mice[: most_of(board, MOUSE_COUNT)]]


def _title(board: JungleBoard, look: Look) -> list[Shape]:
    if board.title or board.is_classic:
        return banner(look, board.title_in(look.words), Box(16, 10, 138, 54), largest=68)
    return [
        *look.headline(look.words("jungle.logo_above"), 85, 19, size=32, within=125, fill=look["gold"]),
        *look.headline(look.words("jungle.logo_top"), 85, 37, size=58, within=146),
        *look.headline(look.words("jungle.logo_bottom"), 85, 55, size=46, within=146),
    ]
