"""The studio's advice names the page's controls, and no flags."""

import re
import shutil

import pytest

from tests.helpers import write

SLOW = "game: jungle\nsize: 36\nladders: {3: 16, 12: 23, 19: 31, 8: 25}\n"
SLOW += "snakes: {17: 5, 27: 14, 30: 21, 35: 2, 34: 4, 33: 6}\n"
CARDS = {"decks": ["d.csv"], "onlyCards": True}


def advice(studio, job):
    settled = studio.ask("/api/print/job", {"job": job}).json["job"]
    answer = studio.ask("/api/print/proof", {"job": settled}).json
    if answer.get("problem"):
        return answer["problem"]["message"]
    return " ".join(found["hint"] for found in answer["result"]["findings"])


@pytest.mark.parametrize(
    ("settings", "rows", "job", "expected"),
    [
        ("", "", {"board": "slow.yaml"}, "with elephants set to 2 .*its editor can find a quicker board"),
        (
            'board-size = "fit"\npaper = "a5"',
            "",
            {"board": "moose-standard"},
            r"choose a board size of \d+ mm or more",
        ),
        (
            'paper = "a5"\ncard-size = "tarot"',
            "",
            {"board": "moose-short"},
            r"paper of \d+ x \d+ mm would hold",
        ),
        ("sets = 40", "Hop,go ahead 2,500", CARDS, r": \d+ is the most"),
        ("", "Dance,do a silly dance,1", CARDS, "press Keep my words"),
        ("", "恐竜,go ahead 2,1", CARDS, r"the line font = \['.+'\] .. pnp.toml"),
    ],
)
def test_look_and_print_asks_for_no_flag(studio, settings, rows, job, expected):
    write("pnp.toml", settings)
    write("slow.yaml", SLOW)
    write("d.csv", f"title,rule,count\n{rows}\n")
    said = advice(studio, job)
    assert re.search(expected, said)
    assert "--" not in said


def test_a_long_games_warning_gives_the_time_that_is_in_view(studio):
    write("slow.yaml", SLOW)
    board = {"kind": "board", "name": "slow.yaml"}
    content = studio.ask("/api/open", board).json["content"]
    timed = studio.ask("/api/board/time", board | {"content": content}).json["result"]
    assert f"would take {timed['time']} on" in timed["findings"][0]["message"]


def test_the_advice_on_an_installed_font_works(studio):
    write("d.csv", "title,rule\nირემი,go ahead 2\n")
    said = advice(studio, CARDS)
    if "FILE" in said:
        pytest.skip("no installed font has Georgian")
    font, line = re.fullmatch("copy (.+) into this folder, and add the line (.+) to pnp.toml", said).groups()
    shutil.copy(font, ".")
    write("pnp.toml", line)
    assert advice(studio, CARDS) == ""
