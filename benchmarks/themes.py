"""One card in `color` and in `space`, at each card size: python benchmarks/themes.py"""

import statistics
import tempfile
from pathlib import Path

from measure import PNP, compile_bytecode, measured

from pnp.options import CARD_SIZES

RUNS = 11
DECK = "title,text,spaces,author\nMuddy Field,The office staff find a fluffy waffle.,-2,Pupil A\n"


def row(command: list[str], folder: str) -> list[str]:
    """The two themes take turns, so that a busy moment slows them both."""
    rounds = [
        [measured([*command, "--theme", theme], folder) for theme in ("color", "space")] for _ in range(RUNS)
    ]
    (wall, _, cpu), (space_wall, _, space_cpu) = (map(statistics.median, zip(*runs)) for runs in zip(*rounds))
    return [f"{cpu:.2f} s", f"{space_cpu:.2f} s", f"{space_cpu / cpu:.1f}", f"{space_wall / wall:.1f}"]


def main() -> None:
    compile_bytecode()
    print("| Size | Cache | `color` | `space` | Ratio | Ratio of wall times |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.csv").write_text(DECK)
        for size in CARD_SIZES:
            for cache, start in (("with", []), ("without", ["env", "PNP_CACHE="])):
                command = [*start, *PNP, "cards", "deck.csv", "--card-size", size, "-o", "cards.pdf"]
                print(f"| {size} | {cache} | {' | '.join(row(command, folder))} |")


if __name__ == "__main__":
    main()
