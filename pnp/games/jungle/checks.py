"""All that can be wrong with a Jungle board."""

from pnp.findings import Finding
from pnp.games.check_jumps import check_jumps, sound_jumps
from pnp.games.check_reach import Leads, Walker
from pnp.games.jumps import jumps_of, loops_in
from pnp.games.jungle.board import TERMS, JungleBoard
from pnp.games.jungle.match import course
from pnp.playtest.course import Course


def check_board(board: JungleBoard) -> list[Finding]:
    findings = list(check_jumps(board.jumps, board.leads, board.size, TERMS))
    if loops_in(board.leads):
        return findings

    def course_with(leads: Leads) -> Course:
        return course(JungleBoard(board.size, jumps_of(leads)))

    walker = Walker(sound_jumps(board.jumps, board.leads), {"": course_with}, TERMS, board.place)
    return findings + (list(walker.check_finish()) or list(walker.check_use()))
