"""The folder in which the cache is kept. Whatever goes wrong with it costs only time."""

import os
import stat
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec

MOST_BYTES = 2**22  # of an entry; none of pnp's is a tenth of that


def cache_folder() -> str:
    """Nothing if there is to be none. Importing platformdirs would take a twentieth of a small job's time."""
    if "PNP_CACHE" in os.environ:
        return os.environ["PNP_CACHE"]
    if sys.platform == "win32":
        folder = os.environ.get("LOCALAPPDATA", "")
    elif sys.platform == "darwin":
        folder = os.path.expanduser("~/Library/Caches")
    else:
        folder = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(folder, "pnp") if os.path.isabs(folder) else ""


class CacheFolder:
    """An entry has one file, which a newer one replaces, so the folder does not grow."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def _path(self, name: str) -> str:
        return os.path.join(self.folder, name.replace("/", ".") + ".kept")

    def read(self, name: str) -> bytes:
        with suppress(OSError):
            status = os.stat(path := self._path(name))
            if stat.S_ISREG(status.st_mode) and status.st_size <= MOST_BYTES:
                with open(path, "rb") as file:
                    return file.read()
        return b""

    def write(self, name: str, data: bytes) -> None:
        staged = f"{self._path(name)}.{os.getpid()}"  # so that another run never reads half of it
        try:
            with suppress(OSError):
                os.makedirs(self.folder, mode=0o700, exist_ok=True)
                with open(staged, "xb") as file:
                    file.write(data)
                os.replace(staged, self._path(name))
        finally:
            with suppress(OSError):
                os.unlink(staged)

    def edition_of(self, module: str) -> str:
        return _edition_of(module)


@cache
def _edition_of(module: str) -> str:
    """As Python judges its own bytecode: by the file's time and size."""
    spec = find_spec(module)
    assert spec and spec.origin, module
    status = os.stat(spec.origin)
    return ascii((sys.hexversion, spec.origin, status.st_mtime_ns, status.st_size))
