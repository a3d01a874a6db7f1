"""All that can be wrong with a Jungle board."""

from pnp.findings import Finding
from pnp.games.jungle.board import JungleBoard
from pnp.games.jungle.match import course
from pnp.track.check_jumps import check_jumps
from pnp.track.check_reach import Walker
from pnp.track.jumps import loops_in
from pnp.track.mends import Fault, with_tried_hints


def check_board(board: JungleBoard) -> list[Finding]:
    return with_tried_hints(board, _faults)


def _faults(board: JungleBoard) -> list[Fault]:
    faults = list(check_jumps(board))
    if loops_in(board.leads):
        return faults
    walker = Walker(board, {"": course})
    return faults + (list(walker.check_finish()) or list(walker.check_use()))
