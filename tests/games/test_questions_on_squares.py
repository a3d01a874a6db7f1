"""Questions on a board: spreading a sheet of them, asking them, and the page of answers."""

from itertools import pairwise
from pathlib import Path

import pytest

import pnp
from pnp.games.jungle.rules.board import Finish
from pnp.games.jungle.rules.classic import ClassicPlay, climbs_on
from pnp.games.jungle.rules.paths import Paths
from pnp.written.asking import Answered, Asking
from tests.economies import printing_only
from tests.helpers import TINY_DECK, TINY_JUNGLE, TINY_TRAIL, texts, write

pytestmark = pytest.mark.usefixtures("rough_times")

CLASSIC = {"game": "jungle", "rules": "classic", "size": 30, "ladders": {3: 14}, "snakes": {16: 7}}
TRAIL = {"game": "moose", "length": 30, "crossings": [15], "fast_tracks": {3: 9}}


def sheet(count):
    return write("sums.csv", "Question,Answer\n" + "".join(f"{n} + 100,{n + 100}\n" for n in range(count)))


def asked(text="6 × 7", **more):
    return {"text": text, "answer": 42, **more}


@pytest.mark.parametrize("board", [CLASSIC, TRAIL])
def test_a_sheet_is_spread_evenly_and_in_order_over_the_free_squares(board):
    loaded = pnp.load(board | {"questions": sheet(8), "labels": {5: "Mud"}})
    squares = sorted(loaded.questions_on)
    assert [loaded.labelled[square].answer for square in squares] == [str(n + 100) for n in range(8)]
    assert not {*squares} & {0, 5, 30, *loaded.leads, *loaded.stops}
    assert {after - before for before, after in pairwise([0, *squares, 30])} <= {2, 3, 4, 5}
    assert pnp.to_dict(loaded)["labels"] == {5: "Mud"} and pnp.to_dict(loaded)["questions"] == "sums.csv"


def test_those_that_do_not_fit_are_named():
    write(
        "sums.csv", Path(sheet(29)).read_text().replace("1 + 100,101", "why " * 500 + ",101", 1) + "Open,\n"
    )
    open_one, too_long, beyond = pnp.validate(CLASSIC | {"questions": "sums.csv", "labels": {5: "Mud"}})
    assert {found.code for found in (open_one, too_long, beyond)} == {"left-out"}
    assert '"Open"' in open_one.message and '"why why' in too_long.message
    assert beyond.message.endswith('"28 + 100"')


@pytest.mark.parametrize("name", ["absent.csv", "../sums.csv", "jungle-little"])
def test_a_sheet_must_be_a_deck_in_the_boards_folder(name):
    sheet(3)
    (found,) = pnp.validate(write("boards/b.yaml", f"game: jungle\nsize: 20\nquestions: {name}\n"))
    assert found.severity == "error" and (found.line == 3 or name in found.file)


def test_the_sheet_is_never_overwritten(run):
    write("b.yaml", f"game: jungle\nsize: 20\nquestions: {sheet(3)}\n")
    before = Path("sums.csv").read_bytes()
    with pytest.raises((pnp.FileError, pnp.OptionError)):
        pnp.save("b.yaml", "sums.csv", force=True)
    assert Path("sums.csv").read_bytes() == before


def test_after_two_wrong_answers_running_a_move_is_free():
    asking = Asking({4}, 2, lambda: False)
    assert [asking.ask(0, 4) for _ in range(4)] == [Answered.WRONG] * 2 + [Answered.NOT_ASKED, Answered.WRONG]
    assert asking.ask(1, 4) is Answered.WRONG


@pytest.mark.parametrize(
    ("labels", "is_right", "end"),
    [
        ({3: asked()}, False, 0),  # before the ladder
        ({3: asked()}, True, 14),
        ({14: asked()}, False, 14),  # which only a ladder led to
        ({2: asked(), 3: asked()}, False, 0),
    ],
)
def test_a_question_is_asked_where_the_die_points(labels, is_right, end):
    paths = Paths(pnp.load(CLASSIC | {"labels": labels}))
    play = ClassicPlay(paths, climbs_on(paths, Finish.STAY), 2, lambda: 3, lambda: is_right)
    play.roll_and_move()
    assert play.squares[0] == end


@pytest.mark.parametrize("rate", [0.3, 0.75])
def test_exact_odds_agree_with_simulated_games(rate, brief_playtests):
    labels = {9: asked(rule="if right go ahead 3 if not miss a turn"), 16: asked(), 30: asked()}
    board = CLASSIC | {"labels": labels, "questions": sheet(14), "players": 2}
    exact, played = (
        pnp.analyze(board, success_rate=rate),
        pnp.simulate(board, success_rate=rate, games=20_000),
    )
    assert played.wins_by_seat[0] == pytest.approx(exact.first_player_wins, abs=0.01)
    assert exact.mean > pnp.analyze(board, success_rate=1).mean * 1.1


@pytest.mark.parametrize("board", [TRAIL, CLASSIC, CLASSIC | {"rules": "extreme", "elephants": 2}])
def test_wrong_answers_lengthen_every_game(board, brief_playtests):
    sure, unsure = (
        pnp.simulate(board | {"questions": sheet(20)}, success_rate=rate, games=100) for rate in (1, 0.3)
    )
    assert unsure.turns.mean > sure.turns.mean * 1.2


@pytest.mark.parametrize("board", [TINY_TRAIL, TINY_JUNGLE, {**CLASSIC, "size": 18}])
@pytest.mark.usefixtures("words_only")
def test_the_kit_has_the_answers_and_says_what_to_do(board):
    board = board | {"questions": sheet(3), "labels": {7: asked()}}
    decks = TINY_DECK if board["game"] == "moose" else ()
    with printing_only("answers", "kit", "board", "rulebook"):
        folder = pnp.build(board=board, decks=decks, sets=2)[0].parent
    answers, kit = texts(folder / "answers.pdf"), texts(folder / "kit.pdf")
    assert "7 6 × 7 42" in answers[0] and "2 + 100 102" in answers[0] and kit.count(answers[0]) == 2
    assert "42" not in " ".join(texts(folder / "board.pdf"))
    assert "answer it first" in " ".join(texts(folder / "rulebook.pdf"))
    assert ("answer before you move" if board.get("rules") == "classic" else "answer it first") in kit[-1]


@printing_only("answers")
def test_a_kit_without_questions_loses_its_old_page_of_answers():
    pnp.build(board=TINY_JUNGLE | {"labels": {7: asked()}})
    assert Path("out/jungle/answers.pdf").exists()
    pnp.build(board=TINY_JUNGLE)
    assert not Path("out/jungle/answers.pdf").exists()


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("board", ["moose-standard", "jungle-stampede"])
def test_the_moose_facts_fit_a_shipped_board(board, language):
    assert pnp.validate(pnp.to_dict(board) | {"questions": "moose-facts"}, language=language) == []
