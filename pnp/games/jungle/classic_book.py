"""What the classic rulebook is filled in with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pnp.games.components import Dice, Order
from pnp.games.jungle.art.cover import jungle_cover
from pnp.games.jungle.art.pieces import WIDEST_PIECE, pawn
from pnp.games.jungle.art.words import small_square
from pnp.games.jungle.board import Finish, JungleBoard
from pnp.games.jungle.book import board_values
from pnp.games.jungle.classic_examples import KINDS, Roll, find_examples, told
from pnp.rulebook.contents import Contents
from pnp.scene.geometry import Box
from pnp.scene.shapes import Scene
from pnp.track.art.book import Fact, Pictured, parts_figure
from pnp.track.art.pieces import player_name
from pnp.track.art.worked_example import PIECE, Route, before_and_after


@dataclass(frozen=True)
class ClassicBook:
    board: JungleBoard
    order: Order
    dice: Dice

    def contents(self, area: Box, facts: Sequence[Fact]) -> Contents:
        board, look, words = self.board, self.order.look, self.order.look.words
        figures = {"cover": jungle_cover(board, look, area, facts), "parts": self.parts()}
        captions = dict.fromkeys(KINDS, "")
        for index, (kind, roll) in enumerate(find_examples(board).items()):
            seat = index % self.order.box.players
            figures[kind], captions[kind] = (
                self.figure(roll, seat),
                told(roll, board, player_name(words, seat), words),
            )
        values = {
            "finish": board.finish.value,
            "other_finishes": [finish.value for finish in Finish if finish is not board.finish],
            "has_chains": any(end in board.leads for end in board.leads.values()),
            "players_at_table": words.plural("players.count", self.order.first_game.players),
            "examples": captions,
        }
        return Contents(board_values(board, words) | values, figures)

    def parts(self) -> Scene:
        look, words, players = self.order.look, self.order.look.words, self.order.box.players
        pawns = [pawn(look, seat, WIDEST_PIECE) for seat in range(min(3, players))]
        own = [
            Pictured(pawns, words.plural("jungle.pawns", players)),
            Pictured(self.dice.sides[4:5], words.plural("jungle.dice", self.dice.copies)),
        ]
        return parts_figure(look, self.order.art.scene, own)

    def figure(self, roll: Roll, seat: int) -> Scene:
        board, look = self.board, self.order.look
        return before_and_after(
            look,
            partial(small_square, board, look),
            {seat: pawn(look, seat, PIECE)},
            [Route(seat, roll.touched(board))],
            bystanders={},
            also_shown=[board.size] if roll.climbed.is_lost else [],
        )
