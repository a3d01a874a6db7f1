"""Tuning reaches the time, by games that it never saw, and harms nothing."""

import json
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.playtest.match import Tally
from pnp.track.tuning.changes import MAP_LETTERS, Change, in_words, levers
from tests.helpers import PLAIN_TRAIL, ROOT, codes, write

pytestmark = pytest.mark.usefixtures("brief_playtests")

STARTER = (ROOT / "tests/release/format-1/starter-jungle.yaml").read_text()  # it takes hours
SMALL = {"game": "jungle", "rules": "classic", "size": 36, "ladders": {12: 23}, "snakes": {34: 21}}


def simulated(board, **table):
    return pnp.simulate(board, games=250, seed=77, jobs=1, **table).minutes


def test_the_first_starter_needs_one_snake_shortened(run):
    told = json.loads(run(f"tune {write('b.yaml', STARTER)} --minutes 40 -o new.yaml --json").stdout)
    (change,) = told["changes"]
    assert (change["start"], change["was"]) == (34, 21) and 21 < change["now"] < 34
    assert told["before"] > 150 and told["after"] == pytest.approx(40, rel=0.15)
    assert Path("new.yaml").read_text() == STARTER.replace("34: 21", f"34: {change['now']}")
    assert pnp.validate("new.yaml") == []
    assert simulated("new.yaml") == pytest.approx(40, rel=0.15)
    counts = {name: told["fits_unchanged"][0][name] for name in ("players", "elephants", "mice")}
    assert simulated("b.yaml", **counts) == pytest.approx(40, rel=0.25)


@pytest.mark.usefixtures("few_other_tables")
def test_a_shipped_board_keeps_its_comments(run):
    told = run("tune jungle-classic --minutes 40 -o new.yaml").stdout
    end = pnp.load("new.yaml").leads[87]
    assert f"Shorten the snake on 87: let it end on {end} in place of 24." in told and "1 change," in told
    shipped = (ROOT / "boards/jungle-classic.yaml").read_text()
    assert Path("new.yaml").read_text() == shipped.replace("87: 24", f"87: {end}")


@pytest.mark.parametrize("times", [0.7, 1.6])
@pytest.mark.usefixtures("few_other_tables")
def test_a_dict_is_shortened_or_lengthened(times):
    minutes = times * simulated(SMALL)
    tuning = pnp.tune(SMALL, minutes, out="new.json")
    assert tuning.changes and (tuning.after < tuning.before) == (times < 1)
    assert pnp.load("new.json").leads == tuning.board.leads
    assert simulated("new.json") == pytest.approx(minutes, rel=0.15)


@pytest.mark.usefixtures("few_other_tables")
def test_a_trail_is_tuned_with_its_decks():
    table = {"decks": ["standard", "campsite"], "players": 3}
    minutes = 1.3 * simulated(write("b.yaml", PLAIN_TRAIL), **table)
    assert pnp.tune("b.yaml", minutes, out="new.yaml", **table).changes
    assert set(codes(Path("new.yaml").read_text())) <= set(codes(PLAIN_TRAIL))
    assert simulated("new.yaml", **table) == pytest.approx(minutes, rel=0.15)


def test_a_board_that_fits_is_left_alone_and_never_overwritten(run):
    text = json.dumps(SMALL)
    line = f"tune {write('b.json', text)} --minutes {simulated(SMALL):.1f}"
    assert "It needs no change." in run(f"{line} -o new.json").stdout
    assert Path("new.json").read_text() == text
    assert "one of the files being read" in run(f"{line} -o b.json --force", 1).output
    assert "afresh" in run(f"{line} -o new.csv").stdout and pnp.load("new.csv") == pnp.load("b.json")


def test_a_board_is_not_saved_away_from_its_pictures(run):
    Image.new("RGB", (200, 200), "red").save("us.png")
    write("b.json", json.dumps(SMALL | {"labels": {5: {"art": "us.png"}}}))
    line = f"tune b.json --minutes {simulated(SMALL):.1f}"
    assert "save it as new.json" in run(f"{line} -o away/new.json", 1).output and not Path("away").exists()
    run(f"{line} -o new.json")


@pytest.mark.usefixtures("few_other_tables")
def test_what_cannot_be_tuned_is_told_and_not_written(run, monkeypatch):
    monkeypatch.setattr("pnp.track.tuning.tuner.BUDGET", 300_000)  # all of which is spent in vain
    write("b.json", json.dumps(SMALL))
    assert "the nearest was" in run("tune b.json --minutes 0.1 -o new.json", 2).output
    write("bad.yaml", "size: 36\nsnakes: {17: 50}\n")
    assert "bad.yaml:2:10: error[off-board]" in run("tune bad.yaml --minutes 9 -o new.json", 1).output
    assert not Path("new.json").exists()


def test_a_map_gets_no_more_shortcuts_than_it_has_letters():
    def may_add(shortcuts):
        row = "".join(f"{letter}o{letter.lower()}" for letter in MAP_LETTERS[:shortcuts])
        board = pnp.load({"game": "moose", "map": f"S{row}oooooF"})
        return any(lever.changes[0].was is None for lever in levers(board, Tally(), shorter=False))

    assert may_add(len(MAP_LETTERS) - 1) and not may_add(len(MAP_LETTERS))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (Change(12, 23, 29), "Lengthen the ladder on 12: let it end on 29 in place of 23."),
        (Change(34, 21, None), "Take out the snake from 34 to 21."),
        (Change(5, None, 9), "Add a ladder from 5 to 9."),
    ],
)
def test_each_change_is_said_in_words(change, words):
    assert in_words(change, pnp.load(SMALL)) == words
