"""What a job that prints gives back."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.export.formats import exported
from pnp.games.components import Part
from pnp.kit.workshop import Workshop
from pnp.options import Options
from pnp.scene.pure_black import as_printed
from pnp.scene.shapes import Scene


class Printed(NamedTuple):
    files: dict[Path, bytes]
    pages: Mapping[Path, int] = {}  # of each file that has several
    note: str = ""  # for the user
    stale: Sequence[Path] = ()  # what an earlier run wrote, to be deleted unless this one writes it again
    sheets: Mapping[Path, int] = {}  # of paper, that each PDF takes


def sheets_for(part: Part, pages: int, options: Options) -> int:
    """Of a part that is printed by itself."""
    is_two_sided = {Part.CARDS: options.backs.is_duplex, Part.RULEBOOK: options.booklet}.get(part)
    return math.ceil(pages / 2) if is_two_sided else pages


def printed(
    pages: Sequence[Scene], out: Path, title: str, workshop: Workshop, part: Part | None = None
) -> Printed:
    with workshop.watcher.progress("Drawing") as advance:
        files = exported(
            as_printed(pages, workshop.look),
            out,
            title,
            workshop.options.dpi,
            advance,
            workshop.look.words.code,
        )
    sheets = (
        {out: sheets_for(part, len(pages), workshop.options)} if part and out.suffix.lower() == ".pdf" else {}
    )
    return Printed(files, {out: len(pages)} if len(files) < len(pages) else {}, sheets=sheets)
