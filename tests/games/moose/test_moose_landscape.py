"""The Moose board as a place: room for a crowd, shortcuts that can be read, and little ink in line art."""

import math
import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageStat

import pnp
from pnp.export.png import images
from pnp.games.moose.art.board.land.scenery import NATURE, drawn
from pnp.games.moose.art.board.layout.windings import lay_out
from pnp.games.moose.art.board.trail.clearings import clearings
from pnp.games.moose.rules.board import Crossing, MooseBoard, Waypoint, Winding
from pnp.scene.outlines import flattened, transformed
from pnp.scene.shapes import Group, Patch
from pnp.text import emoji
from tests.helpers import draw_board, job, leaves, trail, valid_board

LOOK, LOW_INK = job().look, job(theme="low-ink").look
SHIPPED = ["moose-standard", "moose-short", "moose-lakeside"]
FOOT = (11, 18)
BENDS = tuple(Waypoint(*spot) for spot in ((0, 0), (40, 5), (55, 30), (10, 45)))
TRAILS = {
    **{
        f"{shape} {size}": MooseBoard(size, layout=shape)
        for shape in Winding
        for size in (8, 40, 76, 110, 300)
    },
    "path": MooseBoard(30, path=BENDS),
}


def tagged(art, tag):
    return [item for item in art.scene.items if isinstance(item, Group) and item.tag == tag]


def spots(outline):
    return np.array([complex(*point) for point in flattened(outline)])


def is_inside(points, rim):
    """By how often the rim winds round each point."""
    angles = np.angle((np.roll(rim, -1) - points[:, None]) / (rim - points[:, None]))
    return np.abs(angles.sum(axis=1)) > math.pi


@pytest.mark.parametrize("name", [*TRAILS, *SHIPPED])
def test_six_pawns_stand_at_start_finish_and_any_crossing(name):
    board = TRAILS.get(name) or pnp.load(name)
    layout = lay_out(board)
    spaces = np.array([complex(*spot) for spot in layout.spaces])
    radii = np.array([layout.radius(space) for space in range(board.size + 1)])
    sole = np.array([complex(x, y) for x in np.linspace(-5.5, 5.5, 5) for y in np.linspace(-9, 9, 7)])
    found = clearings(layout, range(1, board.size), ())
    assert len(found) == board.size + 1
    for space, clearing in found.items():
        feet = clearing.feet()
        assert len(feet) == 6
        for one, other in combinations(feet, 2):
            apart = (one - other) / clearing.turn
            assert abs(apart.real) > FOOT[0] - 0.01 or abs(apart.imag) > FOOT[1] - 0.01
        trodden, rim = (feet[:, None] + sole * clearing.turn).ravel(), spots(clearing.outline(0.1))
        assert is_inside(np.append(trodden, spaces[space]), rim[:-1]).all(), space
        assert np.delete(np.abs(trodden[:, None] - spaces) - radii, space, axis=1).min() > 0, space
        assert trodden.real.min() > 0 and trodden.real.max() < layout.width, space


@pytest.mark.parametrize("look", [LOOK, LOW_INK], ids=["color", "low-ink"])
def test_the_clearings_are_printed(look):
    board = replace(trail(60), crossings=(Crossing(14), Crossing(33)))
    (path,) = (
        item for item in draw_board(board, look).scene.items[0].items if getattr(item, "tag", "") == "path"
    )
    grounds = [spots(item.outline)[:-1] for item in path.items if isinstance(item, Patch) and item.fill]
    found = clearings(lay_out(board), board.stops, ())
    assert set(found) == {0, 14, 33, 60}
    for clearing in found.values():
        assert any(is_inside(clearing.feet(), ground).all() for ground in grounds)


@pytest.mark.parametrize("seed", range(4))
def test_a_shortcut_joins_its_two_spaces_and_keeps_off_the_words_of_others(seed):
    board = valid_board("moose", random.Random(seed).randint(30, 110), 8, seed, 40)
    art, layout = draw_board(board, LOOK), lay_out(board)
    spaces = np.array([complex(*spot) for spot in layout.spaces])
    radii = np.array([layout.radius(space) for space in range(board.size + 1)])
    drawings = zip(sorted(board.leads.items()), tagged(art, "arrow"), tagged(art, "arrowhead"), strict=True)
    for (start, end), body, head in drawings:
        edge, point = spots(body.items[0].outline), spots(head.items[0].outline)
        assert abs((edge[0] + edge[-1]) / 2 - spaces[start]) < radii[start]
        assert abs(point[0] - spaces[end]) == pytest.approx(radii[end])
        assert is_inside(edge[len(edge) // 2 - 1 : len(edge) // 2 + 1].mean(keepdims=True), point).all()
        assert np.delete(np.abs(edge[:, None] - spaces) / radii, start, axis=1).min() > 0.88
        assert head.items[0].fill == LOOK["ahead" if end > start else "back"]


def test_line_art_shows_which_way_each_shortcut_goes_all_along_it():
    board = trail(76, {3: 70, 72: 6})
    for body in tagged(draw_board(board, LOW_INK), "arrow"):
        lines = [patch for patch, _, _ in leaves([body]) if patch.stroke == LOW_INK.ink]
        edge = spots(body.items[0].outline)
        spine = (edge[: len(edge) // 2] + edge[: len(edge) // 2 - 1 : -1]) / 2
        # A bridge's chevrons have three corners and the tip second; a slide's darts have four and the tip first.
        marks = next(
            spots(patch.outline).reshape(-1, corners)
            for patch in lines
            for corners in (3, 4)
            if "".join(letter for letter, _ in patch.outline).startswith(("M" + "L" * (corners - 1)) * 10)
        )
        tips, tails = (marks[:, 1], marks[:, ::2]) if marks.shape[1] == 3 else (marks[:, 0], marks[:, 1:3])
        here = np.abs(tips[:, None] - spine).argmin(axis=1).clip(1, len(spine) - 2)
        assert (((tips - tails.mean(axis=1)) / (spine[here + 1] - spine[here - 1])).real > 0).all()


def test_the_shipped_shortcuts_have_room_to_run_right_up_to_their_spaces():
    board = pnp.load("moose-standard")
    art = draw_board(board, LOOK)
    for body, head in zip(tagged(art, "arrow"), tagged(art, "arrowhead"), strict=True):
        edge, tip = spots(body.items[0].outline), spots(head.items[0].outline)[0]
        assert abs(edge[len(edge) // 2 - 1 : len(edge) // 2 + 1].mean() - tip) < 2


def darkness(board, look):
    image = next(images([draw_board(board, look).scene], 50))
    return 255 - ImageStat.Stat(image.convert("L")).mean[0]


@pytest.mark.parametrize("name", [*SHIPPED, "switchback 8", "spiral 110", "path"])
def test_line_art_takes_under_a_quarter_of_the_ink(name):
    board = TRAILS.get(name) or pnp.load(name)
    assert darkness(board, LOW_INK) < darkness(board, LOOK) / 4


def test_a_board_keeps_its_scenery_and_another_has_its_own():
    def country(name):
        shapes = leaves(draw_board(replace(trail(40), name=name), LOOK).scene.items[:1])
        return [(transformed(shape.outline[:1], matrix), shape.fill) for shape, matrix, _ in shapes]

    ours, sky = country("Ours"), slice(60)
    assert ours == country("Ours")
    assert ours[sky] != country("Theirs")[sky]


def test_no_emoji_unless_a_label_asks(monkeypatch):
    asked, picture = [], emoji.picture
    monkeypatch.setattr(emoji, "picture", lambda *code: asked.append(code) or picture(*code))
    draw_board(pnp.load("moose-lakeside"), replace(job().look))  # which has drawn nothing yet
    assert not asked


@pytest.mark.parametrize("look", [LOOK, LOW_INK], ids=["color", "low-ink"])
def test_everything_that_a_season_may_show_can_be_drawn(look):
    for season, nature in NATURE.items():
        for thing in (*nature.trees, *nature.undergrowth, *nature.specks, *nature.sights, *nature.animals):
            assert list(leaves(drawn(look, thing, season).items)), thing


@pytest.mark.parametrize("look", [LOOK, LOW_INK], ids=["color", "low-ink"])
def test_a_long_slanting_bridge_crosses_water(look):
    art = draw_board(trail(6, {1: 4}), look)
    (country,) = tagged(art, "country")
    pools = [item for item in country.items if isinstance(item, Group) and item.tag == "pool"]
    bridge = np.linspace(complex(*art.spots[1]), complex(*art.spots[4]), 60)
    assert pools and all(is_inside(bridge, spots(pool.items[0].outline)).any() for pool in pools)
