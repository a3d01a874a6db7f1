"""Where pieces wait off the squares: START, the mice's nest and the grazing area."""

from collections.abc import Iterator

from pnp.games.jungle.art.creatures import MOUSE
from pnp.games.jungle.art.grid import SIDE, Grid
from pnp.games.jungle.board import ELEPHANT_COUNT, MOUSE_COUNT, JungleBoard
from pnp.games.jungle.house_rules import most_of
from pnp.playtest.table import PLAYER_COUNT
from pnp.scene.geometry import Box, moved
from pnp.scene.lettering import LEFT, RIGHT
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import drawn, rect, transformed
from pnp.scene.shapes import Patch, Shape, group
from pnp.track.art.pieces import player_symbol

NEST_WIDTH, DEPTH = 84.0, 46.0
_GRASS = drawn("M-1.8,0 L-3.2,-3.4 M0,0 L0,-4.6 M1.8,0 L3.2,-3.4")


def waiting_places(board: JungleBoard, look: Look, grid: Grid) -> list[Shape]:
    """The nest is over the top square. START and the grazing area each hold six herds of seven."""
    if board.is_classic:
        return _start(board, look, grid)
    meadow = Box(SIDE - 3, grid.above - 53, grid.width - 2 * SIDE + 6, DEPTH)
    items: list[Shape] = []
    if board.has_mice:
        on_left = grid.box(board.size).centre[0] < grid.width / 2
        nest = meadow._replace(x=meadow.x if on_left else meadow.right - NEST_WIDTH, width=NEST_WIDTH)
        meadow = meadow._replace(
            x=nest.right + 4 if on_left else meadow.x, width=meadow.width - NEST_WIDTH - 4
        )
        items = _nest(board, look, nest)
    return items + _meadow(board, look, meadow) + _start(board, look, grid)


def _heading(look: Look, text: str, x: float, y: float, ground: str) -> list[Shape]:
    return look.label(text, x, y, TextStyle(look.title, 17, look.on(ground)), align=LEFT)


def _note(look: Look, text: str, x: float, y: float, ground: str) -> list[Shape]:
    return look.label(text, x, y, TextStyle(look.italic, 9.5, look.on(ground)), align=LEFT)


def _nest(board: JungleBoard, look: Look, nest: Box) -> list[Shape]:
    straw, mice = look.tint(look["gold"], 0.55), most_of(board, MOUSE_COUNT)
    return [
        group([look.panel(nest, straw, 6)], tag="nest"),
        *_heading(look, look.words.plural("jungle.nest", mice), nest.x + 5, nest.y + 6.5, straw),
        *_note(
            look, look.words.plural("jungle.nest_note", mice, top=board.size), nest.x + 5, nest.y + 13, straw
        ),
        look.picture(MOUSE).within(nest.right - 11, nest.y + 9, 15),
        look.picture("🧀").within(nest.x + 14, nest.bottom - 11, 13),
    ]


def _meadow(board: JungleBoard, look: Look, meadow: Box) -> list[Shape]:
    grass = look.tint(look["spring"], 0.55)
    return [
        group([look.panel(meadow, grass, 6)], tag="grazing area"),
        *_heading(look, look.words("jungle.grazing"), meadow.x + 5, meadow.y + 6.5, grass),
        *_note(look, look.words("jungle.grazing_note", top=board.size), meadow.x + 50, meadow.y + 6.9, grass),
        look.picture("🌴").within(meadow.right - 16, meadow.centre[1], 36),
        *_grass(look, meadow),
    ]


def _start(board: JungleBoard, look: Look, grid: Grid) -> list[Shape]:
    start, sand = (
        Box(5, grid.height - grid.below + 6, grid.width - 10, grid.below - 11),
        look.tint(look["wood"], 0.62),
    )
    if board.is_classic:
        note = look.words(f"jungle.start_note_{board.finish}", top=board.size)
    else:
        note = look.words.plural("jungle.start_note", most_of(board, ELEPHANT_COUNT))
    credit = TextStyle(look.body, 7, look.on(sand))
    return [
        group([look.panel(start, sand, 6)], tag="start"),
        *_heading(look, look.words("jungle.start"), start.x + 12, start.y + 5.6, sand),
        *_note(look, note, start.x + 34, start.y + 6, sand),
        *look.label(look.words("language.credit"), start.right - 6, start.y + 6, credit, align=RIGHT),
        *_pens(look, start, sand),
    ]


def _grass(look: Look, meadow: Box) -> Iterator[Shape]:
    for index, x in enumerate(range(int(meadow.x) + 14, int(meadow.right) - 36, 17)):
        tuft = transformed(_GRASS, moved(x, meadow.y + (24, 39, 30, 41, 22, 35)[index % 6]))
        yield Patch(tuft, None, look.ink if look.line_art else look["spruce"], 0.5)


def _pens(look: Look, start: Box, ground: str) -> Iterator[Shape]:
    width = (start.width - 6) / PLAYER_COUNT.most
    for seat in range(PLAYER_COUNT.most):
        pen = Box(start.x + 3 + seat * width, start.y + 9.6, width, start.height - 10.6).inset(0.7)
        yield group([Patch(rect(pen, 3.5), None, look.soft_on(ground), 0.3, (1.6, 1.4))], tag="pen")
        yield player_symbol(look, seat, *pen.centre, 4.2, ground=ground)
