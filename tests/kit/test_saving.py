"""What is written reads back the same."""

from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from tests.games.test_read_boards import MAP
from tests.helpers import load, write

SUFFIXES = ["yaml", "json", "csv", "tsv"]
awkward = st.one_of(
    st.sampled_from(
        ["Trail: ours #1", "NO", "1.10", "~", "null", "- x", "*a", "&b", "=1+1", "'q'", '"q"', "3", "[x]"]
    ),
    st.text("ab #:,;|\t\n\\'\"é🙂{}%@", min_size=1, max_size=12).filter(str.strip),
)


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(name=awkward, crossing=awkward)
@settings(max_examples=25)
def test_a_trail_keeps_all_that_it_has(suffix, name, crossing):
    board = pnp.load(
        {
            "name": name,
            "length": 40,
            "crossings": {12: crossing, 25: ""},
            "fast_tracks": {3: 9},
            "go_backs": {30: 0, 20: 14},
            "seasons": {"fall": 18},
            "layout": "spiral",
            "dice": [1, 1, 2, 2, 3, 5],
        }
    )
    again = pnp.load(pnp.save(board, f"b.{suffix}", force=True))
    assert again == board
    assert (again.name, again.crossings[0].name) == (" ".join(name.split()), " ".join(crossing.split()))
    assert (again.dice, again.seasons, again.layout) == ((1, 1, 2, 2, 3, 5), (1, 11, 18, 31), "spiral")


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    "text",
    [
        MAP,
        "map: |\n  .......\n  .SAoAoaoF\ndice: [1, 2, 3, 4, 5, 5]",
        "size: 30\ncolumns: 5\njumps: []",
        "length: 9\ngame: moose",
    ],
)
def test_other_boards(suffix, text):
    board = load(text)
    assert pnp.load(pnp.save(board, f"b.{suffix}")) == board


@cache
def all_that_ships():
    return [(name, content, pnp.to_dict(name)) for name, content in pnp.list_shipped().items()]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_all_that_ships(suffix):
    for name, content, as_data in all_that_ships():
        assert pnp.to_dict(pnp.save(content, f"{name}.{suffix}")) == as_data


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(title=awkward, text=awkward, author=awkward)
@settings(max_examples=25)
def test_a_deck_keeps_all_that_it_has(suffix, title, text, author):
    first = {
        "title": title,
        "type": "meal",
        "spaces": -2,
        "count": 3,
        "text": text,
        "author": author,
        "art": "a/b.png",
    }
    deck = pnp.load([first, {"effect": "blank", "count": 2}])
    again = pnp.load(pnp.save(deck, f"d.{suffix}", force=True))
    assert again.cards == deck.cards and again.cards[0].author == author.strip()


def test_what_a_table_would_lose_is_refused():
    cards = [{"title": "Mud"}, {"title": "Total"}]
    with pytest.raises(pnp.FileError, match=r"save it as \.json"):
        pnp.save(cards, "d.csv")
    assert not Path("d.csv").exists() and pnp.load(pnp.save(cards, "d.json")).size == 2


def test_nothing_is_replaced_unasked_and_the_source_never():
    write("b.yaml", "# ours\nsize: 30\njumps: []")
    for source, force in (("jungle-little", False), ("b.yaml", True)):
        with pytest.raises(pnp.FileError, match="cannot-write"):
            pnp.save(source, "b.yaml", force=force)
    assert Path("b.yaml").read_text().startswith("# ours")
