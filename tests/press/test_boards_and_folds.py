from collections import Counter

import numpy as np
import pytest
from PIL import Image

from pnp.games.parts import Part
from pnp.inputs.inputs import Wanted
from pnp.kit.build import one_kit
from pnp.kit.sections import section_of
from pnp.press.board.seams import words_on
from pnp.press.board.tiles import OVERLAP, between_words, fewest_tiles, tile_pages
from pnp.press.booklet import booklet
from pnp.press.paper import Paper
from pnp.press.pieces.folds import DIE_WORK, FACES, TABS, standee
from pnp.scene.geometry import applied
from pnp.scene.outlines import bounds, flattened
from pnp.scene.shapes import Scene
from tests.helpers import draw_board, images, ink_margin, job, sizes, texts, write


@pytest.mark.parametrize(
    ("flags", "sheets"),
    [
        ("", 4),
        ("--paper letter", 4),
        ("--margin 10", 4),
        ("--paper a3", 2),
        ("--paper a5", 8),
        ("--board-size fit", 1),
        ("--board-size 28cm", 2),
        ("--board-size 384 --paper letter", 4),
        ("--board-size 570", 9),
    ],
)
def test_the_fewest_sheets(flags, sheets, run):
    run(f"board jungle-classic {flags} --theme low-ink -o b.pdf")
    assert len(sizes("b.pdf")) == sheets
    assert all(ink_margin(page, 50) > 5.8 for page in images("b.pdf"))


def test_trimmed_and_glued_tiles_are_the_whole_board():
    from pnp import load
    from pnp.export.png import images as rendered

    look = job().look
    scene = draw_board(load("jungle-little"), look).scene
    tiling = between_words(fewest_tiles(scene.width, scene.height, Paper(210, 297)), words_on(scene), 1)
    pages, per_mm = tile_pages(look, scene, tiling), 4
    glued = Image.new("RGB", (384 * per_mm, 523 * per_mm))
    for index, (page, image) in enumerate(zip(pages, rendered(pages, 25.4 * per_mm))):
        row, column = divmod(index, 2)
        window, (x, y, *_) = bounds(flattened(page.items[0].clip)), tiling.tile(column, row)
        left, top = column * OVERLAP / 2, row * OVERLAP / 2
        cut = image.crop(
            [round(v * per_mm) for v in (window.x + left, window.y + top, window.right, window.bottom)]
        )
        glued.paste(cut, (round((x + left) * per_mm), round((y + top) * per_mm)))
    whole, glued = (
        np.asarray(image.reduce(8), dtype=int) for image in (next(rendered([scene], 25.4 * per_mm)), glued)
    )
    assert np.abs(whole - glued).max() < 45


@pytest.mark.usefixtures("words_only")
def test_each_tile_names_its_neighbours(run):
    run("board moose-standard --paper letter -o b.pdf")
    assert "Board sheet B1 · B2 right · A1 above" in texts("b.pdf")[2]


def test_posters_and_sizes_that_cannot_be(run):
    run("board moose-standard --poster --board-size 600 --margin 0 -o b.pdf")
    assert sizes("b.pdf") == [(600, 817.19)]
    assert "would fit" in run("board moose-standard --poster --board-size 5000 -o b.pdf", 2).stderr
    assert "small-spaces" in run("board moose-standard --board-size fit --paper a5 -o b.pdf").stderr


@pytest.mark.usefixtures("words_only")
def test_a_long_board_takes_more_sheets(run):
    run(f"board {write('b.yaml', 'size: 400' + chr(10) + 'ladders: {2: 390}')} -o b.pdf")
    assert len(sizes("b.pdf")) > 4


def test_booklet_order():
    pages = [Scene(100, 150) for _ in range(6)]
    number = {page: index for index, page in enumerate(pages, 1)}
    assert [[number.get(use.scene) for use in side.items] for side in booklet(pages)] == [
        [6, 1],
        [2, None],
        [None, 3],
        [4, 5],
    ]


def test_the_die_net_folds_into_a_cube_with_one_tab_on_each_open_edge():
    # Each face's outward direction, and the directions of its right and its down, once folded.
    frames = {FACES[0]: tuple(np.eye(3, dtype=int))}
    edges, hinges, queue = {}, set(), [FACES[0]]
    for cell in queue:
        out, right, down = frames[cell]
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            way, other = right * dx + down * dy, (cell[0] + dx, cell[1] + dy)
            edges[cell, (dx, dy)] = tuple(out + way)
            if other in FACES:
                hinges.add(tuple(out + way))
                if other not in frames:
                    frames[other] = (way, -out * dx if dx else right, -out * dy if dy else down)
                    queue.append(other)
    outs = [frames[cell][0] for cell in FACES]
    assert len({tuple(out) for out in outs}) == 6
    assert all((outs[face] == -outs[5 - face]).all() for face in range(3))
    assert Counter(edges[tab] for tab in TABS) == Counter(set(edges.values()) - hinges)


def test_a_standee_has_three_upright_sides_two_folds_and_nothing_to_glue():
    face = Scene(20, 22)
    *sides, marks = standee(job().look, face).items
    assert [applied(side.matrix, 10, 0) for side in sides] == [(10, 0), (30, 0), (50, 0)]
    (folds,) = {patch.outline for patch in marks.items if patch.dash}
    assert [point for _, point in folds] == [(20, 0), (20, 22), (40, 0), (40, 22)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("what", "sheets"), [("moose", 1), ("jungle", 3), ("jungle --players 2 --elephants 2 --mice 4", 2)]
)
@pytest.mark.usefixtures("words_only")
def test_pieces_waste_no_sheet(paper, what, sheets, run):
    run(f"pieces {what} --paper {paper} -o p.pdf")
    assert len(sizes("p.pdf")) == sheets


def test_there_is_a_standee_for_every_piece(run):
    run("pieces jungle --players 3 --elephants 4 --mice 5 -o p.pdf")
    assert " ".join(texts("p.pdf")).count("glue") == 3 * len(TABS)
    kit = one_kit(job(players=3, elephants=4, mice=5), Wanted(["jungle"]))
    assert section_of(kit, Part.PIECES).work.folds == 2 * (3 * 4 + 5) + 3 * DIE_WORK.folds
