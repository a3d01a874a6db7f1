"""The herds, the first-player marker and the underdog track."""

import csv
import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from pnp.export.png import images
from pnp.games.jungle.art.pieces import WIDEST_PIECE, elephant, pawn
from pnp.games.jungle.art.underdog import lanes_for, places_of
from pnp.games.jungle.rules.board import JungleBoard
from pnp.games.jungle.rules.paths import Paths
from pnp.games.jungle.rules.play import JunglePlay
from pnp.playtest.table import Table
from tests.helpers import job, texts, tiny, write

pytestmark = pytest.mark.usefixtures("rough_times")


@pytest.mark.parametrize("face", [elephant, pawn])
def test_pieces_differ_without_their_colours_or_symbols(face):
    look = job(theme="low-ink").look
    pictures = images([face(look, seat, WIDEST_PIECE) for seat in range(6)], 200)
    greys = [np.asarray(picture.convert("L")) for picture in pictures]
    inked = [grey[: len(grey) * 7 // 10] < 200 for grey in greys]
    for one, other in combinations(inked, 2):
        assert (one & other).sum() < 0.4 * (one | other).sum()


@pytest.mark.parametrize("winning_score", [18, 63, 300, 700, 701, 1008, 7000])
def test_every_score_has_a_place_and_a_higher_score_a_higher_one(winning_score):
    lanes = lanes_for(winning_score)
    places = [places_of(score, lanes) for score in range(winning_score)]
    assert [sum(place) for place in places] == list(range(winning_score))
    assert places == sorted(places)
    assert len(lanes[0]) <= 70 and len(lanes) == (2 if winning_score <= 700 else 3)


def test_the_lowest_counters_are_those_of_the_engines_underdogs():
    chance, lanes, found = random.Random(1), lanes_for(300), Counter()
    table = Table({"players": 3, "elephants": 3, "mice": 0})
    game = JunglePlay(Paths(JungleBoard()), table, roll=lambda: 1, choose=lambda _, moves: moves[0])
    for _ in range(500):
        game.scores = chance.choices([0, 9, 10, 47, 49, 100, 109, 299], k=3)
        places = [places_of(score, lanes) for score in game.scores]
        lowest = [place == min(places) != max(places) for place in places]
        assert lowest == [game.is_underdog(seat) for seat in range(3)]
        found[sum(lowest)] += 1
    assert found.keys() == {0, 1, 2}


def printed(run, options):
    run(f"pieces jungle {options} -o p.pdf")
    return " ".join(" ".join(texts("p.pdf")).split())


def test_the_marker_speaks_only_of_the_mice_that_there_are(run):
    board = tiny("jungle")
    assert "move the mice!" in printed(run, f"{board} --mice 4")
    assert "move the mouse!" in printed(run, f"{board} --mice 1")
    without = printed(run, f"{board} --mice 0")
    assert "FIRST PLAYER" in without and "After your turn" not in without


@pytest.mark.usefixtures("words_only")
def test_the_track_suits_the_board_and_the_herd(run):
    write("b.yaml", "game: jungle\nsize: 20\nladders: {4: 15}\nsnakes: {17: 3}")
    small = printed(run, "--board b.yaml --elephants 2")
    assert "with 20 for each" in small and "For 39, put your counters on 30 and 9." in small
    assert "UNDERDOG?" not in printed(run, "--elephants 1")
    assert "UNDERDOG?" in printed(run, "--paper 105x148mm")


def test_the_classic_rules_have_neither(run):
    write("b.yaml", "game: jungle\nrules: classic\nladders: {4: 15}\nsnakes: {17: 3}")
    classic = printed(run, "--board b.yaml")
    assert "UNDERDOG" not in classic and "FIRST PLAYER" not in classic


@pytest.mark.usefixtures("coarse_pictures", "words_only")
def test_both_exports_hold_the_marker_the_track_and_its_counters(run):
    wanted = {"First-player marker": 1, "Underdog track": 1, "Star counter": 2, "Circle counter": 2}
    run(f"export jungle --to tabletop-simulator {tiny('jungle')} --elephants 2 -o tts")
    saved = json.loads(next(Path("tts").rglob("jungle.json")).read_text())
    assert Counter(thing["Nickname"] for thing in saved["ObjectStates"]).items() >= wanted.items()
    run(f"export jungle --to game-crafter {tiny('jungle')} --elephants 2 -o tgc")
    listing = next(Path("tgc").rglob("parts.csv"))
    rows = list(csv.DictReader(listing.read_text("utf-8-sig").splitlines()))
    assert {row["part"]: int(row["copies"]) for row in rows}.items() >= wanted.items()
    assert all((listing.parent / row["file"]).is_file() for row in rows)
