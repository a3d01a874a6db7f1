"""The OpenMoji credit is wherever an emoji is shown, and only there."""

import json
from pathlib import Path

import pytest

import pnp
from tests.helpers import TINY_JUNGLE, TINY_TRAIL, texts, write

PLAIN, FROG = {"title": "Mud", "spaces": -1}, {"title": "Pond", "spaces": 1, "art": "🐸"}
TRAIL, JUNGLE = {"game": "moose", "length": 12}, {"game": "jungle", "size": 12, "rules": "classic"}
LOW_INK = {"theme": "low-ink"}
pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


def credited(path):
    return ["OpenMoji" in page for page in texts(path)]


@pytest.mark.parametrize(
    "options", [{}, {"shop": True, **LOW_INK}, {"sets": 2, "board_size": "fit", "language": "de"}]
)
def test_a_kit_with_no_emoji_has_no_credit_and_no_trace_of_one(options):
    for path in pnp.build(board=TINY_TRAIL, decks=[PLAIN], **options) + pnp.build(
        board=TINY_JUNGLE, **options
    ):
        text = " ".join(texts(path))
        assert "OpenMoji" not in text and ". ." not in text and "\ufffc" not in text, path


@pytest.mark.parametrize("card", [FROG, PLAIN | {"text": "Croak 🐸"}, PLAIN | {"art": "frog.svg"}])
def test_only_the_sheet_or_the_shops_page_with_the_emoji(card):
    write(
        "frog.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text y="16">🐸</text></svg>'
    )
    deck = [PLAIN | {"title": "Bog", "count": 9}, card]
    assert credited(pnp.render("cards", "a.pdf", decks=deck)[0]) == [False, True]
    fronts, backs = pnp.render("cards", "a.pdf", decks=deck, shop=True)
    assert credited(fronts) == [False] * 9 + [True] and credited(backs) == [False]


def test_a_sheet_with_no_room_for_a_footer():
    assert credited(pnp.render("cards", "a.pdf", decks=[FROG], paper="77x102")[0]) == [True]


@pytest.mark.parametrize("board", [TRAIL, JUNGLE])
@pytest.mark.parametrize("options", [{"sets": 2}, {"board_size": "fit", "shop": True, "sets": 2}])
def test_an_emoji_in_the_title_is_credited_on_every_part_that_shows_it(board, options):
    decks = [PLAIN] if board is TRAIL else []
    written = pnp.build(board=board | {"title": "Frogs 🐸"}, decks=decks, players=2, **LOW_INK, **options)
    files = {path.stem: path for path in written}
    for name in files.keys() & {"board", "rulebook", "box", "backs", "table-rules"}:
        assert any(credited(files[name])), name


def test_a_template_with_no_small_print_gets_the_credit_at_its_foot():
    write("mine/small-print.md.j2", "Ours 🐸")
    assert credited(pnp.render("rulebook", "a.pdf", board=JUNGLE, templates="mine")[0])[-1]


@pytest.mark.parametrize("service", ["tabletop-simulator", "make-playing-cards"])
def test_an_export_has_the_credit_for_as_long_as_it_has_an_emoji(service, coarse_exports):
    folder = Path("out/moose", service)
    pnp.export_to(service, board=TRAIL, decks=[FROG], players=2, **LOW_INK)
    assert "OpenMoji" in (folder / "credit.txt").read_text("utf-8")
    if service == "tabletop-simulator":
        assert "OpenMoji" in json.loads((folder / "moose.json").read_text())["ObjectStates"][0]["Description"]
    pnp.export_to(service, board=TRAIL, decks=[PLAIN], players=2, **LOW_INK)
    assert not (folder / "credit.txt").exists()
