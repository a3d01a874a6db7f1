"""A Moose board's own words in print: its labels and its title."""

import math
import re
from dataclasses import replace

import pytest

import pnp
from pnp.games.moose.art.board.layout.windings import lay_out
from pnp.games.moose.book.examples import find_examples
from pnp.games.registry import card_rules, game_of
from pnp.pictures.art import Art
from pnp.scene.geometry import PT, applied
from pnp.scene.shapes import Text
from pnp.track.labels import Label
from tests.economies import printing_only
from tests.helpers import TINY_DECK, TINY_TRAIL, draw_board, job, leaves, texts

LOOK = job().look
STANDARD = "moose-standard"  # with a crossing on 14, a GO BACK on 16, and a FAST TRACK from 20 to 30


def standard(**more):
    return pnp.to_dict(STANDARD) | more


def lettering(items, tag=None):
    return [
        (text, matrix) for text, matrix, own in leaves(items) if isinstance(text, Text) and tag in (None, own)
    ]


def corners(text, matrix):
    em = text.size * PT
    width = sum(text.font.advances[character] for character in text.text) * em
    return [applied(matrix, text.x + x, text.y - y) for x in (0, width) for y in (0, 0.7 * em)]


@pytest.mark.parametrize("words", ["{} × 12", "Hop {} times"])
def test_a_label_on_every_space_stays_on_it_and_off_its_number(words):
    values = standard(labels={space: words.format(space) for space in range(77)})
    assert pnp.validate(values) == []
    board = pnp.load(values)
    art, layout = draw_board(board, LOOK), lay_out(board)
    items = {item.tag: item for item in art.scene.items if hasattr(item, "tag")}
    for space, middle in art.spots.items():
        label, own = (lettering([items[f"words {space}"]], f"{tag} {space}") for tag in ("label", "words"))
        assert " ".join(text.text for text, _ in label) == words.format(space)
        assert min(text.size for text, _ in label + own) >= 7
        points = [point for line in label for point in corners(*line)]
        assert max(math.dist(point, middle) for point in points) < layout.radius(space) - 1.2
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        assert own and not any(top <= y <= bottom for line in own for _, y in corners(*line))


@pytest.mark.parametrize("space", [0, 5, 14, 16, 76])
def test_too_long_a_label_is_told_how_much_fits(space):
    text = "Name three animals that live in the forest, and say what each of them eats in winter. " * 2
    (found,) = pnp.validate(standard(labels={space: text}))
    most = int(re.search(r"\d+", found.hint)[0])
    assert found.code == "text-overflow" and most >= (38 if space == 5 else 15)
    assert pnp.validate(standard(labels={space: text[:most]})) == []


def test_room_does_not_depend_on_where_a_shortcut_ends():
    board = pnp.load(STANDARD)
    boards = [board.with_leads({20: end}) for end in (0, 9, 30, 76)]
    answers = [
        {game_of(board).has_room_for(Label(20, "ha " * count), each, LOOK) for each in boards}
        for count in range(1, 20)
    ]
    assert {True} in answers and {False} in answers and {True, False} not in answers


def test_each_rule_has_its_words_and_a_shape_of_its_own():
    board = pnp.load(
        standard(labels={3: {"rule": "miss a go"}, 4: {"text": "Wind", "rule": "take another turn"}})
    )
    items = draw_board(board, job(theme="low-ink").look).scene.items
    said = [" ".join(text.text for text, _ in lettering(items, f"label {space}")) for space in (3, 4)]
    assert said == ["Miss a turn", "Wind Take another turn"]
    stones = {
        tag: "".join(letter for letter, _ in stone.outline)
        for stone, _, tag in leaves(items)
        if tag[:6] == "space "
    }
    assert len({stones[f"space {space}"] for space in (2, 3, 4, 14)}) == 4


def test_a_picture_is_printed_on_its_space():
    frog = LOOK.picture("🐸")
    board = replace(pnp.load(STANDARD), labels=(Label(5, "Hop", "frog", picture=Art(frog)),))
    drawn = [
        item for item, _, tag in leaves(draw_board(board, LOOK).scene.items) if tag in ("label 5", "emoji")
    ]
    assert len(drawn) == len(list(leaves(frog.items))) + 1


def test_an_example_that_ends_on_a_rule_tells_of_it():
    board = pnp.load({"game": "moose", "length": 40, "fast_tracks": {9: 15}, "labels": {15: "Miss a turn"}})
    examples = find_examples(board, LOOK.words)
    for name in ("shortcut", "rule_space"):
        assert examples[name].event.rest == 15 and "misses the next turn" in examples[name].words


@pytest.mark.parametrize("labels", [{5: "6 × 7"}, {5: "Miss a turn", 9: "Miss a turn"}], ids=["none", "some"])
@pytest.mark.usefixtures("rough_times", "words_only")
def test_the_kit_has_the_title_and_tells_only_of_rules_that_the_board_has(labels):
    with printing_only("rulebook", "pieces", "backs"):
        pnp.build(board=TINY_TRAIL | {"labels": labels, "title": "Fox Trot"}, decks=TINY_DECK, out="kit")
    book, pieces, backs = (texts(f"kit/moose/{part}.pdf") for part in ("rulebook", "pieces", "backs"))
    has_rules = len(labels) > 1
    assert ("spaces 5 and 9: sit out" in " ".join(book)) == ("Miss a turn" in book[-1]) == has_rules
    assert ("your space’s rule" in " ".join(pieces)) == has_rules
    assert "Take another turn" not in " ".join(book)
    for page in (book[0], backs[0]):
        assert "Fox" in page and "MAYHEM" not in page


@pytest.mark.parametrize(
    "title", ["Zoo", "W" * 80, "Большая лосиная гонка", "Up hill and down dale " * 3 + "to the farm"]
)
def test_any_title_is_whole_and_legible_in_its_room(title):
    header = draw_board(pnp.load(standard(title=title, name="")), LOOK).scene.items
    in_the_sky = [line for line in lettering(header, "") if line[0].y < 60]
    for lines, (left, right) in (
        (in_the_sky, (90, 345)),
        (lettering(card_rules().style(LOOK, title).emblem()), (-25, 25)),
    ):
        assert "".join(text.text for text, _ in lines).replace(" ", "") == title.replace(" ", "")
        assert all(left < x < right for line in lines for x, _ in corners(*line))
        assert min(text.size for text, _ in lines) >= 7
