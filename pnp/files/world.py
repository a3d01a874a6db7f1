"""All that the core may ask of the outside. `machine/` answers from this computer, and `Memory` from a dict."""

import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol


class World(Protocol):
    def read(self, path: Path, most: int) -> bytes:
        """A file's first `most` bytes. Raises `OSError` as `open` does."""

    def peek(self, path: Path, most: int) -> bytes:
        """The same of an earlier output, which may still be replaced. Nothing if it cannot be read."""

    def keep(self, path: Path) -> None:
        """An input names this file, so it is no more to be overwritten than one that was read."""

    def is_file(self, path: Path) -> bool: ...

    def is_folder(self, path: Path) -> bool: ...

    def names_in(self, folder: Path) -> list[str]:
        """Sorted, and none if it is no folder."""

    def real(self, path: Path) -> Path:
        """The absolute path, with links followed."""

    def modified(self, path: Path) -> float:
        """When the file was last saved, in seconds, or 0 if that is not known."""

    def font_with(self, characters: str) -> Path | None:
        """The installed font that has most of the characters."""

    def region(self) -> str:
        """The user's country, as two capitals, or nothing."""


class Memory:
    """Files by their paths, and nothing else."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = {self.real(Path(name)): data for name, data in files.items()}
        self.folders: dict[Path, set[str]] = {}
        for path in self.files:
            for folder, name in zip(path.parents, reversed(path.parts)):
                self.folders.setdefault(folder, set()).add(name)

    def read(self, path: Path, most: int) -> bytes:
        if not self.is_file(path):
            raise FileNotFoundError(path)
        return self.files[self.real(path)][:most]

    def peek(self, path: Path, most: int) -> bytes:
        return self.files.get(self.real(path), b"")[:most]

    def keep(self, path: Path) -> None:
        """Nothing here is ever written."""

    def is_file(self, path: Path) -> bool:
        return self.real(path) in self.files

    def is_folder(self, path: Path) -> bool:
        return bool(self.names_in(path))

    def names_in(self, folder: Path) -> list[str]:
        return sorted(self.folders.get(self.real(folder), ()))

    def real(self, path: Path) -> Path:
        return Path(posixpath.normpath(posixpath.join("/", path.as_posix())))

    def modified(self, path: Path) -> float:
        return 0

    def font_with(self, characters: str) -> Path | None:
        return None

    def region(self) -> str:
        return ""
