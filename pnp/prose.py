"""Numbers and lists as they read in a sentence."""

import math
from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"


def listed(things: Iterable[object], last: str = "and", most: int = 24) -> str:
    words = [str(thing) for thing in things]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(text: str, most: int = 40) -> str:
    text = " ".join(text[: most * 4].split())
    return f'"{text if len(text) <= most else text[: most - 3] + "..."}"'


def route(squares: Iterable[int]) -> str:
    return " → ".join(map(str, squares))


def duration(minutes: float) -> str:
    """A playing time, no more exact than a family can plan by."""
    if math.isinf(minutes):
        return "days"
    if minutes < 20:
        return counted(max(1, round(minutes)), "minute")
    if minutes < 118:
        return counted(5 * round(minutes / 5), "minute")
    return f"{round(minutes / 30) / 2:g} hours"


def playing_time(minutes: float) -> str:
    return "many days" if math.isinf(minutes) else f"about {duration(minutes)}"
