"""The rules of Moose Mayhem."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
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

EXTENDED, SURVIVAL = "extended", "survival"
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
        self.longest_walk = max(SPAR_PRIZE, 2 * max(board.dice))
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

    @cached_property
    def walks(self) -> list[list[int]]:
        """`walk` for every space and every roll."""
        return [
            [self.walk(space, steps) for steps in range(self.longest_walk + 1)]
            for space in range(self.finish)
        ]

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

    def deal(self, cards: Sequence[Card]) -> list["Dealt"]:
        """The cards, each with where it leads from every space: the rule above, asked once and not on every turn."""
        tables: dict[tuple[str, str, int], list[int | None]] = {}
        for card in cards:
            if (kind := (card.type, card.effect, card.spaces)) not in tables:
                tables[kind] = [self.card_stop(space, card) for space in range(self.finish)]
        return [Dealt(card, tables[card.type, card.effect, card.spaces]) for card in cards]


class Dealt:
    __slots__ = ("card", "only_walks", "stops")

    def __init__(self, card: Card, stops: list[int | None]) -> None:
        self.card, self.stops = card, stops
        self.only_walks = card.effect in (MOVE, CROSSING_AHEAD, CROSSING_BACK)


def first_player(seats: Sequence[int], roll: Callable[[], int]) -> int:
    """Each rolls one moose and the highest begins. Those who tie roll again."""
    while len(seats) > 1:
        rolls = [roll() for _ in seats]
        seats = [seat for seat, rolled in zip(seats, rolls) if rolled == max(rolls)]
    return seats[0]


class Game:
    """Seat 0 is whoever won the opening roll. Cards are drawn from the end of the pile."""

    def __init__(
        self,
        trail: Trail,
        cards: list[Dealt],
        players: int,
        roll: Callable[[], int],
        shuffled: Callable[[list[Dealt]], list[Dealt]],
        choices: Choices,
        journal: list[Event] | None = None,
    ) -> None:
        self.trail = trail
        self.players = players
        self.roll = roll
        self.shuffled = shuffled
        self.choices = choices
        self.journal = journal
        self.pile = shuffled(cards)
        self.discards: list[Dealt] = []
        self.at = [START] * players
        self.hands: list[tuple[Dealt, ...]] = [()] * players
        self.misses_turn = [False] * players
        self.turns = 0
        self.winner: int | None = None

    def play(self, most_turns: int) -> None:
        """Take turns until somebody wins, or `most_turns` have been taken in all."""
        trail, at, roll, misses_turn, journal = self.trail, self.at, self.roll, self.misses_turn, self.journal
        walks, rest, finish, is_crossing = trail.walks, trail.rest, trail.finish, trail.is_crossing
        pile, discards, players, extended = self.pile, self.discards, self.players, trail.extended
        turn = self.turns - 1
        for turn in range(self.turns, self.turns if finish in at else most_turns):
            seat = turn % players
            if misses_turn[seat]:
                misses_turn[seat] = False
                continue

            # 1. Roll and walk.
            stop = walks[at[seat]][roll() if extended else roll() + roll()]
            space = rest[stop]
            if journal is not None:
                journal.append(Event(seat, "roll", at[seat], stop, space))
            at[seat] = space
            if space == finish:
                break
            # 2. A crossing ends the turn.
            if is_crossing[space]:
                continue

            # 3. Draw a card.
            if not pile and discards:
                pile += self.shuffled(discards)
                discards.clear()
            if pile:
                dealt = pile.pop()
                if dealt.only_walks:
                    discards.append(dealt)
                    walked = dealt.stops[space]
                else:
                    walked = dealt.stops[space] if self.obey(seat, dealt) else None
                if walked is not None:
                    at[seat] = rest[walked]
                if journal is not None:
                    journal.append(Event(seat, dealt.card, space, walked, at[seat]))
                space = at[seat]
                if space == finish or self.winner is not None:
                    break

            # 4. Spar with a moose on the same space.
            if at.count(space) > 1 and space != START:
                self.spar(seat, space)
                if self.winner is not None:
                    break
        self.turns = turn + 1
        self.winner = at.index(finish) if finish in at else None

    def obey(self, seat: int, dealt: Dealt) -> bool:
        """Do all that a card says except walk. False if the player cancels it."""
        effect = dealt.card.effect
        if effect in KEPT:
            self.hands[seat] += (dealt,)
            return True
        self.discards.append(dealt)
        if effect == SPAR:
            self.spar(seat)
        elif effect == LOSE_TURN:
            self.misses_turn[seat] = True
        elif self.hands[seat] and effect in CANCELLED_BY:
            return not self.cancel(seat, dealt.card)
        return True

    def cancel(self, seat: int, card: Card) -> bool:
        hand = self.hands[seat]
        for index, kept in enumerate(hand):
            if kept.card.effect == CANCELLED_BY[card.effect]:
                if not self.choices.cancels(seat, card):
                    return False
                self.hands[seat] = hand[:index] + hand[index + 1 :]
                self.discards.append(kept)
                if card.effect == DEATH:
                    self.misses_turn[seat] = True
                return True
        return False

    def spar(self, seat: int, space: int | None = None) -> None:
        """With a rival of the player's choice: one on `space`, if that is given."""
        at, roll, trail = self.at, self.roll, self.trail
        rivals = []
        for rival in range(self.players):
            if rival != seat and (space is None or at[rival] == space):
                rivals.append(rival)
        partner = self.choices.partner(seat, rivals) if len(rivals) > 1 else rivals[0]
        while (own := roll()) == (other := roll()):
            pass
        winner = seat if own > other else partner
        left = at[winner]
        stop = trail.walks[left][SPAR_PRIZE]
        at[winner] = trail.rest[stop]
        if at[winner] == trail.finish:
            self.winner = winner
        if self.journal is not None:
            self.journal.append(Event(winner, "spar", left, stop, at[winner]))
