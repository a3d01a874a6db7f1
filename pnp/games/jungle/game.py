"""The Jungle game, as the rest of pnp sees it. What draws is imported late, since checking a board needs none of it."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from pnp.cards.deck import Deck
from pnp.files.values import Pairs
from pnp.findings import Finding
from pnp.games.game import Game, LonePiece
from pnp.games.jungle.board import TERMS, JungleBoard
from pnp.games.jungle.board_file import KEYS, read_board, write_board
from pnp.games.jungle.bots import Bot
from pnp.games.jungle.checks import check_board
from pnp.games.jungle.match import JungleMatch, course
from pnp.games.jungle.paths import DIE, Finish
from pnp.games.jungle.rules import ELEPHANT_COUNT, MOUSE_COUNT
from pnp.language.catalogue import Catalogue
from pnp.playtest.match import Match
from pnp.playtest.table import PLAYER_COUNT, Table

if TYPE_CHECKING:
    from pnp.games.components import Component, Order
    from pnp.scene.look import Look
    from pnp.track.art.board import BoardArt


class Jungle(Game[JungleBoard]):
    name = JungleBoard.game
    noun = "Jungle board"
    terms = TERMS
    default_board = "jungle-standard"
    keys = KEYS
    telltales = ("snakes", "ladders", "jumps", "columns")
    takes_bare_jumps = True
    counts = (PLAYER_COUNT, ELEPHANT_COUNT, MOUSE_COUNT)
    bots = tuple(bot.value for bot in Bot)
    finishes = tuple(finish.value for finish in Finish)

    def read(self, root: Pairs, findings: list[Finding]) -> JungleBoard:
        return read_board(root, findings)

    def write(self, board: JungleBoard) -> dict[str, object]:
        return write_board(board)

    def check(self, board: JungleBoard) -> list[Finding]:
        return check_board(board)

    def lone_piece(
        self, board: JungleBoard, *, variants: tuple[str, ...], finish: str | None, die: int | None
    ) -> LonePiece:
        ending = Finish(finish or Finish.STAY)
        rules = f"one piece under the classic rules, with one die of {die or len(DIE)} sides and --finish {ending}"
        return LonePiece(course(board, ending, die), rules)

    def match(self, board: JungleBoard, deck: Deck, table: Table) -> Match:
        return JungleMatch(board, table)

    def other_tables(self, table: Table, words: Catalogue) -> dict[str, Table]:
        herds = ELEPHANT_COUNT.allowed
        return {
            words.plural("jungle.elephants", herd): table.with_count(ELEPHANT_COUNT, herd) for herd in herds
        }

    def draw_board(self, board: JungleBoard, look: Look) -> BoardArt:
        from pnp.games.jungle.art.board import draw_board

        return draw_board(board, look)

    def components(self, board: JungleBoard, order: Order) -> list[Component]:
        from pnp.games.jungle.components import jungle_components

        return jungle_components(board, order)

    def invent(self, level: float, parent: JungleBoard | None, chance: random.Random) -> JungleBoard:
        from pnp.games.jungle.invent import invent

        return invent(level, parent, chance)
