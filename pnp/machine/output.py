"""Writing files whole or not at all."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from pnp.files.faults import CANNOT_WRITE
from pnp.findings import FileError, Place, refusal


def write_all(files: Mapping[Path, bytes], inputs: Collection[Path] = ()) -> list[Path]:
    """Write every file beside its target first, so that a failure leaves earlier output as it was."""
    staged: dict[Path, Path] = {}
    target = Path()
    try:
        for target, data in files.items():
            _check(target, inputs)
            real = target.resolve()  # write through a link, not over it
            real.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = real.with_name(f".pnp-{os.getpid()}-{len(staged)}.part")
            staged[target].write_bytes(data)
        for target, temporary in staged.items():
            os.replace(temporary, target.resolve())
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


def _check(target: Path, inputs: Collection[Path]) -> None:
    if not target.exists():
        return
    place = Place(str(target))
    if not target.is_file():
        raise refusal(CANNOT_WRITE, place, "this is a folder or a device, not a file", "choose another name")
    if any(source.exists() and target.samefile(source) for source in inputs):
        raise refusal(CANNOT_WRITE, place, "this is one of the files being read", "choose another name")
    # On Windows this fails while a viewer holds the file, before any other has been replaced.
    target.open("r+b").close()


def _unwritable(target: Path, problem: OSError) -> FileError:
    held = isinstance(problem, PermissionError) and os.path.isfile(target)
    hint = (
        f"close {target.name} and try again"
        if held
        else "choose a folder that you may write to, with room in it"
    )
    return refusal(CANNOT_WRITE, Place(str(target)), f"the file cannot be written: {problem.strerror}", hint)
