"""A maker's words print wherever they belong, even at their longest and in a wide font."""

import pytest

import pnp
from pnp.text.fonts import ASCII
from tests.helpers import box_font, texts, write

TITLE = "A very long title for a little birthday game with quite a lot of words in it OK"
NAME = "Made by the children of Class 4B at Saint Bartholomew's Primary School in Spring"
TRAIL = {
    "game": "moose",
    "length": 20,
    "crossings": {9: "The Very Long Old Stone Bridge"},
    "labels": {4: "Hop"},
}
JUNGLE = {"game": "jungle", "size": 20, "ladders": {3: 12}, "snakes": {17: 6}, "labels": {8: "Hop"}}
pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


def squeezed(text):
    return "".join(text.split())


def wide_theme():
    box_font("wide/a.ttf", ASCII)
    write("wide/theme.yaml", "base: color\nfonts: {title: a.ttf, body: a.ttf}")
    return "wide"


@pytest.mark.parametrize("board", [TRAIL, JUNGLE], ids=["moose", "jungle"])
@pytest.mark.parametrize("is_wide", [False, True])
@pytest.mark.parametrize("size", [{"board_size": "fit"}, {"poster": True}], ids=["compact", "usual"])
def test_a_board_has_its_title_its_name_and_its_other_words(board, is_wide, size):
    theme = wide_theme() if is_wide else "color"
    pnp.render("board", "b.pdf", board=board | {"title": TITLE, "name": NAME}, theme=theme, **size)
    printed = squeezed(texts("b.pdf")[0])
    for words in (TITLE, NAME, "Hop", *board.get("crossings", {}).values()):
        assert squeezed(words) in printed


@pytest.mark.parametrize("board", [TRAIL, JUNGLE], ids=["moose", "jungle"])
@pytest.mark.parametrize("part", ["rulebook", "box"])
def test_a_cover_has_the_title_and_the_name(board, part):
    pnp.render(part, "c.pdf", board=board | {"title": TITLE, "name": NAME}, theme=wide_theme())
    printed = squeezed("".join(texts("c.pdf")[: 1 if part == "rulebook" else None]))
    assert squeezed(TITLE) in printed and squeezed(NAME) in printed
