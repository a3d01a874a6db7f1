"""The page that comes with a blank board: a form for its jumps and labels, and the file to type them into."""

from collections.abc import Sequence

from pnp.files.writing import Form, tree_file
from pnp.games.registry import game_of
from pnp.kit.kit import Kit
from pnp.rulebook.contents import Contents
from pnp.rulebook.pages import set_pages
from pnp.scene.geometry import Box
from pnp.scene.lettering import LEFT
from pnp.scene.look import HAIRLINE, Look, TextStyle
from pnp.scene.outlines import line, rect
from pnp.scene.shapes import Patch, Scene, Shape
from pnp.track.board import Board

WIDTH, GUTTER, ROW = 170.0, 8.0, 7.6
JUMP_ROWS, LABEL_ROWS = 6, 3
MOST_LINES, LONGEST_LINE = 14, 110


def form_pages(kit: Kit) -> list[Scene]:
    board, look, words = kit.board, kit.look, kit.words
    values = {"size": board.size, "ahead": words(f"{board.game}.ahead"), "back": words(f"{board.game}.back")}
    contents = Contents(values, {"form": _form(board, look), "file": _file(board, look)})
    return set_pages(
        "blank-form.md.j2", contents, look=look, paper=kit.paper, templates=kit.workshop.templates
    )


def _form(board: Board, look: Look) -> Scene:
    words, half = look.words, (WIDTH - GUTTER) / 2
    items = _table(look, Box(0, 0, WIDTH, ROW), words("form.name"), (), rows=1)
    top, ends = 2 * ROW + 4, [(words("form.from"), 0.25), (words("form.to"), 0.25)] * 2
    for x, way in ((0, "ahead"), (half + GUTTER, "back")):
        heading = words(f"form.{way}", kind=words(f"{board.game}.{way}"))
        items += _table(look, Box(x, top, half, ROW), heading[0].upper() + heading[1:], ends, rows=JUMP_ROWS)
    top += (JUMP_ROWS + 2) * ROW + 4
    columns = [(words("form.number"), 0.12), (words("form.words"), 0.38)] * 2
    items += _table(look, Box(0, top, WIDTH, ROW), words("form.labels"), columns, rows=LABEL_ROWS)
    return Scene(WIDTH, top + (LABEL_ROWS + 2) * ROW + 1, tuple(items))


def _table(
    look: Look, head: Box, heading: str, columns: Sequence[tuple[str, float]], *, rows: int
) -> list[Shape]:
    """`columns` are each a name and a share of the width, in two like halves."""
    rows += bool(columns)
    whole, ground = head._replace(height=ROW * (rows + 1)), look.tint(look["gold"], 0.6)
    style = TextStyle(look.bold, 11, look.on(ground))
    items = [
        Patch(rect(head), ground),
        *look.label(heading, head.x + 2, head.centre[1], style, align=LEFT, within=head.width - 4),
    ]
    for y in (head.bottom + row * ROW for row in range(rows)):
        items.append(Patch(line((head.x, y), (head.right, y)), None, HAIRLINE, 0.2))
    x = head.x
    for index, (name, share) in enumerate(columns):
        is_middle = index == len(columns) / 2
        items.append(
            Patch(
                line((x, head.bottom), (x, whole.bottom)), None, look.on_paper if is_middle else HAIRLINE, 0.3
            )
        )
        items += look.label(
            name,
            x + head.width * share / 2,
            head.bottom + ROW / 2,
            TextStyle(look.italic, 10, look.soft_on_paper),
        )
        x += head.width * share
    return [*items, Patch(rect(whole), None, look.on_paper, 0.4)]


def _file(board: Board, look: Look) -> Scene:
    gap, terms = look.words("form.gap"), board.terms
    jumps = f"{{{gap}: {gap}, {gap}: {gap}}}"
    lines = [
        *_grid_lines(board, gap),
        f"name: {gap}",
        *(f"{terms.key(way)}: {jumps}" for way in (True, False)),
    ]
    lines.append(f"labels: {{{gap}: {gap}}}")
    items: list[Shape] = [look.panel(Box(0.3, 0.3, WIDTH - 0.6, 5 * len(lines) + 4), radius=2, width=0.3)]
    for row, text in enumerate(lines):
        items += look.label(text, 4, 4.8 + 5 * row, TextStyle(look.body, 11), align=LEFT, within=WIDTH - 8)
    return Scene(WIDTH, 5 * len(lines) + 5, tuple(items))


def _grid_lines(board: Board, gap: str) -> list[str]:
    """What makes this same grid or trail. A long path is left to the file that it came from."""
    values = game_of(board).write(board)
    own = {key: value for key, value in values.items() if value and key not in board.terms.directions}
    lines = tree_file({"game": board.game, **own}, Form.YAML, compact=True).decode().splitlines()
    return [
        line if len(line) <= LONGEST_LINE else f"{line.partition(':')[0]}: {gap}"
        for line in lines[:MOST_LINES]
    ]
