"""What the Jungle rulebook is filled in with."""

import random

from pnp.games.art import Pieces
from pnp.games.book_art import PIECE, Book, before_and_after, cover, cover_height, cover_ribbon, parts
from pnp.games.jumps import follow
from pnp.games.jungle.art.board import ELEPHANT, MOUSE, square_color, square_words
from pnp.games.jungle.art.creatures import ladder, leaf, snake
from pnp.games.jungle.art.pieces import elephant, mouse
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.examples import FIRST_MOUSE, KINDS, find_examples, side_of, told
from pnp.games.jungle.rules import Step
from pnp.playtest.table import Table
from pnp.prose import counted
from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.outlines import evenly, flattened, oval, rect, smooth
from pnp.scene.shapes import Patch, Scene, Shape


def book(
    board: JungleBoard,
    look: Look,
    picture: Scene,
    pieces: Pieces,
    box: Table,
    area: Box,
    facts: list[tuple[str, str]],
) -> Book:
    examples = find_examples(board)
    entries = [
        (
            [elephant(look, seat, 19) for seat in range(min(3, box.players))],
            counted(box.players * box.elephants, "elephant"),
        ),
        ([mouse(look, number, 19) for number in (1, 2, 3)], f"{box.mice} Chaos Mice"),
        (pieces.die[2:5], f"{pieces.dice} dice"),
    ]
    figures = {"cover": _cover(board, look, area, facts), "parts": parts(look, picture, entries, pieces)}
    figures |= {kind: _figure(board, look, steps) for kind, steps in examples.items()}
    values: dict[str, object] = {
        "snakes": [list(jump) for jump in board.snakes.items()],
        "ladders": [list(jump) for jump in board.ladders.items()],
        "elephants": box.elephants,
        "mice": box.mice,
        "examples": {kind: told(examples[kind], board.size) if kind in examples else "" for kind in KINDS},
    }
    return Book(values, figures)


def _figure(board: JungleBoard, look: Look, steps: list[Step]) -> Scene:
    def square(number: int, box: Box) -> list[Shape]:
        words = square_words(board, look, number, box, magnified=1.45)
        return [look.shape(rect(box), square_color(board, look, number), 0.3), *words]

    faces = {
        piece: mouse(look, piece - FIRST_MOUSE + 1, PIECE)
        if piece >= FIRST_MOUSE
        else elephant(look, side_of(piece), PIECE)
        for piece, *_ in steps
    }
    moves = [(piece, [left, *follow(board.leads, stop)[:-1], rest]) for piece, left, stop, rest, _ in steps]
    return before_and_after(look, square, faces, moves)


def _cover(board: JungleBoard, look: Look, area: Box, facts: list[tuple[str, str]]) -> Scene:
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
        ladder(look, (24, ground + 4), (42, ground - 100), 56),
        *snake(look, evenly(list(flattened(smooth(coil))), 6), 56, 0),
        look.picture(ELEPHANT).within(84, ground - 31, 92, flip=True),
        look.picture(MOUSE).within(78, ground - 74, 24, flip=True),
        look.picture(MOUSE).within(112, ground + 10, 19),
        *look.headline("SNAKES AND LADDERS", 85, 19, size=32, within=125, fill=look["gold"]),
        *look.headline("EXTREME JUNGLE", 85, 37, size=58, within=146),
        *look.headline("EDITION", 85, 55, size=46, within=146),
        *cover_ribbon(look, board.name, 72),
    ]
    return cover(look, area, items, facts)
