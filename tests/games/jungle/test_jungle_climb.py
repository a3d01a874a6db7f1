"""The Jungle board as a place: its squares, its walkway, its waiting places and its jumps, going by what is drawn."""

import json
from dataclasses import replace
from itertools import pairwise, permutations

import numpy as np
import pytest

import pnp
from pnp.export.png import images
from pnp.games.jungle.art.board.grid import lay_out
from pnp.games.jungle.art.board.jumps.plan import plan
from pnp.games.jungle.art.board.words import grid_for, has_room_for
from pnp.games.jungle.art.pieces import WIDEST_PIECE
from pnp.games.jungle.rules.board import JungleBoard, Rules
from pnp.press.pieces.folds import STANDEE_DEPTH
from pnp.scene.geometry import Box
from pnp.scene.outlines import bounds, evenly, flattened, transformed
from pnp.scene.shapes import Group, Patch
from pnp.text import emoji
from pnp.track.art.board import BOARD_HEIGHT, BOARD_WIDTH, SMALLEST_SPACE
from pnp.track.labels import Label
from tests.games.jungle.test_jungle_labels import (
    SHIPPED,
    apart,
    crossed,
    labelled,
    printed,
    within,
    words_by_square,
)
from tests.games.test_board_art import drawn_with_plan, inked, touches
from tests.helpers import draw_board, job, leaves, random_board, write
from tests.theme.contrasts import contrasts

LOOK = job().look
GRIDS = [(9, None), (47, None), (36, 3), (100, 20), (63, 7), (100, None), (20, 20), (400, None), (1000, None)]


def tagged(items, tag):
    for item in items:
        if isinstance(item, Group):
            yield from [item] if item.tag == tag else tagged(item.items, tag)


def ink_of(*groups):
    patches = (
        (item, matrix) for item, matrix, _ in leaves(groups) if isinstance(item, Patch) and item.outline
    )
    return np.concatenate([inked(*patch)[0] for patch in patches])


def distances(points, others):
    (x, y), (other_x, other_y) = np.asarray(points).T, others.T
    return np.sqrt(((x[:, None] - other_x) ** 2 + (y[:, None] - other_y) ** 2).min(axis=1))


def assert_nothing_is_in_doubt(board):
    art, planned = drawn_with_plan(board)
    grid, items, ways = grid_for(board, LOOK), art.scene.items, planned.ways
    spines = {start: np.array(evenly(way.points, 1)) for start, way in ways.items()}
    ink = {foot: ink_of(ladder) for foot, ladder in zip(board.ladders, tagged(items, "ladder"), strict=True)}
    snakes = zip(board.snakes, tagged(items, "snake"), tagged(items, "head"), strict=True)
    ink |= {start: ink_of(body, head) for start, body, head in snakes}
    assert not crossed(art)
    for start, way in ways.items():
        for square, end in (start, way.points[0]), (board.leads[start], way.points[-1]):
            assert touches(grid.face(square).inset(grid.unit * 0.17), np.array([end]), 0)
            assert distances([end], ink[start])[0] < way.unit * 0.15
    for (start, way), (other, other_way) in permutations(ways.items(), 2):
        # Nothing that is drawn is wider than a quarter of its unit, so this far from its lines is outside it.
        assert distances([way.points[0], way.points[-1]], ink[other]).min() > other_way.unit * 0.12, (
            start,
            other,
        )
        near = distances(spines[start], spines[other]) < way.unit * 0.12
        assert max(map(len, near.tobytes().split(b"\0"))) < grid.unit * 1.3, (start, other)


@pytest.mark.parametrize("name", SHIPPED)
def test_nothing_is_in_doubt_on_a_shipped_board(name):
    assert_nothing_is_in_doubt(pnp.load(name))


@pytest.mark.parametrize(("seed", "share"), [(12, 0), (10, 1)], ids=["plain", "labelled"])
@pytest.mark.parametrize(("size", "columns"), [(30, None), (36, 3), (63, 7), (100, 20), (100, None)])
def test_nothing_is_in_doubt_on_a_random_board(size, columns, seed, share):
    board = replace(random_board("jungle", size, size // 7, seed, 30), columns=columns)
    assert_nothing_is_in_doubt(labelled(board, share=share, seed=seed))


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("size", "columns"), GRIDS)
def test_the_walkway_joins_each_square_to_the_next_and_to_no_other(size, columns, rules):
    board = JungleBoard(size, columns=columns, rules=rules)
    grid, art = lay_out(board), draw_board(board, LOOK)
    (walkway,) = tagged(art.scene.items, "walkway")
    decks = [
        bounds(flattened(transformed(path.outline, matrix)))
        for path, matrix, _ in leaves([walkway])
        if path.fill
    ]
    spots = np.array([art.spots[square] for square in range(1, size + 1)])
    joined = [
        tuple(
            np.nonzero(
                ((spots > deck.inset(-1)[:2]) & (spots < (deck.right + 1, deck.bottom + 1))).all(axis=1)
            )[0]
            + 1
        )
        for deck in decks
    ]
    assert sorted(joined) == [(1,), *pairwise(range(1, size + 1)), *([] if board.is_classic else [(size,)])]
    face = grid.face(1)
    assert round(face.width, 6) >= SMALLEST_SPACE and face.height > SMALLEST_SPACE * 0.88
    if size <= 144 and grid.columns <= 12 and grid.rows <= 12:
        assert face.height >= SMALLEST_SPACE and grid.width <= BOARD_WIDTH and grid.height <= BOARD_HEIGHT


def rooms(board, tag):
    groups = tagged(draw_board(board, LOOK).scene.items, tag)
    return [bounds(flattened(group.clip or group.items[0].outline)) for group in groups]


def pieces_in(box):
    """Their feet are triangles, which stand in rows, pointing up and down by turns."""
    return max(
        (along // (WIDEST_PIECE / 2) - 1) * (across // (WIDEST_PIECE * STANDEE_DEPTH))
        for along, across in permutations(box[2:])
    )


@pytest.mark.parametrize(("size", "columns"), [*GRIDS[:-1], (95, 10), (85, 10), (50, 20)])
def test_there_is_room_for_every_piece(size, columns):
    board = JungleBoard(size, columns=columns)
    grid, pens, (lawn,), (nest,) = (
        lay_out(board),
        *(rooms(board, tag) for tag in ("pen", "grazing area", "nest")),
    )
    assert (
        len(pens) == 6 and min(map(pieces_in, pens)) >= 7 and pieces_in(lawn) >= 42 and pieces_in(nest) >= 8
    )
    places = [*pens, lawn, nest, grid.area]
    assert all(within(place, Box(0, 0, grid.width, grid.height)) for place in places)
    assert all(apart(a, b) for a, b in permutations(places, 2))
    assert lawn.x < grid.spot(size)[0] < lawn.right


def test_there_are_only_the_places_that_the_table_needs():
    board = JungleBoard(30).with_counts({"players": 3, "mice": 0})
    assert [len(rooms(board, tag)) for tag in ("pen", "grazing area", "nest")] == [3, 1, 0]
    assert not rooms(replace(board, rules=Rules.CLASSIC), "grazing area")


@pytest.mark.parametrize(("size", "words"), [(30, 60), (100, 14), (400, 4)])
def test_a_label_may_take_its_whole_cell(size, words):
    plain = JungleBoard(size)
    labels = (Label(5, " ".join(["banana"] * count)) for count in range(words, 400))
    fitting = None
    while has_room_for(label := next(labels), plain, LOOK):
        fitting = label
    board = replace(plain, labels=(fitting,))
    grid = grid_for(board, LOOK)
    assert grid.face(5) == grid.box(5) and grid.area.x == 15 and grid.swollen == {5}
    drawn = printed(words_by_square(draw_board(board, LOOK))[5])
    assert " ".join(text.text for text, _ in drawn) == f"5 {fitting.text}"


@pytest.mark.parametrize("rules", Rules)
def test_emoji_and_their_credit_come_only_when_asked_for(rules, monkeypatch):
    def has_credit(board):
        return any("OpenMoji" in text.text for text, _ in printed(draw_board(board, LOOK).scene.items))

    board = labelled(JungleBoard(30, rules=rules), share=0.2)
    assert has_credit(replace(board, title="Frogs 🐸"))
    monkeypatch.delattr(emoji, "picture")
    assert not has_credit(board)


@pytest.mark.parametrize("name", [*SHIPPED, "classic rules"])
def test_line_art_takes_under_a_quarter_of_the_ink(name):
    board = pnp.load(name) if name in SHIPPED else replace(pnp.load("jungle-classic"), rules=Rules.CLASSIC)
    scenes = [draw_board(board, job(theme=theme).look).scene for theme in ("color", "low-ink")]
    color, line_art = (255 - np.asarray(image.convert("L")).mean() for image in images(scenes, 100))
    assert line_art < color / 4


@pytest.mark.parametrize("line_art", [False, True])
@pytest.mark.parametrize("rules", Rules)
def test_every_word_reads_in_a_dark_theme(rules, line_art):
    dark = dict.fromkeys(("cream", "gold", "wood", "sand", "spring_land", "water", "sky"), "#1b1b2f")
    look = job(theme=write("t.yaml", json.dumps({"line_art": line_art, "colors": dark}))).look
    board = replace(pnp.load("jungle-little"), rules=rules, labels=(Label(4, "Frog 🐸"),))
    of_texts, _ = contrasts([draw_board(board, look).scene])
    assert len(of_texts) > 35 and {text for ratio, text in of_texts if ratio < 4.4} == set()


@pytest.mark.parametrize("name", SHIPPED)
def test_a_boards_tags_are_of_one_size(name):
    board = pnp.load(name)
    words = plan(board, grid_for(board, LOOK), LOOK).words
    assert len({round(words[start][1].box.height, 2) for start in board.leads}) == 1
