"""A board's file with the tuner's changes made, and every other byte as it was."""

from collections.abc import Sequence
from pathlib import Path

from pnp.files.faults import BadValue
from pnp.kit.editing.board_file import BoardFile
from pnp.kit.reading import Reading
from pnp.track.changes import Change
from pnp.track.jumps import Jump


def rewritten(data: bytes, target: Path, changes: Sequence[Change], how: Reading) -> bytes | None:
    """None if the file's form cannot take them."""
    try:
        file = BoardFile(data, str(target), how)
        for change in changes:
            was, now = (
                None if end is None else Jump(change.start, end, change.is_ahead)
                for end in (change.was, change.now)
            )
            file = file.with_jump(was, now)
    except BadValue:
        return None
    return file.data
