"""The other commands, and the refusal of oversized files: python benchmarks/commands.py"""

import tempfile
from pathlib import Path

from measure import PNP, compared, compile_bytecode

COMMANDS = [
    "build",
    "validate jungle-classic",
    "validate jungle-treetops",
    "validate slow.yaml",
    "tune slow.yaml --minutes 40",
    "tune jungle-classic --minutes 40",
    "tune moose-standard --minutes 15",
    "analyze 1000.yaml",
    "board 100.yaml -o b.pdf",
    "board 1000.yaml -o b.pdf",
    "simulate moose-standard",
    "simulate jungle-standard",
    "simulate jungle-classic --players 6 --elephants 7 --mice 8",
    "generate board jungle --minutes 40 --force -o new.yaml",
    "generate board jungle --minutes 180 --elephants 7 --force -o new.yaml",
    "generate board moose --minutes 30 --force -o new.yaml",
]
SLOW_BOARD = "size: 36\nladders: {3: 16, 12: 23, 19: 31}\nsnakes: {17: 5, 27: 14, 34: 21}\n"
OVERSIZED = {
    "rows.csv": ("title,text\n", "A card,And its story\n", 900_000),
    "values.yaml": ("snakes: [", "1,", 900_000),
}


def main() -> None:
    compile_bytecode()
    print("| Command | Time / memory |\n| --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for size in (100, 1000):
            jumps = {s: s + 43 if s % 20 == 2 else s - 11 for s in range(12, size - 45, 10)}
            Path(folder, f"{size}.yaml").write_text(f"size: {size}\njumps: {jumps}\n")
        Path(folder, "slow.yaml").write_text(SLOW_BOARD)
        for line in COMMANDS:
            print(f"| `pnp {line}` | {compared([[*PNP, *line.split()]], folder, runs=5)[0]} |")
        for name, (head, row, rows) in OVERSIZED.items():
            with Path(folder, name).open("w") as file:
                file.writelines([head, *[row * 1000] * (rows // 1000)])
            print(
                f"| `pnp validate {name}` | {compared([[*PNP, 'validate', name]], folder, 5, status=1)[0]} |"
            )
        for kit in sorted(Path(folder).glob("out/*/kit.pdf")):
            print(f"{kit.parent.name}/kit.pdf: {kit.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
