"""Trails along their maker's own points."""

import math
import random
import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.findings import squares_of
from pnp.games.moose.art.board.layout.windings import lay_out
from pnp.scene.outlines import bounds
from pnp.track.art.board import BOARD_HEIGHT, BOARD_WIDTH, SMALLEST_SPACE
from tests.helpers import codes, draw_board, findings, job, load

HOOK = [[0, 0], [40, 5], [55, 30], [10, 45]]
KNOT = [[0, 0], [60, 40], [60, 0], [0, 40]]


def along(path, length=30):
    return {"game": "moose", "length": length, "path": path}


def freehand(shake):
    """A spiral of 620 points, by a hand that shakes and sometimes rests."""
    chance = random.Random(1)
    points = [
        [round((190 - t / 4.2) * turn(t / 45) + chance.gauss(0, shake)) for turn in (math.cos, math.sin)]
        for t in range(620)
    ]
    return [points[0], *points]


def assert_roomy(board):
    layout = lay_out(board)
    assert len(layout.spaces) == board.size + 1 and layout.diameter >= SMALLEST_SPACE
    for a, b in combinations(range(board.size + 1), 2):
        assert math.dist(layout.spaces[a], layout.spaces[b]) > layout.radius(a) + layout.radius(b)
    for space, (x, y) in enumerate(layout.spaces):
        land = layout.land.inset(layout.radius(space))
        assert land.x < x < land.right and land.y < y < land.bottom


def followed(values, hint):
    """The file as someone who did what the hint says would leave it."""
    path = list(values["path"])
    if moved := re.fullmatch(r"move point (\d+) to \[(.+), (.+)\]", hint):
        path[int(moved[1]) - 1] = [float(moved[2]), float(moved[3])]
    elif hint.startswith("take out point"):
        runs = [(int(a), int(b or a)) for a, b in re.findall(r"(\d+)(?: to (\d+))?", hint)]
        path = [point for n, point in enumerate(path, 1) if not any(a <= n <= b for a, b in runs)]
    elif length := re.search(r"length: (\d+)", hint):
        return values | {"length": int(length[1])}
    else:
        assert "take out the path" in hint
        return {key: value for key, value in values.items() if key != "path"}
    return values | {"path": path}


@pytest.mark.parametrize("length", [4, 12, 30, 80, 200])
def test_the_trail_runs_through_the_points(length):
    board = pnp.load(along(HOOK, length))
    assert_roomy(board)
    layout = lay_out(board)
    (x, y), scale = layout.spaces[0], (layout.spaces[-1][1] - layout.spaces[0][1]) / 45
    assert scale > 0
    for across, down in HOOK:
        assert min(math.dist((x + across * scale, y + down * scale), spot) for spot in layout.path) < 8


def test_the_board_grows_only_when_it_must():
    assert lay_out(pnp.load(along(HOOK, 15)))[:2] == (BOARD_WIDTH, BOARD_HEIGHT)
    assert lay_out(pnp.load(along(HOOK, 80))).width > 2 * BOARD_WIDTH


@pytest.mark.parametrize(("unit", "shift"), [(0.001, 0), (1e6, -5e7), (0.37, -12.5)])
def test_any_unit_gives_the_same_trail(unit, shift):
    other = [[x * unit + shift, y * unit + shift] for x, y in HOOK]
    ours, theirs = (lay_out(pnp.load(along(path))).spaces for path in (HOOK, other))
    assert max(map(math.dist, ours, theirs)) < 0.2


@pytest.mark.parametrize("shake", [1, 4])
def test_a_shaking_hand_draws_the_trail_that_a_steady_one_does(shake):
    assert pnp.validate(along(freehand(shake), 70)) == []
    shaky, steady = (pnp.load(along(freehand(amount), 70)) for amount in (shake, 0))
    assert_roomy(shaky)
    assert bounds(lay_out(shaky).path).width == pytest.approx(bounds(lay_out(steady).path).width, rel=0.15)


@pytest.mark.parametrize(
    ("path", "length", "words"),
    [
        (KNOT, 40, "crosses itself at space 7 and space 33, between points 1 and 2"),
        ([[0, 0], [9, 0], [9, 9], [0, 9], [0, 0]], 40, "too close to itself at START and FINISH"),
        ([[0, 0], [100, 10], [0, 20], [100, 30]], 40, "bends too tightly"),
        ([[0, 0], [1, 0]], 500, "over 3 metres"),
        ([[t - 30 * math.sin(t / 10), 30 * math.cos(t / 10)] for t in range(30, 160)], 50, "crosses itself"),
    ],
    ids=["knot", "ring", "hairpin", "straight", "loops"],
)
def test_a_crowded_trail_has_a_hint_that_works_and_a_picture(path, length, words, rough_times):
    values = along(path, length)
    (found,) = pnp.validate(values, picture="crowded.png", dpi=20)
    assert found.code == "trail-crowded" and words in found.message
    assert Path("crowded.png").exists()
    assert pnp.validate(followed(values, found.hint)) == []


def test_a_crowded_place_is_found_at_its_points_line():
    (found,) = findings("length: 40\npath:\n" + "".join(f"  - {point}\n" for point in KNOT))
    assert (found.line, squares_of(found)) == (6, (7, 33))


@settings(max_examples=25, deadline=None)
@given(
    st.lists(st.tuples(*[st.integers(-50, 50)] * 2), min_size=2, max_size=6, unique=True), st.integers(4, 70)
)
def test_any_path_has_room_or_a_hint_that_gives_it(points, length):
    values = along(list(map(list, points)), length)
    for found in pnp.validate(values):
        assert found.code == "trail-crowded"
        values = followed(values, found.hint)
    assert_roomy(pnp.load(values))


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("path: []", "bad-value", "no points"),
        ("path:", "bad-value", "no points"),
        ("path: [[1, 2]]", "bad-value", "only one point"),
        ("path: [[1, 2], [1, 2], [5, 5]]", "bad-value", "point 2 of the path repeats"),
        ("path: [[1, 2], [left, 3]]", "bad-value", '"left", which is not a number'),
        ("path: [[1, 2], [nan, 3]]", "bad-value", "not a number"),
        ("path: [[1, 2], [3, 4, 5]]", "bad-value", "point 2 of the path has 3 numbers"),
        ("path: 0 0 4 5 6", "bad-value", "point 3 of the path has 1 number"),
        ("path: [[1, 2], [[3], 4]]", "bad-value", "not a list"),
        ("path: {a: b}", "bad-value", "list of points"),
        ("path: [[1, 2], [1e999, 3]]", "too-large", "too far out"),
        ("path: " + "1 2 3 4 " * 2600, "too-large", "over 5,000 points"),
        (f"layout: spiral\npath: {HOOK}", "bad-value", "beside a path"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_path(text, code, words):
    (found,) = findings(f"length: 30\n{text}")
    assert (found.code, found.line) == (code, 2) and words in found.message


def test_a_path_cannot_stand_beside_a_map():
    assert codes(f"map: SoooF\npath: {HOOK}") == ["bad-value"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "length,30\npath,0 0,40 5,55 30,10 45"),
        ("a.csv", "game,moose\nlength,30\npath,0,0,40,5,55,30,10,45"),
        ("a.yaml", "length: 30\npath: 0,0 40,5 55,30 10,45"),
        ("a.yaml", "length: 30\npath: [{x: 0, y: 0}, {x: 40, y: 5}, {y: 30, x: 55}, {X: 10, Y: 45.0}]"),
    ],
)
def test_other_spellings(name, text):
    assert pnp.to_dict(load(text, name))["path"] == HOOK


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv"])
@pytest.mark.parametrize("path", [[[-0.5, 1e-5], [40.125, -5], [55, 30]], freehand(1)], ids=["few", "many"])
def test_a_path_is_saved_without_loss(path, suffix):
    assert pnp.to_dict(pnp.save(along(path), f"a.{suffix}"))["path"] == path


@pytest.mark.parametrize("source", ["moose-standard", "moose-lakeside", along(HOOK) | {"go_backs": {20: 9}}])
def test_a_board_without_its_shortcuts_keeps_its_spaces(source):
    board, look = pnp.load(source), job().look
    blank = draw_board(replace(board, jumps=()), look)
    assert blank.spots == draw_board(board, look).spots
    assert not any(getattr(item, "tag", "") == "arrow" for item in blank.scene.items)
