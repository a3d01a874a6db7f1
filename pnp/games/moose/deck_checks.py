"""What can be wrong with the way a deck plays, alone and on a board."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from pnp.findings import Finding, error, warning
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import (
    CANCELLED_BY,
    CROSSING_AHEAD,
    CROSSING_BACK,
    DEATH,
    LOSE_TURN,
    MOST_CARDS,
    STAY_ALIVE,
    Card,
    Deck,
)
from pnp.games.moose.rules import SPAR_PRIZE, Trail
from pnp.prose import counted, quoted

DRAG = 0.85  # of the mean roll

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"(\d{{1,4}}|{'|'.join(_NUMBERS)})"
_WAY = r"(back(?:wards?)?|ahead|forwards?)"
_UNIT = r"(?:spaces?|squares?|steps?)"
# "Back 3" counts only before a unit or a full stop: "go back two years later" names no move.
_WAY_FIRST = re.compile(rf"\b{_WAY} (?:by )?{_NUMBER}(?= {_UNIT}\b|\s*(?:[.!,;)]|$))(?![.,]\d)")
_NUMBER_FIRST = re.compile(rf"\b{_NUMBER} {_UNIT} {_WAY}\b")
_MISSED_TURN = re.compile(r"\b(?:miss|lose|skip) (?:a|one|your(?: next)?) (?:turn|go)\b")
_TO_START = re.compile(r"\b(?:go|move|return)(?: back)? to (?:the )?start\b(?! of)")


def check_stories(deck: Deck) -> Iterator[Finding]:
    for card in deck.cards:
        if claim := _false_claim(card):
            does = (
                f"goes {'ahead' if card.spaces > 0 else 'back'} {abs(card.spaces)}"
                if card.spaces
                else "does not"
            )
            message = f"the story says {quoted(claim)}, but {quoted(card.title)} {does}"
            hint = "take the move out of the story, as the rule line is written for you; or change spaces or effect"
            yield warning("text-contradicts-effect", card.place("text"), message, hint)


def _false_claim(card: Card) -> str | None:
    story = card.text.lower()
    if "back" in story or "ahead" in story or "forward" in story:
        moves = [(m[0], m[1], m[2]) for m in _WAY_FIRST.finditer(story)]
        moves += [(m[0], m[2], m[1]) for m in _NUMBER_FIRST.finditer(story)]
        for phrase, way, number in moves:
            spaces = (_NUMBERS.index(number) + 1 if number in _NUMBERS else int(number)) * (
                -1 if "back" in way else 1
            )
            if spaces != (SPAR_PRIZE if card.effect == "spar" else card.spaces) and card.effect != "recovery":
                return phrase
    missed = _MISSED_TURN.search(story) if "turn" in story or " go" in story else None
    if missed and card.effect not in (LOSE_TURN, STAY_ALIVE):
        return missed[0]
    restart = _TO_START.search(story) if "start" in story else None
    return restart[0] if restart and card.effect not in (DEATH, STAY_ALIVE, CROSSING_BACK) else None


def check_pile(deck: Deck, boards: list[MooseBoard]) -> Iterator[Finding]:
    """`deck` is all the decks given, merged, and `boards` are the playable trails given with them."""
    if deck.size > MOST_CARDS:
        message = f"together these are {deck.size:,} cards, over the limit of {MOST_CARDS:,}"
        yield error("too-large", deck.place, message, "print them in several runs")
        return
    firsts = {card.effect: card for card in reversed(deck.cards)}
    for effect, kept in CANCELLED_BY.items():
        if kept in firsts and effect not in firsts:
            message = f"{quoted(firsts[kept].title)} cancels a {effect} card, and there is none"
            hint = f"add a card with the effect {effect}, or use this deck together with standard"
            yield warning("card-useless", firsts[kept].place("effect"), message, hint)
    for board in boards:
        for effect in (CROSSING_AHEAD, CROSSING_BACK):
            if effect in firsts and not board.stops:
                message = (
                    f"{quoted(firsts[effect].title)} looks for a crossing, and {board.place.file} has none"
                )
                hint = "give the board a crossing, or leave the card out"
                yield warning("card-useless", firsts[effect].place("effect"), message, hint)
    for board in boards or [MooseBoard()]:
        yield from _drag(deck, board, named=bool(boards))


def _drag(deck: Deck, board: MooseBoard, named: bool) -> Iterator[Finding]:
    pile = deck.pile()
    kinds = Counter((card.effect, card.spaces) for card in pile)
    for kind in kinds:
        if kind[0] in CANCELLED_BY:  # as many as there are cards to cancel them do no harm
            share = min(1, deck.count(CANCELLED_BY[kind[0]]) / deck.count(kind[0]))
            kinds[kind] = round(kinds[kind] * (1 - share))
    trail, spaces = Trail(board), range(0, board.size, 1 + board.size * len(kinds) // 20_000)
    lost = 0.0
    for (effect, steps), copies in kinds.items():
        card = Card("", effect=effect, spaces=steps)
        stops = ((space, trail.card_stop(space, card)) for space in spaces if space not in trail.leads)
        lost += copies * fmean(0 if stop is None else space - stop for space, stop in stops) / len(pile)
    roll = 2 * fmean(board.dice)
    if lost >= DRAG * roll:
        where = f" on {board.place.file}" if named else ""
        back = counted(round(lost), "space")
        message = f"the average card sends a moose back {back}{where}, and a roll gains {roll:.3g}"
        hint = "add cards that go ahead, or make the worst ones milder or fewer"
        yield warning("game-too-long", deck.place._replace(width=0), message, hint)
