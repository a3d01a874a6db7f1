"""A board's file with some jumps changed, and every other byte as it was."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pnp.files.notes import Notes
from pnp.files.text import encoding_of
from pnp.files.writing import form_of
from pnp.findings import FileError, errors_in
from pnp.kit.reading import Reading, read_file
from pnp.track.board import Board
from pnp.track.changes import Change, changed
from pnp.track.splices import splices

MARK = "\ufeff"


def rewritten(data: bytes, target: Path, changes: Sequence[Change], how: Reading) -> bytes | None:
    """None if no splice reads back as it should."""
    encoding = encoding_of(data, how.encoding)
    whole = data.decode(encoding)
    text = whole.lstrip(MARK)
    mark, is_json = whole.removesuffix(text), _is_json(text)
    line_end = "\n" if "\n" in text or "\r" not in text else "\r"  # as old Macs have it
    text = text.replace(line_end, "\n")

    def read(text: str) -> tuple[Board, Counter[str]] | None:
        notes = Notes()
        with suppress(FileError):
            board = read_file((mark + text).encode(encoding), str(target), target.parent, how, notes)
            if isinstance(board, Board) and not errors_in(notes.findings) and _is_json(text) >= is_json:
                return board, Counter(found.code for found in notes.findings)
        return None

    for change in changes:
        if not (before := read(text)):
            return None
        board, remarks = before
        for spliced in splices(text, board, change, is_table=form_of(target).is_table):
            after = read(spliced)
            if after and _is_same(after[0], changed(board, [change])) and after[1] <= remarks:
                text = spliced
                break
        else:
            return None
    return (mark + text.replace("\n", line_end)).encode(encoding)


def _is_same(board: Board, other: Board) -> bool:
    return len(board.jumps) == len(other.jumps) and board.with_leads(board.leads) == other


def _is_json(text: str) -> bool:
    """YAML would forgive a stray comma, but the user's other programs would not."""
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
