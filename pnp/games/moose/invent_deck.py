"""New decks, dealt from a stock of card ideas."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from pnp import shipped
from pnp.files.table import read_table
from pnp.games.moose import deck
from pnp.games.moose.columns import FIELD_OF
from pnp.games.moose.deck import Card
from pnp.games.moose.read_deck import deck_from_table

MOODS = ("gentle", "standard", "wild")
# How many cards in a hundred are of each kind, in each mood.
SHARES = {
    "good meal": (44, 36, 22),
    "bad meal": (4, 8, 10),
    "ahead": (22, 10, 12),
    "back": (4, 4, 6),
    deck.SETBACK: (6, 12, 14),
    deck.SPAR: (6, 8, 13),
    deck.CROSSING_AHEAD: (7, 4, 5),
    deck.CROSSING_BACK: (0, 4, 5),
    deck.LOSE_TURN: (2, 4, 4),
    deck.RECOVERY: (5, 5, 3),
    deck.DEATH: (0, 2, 4),
    deck.STAY_ALIVE: (0, 3, 2),
}


def _kind(card: Card) -> str:
    if card.effect != deck.MOVE:
        return card.effect
    return [["back", "ahead"], ["bad meal", "good meal"]][card.type == deck.MEAL][card.spaces > 0]


def invent_deck(size: int, blanks: int, mood: str, seed: int) -> list[Card]:
    """`size` cards, of which `blanks` are blank."""
    chance, ideas = random.Random(seed), dict[str, dict[str, Card]]()
    for path in (Path(__file__).with_name("card_ideas.csv"), *shipped.names("decks").values()):
        table = read_table(path.read_text("utf-8"), path.name, FIELD_OF)
        for card in deck_from_table(table, path.parent, {}, []).cards:
            ideas.setdefault(_kind(card), {}).setdefault(card.title, card)
    shares = {kind: by_mood[MOODS.index(mood)] for kind, by_mood in SHARES.items()}
    counts: Counter[str] = Counter()
    for _ in range(size - blanks):
        # Seats by the Sainte-Laguë method. A kept card waits until there is something for it to cancel.
        ready = [
            kind
            for kind in shares
            if all(counts[harm] for harm, kept in deck.CANCELLED_BY.items() if kept == kind)
        ]
        counts[max(ready, key=lambda kind: shares[kind] / (2 * counts[kind] + 1))] += 1
    cards = []
    for kind in shares:
        picked = chance.sample(list(ideas[kind].values()), min(counts[kind], len(ideas[kind])))
        for index, card in enumerate(picked):
            steps = abs(card.spaces)
            if mood == "wild" and steps:
                steps += chance.randint(0, 2)
            elif mood == "gentle" and card.spaces < 0:
                steps = min(steps, 2)
            copies = len(range(index, counts[kind], len(picked)))
            cards.append(replace(card, spaces=steps if card.spaces > 0 else -steps, count=copies))
    return cards + [Card("Make Your Own Mayhem!", effect=deck.BLANK, count=blanks)] * bool(blanks)
