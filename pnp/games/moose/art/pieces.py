"""Moose Mayhem's pawns, dice and player aid."""

from pnp.games.art import PLAYERS, Piece, Pieces, player_aid, player_face
from pnp.games.moose.art.moose import moose
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.rules import SPAR_PRIZE
from pnp.playtest.table import Table
from pnp.scene.geometry import Box
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import oval, rect
from pnp.scene.shapes import Patch, Scene

DIE_SIDE = 22.0
TURN = (
    ("1", "Roll and walk", "Walk the sum of both moose. On an arrow? Follow it."),
    ("2", "Stop at a crossing", "Then your turn is over: no card and no spar."),
    ("3", "Draw a card", "Do what it says. Discard it, unless it says KEEP."),
    ("4", "Sharing a space? Spar!", f"Roll one moose each. The higher walks {SPAR_PRIZE} ahead."),
)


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


def draw_pieces(board: MooseBoard, look: Look, box: Table, space: float) -> Pieces:
    width = min(28, 0.8 * space)
    pawns = [Piece(f"{PLAYERS[seat]} moose", pawn(look, seat, width)) for seat in range(box.players)]
    die = [die_face(look, pose, value) for pose, value in enumerate(board.dice)]
    aid = player_aid(look, "YOUR TURN", TURN, "First to FINISH? Call “Don’t Moose with Me!”")
    return Pieces(pawns, len(pawns), die, 2, aid, (box.players + 1) // 2)
