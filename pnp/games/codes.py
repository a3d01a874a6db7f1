"""What each finding means, with a file that has it and the same file mended. The tests run every example."""

from typing import NamedTuple


class Code(NamedTuple):
    severity: str
    meaning: str
    file: str
    bad: str
    mended: str
    commands: tuple[str, str] = ("validate {}", "validate {}")  # that show the finding, and that no longer do


def _jungle(severity: str, meaning: str, bad: str, mended: str) -> Code:
    return Code(severity, meaning, "board.yaml", f"size: 30\n{bad}", f"size: 30\n{mended}")


def _moose(severity: str, meaning: str, bad: str, mended: str) -> Code:
    return Code(severity, meaning, "board.yaml", f"game: moose\n{bad}", f"game: moose\n{mended}")


def _deck(severity: str, meaning: str, header: str, bad: str, mended: str) -> Code:
    return Code(severity, meaning, "deck.csv", f"{header}\n{bad}", f"{header}\n{mended}")


_WALL = "snakes: {20: 3, 21: 4, 22: 5, 23: 6, 24: 7, 25: 8}"
_GAP = "snakes: {20: 3, 21: 4, 22: 5, 23: 6, 24: 7}"
_LOST = "length: 40\ncrossings: [10, 20]\nfast_tracks: {11: 21, 12: 22, 13: 23, 14: 24, 15: 25, 16: 26}"
_CARD = "title,spaces\nTailwind,3"

CODES = {
    "jump-loop": _jungle(
        "error",
        "Jumps lead round in a circle, or one leads to itself, so a piece that lands there never stops. "
        "Until the loop is mended, pnp cannot tell what else can be reached.",
        "ladders: {5: 20}\nsnakes: {20: 5}",
        "ladders: {5: 20}\nsnakes: {21: 6}",
    ),
    "finish-unreachable": _jungle(
        "error",
        "No rolls get from the start to the finish, because a row of jumps is too long for any roll to clear. "
        "A Moose trail must work with two moose and with one, and without cards, since a deck can be swapped.",
        _WALL,
        _GAP,
    ),
    "trap": _jungle(
        "error",
        "The finish can be reached, but so can a square from which it cannot. "
        "Here, whoever misses the ladder is stuck.",
        "ladders: {2: 27}\n" + _WALL,
        "ladders: {2: 27}\n" + _GAP,
    ),
    "crossing-unreachable": _moose(
        "error",
        "No rolls stop on a crossing, or it is drawn off the trail. Here, with one moose, every roll from 10 skips 20.",
        _LOST,
        "length: 40\ncrossings: [10, 20]\nfast_tracks: {11: 17, 12: 18, 13: 19}",
    ),
    "trail-broken": _moose(
        "error",
        "A drawn trail has a gap, a fork or stray spaces, or lacks its one S or F. "
        "Spaces join left, right, above and below, so two stretches need a row of dots between them.",
        "map: |\n  S o o o\n  F o o o",
        "map: |\n  S o o o\n  . . . o\n  F o o o",
    ),
    "duplicate-jump": _jungle(
        "error",
        "Two jumps start on one square, and a piece cannot take both.",
        "snakes: {20: 3, 20: 9}",
        "snakes: {20: 3, 21: 9}",
    ),
    "wrong-direction": _jungle(
        "error",
        "A ladder or FAST TRACK leads back, or a snake or GO BACK leads on.",
        "snakes: {6: 16}",
        "snakes: {16: 6}",
    ),
    "off-board": _jungle(
        "error",
        "A jump or a crossing is on a square that the board does not have.",
        "ladders: {12: 34}",
        "ladders: {12: 24}",
    ),
    "jump-on-finish": _jungle(
        "error",
        "A jump starts on the finish, so nobody could stay there to win.",
        "snakes: {30: 4}",
        "snakes: {29: 4}",
    ),
    "crossing-on-jump": _moose(
        "error",
        "A shortcut starts on a Moose Crossing, where every moose has to stop.",
        "length: 40\ncrossings: [20]\ngo_backs: {20: 12}",
        "length: 40\ncrossings: [20]\ngo_backs: {21: 12}",
    ),
    "bad-value": _deck(
        "error", "A cell or key cannot be understood.", "title,count", "Tailwind,lots", "Tailwind,4"
    ),
    "bad-file": _jungle(
        "error",
        "The file is missing, empty, damaged, of another kind, or in a later format than this pnp reads.",
        "snakes: {16: 6",
        "snakes: {16: 6}",
    ),
    "too-large": _deck(
        "error",
        "Something is past a limit: a table of 20 MB (200 MB unzipped), 30,000 rows or 2,000,000 cells; "
        "a YAML, JSON or SVG file of 2 MB; nesting 20 deep; 200,000 values; "
        "1,000 squares; 10,000 cards; a picture of 100 megapixels.",
        "title,count",
        "Tailwind,20000",
        "Tailwind,2",
    ),
    "text-overflow": _deck(
        "error",
        "A text does not fit on its card even at 7 pt, or a name is too long for the board.",
        "title",
        "Wh" + "e" * 60,
        "Wheeeee",
    ),
    "missing-glyph": _deck(
        "error",
        "No font has a character, so it would print as a box; add one with --font. "
        "Scripts that are joined or run from right to left also need the rtl extra.",
        "title",
        "鹿",
        "Deer",
    ),
    "missing-art": _deck(
        "error",
        "There is no emoji of that name, or no such picture in or below the deck's folder, or it is damaged.",
        "title,art",
        "Forest,evergren tree",
        "Forest,evergreen tree",
    ),
    "unknown-key": _jungle(
        "error",
        "A board, theme or settings file has a key that pnp does not know. A table's spare column is only a warning.",
        "snaeks: {16: 6}\nladders: {4: 14}",
        "snakes: {16: 6}\nladders: {4: 14}",
    ),
    "unclear-column": Code(
        "error",
        "Two columns could hold one field, or a header looks like a field that is missing. "
        "Rename it, or say which with --column.",
        "deck.csv",
        "title,Spaces to move\nTailwind,3",
        _CARD,
    ),
    "cannot-write": Code(
        "error",
        "An output cannot be written: it is open in a viewer, is one of the inputs, or exists and needs --force.",
        "deck.csv",
        _CARD,
        _CARD,
        ("new deck -o {}", "new deck -o {} --force"),
    ),
    "jump-chain": _jungle(
        "warning",
        "One jump ends where another starts. A piece takes both, which is allowed but often not meant.",
        "ladders: {8: 25}\nsnakes: {19: 8}",
        "ladders: {8: 25}\nsnakes: {19: 7}",
    ),
    "jump-unreachable": _moose(
        "warning",
        "No roll ever lands a player's piece on a jump, in any variant.",
        "length: 40\ndice: [2, 2, 2, 4, 4, 6]\ngo_backs: {15: 8}",
        "length: 40\ndice: [2, 2, 2, 4, 4, 6]\ngo_backs: {16: 8}",
    ),
    "size-assumed": Code(
        "warning",
        "No size is given, and no jump gets past square 70, so 100 squares may be more than was meant. "
        "A Moose trail with no length gets 80 spaces.",
        "board.yaml",
        "snakes: {16: 6}",
        "size: 30\nsnakes: {16: 6}",
    ),
    "encoding-guessed": Code(
        "warning",
        "The file is not Unicode, and was read as Windows-1252. The message shows a word as it was read. "
        'Save it as "CSV UTF-8", or name its encoding. The first example is saved as Windows-1252.',
        "deck.csv",
        "title\nGemüse",
        "title\nGemüse",
        ("validate {}", "validate {} --encoding cp1252"),
    ),
    "text-cut": Code(
        "warning",
        "In YAML, a # after a space starts a comment, so the end of a text was lost.",
        "deck.yaml",
        "cards:\n  - title: Moose #1",
        'cards:\n  - title: "Moose #1"',
    ),
    "crossing-skippable": _moose(
        "warning",
        "A FAST TRACK leads past a crossing, so some moose will never stop there.",
        "length: 40\ncrossings: [20]\nfast_tracks: {15: 24}",
        "length: 40\ncrossings: [20]\nfast_tracks: {15: 19}",
    ),
    "text-contradicts-effect": _deck(
        "warning",
        "The story names a move that the card does not make. Only English is checked.",
        "title,spaces,text",
        "Gale,2,Go back 3 spaces.",
        "Gale,-3,Go back 3 spaces.",
    ),
    "card-useless": _deck(
        "warning",
        "A Stay Alive! with no Death, a Rapid Recovery with no setback, "
        "or a crossing card on a trail with no crossing. Decks that are given together count as one.",
        "title,effect,spaces",
        "Plaster,recovery,",
        "Plaster,recovery,\nStumble,setback,2",
    ),
    "game-too-long": _deck(
        "warning",
        "One piece needs over 150 rolls on average, or the deck drags players back about as fast as they roll. "
        "pnp build also gives it for a table that would take over two hours.",
        "title,spaces",
        "Gale,-9",
        "Gale,-2",
    ),
    "small-spaces": Code(
        "warning",
        "At the size asked for, a space is under 15 mm across.",
        "board.yaml",
        "size: 100\nsnakes: {87: 24}",
        "size: 100\nsnakes: {87: 24}",
        ("board {} --board-size 120 -o board.pdf", "board {} --board-size 180 -o board.pdf"),
    ),
}
