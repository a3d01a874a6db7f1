"""A thin trail takes few sheets."""

import math
from itertools import pairwise

import pytest

import pnp
from pnp.games.moose.art.board.layout.windings import lay_out
from pnp.games.moose.art.board.shortcuts.routes import routes
from pnp.scene.outlines import evenly
from tests.helpers import texts

LINE = {"game": "moose", "length": 24, "crossings": [12]}
SHORTCUTS = {"fast_tracks": {2: 7, 4: 10, 13: 16}, "go_backs": {22: 14, 11: 5}}


def sheets(board, paper="a4"):
    pnp.render("board", "b.pdf", board=board, paper=paper)
    return len(texts("b.pdf"))


@pytest.mark.parametrize(
    ("end", "paper"), [([9, 0], "a4"), ([9, 0], "letter"), ([0, 9], "a4"), ([-7, 9], "a4")]
)
@pytest.mark.usefixtures("words_only")
def test_a_line_takes_three_sheets_whichever_way_it_runs(end, paper):
    assert sheets(LINE | {"path": [[0, 0], end]}, paper) == 3


@pytest.mark.parametrize("joint", [" ", "\n"])
@pytest.mark.usefixtures("words_only")
def test_so_does_a_map_of_one_line(joint):
    assert sheets({"game": "moose", "map": joint.join(["S", *"o" * 11, "X", *"o" * 11, "F"])}) == 3


def test_shortcuts_get_land_to_go_round_the_spaces():
    written = LINE | SHORTCUTS | {"path": [[0, 0], [9, 0]]}
    board = pnp.load(written)
    layout = lay_out(board)
    for start, way in routes(layout, board.leads).items():
        passed = [
            spot for space, spot in enumerate(layout.spaces) if space not in (start, board.leads[start])
        ]
        assert min(math.dist(a, b) for a in evenly(way, 3) for b in passed) > layout.diameter / 2
    assert sheets(written) == 4


def test_a_shape_is_never_turned():
    seven = lay_out(pnp.load(LINE | {"path": [[0, 0], [20, 0], [40, 0], [25, 40], [10, 80]]}))
    (_, top), (_, bottom) = seven.spaces[0], seven.spaces[-1]
    assert bottom - top > 300 and seven.spaces[3][1] == pytest.approx(top, abs=8)


def test_a_turned_trail_starts_on_the_left():
    spaces = lay_out(pnp.load(LINE | {"path": [[0, 9], [0, 0]]})).spaces
    assert all(a[0] < b[0] for a, b in pairwise(spaces))
