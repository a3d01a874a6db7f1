"""The rulebook's worked examples, found by letting the engine play a crowded game on the board."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pnp.games.art import PLAYERS
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.bots import random_bot
from pnp.games.jungle.rules import BOTTOM, ONE_SQUARE, ROLLED, TO_CLEARING, TO_SNAKE, Game, Jungle, Step

HERDS, HERD, MICE = 3, 7, 8
FIRST_MOUSE = HERDS * HERD
TURNS = 1500
MOST_STEPS = 10


def side_of(piece: int) -> int:
    return min(piece // HERD, HERDS)


def _no_mice(steps: list[Step]) -> bool:
    return all(step[0] < FIRST_MOUSE for step in steps)


def _second_push(steps: list[Step]) -> bool:
    return [step[0] for step in steps[1:]].count(steps[-1][0]) == 2


KINDS: dict[str, Callable[[list[Step]], bool]] = {
    "rival": lambda s: len(s) == 2 and _no_mice(s) and side_of(s[0][0]) != side_of(s[1][0]),
    "own": lambda s: len(s) == 2 and _no_mice(s) and side_of(s[0][0]) == side_of(s[1][0]),
    "ripple": lambda s: len(s) == 3 == len({step[0] for step in s}) and _no_mice(s),
    "second": _second_push,
    "third": lambda s: s[-1][4] == TO_CLEARING,
    "mouse": lambda s: len(s) == 2 and s[0][0] >= FIRST_MOUSE > s[1][0],
}


def find_examples(board: JungleBoard) -> dict[str, list[Step]]:
    """The plainest move of each kind. A kind that never comes up on this board is left out."""
    jungle, chance = Jungle(board), random.Random(1)
    roll, bot = partial(chance.randint, 1, 6), random_bot(chance.random)

    def new_game(journal: list[Step] | None = None) -> Game:
        return Game(jungle, HERDS, HERD, MICE, roll, bot, journal)

    # A few turns at a time, from pieces strewn round a snake's tail, where pushes pile up.
    journal: list[Step] = []
    tails = [jungle.up.rest[head] for head in board.snakes] or [board.size // 2]
    for attempt in range(TURNS // 6):
        game, tail = new_game(journal), tails[attempt % len(tails)]
        near = [
            s
            for s in range(max(2, tail - 6), min(board.size, tail + 6 + attempt % 11))
            if s not in board.leads
        ]
        for piece, square in zip(
            chance.sample(range(FIRST_MOUSE + 4), min(len(near), 5 + attempt % 9)),
            chance.sample(near, len(near)),
        ):
            game.put(piece, square)
        game.play(6)
    starts = [index for index, step in enumerate(journal) if step[4] == ROLLED]
    moves = [journal[a:b] for a, b in pairwise(starts) if 1 < b - a <= MOST_STEPS]

    def fuss(steps: list[Step]) -> tuple[bool, int, bool, bool, bool, int]:
        squares = {square for step in steps for square in step[1:4]}
        at_an_end = bool(squares & {0, BOTTOM, board.size})
        slid = any(step[4] == TO_SNAKE for step in steps)
        swapped = steps[-1][3] == steps[0][1]
        return at_an_end, len(steps), not _no_mice(steps), not slid, swapped, len(squares)

    examples = {}
    for kind, shows in KINDS.items():
        # Played again with no other piece on the board, so that the picture holds all that matters.
        replays = (_replayed(new_game(), steps) for steps in sorted(filter(shows, moves), key=fuss))
        if found := next(filter(shows, replays), None):
            examples[kind] = found
    return examples


def _replayed(game: Game, steps: list[Step]) -> list[Step]:
    """The same move, with the herds and the mice renumbered in order of appearance."""
    herds = list(dict.fromkeys(side_of(step[0]) for step in steps if step[0] < FIRST_MOUSE))
    renamed: dict[int, int] = {}
    for piece, left, *_ in steps:
        if piece not in renamed:
            first = FIRST_MOUSE if piece >= FIRST_MOUSE else herds.index(side_of(piece)) * HERD
            renamed[piece] = first + sum(side_of(other) == side_of(piece) for other in renamed)
            game.put(renamed[piece], left)
    piece, left, stop, *_ = steps[0]
    return game.move(renamed[piece], abs(stop - left))


def told(steps: list[Step], top: int) -> str:
    """The move in words."""
    sentences: list[str] = []
    for index, (piece, left, stop, rest, why) in enumerate(steps):
        is_mouse = piece >= FIRST_MOUSE
        name = f"Mouse {piece - FIRST_MOUSE + 1}" if is_mouse else PLAYERS[side_of(piece)]
        if not is_mouse and len({step[0] for step in steps if side_of(step[0]) == side_of(piece)}) > 1:
            name = f"The {name} on {left}"
        pushes = [step[0] for step in steps[1 : index + 1]].count(piece)
        if why == ROLLED:
            sentence = f"{name} moves {abs(stop - left)}, to {stop}"
        elif why == TO_SNAKE:
            sentence = f"{name}, a rival, is pushed to the snake on {stop}"
        elif why == ONE_SQUARE and pushes > 1:
            sentence = f"{name} is pushed a second time: one square, to {stop}"
        elif why == ONE_SQUARE and side_of(piece) == side_of(steps[index - 1][0]):
            sentence = f"{name} is on the same side: one square, to {stop}"
        elif why == ONE_SQUARE:
            sentence = f"{name} has no snake ahead: one square, to {stop}"
        else:
            sentence = f"{name} is pushed a third time, to the first clear square, {stop}"
        if rest == top:
            sentence += ", and goes back to the top" if is_mouse else ", and retires"
        elif rest != stop:
            sentence += f", and {'climbs' if rest > stop else 'slides'} to {rest}"
        sentences.append(f"({index + 1})\xa0{sentence}.")
    return " ".join(sentences)
