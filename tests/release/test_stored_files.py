"""Files that the first release (b1dbd6e) wrote or accepted still open, whole. Nothing in format-1/ is ever edited."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import pnp
from tests.economies import printing_only
from tests.helpers import errors, sizes, texts

pytestmark = pytest.mark.usefixtures("rough_times")

STORED = Path(__file__).parent / "format-1"
CONTENTS = json.loads((STORED / "contents.json").read_text())


def mean_rolls(run, board):
    return round(json.loads(run(["analyze", str(board), "--json"]).stdout)["mean"], 6)


@pytest.mark.parametrize("name", CONTENTS)
def test_a_stored_board_or_deck_is_the_same(name, run):
    expected, content = CONTENTS[name], pnp.load(STORED / name)
    assert (content.name, content.size) == (expected["name"], expected["size"])
    assert errors(pnp.validate(STORED / name)) == []
    if "game" in expected:
        assert (content.game, mean_rolls(run, STORED / name)) == (expected["game"], expected["mean_rolls"])


@pytest.mark.parametrize("name", [name for name in CONTENTS if name.startswith("shipped/")])
def test_a_shipped_name_keeps_its_board_or_deck(name, run):
    expected, content = CONTENTS[name], pnp.load(Path(name).stem)
    assert (content.name, content.size) == (expected["name"], expected["size"])
    if "game" in expected:
        assert mean_rolls(run, Path(name).stem) == expected["mean_rolls"]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *((f"full-{size}.csv", size) for size in ("poker", "bridge", "mini", "tarot")),
        ("generated-deck.csv", "poker"),
    ],
)
@pytest.mark.usefixtures("words_only")
def test_a_card_that_fitted_still_prints_every_word(name, size, run):
    run(["cards", str(STORED / name), "--card-size", size, "-o", "c.pdf"])
    printed = "".join("".join(texts("c.pdf")).split())
    for row in csv.DictReader((STORED / name).read_text("utf-8-sig").splitlines()):
        assert all("".join(row.get(field, "").split()) in printed for field in ("title", "text", "author"))


@pytest.mark.parametrize("flags", ["", "--backs long-edge --booklet", "--backs fold --poster"])
@pytest.mark.usefixtures("words_only")
@printing_only("kit", "backs", "box")  # kit.pdf has the pages of the other files
def test_the_stored_templates_and_theme_build_both_kits(flags, run):
    run(
        [
            "build",
            "--templates",
            str(STORED / "templates"),
            "--theme",
            str(STORED / "theme.yaml"),
            *flags.split(),
        ]
    )
    moose, jungle = (" ".join(texts(f"out/{game}/kit.pdf")) for game in ("moose", "jungle"))
    assert all(words in moose for words in ("Playing tonight?", "Lock antlers!", "Star, on", "Say Cheese!"))
    assert all(words in jungle for words in ("Playing tonight?", "OpenMoji"))


def test_the_other_stored_templates_work(run, brief_playtests):
    folder = ["--templates", str(STORED / "templates")]
    for board in ("moose-short", "jungle-little"):
        run(["simulate", board, "--games", "20", "--report", "r.pdf", *folder])
        report = " ".join(texts("r.pdf"))
        assert all(words in report for words in ("Verdict.", "Wins by seat", "Mean move"))
    for kind, name in (("board moose", "moose.yaml"), ("board jungle", "jungle.yaml"), ("deck", "deck.csv")):
        run(["new", *kind.split(), "-o", name, *folder])
        assert Path(name).read_bytes() == (STORED / f"starter-{name}").read_bytes()


@pytest.mark.usefixtures("words_only")
def test_the_stored_settings_hold(run):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)
    with printing_only("cards", "board", "rulebook"):
        run("build --board generated-moose.yaml --deck standard --deck starter-deck.csv")
    assert set(sizes("out/moose/cards.pdf")) == {(215.9, 279.4)}
    assert len(sizes("out/moose/board.pdf")) == 1
    cards, book = (" ".join(texts(f"out/moose/{part}.pdf")) for part in ("cards", "rulebook"))
    assert "Gehe 4 Felder vor." in cards and "Gehe 1 Feld vor." in cards
    assert cards.count("Make Your Own Mayhem!") == 8
    assert "3 pawns" in book and "15 seconds a turn" in book
