"""What takes long to work out from the files that are installed, kept from one run to the next.

Nothing of the user's is kept. Until an edge gives it a `Store`, everything is simply worked out.
"""

import marshal
import zlib
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

Plain = TypeVar("Plain")  # texts, bytes and numbers, in plain tuples, lists and dicts
CHECK_BYTES = 4


class Store(Protocol):
    def read(self, name: str) -> bytes:
        """Nothing, if it cannot be had."""

    def write(self, name: str, data: bytes) -> None:
        """If it can."""

    def edition_of(self, module: str) -> str:
        """Changes when the module is edited or installed anew."""


_store: Store | None = None


def use(store: Store | None) -> None:
    global _store
    _store = store


def kept(name: str, work_out: Callable[[], Plain], *, source: bytes = b"", code: Sequence[str]) -> Plain:
    """What `work_out` gives, which may depend on nothing but the `source` and the modules named in `code`."""
    if _store is None:
        return work_out()
    key = repr((name, len(source), zlib.crc32(source), *map(_store.edition_of, code))).encode()
    entry = _store.read(name)
    body = entry[CHECK_BYTES:]
    if entry[:CHECK_BYTES] == _check(body) and body.startswith(key):
        found: Plain = marshal.loads(body[len(key) :])
        return found
    value = work_out()
    body = key + marshal.dumps(value)  # type: ignore[arg-type]
    _store.write(name, _check(body) + body)
    return value


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CHECK_BYTES)
