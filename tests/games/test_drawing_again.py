"""What is remembered from one drawing of a board to the next changes nothing but the time that it takes."""

import random
import subprocess
import sys
import weakref
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageChops

import pnp
from pnp.export.png import images
from pnp.export.svg import svg
from pnp.inputs.inputs import Inputs
from pnp.scene.geometry import Box
from pnp.scene.occupancy import FreeRoom, Ground
from tests.helpers import draw_board, job, random_board, write

LABELLED = {
    "jungle": "game: jungle\nsquares: 30\nladders: {3: 14}\nsnakes: {27: 9}\n",
    "moose": "game: moose\nlength: 30\nfast_tracks: {3: 14}\ngo_backs: {27: 9}\n",
}
DRAW_AFRESH = """
import sys
from pnp.export.svg import svg
from pnp.games.registry import game_of
from pnp.inputs.inputs import Inputs
from pnp.inputs.job import Job
from pnp.machine.disk import Disk
shop = Job(Disk())
(board,) = Inputs(shop, ["last.yaml"]).boards
sys.stdout.buffer.write(svg(game_of(board).draw_board(board, shop.look).scene))
"""


def read(shop, name):
    return Inputs(shop, [name]).boards[0]


def drawn(board, look):
    return svg(draw_board(board, look).scene)


@pytest.mark.parametrize("game", LABELLED)
def test_an_edited_board_is_drawn_as_a_new_process_draws_it(game):
    shop, chance = job(), random.Random(1)
    board = read(shop, write("first.yaml", LABELLED[game] + "labels: {3: Hop on one leg, 5: Roar}"))
    for start, end in [(3, 17), (5, 20), (3, None), (27, 8), (22, 11), (5, 19)]:
        draw_board(board, shop.look)
        draw_board(random_board(game, 30, 4, chance.random()), shop.look)
        board = board.with_lead(start, end)
    pnp.save(board, "last.yaml")
    afresh = subprocess.run([sys.executable, "-c", DRAW_AFRESH], capture_output=True, check=True).stdout
    assert drawn(read(shop, "last.yaml"), shop.look) == afresh


@pytest.mark.parametrize("game", LABELLED)
def test_a_label_whose_picture_changes_is_drawn_with_the_new_one(game):
    look, seen = job().look, []
    write("board.yaml", LABELLED[game] + "labels: {5: {art: pet.png}}")
    for color in ("red", "blue"):
        Image.new("RGB", (300, 300), color).save("pet.png")
        board = read(job(), "board.yaml")
        seen.append(drawn(board, look))
    assert seen[0] != seen[1] == drawn(board, job().look)


@pytest.mark.parametrize("name", ["jungle-treetops", "moose-standard"])
def test_a_look_is_freed_with_all_that_was_drawn_in_it(name):
    look = replace(job().look)  # which no other test shares
    draw_board(pnp.load(name), look)
    freed = weakref.ref(look)
    del look
    assert freed() is None


def test_a_moved_shortcut_leaves_most_of_the_scenery_where_it_was():
    board, look = pnp.load("moose-standard"), job().look
    boards = [board, *(board.with_lead(start, end + 1) for start, end in board.leads.items())]
    before, *after = images([draw_board(each, look).scene for each in boards], 20)
    changed = [np.asarray(ImageChops.difference(before, each)).any(axis=2).mean() for each in after]
    assert 0 < min(changed) <= max(changed) < 0.1


def test_a_survey_agrees_with_its_ground():
    chance, ground = np.random.default_rng(1), Ground(100, 80, 1.25)
    ground.stamp(chance.uniform(0, 100, (25, 2)).tolist(), 3)
    (xs, ys), (widths, heights) = chance.uniform(-20, 110, (2, 500)), chance.uniform(0, 15, (2, 500))
    expected = [ground.is_free(Box(*sides)) for sides in zip(xs, ys, widths, heights)]
    assert FreeRoom(ground).are_free(xs, ys, xs + widths, ys + heights).tolist() == expected
    assert set(expected) == {True, False}
