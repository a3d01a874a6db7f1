import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.track.jumps import jumps_of
from tests.helpers import PLAIN_TRAIL, check_board, codes, errors, findings, load, random_board, seeds

WALL = "snakes: {50: 10, 51: 11, 52: 12, 53: 13, 54: 14, 55: 15}"


def test_a_loop_is_named_once_and_whole():
    (found,) = errors(findings("game: jungle\nladders:\n  12: 45\n  30: 70\nsnakes:\n  45: 30\n  70: 12\n"))
    assert str(found) == (
        "file.yaml:7:3: error[jump-loop]: a piece that lands on 12 never stops: 12 → 45 → 30 → 70 → 12\n"
        "    7 |   70: 12\n"
        "      |   ^^^^^^\n"
        "  hint: move some to where they meet no other: change 70: 12 to 71: 13 and 45: 30 to 46: 31"
    )


@pytest.mark.parametrize(
    ("text", "expected", "evidence"),
    [
        ("size: 30\nsnakes: {12: 12}", ["jump-loop"], "12 → 12"),
        ("size: 30\njumps: {3: 12, 12: 20, 20: 12}", ["jump-loop"], "12 → 20 → 12"),
        ("game: moose\nlength: 60\nfast_tracks: {10: 19}\ngo_backs: {19: 10}", ["jump-loop"], "10 → 19 → 10"),
        ("ladders: {28: 84}\nsnakes: {87: 28}", ["jump-chain"], "87 → 28 → 84"),
        (
            "size: 100\n" + WALL,
            ["finish-unreachable", "game-too-long"],
            "6 snakes, on 50, 51, 52, 53, 54 and 55",
        ),
        ("ladders: {2: 80}\n" + WALL, ["trap"], "rolls 3 from the start"),
        (
            "size: 100\nladders: {1: 9, 2: 10, 3: 11, 4: 12, 5: 13, 6: 14, 7: 50}",
            ["jump-unreachable"],
            "7 → 50",
        ),
        ("size: 900\nsnakes: {800: 2}", ["game-too-long"], "rolls on average"),
        ("ladders: {3: 70}", ["size-assumed"], "past square 70"),
        ("game: moose\nlength: 40\ncrossings: [40]", ["off-board"], "crossing on 40"),
        ("size: 30\nsnakes: {5: 0}", ["off-board"], "ends on 0"),
        ("size: lots\nsnakes: {150: 3}", ["bad-value"], "lots"),
        ("sise: 30\nsnakes: {15: 3}", ["unknown-key"], "sise"),
        ("size: 1,000\nsnakes: {15: 3}", ["bad-value"], "could mean 1000"),
        ("size: 1001\nsnakes: {15: 3}", ["too-large"], "1,001"),
        ("game: moose\nlength: 40\ndice: [2, 2, 2, 2, 2, 2]", ["bad-value"], "tie"),
        ("game: moose\nlength: 40\ndice: [0, 1, 2, 3, 4, 5]", ["bad-value"], "1 to 99"),
        ("game: moose\nlength: 40\nseasons: {summer: 30, fall: 20}", ["bad-value"], "follow one another"),
        ("size: 30\njumps: [{head: 5, tail: 22}]", ["wrong-direction"], "a snake leads back"),
        ("game: ludo", ["bad-value"], "ludo"),
        ("format: 2\nwarps: [1]", ["bad-file"], "format 2"),
    ],
)
@pytest.mark.usefixtures("brief_advice")
def test_one_cause_gives_one_finding(text, expected, evidence):
    found = findings(text)
    assert [finding.code for finding in found] == expected
    assert evidence in found[0].message


def test_all_faults_come_in_one_run():
    text = "game: jungle\nladders:\n  20: 32\n  56: 50\n  88: 104\nsnakes:\n  20: 17\n  61: 40\n  61: 22\n  100: 3\n"
    found = findings(text + "snaeks:\n  77: 5\n")
    assert [(finding.line, finding.code) for finding in found] == [
        (4, "wrong-direction"),
        (5, "off-board"),
        (7, "duplicate-jump"),
        (9, "duplicate-jump"),
        (10, "jump-on-finish"),
        (11, "unknown-key"),
    ]
    assert found[-1].hint == "did you mean snakes?"


def test_skippable_crossings():
    assert [re.search(r"crossing on (\d+)", found.message)[1] for found in findings(PLAIN_TRAIL)] == [
        "32",
        "48",
    ]


def test_a_crossing_lost_to_one_moose_names_the_extended_game():
    fast = {start: start + 10 for start in range(11, 17)}
    (found,) = findings(f"game: moose\nlength: 60\ncrossings: [10, 20, 40]\nfast_tracks: {fast}")
    assert found.code == "crossing-unreachable"
    assert found.message.startswith("in the Extended game (one moose), no rolls stop on the crossing on 20")


def test_a_wall_before_crossings_and_the_finish_gets_each_code_once():
    wall = dict.fromkeys(range(11, 23), 2)
    assert sorted(codes(f"game: moose\nlength: 60\ncrossings: [30, 40]\ngo_backs: {wall}")) == [
        "crossing-unreachable",
        "finish-unreachable",
    ]


@pytest.mark.parametrize(
    ("text", "old"),
    [
        ("size: 30\nsnakes: {20: 3, 20: 9}", "20: 9"),
        ("size: 30\nsnakes: {30: 24}", "30: 24"),
        ("size: 30\nladders: {8: 25}\nsnakes: {19: 8}", "19: 8"),
        ("game: moose\nlength: 40\ncrossings: [20]\ngo_backs: {20: 12}", "20: 12"),
        ("game: moose\nlength: 40\ncrossings: [20]\nfast_tracks: {15: 24}", "15: 24"),
    ],
)
@pytest.mark.usefixtures("brief_advice")
def test_a_proposed_jump_mends_the_file(text, old):
    (found,) = findings(text)
    assert findings(text.replace(old, re.search(r"such as (\d+: \d+)", found.hint)[1])) == []


def test_a_proposed_size_or_list_mends_the_file():
    (found,) = findings("size: 30\nladders: {12: 34}")
    assert findings(re.search(r"size: \d+", found.hint)[0] + "\nladders: {12: 34}") == []
    (found,) = findings("game: moose\nlength: 30\ngo_backs: {12: 20}")
    assert (
        findings("game: moose\nlength: 30\n" + re.search(r"under (\w+)", found.hint)[1] + ": {12: 20}") == []
    )


def brute_force(board):
    """The faults of play, by trying every roll everywhere, with nothing from the engines."""
    stops, faults = getattr(board, "stops", ()), set()

    def move(square, roll):
        if board.game == "jungle":
            square += roll if square + roll <= board.size else 0
        else:
            for _ in range(roll):
                square += 1
                if square in stops or square == board.size:
                    break
        for _ in range(board.size + 1):
            square = board.leads.get(square, square)
        return square

    def closure(square, rolls):
        seen = {square}
        while more := {moves[s, roll] for s in seen - {board.size} for roll in rolls} - seen:
            seen |= more
        return seen

    moves = {(square, roll): move(square, roll) for square in range(board.size) for roll in range(1, 13)}
    for start in board.leads:
        if move(start - 1, 1) in board.leads:
            return {"jump-loop"}
    for rolls in [range(1, 7)] + [range(2, 13)] * (board.game == "moose"):
        reached = closure(0, rolls)
        if board.size not in reached:
            faults.add("finish-unreachable")
        elif any(board.size not in closure(square, rolls) for square in reached):
            faults.add("trap")
        if set(stops) - reached:
            faults.add("crossing-unreachable")
    return faults


def walled(game, size, seed):
    board = random_board(game, size, seed % 7, seed)
    first = 2 + seed % (size - 8)
    wall = {start: 1 + (seed + start) % (first - 1) for start in range(first, first + 5 + seed % 2)}
    return replace(
        board,
        jumps=jumps_of(
            {s: e for s, e in (board.leads | wall).items() if s not in getattr(board, "stops", ())}
        ),
    )


boards = st.builds(walled, st.sampled_from(["jungle", "moose"]), st.integers(12, 30), seeds)


@settings(max_examples=200)
@given(boards)
def test_verdicts_agree_with_brute_force(board):
    found, expected = {finding.code for finding in errors(check_board(board))}, brute_force(board)
    # One wall that stops one game and traps in the other is reported as the worse of the two.
    assert found == expected or (found == expected - {"trap"} and "finish-unreachable" in found)


def test_autumn_is_fall_and_seasons_default_to_quarters():
    board = load("game: moose\nlength: 80\nseasons: {Autumn: 50}")
    assert [board.season(space) for space in (0, 20, 21, 49, 50, 60, 61)] == ["spring"] * 2 + [
        "summer"
    ] * 2 + ["fall"] * 2 + ["winter"]
