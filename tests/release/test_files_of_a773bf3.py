"""Files that the release a773bf3 stored still open whole, and mean the same. Nothing in a773bf3/ is ever edited.

as-read.json holds what that release's `pnp.to_dict` gave for each board and deck. The photos are simulated.
"""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import pnp
from tests.economies import printing_only
from tests.helpers import images, sizes, texts

pytestmark = pytest.mark.usefixtures("rough_times")

STORED = Path(__file__).parent / "a773bf3"
AS_READ = json.loads((STORED / "as-read.json").read_text("utf-8"))
# The ground colour of each photo.
PET, IN_THE_WORKBOOK, BACK, PLAYER = (200, 30, 160), (20, 200, 200), (250, 120, 10), (90, 20, 240)


def words_in(path):
    return " ".join(texts(path))


def shows(path, color):
    pages = (np.asarray(page, dtype=int) for page in images(path))
    return any((abs(pixels - color).max(axis=2) < 16).sum() > 30 for pixels in pages)


@pytest.mark.parametrize("name", AS_READ)
def test_a_board_or_deck_means_the_same(name):
    assert json.loads(json.dumps(pnp.to_dict(STORED / name))) == AS_READ[name]
    assert pnp.validate(STORED / name) == []


def test_the_workbook_prints_as_its_sheet_shows(run):
    run(["cards", str(STORED / "decks/class.xlsx"), "-o", "c.pdf"])
    printed = words_in("c.pdf")
    assert [printed.count(words) for words in ("Pocket Money", "$5.00", "Go ahead 2 spaces.")] == [2, 2, 2]
    assert [printed.count(words) for words in ("Pondweed", "Très bon", "Miss your next turn.")] == [1, 1, 1]
    assert shows("c.pdf", IN_THE_WORKBOOK)


def test_every_line_of_the_language_is_still_known():
    """Only two of its lines are translated."""
    assert {finding.code for finding in pnp.validate(STORED / "nl.yaml")} == {"missing-words"}


def test_both_kits_build_with_the_stored_settings_theme_language_and_templates(run):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)
    report = run("build --board boards/trail.yaml --board boards/jungle.yaml --deck decks/ours.csv --json")
    assert {finding["code"] for finding in json.loads(report.stdout)["findings"]} == {"missing-words"}

    assert set(sizes("out/moose/cards.pdf")) == {(215.9, 279.4)} and len(sizes("out/moose/board.pdf")) == 1
    cards = words_in("out/moose/cards.pdf")
    for words in ("Rückenwind", "Pupil A", "Ga 3 vakjes vooruit.", "FUEL", "Einmal aussetzen", "Sing a song"):
        assert words in cards
    assert shows("out/moose/cards.pdf", PET) and shows("out/moose/backs.pdf", BACK)
    assert shows("out/moose/pieces.pdf", PLAYER)

    moose, jungle = words_in("out/moose/kit.pdf"), words_in("out/jungle/kit.pdf")
    for words in ("Playing tonight?", "The first to fly home wins.", "Old Gate", "15 seconds a turn"):
        assert words in moose
    assert "Times Tables" in jungle and "Player One" in words_in("out/jungle/rulebook.pdf")


@pytest.mark.parametrize(
    ("line", "written", "words"),
    [
        ("build --board boards/classic.yaml --sets 2 -o .", "jungle/kit.pdf", "Plain"),
        ("build --board boards/classic.yaml --shop -o .", "jungle/kit.pdf", "board.pdf"),
        ("rulebook moose --board boards/trail.yaml --sets 2 -o r.pdf", "r.pdf", "Café Moose"),
        ("rulebook jungle --board boards/jungle.yaml --sets 2 -o r.pdf", "r.pdf", "Times Tables"),
        ("board boards/jungle.yaml --blank -o b.pdf", "b.pdf", "ladders:"),
        ("simulate boards/classic.yaml --games 20 --jobs 1 --report r.pdf", "r.pdf", "Wins by seat"),
    ],
)
@pytest.mark.usefixtures("words_only")
def test_the_other_stored_templates_print(line, written, words, run, brief_playtests):
    for folder in ("boards", "templates"):
        shutil.copytree(STORED / folder, folder)
    with printing_only("kit"):
        run(f"{line} --templates templates")
    assert words in words_in(written)


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("moose", "boards/starter-moose.yaml"),
        ("jungle", "boards/starter-jungle.yaml"),
        ("deck", "decks/starter.csv"),
        ("deck", "decks/starter.yaml"),
    ],
)
def test_the_stored_templates_write_the_same_starters(kind, name):
    written = pnp.new(kind, Path(name).name, templates=STORED / "templates")
    effects = re.compile(rb"# effect .*\n(?:#  .*\n)*")  # a list that grows
    assert effects.sub(b"", written.read_bytes()) == effects.sub(b"", (STORED / name).read_bytes())
