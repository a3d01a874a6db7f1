"""The ways to name a board or a deck, and reading one."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp import shipped
from pnp.cards.deck import Deck
from pnp.files import typed
from pnp.files.faults import BAD_FILE
from pnp.files.plain import Plain, read_plain
from pnp.files.text import read_bytes
from pnp.files.world import World
from pnp.findings import FileError, Finding, Place, refusal
from pnp.kit.reading import Reading, interpret, read_file
from pnp.track.board import Board


class Shipped(NamedTuple):
    """One that comes with pnp, even if the user has a file of that name."""

    name: str


Source = str | os.PathLike[str] | Shipped | Board | Deck | Plain


@dataclass
class Input:
    name: str
    content: Board | Deck | None = None
    findings: list[Finding] = field(default_factory=list)
    takes_options: bool = False  # whether it was read with the user's --column


def shipped_files() -> dict[str, Path]:
    return shipped.names("boards") | shipped.names("decks")


def read_source(source: Source, world: World, how: Reading, data_name: str) -> Input:
    """`data_name` is what findings call plain data, which has no name of its own."""
    if isinstance(source, Board | Deck):
        return Input(source.place.file, source)
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        source = Shipped(name) if name in shipped_files() and not world.is_file(Path(name)) else name
    is_shipped = isinstance(source, Shipped)
    name = source.name if isinstance(source, Shipped) else source if isinstance(source, str) else data_name
    given = Input(name, takes_options=not is_shipped)
    try:
        if is_shipped:  # --column and --encoding are meant for the user's own files
            given.content = read_file(
                shipped.read(shipped_files()[name]), name, Path(), Reading(), given.findings
            )
        elif isinstance(source, str):
            given.content = read_file(_bytes_of(name, world), name, Path(name).parent, how, given.findings)
        else:
            given.content = interpret(read_plain(source, name), name, Path(), how, given.findings)
    except FileError as failure:
        given.findings += failure.findings
    return given


def _bytes_of(name: str, world: World) -> bytes:
    path = Path(name)
    is_bare_name = path.stem == name and not world.is_file(path) and not world.is_folder(path)
    if is_bare_name and (close := typed.nearest(name, shipped_files())):
        hint = f"did you mean {close[0]}? pnp list shows what ships"
        raise refusal(BAD_FILE, Place(name), "there is no such file, and nothing of that name ships", hint)
    return read_bytes(world, path, name=name)
