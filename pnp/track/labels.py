"""What a board's maker put on a square: words, a picture, a rule for the turn."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from pnp.findings import NOWHERE, Place
from pnp.language.catalogue import Catalogue, catalogue
from pnp.language.grammar import Grammar
from pnp.playtest.course import TurnRule

if TYPE_CHECKING:
    from pnp.scene.art import Art

LONGEST_RULE = 120
_PATTERNS = {TurnRule.MISS: "lose_turn_rule", TurnRule.AGAIN: "extra_turn_rule"}
_LINES = {TurnRule.MISS: "labels.miss", TurnRule.AGAIN: "labels.again"}
# What players would take for a rule, and no square can do.
_UNPLAYED = (
    "move_rule",
    "lose_two_turns_rule",
    "lose_three_turns_rule",
    "death_rule",
    "draw_card_rule",
    "swap_rule",
)
_SENTENCE_END = re.compile(r"[.!\n]+")


@dataclass(frozen=True)
class Label:
    square: int
    text: str = ""
    art: str = ""
    rule: TurnRule | None = None
    place: Place = field(default=NOWHERE, compare=False)
    picture: "Art | None" = field(default=None, compare=False, repr=False)  # once `art` has been looked up

    @property
    def unsaid_rule(self) -> TurnRule | None:
        """Its rule, unless its own words say so."""
        return None if self.rule is None or self.rule is rule_in(self.text) else self.rule

    def rule_line(self, words: Catalogue) -> str:
        """To print under its own words."""
        return words(_LINES[self.unsaid_rule]) if self.unsaid_rule else ""

    def written(self) -> str | dict[str, str]:
        """As a file has it."""
        parts = {"text": self.text, "art": self.art, "rule": str(self.unsaid_rule or "")}
        given = {name: part for name, part in parts.items() if part}
        return self.text if list(given) == ["text"] else given


def rule_in(text: str) -> TurnRule | None:
    """The rule that one whole sentence gives, as in "Mud! Miss a go.", since players will follow it."""
    said = [rule for rule, pattern in _PATTERNS.items() if _says(text, pattern)]
    return said[0] if len(said) == 1 else None


def gives_an_order(text: str) -> bool:
    """Such as "Go back 3". With no letter in it, "+ 3" is a sum."""
    return any(map(str.isalpha, text)) and any(_says(text, pattern) for pattern in _UNPLAYED)


def _says(text: str, pattern: str) -> bool:
    sentences = (part for part in _SENTENCE_END.split(text) if 0 < len(part) <= LONGEST_RULE)
    wordy = (_grammar().words_of(sentence) for sentence in sentences if any(map(str.isalpha, sentence)))
    return any(_grammar().match(pattern, words) is not None for words in wordy if words)


@cache
def _grammar() -> Grammar:
    return Grammar(catalogue(), ())
