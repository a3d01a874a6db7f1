"""The words in the boards and decks that come with pnp, in another language."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar, cast

from pnp.cards.deck import Deck
from pnp.files.world import Memory
from pnp.games.registry import card_rules
from pnp.kit.reading import Reading
from pnp.kit.sources import Shipped, read_source, shipped_files
from pnp.track.board import Board

C = TypeVar("C", bound=Board | Deck)


def translated(content: C, said: Callable[[str], str]) -> C:
    if isinstance(content, Deck):
        cards = (replace(card, title=said(card.title), text=said(card.text)) for card in content.cards)
        return cast(C, replace(content, cards=tuple(cards)))
    return cast(C, content.with_names(said))


@cache
def shipped_texts() -> tuple[str, ...]:
    """All that a language has to translate, with the cards that are dealt to order."""
    texts: dict[str, None] = {}

    def noted(text: str) -> str:
        texts[text] = None
        return text

    for name in shipped_files():
        if content := read_source(Shipped(name), Memory({}), Reading(), name).content:
            translated(content, noted)
    translated(card_rules().ideas(), noted)
    return tuple(filter(None, texts))
