"""Jungle games for the playtester."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pnp.games.jungle.rules.board import ELEPHANT_COUNT, MOUSE_COUNT, Bot, Finish, JungleBoard
from pnp.games.jungle.rules.bots import greedy_bot, random_bot
from pnp.games.jungle.rules.classic import ClassicPlay, Climb, climb, climbs_on
from pnp.games.jungle.rules.paths import DIE, Paths
from pnp.games.jungle.rules.play import JunglePlay, PieceMove, Reason
from pnp.language.catalogue import Catalogue, phrase
from pnp.playtest.course import Course, totals
from pnp.playtest.match import TURN_CAP, Cause, Outcome, Tally
from pnp.playtest.table import Table
from pnp.track.match import BoardMatch
from pnp.track.tuning.tally import list_jumps, note_label, note_landing

SECONDS_PER_MOUSE = 5.0


def course(board: JungleBoard, finish: Finish | None = None, die: int | None = None) -> Course:
    """One piece under the classic rules. The full rules, like `stay`, never pass the top."""
    paths, faces = Paths(board), range(1, die + 1) if die else DIE
    climbed = partial(climb, paths, finish or (board.finish if board.is_classic else Finish.STAY))
    return Course(
        board.size,
        totals(faces),
        lambda square, roll: climbed(square, roll).stop,
        paths.up.rest,
        paths.labels,
        lambda square, roll: climbed(square, roll).is_lost,
    )


class ClassicMatch(BoardMatch):
    board: JungleBoard

    def __init__(self, board: JungleBoard, table: Table) -> None:
        self.board, self.table = board, replace(table, bot="")  # nobody has a choice to make

    def seating(self, words: Catalogue) -> str:
        return words("jungle.classic_table", players=super().seating(words))

    def games(
        self, seed: int, stream: int, tally: Tally | None = None, cap: int = TURN_CAP
    ) -> Iterator[Outcome]:
        from pnp.playtest.chance import Chance

        chance, paths, finish = Chance(seed, stream, DIE), Paths(self.board), self.board.finish
        climbs, succeeds = climbs_on(paths, finish), chance.succeeding(self.board.chance_to_succeed)
        if tally:
            list_jumps(tally, self.board)
        while True:
            journal: list[tuple[int, Climb]] = []
            game = ClassicPlay(
                paths, climbs, self.table.players, chance.roll, succeeds, journal if tally else None
            )
            game.play(cap)
            for left, climbed in journal:
                if tally:
                    note_landing(tally, self.board, climbed.stop)
                if tally and climbed.label:
                    note_label(tally, climbed.label, climbed.rest - left)
            yield Outcome(game.turns, 0, game.winner, effort=4 + 0.4 * game.turns)


class JungleMatch(BoardMatch):
    board: JungleBoard

    def __init__(self, board: JungleBoard, table: Table) -> None:
        self.board, self.table = board, table

    def seating(self, words: Catalogue) -> str:
        elephants, mice = self.table[ELEPHANT_COUNT], self.table[MOUSE_COUNT]
        return words(
            "jungle.table" if mice else "jungle.table_no_mice",
            players=super().seating(words),
            elephants=words.plural("jungle.elephants", elephants),
            mice=words.plural("jungle.table_mice", mice),
        )

    def pace(self, words: Catalogue) -> str:
        if not self.table[MOUSE_COUNT]:
            return super().pace(words)
        return words("jungle.pace", turns=super().pace(words), seconds=words.number(SECONDS_PER_MOUSE))

    def games(
        self, seed: int, stream: int, tally: Tally | None = None, cap: int = TURN_CAP
    ) -> Iterator[Outcome]:
        from pnp.playtest.chance import Chance

        chance, paths = Chance(seed, stream, DIE), Paths(self.board)
        bot = random_bot(chance.fraction) if self.table.bot == Bot.RANDOM else greedy_bot
        succeeds = chance.succeeding(self.board.chance_to_succeed)
        turn_effort = 2.2 + 0.35 * self.table[ELEPHANT_COUNT]
        if tally:
            list_jumps(tally, self.board)
        while True:
            journal: list[PieceMove] | None = [] if tally else None
            game = JunglePlay(
                paths, self.table, roll=chance.roll, choose=bot, succeeds=succeeds, journal=journal
            )
            game.play(cap)
            if tally and journal:
                self._count(tally, [step for step in journal if not step.piece.is_mouse])
            effort = turn_effort * game.turns + game.mouse_moves + 1.25 * game.pushes_tried
            yield Outcome(game.turns, game.mouse_moves * SECONDS_PER_MOUSE, game.winner, 10 + effort)

    def _count(self, tally: Tally, steps: list[PieceMove]) -> None:
        rolled_to = 0
        for step in steps:
            note_landing(tally, self.board, step.stop)
            if step.reason is Reason.ROLLED:
                rolled_to = step.rest
            elif step.reason is Reason.LABEL:
                note_label(tally, rolled_to, step.rest - step.left)
            else:
                tally.note(Cause.RULE, phrase("jungle.pushed"), step.rest - step.left)
