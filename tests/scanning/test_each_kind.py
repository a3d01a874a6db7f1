"""One simulated photo of each kind goes through OpenCV: cards, a board, and plain paper."""

import json
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from tests.helpers import texts
from tests.scanning.photos import board_photo, cards_photo, ruled_sheet, snap

pytestmark = pytest.mark.usefixtures("rough_times")


def test_cards_come_back_with_their_rules_and_print(run):
    rules = cards_photo()
    cards = json.loads(run("scan photo.jpg -o class --json").stdout)["cards"]
    assert [card["rule"] for card in cards] == rules
    assert all(card["photo"] == "photo.jpg" and Path(card["face"]).is_file() for card in cards)
    run("validate class/cards.csv --strict")
    run("cards class/cards.csv -o cards.pdf")
    page = texts("cards.pdf")[0]
    assert all(rule in page for rule in rules)


def test_a_board_comes_back_with_its_jumps_and_prints_with_a_sign_at_each(run):
    jumps = board_photo()
    (board,) = json.loads(run("scan photo.jpg -o ours --json").stdout)["boards"]
    assert board == {"photo": "photo.jpg", "file": "ours/board-1.yaml", "jumps": list(map(list, jumps))}
    assert {path.name for path in Path("ours").iterdir()} == {
        "board-1.yaml",
        "board-1.jpg",
        "board-1-read.jpg",
    }
    run("board ours/board-1.yaml --poster -o board.pdf")
    page = texts("board.pdf")[0]
    assert all(f"to {end}" in page for _, end in jumps)


def test_a_grid_on_plain_paper_is_proposed_and_said_to_be(run):
    snap(ruled_sheet(5, 7), is_upright=True)
    assert "--as board" in run("scan photo.jpg -o ours", status=1).stderr
    said = run("scan photo.jpg --as board --size 5x7 -o ours").stderr
    assert "scan-doubtful" in said and "only proposed" in said
    board = yaml.safe_load(Path("ours/board-1.yaml").read_text("utf-8"))
    assert (board["size"], board["columns"]) == (35, 5)
    picture = np.asarray(Image.open("ours/board-1.jpg"))
    assert min(picture[[0, -1]].min(), picture[:, [0, -1]].min()) > 235  # no table
    assert board["picture_grid"] == pytest.approx([8.5, 9, 91.5, 91], abs=2)
