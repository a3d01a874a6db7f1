"""Printing card sheets, which need no board and start sooner without one."""

from collections.abc import Sequence
from pathlib import Path

from pnp.export.formats import check_suffix
from pnp.findings import OptionError
from pnp.games.components import Part, cards_of
from pnp.games.registry import card_game, card_rules
from pnp.kit.card_sheets import CardSheets, card_grid, only_titled
from pnp.kit.inputs import approved
from pnp.kit.printed import Printed, printed
from pnp.kit.reading import Holds
from pnp.kit.sources import Source
from pnp.kit.workshop import Workshop
from pnp.prose import counted


def print_cards(workshop: Workshop, decks: Sequence[Source], out: Path, only: Sequence[str] = ()) -> Printed:
    check_suffix(out)
    if not decks and not workshop.options.blanks:
        raise OptionError(f"name a DECK, such as {card_rules().default_deck}, or ask for --blanks N")
    card_grid(workshop, workshop.options.backs)  # an impossible size is said before any text is fitted to it
    inputs = approved(workshop, decks, Holds.DECK)
    cards = only_titled(cards_of(inputs.deck, inputs.press), only, workshop.options.blanks)
    sheets, words = CardSheets(cards, workshop), workshop.look.words
    title = words(
        "language.title_and_part", title=words(f"{card_game().name}.title"), part=words("parts.cards")
    )
    note = (
        f"{counted(sum(face.copies for face in sheets.cards.faces), 'card')}, {sheets.to_a_sheet} to a sheet."
    )
    return printed(sheets.pages(), out, title, workshop, Part.CARDS)._replace(note=note)
