"""Labels and titles on the Jungle board: every word is whole and clear of the snakes and ladders."""

import random
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

import pnp
from pnp import shipped
from pnp.games.jungle.art.board.grid import lay_out
from pnp.games.jungle.art.board.words import grid_for, has_room_for
from pnp.games.jungle.rules.board import JungleBoard, Rules
from pnp.scene.geometry import Box
from pnp.scene.shapes import Group, Patch, Text
from pnp.track.art.board import SMALLEST_SPACE
from pnp.track.labels import Label
from pnp.written.rule import AGAIN, MISS
from tests.games.test_board_art import drawn_with_plan, inked, text_box, touches
from tests.helpers import CLASSIC, codes, draw_board, job, leaves, load, random_board, texts, write

LOOK = job().look
SHIPPED = [name for name in shipped.names("boards") if name.startswith("jungle")]
SUMS = [f"{a} × {b}" for a in range(2, 13) for b in range(2, 13)]
WORDS = ["Hop like a frog", "Name a fruit", "Spell because", "Clap three times"]


def labelled(board, sayings=SUMS, share=1, seed=0):
    chance = random.Random(seed)
    squares = chance.sample(range(1, board.size + 1), round(share * board.size))
    return replace(board, labels=tuple(Label(square, chance.choice(sayings)) for square in squares))


def printed(items):
    return [(item, matrix) for item, matrix, _ in leaves(items) if isinstance(item, Text)]


def words_by_square(art):
    groups = (item for item in art.scene.items if isinstance(item, Group) and item.tag.startswith("words "))
    return {int(group.tag.split()[1]): group.items for group in groups}


def crossed(art):
    """The squares with a number, tag or label that the ink of a jump reaches, going by what is drawn."""
    jumps = [
        inked(item, matrix)
        for item, matrix, tag in leaves(art.scene.items)
        if tag in ("snake", "head", "ladder") and isinstance(item, Patch) and item.stroke and item.outline
    ]
    points = np.concatenate([line for line, _ in jumps])
    reaches = np.concatenate([np.full(len(line), reach) for line, reach in jumps])
    return {
        square
        for square, items in words_by_square(art).items()
        for box in (text_box(*text) for text in printed(items))
        if touches(box, points, reaches)
    }


def within(inner: Box, outer: Box):
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def apart(a: Box, b: Box):
    return a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize(
    ("name", "rules"), [*product(SHIPPED, [Rules.EXTREME]), ("jungle-classic", Rules.CLASSIC)]
)
def test_no_jump_touches_a_word_of_a_times_table(name, rules):
    assert not crossed(draw_board(labelled(replace(pnp.load(name), rules=rules)), LOOK))


@pytest.mark.parametrize("rules", Rules)
def test_numbers_step_aside_on_a_plain_board(rules):
    assert not crossed(draw_board(replace(CLASSIC, rules=rules), LOOK))


@pytest.mark.parametrize(
    ("size", "columns", "seed"),
    [(30, None, 0), (30, None, 3), (63, 7, 2), (100, None, 3), (144, None, 1), (40, 2, 2), (40, 20, 0)],
)
def test_random_labelled_boards(size, columns, seed):
    plain = replace(random_board("jungle", size, size // 7, seed, 40), columns=columns)
    board = labelled(
        plain,
        (SUMS, SUMS, ["7 × 8", "Hop!", "Sit down"], SUMS + WORDS[:1])[seed],
        (1, 0.3, 1, 0.7)[seed],
        seed,
    )
    art, planned = drawn_with_plan(board)
    grid, drawn = grid_for(board, LOOK), words_by_square(art)
    for square, words in planned.words.items():
        boxes, letters = [box for _, box in words], [text for text, _ in printed(drawn[square])]
        assert all(within(box, grid.face(square)) for box in boxes)
        assert all(apart(a, b) for a, b in combinations(boxes, 2))
        assert min(text.size for text in letters) >= 7
        tag = [f"to {board.leads[square]}"] if square in board.leads else []
        label = [board.labelled[square].text] if square in board.labelled else []
        assert " ".join(text.text for text in letters) == " ".join([str(square), *tag, *label])
    for start, way in planned.ways.items():
        for square, point in ((start, way.points[0]), (board.leads[start], way.points[-1])):
            assert touches(grid.face(square).inset(grid.unit * 0.17), np.array([point]), 0)
    assert not crossed(art)


@pytest.mark.parametrize("square", [2, 16, 28])
def test_a_label_is_drawn_exactly_when_it_has_room(square):
    answers = set()
    for repeats in (1, 3, 6, 10, 16, 30):
        label = Label(square, " ".join(["banana"] * repeats))
        board = JungleBoard(100, CLASSIC.jumps[3:5] + CLASSIC.jumps[9:10], labels=(label,))
        letters = " ".join(text.text for text, _ in printed(words_by_square(draw_board(board, LOOK))[square]))
        answers.add(fits := has_room_for(label, board, LOOK))
        assert letters.count("banana") == repeats * fits
    assert answers == {True, False}


@pytest.mark.usefixtures("brief_advice")
def test_the_start_of_a_jump_has_less_room(rough_times):
    long = (
        "Name three animals that live high up in the trees of the rainforest, and two that swim in its rivers"
    )
    board = "size: 100\nsnakes: {16: 6}\nlabels:\n  "
    assert "text-overflow" in codes(f"{board}16: {long}")
    assert "text-overflow" not in codes(f"{board}6: {long}")


@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_a_rule_has_its_words_and_a_sign_of_its_own(theme):
    board = JungleBoard(400, labels=(Label(5, does=MISS), Label(7, does=AGAIN), Label(9, "Rest")))
    drawn = words_by_square(draw_board(board, job(theme=theme).look))
    said = [" ".join(text.text for text, _ in printed(drawn[square])) for square in (5, 7)]
    assert said == ["5 Miss a turn", "7 Take another turn"]
    marks = [sum(isinstance(item, Patch) for item, _, _ in leaves(drawn[square])) for square in (9, 5, 7)]
    assert marks == sorted(set(marks))


@pytest.mark.parametrize("size", ["7x9", "2x20", "20x2"])
def test_any_shape_of_grid_fills_its_board(size):
    board = load(f"game: jungle\nsize: {size}")
    grid = lay_out(board)
    assert f"{grid.columns}x{grid.rows}" == size and grid.unit >= SMALLEST_SPACE
    assert grid.area.y == grid.above and grid.height - grid.area.bottom == pytest.approx(grid.below)


@pytest.mark.parametrize(
    "title",
    [
        "Wow",
        "W" * 80,
        "Frogs 🐸 and friends",
        "Таблица умножения",
        "The Long Climb of Class Four " * 2 + "to the Top",
    ],
)
@pytest.mark.usefixtures("rough_times", "words_only")
def test_a_title_takes_the_place_of_the_games(title, run):
    write("b.yaml", f"game: jungle\nsize: 30\nelephants: 1\ntitle: {title}")
    art = draw_board(pnp.load("b.yaml"), LOOK)
    heading = [(text, text_box(text, matrix)) for text, matrix in printed(art.scene.items)]
    heading = [(text, box) for text, box in heading if box.y < 50]
    letters = "".join(title.replace("🐸", "").split())
    assert "".join(text.text for text, _ in heading).replace(" ", "") == letters
    assert all(text.size > 14 and within(box, Box(60, 3, 264, 48)) for text, box in heading)
    run("rulebook jungle --board b.yaml -o r.pdf")
    cover = texts("r.pdf")[0]
    assert title.split()[0][:20] in cover and "JUNGLE" not in cover
