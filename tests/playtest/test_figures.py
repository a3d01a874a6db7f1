"""The statistics and the verdict, on games whose figures are known."""

import math
import random

import pytest

from pnp.language.catalogue import catalogue, phrase
from pnp.playtest.course import Course
from pnp.playtest.figures import Figures, Turns, summarise, wilson
from pnp.playtest.markov import Chains
from pnp.playtest.match import Cause, Match, Outcome, Tally
from pnp.playtest.simulation import Playtest, playtest
from pnp.playtest.table import Table
from pnp.playtest.verdict import influences, verdict

TABLE = Table({"players": 3}, seconds_per_turn=30)


def outcomes(turns, winners=(0, 1, 2)):
    return [Outcome(length, 0, winners[index % len(winners)], 1) for index, length in enumerate(turns)]


def verdict_on(played):
    minutes = sorted(TABLE.minutes(outcome.turns, 0) for outcome in played if outcome.winner is not None)
    return verdict(Playtest(summarise(played, TABLE), minutes, Tally()), catalogue())


def test_the_statistics_of_known_games():
    got = summarise([*outcomes(range(100, 0, -1), winners=(0, 0, 0, 2)), Outcome(50_000, 0, None, 1)], TABLE)
    assert (got.games, got.unfinished, got.wins_by_seat) == (101, 1, (0.75, 0, 0.25))
    assert got.turns == Turns(mean=50.5, sd=pytest.approx(29.011492), median=50.5, p90=90)
    assert got.minutes == 25.25
    assert got.minutes_interval == pytest.approx((22.4, 28.1), abs=0.3)  # about 1.96 standard errors of 1.45
    assert got.wins_intervals == (wilson(75, 100), wilson(0, 100), wilson(25, 100))


@pytest.mark.parametrize(("games", "p90"), [(1, 1), (9, 9), (10, 9), (11, 10), (70, 63)])
def test_nine_in_ten_games_are_within_the_p90(games, p90):
    assert summarise(outcomes(range(1, games + 1)), TABLE).turns.p90 == p90


def test_one_game_or_a_wide_spread_leaves_the_time_in_doubt():
    for turns in ([40], [2, 202]):
        got = summarise(outcomes(turns), TABLE)
        assert 4 * got.minutes_interval[0] < got.minutes < got.minutes_interval[1] / 4


def test_the_minutes_interval_holds_the_true_mean_about_nineteen_times_in_twenty():
    chance = random.Random(1)
    samples = (summarise(outcomes([chance.randint(1, 99) for _ in range(60)]), TABLE) for _ in range(400))
    assert 365 <= sum(got.minutes_interval[0] < 25 < got.minutes_interval[1] for got in samples) <= 392


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (40, "about 20 minutes: a quick game."),
        (41, "about 20 minutes: a quick game."),
        (42, "about 21 minutes: a good length for a family game."),
        (120, "about 60 minutes: a good length"),
        (121, "about 60 minutes: a good length"),
        (130, "about 65 minutes: a whole evening."),
        (240, "about 2 hours: a whole evening."),
        (241, "about 2 hours: a whole evening."),
        (250, "about 125 minutes: too long for one sitting"),
    ],
)
def test_the_verdict_on_a_games_length(turns, words):
    assert words in verdict_on(outcomes([turns] * 30))


def test_the_verdict_names_the_slowest_tenth_and_the_unfinished():
    said = verdict_on([*outcomes([*range(2, 202, 2)] * 3), *[Outcome(50_000, 0, None, 1)] * 2])
    assert "One game in ten takes over 90 minutes." in said
    assert said.endswith("2 games had not ended after 50,000 turns, so the true mean is longer.")


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        ((500, 250, 250), "Seat 1 has an edge, winning 50% of games where 33% would be even"),
        ((250, 500, 250), "Seat 2 has an edge, winning 50%"),
        ((305, 305, 390), "Seat 3 has an edge, winning 39%"),
        ((3125, 3125, 3750), "No seat has an edge"),  # a sure one, but too small to notice
        ((50, 50, 50), "No seat has an edge"),
        ((30, 30, 30), "too few games"),
        ((2, 4, 2), "too few games"),
    ],
)
def test_the_verdict_on_the_seats(wins, words):
    winners = [seat for seat, won in enumerate(wins) for _ in range(won)]
    assert words in verdict_on(outcomes([30] * len(winners), winners))


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(0.2, "1 minute"), (19.4, "19 minutes"), (27, "25 minutes"), (117, "115 minutes"), (148, "2.5 hours")],
)
def test_a_time_is_no_more_exact_than_a_family_can_plan_by(minutes, words):
    assert catalogue().duration(minutes) == words


def test_with_no_finished_game_there_are_no_figures():
    endless = [Outcome(50_000, 0, None, 1)] * 2
    assert summarise(endless, TABLE) == Figures(2, 2, None, None, None, (), ())
    assert verdict_on(endless).startswith("No game had ended after 50,000 turns.")


def test_the_figures_of_a_game_that_outlasts_the_steps_worked_out():
    # One roll in 100,000 finishes, and the rest stay put: a geometric distribution.
    p = 1e-5
    exact = Chains(Course(1, {0: 1 - p, 1: p}, lambda square, roll: square + roll, [0, 1])).figures()
    assert (exact.mean, exact.sd) == pytest.approx((1 / p, math.sqrt(1 - p) / p))
    assert exact.first_player_wins - 0.5 == pytest.approx(1 / (2 - p) - 0.5, rel=1e-6)
    assert (exact.median, exact.mode, exact.fewest) == (69315, 1, 1)


def test_a_median_that_is_exactly_half_and_a_game_with_no_luck():
    even = Chains(Course(1, {0: 0.5, 1: 0.5}, lambda square, roll: square + roll, [0, 1])).figures()
    sure = Chains(Course(3, {1: 1.0}, lambda square, roll: square + roll, [0, 1, 2, 3])).figures()
    assert (even.median, sure.median, sure.sd, sure.first_player_wins) == (1, 3, 0, 1)


class Streams(Match):
    """Each game's length says which stream it came from."""

    table = TABLE

    def __init__(self, effort, winner=0):
        self.effort, self.winner = effort, winner

    def games(self, seed, stream, tally=None, cap=None):
        while True:
            yield Outcome(stream, 0, self.winner, self.effort)


@pytest.mark.parametrize("games", [1, 47, 97, 1000])
def test_just_the_games_asked_for_are_played_and_none_of_those_watched(games):
    result = playtest(Streams(5000), games=games)
    assert (result.figures.games, result.tally.games) == (games, 30)
    assert result.minutes[0] == TABLE.minutes(1, 0) and len(set(result.minutes)) >= min(games, 33)


@pytest.mark.parametrize(
    ("match", "games"), [(Streams(7000), 420), (Streams(10**7), 1), (Streams(7000, winner=None), 85)]
)
def test_with_no_number_given_the_games_fit_a_budget(match, games):
    assert playtest(match).figures.games == games


def test_workers_are_kept_for_jobs_that_are_worth_starting_them():
    asked = []
    for games in (10, 1000):
        playtest(Streams(5000), games=games, workers=lambda *job, n=games: asked.append(n) or map(*job))
    assert asked == [1000]


def test_the_weightiest_of_each_kind_comes_first():
    tally = Tally(games=2)
    for cause, name, gained in ((Cause.CARD, "Small", 1), (Cause.CARD, "Large", -9), (Cause.JUMP, "Last", 0)):
        tally.note(cause, phrase("playtest.card", title=name), gained)
    assert [(one.name, one.per_game, one.mean_move) for one in influences(tally, catalogue())] == [
        ("Last", 0.5, 0),
        ("Large", 0.5, -9),
        ("Small", 0.5, 1),
    ]
