import math
import random
import re

import pytest

import pnp
from pnp.language.catalogue import catalogue
from pnp.playtest.match import Match, Outcome
from pnp.playtest.table import Table
from pnp.playtest.timing import PlayingTime, playing_time
from tests.helpers import ROOT, findings, texts, write

pytestmark = pytest.mark.usefixtures("brief_playtests")

WORDS = catalogue()
SLOW_STARTER = (ROOT / "tests/release/format-1/starter-jungle.yaml").read_text()


class KnownLengths(Match):
    """Games of 40 minutes on average, with the long tail of a bad board's."""

    def __init__(self, seed, effort):
        self.table, self.chance, self.effort = Table({"players": 2}), random.Random(seed), effort

    def games(self, seed, stream, tally=None, cap=0):
        while True:
            yield Outcome(round(30 + self.chance.expovariate(1 / 90)), 0, 0, self.effort)


def test_a_single_figure_is_within_a_tenth_nineteen_times_in_twenty():
    times = [playing_time(KnownLengths(seed, effort=1_000)) for seed in range(300)]
    assert all(time.is_close for time in times)
    assert sum(abs(time.minutes / 40 - 1) <= 0.1 for time in times) >= 0.93 * len(times)


@pytest.mark.parametrize("effort", [20_000, 100_000])
def test_a_few_games_give_a_range_that_holds_the_truth(effort):
    times = [playing_time(KnownLengths(seed, effort)) for seed in range(300)]
    assert all(" to " in time.in_words(WORDS) for time in times)
    assert sum(time.low <= 40 <= time.high for time in times) >= 0.93 * len(times)


@pytest.mark.parametrize(
    ("time", "said"),
    [
        ((41, 39, 43), "about 40 minutes"),
        ((178, 170, 186), "about 3 hours"),
        ((70, 52, 93), "50 to 95 minutes"),
        ((240, 185, 310), "3 to 5.5 hours"),
        ((1000, 45, 23_715), "over 45 minutes"),
        ((1500, 1200, math.inf), "over 20 hours"),
    ],
)
def test_a_time_in_words(time, said):
    assert PlayingTime(*time).in_words(WORDS) == said


def test_the_snake_to_blame_is_named_and_the_hint_works():
    (found,) = findings(SLOW_STARTER)
    assert found.code == "game-too-long"
    assert "the snake on 34 is to blame" in found.hint
    assert findings(re.sub(r".*34:.*", "", SLOW_STARTER)) == []


def test_smaller_herds_are_offered_and_fit():
    (found,) = pnp.validate("jungle-classic", elephants=5)
    assert "snake on 87" in found.hint
    herd = int(re.search(r"with --elephants (\d)", found.hint)[1])
    assert pnp.validate("jungle-classic", elephants=herd) == []


@pytest.mark.parametrize("board", ["jungle-classic", "jungle-little"])
@pytest.mark.usefixtures("words_only")
def test_the_rulebook_has_the_time_that_a_long_simulation_finds(board):
    pnp.render("rulebook", "r.pdf", board=board)
    printed = re.search(r"board takes about (\d+) minutes", " ".join(" ".join(texts("r.pdf")).split()))
    assert int(printed[1]) == pytest.approx(pnp.simulate(board, games=300, seed=5).minutes, rel=0.12)


@pytest.mark.usefixtures("words_only")
def test_the_default_jungle_is_a_hundred_squares_and_about_forty_minutes():
    pnp.render("rulebook", "r.pdf", game="jungle")
    assert "Treetops" in texts("r.pdf")[0]
    assert (pnp.load("jungle-treetops").size, pnp.load("jungle-standard").size) == (100, 81)
    assert pnp.simulate("jungle-treetops", games=200).minutes == pytest.approx(40, rel=0.1)


@pytest.mark.parametrize("game", ["moose", "jungle"])
def test_the_starters_take_under_three_quarters_of_an_hour(game):
    assert pnp.simulate(pnp.new(game, "b.yaml"), games=200).minutes < 45


@pytest.mark.parametrize("seconds", [9, 10, 31, 32, 61, 63, 66])
def test_a_verdict_agrees_with_its_own_rounded_figures(seconds, run):
    write("b.yaml", "game: jungle\nsize: 100\nrules: classic\nladders: {3: 20}\n")
    said = " ".join(run(f"simulate b.yaml --games 400 --seconds-per-turn {seconds}").stdout.split())
    said = said[said.index("takes about") :]
    mean, *slowest = (
        float(number) * (60 if unit == "hours" else 1)
        for number, unit in re.findall(r"([\d.]+) (minutes|hours)", said)
    )
    fits = "quick" if mean <= 20 else "family" if mean <= 60 else "evening" if mean <= 120 else "too_long"
    assert WORDS(f"playtest.{fits}") in said
    assert all(slow > mean for slow in slowest)
