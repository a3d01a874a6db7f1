"""What a job that prints gives back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.export.formats import exported
from pnp.kit.workshop import Workshop
from pnp.scene.pure_black import as_printed
from pnp.scene.shapes import Scene


class Printed(NamedTuple):
    files: dict[Path, bytes]
    pages: Mapping[Path, int] = {}  # of each file that has several
    note: str = ""  # for the user
    stale: Sequence[Path] = ()  # what an earlier run wrote, to be deleted unless this one writes it again


def printed(pages: Sequence[Scene], out: Path, title: str, workshop: Workshop) -> Printed:
    with workshop.watcher.progress("Drawing") as advance:
        files = exported(
            as_printed(pages, workshop.look),
            out,
            title,
            workshop.options.dpi,
            advance,
            workshop.look.words.code,
        )
    return Printed(files, {out: len(pages)} if len(files) < len(pages) else {})
