"""Ways to make one change in a board's own text. Files spell jumps in many ways, so each is only a guess to try."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from pnp.track.board import Board
from pnp.track.changes import MAP_LETTERS, Change
from pnp.track.jumps import Jump

Span = tuple[int, int]
NEAR = 3  # lines between a jump's two ends
QUOTES = ('"', "'")
_NOTE = re.compile(r"(?:(?<=\s)|^)(?:#|//).*")
_MARK = re.compile(r'[^\s",;]')


def splices(text: str, board: Board, change: Change, *, is_table: bool) -> Iterator[str]:
    """`board` is what the text holds now."""
    if board.letter_places:
        yield from _in_letters(text, board, change)
    elif change.was is None:
        yield from (_with_row if is_table else _with_entry)(text, board, change)
    else:
        (jump, *_) = (jump for jump in board.jumps if jump.start == change.start)
        for start, end in _numbers_of(text, jump):
            if change.now is not None:
                yield text[: end[0]] + str(change.now) + text[end[1] :]
                continue
            if is_table:
                first, last = _whole_lines(text, *_both(start, end))
                yield text[:first] + text[last:]
            yield from (_without(text, span) for span in _to_cut(text, start, end))


def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]


def _numbers_of(text: str, jump: Jump) -> list[tuple[Span, Span]]:
    """Where its start and its end may stand, the likeliest first."""
    starts = _line_starts(text)

    def line_of(span: Span) -> int:
        return bisect_right(starts, span[0])

    firsts, lasts = (
        [found.span() for found in re.finditer(rf"(?<!\d)0*{number}(?:\.0+)?(?!\d)", text)]
        for number in (jump.start, jump.end)
    )
    pairs = [(start, end) for start in firsts for end in lasts if abs(line_of(start) - line_of(end)) <= NEAR]
    return sorted(
        pairs,
        key=lambda pair: (abs(line_of(min(pair)) - (jump.place.line or 1)), abs(pair[0][0] - pair[1][0])),
    )[:20]


def _both(start: Span, end: Span) -> Span:
    return min(start, end)[0], max(start, end)[1]


def _entries(text: str, start: Span, end: Span) -> list[Span]:
    """How far the jump's entry may reach: its numbers, their quotes, or their brackets."""
    left, right = _both(start, end)
    spans = [(left - text.endswith(QUOTES, 0, left), right + text.startswith(QUOTES, right)), (left, right)]
    for opener, closer in ("[]", "{}"):
        before, after = text.rfind(opener, 0, left), text.find(closer, right)
        if before >= 0 and after >= 0 and closer not in text[before:left]:
            spans.append((before, after + 1))
    return spans


def _to_cut(text: str, start: Span, end: Span) -> Iterator[Span]:
    """The entry with one comma, or its whole lines, or it alone."""
    spans = _entries(text, start, end)
    for first, last in spans:
        if following := re.match(r"[ \t]*[,;][ \t]*", text[last:]):
            yield first, last + following.end()
        elif leading := re.search(r"[,;]\s*\Z", text[:first]):
            yield leading.start(), last
    for first, last in spans:  # brackets go with their jump, unless they are a key's whole list
        if text[first] in "[{" and not text[:first].rstrip().endswith(":"):
            yield from (_whole_lines(text, first, last), (first, last))
    yield _whole_lines(text, *_both(start, end))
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


def _models(text: str, board: Board, change: Change, *, alike: bool) -> list[tuple[Span, Span]]:
    """The numbers of a jump to spell the new one after: one that leads the same way, or else the other."""
    models = [jump for jump in board.jumps if (jump.forward == change.is_ahead) == alike]
    return _numbers_of(text, models[0]) if models else []


def _copy(text: str, span: Span, model: tuple[Span, Span], change: Change) -> str:
    """That stretch of the text with the new jump's numbers, and none of its comments."""
    first, last = span
    copy = text[first:last]
    for (left, right), number in sorted(zip(model, (change.start, change.now)), reverse=True):
        copy = copy[: left - first] + str(number) + copy[right - first :]
    return re.sub(r"(?m)^[ \t]*#.*\n|[ \t]+#[^\r\n]*", "", copy).rstrip("\r\n")


def _with_row(text: str, board: Board, change: Change) -> Iterator[str]:
    line_end = _line_end(text)
    for alike in (True, False):
        for model in _models(text, board, change, alike=alike):
            row = _whole_lines(text, *_both(*model))
            yield text[: row[0]] + _copy(text, row, model, change) + line_end + text[row[0] :]
    ended, separator = text if text.endswith("\n") else text + line_end, max(",;\t", key=text.count)
    kind = board.terms.kind(change.is_ahead).lower()
    for ends in ((change.start, change.now), (change.now, change.start)):
        for cells in ((kind, *ends), (*ends, kind), ends):
            yield ended + separator.join(map(str, cells)) + line_end


def _with_entry(text: str, board: Board, change: Change) -> Iterator[str]:
    """Beside a jump of its kind, or in its kind's empty list, or in a mixed list, or under a new key."""
    key, is_json = board.terms.key(change.is_ahead), text.lstrip().startswith("{")
    quote, comma = ('"', ",") if is_json else ("", "")
    entry = f"{{{quote}{change.start}{quote}: {change.now}}}"
    yield from _beside(text, board, change, alike=True)
    for found in re.finditer(_keys(key) + r"(?:[ \t]*(?:\{\s*\}|\[\s*\]|null|~))?", text):
        yield f"{text[: found.start()]}{found[1]} {entry}{text[found.end() :]}"
    yield from _beside(text, board, change, alike=False)
    listed, line_end = f"{quote}{key}{quote}: {entry}", _line_end(text)
    for found in re.finditer(_keys(*board.terms.directions), text):
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if is_json or not before.strip():
            between = " " if before.strip() else line_end + before
            yield text[: found.start()] + listed + comma + between + text[found.start() :]
    if is_json:
        yield re.sub(r"(?=\s*\}\s*\Z)", f", {listed}", text, count=1)
    else:
        yield ("" if text.endswith("\n") else line_end).join([text, listed + line_end])


def _keys(*keys: str) -> str:
    """A pattern for any of them with its colon, in any letter case and spacing."""
    spelt = "|".join(key.replace("_", "[ _-]?") for key in keys)
    return rf"""(?i)(["']?\b(?:{spelt})["']?[ \t]*:)"""


def _beside(text: str, board: Board, change: Change, *, alike: bool) -> Iterator[str]:
    """On lines of its own if its model has them, or else in the model's line."""
    for model in _models(text, board, change, alike=alike):
        entries = _entries(text, *model)
        for lines in (_whole_lines(text, *entry) for entry in entries):
            copy = _copy(text, lines, model, change)
            if not re.search(_keys(*board.terms.directions), copy):  # or the key would stand twice
                for comma in ("", ","):
                    yield text[: lines[0]] + copy + comma + _line_end(text) + text[lines[0] :]
        for entry in entries:
            yield f"{text[: entry[0]]}{_copy(text, entry, model, change)}, {text[entry[0] :]}"


def _in_letters(text: str, board: Board, change: Change) -> Iterator[str]:
    """A capital leads to its small letter, and a plain space is an o."""
    starts, marks = _line_starts(text), [found.start() for found in _MARK.finditer(text)]
    # Counted in marks, since a place in a table's cell knows nothing of its quotes and line breaks.
    counts = [
        bisect_left(marks, starts[min(place.line or 1, len(starts)) - 1])
        + len(_MARK.findall(place.source, 0, place.start))
        for place in board.letter_places
    ]
    if max(counts) >= len(marks):
        return
    at = [marks[count] for count in counts]
    is_shared = list(board.leads.values()).count(change.was or -1) > 1
    unused = [letter for letter in MAP_LETTERS if letter not in {text[index] for index in at}]
    capital = "".join(unused[:1]) if change.was is None or is_shared else text[at[change.start]]
    letters = {change.was: "o"} if change.was is not None and not is_shared else {}
    letters |= (
        {change.start: "o"} if change.now is None else {change.start: capital, change.now: capital.lower()}
    )
    redrawn = list(text)
    for square, letter in letters.items():
        redrawn[at[square]] = letter
    yield "".join(redrawn)
