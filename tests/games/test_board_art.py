"""The geometry of the boards' scenes: nothing that must be read is covered."""

import math
from itertools import combinations, pairwise, product

import numpy as np
import pytest

import pnp
from pnp import shipped
from pnp.games.jungle.art.board import drawing
from pnp.games.jungle.art.board.jumps.plan import plan
from pnp.games.jungle.art.board.words import grid_for
from pnp.games.moose.art.board.layout.windings import lay_out
from pnp.games.moose.art.board.shortcuts.routes import routes
from pnp.games.moose.art.board.shortcuts.search import Search
from pnp.games.moose.art.symbols import season_symbol
from pnp.games.moose.rules.board import MooseBoard, Winding
from pnp.games.registry import GAMES
from pnp.scene.geometry import PT, applied
from pnp.scene.outlines import bounds, evenly, flattened, length, transformed
from pnp.scene.shapes import Group, Patch, Text, Use
from pnp.text.fonts import CAP_HEIGHT
from pnp.track.art.board import SMALLEST_SPACE
from tests.helpers import draw_board, job, leaves, random_board, valid_board

LOOK = job().look
SIZES = {"moose": [20, 40, 80, 137, 225], "jungle": [20, 27, 63, 100, 400]}
BOARDS = {f"{game} {size}": (game, size, size // 7, size, 40) for game in GAMES for size in SIZES[game]}


def text_box(text, matrix):
    em = text.size * PT
    width = sum(text.font.advances[character] for character in text.text) * em
    return bounds(
        [applied(matrix, text.x, text.y - CAP_HEIGHT * em), applied(matrix, text.x + width, text.y)]
    )


def inked(path, matrix):
    """Points all along a path's line, and how far its ink reaches from them."""
    points, outline = [], transformed(path.outline, matrix)
    starts = [index for index, (letter, _) in enumerate(outline) if letter == "M"]
    for start, end in pairwise([*starts, len(outline)]):
        line = list(flattened(outline[start:end], 4))
        points += evenly(line, 1) if len(line) > 1 else line
    return np.array(points), path.width / 2 * math.hypot(*matrix[:2]) * bool(path.stroke)


def within_reach(edges, path, matrix):
    """The boxes that it might touch. A curve stays among its control points, so few paths need be traced."""
    outline = transformed(path.outline, matrix)
    hull = np.array([value for _, values in outline for value in values]).reshape(-1, 2)
    reach = path.width / 2 * math.hypot(*matrix[:2])
    near = (edges[:, :2] < hull.max(axis=0) + reach) & (edges[:, 2:] > hull.min(axis=0) - reach)
    return np.nonzero(near.all(axis=1))[0]


def touches(box, points, reach):
    """`reach` is one for all the points, or one for each."""
    x, y = points.T
    is_across = (x > box.x - reach) & (x < box.right + reach)
    return bool((is_across & (y > box.y - reach) & (y < box.bottom + reach)).any())


def drawn_with_plan(jungle):
    """A Jungle board's art, and the plan that it was drawn from, which is too slow to make twice."""
    plans = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drawing, "plan", lambda *given: plans.append(plan(*given)) or plans[-1])
        return drawing.draw_board(jungle, LOOK), *plans


def scenery_of(art):
    (scenery,) = (item for item in art.scene.items[0].items if getattr(item, "tag", "") == "scenery")
    return scenery


@pytest.mark.parametrize("name", [*BOARDS, *shipped.names("boards")])
def test_nothing_that_must_be_seen_is_covered(name):
    board = valid_board(*BOARDS[name]) if name in BOARDS else pnp.load(name)
    if board.game == "jungle":
        art, planned = drawn_with_plan(board)
        assert_heads_lie_clear(board, planned.ways)
    else:
        art = draw_board(board, LOOK)
        assert_arrows_lie_clear(board, art)
    assert_no_word_or_number_is_covered(board, art)


def assert_no_word_or_number_is_covered(board, art):
    boxes, edges, numbers = [], np.empty((0, 4)), set()
    for item, matrix, tag in leaves(art.scene.items):
        if isinstance(item, Text):
            box = text_box(item, matrix)
            assert 0 < box.x < box.right < art.scene.width and 0 < box.y < box.bottom < art.scene.height
            assert (
                not ((edges[:, :2] < (box.right, box.bottom)) & (edges[:, 2:] > box[:2])).all(axis=1).any()
            ), item.text
            boxes.append((box, item.text))
            edges = np.vstack([edges, (box.x, box.y, box.right, box.bottom)])
            numbers |= {item.text} if tag == f"words {item.text}" else set()
        elif isinstance(item, Patch) and item.outline and boxes:
            near = [boxes[index] for index in within_reach(edges, item, matrix)]
            ink = inked(item, matrix) if near else None
            assert [(text, tag) for box, text in near if touches(box, *ink)] == []
    assert numbers >= {str(square) for square in range(1, board.size + 1)}
    assert art.space >= SMALLEST_SPACE


def assert_heads_lie_clear(board, jumps):
    layout = grid_for(board, LOOK)
    points = {start: way.points for start, way in jumps.items()}
    for start, way in points.items():
        for square, point in ((start, way[0]), (board.leads[start], way[-1])):
            assert touches(layout.face(square).inset(layout.unit * 0.17), np.array([point]), 0)
    for head, other in product(board.snakes, jumps):
        clear = max(jumps[head].unit, jumps[other].unit) * 0.27
        assert head == other or all(math.dist(point, points[other][0]) > clear for point in points[head])


def assert_arrows_lie_clear(board, art):
    layout = lay_out(board)
    assert all(
        math.dist(layout.spaces[a], layout.spaces[b]) > layout.radius(a) + layout.radius(b)
        for a, b in combinations(range(board.size + 1), 2)
    )
    ways = routes(layout, board.leads)
    for start, way in ways.items():
        for space, point in ((start, way[0]), (board.leads[start], way[-1])):
            assert math.dist(point, layout.spaces[space]) == pytest.approx(layout.radius(space))
    if not ways:
        return
    shafts = np.array([point for way in ways.values() for point in evenly(way, 1)])
    for item, matrix, _ in leaves(art.scene.items):
        if isinstance(item, Text):
            assert not touches(text_box(item, matrix), shafts, 1.5), item.text
    groups = [item for item in art.scene.items if isinstance(item, Group)]
    props = [[prop] for prop in scenery_of(art).items]
    path_points = np.array(layout.path)
    for prop in props + [group.items[:1] for group in groups if group.tag == "sign"]:
        box = bounds(
            p for path, matrix, _ in leaves(prop) for p in flattened(transformed(path.outline, matrix), 2)
        )
        assert not touches(box, shafts, 1.8)
        assert not touches(box, path_points, layout.diameter * 0.35)


def test_many_long_arrows_cost_what_their_length_does(monkeypatch):
    searches, way = [], Search.way
    monkeypatch.setattr(Search, "way", lambda search, *ends: searches.append(search) or way(search, *ends))
    board = random_board("moose", 500, 125, seed=1)
    layout = lay_out(board)
    ways = routes(layout, board.leads).values()
    assert sum(len(search.tried) for search in searches) < 2 * sum(map(length, ways))
    spaces = np.array([complex(*spot) for spot in layout.spaces])
    for way in ways:
        shaft = np.array([complex(*point) for point in evenly(way, 3)])
        assert np.abs(shaft[:, None] - spaces).min() > layout.diameter * 0.45


def test_a_sprawling_map_gets_scenery_for_its_spaces_not_its_acres():
    cells = [(x, 0) for x in range(100)] + [(99, y) for y in range(1, 100)]
    scenery = scenery_of(draw_board(MooseBoard(len(cells) - 1, drawn=tuple(cells)), LOOK))
    assert 0 < len(scenery.items) < 5 * len(cells)


def test_every_space_shows_its_season():
    board = pnp.load("moose-lakeside")
    words = {item.tag: item for item in draw_board(board, LOOK).scene.items if isinstance(item, Group)}
    for space in range(1, board.size):
        assert season_symbol(LOOK, board.season(space)) in [
            i.scene for i in words[f"words {space}"].items if isinstance(i, Use)
        ]


@pytest.mark.parametrize("shape", Winding)
def test_spaces_never_touch_whatever_the_length(shape):
    for size in range(4, 260, 5):
        layout = lay_out(MooseBoard(size, layout=shape))
        spots, radii = np.array(layout.spaces), np.array([layout.radius(space) for space in range(size + 1)])
        gaps = np.hypot(*(spots[:, None] - spots).T) - radii - radii[:, None]
        assert (gaps[np.triu_indices(size + 1, 1)] > 0).all(), size
