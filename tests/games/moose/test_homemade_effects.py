"""The effects that people make up, scripted and at random, and what the simulator says of them."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp.games.moose.rules.bots import RandomBot
from pnp.games.moose.rules.deck import CardType, MooseCard
from pnp.games.moose.rules.play import MoosePlay, deal
from pnp.games.moose.rules.trail import Trail
from pnp.language.catalogue import phrase
from pnp.playtest.balance import edges
from pnp.playtest.match import Tally
from pnp.written.reading import understood
from pnp.written.rule import Rule
from tests.games.moose.test_moose_rules import BOARD, card, play
from tests.helpers import seeds, texts, trail
from tests.written.test_reading import several_steps

BOT = RandomBot(float)
HOMEMADE = [
    {"title": title, "count": count, "rule": rule}
    for title, count, rule in [
        ("A", 3, "ahead 3"),
        ("B", 2, "roll again"),
        ("C", 1, "miss 2 turns"),
        ("D", 1, "back 2 and miss a turn"),
        ("E", 2, "ahead 1 and draw a card"),
        ("F", 1, "swap places"),
        ("G", 1, "swap with the leader"),
        ("H", 1, "everyone back 2"),
        ("I", 1, "everyone else ahead 1"),
        ("J", 1, "the leader goes back 4"),
        ("K", 1, "the last player goes ahead 5"),
        ("L", 1, "send someone back 3"),
    ]
]


def with_steps(steps, kind="mayhem"):
    return MooseCard("A", CardType(kind), Rule(steps))


def saying(rule, kind="mayhem"):
    return MooseCard("A", CardType(kind), understood(rule))


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("swap places", [17, 10, 32, 32], [32, 10, 20, 32]),  # and a spar on the crossing, which is lost
        ("swap with the leader", [17, 10, 30], [30, 10, 20]),
        ("swap with the leader", [17, 10, 19], [20, 10, 19]),
        ("swap with the last player", [17, 10, 2], [2, 10, 20]),
        ("everyone goes back 2", [17, 1, 31], [18, 0, 21]),
        ("everyone else goes ahead 3", [17, 15, 3], [20, 16, 13]),
        ("everyone else goes ahead 3", [17, 78, 79], [20, 80, 79]),
        ("the leader goes back 2", [17, 50, 50], [20, 48, 50]),
        ("the leader goes back 2", [17, 20, 3], [18, 20, 3]),
        ("the last player goes ahead 5", [17, 4, 4], [20, 9, 4]),
        ("send someone back 3", [17, 4, 11], [20, 4, 8]),
        ("send someone ahead 3", [17, 30, 23], [20, 30, 26]),
        ("send someone back 3", [17, 23, 11], [20, 20, 11]),  # and a spar, which is lost
        ("ahead 5 and back 1", [17, 0], [33, 0]),
    ],
)
def test_who_moves(rule, before, after):
    spars = after[0] in after[1:]
    game = play(before, [1, 2] + [1, 6] * spars, [saying(rule)], script=BOT)
    if spars:
        after = [*after]
        after[after.index(after[0], 1)] = Trail(BOARD).rest[after[0] + 5]
    assert (game.spaces, game.winner) == (after, after.index(80) if 80 in after else None)


@pytest.mark.parametrize(
    ("rule", "seats"),
    [
        ("roll again", [0, 0, 1, 0]),
        ("roll again and roll again", [0, 0, 1, 0]),
        ("roll again and miss a turn", [0, 1, 0]),
        ("miss 2 turns", [0, 1, 1]),
        ("miss a turn and miss three turns", [0, 1, 1, 1, 1]),
    ],
)
def test_who_rolls(rule, seats):
    turns = {"miss 2 turns": 5, "miss a turn and miss three turns": 9}.get(rule, 4)
    game = play([33, 65], [1, 1] * len(seats), [saying(rule), *[card("none")] * 9], turns=turns)
    assert [event.seat for event in game.journal if event.stop] == seats


def test_a_drawn_card_is_followed_at_once_and_none_is_drawn_twice():
    game = play([17, 0], [1, 2], [saying("draw a card and go back 1"), saying("go ahead 5 and draw a card")])
    assert (game.spaces, len(game.discards), game.pile) == ([33, 0], 2, [])


def test_thousands_of_cards_may_be_drawn_in_a_turn():
    assert len(play([17, 0], [1, 2], [saying("draw a card")] * 5000).discards) == 5000


def test_a_kept_card_cancels_one_step_and_nobody_elses_card():
    game = play([17, 0], [1, 2], [saying("Setback! Back 3. Setback! Back 1.")], hand=[card("recovery")])
    assert (game.spaces, game.hands[0]) == ([19, 0], [])
    game = play([17, 0], [1, 2], [saying("everyone back 2")], hand=[card("recovery")])
    assert (game.spaces, len(game.hands[0])) == ([18, 0], 1)


def test_survival_goes_by_where_the_card_was_drawn_and_spares_the_others():
    meal = saying("Ahead 3. Ahead 1. Everyone else goes ahead 1.", "meal")
    assert play([58, 0], [1, 2], [meal], variants=["survival"]).spaces == [57, 1]
    assert play([56, 0], [1, 2], [meal], variants=["survival"]).spaces == [63, 1]


@given(st.lists(several_steps, max_size=8), st.integers(2, 6), seeds)
def test_every_turn_ends_and_no_card_is_lost(rules, players, seed):
    chance, path = random.Random(seed), Trail(BOARD, ["survival"])
    cards = [with_steps(steps, chance.choice(list(CardType))) for steps in rules]
    pile = deal(path, [*cards, card("recovery"), card("stay-alive"), saying("draw a card")])
    game = MoosePlay(
        path,
        pile,
        players=players,
        roll=lambda: chance.randint(1, 6),
        shuffled=lambda cards: chance.sample(cards, len(cards)),
        choices=RandomBot(chance.random),
    )
    while game.winner is None and game.turns < 150:
        game.take_turn()
        held = [dealt for hand in game.hands for dealt in hand]
        assert Counter(game.pile + game.discards + held) == Counter(pile)
        assert not set(game.spaces) & set(BOARD.leads)
        assert game.spaces.count(BOARD.size) == (game.winner is not None)


@pytest.mark.parametrize(("players", "turns"), [(2, 25.65), (4, 46.77)])
def test_the_length_agrees_with_a_separate_simulator(players, turns, brief_playtests):
    board = trail(80, {6: 13, 25: 34, 43: 56, 29: 21, 59: 50, 74: 66}, (16, 32, 48, 64))
    result = pnp.simulate(board, decks=HOMEMADE, players=players, games=10_000)
    assert result.turns.mean == pytest.approx(turns, abs=3 * result.turns.sd / 100)


@pytest.mark.usefixtures("words_only")
def test_the_simulator_weighs_each_card_and_names_those_it_cannot_play(run, monkeypatch):
    monkeypatch.setattr("pnp.design.report.CELL_BUDGET", 2000)  # for the times of other tables
    rules = {
        "Boost": "roll again",
        "Nap": "miss 2 turns",
        "Song": "sing a song",
        "Gust": "everyone else back 1",
    }
    deck = [{"title": title, "rule": rule} for title, rule in rules.items()]
    result = pnp.simulate("moose-standard", decks=deck, games=200)
    cards = {effect.name: effect for effect in result.effects if effect.kind == "card"}
    assert result.not_played == ("Song",)
    assert cards["Nap"].win_interval[1] < 0 < cards["Boost"].win_interval[0]
    assert cards["Gust"].mean_move == 0
    assert cards["Gust"].per_game == pytest.approx(cards["Song"].per_game, rel=0.05)
    monkeypatch.setattr("pnp.playtest.simulation.WATCHED_BUDGET", 20_000)  # only words are read from here on
    pnp.save(pnp.load(deck), "d.csv")
    said = run("simulate moose-short --deck d.csv --games 50 --report r.pdf").stdout
    for words in (said, " ".join(texts("r.pdf"))):
        assert "did nothing for them: Song" in " ".join(words.split())
        assert "±" in words


def test_an_interval_holds_the_truth_about_nineteen_times_in_twenty():
    """These cards do nothing, and a player tends to draw the same one again, which a plain interval would miss."""
    chance, held = random.Random(1), 0
    for _ in range(200):
        tally = Tally()
        for _ in range(100):
            draws = [(phrase(chance.choice("abc")), seat) for seat in range(3)]
            tally.note_draws(draws * 4, chance.randrange(3))
        low, high = edges(tally.draws)[phrase("a")].interval
        held += low <= 0 <= high
    assert 180 <= held <= 198


@pytest.mark.usefixtures("rough_times", "words_only")
def test_the_rulebook_has_the_rulings_of_this_deck(run):
    run("rulebook moose --deck wild-weather -o wild.pdf"), run("rulebook moose -o usual.pdf")
    wild, usual = (" ".join(" ".join(texts(name)).split()) for name in ("wild.pdf", "usual.pdf"))
    for words in ("Several steps", "Missed turns", "Another turn", "Another card", "Swaps", "Moving others"):
        assert (words in wild, words in usual) == (True, False), words
    assert "Go back 2 spaces. Miss your next turn." in wild
    assert "This sign means: Miss your next turn." in wild


def test_wild_decks_have_the_new_effects_in_mixes_that_differ():
    mixes = [
        Counter(
            card.effect.name
            for card in pnp.generate_deck(54, mood="wild", seed=seed).cards
            for _ in range(card.count)
        )
        for seed in range(5)
    ]
    assert len({tuple(sorted(mix.items())) for mix in mixes}) == 5
    assert all(mix["extra-turn"] and mix["swap"] for mix in mixes)
