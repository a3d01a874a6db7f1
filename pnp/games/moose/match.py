"""Moose games for the playtester."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pnp.games.jumps import follow, jump_name
from pnp.games.moose.board import TERMS, MooseBoard
from pnp.games.moose.bots import RandomBot
from pnp.games.moose.deck import Card, Deck
from pnp.games.moose.rules import Event, Game, Trail
from pnp.playtest.course import Course, totals
from pnp.playtest.table import TURN_CAP, Outcome, Table, Tally
from pnp.prose import listed


def course(board: MooseBoard, variants: Collection[str] = (), die: int | None = None) -> Course:
    """One moose with no cards. `die` puts one plain die in place of the moose dice."""
    trail = Trail(board, variants)
    rolls = totals(range(1, die + 1)) if die else totals(board.dice, 1 if trail.extended else 2)
    return Course(board.size, rolls, trail.walk, trail.rest)


@dataclass(frozen=True)
class MooseMatch:
    board: MooseBoard
    deck: Deck
    table: Table

    def __reduce__(self) -> tuple[type["MooseMatch"], tuple[MooseBoard, Deck, Table]]:
        # Workers need the cards, and not the tables that they were read from.
        cards = tuple(Card(c.title, c.type, c.effect, c.spaces, c.count) for c in self.deck.cards)
        return MooseMatch, (self.board, replace(self.deck, cards=cards), self.table)

    def __str__(self) -> str:
        variants = listed(variant.title() for variant in self.table.variants)
        return f"{self.table.players} players" + (f" ({variants})" if variants else "")

    def games(
        self, seed: int, stream: int, tally: Tally | None = None, cap: int = TURN_CAP
    ) -> Iterator[Outcome]:
        from pnp.playtest.chance import Chance

        chance, trail = Chance(seed, stream, self.board.dice), Trail(self.board, self.table.variants)
        pile, players = trail.deal(self.deck.pile()), self.table.players
        shuffled, bot = chance.shuffler(pile), RandomBot(chance.fraction)
        if tally:
            for start, end in trail.leads.items():
                tally.note("jump", jump_name(TERMS, start, end), 0, times=0)
        while True:
            journal: list[Event] | None = [] if tally else None
            game = Game(trail, pile, players, chance.roll, shuffled, bot, journal)
            game.play(cap)
            if tally and journal:
                _count(tally, journal, trail)
            yield Outcome(game.turns, 0, game.winner, 4 + 1.1 * game.turns + len(pile) / 30)


def _count(tally: Tally, journal: list[Event], trail: Trail) -> None:
    for _, cause, left, stop, rest in journal:
        if isinstance(cause, Card):
            tally.note("card", cause.title, rest - left)
        elif cause == "spar":
            tally.note("rule", "a spar is won", rest - left)
        if stop is not None:
            tally.rested(rest)
        if stop is not None and stop != rest:
            for start, end in pairwise(follow(trail.leads, stop)):
                tally.note("jump", jump_name(TERMS, start, end), end - start)
