from pathlib import Path

import pytest

import pnp
from pnp.games.moose.rules.deck import copies_with, pile_of
from pnp.written.effects import DEATH

pytestmark = pytest.mark.usefixtures("brief_playtests")


@pytest.mark.parametrize(
    ("game", "minutes", "table", "form"),
    [
        ("jungle", 30, {"players": 3, "elephants": 2}, "snakes:"),
        ("jungle", 60, {"elephants": 5}, "ladders:"),
        ("moose", 18, {}, "crossings:"),
    ],
)
def test_a_board_to_order(game, minutes, table, form, run):
    flags = " ".join(f"--{name} {count}" for name, count in table.items())
    run(f"generate board {game} --minutes {minutes} {flags} --seed 3 -o a.yaml")
    assert form in Path("a.yaml").read_text()
    assert pnp.validate("a.yaml") == []
    assert pnp.simulate("a.yaml", games=400, seed=99, **table).minutes == pytest.approx(minutes, rel=0.1)


@pytest.mark.parametrize("order", ["moose --minutes 6", "jungle --minutes 8 --elephants 1"])
@pytest.mark.usefixtures("brief_searches")
def test_a_seed_gives_the_same_board_again(order, run):
    for name in "ab":
        run(f"generate board {order} --players 2 --seed 3 -o {name}.yaml")
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()


@pytest.mark.usefixtures("brief_searches")
def test_jungles_differ_from_seed_to_seed_and_are_never_crowded():
    boards = [pnp.generate_board("jungle", 30, seed=seed) for seed in (1, 4, 5, 6)]
    assert len({board.size for board in boards}) >= 3
    quick = pnp.generate_board("jungle", 12)
    assert quick.size >= 2.5 * (4 * dict(quick.counts).get("elephants", 3) + 4)


def test_a_classic_board_of_a_given_size(run):
    run("generate board jungle --minutes 15 --size 7x9 --rules classic -o a.yaml")
    board = pnp.load("a.yaml")
    assert (board.size, board.columns, board.is_classic) == (63, 7, True)
    assert pnp.simulate("a.yaml", games=2000, seed=9).minutes == pytest.approx(15, rel=0.1)


@pytest.mark.usefixtures("brief_searches")
def test_an_impossible_target_says_what_can_be_done(run):
    possible = (
        run("generate board jungle --minutes 1 -o a.yaml", 2).stderr.split("--minutes ")[-1].split(",")[0]
    )
    assert not Path("a.yaml").exists()
    run(f"generate board jungle --minutes {possible} -o a.yaml")


@pytest.mark.parametrize("mood", ["gentle", "standard", "wild"])
@pytest.mark.parametrize(("size", "name"), [(1, "d.json"), (9, "d.yaml"), (54, "d.csv"), (400, "d.tsv")])
def test_a_deck_to_order(mood, size, name, run):
    run(f"generate deck --cards {size} --mood {mood} -o {name}")
    deck = pnp.load(name)
    assert pnp.validate(name, "moose-standard") == []
    assert (deck.size, deck.blanks) == (size, size // 9)
    assert all(card.art and card.text for card in pile_of(deck))
    assert len(deck.cards) >= min(size, 45) * 0.8
    assert size < 54 or bool(copies_with(DEATH, deck)) == (mood != "gentle")


def test_seeds_and_force(run):
    run("generate deck --seed 1 --blanks 0 -o d.csv")
    first = Path("d.csv").read_bytes()
    assert "--force" in run("generate deck --seed 2 -o d.csv", 1).stderr
    run("generate deck --seed 2 --blanks 0 -o d.csv --force")
    assert Path("d.csv").read_bytes() != first
    run("generate deck --seed 1 --blanks 0 -o d.csv --force")
    assert Path("d.csv").read_bytes() == first
