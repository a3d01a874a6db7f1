"""resvg, in a process of its own with limits.

A few lines of SVG can ask for any amount of memory or time, in more ways than can be foreseen, and resvg can
be neither interrupted nor told a limit. Run as a script, this file is that process, so it imports little.
"""

import marshal
import os
import sys
from contextlib import suppress

MOST_MEMORY = 600 * 2**20
MOST_SECONDS = 10  # of the processor's time
_REFUSED = 3  # an exit status


def rendered(svg: str, font_files: list[str], family: str) -> bytes | None:
    """A PNG, or None if it passed a limit. `family` stands in for every font that is not in the files."""
    import subprocess

    generics = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    options = {f"{generic}_family": family for generic in generics}
    job = marshal.dumps((list(map(str, sys.path)), {"svg_string": svg, "font_files": font_files, **options}))
    command = [sys.executable, "-I", "-S", __file__]
    try:
        done = subprocess.run(command, input=job, capture_output=True, timeout=6 * MOST_SECONDS)
    except subprocess.TimeoutExpired:
        return None
    if done.returncode == _REFUSED:
        raise ValueError("resvg cannot read it")
    return None if done.returncode else done.stdout


def _limit_this_process() -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: MOST_SECONDS, resource.RLIMIT_AS: MOST_MEMORY}
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # a lower limit holds already, or the system has none
                resource.setrlimit(kind, (most, most))


def _main() -> None:
    sys.path[:], options = marshal.loads(sys.stdin.buffer.read())
    from resvg_py import svg_to_bytes

    _limit_this_process()
    try:
        # No file can be below the null device, should a relative link ever get this far.
        png = svg_to_bytes(**options, dpi=96, skip_system_fonts=True, resources_dir=os.devnull)
    except ValueError:
        sys.exit(_REFUSED)
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    _main()
