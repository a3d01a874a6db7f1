"""Moose Mayhem's cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp.findings import Place
from pnp.games.jumps import NOWHERE

MOST_CARDS = 10_000

MAYHEM, MEAL = TYPES = "mayhem", "meal"
EFFECTS = (
    MOVE := "move",
    SETBACK := "setback",
    SPAR := "spar",
    CROSSING_BACK := "crossing-back",
    CROSSING_AHEAD := "crossing-ahead",
    LOSE_TURN := "lose-turn",
    RECOVERY := "recovery",
    DEATH := "death",
    STAY_ALIVE := "stay-alive",
    BLANK := "blank",
    NONE := "none",
)
# The kept card that cancels an effect.
CANCELLED_BY = {SETBACK: RECOVERY, DEATH: STAY_ALIVE}
KEPT = frozenset(CANCELLED_BY.values())


def _nowhere(_field: str) -> Place:
    return NOWHERE


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    type: str = MAYHEM
    effect: str = NONE
    spaces: int = 0  # negative is back, on a setback too
    count: int = 1
    text: str = ""
    author: str = ""
    art: str = ""
    folder: Path | None = field(default=None, compare=False)  # where a picture file would be
    place: Callable[[str], Place] = field(default=_nowhere, compare=False, repr=False)  # of a field, by name


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...] = ()
    name: str = ""
    headers: tuple[tuple[str, str], ...] = field(default=(), compare=False)  # each field, and its header
    place: Place = field(default=NOWHERE, compare=False)

    @property
    def size(self) -> int:
        return sum(card.count for card in self.cards)

    def count(self, effect: str) -> int:
        return sum(card.count for card in self.cards if card.effect == effect)

    def pile(self) -> list[Card]:
        """Every copy that is played with. A blank that nobody filled in stays out."""
        return [card for card in self.cards if card.effect != BLANK for _ in range(card.count)]


def merged(decks: Iterable[Deck], blanks: int = 0) -> Deck:
    decks = list(decks)
    cards = [card for deck in decks for card in deck.cards]
    if blanks:
        cards.append(Card("", effect=BLANK, count=blanks))
    name = " + ".join(deck.name for deck in decks)
    return Deck(tuple(cards), name, place=decks[-1].place if decks else NOWHERE)
