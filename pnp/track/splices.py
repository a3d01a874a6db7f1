"""Ways to make one change in a board's own text. Files spell jumps in many ways, so each is only a guess to try."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from pnp.track.board import Board
from pnp.track.changes import Change
from pnp.track.jumps import Jump

Span = tuple[int, int]
NEAR = 3  # lines between a jump's two ends
_NOTE = re.compile(r"(?:(?<=\s)|^)(?:#|//).*")
_FREE_LETTERS = "ABCDEGHIJKLMNPQRTUVWYZ"


def splices(text: str, board: Board, change: Change) -> Iterator[str]:
    """`board` is what the text holds now."""
    if board.letter_places:
        yield from _in_letters(text, board, change)
    elif change.was is None:
        yield from _added(text, board, change)
    else:
        (jump, *_) = (jump for jump in board.jumps if jump.start == change.start)
        for start, end in _numbers_of(text, jump):
            if change.now is None:
                yield from (_without(text, span) for span in _entries(text, start, end))
            else:
                yield text[: end[0]] + str(change.now) + text[end[1] :]


def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]


def _numbers_of(text: str, jump: Jump) -> list[tuple[Span, Span]]:
    """Where its start and its end may stand, the likeliest first."""
    starts = _line_starts(text)

    def line_of(span: Span) -> int:
        return bisect_right(starts, span[0])

    firsts, lasts = (
        [found.span() for found in re.finditer(rf"(?<!\d){n}(?!\d)", text)] for n in (jump.start, jump.end)
    )
    pairs = [(start, end) for start in firsts for end in lasts if abs(line_of(start) - line_of(end)) <= NEAR]
    return sorted(
        pairs,
        key=lambda pair: (abs(line_of(min(pair)) - (jump.place.line or 1)), abs(pair[0][0] - pair[1][0])),
    )[:20]


def _entries(text: str, start: Span, end: Span) -> Iterator[Span]:
    """How far the jump's entry may reach: its whole lines, or its numbers, quotes or brackets and one comma."""
    left, right = min(start, end)[0], max(start, end)[1]
    spans = [
        (left, right),
        (left - (text[left - 1 : left] in "\"'"), right + (text[right : right + 1] in "\"'")),
    ]
    for opener, closer in ("[]", "{}"):
        before, after = text.rfind(opener, 0, left), text.find(closer, right)
        spans += [(before, after + 1)] if before >= 0 and after >= 0 else []
    for first, last in spans:
        if following := re.match(r"[ \t]*[,;][ \t]*", text[last:]):
            yield first, last + following.end()
        elif leading := re.search(r"[,;]\s*\Z", text[:first]):
            yield leading.start(), last
    yield _whole_lines(text, left, right)
    yield from spans


def _whole_lines(text: str, left: int, right: int) -> Span:
    return text.rfind("\n", 0, left) + 1, text.find("\n", right) + 1 or len(text)


def _without(text: str, span: Span) -> str:
    """Any comment stays, and a line that is left empty goes."""
    first, last = span
    gone = text[first:last]
    if notes := [found[0].rstrip("\r") for found in _NOTE.finditer(gone)]:
        indent = re.match(r"[ \t]*", gone)
        kept = "".join(f"{indent[0] if indent else ''}{note}{_line_end(text)}" for note in notes)
        return text[:first] + kept + text[last:]
    line_start, line_end = _whole_lines(text, first, last - 1)
    is_left_empty = not (text[line_start:first] + text[last:line_end]).strip(" \t\r\n-")
    return text[:line_start] + text[line_end:] if is_left_empty else text[:first] + text[last:]


def _line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _added(text: str, board: Board, change: Change) -> Iterator[str]:
    """Spelt as a jump of its kind is, and before it; or else under a key or in a row of its own."""
    assert change.now is not None
    forward, line_end = change.now > change.start, _line_end(text)
    for sibling in [jump for jump in board.jumps if jump.forward == forward][:1]:
        for start, end in _numbers_of(text, sibling):
            for first, last in _entries(text, start, end):
                if not first <= min(start, end)[0] < max(start, end)[1] <= last:
                    continue
                copy = text[first:last]
                for (left, right), number in sorted([(start, change.start), (end, change.now)], reverse=True):
                    copy = copy[: left - first] + str(number) + copy[right - first :]
                copy = re.sub(r"[ \t]+#[^\r\n]*", "", copy)
                for between in ("", line_end, ", "):
                    yield text[:first] + copy + between + text[first:]
    key, kind = board.terms.key(forward), board.terms.kind(forward).lower()
    entry = (
        f'"{change.start}": {change.now}'
        if text.lstrip().startswith("{")
        else f"{change.start}: {change.now}"
    )
    yield re.sub(rf"(?im)^({key}:)[ \t]*(?:\{{\s*\}}|\[\s*\])?", rf"\1 {{{entry}}}", text, count=1)
    yield re.sub(rf'("{key}"\s*:\s*)(?:\{{\s*\}}|\[\s*\])', rf"\1{{{entry}}}", text, count=1)
    yield re.sub(r"\s*\}\s*\Z", f',{line_end}  "{key}": {{{entry}}}{line_end}}}{line_end}', text)
    ended = text if text.endswith("\n") else text + line_end
    yield f"{ended}{key}: {{{entry}}}{line_end}"
    for separator in sorted(",;\t", key=text.count, reverse=True)[:1]:
        for cells in ((kind, change.start, change.now), (change.start, change.now)):
            yield ended + separator.join(map(str, cells)) + line_end


def _in_letters(text: str, board: Board, change: Change) -> Iterator[str]:
    """A capital leads to its small letter, and a plain space is an o."""
    starts = _line_starts(text)
    at = [starts[(place.line or 1) - 1] + place.start for place in board.letter_places]
    if max(at) >= len(text):
        return
    is_shared = list(board.leads.values()).count(change.was or -1) > 1
    unused = [letter for letter in _FREE_LETTERS if letter not in {text[index] for index in at}]
    capital = "".join(unused[:1]) if change.was is None or is_shared else text[at[change.start]]
    letters = {change.was: "o"} if change.was is not None and not is_shared else {}
    letters |= (
        {change.start: "o"} if change.now is None else {change.start: capital, change.now: capital.lower()}
    )
    redrawn = list(text)
    for square, letter in letters.items():
        redrawn[at[square]] = letter
    yield "".join(redrawn)
