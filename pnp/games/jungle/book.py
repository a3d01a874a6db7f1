"""What the Jungle rulebook is filled in with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pnp.games.components import Aid, Dice, Order
from pnp.games.jungle.art.cover import jungle_cover
from pnp.games.jungle.art.pieces import WIDEST_PIECE, elephant, mouse
from pnp.games.jungle.art.words import small_square
from pnp.games.jungle.board import ELEPHANT_COUNT, MOUSE_COUNT, JungleBoard
from pnp.games.jungle.examples import KINDS, find_examples, told
from pnp.games.jungle.house_rules import has_own_sides, outside_the_original
from pnp.games.jungle.rules import Piece, Step
from pnp.language.catalogue import Catalogue
from pnp.playtest.course import TurnRule
from pnp.rulebook.contents import Contents
from pnp.scene.geometry import Box
from pnp.scene.look import Look
from pnp.scene.shapes import Scene
from pnp.track.art.book import Fact, Pictured, parts_figure
from pnp.track.art.worked_example import PIECE, Route, before_and_after
from pnp.track.jumps import follow

MOST_LISTED = 12  # squares with one rule


@dataclass(frozen=True)
class JungleBook:
    board: JungleBoard
    order: Order
    dice: Dice
    aid: Aid

    def contents(self, area: Box, facts: Sequence[Fact]) -> Contents:
        board, look, box = self.board, self.order.look, self.order.box
        examples = find_examples(board)
        figures = {"cover": jungle_cover(board, look, area, facts), "parts": self.parts()}
        figures |= {kind: _figure(board, look, steps) for kind, steps in examples.items()}
        captions = {
            kind: told(steps, board.size, look.words, board.turn_rules) for kind, steps in examples.items()
        }
        values = board_values(board, look.words) | {
            "elephants": box[ELEPHANT_COUNT],
            "mice": box[MOUSE_COUNT],
            "outside": outside_the_original(board),
            "own_sides": has_own_sides(board),
            "examples": dict.fromkeys(KINDS, "") | captions,
        }
        return Contents(values, figures)

    def parts(self) -> Scene:
        look, words, box = self.order.look, self.order.look.words, self.order.box
        elephants = [elephant(look, seat, WIDEST_PIECE) for seat in range(min(3, box.players))]
        mice = [mouse(look, number, WIDEST_PIECE) for number in range(1, min(3, box[MOUSE_COUNT]) + 1)]
        own = [
            Pictured(elephants, words.plural("jungle.elephants", box.players * box[ELEPHANT_COUNT])),
            Pictured(mice, words.plural("jungle.mice", box[MOUSE_COUNT])),
            Pictured(self.dice.sides[2:5], words.plural("jungle.dice", self.dice.copies)),
        ]
        return parts_figure(
            look, self.order.art.scene, [part for part in own if part.faces], self.aid.face, self.aid.copies
        )


def _figure(board: JungleBoard, look: Look, steps: list[Step]) -> Scene:
    def face(piece: Piece) -> Scene:
        return (
            mouse(look, piece.number + 1, PIECE) if piece.seat is None else elephant(look, piece.seat, PIECE)
        )

    faces = {step.piece: face(step.piece) for step in steps}
    routes = [
        Route(step.piece, [step.left, *follow(board.leads, step.stop)[:-1], step.rest]) for step in steps
    ]
    return before_and_after(look, partial(small_square, board, look), faces, routes, bystanders={})


def board_values(board: JungleBoard, words: Catalogue) -> dict[str, object]:
    """What both rulebooks say of the board."""
    by_rule = {
        rule: sorted(square for square, its in board.turn_rules.items() if its is rule) for rule in TurnRule
    }
    return {
        "snakes": list(map(list, board.snakes.items())),
        "ladders": list(map(list, board.ladders.items())),
        "fixed": list(dict(board.counts)),
        "has_labels": any(not label.rule for label in board.labelled.values()),
        "rule_squares": [
            {"rule": rule.name.lower(), "count": len(squares), "squares": _listed(squares, words)}
            for rule, squares in by_rule.items()
            if squares
        ],
    }


def _listed(squares: Sequence[int], words: Catalogue) -> str:
    if len(squares) <= MOST_LISTED:
        return words.listed(map(str, squares))
    named = squares[: MOST_LISTED // 2]
    return words.listed(
        [*map(str, named), words.plural("jungle_book.other_squares", len(squares) - len(named))]
    )
