"""What somebody who has never played would trip on."""

import re

import pytest

import pnp
from pnp import shipped
from pnp.games.jungle.book.examples import find_examples, told, touched
from pnp.games.jungle.rules.play import Reason
from pnp.language.catalogue import catalogue
from tests.economies import printing_only
from tests.helpers import CLASSIC, texts, write

pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


@pytest.fixture
def kit(run):
    def pages(game, options, *parts):
        with printing_only(*parts):
            run(f"build {game} {options} -o out")
        return {part: texts(f"out/{game}/{part}.pdf") for part in parts}

    return pages


def between(words, start, end):
    return words[words.index(start) :].partition(end)[0]


def test_the_moose_kit(kit):
    files = kit("moose", "--deck standard --deck wild-weather", "kit", "rulebook", "pieces")
    (guide, *_), (*pages, summary) = files["kit"], files["rulebook"]
    book, aids = " ".join(pages), " ".join(files["pieces"])

    # Only the story has a moose, besides the names of things. The rules have dice and pawns.
    rules = between(book, "Each side of a die", "MAYHEM cards Relax") + between(
        book, "More about", "never found"
    )
    assert "moose" not in " ".join([guide, rules, summary, aids])
    assert all("both dice" in words for words in (book, summary, aids)) and "Pawns need no glue" in guide

    # Only a roll ends a turn on a crossing.
    assert "If your roll takes you there, your turn is over" in aids and "no spar" not in aids
    assert "When your roll ends on a crossing, you draw no card" in summary
    for words in (summary, aids):
        assert re.search("nywhere but (on )?START", words)
    assert "you do on a crossing if a card took you there" in book

    assert "Take out the blank cards" in summary and "Take out the blank cards" in book
    assert "do not draw again" in book and "Next turn, you roll and walk on" in book
    assert book.index("called after the symbol") < book.index("Star")


def test_the_jungle_kit(kit):
    files = kit("jungle", "", "kit", "rulebook")
    guide, book = files["kit"][0], " ".join(files["rulebook"])
    parts, set_up = between(book, "What you need", "Setting up"), between(book, "Setting up", "Your turn")
    turn = between(book[book.index("Agree on") :], "Roll two dice", "Pushed by a rival")
    assert "First player only: move the mice" in turn and "as on the first turn" in turn
    assert all("first-player marker" in words.lower() for words in (guide, parts, set_up))
    assert "underdog track" in parts.lower() and "track" not in set_up
    assert all("underdog track is optional" in words for words in (guide, turn)) and "Just look" in turn
    assert "The stampede" in book and re.search(r"Mouse 1, a rival, is pushed to the snake", book)


def test_one_elephant_is_no_stampede_and_needs_no_track(kit):
    files = kit("jungle", "--board jungle-little --elephants 1", "kit")
    words = " ".join(files["kit"])
    assert "The race" in words and not re.search("stampede|underdog track|counters", words, re.IGNORECASE)


def test_a_board_with_no_snake_does_not_warn_of_none(run):
    run(f"rulebook jungle --board {write('b.yaml', 'size: 20' + chr(10) + 'ladders: {3: 9}')} -o r.pdf")
    book = " ".join(texts("r.pdf"))
    assert "There is 1 ladder to climb." in book and "Watch out" not in book


@pytest.mark.parametrize("name", [name for name in shipped.names("boards") if name.startswith("jungle")])
def test_the_example_pushes_a_mouse_down_the_board(name):
    board = pnp.load(name)
    elephant, mouse = find_examples(board)["pushed_mouse"]
    head = max(head for head in board.snakes if head < mouse.left)
    assert not elephant.piece.is_mouse and mouse.piece.is_mouse and mouse.reason is Reason.RIVAL
    assert touched(mouse, board) == [elephant.rest, head, board.snakes[head]]


def test_a_mouse_at_the_bottom_is_not_shown_up_the_ladder_there():
    step = find_examples(CLASSIC)["mouse"][0]
    step.left, step.stop, step.rest = 4, 1, 100
    assert touched(step, CLASSIC) == [4, 1, 100]
    assert told([step], CLASSIC, catalogue()) == ["Mouse 1 moves 3, to 1. It pops up at the top again."]
