"""Blank boards that simulated children have drawn on."""

import pytest

import pnp
from benchmarks import simulated_photos as simulated
from pnp.kit.board_code import read_code
from tests.helpers import load, write
from tests.scanning.photos import blank_board, board_photo, middle_of, ruled_sheet, snap

pytestmark = pytest.mark.usefixtures("rough_times", "coarse_pictures")

SQUARE = 33  # millimetres, on jungle-little
LABELLED = """game: jungle
title: Class 4 climbs the mountain
size: 6x7
labels: {7: {text: 6 × 7, answer: 42}, 12: {text: Hop like a frog, art: frog}, 20: Mud! Go back 3., 33: miss a turn}
"""


def drawn(*jumps, board="jungle-little", square=SQUARE):
    paper = blank_board(board)
    for start, end in jumps:
        draw = simulated.ladder if end > start else simulated.snake
        draw(paper, middle_of(paper, start), middle_of(paper, end), square)
    return paper


def codes(scan):
    return [found.code for found in scan.findings]


@pytest.mark.parametrize(
    ("name", "options"),
    [("jungle-classic", {"paper": "letter"}), ("moose-short", {"language": "de", "theme": "copier"})],
)
def test_the_marks_say_which_board_it_is(name, options):
    jumps = board_photo(board=name, jumps=6, **options)
    (board,) = pnp.scan("photo.jpg", out="ours").boards
    ours, shipped = pnp.load(board.file), pnp.load(name)
    assert board.jumps == jumps == sorted(ours.leads.items())
    assert (ours.game, ours.size, ours.stops) == (shipped.game, shipped.size, shipped.stops)


def test_labels_that_the_code_has_no_room_for_come_from_the_blanks_own_file():
    jumps = board_photo(board=str(write("elsewhere/deep/ours.yaml", LABELLED)), jumps=2)
    without = pnp.scan("photo.jpg", out="without")
    assert "left-out" in codes(without) and "--board" in without.findings[-1].hint
    scan = pnp.scan("photo.jpg", out="with", board="elsewhere/deep/ours.yaml")
    assert (scan.boards[0].jumps, scan.findings) == (jumps, [])
    assert pnp.load(scan.boards[0].file).labels == load(LABELLED).labels


def test_a_loop_is_an_error_like_any_other_and_the_board_is_still_saved(run):
    snap(drawn((3, 18), (18, 3)))
    assert "jump-loop" in run("scan photo.jpg -o ours", status=1).stderr
    assert "jump-loop" in run("validate ours/board-1.yaml --picture faults.png", status=1).output


def test_a_shortcut_that_a_map_has_no_letter_for_is_kept_and_found_faulty():
    scan = pnp.scan(snap(drawn((7, 14), board="moose-lakeside", square=16)), out="ours")
    assert scan.boards[0].jumps == [(7, 14)]
    assert [found.severity for found in scan.findings] == ["error"] and "crossing" in scan.findings[0].message


def test_a_stroke_that_ends_between_two_squares_is_a_doubt_and_no_jump():
    paper = drawn((2, 12))
    simulated.snake(paper, middle_of(paper, 28), (middle_of(paper, 14) + middle_of(paper, 15)) / 2, SQUARE)
    scan = pnp.scan(snap(paper), out="ours")
    (doubt,) = scan.doubts
    assert (scan.boards[0].jumps, codes(scan)) == ([(2, 12)], ["scan-doubtful"])
    assert sorted(doubt.may_mean) == [(28, 14), (28, 15)] and doubt.cut_out.is_file()
    assert [found.code for found in pnp.validate("ours/board-1.yaml")] == ["scan-doubtful"]


def test_a_stroke_of_another_colour_is_asked_about():
    paper = blank_board()
    paper.draw([[middle_of(paper, 27), middle_of(paper, 8)]], simulated.OTHERS[0], 3)
    scan = pnp.scan(snap(paper), out="ours")
    assert scan.boards[0].jumps == [] and sorted(scan.doubts[0].may_mean) == [(8, 27), (27, 8)]


def test_an_untouched_board_is_skipped_and_one_photographed_twice_is_one():
    paper = drawn((2, 12), (28, 14))
    scan = pnp.scan(snap(blank_board(), "a.jpg"), snap(paper, "b.jpg"), out="ours")
    assert (len(scan.boards), scan.untouched) == (1, 1)
    again = pnp.scan(snap(paper, "c.jpg"), out="ours")
    assert (again.boards, again.repeated) == ([], 1)


@pytest.mark.parametrize("digits", ["", "hello", "0", "9" * 200, "https://example.com", str(1 << 100)])
def test_a_code_that_is_not_pnps_says_nothing(digits):
    assert read_code(digits) is None


def test_plain_paper_with_no_size_does_not_print_until_it_has_one(run):
    snap(ruled_sheet(5, 7))
    assert "such as 7x9" in run("scan photo.jpg --as board -o ours", status=1).stderr
    run("board ours/board-1.yaml -o board.pdf", status=1)
    for wrong in ("--size 5x7", "--as board --size 35", "--as board --size big"):
        run(f"scan photo.jpg {wrong} -o other", status=2)
