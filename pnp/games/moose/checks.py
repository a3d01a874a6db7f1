"""All that can be wrong with a Moose board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pnp.findings import Finding, error, warning
from pnp.games.check_jumps import check_jumps, sound_jumps
from pnp.games.check_reach import Leads, Walker
from pnp.games.jumps import jumps_of, loops_in
from pnp.games.moose.board import START, TERMS, MooseBoard
from pnp.games.moose.match import course
from pnp.games.moose.rules import EXTENDED
from pnp.playtest.course import Course, Reach
from pnp.prose import listed

GAMES = {"in the standard game (two moose)": (), "in the Extended game (one moose)": (EXTENDED,)}


def check_board(board: MooseBoard) -> list[Finding]:
    findings = list(check_jumps(board.jumps, board.leads, board.size, TERMS, board.stops))
    for space, _, place in board.crossings:
        if not START < space < board.size:
            message = f"the crossing on {space} is not between START and FINISH"
            findings.append(
                error("off-board", place, message, f"put it on a space from 1 to {board.size - 1}")
            )
    if loops_in(board.leads):
        return findings

    def course_with(variants: tuple[str, ...], leads: Leads) -> Course:
        return course(replace(board, jumps=jumps_of(leads)), variants)

    courses = {game: partial(course_with, variants) for game, variants in GAMES.items()}
    walker = Walker(sound_jumps(board.jumps, board.leads), courses, TERMS, board.place)
    walls = [*walker.check_finish(), *_lost_crossings(board, walker)]
    return findings + (walls or list(walker.check_use())) + list(_skippable(board, walker))


def _short_of(crossings: list[int], reach: Reach) -> int | None:
    lost = next((crossing for crossing in crossings if crossing not in reach), None)
    return None if lost is None else max(space for space in reach.came_from if space < lost)


def _lost_crossings(board: MooseBoard, walker: Walker) -> Iterator[Finding]:
    """One finding for each wall, however many crossings lie behind it."""
    behind: dict[tuple[int, ...], list[int]] = {}
    for crossing in board.stops:
        if game := next((game for game, reach in walker.reaches.items() if crossing not in reach), None):
            behind.setdefault(tuple(walker.wall(game, partial(_short_of, [crossing]))), []).append(crossing)
    places = {crossing.space: crossing.place for crossing in board.crossings}
    for wall, crossings in behind.items():
        games = [game for game, reach in walker.reaches.items() if crossings[0] not in reach]
        dead_end = partial(_short_of, crossings)
        which = f"crossing{'s' * (len(crossings) > 1)} on {listed(crossings)}"
        message = f"{walker.when(games)}no rolls stop on the {which}: {walker.evidence(games[0], dead_end)}"
        found = walker.blame("crossing-unreachable", message, list(wall), dead_end)
        yield error(found.code, places[crossings[0]], message, found.hint, [*wall, *crossings])


def _skippable(board: MooseBoard, walker: Walker) -> Iterator[Finding]:
    for crossing in board.stops:
        past = [jump for jump in walker.jumps.values() if jump.start < crossing < jump.end][::-1]
        if past and all(crossing in reach for reach in walker.reaches.values()):
            skips = listed(f"{jump.start} → {jump.end}" for jump in past)
            message = f"a FAST TRACK leads past the crossing on {crossing}: {skips}"
            mended = listed(f"{jump.start}: {crossing}" for jump in past)
            hint = f"if every moose should stop there, end it no further than the crossing, such as {mended}"
            yield warning("crossing-skippable", past[0].place, message, hint, [past[0].start, crossing])
