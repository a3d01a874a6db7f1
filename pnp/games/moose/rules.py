"""The rules of Moose Mayhem."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from pnp.games.jumps import follow
from pnp.games.moose.board import START, MooseBoard
from pnp.games.moose.deck import (
    CANCELLED_BY,
    CROSSING_AHEAD,
    CROSSING_BACK,
    DEATH,
    KEPT,
    LOSE_TURN,
    MEAL,
    MOVE,
    SETBACK,
    SPAR,
    Card,
)

EXTENDED, SURVIVAL = VARIANTS = "extended", "survival"
SPAR_PRIZE = 5


class Choices(Protocol):
    def partner(self, seat: int, rivals: Sequence[int]) -> int:
        """Whom to spar with."""

    def cancels(self, seat: int, card: Card) -> bool:
        """Whether to give up a kept card against this one."""


class Event(NamedTuple):
    """One thing that happened to one player: a `roll`, a `spar` won, or a card."""

    seat: int
    cause: Card | str
    left: int
    stop: int | None  # where the walk ended before any shortcut; None if there was no walk
    rest: int


class Trail:
    """A board made ready for play."""

    def __init__(self, board: MooseBoard, variants: Collection[str] = ()) -> None:
        self.finish = finish = board.size
        self.leads = board.leads
        self.extended = EXTENDED in variants
        spaces = range(finish + 1)
        crossings = set(board.stops)
        self.is_crossing = [space in crossings for space in spaces]
        self.is_hungry = [SURVIVAL in variants and board.season(space) == "winter" for space in spaces]
        self.rest = [follow(self.leads, space)[-1] for space in spaces]
        self.barrier = [finish] * (finish + 1)  # what ends a forward walk: the next crossing, or FINISH
        for space in reversed(range(finish)):
            self.barrier[space] = space + 1 if space + 1 in crossings else self.barrier[space + 1]
        self.behind = [START] * (finish + 1)
        for space in range(1, finish + 1):
            self.behind[space] = space - 1 if space - 1 in crossings else self.behind[space - 1]

    def walk(self, space: int, steps: int) -> int:
        """Where a walk ends, before any shortcut."""
        stop = space + steps
        if stop > self.barrier[space]:
            return self.barrier[space]
        return stop if stop > START else START

    def card_stop(self, space: int, card: Card) -> int | None:
        """Where a card that is not cancelled walks a moose, before any shortcut. None if it walks nowhere."""
        effect = card.effect
        if effect in (MOVE, SETBACK):
            starved = self.is_hungry[space] and card.type == MEAL
            return self.walk(space, -abs(card.spaces) if starved else card.spaces)
        if effect == CROSSING_AHEAD:
            return self.barrier[space] if self.is_crossing[self.barrier[space]] else None
        if effect == CROSSING_BACK:
            return self.behind[space]
        return START if effect == DEATH else None


def highest_roller(seats: Sequence[int], roll: Callable[[], int]) -> int:
    """Who begins the game, or wins a spar: each rolls one moose, and those who tie roll again."""
    while len(seats) > 1:
        rolls = [roll() for _ in seats]
        best = max(rolls)
        if rolls.count(best) == 1:
            return seats[rolls.index(best)]
        seats = [seat for seat, rolled in zip(seats, rolls) if rolled == best]
    return seats[0]


class Game:
    """Seat 0 is whoever won the opening roll. Cards are drawn from the end of the pile."""

    def __init__(
        self,
        trail: Trail,
        cards: list[Card],
        players: int,
        roll: Callable[[], int],
        shuffled: Callable[[list[Card]], list[Card]],
        choices: Choices,
        journal: list[Event] | None = None,
    ) -> None:
        self.trail, self.players = trail, players
        self.roll, self.shuffled, self.choices, self.journal = roll, shuffled, choices, journal
        self.pile = shuffled(cards)
        self.discards: list[Card] = []
        self.at = [START] * players
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.misses_turn = [False] * players
        self.turns = 0
        self.winner: int | None = None

    def play(self, most_turns: int) -> None:
        """Take turns until somebody wins, or `most_turns` have been taken in all."""
        trail, at, roll, misses_turn, journal = self.trail, self.at, self.roll, self.misses_turn, self.journal
        walk, rest, finish, is_crossing = trail.walk, trail.rest, trail.finish, trail.is_crossing
        players, extended, turns = self.players, trail.extended, self.turns
        while turns < most_turns and finish not in at:
            seat = turns % players
            turns += 1
            if misses_turn[seat]:
                misses_turn[seat] = False
                continue

            stop = walk(at[seat], roll() if extended else roll() + roll())
            space = rest[stop]
            if journal is not None:
                journal.append(Event(seat, "roll", at[seat], stop, space))
            at[seat] = space
            if is_crossing[space] or space == finish:
                continue

            if not self.pile and self.discards:
                self.pile, self.discards = self.shuffled(self.discards), []
            if self.pile:
                self.obey(seat, self.pile.pop())

            space = at[seat]
            if at.count(space) > 1 and space != START and finish not in at:
                self.spar(seat, [rival for rival in range(players) if at[rival] == space and rival != seat])
        self.turns = turns
        self.winner = at.index(finish) if finish in at else None

    def obey(self, seat: int, card: Card) -> None:
        effect, space = card.effect, self.at[seat]
        stop = None
        if effect in KEPT:
            self.hands[seat].append(card)
        else:
            self.discards.append(card)
            if effect == SPAR:
                self.spar(seat, [rival for rival in range(self.players) if rival != seat])
            elif effect == LOSE_TURN:
                self.misses_turn[seat] = True
            elif effect not in CANCELLED_BY or not self.cancel(seat, card):
                stop = self.trail.card_stop(space, card)
                if stop is not None:
                    self.at[seat] = self.trail.rest[stop]
        if self.journal is not None:
            self.journal.append(Event(seat, card, space, stop, self.at[seat]))

    def cancel(self, seat: int, card: Card) -> bool:
        hand = self.hands[seat]
        for index, kept in enumerate(hand):
            if kept.effect == CANCELLED_BY[card.effect]:
                if not self.choices.cancels(seat, card):
                    return False
                self.discards.append(hand.pop(index))
                if card.effect == DEATH:
                    self.misses_turn[seat] = True
                return True
        return False

    def spar(self, seat: int, rivals: list[int]) -> None:
        partner = self.choices.partner(seat, rivals) if len(rivals) > 1 else rivals[0]
        winner = highest_roller((seat, partner), self.roll)
        left = self.at[winner]
        stop = self.trail.walk(left, SPAR_PRIZE)
        self.at[winner] = self.trail.rest[stop]
        if self.journal is not None:
            self.journal.append(Event(winner, "spar", left, stop, self.at[winner]))
