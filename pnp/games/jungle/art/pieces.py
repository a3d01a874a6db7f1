"""The Jungle game's elephants, mice, dice and player aid."""

from pnp.games.art import PLAYERS, Piece, Pieces, piece_face, player_aid, player_face
from pnp.games.jungle.art.board import ELEPHANT, MOUSE
from pnp.games.jungle.rules import DIE, UNDERDOG_DICE
from pnp.playtest.table import Table
from pnp.press.folds import STANDEE_HEIGHT
from pnp.scene.geometry import PT, Box
from pnp.scene.look import Look, TextStyle
from pnp.scene.outlines import oval, rect
from pnp.scene.shapes import Patch, Scene

DIE_SIDE = 17.0
WIDEST_PIECE = 19.0  # START and the grazing area are drawn to hold every herd at this width
PUSHES = (
    ("1st", "Pushed by a rival", "On to the next snake’s head, and down it."),
    ("1st", "Pushed by its own side", "One square forward."),
    ("2nd", "Pushed again this turn", "One square forward."),
    ("3rd", "Pushed a third time", "To the first empty square where no snake or ladder starts."),
)
_PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}  # as on a keypad


def elephant(look: Look, seat: int, width: float) -> Scene:
    return player_face(look, width, seat, look.picture(ELEPHANT))


def mouse(look: Look, number: int, width: float) -> Scene:
    color = look.on(look["mouse"])
    mark = look.label(
        str(number), width / 2, width * STANDEE_HEIGHT * 0.86, TextStyle(look.title, width * 0.32 / PT, color)
    )
    return piece_face(look, width, look["mouse"], look.picture(MOUSE), mark)


def die_face(look: Look, value: int) -> Scene:
    spots = (divmod(int(key) - 1, 3) for key in _PIPS[value])
    pips = [
        Patch(oval(DIE_SIDE * (0.26 + 0.24 * x), DIE_SIDE * (0.26 + 0.24 * y), DIE_SIDE * 0.088), look.ink)
        for y, x in spots
    ]
    return Scene(DIE_SIDE, DIE_SIDE, (Patch(rect(Box(0, 0, DIE_SIDE, DIE_SIDE)), look["jungle"]), *pips))


def draw_pieces(look: Look, box: Table, first_game: Table, space: float) -> Pieces:
    width = min(WIDEST_PIECE, 0.8 * space)
    faces = [elephant(look, seat, width) for seat in range(box.players)]
    mice = [Piece(f"Chaos Mouse {number}", mouse(look, number, width)) for number in range(1, box.mice + 1)]

    def herds(seats: range, copies: int) -> list[Piece]:
        return [Piece(f"{PLAYERS[seat]} elephant", faces[seat], copies) for seat in seats if copies]

    seated = range(first_game.players)
    first = herds(seated, first_game.elephants) + mice[: first_game.mice]
    rest = mice[first_game.mice :] + herds(seated, box.elephants - first_game.elephants)
    rest += herds(range(first_game.players, box.players), box.elephants)
    aid = player_aid(
        look,
        "WHO GETS PUSHED?",
        PUSHES,
        "Roll 2 dice (underdog: 3) and use one. Mice move after the first player.",
    )
    return Pieces(
        first + rest,
        len(first),
        [die_face(look, value) for value in DIE],
        UNDERDOG_DICE,
        aid,
        (box.players + 1) // 2,
    )
