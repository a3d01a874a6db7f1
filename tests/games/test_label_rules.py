"""Labels that give orders: how they are checked, worked out, played in the Jungle and told in the rulebook."""

import pytest

import pnp
from pnp.games.jungle.rules.bots import greedy_bot
from pnp.games.jungle.rules.paths import Paths
from pnp.games.jungle.rules.play import JunglePlay
from pnp.playtest.table import Table
from tests.helpers import TINY_DECK, TINY_TRAIL, texts

CLASSIC = {"game": "jungle", "rules": "classic", "size": 30, "ladders": {3: 14}, "snakes": {16: 7}}
TRAIL = {"game": "moose", "length": 40, "crossings": [30]}


def codes(board, labels):
    return [found.code for found in pnp.validate(board | {"labels": labels})]


def row_of(rule, first=22):
    return dict.fromkeys(range(first, first + 6), rule)


@pytest.mark.parametrize(
    ("board", "labels", "expected"),
    [
        (CLASSIC, row_of("Go back to start"), ["finish-unreachable"]),
        (CLASSIC | {"rules": "extreme"}, row_of("Oh no! Go back 6."), ["finish-unreachable"]),
        (CLASSIC, row_of("Go to 18") | {2: "Go to 28"}, ["trap"]),
        (CLASSIC, row_of("Roll a die. If it is a 6, go back 6."), []),
        (CLASSIC, row_of("Roll a die. If even, go back 6. If not, go back 7."), ["finish-unreachable"]),
        (TRAIL, row_of("Go to space 35", 10), ["crossing-unreachable"]),
        (
            TRAIL,
            row_of("If you are in Spring, go back to start", 3),
            ["finish-unreachable", "crossing-unreachable"],
        ),
        (TRAIL, row_of("If you are in Winter, go back to start", 3), []),
        (TRAIL, row_of("Everyone goes back 9", 32), ["finish-unreachable"]),
        (CLASSIC, {16: "Slide down to 7", 3: "Hooray! Go ahead 11."}, []),
        (CLASSIC, {16: "Go back 3"}, ["rule-not-played"]),
        (CLASSIC, {30: "Go back 3"}, ["rule-not-played"]),
        (CLASSIC, {5: "Swap with the leader", 6: "Girls only! Go ahead 3"}, ["rule-not-played"]),
        (CLASSIC, {5: "6 plus 3", 6: "+ 3", 8: "three", 9: "Hop 3 times"}, []),
        (CLASSIC, {5: "Go to 99"}, ["move-too-far"]),
    ],
)
def test_the_checks_walk_a_labels_moves(board, labels, expected):
    assert sorted(codes(board, labels)) == sorted(expected)


def test_a_wall_of_labels_is_named_and_its_hint_works():
    labels = row_of("Go back 6")
    (found,) = pnp.validate(CLASSIC | {"labels": labels})
    assert "a wall of 6 labels" in found.message and "take out the label on 27" in found.hint
    left = {square: rule for square, rule in labels.items() if f"label on {square}" not in found.hint}
    assert codes(CLASSIC, left) == []


def test_a_move_on_a_label_has_the_odds_of_the_same_jump():
    by_label, by_jump = CLASSIC | {"labels": {20: "Mud! Go back 8."}}, CLASSIC | {"snakes": {16: 7, 20: 12}}
    assert pnp.analyze(by_label).chances == pytest.approx(pnp.analyze(by_jump).chances)


@pytest.mark.parametrize("rate", [0.2, 1])
def test_exact_odds_agree_with_simulated_games(rate, brief_playtests):
    labels = {
        5: "Roll a die and go back that many",
        9: "Miss 2 turns",
        12: "Go ahead 4 and roll again",
        18: "Miss a turn and roll again",
        21: "Sing a song or go back to start",
        25: "Roll a die. If it is 4 or more, go to FINISH. If not, miss 3 turns.",
    }
    board = CLASSIC | {"labels": labels, "players": 2}
    exact, played = (
        pnp.analyze(board, success_rate=rate),
        pnp.simulate(board, success_rate=rate, games=20_000),
    )
    assert exact.success_rate == played.success_rate == rate
    assert played.wins_by_seat[0] == pytest.approx(exact.first_player_wins, abs=0.01)


def test_each_missed_turn_is_a_round():
    once, twice = (pnp.analyze(CLASSIC | {"labels": {9: rule}}) for rule in ("Miss a turn", "Miss 2 turns"))
    assert twice.mean_rounds - twice.mean == pytest.approx(2 * (once.mean_rounds - once.mean)) != 0


def test_analyze_names_what_it_leaves_out(run):
    labels = {
        4: "Swap with the leader",
        8: "If you are last, go ahead 3",
        12: "Go back 2",
        14: "Boys go back 2",
    }
    pnp.save(pnp.load(TRAIL | {"labels": labels}), "b.yaml")
    assert pnp.analyze("b.yaml").left_out == (4, 8, 14)
    assert "labels on 4, 8 and 14" in run("analyze b.yaml").stdout


def test_the_success_rate_is_the_boards_unless_the_option_gives_one(run):
    pnp.save(pnp.load(CLASSIC | {"success_rate": "50%", "labels": {20: "Hop or go back 9"}}), "b.yaml")
    means = [pnp.analyze("b.yaml", **more).mean for more in ({"success_rate": 0.1}, {}, {"success_rate": 1})]
    assert means[0] > means[1] > means[2] == pytest.approx(pnp.analyze(CLASSIC).mean)
    assert "no success rate" in run("simulate b.yaml --success-rate 0", 2).stderr


def jungle_turn(labels, squares, die, snakes=None):
    """Each player has one elephant, and the first takes one turn with all dice alike."""
    paths = Paths(pnp.load({"game": "jungle", "size": 30, "snakes": snakes or {}, "labels": labels}))
    table = Table({"players": len(squares), "elephants": 1, "mice": 0})
    game = JunglePlay(paths, table, roll=lambda: die, choose=greedy_bot)
    for (elephant,), square in zip(game.herds, squares):
        game.put(elephant, square)
    game.take_turn()
    return [elephant.square for (elephant,) in game.herds], game


def test_an_elephant_pushes_where_it_lands_and_again_where_the_label_takes_it():
    assert jungle_turn({8: "Go ahead 4"}, [5, 8, 12], 3)[0] == [12, 9, 13]


def test_both_pushes_count_as_one_turn():
    assert jungle_turn({8: "Go back 4"}, [5, 8], 3, {20: 4})[0] == [4, 5]


def test_an_elephant_that_was_pushed_away_makes_no_move_but_misses_its_turn():
    squares, game = jungle_turn({8: "Go ahead 9 and miss a turn"}, [5, 8, 7], 3, {20: 7})
    assert (squares, game.turns_to_miss) == ([7, 9, 8], [1, 0, 0])


@pytest.mark.parametrize(("rule", "end"), [("Go ahead 9", 30), ("Go back 99", 0), ("Go to FINISH", 30)])
def test_a_labels_move_needs_no_exact_count(rule, end):
    squares, game = jungle_turn({28: rule}, [25, 1], 3)
    assert (squares[0], game.winner) == (end, 0 if end else None)


@pytest.mark.parametrize(
    "board", [CLASSIC, CLASSIC | {"rules": "extreme", "elephants": 1, "mice": 0}, TINY_TRAIL]
)
@pytest.mark.usefixtures("rough_times", "words_only")
def test_the_rulebook_lists_the_rules_and_says_what_its_time_leaves_out(board):
    labels = {2: "Mud! Go bak 1.", 4: "Moo or miss a turn", 5: "Boys go back 2"}
    decks = {"decks": [*TINY_DECK, {"title": "Odd", "rule": "Sing"}]} if board is TINY_TRAIL else {}
    pnp.render("rulebook", "r.pdf", board=board | {"labels": labels}, **decks)
    cover, *_ = pages = [" ".join(page.split()) for page in texts("r.pdf")]
    book = " ".join(pages)
    assert "not counting some rules" in cover
    assert "Go back 1 space." in book and "Dares." in book and "Questions." not in book
    assert "leaves out the words on square 5" in book and "75% of the time" in book
    assert ("1 kind of card" in book) == bool(decks)
