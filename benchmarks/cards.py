"""`pnp cards` beside Typst and a bare reportlab script, on one deck: python benchmarks/cards.py"""

import csv
import random
import shutil
import sys
import tempfile
from pathlib import Path

import fontpkg_fira_sans
from measure import PNP, compared, compile_bytecode

RUNS = 31  # since small jobs are quick, and vary much
HERE = Path(__file__).resolve().parent
WORDS = "moose forest river willow antler meadow snow wolf berry pond wander splash quiet hungry under the a of and"
ART = ("wolf", "herb", "lotus", "mushroom", "evergreen tree", "moose gallop")
TYPST = (
    "import typst; typst.compile('plain.typ', output='typst.pdf', font_paths=['.'], ignore_system_fonts=True)"
)


def write_deck(path: Path, cards: int) -> None:
    """Every card differs: a title, a story of 25 words, a move and a picture."""
    chance, words = random.Random(1), WORDS.split()
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["title", "text", "spaces", "art"])
        for number in range(cards):
            story = " ".join(chance.choices(words, k=25)).capitalize() + "."
            table.writerow(
                [
                    f"{chance.choice(words).title()} {number}",
                    story,
                    chance.choice((1, 2, 3, -1)),
                    chance.choice(ART),
                ]
            )


def main() -> None:
    compile_bytecode()
    commands = [
        [*PNP, "cards", "deck.csv", "--paper", "a4", "-o", "pnp.pdf"],
        ["env", "PNP_CACHE=", *PNP, "cards", "deck.csv", "--paper", "a4", "-o", "pnp.pdf"],
        [sys.executable, "-c", TYPST],
        [sys.executable, str(HERE / "plain_reportlab.py")],
    ]
    print("| Cards | pnp | pnp with no cache | Typst | bare reportlab |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(HERE / "plain.typ", folder)
        for style in ("Regular", "Bold"):
            shutil.copy(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf", folder)
        for cards in (54, 540, 5400):
            write_deck(Path(folder, "deck.csv"), cards)
            print(f"| {cards:,} | {' | '.join(compared(commands, folder, RUNS))} |")


if __name__ == "__main__":
    main()
