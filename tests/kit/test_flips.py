"""A PDF preselects the sides and the flip that its user is told to choose."""

import json

import pytest
from pypdf import PdfReader

from tests.helpers import sizes, texts, tiny

ONE, LONG, SHORT = "/Simplex", "/DuplexFlipLongEdge", "/DuplexFlipShortEdge"
pytestmark = pytest.mark.usefixtures("rough_times", "words_only")


def flip(path):
    return PdfReader(path).root_object["/ViewerPreferences"].get("/Duplex")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cards --blanks 1", ONE),
        ("cards --blanks 1 --backs fold", ONE),
        ("cards --blanks 1 --backs long-edge", LONG),
        ("cards --blanks 1 --backs short-edge", SHORT),
        ("cards --blanks 1 --backs long-edge --paper 297x210", LONG),
        ("board jungle-little", ONE),
        ("box jungle --board jungle-little", ONE),
        ("rulebook jungle --board jungle-little", ONE),
        ("rulebook jungle --board jungle-little --shop --booklet", None),
        ("calibrate", LONG),
        ("calibrate --backs short-edge", SHORT),
    ],
)
def test_a_part_by_itself(run, command, expected):
    run(f"{command} --theme low-ink -o a.pdf")
    assert flip("a.pdf") == expected


def test_a_one_sided_kit_leaves_duplex_to_its_booklet(run):
    run(f"build {tiny('jungle')} --booklet --rules classic --theme low-ink")
    flips = {name: flip(f"out/jungle/{name}.pdf") for name in ("kit", "board", "pieces", "rulebook")}
    assert flips == {"kit": ONE, "board": ONE, "pieces": ONE, "rulebook": SHORT}


def test_a_landscape_kit_asks_for_the_flip_that_its_guide_names(run):
    run(f"build {tiny('moose')} --backs long-edge --paper 297x210 --theme low-ink")
    assert sizes("out/moose/kit.pdf")[0] == (297, 210)
    assert "flipped on the long edge" in texts("out/moose/kit.pdf")[0]
    flips = {name: flip(f"out/moose/{name}.pdf") for name in ("kit", "cards", "backs", "board", "rulebook")}
    assert flips == {"kit": LONG, "cards": LONG, "backs": ONE, "board": ONE, "rulebook": ONE}


def test_the_calibration_page_is_one_sheet(run):
    assert json.loads(run("calibrate -o a.pdf --json").stdout)["sheets"] == {"a.pdf": 1}
