"""Whole processes, timed with their peak memory. Linux and macOS only."""

import os
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pnp

PNP = [sys.executable, "-m", "pnp"]
RUNS = 7


def compile_bytecode() -> None:
    """An installed pnp has its bytecode, so a fair timing must too."""
    folders = [str(Path(pnp.__file__).parent), sysconfig.get_path("purelib")]
    # In another process, since a child's peak memory is never less than this one's.
    subprocess.run([sys.executable, "-m", "compileall", "-qq", "-j0", *folders], check=False)


def once(command: list[str], folder: str, status: int = 0) -> tuple[float, float]:
    """Seconds and megabytes."""
    return measured(command, folder, status)[:2]


def measured(command: list[str], folder: str, status: int = 0) -> tuple[float, float, float]:
    """Seconds, megabytes, and seconds of CPU time, which other work on the machine changes less."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, code, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(code)
    if process.returncode != status:
        raise SystemExit(f"{command} exited with {process.returncode}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, megabytes, usage.ru_utime + usage.ru_stime


def compared(commands: list[list[str]], folder: str, runs: int = RUNS, status: int = 0) -> list[str]:
    """Each command's median, taken in turns so that a busy moment slows them all."""
    rounds = [[once(command, folder, status) for command in commands] for _ in range(runs)]
    medians = ([statistics.median(values) for values in zip(*results)] for results in zip(*rounds))
    return [f"{seconds:.2f} s / {megabytes:.0f} MB" for seconds, megabytes in medians]
