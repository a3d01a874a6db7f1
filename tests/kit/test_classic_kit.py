"""Classic Snakes and Ladders as a kit of its own."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from pnp.games.jungle.book.classic_examples import find_examples, told
from pnp.games.jungle.rules.board import Finish, JungleBoard, Rules
from pnp.language.catalogue import catalogue
from pnp.track.jumps import jumps_of
from pnp.track.labels import Label
from pnp.written.rule import MISS
from tests.helpers import CLASSIC, texts, write

OF_THE_FULL_GAME = re.compile(r"mouse|mice|herd|push|underdog|elephant|grazing|extreme", re.IGNORECASE)
TAUGHT = {"stay": "it is lost", "bounce": "you bounce", "pass": "too high, you win anyway"}
pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


def captions(board, finish):
    board = replace(board, rules=Rules.CLASSIC, finish=finish)
    return {kind: told(roll, board, "Star", catalogue()) for kind, roll in find_examples(board).items()}


@pytest.mark.parametrize(("finish", "paper"), [("stay", "a4"), ("bounce", "letter"), ("pass", "a4")])
def test_the_kit_teaches_its_own_finish_and_nothing_of_the_full_game(finish, paper, run):
    given = f"--board jungle-classic --rules classic --finish {finish} --paper {paper} --theme low-ink"
    run(f"build jungle {given} -o out")
    kit, pages = texts("out/jungle/kit.pdf"), texts("out/jungle/rulebook.pdf")
    book = " ".join(pages)
    assert not OF_THE_FULL_GAME.search(" ".join(kit))
    assert kit[0].startswith("Snakes and Ladders: print and make") and "The die is optional" in kit[0]
    assert len(pages) == 4 and re.search(r"about \d+ minutes for 4 players", book)
    assert "6 pawns 1 die" in book and "aid" not in book
    assert {other for other, words in TAUGHT.items() if words in book} == {finish}
    assert {other for other in TAUGHT if f"{other.title()}. " in book} == TAUGHT.keys() - {finish}
    assert book.count("Example") == 3 and all(words in book for words in ("The ladder on", "The snake on"))
    assert "FINISH" in " ".join(texts("out/jungle/board.pdf"))


@pytest.mark.parametrize(
    ("finish", "words"),
    [
        (Finish.STAY, "Star, on 99, rolls a 3. That would pass 100, so Star stays on 99."),
        (Finish.BOUNCE, "Star, on 97, rolls a 4. That is 3 up to 100, and 1 back to 99."),
        (Finish.PASS, "Star, on 99, rolls a 3. That is more than enough to reach 100. Star wins!"),
    ],
)
def test_the_examples_tell_what_the_engine_did(finish, words):
    assert captions(CLASSIC, finish) == {
        "ladder": "Star, on 6, rolls a 3. That leads to 9. The ladder on 9 takes Star up to 31.",
        "snake": "Star, on 13, rolls a 3. That leads to 16. The snake on 16 takes Star down to 6.",
        "finish": words,
    }


def test_an_example_follows_a_chain_to_a_rule():
    board = JungleBoard(30, jumps_of({5: 20, 20: 12}), labels=(Label(12, does=MISS),))
    assert captions(board, Finish.STAY)["ladder"].endswith(
        "up to 20. The snake on 20 takes Star down to 12. That square says “Miss a turn”."
    )


def test_a_board_with_no_jumps_has_only_its_finish_to_show():
    assert captions(JungleBoard(9), Finish.BOUNCE).keys() == {"finish"}


def test_only_the_rule_squares_that_the_board_has_are_explained(run):
    write(
        "b.yaml",
        "game: jungle\nrules: classic\nplayers: 2\nsize: 30\nladders: {3: 20}\nlabels: {7: miss a turn}",
    )
    run("rulebook jungle --board b.yaml -o r.pdf")
    *pages, summary = texts("r.pdf")
    book = " ".join(pages)
    assert "Miss a turn (square 7)" in book and "sit your next turn out" in summary
    assert "made for 2 players" in book and "another turn" not in book + summary


def test_the_pieces_and_exports_have_a_pawn_each_and_one_die(run, coarse_exports):
    write("b.yaml", "game: jungle\nrules: classic\nplayers: 3\nsize: 12\nladders: {3: 8}")
    run("pieces jungle --board b.yaml -o p.pdf")
    assert len(texts("p.pdf")) == 1 and not OF_THE_FULL_GAME.search(texts("p.pdf")[0])
    run("export jungle --board b.yaml --to tabletop-simulator --theme low-ink -o tts")
    saved = json.loads(next(Path("tts").rglob("jungle.json")).read_text())
    names = [thing["Nickname"] for thing in saved["ObjectStates"]]
    assert names == ["Board", "Star pawn", "Circle pawn", "Triangle pawn", "Die", "Rulebook"]
    run("export jungle --board b.yaml --to game-crafter --theme low-ink -o tgc")
    parts = next(Path("tgc").rglob("parts.csv")).read_text("utf-8-sig")
    assert parts.count("pawn,1") == 3 and "aid" not in parts and not OF_THE_FULL_GAME.search(parts)
