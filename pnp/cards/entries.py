"""Rows as they were typed, made into cards."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pnp.cards.columns import Fields
from pnp.cards.deck import MOST_CARDS, Card, Deck
from pnp.files import typed
from pnp.files.faults import BAD_FILE, TOO_LARGE, BadValue
from pnp.findings import Finding, Place, error, errors_in

T = TypeVar("T")
_FAILED_FORMULA = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|NO-VALUE!)|Err:5\d\d")


@dataclass
class Entry:
    """One card's filled cells, by their fields, and what is wrong with them."""

    values: dict[str, str]
    place: Callable[[str], Place]
    folder: Path
    unclear: Collection[
        str
    ] = ()  # fields whose column could not be told, and whose absence is no further fault
    faults: dict[str, BadValue] = field(default_factory=dict)

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """None where the cell is empty or faulty."""
        if name in self.values and name not in self.faults:
            try:
                return parse(self.values[name])
            except BadValue as bad:
                self.faults[name] = bad
        return None

    def shared(self) -> dict[str, Any]:
        """The arguments of `Card`, which every game's cards have."""
        texts = {name: self.values.get(name, "") for name in ("title", "text", "author", "art")}
        count = self.read("count", _count)
        return {**texts, "count": 1 if count is None else count, "folder": self.folder, "place": self.place}


class DeckFormat(Protocol):
    fields: Fields

    def read_card(self, entry: Entry) -> Card:
        """As much of the card as can be made out. What is wrong goes into the entry's faults."""


class DeckMaker:
    def __init__(self, game: DeckFormat, findings: list[Finding]) -> None:
        self.game, self.findings = game, findings
        self.cards: list[Card] = []
        self.size = 0

    def deck(self, headers: tuple[tuple[str, str], ...], place: Place) -> Deck:
        if not self.cards and not errors_in(self.findings):
            hint = "add a row for each card; a count of 0 leaves a card out"
            self.findings.append(error(BAD_FILE, place, "the deck has no cards", hint))
        return Deck(tuple(self.cards), Path(place.file).stem, headers, place)

    def add(self, entry: Entry) -> bool:
        """Make a card, or say all that is wrong with it. False once the deck is past its limit."""
        for name, text in entry.values.items():
            if text[0] in "#E" and _FAILED_FORMULA.fullmatch(text):
                hint = "mend the formula and save again; type a text that starts with = after an apostrophe"
                entry.faults[name] = BadValue(f"the {name} is a formula that gave no result ({text})", hint)
        card = self.game.read_card(entry)
        if card.count == 0:
            return True
        if not card.title and not card.is_blank:
            entry.faults["title"] = BadValue("this card has no title", "give it one, or delete the row")
        for name, bad in entry.faults.items():
            self.findings.append(error(bad.code, entry.place(name), bad.message, bad.hint))
        self.size += 1 if entry.faults else card.count
        if self.size > MOST_CARDS:
            message = f"with this card the deck has over {MOST_CARDS:,} cards"
            self.findings.append(
                error(TOO_LARGE, entry.place("count"), message, "lower the counts, or split the deck")
            )
            self.cards.clear()
            return False
        if not entry.faults:
            self.cards.append(card)
        return True


@lru_cache(maxsize=256)  # a column repeats a handful of values
def _count(text: str) -> int:
    count = typed.whole(text, "the count")
    if count < 0:
        raise BadValue(f"the count is {count}", "write how many copies to print; 0 leaves the card out")
    if count > MOST_CARDS:
        hint = "write how many copies to print; if this column holds something else, add --column count="
        raise BadValue(f"the count is {count:,}, and a deck may have {MOST_CARDS:,} cards", hint, TOO_LARGE)
    return count
