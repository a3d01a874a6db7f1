"""The rulebook's worked examples, played by the engine on the board that was built."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pnp.games.art import PLAYERS
from pnp.games.moose.board import TERMS, MooseBoard
from pnp.games.moose.bots import RandomBot
from pnp.games.moose.rules import SPAR_PRIZE, Event, Game, Trail, first_player


class Played(NamedTuple):
    event: Event
    bystanders: dict[int, int]
    words: str


def find_examples(board: MooseBoard) -> dict[str, Played]:
    """A crossing, a shortcut and a spar, or those of them that this board has."""
    trail = Trail(board)

    def game(at: list[int], rolls: list[int], journal: list[Event]) -> Game:
        new = Game(trail, [], 2, iter(rolls).__next__, list, RandomBot(float), journal)
        new.at = at
        return new

    def turns(target: int, rolls: list[tuple[int, ...]], short: int = 0) -> Iterator[tuple[Event, str]]:
        """Turns from an ordinary space with a roll that is `short` more than it takes to get to the target."""
        for first, second in rolls:
            start = target - (first + second - short)
            if 0 <= start < target and start not in board.leads:
                journal: list[Event] = []
                game([start, 0], [first, second], journal).play(1)
                if journal[0].stop == target:
                    where = f"on {start}" if start else "on START"
                    yield (
                        journal[0],
                        f"{PLAYERS[0]}, {where}, rolls {first} and {second}, which makes {first + second}.",
                    )

    def shortcut(event: Event) -> str:
        assert event.stop is not None
        kind = TERMS.kind(board.leads[event.stop] > event.stop)
        return (
            f"Space {event.stop} is a {kind}, which carries {PLAYERS[event.seat]} to {event.rest or 'START'}."
        )

    rolls = sorted(
        product(sorted(set(board.dice)), repeat=2),
        key=lambda roll: (abs(sum(roll) - 7), abs(roll[0] - roll[1])),
    )
    examples = {}
    overshoots = (
        turn for crossing in board.stops for short in (4, 3, 2, 1) for turn in turns(crossing, rolls, short)
    )
    if found := next(overshoots, None):
        event, words = found
        stopped = f"But the Moose Crossing on {event.rest} stops the walk after {event.rest - event.left}"
        examples["crossing"] = Played(event, {}, f"{words} {stopped}, and the turn is over.")
    if found := next(
        (turn for roll in rolls for start in sorted(board.leads) for turn in turns(start, [roll])), None
    ):
        examples["shortcut"] = Played(found[0], {}, f"{found[1]} {shortcut(found[0])}")

    plain = [space for space in range(1, board.size) if space not in board.leads and space not in board.stops]
    if plain:
        space = min(
            plain, key=lambda s: (trail.rest[trail.walk(s, SPAR_PRIZE)] != s + SPAR_PRIZE, abs(s - 20))
        )
        values, journal = sorted(set(board.dice)), list[Event]()
        low, high = values[(len(values) - 1) // 3], values[-1]
        game([space, space], [low, high], journal).spar(0, space)
        (event,) = journal
        words = (
            f"{PLAYERS[0]} and {PLAYERS[1]} are both on {space}. "
            f"{PLAYERS[0]} rolls {low}, and {PLAYERS[1]} rolls {high}. "
            f"{PLAYERS[event.seat]} wins, and walks on to {event.stop}."
        )
        examples["spar"] = Played(
            event, {0: space}, words + (f" {shortcut(event)}" if event.stop != event.rest else "")
        )
    return examples


def opening_roll(board: MooseBoard) -> str:
    """Who begins after a tie."""
    low, high = min(board.dice), max(board.dice)
    first = first_player(range(3), iter([high, low, high, low, high]).__next__)
    one, two, three = PLAYERS[:3]
    return (
        f"If {one} and {three} roll {high} and {two} rolls {low}, only {one} and {three} go again. "
        f"They roll {low} and {high}, so {PLAYERS[first]} begins."
    )
