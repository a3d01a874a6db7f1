"""The Jungle rulebook says what holds at the board's own table, and on its own squares."""

import re
from dataclasses import replace

import pytest

from pnp.games.jungle.book.examples import find_examples, told
from pnp.language.catalogue import catalogue
from pnp.track.labels import Label
from pnp.written.rule import MISS
from tests.economies import printing_only
from tests.helpers import CLASSIC, texts, write

pytestmark = pytest.mark.usefixtures("rough_times", "words_only")

BOARD = "game: jungle\nsize: 40\nladders: {3: 22, 11: 26}\nsnakes: {21: 9, 33: 28}\n"


@pytest.fixture
def book(run):
    def pages(more="", options=""):
        write("b.yaml", BOARD + more)
        run(f"rulebook jungle --board b.yaml {options} -o r.pdf")
        return texts("r.pdf")

    return pages


def test_a_kit_with_no_mice_has_no_word_of_them(run):
    write("b.yaml", BOARD + "mice: 0\nlabels: {7: miss a turn}")
    with printing_only("kit"):
        run("build --board b.yaml -o out")
    kit = " ".join(texts("out/jungle/kit.pdf"))
    assert (
        "GRAZING AREA" in kit
        and "Pushed by a rival" in kit
        and not re.search("mouse|mice|chaos", kit, re.IGNORECASE)
    )


def test_an_open_table_is_agreed_on_and_has_no_rule_squares(book):
    words = " ".join(book())
    assert "Agree on the size of a herd" in words and "Agree on 4 to 8 Chaos Mice" in words
    assert not re.search("outside the original|Miss a turn|another turn|maker’s own", words)


def test_a_fixed_table_is_stated(book):
    words = " ".join(book("players: 3\nelephants: 2", "--mice 5"))
    assert all(
        part in words for part in ("made for 3 players", "takes 2 elephants", "Stand the 5 Chaos Mice")
    )
    assert "Agree on" not in words and "outside the original" not in words


@pytest.mark.parametrize(("mice", "said"), [(1, "one Chaos Mouse"), (3, "3 Chaos Mice")])
def test_small_tables_are_called_house_rules(mice, said, book):
    words = " ".join(book(options=f"--elephants 1 --mice {mice}"))
    assert "One elephant each is a house rule, outside the original game’s 2 to 7." in words
    assert f"{said} is a house rule, outside the original game’s 4 to 8." in words
    assert not re.search("herd|your elephants|1 elephants|1 Chaos Mice", words, re.IGNORECASE)
    assert ("own side" in words) == (mice > 1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_rule_squares_are_explained_in_the_book_and_its_summary(paper, book):
    labels = (
        "labels: {7: miss a turn, 15: miss a turn, 17: take another turn, 18: 6 × 7}\nplayers: 6\nmice: 3"
    )
    *pages, summary = book(labels, f"--paper {paper}")
    words = " ".join(pages)
    assert 3 <= len(pages) <= 7
    assert "Miss a turn (squares 7 and 15)" in words and "Take another turn (square 17)" in words
    assert "never holds for a piece that is pushed" in words and "Nor does it hold for a mouse" in words
    assert "sit your next turn out" in summary and "roll again" in summary


@pytest.mark.parametrize("counts", [{"mice": 0}, {"elephants": 1}, {"players": 2, "elephants": 2, "mice": 1}])
def test_examples_use_only_pieces_that_the_table_has(counts):
    examples = find_examples(CLASSIC.with_counts(counts))
    assert "rival" in examples
    for piece in (step.piece for steps in examples.values() for step in steps):
        assert piece.number < counts.get("mice" if piece.is_mouse else "elephants", 8)
        assert piece.is_mouse or piece.seat < counts.get("players", 6)


def test_an_example_avoids_a_rule_square_or_else_tells_of_it():
    steps = find_examples(CLASSIC)["rival"]
    square = steps[0].rest
    board = replace(CLASSIC, labels=(Label(square, does=MISS),))
    assert all(step.rest != square for step in find_examples(board)["rival"])
    assert told(steps, board, catalogue())[0].endswith(f"Star rolled on to {square}, and so misses a turn.")
