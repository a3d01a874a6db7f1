"""The cards of the approved decks, on sheets."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property

from pnp.files import typed
from pnp.findings import OptionError
from pnp.games.moose.deck import BLANK, Card
from pnp.kit.inputs import Inputs
from pnp.press.sheets import Sheets, best_grid
from pnp.prose import listed, quoted
from pnp.scene.emoji import CREDIT
from pnp.scene.shapes import Scene


class CardSheets:
    def __init__(self, inputs: Inputs, only: Sequence[str] = ()) -> None:
        self.options, self.press = inputs.options, inputs.press
        # Blanks come last, so that the sheets before them are all that a first game needs.
        self.cards = sorted(self._chosen(inputs.deck.cards, only), key=lambda card: card.effect == BLANK)
        self.sheets = self._sheets(self.options.backs)

    def _chosen(self, cards: Sequence[Card], only: Sequence[str]) -> Sequence[Card]:
        if not only:
            return cards
        titles = list(map(self.press.title, cards))
        wanted = set()
        for title in only:
            matches = [t for t in titles if _loosely(t) == _loosely(title)]
            if not matches:
                close = typed.nearest(title, titles, 3, 0.5)
                hint = f": did you mean {listed(map(quoted, close), 'or')}?" if close else ""
                raise OptionError(f"no card is called {quoted(title)}{hint}")
            wanted.update([title] if title in matches else matches)
        return [card for card, title in zip(cards, titles) if title in wanted]

    def _sheets(self, backs: str) -> Sheets:
        options = self.options
        grid = best_grid(options.stock, options.card_size, options.bleed, folded=backs == "fold")
        return Sheets(options.look, grid, self.press.frames.back, backs, options.back_offset, CREDIT)

    @cached_property
    def pages(self) -> list[Scene]:
        return self.sheets.pages(
            [face for card in self.cards for face in [self.press.face(card)] * card.count]
        )

    @property
    def pages_in_play(self) -> int:
        sheets = -(
            -sum(card.count for card in self.cards if card.effect != BLANK) // len(self.sheets.grid.slots)
        )
        return sheets * (2 if self.options.is_duplex else 1)

    def backs_page(self) -> Scene:
        sheets = self.sheets if self.options.backs != "fold" else self._sheets("none")
        return sheets.back_page(len(sheets.grid.slots))


def _loosely(title: str) -> str:
    return typed.key(unicodedata.normalize("NFC", title)).rstrip("!?.")
