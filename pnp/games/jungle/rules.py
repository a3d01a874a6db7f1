"""The rules of the Extreme Jungle Edition, and the classic rules on the same boards.

Pieces are numbers: each player's elephants in seat order, then the mice.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.games.jumps import follow
from pnp.games.jungle.board import JungleBoard

WAITING = 0  # where elephants start
BOTTOM = 1
DIE = (1, 2, 3, 4, 5, 6)
UNDERDOG_DICE = 3
EMPTY = -1

# Why a piece moved.
ROLLED, TO_SNAKE, ONE_SQUARE, TO_CLEARING = "rolled", "to-snake", "one-square", "to-clearing"

# A piece, the square that it left, where it stopped, where it came to rest, and why.
Step = tuple[int, int, int, int, str]
# Given the game, the seat and the dice, answers with an elephant and a die, or with None if no move is legal.
Chooser = Callable[["Game", int, Sequence[int]], tuple[int, int] | None]


def classic_stop(top: int, square: int, die: int, finish: str = "stay") -> int:
    """Where a die puts a lone piece, before any snake or ladder. `finish` says what becomes of too high a roll."""
    stop = square + die
    if stop <= top:
        return stop
    if finish == "bounce":
        return max(WAITING, 2 * top - stop)
    return top if finish == "pass" else square


class Paths(NamedTuple):
    """What a board does to an elephant or to a mouse, worked out once for every square."""

    direction: int
    rest: list[int]  # where a piece that stops on a square comes to rest
    next_snake: list[int | None]


class Jungle:
    """A board made ready for play."""

    def __init__(self, board: JungleBoard) -> None:
        self.top = top = board.size
        self.leads = board.leads
        squares = range(top + 1)
        routes = [follow(self.leads, square) for square in squares]
        heads = list(board.snakes)
        self.up = Paths(
            1,
            [route[-1] for route in routes],
            [next((head for head in heads if head > square), None) for square in squares],
        )
        # However a mouse gets to the bottom, it is back on top before any ladder there can take it.
        self.down = Paths(
            -1,
            [top if min(route) <= BOTTOM else route[-1] for route in routes],
            [next((head for head in reversed(heads) if head < square), None) for square in squares],
        )


class Game:
    def __init__(
        self,
        jungle: Jungle,
        players: int,
        elephants: int,
        mice: int,
        roll: Callable[[], int],
        choose: Chooser,
        journal: list[Step] | None = None,
    ) -> None:
        self.jungle, self.top, self.players = jungle, jungle.top, players
        self.roll, self.choose, self.journal = roll, choose, journal
        self.herds = [range(seat * elephants, (seat + 1) * elephants) for seat in range(players)]
        self.mice = range(players * elephants, players * elephants + mice)
        self.side = [seat for seat in range(players) for _ in range(elephants)] + [players] * mice
        self.at = [WAITING] * (players * elephants) + [self.top] * mice
        self.holder = [EMPTY] * (self.top + 1)  # the waiting places stay EMPTY: they hold any number
        self.scores = [0] * players
        self.full_score = elephants * self.top
        self.seat = self.turns = self.mouse_moves = 0
        self.pushes_tried = 0  # in moves made, and in those only weighed
        self.winner: int | None = None

    def put(self, piece: int, square: int) -> None:
        """Set a piece down, with no regard to the rules of moving."""
        left, holder = self.at[piece], self.holder
        if holder[left] == piece:
            holder[left] = EMPTY
        if WAITING < square < self.top:
            holder[square] = piece
        self.at[piece] = square
        side = self.side[piece]
        if side < self.players:
            self.scores[side] += square - left
            if self.scores[side] == self.full_score:
                self.winner = side

    def is_underdog(self, seat: int) -> bool:
        scores = self.scores
        return scores[seat] == min(scores) != max(scores)

    def legal_moves(self, seat: int, dice: Sequence[int]) -> list[tuple[int, int]]:
        at, top = self.at, self.top
        return [(elephant, die) for elephant in self.herds[seat] for die in dice if at[elephant] + die <= top]

    def ripple(self, piece: int, die: int) -> list[Step]:
        """What moving a piece would do, push by push. The game itself is left as it is."""
        jungle, side, mouse_side = self.jungle, self.side, self.players
        left = self.at[piece]
        if side[piece] == mouse_side:
            stop = left - die if left > die else WAITING
            rest = jungle.down.rest[stop]
        else:
            stop = left + die
            rest = jungle.up.rest[stop]
        steps = [(piece, left, stop, rest, ROLLED)]
        if self.holder[rest] in (EMPTY, piece):
            return steps

        holder = self.holder.copy()
        holder[left] = EMPTY
        pushed: list[int] = []
        while (victim := holder[rest]) != EMPTY:
            holder[rest], left = piece, rest
            pushed.append(victim)
            pushes = pushed.count(victim)
            direction, rests, next_snake = jungle.down if side[victim] == mouse_side else jungle.up
            stop, why = left + direction, ONE_SQUARE
            if pushes >= 3:
                why = TO_CLEARING
                while BOTTOM < stop < self.top and (holder[stop] != EMPTY or stop in jungle.leads):
                    stop += direction
            elif pushes == 1 and side[victim] != side[piece] and (head := next_snake[left]):
                stop, why = head, TO_SNAKE
            piece, rest = victim, rests[stop]
            steps.append((piece, left, stop, rest, why))
        self.pushes_tried += len(pushed)
        return steps

    def move(self, piece: int, die: int) -> list[Step]:
        steps = self.ripple(piece, die)
        for step in steps:
            self.put(step[0], step[3])
        if self.journal is not None:
            self.journal += steps
        return steps

    def move_mice(self) -> None:
        roll = self.roll
        for mouse in self.mice:
            if self.winner is not None:
                return
            while (die := roll()) == 1:
                pass
            self.mouse_moves += 1
            self.move(mouse, die)

    def take_turn(self) -> None:
        seat, roll = self.seat, self.roll
        dice = (roll(), roll(), roll()) if self.is_underdog(seat) else (roll(), roll())
        choice = self.choose(self, seat, dice)
        if choice:
            elephant, die = choice
            if self.side[elephant] != seat or die not in dice or self.at[elephant] + die > self.top:
                raise ValueError(f"seat {seat} cannot move piece {elephant} by {die} with the dice {dice}")
            self.move(elephant, die)
        elif self.legal_moves(seat, dice):
            raise ValueError(f"seat {seat} can move with the dice {dice}, and so must")
        self.turns += 1
        if seat == 0:
            self.move_mice()
        self.seat = (seat + 1) % self.players

    def play(self, most_turns: int) -> None:
        while self.winner is None and self.turns < most_turns:
            self.take_turn()
