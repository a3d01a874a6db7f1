"""Where pieces wait off the squares: START, the mice's nest and the grazing area."""

from collections.abc import Iterator

from pnp.games.jungle.art.creatures import MOUSE
from pnp.games.jungle.art.grid import ABOVE, BELOW, SIDE, Grid
from pnp.games.jungle.board import JungleBoard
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
    width, top = grid.width - 2 * SIDE + 6, ABOVE - 53
    on_left = grid.box(board.size).centre[0] < grid.width / 2
    nest = Box(SIDE - 3 if on_left else grid.width - SIDE + 3 - NEST_WIDTH, top, NEST_WIDTH, DEPTH)
    meadow = Box(nest.right + 4 if on_left else SIDE - 3, top, width - NEST_WIDTH - 4, DEPTH)
    start = Box(5, grid.height - BELOW + 6, grid.width - 10, 45)

    straw, grass, sand = (
        look.tint(look["gold"], 0.55),
        look.tint(look["spring"], 0.55),
        look.tint(look["wood"], 0.62),
    )

    def heading(line: str, x: float, y: float, ground: str) -> list[Shape]:
        return look.label(look.words(line), x, y, TextStyle(look.title, 17, look.on(ground)), align=LEFT)

    def note(line: str, x: float, y: float, ground: str) -> list[Shape]:
        return look.label(
            look.words(line, top=board.size), x, y, TextStyle(look.italic, 9.5, look.on(ground)), align=LEFT
        )

    credit = look.words("language.credit")
    return [
        group([look.panel(nest, straw, 6)], tag="nest"),
        *heading("jungle.nest", nest.x + 5, top + 6.5, straw),
        *note("jungle.nest_note", nest.x + 5, top + 13, straw),
        look.picture(MOUSE).within(nest.right - 11, top + 9, 15),
        group([look.panel(meadow, grass, 6)], tag="grazing area"),
        *heading("jungle.grazing", meadow.x + 5, top + 6.5, grass),
        *note("jungle.grazing_note", meadow.x + 50, top + 6.9, grass),
        group([look.panel(start, sand, 6)], tag="start"),
        *heading("jungle.start", start.x + 12, start.y + 5.6, sand),
        *note("jungle.start_note", start.x + 34, start.y + 6, sand),
        *look.label(
            credit, start.right - 6, start.y + 6, TextStyle(look.body, 7, look.on(sand)), align=RIGHT
        ),
        look.picture("🧀").within(nest.x + 14, nest.bottom - 11, 13),
        look.picture("🌴").within(meadow.right - 16, meadow.centre[1], 36),
        *_grass(look, meadow),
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
