"""Faults that show when the engine's own moves are walked."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from pnp.findings import Finding, Place, error, warning
from pnp.games.jumps import Jump, Terms, follow, jump_name
from pnp.playtest.course import Course, Reach
from pnp.prose import counted, listed

MOST_ROLLS = 150
Leads = Mapping[int, int]
# The furthest square short of some goal, or None once the goal is met.
DeadEnd = Callable[[Reach], int | None]


@dataclass
class Walker:
    """Walks one board in each of its games, such as with two moose and with one."""

    jumps: Mapping[int, Jump]  # the sound ones, by their start
    courses: Mapping[str, Callable[[Leads], Course]]  # by the words that name the game in a message
    terms: Terms
    place: Place

    def __post_init__(self) -> None:
        self.leads = {start: jump.end for start, jump in self.jumps.items()}
        self.reaches = {game: Reach(course(self.leads)) for game, course in self.courses.items()}

    def check_finish(self) -> Iterator[Finding]:
        cut_off = [game for game, reach in self.reaches.items() if reach.course.finish not in reach]
        trapped = [game for game, reach in self.reaches.items() if reach.stuck and game not in cut_off]
        known_wall: list[int] = []
        if cut_off:
            known_wall = self.wall(cut_off[0], _stuck)
            message = f"{self.when(cut_off)}no rolls get to the finish: {self.evidence(cut_off[0], _stuck)}"
            yield self.blame("finish-unreachable", message, known_wall, _stuck)
        if trapped and not set(wall := self.wall(trapped[0], _stuck)) & set(known_wall):
            reach = self.reaches[trapped[0]]
            square = reach.stuck[0]
            rolls = reach.rolls_to(square)
            message = (
                f"{self.when(trapped)}a {self.terms.piece} that rolls {', '.join(map(str, rolls))} from the start "
                f"is on {square}, and can never finish: {self.evidence(trapped[0], _stuck)}"
            )
            yield self.blame("trap", message, wall, _stuck, [square])

    def check_use(self) -> Iterator[Finding]:
        """Warnings for a board that can be finished."""
        stops = set().union(*(reach.stops for reach in self.reaches.values()))
        touched = {square for stop in stops for square in follow(self.leads, stop)}
        for start in sorted(self.leads.keys() - touched):
            message = f"no roll ever lands on {start}, so the {jump_name(self.terms, start, self.leads[start])} is idle"
            hint = f"move it to where a {self.terms.piece} can stop, or take out {self.jumps[start]}"
            yield warning("jump-unreachable", self.jumps[start].place, message, hint, [start])

        from pnp.playtest.markov import Chain

        mean = Chain(next(iter(self.reaches.values())).course).mean
        if mean > MOST_ROLLS:
            rolls = f"{mean:,.0f}" if mean < 1e9 else "over a billion"
            message = f"one {self.terms.piece} needs {rolls} rolls on average to finish, and over {MOST_ROLLS} drags"
            hint = f"shorten the board or its longest {self.terms.backward}s, or add a {self.terms.forward}"
            yield warning("game-too-long", self.place._replace(width=0), message, hint)

    def when(self, games: list[str]) -> str:
        return f"{listed(games)}, " if games[0] else ""

    def wall(self, game: str, dead_end: DeadEnd) -> list[int]:
        """The jumps that catch every roll from the furthest square reached."""
        return _wall(self.reaches[game], dead_end, self.leads)

    def evidence(self, game: str, dead_end: DeadEnd) -> str:
        wall, furthest = self.wall(game, dead_end), dead_end(self.reaches[game])
        kinds = {self.terms.kind(self.leads[start] > start) for start in wall}
        kind = kinds.pop() if len(kinds) == 1 else "jump"
        return f"every roll from {furthest} lands on a wall of {counted(len(wall), kind)}, on {listed(wall)}"

    def blame(
        self, code: str, message: str, wall: list[int], dead_end: DeadEnd, marked: list[int] | None = None
    ) -> Finding:
        """A finding whose hint has been tried: the jumps that it names are taken out until the fault is gone."""
        leads, removed = dict(self.leads), []
        while True:
            reaches = (Reach(course(leads)) for course in self.courses.values())
            blocked = next((reach for reach in reaches if dead_end(reach) is not None), None)
            if blocked is None:
                break
            removed.append(self.jumps[_wall(blocked, dead_end, leads)[-1]])
            del leads[removed[-1].start]
        hint = f"leave a gap: take out {listed(removed, most=len(removed))}"
        return error(code, self.jumps[wall[0]].place, message, hint, wall + (marked or []))


def _stuck(reach: Reach) -> int | None:
    return max(reach.stuck, default=None)


def _wall(reach: Reach, dead_end: DeadEnd, leads: Leads) -> list[int]:
    furthest = dead_end(reach)
    assert furthest is not None
    return [stop for stop in reach.stops_from(furthest) if stop in leads]
