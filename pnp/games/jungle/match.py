"""Jungle games for the playtester."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from pnp.games.jumps import follow, jump_name
from pnp.games.jungle.board import TERMS, JungleBoard
from pnp.games.jungle.bots import greedy_bot, random_bot
from pnp.games.jungle.rules import DIE, ROLLED, Game, Jungle, Step, classic_stop
from pnp.playtest.course import Course, totals
from pnp.playtest.table import TURN_CAP, Outcome, Table, Tally


def course(board: JungleBoard, finish: str = "stay", die: int | None = None) -> Course:
    """One piece under the classic rules."""
    faces = range(1, die + 1) if die else DIE
    return Course(
        board.size, totals(faces), partial(classic_stop, board.size, finish=finish), Jungle(board).up.rest
    )


@dataclass(frozen=True)
class JungleMatch:
    board: JungleBoard
    table: Table

    def __str__(self) -> str:
        table = self.table
        return f"{table.players} players with {table.elephants} elephants each and {table.mice} mice"

    def games(
        self, seed: int, stream: int, tally: Tally | None = None, cap: int = TURN_CAP
    ) -> Iterator[Outcome]:
        from pnp.playtest.chance import Chance

        chance, jungle, table = Chance(seed, stream, DIE), Jungle(self.board), self.table
        bot = greedy_bot if table.bot == "greedy" else random_bot(chance.fraction)
        while True:
            journal: list[Step] | None = [] if tally else None
            game = Game(jungle, table.players, table.elephants, table.mice, chance.roll, bot, journal)
            game.play(cap)
            if tally and journal:
                self._count(tally, [step for step in journal if step[0] not in game.mice])
            effort = (2.2 + 0.35 * table.elephants) * game.turns + game.mouse_moves + 1.25 * game.pushes_tried
            yield Outcome(game.turns, game.mouse_moves, game.winner, 10 + effort)

    def _count(self, tally: Tally, steps: list[Step]) -> None:
        for start, end in self.board.leads.items():
            tally.note("jump", jump_name(TERMS, start, end), 0, times=0)
        for _, left, stop, rest, why in steps:
            tally.rested(rest)
            if why != ROLLED:
                tally.note("rule", "an elephant is pushed", rest - left)
            for start, end in pairwise(follow(self.board.leads, stop)):
                tally.note("jump", jump_name(TERMS, start, end), end - start)
