"""The jumps and the words, planned together.

The jumps go first, and each square's words move out of their way. A jump that still covers one is routed again round
the words where they now stand, and the words move again. Each round makes such a jump slimmer or lets it bend.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pnp.games.jungle.art.grid import Grid
from pnp.games.jungle.art.placing import (
    NO_DISCS,
    NUMBER_PLACES,
    TAG_PLACES,
    Placed,
    SquareWords,
    along_an_edge,
    anywhere,
    discs_by_square,
    overlaps,
)
from pnp.games.jungle.art.routing import Router, start_of
from pnp.games.jungle.art.ways import HEAD_SIZE, Way
from pnp.games.jungle.art.words import label_on, number_art, plates, tag_art
from pnp.games.jungle.board import JungleBoard
from pnp.scene.look import Look

CROWDED, GIRTH_IN_A_CROWD = 0.3, 0.8  # with labels on this share of the squares, all jumps start slimmer
# Of the jumps that are routed again, in each round. Numbers alone are soon out of the way.
GIRTHS_AMONG_LABELS, GIRTHS_AMONG_NUMBERS = (0.8, 0.8, 0.7, 0.62, 0.62), (0.9,)
WORD, SETTLED_WORD = 16.0, 150.0  # what it costs to cross one, before and after it has had a chance to move
SMALL_NUMBER = 0.78


class Plan(NamedTuple):
    ways: dict[int, Way]  # by the square where each starts
    words: dict[int, list[Placed]]  # each square's number, then any tag, then any label
    covering: dict[int, float]  # the ways that reach into words, and how far


def plan(board: JungleBoard, grid: Grid, look: Look) -> Plan:
    squares = {square: _words_of(board, grid, look, square) for square in range(1, board.size + 1)}
    girth = GIRTH_IN_A_CROWD if len(board.labelled) > CROWDED * board.size else 1
    starts = {start: start_of(board, grid, start) for start in board.leads}
    taken = {
        start: np.array([(*starts[start], grid.unit * girth * HEAD_SIZE)])
        for start in board.labelled.keys() & starts
    }
    words = {
        square: each.placed(taken.get(square, NO_DISCS), tucked=True) for square, each in squares.items()
    }
    ways = Router(board, grid, words, WORD, girth).routed({}, board.leads, may_bend=False)
    return _settled(grid, squares, _mended(board, grid, squares, ways), tucked=False)


def _mended(
    board: JungleBoard, grid: Grid, squares: Mapping[int, SquareWords], ways: dict[int, Way]
) -> dict[int, Way]:
    best = latest = _settled(grid, squares, ways, tucked=True)
    for girth in GIRTHS_AMONG_LABELS if board.labelled else GIRTHS_AMONG_NUMBERS:
        if not latest.covering:
            break
        router = Router(board, grid, latest.words, SETTLED_WORD, girth)
        latest = _settled(
            grid, squares, router.routed(latest.ways, latest.covering, may_bend=True), tucked=True
        )
        best = min(best, latest, key=lambda tried: sum(tried.covering.values()))
    return best.ways


def _settled(grid: Grid, squares: Mapping[int, SquareWords], ways: dict[int, Way], *, tucked: bool) -> Plan:
    near, words = discs_by_square(ways, grid), {}
    covering: dict[int, float] = {}
    for square, each in squares.items():
        crossing = near.get(square, {})
        words[square] = each.placed(np.concatenate([NO_DISCS, *crossing.values()]), tucked=tucked)
        edges = np.array([(box.x, box.y, box.right, box.bottom) for _, box in words[square]])
        for start, discs in crossing.items():
            if depth := float(overlaps(edges, discs).sum()):
                covering[start] = covering.get(start, 0) + depth
    return Plan(ways, words, covering)


def _words_of(board: JungleBoard, grid: Grid, look: Look, square: int) -> SquareWords:
    box, unit = grid.box(square), grid.unit
    shrinks = (1, SMALL_NUMBER) if square in board.labelled else (1,)
    numbers = [number_art(board, look, square, unit * shrink) for shrink in shrinks]
    words = [along_an_edge(numbers, box, NUMBER_PLACES)]
    if square in board.leads:
        words.append(along_an_edge([tag_art(look, square, board.leads[square], unit)], box, TAG_PLACES))
    # A board with a label that does not fit is still drawn, to show its faults.
    if (label := label_on(board, look, square)) and (sizes := plates(label, board, look, box)):
        words.append(anywhere(sizes, box))
    return SquareWords(words, unit)
