"""A trail drawn with letters."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.files.faults import BAD_VALUE, TOO_LARGE
from pnp.files.values import Items, Scalar, Value, place_within
from pnp.files.writing import Drawing
from pnp.findings import Code, Example, Finding, Place, error
from pnp.games.moose.board import FEWEST_SPACES, START, Cell, Crossing, MooseBoard
from pnp.games.moose.checks import CROSSING_UNREACHABLE
from pnp.prose import counted, quoted
from pnp.track.check_jumps import DUPLICATE_JUMP
from pnp.track.jumps import MOST_SQUARES, Jump

MOST_SIDE = 200
_NOTHING = ".·•"
_SHORTCUT_LETTERS = "ABCDEGHIJKLMNPQRTUVWYZ"


TRAIL_BROKEN = Code(
    "trail-broken",
    "error",
    "A drawn trail has a gap, a fork or stray spaces, or lacks its one S or F. Spaces join left, right, "
    "above and below, so two stretches need a row of dots between them.",
    Example(
        "board.yaml",
        head="game: moose",
        bad="map: |\n  S o o o\n  F o o o",
        mended="map: |\n  S o o o\n  . . . o\n  F o o o",
    ),
)


class Mark(NamedTuple):
    letter: str
    place: Place


def read_map(value: Value, findings: list[Finding]) -> tuple[MooseBoard, bool]:
    """As much of the board as can be followed from S, and whether that is all the way to F."""
    marks = _marks(value, findings)
    if marks is None:
        return MooseBoard(), False
    start = _the_one("S", "start", marks, value.place, findings)
    finish = _the_one("F", "finish", marks, value.place, findings)
    if start is None or finish is None:
        return MooseBoard(), False
    trail, fault = _follow(marks, start, finish)
    if fault is None and len(trail) <= FEWEST_SPACES:
        message = f"the trail has {counted(len(trail) - 2, 'space')} between S and F, too few to play on"
        fault = error(BAD_VALUE, marks[finish].place, message, f"draw at least {FEWEST_SPACES - 1}")
    if fault:
        findings.append(fault)
        _shortcuts(marks, {}, findings)
        board = MooseBoard(len(trail) - 1, drawn=tuple(trail))
        return (board if board.size >= FEWEST_SPACES else MooseBoard()), False

    findings += _strays(marks, set(trail))
    spaces = {cell: space for space, cell in enumerate(trail)}
    crossings = tuple(
        Crossing(spaces[cell], "", marks[cell].place) for cell in trail if marks[cell].letter == "X"
    )
    return MooseBoard(
        len(trail) - 1, _shortcuts(marks, spaces, findings), crossings, drawn=tuple(trail)
    ), True


def write_map(board: MooseBoard) -> Drawing:
    letters = {START: "S", board.size: "F"} | dict.fromkeys(board.stops, "X")
    capitals = dict(
        zip(dict.fromkeys(board.leads.values()), _SHORTCUT_LETTERS)
    )  # by the space that each leads to
    for start, end in board.leads.items():
        letters |= {start: capitals[end], end: capitals[end].lower()}
    marks = {cell: letters.get(space, "o") for space, cell in enumerate(board.drawn)}
    columns, rows = (range(max(along) + 1) for along in zip(*board.drawn))
    return Drawing("".join(" ".join(marks.get((x, y), ".") for x in columns) + "\n" for y in rows))


def _rows(value: Value) -> Iterator[tuple[str, Place]]:
    for part in value.items if isinstance(value, Items) else [value]:
        if isinstance(part, Scalar):
            # A block's first line holds only its key, whose letters must not be taken for a row.
            place = part.place._replace(start=len(part.place.source)) if len(part.lines) > 1 else None
            for line in part.text.split("\n"):
                if line.strip():
                    place = place_within(part, line.strip(), place)
                    yield line.strip(), place


def _marks(value: Value, findings: list[Finding]) -> dict[Cell, Mark] | None:
    marks: dict[Cell, Mark] = {}
    odd: set[str] = set()
    if isinstance(value, Scalar) and len(value.lines) > 2 and "|" not in value.place.source:
        message = "YAML has run the rows of this map together"
        findings.append(error(BAD_VALUE, value.place, message, "start it with map: | on a line of its own"))
        return None
    for row, (line, place) in enumerate(_rows(value)):
        column = 0
        for offset, typed in enumerate(line):
            if typed.isspace():
                continue
            if max(row, column) >= MOST_SIDE or len(marks) > MOST_SQUARES + 1:
                message = f"a map may have {MOST_SQUARES:,} spaces, and {MOST_SIDE} rows or columns, at most"
                findings.append(error(TOO_LARGE, place, message, "draw a smaller one"))
                return None
            for letter in "..." if typed == "…" else typed:  # a word processor's three dots
                if letter not in _NOTHING:
                    start = place.start + offset
                    at = place._replace(column=start + 1, start=start, width=1)
                    if not (letter.isascii() and letter.isalpha()):
                        if letter not in odd:
                            hint = "use S, F, o, X, a dot for nothing, or a pair of letters such as A and a"
                            findings.append(
                                error(BAD_VALUE, at, f"{quoted(letter)} means nothing on a map", hint)
                            )
                        odd.add(letter)
                    marks[column, row] = Mark(letter.upper() if letter in "sfox" else letter, at)
                column += 1
    if len(marks) > MOST_SQUARES + 1:
        findings.append(
            error(TOO_LARGE, value.place, f"the map has over {MOST_SQUARES:,} spaces", "draw a smaller one")
        )
    return None if odd or len(marks) > MOST_SQUARES + 1 else marks


def _the_one(
    letter: str, name: str, marks: dict[Cell, Mark], place: Place, findings: list[Finding]
) -> Cell | None:
    cells = [cell for cell, mark in marks.items() if mark.letter == letter]
    if len(cells) == 1:
        return cells[0]
    message = f"the map needs one {letter} for its {name}, and has {len(cells) or 'none'}"
    hint = (
        f"keep one {letter}; it cannot name a shortcut" if cells else f"put {letter} at one end of the trail"
    )
    findings.append(error(TRAIL_BROKEN, marks[cells[1]].place if cells else place, message, hint))
    return None


def _neighbours(cell: Cell, marks: dict[Cell, Mark]) -> list[Cell]:
    x, y = cell
    return [near for near in ((x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)) if near in marks]


def _follow(marks: dict[Cell, Mark], start: Cell, finish: Cell) -> tuple[list[Cell], Finding | None]:
    trail = [start]
    while True:
        here = trail[-1]
        onward = [cell for cell in _neighbours(here, marks) if cell not in trail[-2:]]
        space = len(trail) - 1
        where = f"space {space}" if space else "S"
        if here == finish and not onward:
            return trail, None
        if here == finish:
            message, hint = "the trail goes on past F", "put F at its very end, with dots on its other sides"
        elif len(onward) > 1:
            message = f"the trail forks at {where}"
            hint = "two stretches need a row or column of dots between them; "
            hint += "blanks are ignored, so only dots keep a place"
        elif not onward:
            message = f"the trail stops at {where}, short of F"
            hint = "fill the gap with o; spaces join left, right, above and below, and only dots keep a place"
        else:
            trail.append(onward[0])
            continue
        return trail, error(TRAIL_BROKEN, marks[here].place, message, hint, [space])


def _strays(marks: dict[Cell, Mark], seen: set[Cell]) -> Iterator[Finding]:
    hint = "join it to the trail, or turn its letters into dots"
    for cell in marks:
        if cell in seen:
            continue
        island = [cell]
        seen.add(cell)
        for member in island:
            fresh = [near for near in _neighbours(member, marks) if near not in seen]
            seen.update(fresh)
            island += fresh
        crossings = [member for member in island if marks[member].letter == "X"]
        for member in crossings:
            message = (
                f"the crossing in row {member[1] + 1} of the map is off the trail, so no moose can get there"
            )
            yield error(CROSSING_UNREACHABLE, marks[member].place, message, hint)
        if not crossings:
            message = f"a stretch of {counted(len(island), 'space')} in row {cell[1] + 1} of the map is off the trail"
            yield error(TRAIL_BROKEN, marks[cell].place, message, hint)


def _shortcuts(marks: dict[Cell, Mark], spaces: dict[Cell, int], findings: list[Finding]) -> tuple[Jump, ...]:
    lettered: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        if mark.letter not in "SFOX":
            lettered.setdefault(mark.letter, []).append(cell)
    jumps = []
    for letter, cells in lettered.items():
        partners, place = lettered.get(letter.swapcase()), marks[cells[-1]].place
        if not partners:
            message = (
                f"there is {letter} on the map but no {letter.swapcase()}, so the shortcut has only one end"
            )
            findings.append(
                error(BAD_VALUE, place, message, f"add {letter.swapcase()}, or change {letter} to o")
            )
        elif letter.islower() and len(cells) > 1:
            message = f"there is more than one {letter}, so {letter.upper()} leads to several spaces"
            findings.append(error(DUPLICATE_JUMP, place, message, "give each shortcut a letter of its own"))
        elif letter.isupper() and partners[0] in spaces:
            end = spaces[partners[0]]
            jumps += [Jump(spaces[c], end, end > spaces[c], marks[c].place) for c in cells if c in spaces]
    return tuple(sorted(jumps, key=lambda jump: jump.start))
