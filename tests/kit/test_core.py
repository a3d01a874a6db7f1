"""The core takes and returns bytes, and prints no word but the catalogue's."""

import re
import subprocess
import sys
from pathlib import Path
from string import ascii_letters

import pytest
import yaml
from PIL import Image

import pnp
from pnp.games.moose.effects import EFFECTS, Spaces
from pnp.games.registry import game_of
from pnp.kit.inputs import Wanted
from pnp.kit.playing import trial_of
from pnp.kit.printing import print_calibration, print_kits
from pnp.kit.report import print_report
from pnp.language.catalogue import Catalogue, catalogue
from pnp.machine.disk import Disk
from tests.helpers import ROOT, box_font, texts, workshop, write

SCRIPT = """
import os, sys, tempfile
from pathlib import Path
from pnp.export.formats import Service
from pnp.files.world import Memory
from pnp.kit.inputs import Wanted
from pnp.kit.printing import export_kit, print_kits
from pnp.kit.workshop import Workshop
from pnp.options import Options

files = {str(path): path.read_bytes() for path in Path().rglob("*.*")}
os.chdir(tempfile.mkdtemp(dir="."))  # where none of them is
here = os.path.dirname(os.getcwd())

def forbid(event, arguments):
    if event in ("open", "os.listdir", "os.scandir", "os.mkdir") and isinstance(arguments[0], str | Path):
        assert not os.path.abspath(arguments[0]).startswith(here), arguments
    assert not event.startswith(("socket.", "subprocess.", "os.fork", "os.exec")), event

sys.path.remove("")
sys.addaudithook(forbid)
options = Options().updated({"theme": "t.yaml", "font": "fonts/f.ttf", "templates": "mine"})
shop, wanted = Workshop(Memory(files), options), Wanted((), ["b.yaml"], ["d/d.csv"])
export_kit(shop, wanted, Service.TABLETOP_SIMULATOR, None, Path())
sys.stdout.buffer.write(print_kits(shop, wanted, Path()).files[Path("moose/kit.pdf")])
"""


def test_a_kit_is_built_from_memory_as_from_disk():
    write("b.yaml", "game: moose\nlength: 20\ncrossings: [9]"), write("t.yaml", "colors: {gold: red}")
    write("d/d.csv", "title,art\n鹿,a.png\nLinked,b.svg"), write("mine/small-print.md.j2", "Ours")
    write(
        "d/b.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><use href="C.svg#dot"/></svg>',
    )
    write("d/c.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle id="dot" r="5"/></svg>')
    Image.linear_gradient("L").save("d/a.png"), box_font("fonts/f.ttf", "鹿")
    built = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True)
    assert built.stderr == b""
    files = pnp.build(board="b.yaml", decks="d/d.csv", theme="t.yaml", font="fonts/f.ttf", templates="mine")
    assert built.stdout == files[-1].read_bytes()


GREEK = str.maketrans(ascii_letters, 2 * "αβψδεφγηιξκλμνοπθρστυωςχύζ")


def in_greek_letters(line):
    return re.sub(r"\{\w+\}|([a-zA-Z]+)", lambda part: part[0].translate(GREEK) if part[1] else part[0], line)


def test_another_language_is_one_file_and_leaves_no_english():
    sections = yaml.load((ROOT / "languages" / "en.yaml").read_text("utf-8"), yaml.BaseLoader)
    other = {
        name: {key: in_greek_letters(line) for key, line in lines.items()} for name, lines in sections.items()
    }
    other["language"] |= {key: line for key, line in sections["language"].items() if key.startswith("plural")}
    other["language"]["code"] = "el"
    shop = workshop(
        paper="200x300", backs="long-edge", blanks=1, language=write("xx.yaml", yaml.safe_dump(other))
    )
    deck = [
        {"title": "Ω", "effect": e.name, "spaces": "" if e.spaces is Spaces.NONE else 2, "author": "Ω"}
        for e in EFFECTS
    ]
    boards = [
        pnp.load(board | {"name": "Ω"})
        for board in (
            {"length": 40, "crossings": [12], "go_backs": {20: 9}, "fast_tracks": {3: 8}},
            {"size": 30, "jumps": {3: 16, 27: 9}},
        )
    ]
    files = print_kits(
        shop, Wanted((), boards, [[*deck, {"title": "Ω", "type": "meal", "spaces": 1}]]), Path()
    ).files
    files |= print_calibration(shop, Path("c.pdf")).files
    for board in boards:
        decks = [deck] if game_of(board).cards else []
        trial = trial_of(shop, board, decks, variants=(), bot=None, games=9, seed=0, workers=map)
        files |= print_report(shop, trial, Path(f"{board.game}.pdf")).files
    printed = " ".join(page for path in Disk().write(files) for page in texts(path))
    assert in_greek_letters("Lock antlers!") in printed
    assert set(re.findall(r"[a-zA-Z]{2,}", printed)) == {"mm"}  # in the paper's size


@pytest.mark.parametrize(
    ("number", "line"), [(1, "1 krok"), (3, "3 kroki"), (12, "12 kroków"), (1022, "1 022 kroki")]
)
def test_plurals_follow_the_languages_own_rule(number, line):
    words = Catalogue(
        {
            "language.plural_forms": "one few many",
            "language.plural_rule": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
            "language.thousands": " ",
            "steps": "{count} kroków",
            "steps_one": "1 krok",
            "steps_few": "{count} kroki",
        }
    )
    assert words.plural("steps", number) == line


def test_what_fills_a_blank_stays_text():
    assert catalogue()("moose.crossing_at", name="{space}", space=3) == "{space} (3)"
