"""The core takes and returns bytes, and prints no word but the catalogue's."""

import subprocess
import sys

import pytest
from PIL import Image

import pnp
from pnp.language.catalogue import Catalogue, catalogue
from tests.helpers import box_font, write

SCRIPT = """
import os, sys, tempfile
from pathlib import Path
from pnp.export import tabletop_simulator
from pnp.export.formats import Service
from pnp.files.world import Memory
from pnp.inputs.inputs import Wanted
from pnp.kit.printing import export_kit
from pnp.kit.build import build
from pnp.inputs.job import Job
from pnp.options import Options

tabletop_simulator.MOST_PIXELS = 600  # to be quick
files = {str(path): path.read_bytes() for path in Path().rglob("*.*")}
os.chdir(tempfile.mkdtemp(dir="."))  # where none of them is
here = os.path.dirname(os.getcwd())

def forbid(event, arguments):
    if event in ("open", "os.listdir", "os.scandir", "os.mkdir") and isinstance(arguments[0], str | Path):
        assert not os.path.abspath(arguments[0]).startswith(here), arguments
    assert not event.startswith(("socket.", "subprocess.", "os.fork", "os.exec")), event

sys.path.remove("")
sys.addaudithook(forbid)
options = Options().updated({"theme": "t.yaml", "font": "fonts/f.ttf", "templates": "mine", "board_size": "fit"})
shop, wanted = Job(Memory(files), options), Wanted((), ["b.yaml"], ["d/d.csv"])
export_kit(shop, wanted, Service.TABLETOP_SIMULATOR, None, Path())
sys.stdout.buffer.write(build(shop, wanted, Path()).files[Path("moose/kit.pdf")])
"""


def test_a_kit_is_built_from_memory_as_from_disk():
    (
        write("b.yaml", "game: moose\nlength: 12\nplayers: 2\ncrossings: [6]"),
        write("t.yaml", "base: low-ink\ncolors: {gold: red}"),
    )
    write("d/d.csv", "title,art\n鹿,a.png\nLinked,b.svg"), write("mine/small-print.md.j2", "Ours")
    write(
        "d/b.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><use href="C.svg#dot"/></svg>',
    )
    write("d/c.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle id="dot" r="5"/></svg>')
    Image.linear_gradient("L").save("d/a.png"), box_font("fonts/f.ttf", "鹿")
    built = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True)
    assert built.stderr == b""
    files = pnp.build(
        board="b.yaml",
        decks="d/d.csv",
        theme="t.yaml",
        font="fonts/f.ttf",
        templates="mine",
        board_size="fit",
    )
    assert built.stdout == files[-1].read_bytes()


@pytest.mark.parametrize(
    ("number", "line"), [(1, "1 krok"), (3, "3 kroki"), (12, "12 kroków"), (1022, "1 022 kroki")]
)
def test_plurals_follow_the_languages_own_rule(number, line):
    words = Catalogue(
        {
            "language.plural_forms": "one few many",
            "language.plural_rule": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
            "language.thousands": " ",
            "language.decimal": ",",
            "steps": "{count} kroków",
            "steps_one": "1 krok",
            "steps_few": "{count} kroki",
        }
    )
    assert words.plural("steps", number) == line


def test_what_fills_a_blank_stays_text():
    assert catalogue()("moose.crossing_at", name="{space}", space=3) == "{space} (3)"
