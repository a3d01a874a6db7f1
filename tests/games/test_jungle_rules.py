import random
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.games.jumps import jumps_of
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.bots import greedy_bot, random_bot
from pnp.games.jungle.rules import EMPTY, Game, Jungle, classic_stop
from tests.helpers import CLASSIC, seeds, valid_board

PIECES = {
    "a1": 0,
    "a2": 1,
    "a3": 2,
    "a4": 3,
    "b1": 4,
    "b2": 5,
    "b3": 6,
    "b4": 7,
    "m1": 8,
    "m2": 9,
    "m3": 10,
    "m4": 11,
}


def game(rolls=(), choose=greedy_bot, board=CLASSIC, **at):
    new = Game(Jungle(board), 2, 4, 4, iter(rolls).__next__, choose)
    for name, square in at.items():
        new.put(PIECES[name], square)
    return new


def places(text):
    return {name: int(square) for name, square in (part.split("=") for part in text.split())}


# The first piece named moves.
@pytest.mark.parametrize(
    ("before", "die", "after"),
    [
        pytest.param("a1=0", 4, "a1=14", id="climbs a ladder"),
        pytest.param("a1=53", 3, "a1=53", id="slides back to its own square"),
        pytest.param("a1=22 b1=25 b2=30", 3, "a1=25 b1=26 b2=30", id="rival passes a ladder and a piece"),
        pytest.param("a1=22 a2=25", 3, "a1=25 a2=26", id="own side goes one square"),
        pytest.param("a1=24 a2=27", 3, "a1=27 a2=84", id="pushed on to a ladder"),
        pytest.param("a1=3 b1=14", 1, "a1=14 b1=6", id="pushes where it rests"),
        pytest.param("a1=37 b1=40 b2=26", 3, "a1=40 b1=26 b2=27", id="ripple"),
        pytest.param("a1=50 b1=53", 3, "a1=53 b1=54", id="mover pushed, then a second push"),
        pytest.param("a1=96 b1=99", 3, "a1=99 b1=100", id="no snake ahead, so retired"),
        pytest.param("a1=77", 3, "a1=100", id="ladder retires"),
        pytest.param("a1=67 m1=70", 3, "a1=70 m1=60", id="mouse is pushed down"),
        pytest.param("m1=73 a1=70", 3, "m1=70 a1=24", id="mouse pushes up"),
        pytest.param("m1=73 m2=70", 3, "m1=70 m2=69", id="mice are one side"),
        pytest.param("m1=31", 3, "m1=84", id="mouse climbs"),
        pytest.param("m1=5", 4, "m1=100", id="bottom before the ladder on 1"),
        pytest.param("m1=3", 6, "m1=100", id="past the bottom"),
        pytest.param("a1=0 m1=2", 2, "a1=2 m1=100", id="mouse pushed to the bottom"),
        pytest.param("a1=52 a2=53 a3=54 a4=55", 1, "a1=55 a2=57 a3=53 a4=54", id="third push"),
        pytest.param("a1=97 b1=100", 3, "a1=100 b1=100 m1=100", id="nobody is pushed on the top"),
    ],
)
def test_one_move(before, die, after):
    played = game(**places(before))
    played.move(PIECES[before[:2]], die)
    assert {name: played.at[PIECES[name]] for name in places(after)} == places(after)


def test_a_chain_is_followed_and_a_mouse_stops_at_the_bottom_of_it():
    board = JungleBoard(30, jumps_of({10: 1, 1: 20, 20: 25}))
    played = game(board=board, a1=7, m1=12)
    played.move(0, 3)
    played.move(8, 2)
    assert (played.at[0], played.at[8]) == (25, 30)


def test_a_third_push_with_no_clear_square_retires():
    played = game(board=JungleBoard(12, jumps_of({11: 8})), a1=7, a2=8, a3=9, a4=10)
    played.move(0, 1)
    assert sorted(played.at[:4]) == [8, 9, 10, 12]


def offered(**at):
    seen = []

    def choose(game, seat, dice):
        seen.append(tuple(dice))
        return game.legal_moves(seat, dice)[0]

    game([2] * 20, choose, **at).take_turn()
    return len(seen[0])


def test_the_underdog_rolls_three_dice_unless_all_are_level():
    assert (offered(), offered(b1=5), offered(a1=5), offered(a1=2, a2=3, b1=5)) == (2, 3, 2, 2)


def test_a_retired_elephant_counts_as_the_top_square():
    assert offered(a1=99, b1=100) == 3


def test_all_who_share_the_lowest_score_are_underdogs():
    played = Game(Jungle(CLASSIC), 3, 2, 4, int, greedy_bot)
    played.put(4, 7)
    assert [played.is_underdog(seat) for seat in range(3)] == [True, True, False]


def test_a_player_who_cannot_move_passes_and_the_mice_still_run():
    played = game([5, 6, 1, 3, 4, 6, 6], a1=99, a2=100, a3=100, a4=100)
    played.take_turn()
    assert (played.at[0], played.turns, played.seat) == (99, 1, 1)
    assert played.at[8:] == [97, 96, 73, 94]  # a 1 is rolled again, and mouse 4 pushes mouse 3 on to a snake


def test_mice_move_only_after_the_first_player():
    played = game([2, 2, 3, 4, 6, 6, 3, 3, 3])
    played.play(2)
    assert (played.turns, played.mouse_moves) == (2, 4)


@pytest.mark.parametrize("choice", [None, (4, 2), (0, 5), (1, 3)])
def test_a_wrong_choice_is_refused(choice):
    with pytest.raises(ValueError, match="seat 0"):
        game([2, 3], lambda *_: choice, a2=99).take_turn()


def test_a_mouse_can_end_the_game_for_another_player():
    board = JungleBoard(30, jumps_of({29: 30}))
    played = game([2, 2, 2, 2], board=board, b1=28, b2=30, b3=30, b4=30)
    played.take_turn()
    assert (played.winner, played.mouse_moves) == (1, 1)


@pytest.mark.parametrize(("finish", "stop"), [("stay", 98), ("bounce", 97), ("pass", 100)])
def test_classic_finishes(finish, stop):
    assert (classic_stop(100, 98, 5, finish), classic_stop(100, 98, 2, finish)) == (stop, 100)


def test_the_random_bot_counts_each_elephant_and_die():
    picks = [random_bot(lambda share=share: share / 8)(game(), 0, (3, 3)) for share in range(8)]
    assert picks == [(elephant, 3) for elephant in range(4) for _ in range(2)]


@given(seeds, st.integers(9, 60), st.integers(2, 6), st.integers(2, 7))
def test_random_play_keeps_every_piece_on_a_square_of_its_own(seed, size, players, elephants):
    board, chance = valid_board("jungle", size, size // 4, seed), random.Random(seed)

    def checked_greedy(game, seat, dice):
        def lead(move):
            at = game.at.copy()
            for piece, _, _, rest, _ in game.ripple(*move):
                at[piece] = rest
            scores = [sum(at[piece] for piece in herd) for herd in game.herds]
            return scores[seat] * players - sum(scores)

        choice = greedy_bot(game, seat, dice)
        assert choice == max(game.legal_moves(seat, dice), key=lead, default=None)
        return choice

    played = Game(Jungle(board), players, elephants, 8, partial(chance.randint, 1, 6), checked_greedy)
    while played.winner is None and played.turns < 60:
        played.take_turn()
        standing = {square: piece for piece, square in enumerate(played.at) if 0 < square < size}
        assert len(standing) == sum(0 < square < size for square in played.at)
        assert standing == {square: piece for square, piece in enumerate(played.holder) if piece != EMPTY}
        assert not standing.keys() & board.leads.keys()
        assert played.scores == [sum(played.at[piece] for piece in herd) for herd in played.herds]
        assert all(1 < played.at[mouse] <= size for mouse in played.mice)
