import json
import math

import pytest

import pnp
from pnp import shipped
from pnp.playtest.figures import wilson
from pnp.playtest.simulation import WATCHED_BUDGET
from tests.economies import printing_only
from tests.helpers import LADDERS, PLAIN_TRAIL, SNAKES, texts, write

pytestmark = pytest.mark.usefixtures("brief_playtests")

BOARDS = {
    "classic": f"jumps: {LADDERS | SNAKES}",
    "48": f"jumps: {LADDERS | SNAKES}".replace("47: 26", "48: 26"),
    "small": "size: 30\njumps: {3: 22, 5: 8, 11: 26, 20: 29, 17: 4, 19: 7, 21: 9, 27: 1}",
    "chain": "jumps: {4: 14, 9: 31, 21: 42, 28: 84, 71: 91, 80: 99, "
    "17: 7, 62: 19, 68: 60, 87: 28, 93: 73, 95: 75, 98: 79}",
    "trail": PLAIN_TRAIL,
    # Only a 2 or a 3 (3 rolls in 36) falls short of FINISH, and then any roll will do.
    "stub": "game: moose\nlength: 4",
}
EVERY_EFFECT = "title,type,effect,spaces,count\n" + "\n".join(
    f"Card,{row}"
    for row in """mayhem,spar,,4 mayhem,crossing-back,,2
    mayhem,crossing-ahead,,2 mayhem,lose-turn,,2
    mayhem,setback,3,2
    mayhem,setback,2,2 mayhem,setback,1,2 mayhem,recovery,,3 mayhem,death,,1 mayhem,stay-alive,,2 mayhem,move,2,4
    meal,move,1,4 meal,move,2,6 meal,move,4,8 meal,move,-3,2 meal,move,-2,2 mayhem,blank,,6""".split()  # noqa: SIM905
)


@pytest.fixture
def figures(run):
    return lambda command, board, flags="": json.loads(
        run(f"{command} {write('b.yaml', BOARDS[board])} {flags} --json").stdout
    )


@pytest.mark.parametrize(
    ("board", "flags", "expected"),
    [
        (
            "classic",
            "",
            {
                "mean": 39.225122,
                "sd": 25.224957,
                "median": 32,
                "mode": 22,
                "fewest": 7,
                "first_player_wins": 0.507912,
            },
        ),
        ("classic", "--die 15", {"mean": 25.805895}),
        ("classic", "--finish bounce", {"mean": 43.324597}),
        ("48", "", {"mean": 39.598366}),
        ("48", "--finish pass", {"mean": 36.193070, "mode": 20}),
        ("small", "", {"mean": 14.417600, "fewest": 3}),
        ("chain", "", {"mean": 35.077449}),
        ("stub", "", {"mean": round(1 + 3 / 36, 6), "fewest": 1}),
    ],
)
def test_exact_figures(board, flags, expected, figures):
    got = figures("analyze", board, flags)
    assert {key: round(got[key], 6) for key in expected} == expected


def test_a_very_long_game_gets_true_figures(run):
    # Only ten sixes in a row finish, and every miss starts again: the mean is 6 + 6^2 + ... + 6^10.
    snakes = {space: 0 for space in range(1, 60) if space % 6}
    got = json.loads(
        run(f"analyze {write('b.yaml', f'length: 60{chr(10)}go_backs: {snakes}')} --die 6 --json").stdout
    )
    assert got["mean"] == pytest.approx(sum(6**n for n in range(1, 11)), rel=1e-9)
    assert got["median"] == pytest.approx(got["mean"] * math.log(2), rel=1e-4)


def test_analyze_says_what_it_leaves_out_and_draws_a_histogram(run):
    output = run("analyze jungle-classic").stdout
    assert "dice alone" in output and "█" in output


def test_dice_that_cannot_finish_are_a_finding(run):
    assert "never finish" in run("analyze jungle-classic --die 1", 1).stderr


@pytest.mark.parametrize(
    ("board", "flags", "mean"),
    [
        ("classic", "--players 2 --elephants 2 --mice 4 --games 1500", 162.6),
        ("classic", "--players 4 --elephants 3 --mice 6 --games 250", 573),
        ("trail", "--deck d.csv --games 20000", 35.92),
        ("trail", "--deck d.csv --games 12000 --variant extended", 55.19),
        ("trail", "--deck d.csv --games 12000 --variant survival", 38.86),
    ],
)
def test_the_full_rules_agree_with_other_implementations(board, flags, mean, figures):
    write("d.csv", EVERY_EFFECT)
    got = figures("simulate", board, f"{flags} --bot random --jobs 1")
    assert got["turns"]["mean"] == pytest.approx(mean, abs=3.5 * got["turns"]["sd"] / math.sqrt(got["games"]))
    if mean == 35.92:
        assert got["wins_by_seat"][0] == pytest.approx(0.304, abs=0.01)
        assert got["minutes"] == pytest.approx(got["turns"]["mean"] / 3)


@pytest.mark.parametrize(("board", "games"), [("small", 100), ("trail", 500)])
def test_a_seed_gives_the_same_figures_with_any_jobs(board, games, figures, monkeypatch):
    monkeypatch.setattr("pnp.playtest.simulation.WORTH_WORKERS", 0)  # so that even these few are shared out
    alone, spawned = (
        figures("simulate", board, f"--games {games} --seed 5 --jobs {jobs}") for jobs in (1, 2)
    )
    assert alone == spawned
    assert alone["games"] == games
    assert figures("simulate", board, "--games 50 --seed 6") != figures(
        "simulate", board, "--games 50 --seed 7"
    )


def test_minutes_count_the_mice():
    figures = pnp.simulate("jungle-little", games=200, players=2, mice=8, seconds_per_turn=10)
    assert figures.minutes == pytest.approx(figures.turns.mean * (10 + 8 / 2 * 5) / 60, rel=0.06)


def test_games_that_never_end_are_counted_and_left_out(run):
    write("d.csv", "title,effect\nOops,death")
    got = json.loads(
        run(f"simulate {write('b.yaml', 'game: moose')} --deck d.csv --games 2 --report r.pdf --json").stdout
    )
    assert (got["games"], got["unfinished"], got["turns"]) == (2, 2, None)
    assert "No game had ended" in got["verdict"]


def test_what_each_card_and_jump_does(figures, monkeypatch):
    monkeypatch.setattr(
        "pnp.playtest.simulation.WATCHED_BUDGET", WATCHED_BUDGET
    )  # these figures come of watching
    write("d.csv", "title,effect\nWords,none")
    effects = {
        effect["name"]: effect for effect in figures("simulate", "trail", "--deck d.csv --games 9")["effects"]
    }
    assert (effects["FAST TRACK 6 → 13"]["mean_move"], effects["Words"]["mean_move"]) == (7, 0)
    assert (
        0.3 < effects["FAST TRACK 6 → 13"]["per_game"] < 1.3
    )  # four moose, each landing there about one time in six


def test_the_interval_of_a_share():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(("board", "column"), [("jungle-little", "7 elephants"), ("moose-short", "Survival")])
@pytest.mark.usefixtures("words_only")
def test_the_report(board, column, run):
    assert "Verdict" in run(f"simulate {board} --games 100 --report r.pdf").stdout
    words = " ".join(texts("r.pdf"))
    assert all(
        part in words for part in ("100 simulated games", "How long", "Seat 4", "come to rest", column)
    )


def test_nothing_that_ships_has_a_finding():
    assert len(shipped.names("boards")) >= 8
    for name in shipped.names("boards") | shipped.names("decks"):
        assert pnp.validate(name) == []
    assert pnp.validate(*shipped.names("boards"), *shipped.names("decks")) == []


@pytest.mark.parametrize(
    ("board", "elephants", "low", "high"),
    [("jungle-standard", 3, 37, 43), ("jungle-stampede", 7, 45, 85), ("jungle-little", 3, 10, 20)],
)
def test_shipped_boards_take_the_time_that_they_were_tuned_to(board, elephants, low, high):
    assert low < pnp.simulate(board, elephants=elephants, games=200).minutes < high


def test_the_standard_deck_has_every_kind_of_card():
    deck = pnp.load("standard")
    assert (deck.size, deck.blanks) == (54, 6)
    assert {card.effect.name for card in deck.cards} == {
        row.split(",")[2] for row in EVERY_EFFECT.split()[1:]
    }


@pytest.mark.usefixtures("words_only")
def test_list_and_build_give_playing_times(run):
    listing = run("list").stdout
    assert "20 seconds a turn" in listing and "about 40 minutes" in listing and "snow-day" in listing
    write("b.yaml", "size: 20\nsnakes: {19: 1, 18: 2}")
    with printing_only("kit"):
        assert "warning[game-too-long]" in run("build --board b.yaml --players 2 --elephants 7").stderr
