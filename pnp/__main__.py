"""The process round the `pnp` command."""

import gc
import os
import sys


def run() -> None:
    gc.set_threshold(200_000)  # a job makes many small objects, and hardly any cycles
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # the matrices are small, and threads slow numpy's start
    try:
        from pnp.cli import console, main

        console.prepare()
        main.cli(prog_name="pnp")
    except KeyboardInterrupt:  # before the command had begun
        sys.exit(130)
    except Exception as problem:
        if os.environ.get("PNP_DEBUG"):
            raise
        sys.exit(f"pnp has run into a fault of its own: {problem!a}\nSet PNP_DEBUG=1 to see where.")


if __name__ == "__main__":
    run()
