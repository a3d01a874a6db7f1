"""What a rule in plain words means. It is understood whole, or not at all."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from pnp.games.moose.effects import EFFECTS, MOST_STEPS, MOVE, Effect, Spaces, Step
from pnp.language.catalogue import catalogue
from pnp.language.grammar import NUMBER, STOP, Grammar

MOST_WORDS, LONGEST_RULE = 45, 400
LONGEST_LINK = 3  # words between two steps
AHEAD, BACK = {"ahead", "gain"}, {"back", "loss", "lose"}

Steps = tuple[Step, ...]


@lru_cache(maxsize=1024)  # a column repeats a handful of rules
def understood(rule: str) -> Steps | None:
    """None unless there is exactly one way to read every word."""
    grammar = _grammar()
    words = grammar.words_of(rule) if len(rule) <= LONGEST_RULE else None
    if not words or len(words) > MOST_WORDS:
        return None
    if grammar.match("drawer", words[:1]) is not None:
        words = [grammar.patterns["yourself"], *words[1:]]
    if (noted := grammar.match("alone", words)) is not None:
        return (Step(MOVE, int(noted.get(NUMBER, 1))),)
    readings = set(_readings(words, MOST_STEPS))
    if len(readings) != 1:
        return None
    (steps,) = readings
    return None if len(steps) > 1 and any(step.effect.cancels for step in steps) else steps


@cache
def _grammar() -> Grammar:
    return Grammar(catalogue(), AHEAD | BACK)


def _readings(words: Sequence[str], most: int) -> Iterator[Steps]:
    for end in range(1, len(words) + 1) if most else ():
        for first in _meanings(tuple(words[:end])):
            if end == len(words):
                yield (first,)
            for start in range(end, min(end + LONGEST_LINK + 1, len(words))):
                link, rest = words[end:start], words[start:]
                for then in _readings(rest, most - 1) if _is_linked(link, rest) else ():
                    if _is_clear_who(first, link, rest, then[0]):
                        yield first, *then


def _is_linked(link: Sequence[str], rest: Sequence[str]) -> bool:
    """With nothing between two steps, the second must plainly begin one."""
    return (_grammar().match("between", link) if link else _grammar().match("opener", rest[:1])) is not None


def _is_clear_who(before: Step, link: Sequence[str], rest: Sequence[str], step: Step) -> bool:
    """In "everyone go back 2 and miss a turn", it may be everyone who misses it."""
    if not before.effect.whom or step.effect.whom or link == [STOP]:
        return True
    return _grammar().match("yourself", rest[:1]) is not None


@lru_cache(maxsize=4096)
def _meanings(words: tuple[str, ...]) -> list[Step]:
    return [step for effect in EFFECTS if (step := _as_effect(effect, words))]


def _as_effect(effect: Effect, words: Sequence[str]) -> Step | None:
    name = f"{effect.name.replace('-', '_')}_rule"
    noted = _grammar().match(name, words) if name in _grammar().patterns else None
    if noted is None:
        return None
    number = int(noted.get(NUMBER, 1))
    if effect.spaces is Spaces.NONE:
        return Step(effect)
    if AHEAD & noted.keys() and BACK & noted.keys():
        return None
    return Step(effect, -number if BACK & noted.keys() else number)
