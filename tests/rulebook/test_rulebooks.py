import re

import numpy as np
import pypdf
import pytest

import pnp
from pnp import shipped
from pnp.games.jungle.book import examples as jungle
from pnp.games.moose.book import examples as moose
from pnp.language.catalogue import catalogue
from tests.economies import printing_only
from tests.helpers import CLASSIC, images, sizes, texts, trail, valid_board, write

pytestmark = pytest.mark.usefixtures("rough_times")


@pytest.mark.parametrize(
    ("board", "paper"),
    [
        ("moose-standard", "a4"),
        ("moose-lakeside", "letter"),
        ("jungle-classic", "a4"),
        ("jungle-little", "letter"),
    ],
)
def test_a_rulebook_is_short_full_and_bookmarked(board, paper, run):
    run(f"rulebook {board.split('-')[0]} --board {board} --paper {paper} -o r.pdf")
    pages, bookmarks = texts("r.pdf"), [entry.title for entry in pypdf.PdfReader("r.pdf").outline]
    assert 4 <= len(pages) <= 8
    assert {"Setting up", "Your turn", "Winning", "The game on one page"} <= set(bookmarks)
    assert (
        pnp.load(board).name in pages[0]
        and "made with pnp" in pages[-1]
        and "simulated games at 20 seconds" in pages[-1]
    )
    for page, words in zip(images("r.pdf", 30), pages):
        body = np.asarray(page.convert("L"))[: int(page.height * 0.92)]
        assert np.nonzero(body < 200)[0].max() > page.height * 0.62
        assert not any(
            re.search(rf"{re.escape(heading)} (Moose Mayhem|Snakes.*) \d$", words) for heading in bookmarks
        )


@pytest.mark.usefixtures("words_only")
def test_the_rulebook_is_filled_in_from_what_was_built(run):
    write(
        "b.yaml",
        "game: moose\nlength: 30\ncrossings: {12: Our Gate}\ndice: [1, 1, 2, 2, 3, 5]\nseasons: [1, 5, 9, 22]",
    )
    write("d.csv", "title,spaces,count\nSledge Ride,7,2")
    run("rulebook moose --board b.yaml --deck standard --deck d.csv --players 3 -o r.pdf")
    book = " ".join(texts("r.pdf"))
    for words in (
        "56 cards",
        "3 pawns",
        "Our Gate (12)",
        "Tumble: 5",
        "from space 22 on",
        "Sledge Ride ×2 Go ahead 7 spaces.",
        "space 30",
    ):
        assert words in book
    assert all(card.title in book for card in pnp.load("standard").cards)


@pytest.mark.parametrize("name", [name for name in shipped.names("boards") if name.startswith("jungle")])
def test_each_kind_of_push_has_an_example(name):
    assert jungle.find_examples(pnp.load(name)).keys() == jungle.KINDS.keys()


def test_an_example_tells_what_the_engine_did():
    steps = jungle.find_examples(CLASSIC)["rival"]
    mover, pushed = steps
    left, stop, head, tail = mover.left, mover.stop, pushed.stop, pushed.rest
    assert (head, tail) == min(jump for jump in CLASSIC.snakes.items() if jump[0] > stop)
    assert jungle.told(steps, CLASSIC, catalogue()) == [
        f"Star moves {stop - left}, to {stop}.",
        f"Circle, a rival, is pushed to the snake on {head}. It slides to {tail}.",
    ]
    played = moose.find_examples(trail(40, {20: 9}, [12]), catalogue())
    assert played["crossing"].words.startswith(
        "Star, on 9, rolls 3 and 4, which makes 7. But the Moose Crossing on 12"
    )
    assert played["shortcut"].words.endswith("Space 20 is a GO BACK, which carries Star to 9.")


@pytest.mark.parametrize(
    ("game", "size", "jumps"),
    [("jungle", 9, 0), ("jungle", 12, 6), ("jungle", 300, 40), ("moose", 4, 0), ("moose", 30, 12)],
)
@pytest.mark.usefixtures("words_only")
def test_any_valid_board_gets_a_kit(game, size, jumps):
    with printing_only("kit", "backs", "box", "rulebook"):
        files = pnp.build(board=valid_board(game, size, jumps, 1))
    assert 4 <= len(sizes(next(file for file in files if file.stem == "rulebook"))) <= 8


@pytest.mark.usefixtures("words_only")
def test_a_booklet_has_the_cover_on_the_right_of_its_first_side(run):
    from tests.helpers import found_at

    run("rulebook jungle --booklet -o r.pdf")
    assert set(sizes("r.pdf")) == {(297, 210)} and len(sizes("r.pdf")) % 2 == 0
    assert found_at("r.pdf", "Rules ·")[0][0][0] > 148.5 > found_at("r.pdf", "unofficial kit")[0][0][0]


@pytest.mark.usefixtures("words_only")
def test_a_template_can_be_replaced(run):
    write("mine/small-print.md.j2", "Made by Class 4 for {{ size }} squares.".encode("utf-16"))
    run("rulebook jungle --templates mine -o r.pdf")
    assert "Made by Class 4 for 100 squares." in texts("r.pdf")[-1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Hello\n{{ sise }}",
            "small-print.md.j2:2: error[bad-file]: the template fails: 'sise' is undefined",
        ),
        ("Hello\n\n{% if %}", "small-print.md.j2:3: error"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{% include '../secret' %}", "secret"),
        ("Hi\n\n![](photo.png)", "small-print.md.j2:3:3: error[bad-value]: there is no figure"),
        ("Hi\na 鹿", "small-print.md.j2:2:3: error[missing-glyph]"),
    ],
)
def test_a_faulty_template(text, words, run):
    write("mine/small-print.md.j2", text), write("secret", "x")
    assert words in run("rulebook jungle --templates mine -o r.pdf", 1).stderr
