"""The compact board that `--board-size fit` draws."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
from pypdf import PdfReader

import pnp
from pnp import shipped
from pnp.games.components import Standees
from pnp.games.jungle.art.board.compact_grid import fitted
from pnp.games.jungle.art.board.jumps.plan import plan
from pnp.games.moose.art.board.layout.compact import layout_on
from pnp.games.moose.art.board.shortcuts.routes import routes
from pnp.games.moose.art.board.shortcuts.walkways import WINDING
from pnp.games.moose.rules.board import Winding
from pnp.games.registry import GAMES
from pnp.inputs.inputs import Inputs
from pnp.kit.board_size import check_size
from pnp.kit.class_sets import marked_boards
from pnp.kit.kit import draw
from pnp.press.board.seams import words_on
from pnp.press.board.tiles import largest_scale
from pnp.scene.geometry import PT, Box
from pnp.scene.outlines import evenly
from pnp.scene.shapes import Text
from pnp.track.art.compact import CompactRoom
from tests.helpers import images, ink_margin, job, leaves, load, sizes, texts, trail, valid_board

BOARDS = list(shipped.names("boards"))
# The spaces on A4 and on Letter, as the manual gives them.
SPACES = {
    "moose-short": (24.7, 23.5),
    "moose-standard": (18.6, 18.0),
    "moose-lakeside": (15.1, 15.5),
    "jungle-little": (37.9, 38.4),
    "jungle-treetops": (18.9, 19.5),
}
HOOK = "game: moose\nsize: 30\npath: [[0, 0], [100, 10], [110, 60], [20, 70], [30, 120], [120, 130]]\n"
pytestmark = pytest.mark.usefixtures("rough_times")


def kit_of(board, **options):
    inputs = Inputs(job(**{"board_size": "fit"} | options), [board])
    return draw(inputs.boards[0], inputs)


def space_of(kit):
    return kit.art.space * kit.scale


def words_of(kit):
    return " ".join(item.text for item, _, _ in leaves(kit.art.scene.items) if isinstance(item, Text))


def is_within(box, whole):
    return min(box.x - whole.x, box.y - whole.y, whole.right - box.right, whole.bottom - box.bottom) > -0.01


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", BOARDS)
def test_a_shipped_board_fills_its_sheet_with_larger_spaces(name, paper):
    kit = kit_of(name, paper=paper)
    usual = kit.game.draw_board(kit.board, kit.look)
    shrunk = usual.space * largest_scale(usual.scene, kit.paper, 1)
    area = kit.tiling.paper.printable
    assert kit.tiling.count == 1
    assert kit.tiling.width * kit.tiling.height > 0.98 * area.width * area.height
    assert space_of(kit) > shrunk * (1.2 if name.startswith("moose") else 1.1)
    assert check_size(kit) == []
    if name in SPACES:
        assert round(space_of(kit), 1) == SPACES[name][paper == "letter"]


@pytest.mark.parametrize("name", [name for name in BOARDS if name.startswith("jungle")])
def test_no_snake_or_ladder_covers_a_number(name):
    board, look = pnp.load(name), job().look
    for size in ((197.3, 284.3), (203.2, 266.7)):
        grid = fitted(board, look, [CompactRoom.shaped_like(*size)]).grid
        assert plan(board, grid, look).covered == {}


@pytest.mark.parametrize(
    "board",
    [
        lambda: trail(4),
        lambda: trail(60, {3: 30, 50: 8}, [20, 40], layout=Winding.SPIRAL),
        lambda: valid_board("moose", 150, 8, 1, reach=20),
        lambda: load(HOOK),
        lambda: "moose-lakeside",
        lambda: load("game: moose\nmap: |\n  S o o o o o\n  . . . . . o\n  F o o o o o\n"),
        lambda: valid_board("jungle", 9, 2, 1),
        lambda: load("game: jungle\nsize: 40\ncolumns: 20\nladders: {3: 25}"),
    ],
)
def test_spaces_and_words_stay_apart_and_on_the_board(board):
    art = kit_of(board()).art
    whole = Box(0, 0, art.scene.width, art.scene.height)
    assert art.is_compact
    assert min(math.dist(a, b) for a, b in combinations(art.spots.values(), 2)) > art.space * 0.999
    assert all(is_within(Box(*spot, 0, 0).inset(-art.space / 2), whole) for spot in art.spots.values())
    assert all(is_within(box, whole) for box in words_on(art.scene))


@pytest.mark.parametrize("paper", [(197.3, 284.3), (203.2, 266.7)])
@pytest.mark.parametrize("name", [name for name in BOARDS if name.startswith("moose")])
def test_no_shortcut_runs_over_a_space_or_the_boards_side(name, paper):
    board = pnp.load(name)
    for size in (paper, paper[::-1]):
        layout = layout_on(board, CompactRoom.shaped_like(*size))
        points = np.vstack([evenly(way, 2) for way in routes(layout, board.leads).values()])
        assert WINDING < points[:, 0].min() < points[:, 0].max() < layout.width - WINDING
        assert np.hypot(*(points[:, None] - layout.spaces).T).min() > layout.diameter * 0.45


@pytest.mark.parametrize("game", ["moose", "jungle"])
def test_a_shop_cuts_through_a_plain_border(game, run):
    run(f"board {game}-standard --board-size 150 --shop --sets 2 -o b.pdf")
    assert PdfReader("b.pdf").pages[0].trimbox.width * PT == pytest.approx(150, abs=0.1)
    pixels = np.asarray(images("b.pdf", 254)[0].convert("RGB"))[1:-1, 1:-1]
    deep = 60  # tenths of a millimetre: the bleed, and about as much again
    for strip in (pixels[:deep], pixels[-deep:], pixels[:, :deep], pixels[:, -deep:]):
        assert (strip == pixels[0, 0]).all()
    assert pixels[0, 0].max() < 128


def test_the_page_is_turned_to_suit_and_has_no_marks(run):
    run("board moose-standard --board-size fit -o b.pdf")
    (text,), (image,) = texts("b.pdf"), images("b.pdf", 100)
    assert sizes("b.pdf") == [(297, 210)]
    assert 6 < ink_margin(image, 100) < 7
    assert not re.search("DRAW PILE|DISCARDS|WHAT DID YOU ROLL|100 mm|Board", text)
    for kept in ("START", "FINISH", "Moose Mayhem", "The Long Way Round", "Beaver Dam", "Winter"):
        assert kept in text


@pytest.mark.parametrize(
    ("options", "has", "lacks"),
    [
        ({}, ["START", "GRAZING AREA", "CHAOS MICE", "Little Trunks"], ["OpenMoji"]),
        ({"mice": 0}, ["GRAZING AREA"], ["CHAOS"]),
        ({"rules": "classic", "finish": "bounce"}, ["START", "bounce back"], ["GRAZING", "CHAOS"]),
    ],
)
def test_the_jungle_keeps_the_places_that_its_rules_name(options, has, lacks, run):
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    run(f"board jungle-little --board-size fit {flags} -o b.pdf")
    (text,) = texts("b.pdf")
    assert [words for words in has + lacks if words in text] == has


@pytest.mark.parametrize("game", GAMES)
def test_labels_a_title_and_the_credit_for_its_emoji_are_kept(game):
    board = load(f"game: {game}\ntitle: Mia 🎂\nsize: 100\nlabels: {{5: Hop on one leg three times}}")
    words = words_of(kit_of(board))
    assert all(word in words for word in ("Mia", "OpenMoji", "Hop", "three", "times"))


def test_names_that_have_no_room_for_a_sign_are_in_a_key():
    words = words_of(kit_of("moose-short", paper="letter"))
    assert "Crossings 13: Duck Pond 27: Acorn Lane" in words


@pytest.mark.parametrize("sets", [1, 2])
@pytest.mark.usefixtures("words_only")
def test_the_rules_point_at_no_pile_that_is_not_there(sets, run):
    run(f"rulebook moose --board moose-short --board-size fit --sets {sets} -o rules.pdf")
    text = " ".join(texts("rules.pdf"))
    assert not re.search("DRAW PILE|DISCARDS", text)
    assert text.count("face down beside the board") == text.count("beside the pile") == 2 + 2 * (sets > 1)


def test_pieces_follow_the_larger_spaces():
    kit = kit_of("jungle-treetops")
    (standees,) = (each for each in kit.components if isinstance(each, Standees))
    assert standees.faces[0].scene.width == pytest.approx(0.8 * 18.9, abs=0.1)


@pytest.mark.parametrize("name", ["moose-standard", "moose-lakeside", "jungle-treetops", "jungle-standard"])
def test_the_size_that_the_hint_gives_is_enough(name):
    (found,) = check_size(kit_of(name, paper="a5"))
    width = int(re.search(r"--board-size (\d+) or more", found.hint)[1])
    for paper in ("a5", "a4", "a3"):
        assert check_size(kit_of(name, paper=paper, board_size=width)) == []


def test_a_width_is_compact_only_if_it_is_shrunk_on_to_one_sheet():
    small = kit_of("jungle-little", board_size=150)
    assert small.art.is_compact
    assert (small.tiling.count, small.tiling.width) == (1, pytest.approx(150))
    for options in ({"board_size": 280}, {"board_size": 150, "poster": True}, {"board_size": None}):
        assert not kit_of("jungle-little", **options).art.is_compact
    assert not kit_of("jungle-little", board_size=384, paper="500x700").art.is_compact


@pytest.mark.parametrize("name", ["moose-standard", "jungle-treetops", "jungle-little"])
def test_a_sets_mark_hides_no_word_and_no_space(name):
    kit = kit_of(name, sets=2)
    marked = marked_boards(kit, kit.art.scene)[1]
    *others, number = words_on(marked)
    assert len(others) == len(words_on(kit.art.scene))
    assert min(math.dist(number.centre, spot) for spot in kit.art.spots.values()) > kit.art.space / 2 + 3
    assert min(math.dist(number.centre, box.centre) for box in others) > 5
