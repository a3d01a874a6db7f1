"""The real world, which remembers what was read from it so that none of that is overwritten."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import click

from pnp.machine.fonts import installed_font_with
from pnp.machine.output import write_all
from pnp.machine.region import local_region


def config_folder() -> Path:
    return Path(click.get_app_dir("pnp"))


def stamps(paths: Iterable[Path]) -> list[tuple[int, ...]]:
    """These change with any save. Files are looked up by name, so an editor may replace them."""
    found: list[tuple[int, ...]] = []
    for path in sorted(paths):
        with suppress(OSError, ValueError):
            status = os.stat(path)
            found.append((status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    return found


class Disk:
    def __init__(self) -> None:
        self.inputs: set[Path] = set()  # every file that was asked for, found or not

    def read(self, path: Path, most: int) -> bytes:
        self.keep(path)
        with path.open("rb") as file:
            return file.read(most)

    def keep(self, path: Path) -> None:
        self.inputs.add(path)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def names_in(self, folder: Path) -> list[str]:
        try:
            return sorted(os.listdir(folder))
        except (OSError, ValueError):
            return []

    def real(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    def font_with(self, characters: str) -> Path | None:
        return installed_font_with(characters)

    def region(self) -> str:
        return local_region()

    def write(self, files: Mapping[Path, bytes], stale: Iterable[Path] = ()) -> list[Path]:
        """`stale` files are an earlier run's, and go once the new ones are in place."""
        written = write_all(files, self.inputs)
        kept = set(map(self.real, (*self.inputs, *files)))
        for path in stale:
            if self.real(path) not in kept:
                with suppress(OSError):
                    path.unlink()
        return written

    def peek(self, path: Path, most: int) -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(most)
        except OSError:
            return b""
