"""Players for simulated Jungle games."""

from collections.abc import Callable, Sequence

from pnp.games.jungle.rules import EMPTY, Chooser, Game


def random_bot(fraction: Callable[[], float]) -> Chooser:
    def choose(game: Game, seat: int, dice: Sequence[int]) -> tuple[int, int] | None:
        moves = game.legal_moves(seat, dice)
        return moves[int(fraction() * len(moves))] if moves else None

    return choose


def greedy_bot(game: Game, seat: int, dice: Sequence[int]) -> tuple[int, int] | None:
    """The first move that most raises the player's score above the mean of the rivals' scores."""
    at, holder, rest, top = game.at, game.holder, game.jungle.up.rest, game.top
    rivals = game.players - 1  # gains are multiplied by this, to keep them whole
    best, best_gain = None, -(10**9)
    for elephant in game.herds[seat]:
        square = at[elephant]
        for die in dice:
            if square + die > top:
                continue
            target = rest[square + die]
            if holder[target] == EMPTY:  # nobody is pushed, so there is no ripple to try out
                gain = (target - square) * rivals
            else:
                gain = 0
                for piece, left, _, end, _ in game.ripple(elephant, die):
                    side = game.side[piece]
                    if side == seat:
                        gain += (end - left) * rivals
                    elif side <= rivals:
                        gain -= end - left
            if gain > best_gain:
                best, best_gain = (elephant, die), gain
    return best
