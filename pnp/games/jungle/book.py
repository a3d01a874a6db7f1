"""What the Jungle rulebook is filled in with."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from pnp.games.components import Aid, Dice, Order
from pnp.games.jungle.art.board import square_color, square_words
from pnp.games.jungle.art.creatures import ELEPHANT, MOUSE, ladder, leaf, snake
from pnp.games.jungle.art.pieces import WIDEST_PIECE, elephant, mouse
from pnp.games.jungle.board import ELEPHANT_COUNT, MOUSE_COUNT, JungleBoard
from pnp.games.jungle.examples import KINDS, find_examples, told
from pnp.games.jungle.rules import Piece, Step
from pnp.rulebook.contents import Contents
from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.outlines import evenly, flattened, oval, rect, smooth
from pnp.scene.shapes import Patch, Scene, Shape
from pnp.track.art.book import Fact, Pictured, cover, cover_height, cover_ribbon, parts_figure
from pnp.track.art.worked_example import PIECE, Route, before_and_after
from pnp.track.jumps import follow


@dataclass(frozen=True)
class JungleBook:
    board: JungleBoard
    order: Order
    dice: Dice
    aid: Aid

    def contents(self, area: Box, facts: Sequence[Fact]) -> Contents:
        board, look, box = self.board, self.order.look, self.order.box
        examples = find_examples(board)
        figures = {"cover": _cover(board, look, area, facts), "parts": self.parts()}
        figures |= {kind: _figure(board, look, steps) for kind, steps in examples.items()}
        captions = {kind: told(steps, board.size, look.words) for kind, steps in examples.items()}
        values = {
            "snakes": list(map(list, board.snakes.items())),
            "ladders": list(map(list, board.ladders.items())),
            "elephants": box[ELEPHANT_COUNT],
            "mice": box[MOUSE_COUNT],
            "examples": dict.fromkeys(KINDS, "") | captions,
        }
        return Contents(values, figures)

    def parts(self) -> Scene:
        look, words, box = self.order.look, self.order.look.words, self.order.box
        elephants = [elephant(look, seat, WIDEST_PIECE) for seat in range(min(3, box.players))]
        mice = [mouse(look, number, WIDEST_PIECE) for number in (1, 2, 3)]
        own = [
            Pictured(elephants, words.plural("jungle.elephants", box.players * box[ELEPHANT_COUNT])),
            Pictured(mice, words.plural("jungle.mice", box[MOUSE_COUNT])),
            Pictured(self.dice.sides[2:5], words.plural("jungle.dice", self.dice.copies)),
        ]
        return parts_figure(look, self.order.art.scene, own, self.aid.face, self.aid.copies)


def _figure(board: JungleBoard, look: Look, steps: list[Step]) -> Scene:
    def square(number: int, box: Box) -> list[Shape]:
        words = square_words(board, look, number, box, magnified=1.45)
        return [look.shape(rect(box), square_color(board, look, number), 0.3), *words]

    def face(piece: Piece) -> Scene:
        return (
            mouse(look, piece.number + 1, PIECE) if piece.seat is None else elephant(look, piece.seat, PIECE)
        )

    faces = {step.piece: face(step.piece) for step in steps}
    routes = [
        Route(step.piece, [step.left, *follow(board.leads, step.stop)[:-1], step.rest]) for step in steps
    ]
    return before_and_after(look, square, faces, routes, bystanders={})


def _cover(board: JungleBoard, look: Look, area: Box, facts: Sequence[Fact]) -> Scene:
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
        *look.headline(look.words("jungle.logo_above"), 85, 19, size=32, within=125, fill=look["gold"]),
        *look.headline(look.words("jungle.logo_top"), 85, 37, size=58, within=146),
        *look.headline(look.words("jungle.logo_bottom"), 85, 55, size=46, within=146),
        *cover_ribbon(look, board.name, 72),
    ]
    return cover(look, area, items, facts)
