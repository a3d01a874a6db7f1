"""Faults that show in a board's jumps before anything is played."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from pnp.findings import Finding, error, warning
from pnp.games.jumps import MOST_SQUARES, Jump, Terms, follow, loops_in
from pnp.prose import route


def sound_jumps(jumps: Sequence[Jump], leads: Mapping[int, int]) -> dict[int, Jump]:
    """The jumps that are in play, by their start."""
    return {jump.start: jump for jump in reversed(jumps) if leads.get(jump.start) == jump.end}


def check_jumps(
    jumps: Sequence[Jump],
    leads: Mapping[int, int],
    finish: int,
    terms: Terms,
    crossings: Collection[int] = (),
) -> Iterator[Finding]:
    taken = {jump.start for jump in jumps} | set(crossings)
    first: dict[int, Jump] = {}
    for jump in jumps:
        start, end, forward, place = jump
        kind, marked = terms.kind(forward), (start, end)
        if not (0 < start <= finish and terms.lowest <= end <= finish):
            verb, square = ("ends", end) if 0 < start <= finish else ("starts", start)
            hint = f"start it on 1 to {finish - 1}, and end it on {terms.lowest} to {finish}"
            if finish < square < MOST_SQUARES and min(start, end) > 0:
                hint += f", or make the board larger with size: {max(start + 1, end)}"
            message = f"this {kind} {verb} on {square}, which is not on the board"
            yield error("off-board", place, message, hint, marked)
        elif start == finish:
            message = f"this {kind} starts on the finish, {finish}, so nobody could win"
            yield error("jump-on-finish", place, message, _restart(jump, finish, taken), marked)
        elif start != end and forward != (end > start):
            message = f"a {kind} leads {'on' if forward else 'back'}, but this one goes from {start} to {end}"
            other = terms.kind(not forward).lower().replace(" ", "_")
            yield error(
                "wrong-direction", place, message, f"list it under {other}s, or swap its numbers", marked
            )
        elif start in crossings:
            message = f"this {kind} starts on the crossing on {start}, where every moose must stop"
            yield error("crossing-on-jump", place, message, _restart(jump, finish, taken), marked)
        elif start in first:
            earlier = first[start]
            message = (
                f"two jumps start on {start}: this {kind} to {end}, "
                f"and the {terms.kind(earlier.forward)} to {earlier.end} on line {earlier.place.line}"
            )
            yield error("duplicate-jump", place, message, _restart(jump, finish, taken), marked)
        else:
            first[start] = jump

    loops = loops_in(leads)
    for loop in loops:
        last = max(
            (first[square] for square in loop), key=lambda jump: (jump.place.line or 0, jump.place.start)
        )
        message = f"a {terms.piece} that lands on {loop[0]} never stops: {route([*loop, loop[0]])}"
        yield error("jump-loop", last.place, message, _reend(last, finish, taken, terms), loop)
    circling = {square for loop in loops for square in loop}
    open_leads = {start: end for start, end in leads.items() if start not in circling}
    ends = set(open_leads.values())
    for start, end in open_leads.items():
        chain = follow(open_leads, start) if end in open_leads and start not in ends else []
        if chain and chain[-1] not in circling:
            message = f"one jump ends where another starts, so a {terms.piece} goes {route(chain)}"
            hint = f"if that is not meant, {_reend(first[start], finish, taken, terms)}"
            yield warning("jump-chain", first[start].place, message, hint, chain)


def _nearest_free(square: int, among: range, taken: Collection[int]) -> int | None:
    return min((s for s in among if s not in taken), key=lambda s: (abs(s - square), -s), default=None)


def _restart(jump: Jump, finish: int, taken: set[int]) -> str:
    start = _nearest_free(
        jump.start, range(1, jump.end) if jump.forward else range(jump.end + 1, finish), taken
    )
    if start is None:
        return f"take out {jump}"
    taken.add(start)  # so that all the hints can be followed together
    return f"take it out, or start it somewhere free, such as {start}: {jump.end}"


def _reend(jump: Jump, finish: int, taken: Collection[int], terms: Terms) -> str:
    among = range(jump.start + 1, finish + 1) if jump.forward else range(terms.lowest, jump.start)
    end = _nearest_free(jump.end, among, taken)
    if end is None:
        return f"take out {jump}"
    kinds = f"{terms.backward} or {terms.forward}"
    return f"end one of these on a {terms.square} where no {kinds} starts, such as {jump.start}: {end}"
