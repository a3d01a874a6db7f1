"""Moose Mayhem's cards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pnp.cards.deck import Card, Deck
from pnp.games.moose.effects import BLANK, NONE, Effect


class CardType(StrEnum):
    MAYHEM = "mayhem"
    MEAL = "meal"


class Kind(NamedTuple):
    """What cards that play alike have in common."""

    type: CardType
    effect: Effect
    spaces: int


@dataclass(frozen=True, slots=True)
class MooseCard(Card):
    type: CardType = CardType.MAYHEM
    effect: Effect = NONE
    spaces: int = 0  # negative is back, on a setback too

    @property
    def is_blank(self) -> bool:
        return self.effect is BLANK

    @property
    def kind(self) -> Kind:
        return Kind(self.type, self.effect, self.spaces)


def moose_cards(deck: Deck) -> list[MooseCard]:
    return [card for card in deck.cards if isinstance(card, MooseCard)]


def pile_of(deck: Deck) -> list[MooseCard]:
    """Every copy that is played with. A blank that nobody filled in stays out."""
    return [card for card in moose_cards(deck) if not card.is_blank for _ in range(card.count)]


def copies_with(effect: Effect, deck: Deck) -> int:
    return sum(card.count for card in moose_cards(deck) if card.effect is effect)
