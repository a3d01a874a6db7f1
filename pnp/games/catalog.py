"""The two games behind one set of calls. Drawing is imported late, since checking a board needs none of it."""

from typing import TYPE_CHECKING

from pnp.findings import Finding, OptionError
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.match import JungleMatch
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import Deck
from pnp.games.moose.match import MooseMatch
from pnp.playtest.table import SECONDS_PER_MOUSE, Match, Table

if TYPE_CHECKING:
    from pnp.games.art import BoardArt, Pieces
    from pnp.scene.look import Look

Board = MooseBoard | JungleBoard
TITLES = {"moose": "Moose Mayhem", "jungle": "Snakes and Ladders: Extreme Jungle Edition"}
GAMES = tuple(TITLES)
DEFAULT_BOARDS = {"moose": "moose-standard", "jungle": "jungle-standard"}
DEFAULT_DECK = "standard"


def check_board(board: Board) -> list[Finding]:
    from pnp.games.jungle import checks as jungle
    from pnp.games.moose import checks as moose

    return moose.check_board(board) if isinstance(board, MooseBoard) else jungle.check_board(board)


def check_variants(game: str, variants: tuple[str, ...]) -> None:
    if variants and game != "moose":
        raise OptionError(f"{variants[0]} is a variant of Moose Mayhem, not of the Jungle game")


def match(board: Board, deck: Deck, table: Table) -> Match:
    check_variants(board.game, table.variants)
    return MooseMatch(board, deck, table) if isinstance(board, MooseBoard) else JungleMatch(board, table)


def pace(game: str, table: Table) -> str:
    mice = f" and {SECONDS_PER_MOUSE:g} for each mouse's move" if game == "jungle" else ""
    return f"{table.seconds_per_turn:g} seconds a turn{mice}"


def draw_board(board: Board, look: "Look") -> "BoardArt":
    if isinstance(board, MooseBoard):
        from pnp.games.moose.art import board as moose

        return moose.draw_board(board, look)
    from pnp.games.jungle.art import board as jungle

    return jungle.draw_board(board, look)


def draw_pieces(board: Board, look: "Look", box: Table, first_game: Table, space: float) -> "Pieces":
    from pnp.games.jungle.art import pieces as jungle
    from pnp.games.moose.art import pieces as moose

    if isinstance(board, MooseBoard):
        return moose.draw_pieces(board, look, box, space)
    return jungle.draw_pieces(look, box, first_game, space)
