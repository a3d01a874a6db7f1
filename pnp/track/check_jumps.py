"""Faults that show in a board's jumps before anything is played."""

from collections.abc import Collection, Iterator, Mapping

from pnp.findings import Code, Example, Finding, error, warning
from pnp.prose import route
from pnp.track.board import Board
from pnp.track.jumps import MOST_SQUARES, Jump, follow, loops_in

OFF_BOARD = Code(
    "off-board",
    "error",
    "A jump or a crossing is on a square that the board does not have.",
    Example("board.yaml", head="size: 30", bad="ladders: {12: 34}", mended="ladders: {12: 24}"),
)
JUMP_ON_FINISH = Code(
    "jump-on-finish",
    "error",
    "A jump starts on the finish, so nobody could stay there to win.",
    Example("board.yaml", head="size: 30", bad="snakes: {30: 4}", mended="snakes: {29: 4}"),
)
WRONG_DIRECTION = Code(
    "wrong-direction",
    "error",
    "A ladder or FAST TRACK leads back, or a snake or GO BACK leads on.",
    Example("board.yaml", head="size: 30", bad="snakes: {6: 16}", mended="snakes: {16: 6}"),
)
CROSSING_ON_JUMP = Code(
    "crossing-on-jump",
    "error",
    "A shortcut starts on a Moose Crossing, where every moose has to stop.",
    Example(
        "board.yaml",
        head="game: moose",
        bad="length: 40\ncrossings: [20]\ngo_backs: {20: 12}",
        mended="length: 40\ncrossings: [20]\ngo_backs: {21: 12}",
    ),
)
DUPLICATE_JUMP = Code(
    "duplicate-jump",
    "error",
    "Two jumps start on one square, and a piece cannot take both.",
    Example("board.yaml", head="size: 30", bad="snakes: {20: 3, 20: 9}", mended="snakes: {20: 3, 21: 9}"),
)
JUMP_LOOP = Code(
    "jump-loop",
    "error",
    "Jumps lead round in a circle, or one leads to itself, so a piece that lands there never stops. Until "
    "the loop is mended, pnp cannot tell what else can be reached.",
    Example(
        "board.yaml",
        head="size: 30",
        bad="ladders: {5: 20}\nsnakes: {20: 5}",
        mended="ladders: {5: 20}\nsnakes: {21: 6}",
    ),
)
JUMP_CHAIN = Code(
    "jump-chain",
    "warning",
    "One jump ends where another starts. A piece takes both, which is allowed but often not meant.",
    Example(
        "board.yaml",
        head="size: 30",
        bad="ladders: {8: 25}\nsnakes: {19: 8}",
        mended="ladders: {8: 25}\nsnakes: {19: 7}",
    ),
)


def sound_jumps(board: Board) -> dict[int, Jump]:
    """The jumps that are in play, by their start."""
    return {jump.start: jump for jump in reversed(board.jumps) if board.leads.get(jump.start) == jump.end}


def check_jumps(board: Board) -> Iterator[Finding]:
    taken = {jump.start for jump in board.jumps} | set(board.stops)
    sound: dict[int, Jump] = {}
    for jump in board.jumps:
        if fault := _fault(jump, board, sound, taken):
            yield fault
        else:
            sound[jump.start] = jump
    loops = loops_in(board.leads)
    for loop in loops:
        last = max(
            (sound[square] for square in loop), key=lambda jump: (jump.place.line or 0, jump.place.start)
        )
        message = f"a {board.terms.piece} that lands on {loop[0]} never stops: {route([*loop, loop[0]])}"
        yield error(JUMP_LOOP, last.place, message, _reend(last, board, taken), loop)
    for chain in _chains(board.leads, {square for loop in loops for square in loop}):
        message = f"one jump ends where another starts, so a {board.terms.piece} goes {route(chain)}"
        hint = f"if that is not meant, {_reend(sound[chain[0]], board, taken)}"
        yield warning(JUMP_CHAIN, sound[chain[0]].place, message, hint, chain)


def _fault(jump: Jump, board: Board, sound: Mapping[int, Jump], taken: set[int]) -> Finding | None:
    start, end, finish, terms = jump.start, jump.end, board.size, board.terms
    kind = terms.kind(jump.forward)
    if not (0 < start <= finish and terms.lowest <= end <= finish):
        verb, square = ("ends", end) if 0 < start <= finish else ("starts", start)
        code, message = OFF_BOARD, f"this {kind} {verb} on {square}, which is not on the board"
        hint = f"start it on 1 to {finish - 1}, and end it on {terms.lowest} to {finish}"
        if finish < square < MOST_SQUARES and min(start, end) > 0:
            hint += f", or make the board larger with size: {max(start + 1, end)}"
    elif start == finish:
        code, message = JUMP_ON_FINISH, f"this {kind} starts on the finish, {finish}, so nobody could win"
        hint = _restart(jump, finish, taken)
    elif start != end and jump.forward != (end > start):
        code = WRONG_DIRECTION
        message = (
            f"a {kind} leads {'on' if jump.forward else 'back'}, but this one goes from {start} to {end}"
        )
        hint = f"list it under {terms.key(not jump.forward)}, or swap its numbers"
    elif start in board.stops:
        code = CROSSING_ON_JUMP
        message = f"this {kind} starts on the crossing on {start}, where every {terms.piece} must stop"
        hint = _restart(jump, finish, taken)
    elif earlier := sound.get(start):
        other = f"the {terms.kind(earlier.forward)} to {earlier.end} on line {earlier.place.line}"
        code, message = DUPLICATE_JUMP, f"two jumps start on {start}: this {kind} to {end}, and {other}"
        hint = _restart(jump, finish, taken)
    else:
        return None
    return error(code, jump.place, message, hint, (start, end))


def _chains(leads: Mapping[int, int], circling: set[int]) -> Iterator[list[int]]:
    """Each run of several jumps, from its first, unless it ends in a loop."""
    open_leads = {start: end for start, end in leads.items() if start not in circling}
    ends = set(open_leads.values())
    for start, end in open_leads.items():
        if (
            end in open_leads
            and start not in ends
            and (chain := follow(open_leads, start))[-1] not in circling
        ):
            yield chain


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


def _reend(jump: Jump, board: Board, taken: Collection[int]) -> str:
    finish, terms = board.size, board.terms
    among = range(jump.start + 1, finish + 1) if jump.forward else range(terms.lowest, jump.start)
    end = _nearest_free(jump.end, among, taken)
    if end is None:
        return f"take out {jump}"
    kinds = f"{terms.backward} or {terms.forward}"
    return f"end one of these on a {terms.square} where no {kinds} starts, such as {jump.start}: {end}"
