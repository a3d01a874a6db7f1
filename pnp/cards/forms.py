"""What is peculiar to the answers to an online form."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from pnp.files import typed

MOMENT = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4},?[ T]+\d\d?[:.]\d\d")
ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
LINK = re.compile(r"https?://")
EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff]")
STORY = 4  # words in an answer, on average
ENOUGH = 0.3  # of the answers

# What a question for each field tends to say, in English. The answers count for more.
CUES = {
    "author": r"your(?! card| moose)(?: \w+)? (?:sur|nick)?name|who|author|"
    r"pupil|student|(?:first|last|full) name|^name$",
    "title": r"title|called|call|name (?:of|for)|card\S* name|name (?:your|the)",
    "text": r"story|describe|description|happens?|happened|tell|why|explain|text",
    "rule": r"do|rule|effect|action|instruction|move",
    "art": r"emoji|emojis|picture|icon|image|drawing|photo|symbol",
    "spaces": r"spaces?|squares?|steps?|far|moves?",
    "count": r"copies|quantity|many cards|many of",
    "nothing": r"id|time|timestamp|date|e-?mail|score|points|class|grade|age|old|teacher|feedback|comments?|else",
}


class Answers(NamedTuple):
    question: str
    cells: list[str]  # that are filled in

    def asks(self, name: str) -> bool:
        return re.search(rf"\b(?:{CUES[name]})\b", self.question, re.IGNORECASE) is not None

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / len(self.cells) if self.cells else 0

    @property
    def words(self) -> float:
        return sum(len(cell.split()) for cell in self.cells) / len(self.cells) if self.cells else 0


def is_form(headers: Sequence[str], cells: Callable[[int], list[str]]) -> bool:
    if any("?" in header for header in headers):
        return True
    is_wordy = any(len(header.split()) > 2 for header in headers)
    return is_wordy and any(holds_mostly(MOMENT, cells(column)) for column in range(len(headers)))


def fields_asked(
    answers: Mapping[int, Answers],
    wanted: Collection[str],
    is_rule: Callable[[str], bool],
    types: Collection[str],
) -> dict[str, list[int]]:
    """The columns of each wanted field that has any. The surest signs are taken first."""
    free = {
        column: each
        for column, each in answers.items()
        if each.cells and not any(holds_mostly(pattern, each.cells) for pattern in (MOMENT, ADDRESS, LINK))
    }
    found: dict[str, list[int]] = {}

    def take(name: str, score: Callable[[Answers], float], *, several: bool = False) -> None:
        scores = {column: points for column, each in free.items() if (points := score(each))}
        if scores and name in wanted and name not in found:
            found[name] = list(scores) if several else [max(scores, key=scores.__getitem__)]
            for column in found[name]:
                del free[column]

    def enough(share: float) -> float:
        return share if share >= ENOUGH else 0

    def is_number(each: Answers) -> bool:
        return each.share(typed.is_number) > 1 - ENOUGH

    take("type", lambda each: enough(each.share(lambda cell: typed.key(cell) in types)))
    take("count", lambda each: is_number(each) and each.asks("count"))
    take("rule", lambda each: not is_number(each) and enough(each.share(is_rule)))
    take("spaces", lambda each: is_number(each) and each.asks("spaces") and "rule" not in found)
    if "spaces" in found:  # which way may be a question of its own
        take(
            "rule", lambda each: not is_number(each) and enough(each.share(lambda cell: is_rule(f"{cell} 2")))
        )
        if "rule" in found:
            found["rule"] += found.pop("spaces")
    take("art", lambda each: enough(each.share(EMOJI.match)) * (each.words < STORY) + each.asks("art"))
    free = {column: each for column, each in free.items() if not is_number(each)}
    take("title", lambda each: each.asks("title") and not each.asks("author"))
    take("author", lambda each: each.asks("author") and each.words < STORY, several=True)
    take("text", lambda each: each.asks("text"), several=True)
    take("rule", lambda each: each.asks("rule") and "spaces" not in found and not each.asks("nothing"))
    free = {column: each for column, each in free.items() if not each.asks("nothing")}
    take("text", lambda each: each.words * (each.words >= STORY))
    if len(free) > 1 and "title" not in found:  # a form asks for the pupil before the card
        take("author", lambda each: 1)
    take("title", lambda each: 1)
    return found


def holds_mostly(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    return 2 * sum(pattern.match(cell) is not None for cell in cells) > sum(map(bool, cells))
