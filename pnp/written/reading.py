"""What a rule in plain words means. Every word must be part of the rule, or harmless story."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnp.files import typed
from pnp.language.catalogue import Catalogue
from pnp.language.grammar import Grammar, other_grammars, own_grammars
from pnp.language.tokens import PAUSE, STOP, Token
from pnp.written.effects import FINISH, NOTHING
from pnp.written.pieces import (
    NOTED,
    Clause,
    Mark,
    Piece,
    aimless_moves_in,
    clauses_in,
    marks_in,
    steps_in,
)
from pnp.written.rule import MOST_STEPS, Condition, Rule, Step, Steps, When, after_an_answer
from pnp.written.story import ASKS, BREAKS, Story, Stretch, sentences_in

MOST_WORDS, LONGEST_RULE = 90, 500
# R is "roll a die", C a condition, S a step and E "if not".
_SHAPES = re.compile(r"S+|R?CS+(?:[EC]S+)?|R?SC(?:ES+|SC)?")
_LOOSE_ENDS = re.compile(
    r"^(?:[\s.!,)…\"”]|[;:](?![-'()DPp])|[-–—=]+>?(?=\s|$))+|(?:[\s,;:¡\"“=]|(?<![:;=(-])\(|[-–—]>?)+$"
)


class Meant(NamedTuple):
    rule: Rule
    story: str = ""  # the words round it, as they were typed
    is_foreign: bool = False  # it is neither in English nor in the chosen language


def understood(text: str, language: Catalogue | None = None) -> Rule | None:
    meant = meaning(text, language)
    return meant.rule if meant else None


@lru_cache(maxsize=1024)  # a column repeats a handful of rules
def meaning(text: str, language: Catalogue | None = None, is_asked: bool = False) -> Meant | None:
    """In the chosen language, or else in English, or else in any other that ships.

    `is_asked` is for words that stand beside an answer.
    """
    if len(text) > LONGEST_RULE:
        return None
    own = list(own_grammars(language, NOTED))

    def read_by(grammar: Grammar) -> Meant | None:
        meant = _Reading(grammar, text, is_asked).meant()
        if not (meant and meant.story):
            return meant
        # Only its own language can tell that a story is harmless.
        known = grammar.words_known_in(text)
        rivals = (*own, *other_grammars(text, NOTED))
        return None if any(rival.words_known_in(text) > known for rival in rivals) else meant

    if meant := next(filter(None, map(read_by, own)), None):
        return meant
    readings = {meant.rule: meant for meant in map(read_by, other_grammars(text, NOTED)) if meant}
    return readings.popitem()[1]._replace(is_foreign=True) if len(readings) == 1 else None


class _Reading:
    def __init__(self, grammar: Grammar, text: str, is_asked: bool = False) -> None:
        self.is_asked = is_asked
        self.grammar, self.text, self.tokens = grammar, text, grammar.tokens_in(text)
        self.words = tuple(token.text for token in self.tokens)
        if grammar.says("drawer", self.words[:1]):
            self.words = (*grammar.first_word("yourself"), *self.words[1:])

    def meant(self) -> Meant | None:
        pieces = self._pieces() if len(self.words) <= MOST_WORDS else []
        rule = self._rule(pieces) if pieces else None
        if rule and self.is_asked:
            rule = after_an_answer(rule)
        if rule is None or not all(self._is_joined(*pair) for pair in pairwise(pieces)):
            return None
        stretches = self._stretches(pieces)
        if stretches and not Story(self.grammar, rule).is_harmless(list(stretches.values())):
            return None
        return Meant(rule, self._as_typed(stretches))

    def _pieces(self) -> list[Piece]:
        """From left to right, the longest at each word. There are none if one has two meanings."""
        grammar, words = self.grammar, self.words
        steps = steps_in(grammar, words)
        if whole := [step for step in steps if step.end - step.start == len(words)]:
            return whole if len(whole) == 1 else []
        steps = [*steps, *aimless_moves_in(grammar, words)]
        if not steps:
            return []
        found = [*steps, *clauses_in(grammar, words), *marks_in(grammar, words), *self._dares(steps)]
        pieces: list[Piece] = []
        for piece in sorted(found, key=lambda piece: (piece.start, -piece.end, piece.is_aimless)):
            if pieces and piece[:2] == pieces[-1][:2] and _is_rival(piece, pieces[-1]):
                return []
            if (not pieces or piece.start >= pieces[-1].end) and self._stands(piece, pieces, found):
                pieces.append(piece)
        return pieces

    def _dares(self, steps: Sequence[Piece]) -> Iterator[Piece]:
        """The "or" of "Moo or go back 2" and its like, which are conditions only beside a task."""
        grammar, words, dare = self.grammar, self.words, Condition(When.DARE)
        for name, is_negated in (("or_else", True), ("in_order_to", False)):
            for start, end, _ in grammar.spans(name, words):
                *_, before = (), *sentences_in(words[:start])
                is_first = not any(
                    step.end <= start and grammar.opens("opener", words[step.start :]) for step in steps
                )
                if (
                    is_first
                    and grammar.opens("dare", before)
                    and (is_negated or before[2:])
                    and any(step.start == end for step in steps)
                ):
                    yield Piece(start, end, Clause(dare, is_negated))
        for start, end, noted in grammar.spans("if_task", words):
            if grammar.opens("task", words[end:]):
                yield Piece(start, end, Clause(dare, "negated" in noted))

    def _stands(self, piece: Piece, earlier: Sequence[Piece], found: Sequence[Piece]) -> bool:
        """Whether it is meant as part of a rule, unlike the "on 2" of "you hop on 2 legs"."""
        meanings = [each.meaning for each in earlier]
        link = self.words[earlier[-1].end if earlier else 0 : piece.start]
        is_apart = not link or link[-1] in (*BREAKS, ASKS) or self.grammar.says("between", link)
        match piece.meaning:
            case Mark.ROLL:
                return True
            case Mark.OTHERWISE:
                return any(isinstance(each, Clause) for each in meanings)
            case Clause(condition, rolls=rolls) if condition.is_by_die:
                return rolls or Mark.ROLL in meanings
            case Clause(condition):
                is_said = condition.when is When.DARE or self.grammar.opens("if", self.words[piece.start :])
                return is_said or (is_apart and self._is_implied(piece, condition, found))
        rest, is_weak = (
            self.words[piece.end :],
            self.grammar.says("not_a_step", self.words[piece.start : piece.end]),
        )
        return (is_apart or self.grammar.opens("opener", self.words[piece.start :])) and (
            not rest
            or rest[0] in BREAKS
            or self.grammar.says("between", rest[:1])
            or self.grammar.opens("cheer" if is_weak else "lead_out", rest)
            or any(
                each.start == piece.end and (Mark.ROLL in meanings or not _is_by_die(each)) for each in found
            )
        )

    def _is_implied(self, piece: Piece, condition: Condition, found: Sequence[Piece]) -> bool:
        """With no "if", words such as "in winter" or "correct:" are a condition only next to a step."""
        before, rest = self.words[: piece.start], self.words[piece.end :]
        if condition.when is When.RIGHT and not (
            self.is_asked or ASKS in before or self.grammar.holds("quiz", before)
        ):
            return False
        after = piece.end + (rest[:1] in ((PAUSE,), (",",), (ASKS,)))
        steps = [each for each in found if isinstance(each.meaning, Step)]
        return any(
            step.start == after or (step.end == piece.start and rest[:1] in ((), (STOP,))) for step in steps
        )

    def _rule(self, pieces: Sequence[Piece]) -> Rule | None:
        shape = "".join(map(_letter, pieces))
        if not _SHAPES.fullmatch(shape) or not self._has_clear_directions(pieces):
            return None
        runs = [range(*run.span()) for run in re.finditer("S+", shape)]
        sides = [tuple(step for at in run if isinstance(step := pieces[at].meaning, Step)) for run in runs]
        clauses = [piece.meaning for piece in pieces if isinstance(piece.meaning, Clause)]
        if not all(_can_be_taken(side, is_alone=len(pieces) == 1) for side in sides):
            return None
        if not clauses:
            return Rule(sides[0])
        if (late := re.match("R?SC", shape)) and STOP in self.words[
            pieces[late.end() - 2].end : pieces[late.end() - 1].start
        ]:
            return None  # "Go back 2. If you are last..." begins another rule
        first, *second = clauses
        if not all(map(first.is_opposite_of, second)) or ("R" in shape and not first.condition.is_by_die):
            return None
        steps, otherwise, *_ = *sides, ()
        if first.is_negated:
            steps, otherwise = otherwise, steps
        nothing = (Step(NOTHING),)
        return Rule(steps or nothing, first.condition, () if otherwise == nothing else otherwise)

    def _has_clear_directions(self, pieces: Sequence[Piece]) -> bool:
        """ "Move 3" is ahead, unless it could be a forfeit or could go on the way that was named before it."""
        for at, piece in enumerate(pieces):
            if piece.is_aimless:
                if self._may_have_a_sign(piece):
                    return False
                clauses = (each.meaning for each in pieces if isinstance(each.meaning, Clause))
                is_first = "S" not in map(_letter, pieces[:at])
                if not is_first or self.grammar.holds("back", self.words[: piece.start]):
                    return False
                if next((clause.is_negated for clause in clauses), False):
                    return False
        return True

    def _may_have_a_sign(self, move: Piece) -> bool:
        """Whatever stands beside a bare number may be its sign: a spreadsheet can write -2 as (2)."""
        if not self.words[move.start].isdigit():
            return False
        before = typed.plain(self.text[: self.tokens[move.start].start])
        after = typed.plain(self.text[self.tokens[move.end - 1].end :])
        return bool(before.strip("'") or after.strip(".! "))

    def _is_joined(self, first: Piece, second: Piece) -> bool:
        grammar, link, rest = self.grammar, self.words[first.end : second.start], self.words[second.start :]
        if isinstance(first.meaning, Clause) and not _is_dare(first):  # more words would narrow the condition
            return not link or link[0] in BREAKS or grammar.says("then", link)
        if not (isinstance(first.meaning, Step) and isinstance(second.meaning, Step)):
            return True
        if not link and not grammar.opens("opener", rest):
            return False
        # In "everyone go back 2 and miss a turn", it may be everyone who misses it.
        is_clear_who = not first.meaning.effect.whom or second.meaning.effect.whom or link == (STOP,)
        return bool(is_clear_who) or grammar.opens("yourself", rest)

    def _stretches(self, pieces: Sequence[Piece]) -> dict[int, Stretch]:
        """The words that are neither pieces nor links between them, by where they start."""
        stretches = {}
        for before, after in pairwise((None, *pieces, None)):
            start, end = before.end if before else 0, after.start if after else len(self.words)
            words = self.words[start:end]
            is_between_steps = _letter(before) == _letter(after) == "S"
            is_link = before and after and self.grammar.says("between" if is_between_steps else "then", words)
            if words and not is_link:
                step_after = self.words[end:] if _letter(after) == "S" else ()
                stretches[start] = Stretch(words, before is not None and not _is_dare(before), step_after)
        return stretches

    def _as_typed(self, stretches: dict[int, Stretch]) -> str:
        """All that pnp's line does not replace, emoji too."""
        told = {at for start, stretch in stretches.items() for at in range(start, start + len(stretch.words))}
        replaced = [token for at, token in enumerate(self.tokens) if at not in told and token.text != STOP]
        ends = (Token("", 0, 0), *replaced, Token("", len(self.text), 0))
        parts = (_LOOSE_ENDS.sub("", self.text[before.end : after.start]) for before, after in pairwise(ends))
        return " ".join(filter(None, parts))


def _letter(piece: Piece | None) -> str:
    match piece and piece.meaning:
        case Step():
            return "S"
        case Clause():
            return "C"
        case Mark() as mark:
            return "R" if mark is Mark.ROLL else "E"
    return ""


def _is_by_die(piece: Piece) -> bool:
    return isinstance(piece.meaning, Clause) and piece.meaning.condition.is_by_die


def _is_dare(piece: Piece) -> bool:
    return isinstance(piece.meaning, Clause) and piece.meaning.condition.when is When.DARE


def _is_rival(piece: Piece, chosen: Piece) -> bool:
    """Whether the same words could be another step, or another condition."""
    return _letter(piece) == _letter(chosen) and not piece.is_aimless and piece.meaning != chosen.meaning


def _can_be_taken(steps: Steps, *, is_alone: bool) -> bool:
    """A card to keep does nothing else, and nothing can follow a win or go with nothing."""
    effects = [step.effect for step in steps]
    return (
        len(steps) <= MOST_STEPS
        and (is_alone or not any(effect.cancels for effect in effects))
        and FINISH not in effects[:-1]
        and (NOTHING not in effects or len(steps) == 1)
    )
