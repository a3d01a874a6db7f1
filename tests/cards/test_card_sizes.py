"""Every shipped deck at every card size, and a layout for each size."""

import pytest

import pnp
from pnp import shipped
from pnp.illustration import drawings
from pnp.inputs.inputs import Inputs
from pnp.language.catalogue import shipped_languages
from pnp.options import CARD_SIZES
from pnp.scene.scene_diff import Fingerprints
from tests.helpers import ROOT, job, stored, write

IN_LESS_INK = {"low-ink": ["en"], "copier": ["de"]}  # with the colour theme's fonts, words and layout


@pytest.mark.parametrize(
    ("theme", "language"),
    [
        (theme, code)
        for theme in shipped.names("themes")
        for code in IN_LESS_INK.get(theme, shipped_languages())
    ],
)
def test_every_shipped_deck_prints_at_every_size(theme, language):
    for size in CARD_SIZES:
        shop = job(theme=theme, language=language, card_size=size)
        decks = [*shipped.names("decks"), *(["usual"] if shop.look.theme.deck else [])]
        assert (size, Inputs(shop, decks).findings()) == (size, [])


@pytest.mark.parametrize(
    ("size", "front"), [("poker", "front.svg"), ("mini", "front-mini.svg"), ("60x104", "front-tarot.svg")]
)
def test_the_front_that_is_most_like_the_card_is_used(size, front):
    assert job(theme="space", card_size=size).look.theme.cards.front.text == front
    own = write("t.yaml", "base: space\ncards: {front: mine.svg}")
    assert job(theme=own, card_size=size).look.theme.cards.front.text == "mine.svg"


@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_card_in_space_is_all_vectors(size):
    write("deck.csv", "title,text,spaces,author,effect\nA,Story,-2,Ann,\nB,,,,recovery")
    pnp.render("cards", "c.pdf", decks="deck.csv", theme="space", card_size=size, bleed=3)
    assert not stored("c.pdf", "/Image")


def test_drawings_that_are_read_on_demand_are_those_of_a_checked_theme():
    lazy, checked = (job(theme=theme).look for theme in ("space", str(ROOT / "themes" / "space")))
    assert lazy.theme.has_shipped_art and not checked.theme.has_shipped_art and checked.findings == ()
    assert list(lazy.own_drawings) == list(checked.own_drawings)
    fingerprints = Fingerprints()
    for name in checked.own_drawings:
        assert fingerprints.of(drawings.drawing(lazy, name)) == fingerprints.of(
            drawings.drawing(checked, name)
        ), name
