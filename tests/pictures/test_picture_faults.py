"""A picture that cannot be had: the message gives the true cause, and the hint can be followed."""

import re
import shutil
import sys
from pathlib import Path

import pytest

import pnp
from tests.helpers import PLAIN_TRAIL, TINY_JUNGLE, findings, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" {}/></svg>'
OWNERS = {
    "deck": ("deck.csv", "title,art\nDot,%s\n"),
    "board": ("board.yaml", PLAIN_TRAIL + "labels: {3: {art: %s}}\n"),
    "theme": ("theme.yaml", "pictures: {hero: %s}\n"),
}


def picture_faults(path):
    """A theme that came alone would be tried on both stock kits."""
    found = pnp.validate(path, *[TINY_JUNGLE] * path.endswith("theme.yaml"))
    return [finding for finding in found if finding.code == "missing-art"]


@pytest.mark.parametrize(("folder", "how_far"), [("data", "one folder up"), ("a/b", "two folders up")])
@pytest.mark.parametrize("owner", OWNERS)
def test_a_picture_further_up_is_pointed_out_and_the_copy_mends_it(owner, folder, how_far):
    name, text = OWNERS[owner]
    write("pics/dot.svg", SVG.format(""))
    (found,) = picture_faults(path := write(f"{folder}/{name}", text % "pics/dot.svg"))
    assert f"paths start at the {owner}'s folder, and this file is {how_far}" in found.hint
    copy = Path(re.search("copy it to (.*)", found.hint)[1])
    copy.parent.mkdir()
    shutil.copy("pics/dot.svg", copy)
    assert not picture_faults(path)


@pytest.mark.parametrize("owner", OWNERS)
def test_a_path_that_repeats_the_folder_is_given_without_it(owner):
    name, text = OWNERS[owner]
    write("data/pics/dot.svg", SVG.format(""))
    (found,) = picture_faults(write(f"data/{name}", text % "data/pics/dot.svg"))
    assert not picture_faults(write(f"data/{name}", text % found.hint.partition("so write ")[2]))
    assert found.hint.endswith("write pics/dot.svg")


@pytest.mark.parametrize("picture", ["gone.png", "../dot.svg"])
@pytest.mark.parametrize("owner", OWNERS)
def test_the_hint_names_whose_folder_counts(owner, picture):
    name, text = OWNERS[owner]
    write("dot.svg", SVG.format(""))
    (found,) = picture_faults(write(f"data/{name}", text % picture))
    assert f"the {owner}'s folder" in found.hint


def drawn_by(stand_in, monkeypatch):
    """The findings of a deck whose picture is drawn by this module in place of resvg's."""
    write("library/resvg_py.py", stand_in)
    monkeypatch.syspath_prepend("library")
    write("dot.svg", SVG.format('opacity="0.5"'))
    return findings("title,art\nDot,dot.svg\n", "deck.csv")


@pytest.mark.parametrize(
    ("stand_in", "said"),
    [
        ("raise ImportError('DLL load failed')", "ImportError: DLL load failed"),
        ("import os\ndef svg_to_bytes(**options): os._exit(7)", "exit status 7"),
        ("import os\ndef svg_to_bytes(**options): os.abort()", "" if sys.platform == "win32" else "Abort"),
    ],
)
def test_a_crash_of_resvg_is_called_one(monkeypatch, stand_in, said):
    (found,) = drawn_by(stand_in, monkeypatch)
    assert (found.severity, found.code) == ("error", "missing-art")
    assert f"crashed on dot.svg: {said}" in found.message


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
@pytest.mark.parametrize("end", ["raise MemoryError", "signal.raise_signal(signal.SIGXCPU)"])
def test_a_limit_is_not_called_a_crash(monkeypatch, end):
    (found,) = drawn_by(f"import signal\ndef svg_to_bytes(**options): {end}", monkeypatch)
    assert found.code == "too-large" and "too intricate" in found.message


def test_resvg_looks_for_files_in_a_real_and_empty_folder(monkeypatch):
    listing = (
        "import os, sys\ndef svg_to_bytes(resources_dir, **more): sys.exit(str(os.listdir(resources_dir)))"
    )
    (found,) = drawn_by(listing, monkeypatch)
    assert found.message.endswith("dot.svg: []")
