"""Moose Mayhem's pawns, dice and player aid."""

from pnp.games.components import Aid, Dice, Face, Order, Standees
from pnp.games.moose.art.moose import moose
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.trail import MOOSE_DICE, SPAR_PRIZE
from pnp.scene.geometry import Box
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import oval, rect
from pnp.scene.shapes import Patch, Scene
from pnp.track.art.pieces import AidRow, aids_for, player_aid, player_face, player_name

DIE_SIDE = 22.0
WIDEST_PAWN = 28.0


def pawn(look: Look, seat: int, width: float) -> Scene:
    return player_face(look, width, seat, moose(look))


def die_face(look: Look, pose: int, value: int) -> Scene:
    side = DIE_SIDE
    items = (
        Patch(rect(Box(0, 0, side, side)), look["cream"]),
        moose(look, pose).within(side * 0.55, side * 0.6, side * 0.8, side * 0.72),
        look.shape(oval(4.7, 4.7, 3.6), look["gold"], 0.35),
        *look.label(str(value), 4.7, 4.7, TextStyle(look.title, 14, look.on(look["gold"])), within=5.6),
    )
    return Scene(side, side, items)


def pawns(order: Order) -> Standees:
    """Any pawns will do for a first game."""
    look, width = order.look, min(WIDEST_PAWN, 0.8 * order.space)
    names = [
        look.words("moose.pawn", player=player_name(look.words, seat)) for seat in range(order.box.players)
    ]
    return Standees(
        [Face(name, pawn(look, seat, width), in_first_game=False) for seat, name in enumerate(names)]
    )


def moose_dice(board: MooseBoard, look: Look) -> Dice:
    return Dice([die_face(look, pose, value) for pose, value in enumerate(board.dice)], MOOSE_DICE)


def turn_aid(board: MooseBoard, order: Order) -> Aid:
    words = order.look.words
    rows = [
        AidRow(str(number), words(f"moose.aid_{step}"), words(f"moose.aid_{step}_how", prize=SPAR_PRIZE))
        for number, step in enumerate(("roll", "stop", "draw", "spar"), 1)
    ]
    if board.turn_rules:
        rows[0] = rows[0]._replace(text=words("moose.aid_roll_to_a_rule"))
    face = player_aid(order.look, words("moose.aid_title"), rows, words("moose.aid_footnote"))
    return Aid(face, aids_for(order.box.players))
