"""Writing files whole or not at all."""

import errno
import os
import signal
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.files.faults import CANNOT_WRITE
from pnp.findings import FileError, Place, refusal


@contextmanager
def _tidying_up_first() -> Iterator[None]:
    """A signal that would end the process at once ends it after the `finally` blocks inside this have run."""
    caught: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        caught.append(number)
        raise SystemExit(128 + number)

    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    ours = [number for number in endings if signal.getsignal(number) is signal.SIG_DFL]
    ours = ours if threading.current_thread() is threading.main_thread() else []
    for number in ours:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        for number in ours:
            signal.signal(number, signal.SIG_DFL)
        for number in caught:
            signal.raise_signal(number)


@_tidying_up_first()
def write_all(files: Mapping[Path, bytes], inputs: Collection[Path] = ()) -> list[Path]:
    """Write every file beside its target first, so that a failure leaves earlier output as it was."""
    staged: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files.items():
            check_target(target, inputs)
            real = Path(os.path.realpath(target))  # write through a link, not over it
            real.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = real.with_name(f".pnp-{os.getpid()}-{len(staged)}.part")
            staged[target].write_bytes(data)
        for target, temporary in staged.items():
            os.replace(temporary, Path(os.path.realpath(target)))
    except OSError as problem:
        raise _unwritable(target, problem) from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()
    return list(files)


def refuse_existing(target: Path, force: bool) -> None:
    if os.path.exists(target) and not force:
        hint = "choose another name, or add --force to replace it"
        raise refusal(CANNOT_WRITE, Place(str(target)), "this file already exists", hint)


def check_target(target: Path, inputs: Collection[Path]) -> None:
    try:
        target.stat()  # any other failure, such as a loop of links, is the cause to name
    except FileNotFoundError:
        return
    place = Place(str(target))
    if not target.is_file():
        raise refusal(CANNOT_WRITE, place, "this is a folder or a device, not a file", "choose another name")
    if any(os.path.exists(source) and target.samefile(source) for source in inputs):
        raise refusal(CANNOT_WRITE, place, "this is one of the files being read", "choose another name")
    # On Windows this fails while a viewer holds the file, before any other has been replaced.
    target.open("r+b").close()


def _unwritable(target: Path, problem: OSError) -> FileError:
    held = isinstance(problem, PermissionError) and os.path.isfile(target)
    hint = "choose a folder that you may write to, with room in it"
    if held:
        hint = f"close {target.name} and try again"
    elif problem.errno in (errno.ELOOP, errno.ENAMETOOLONG, errno.ENOTDIR):
        hint = "choose another name"
    return refusal(CANNOT_WRITE, Place(str(target)), f"the file cannot be written: {problem.strerror}", hint)
