"""What is in the Jungle game's box."""

from pnp.games.components import Book, Component, GameBoard, Order
from pnp.games.jungle.art.pieces import herds_and_mice, plain_dice, push_aid
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.book import JungleBook


def jungle_components(board: JungleBoard, order: Order) -> list[Component]:
    dice, aid = plain_dice(order.look), push_aid(order)
    return [
        GameBoard(order.art, surround=order.look["jungle"]),
        herds_and_mice(order),
        dice,
        aid,
        Book("jungle-rulebook.md.j2", JungleBook(board, order, dice, aid).contents),
    ]
