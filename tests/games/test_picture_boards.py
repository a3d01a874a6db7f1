"""A picture that prints as the board."""

import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from PIL import Image

import pnp
from pnp.games.registry import game_of
from pnp.inputs.inputs import Inputs
from tests.economies import printing_only
from tests.helpers import ROOT, TINY_JUNGLE, TINY_TRAIL, images, job, leaves, texts, write

PINK = (255, 0, 200)
GRID = {"game": "jungle", "size": "4x5", "ladders": {3: 10}, "snakes": {17: 5}, "picture": "drawing.png"}
SPOTS = [[10 + 20 * (n % 5), 20 + 30 * (n // 5)] for n in range(13)]
TRAIL = TINY_TRAIL | {"fast_tracks": {2: 7}, "picture": "drawing.png", "picture_spots": SPOTS}


@pytest.fixture(autouse=True)
def drawing():
    Image.new("RGB", (1200, 1500), PINK).save("drawing.png")


def art_of(values):
    own = job()
    board = Inputs(own).add(values).content
    return game_of(board).art_of(board, own.look)


def pink_share(page):
    return (np.abs(np.asarray(page.convert("RGB")).astype(int) - PINK).max(axis=2) < 30).mean()


@pytest.mark.parametrize(
    ("start", "first", "fifth"),
    [
        ("bottom left", (0, 4), (3, 3)),
        ("Bottom-Right", (3, 4), (0, 3)),
        ("top left", (0, 0), (3, 1)),
        ("top_right", (3, 0), (0, 1)),
    ],
)
def test_a_grid_may_start_in_any_corner(start, first, fifth):
    art = art_of(GRID | {"picture_start": start, "picture_grid": [0, 0, 80, 80]})
    side = art.scene.width * 0.8 / 4
    for square, cell in ((1, first), (5, fifth)):
        assert art.spots[square] == pytest.approx(np.add(cell, 0.5) * side)


def test_the_page_agrees_with_the_file_whatever_the_drawing_shows():
    art = art_of(GRID | {"picture_jumps": [[17, 5], [18, 6]]})
    tags = {tag for *_, tag in leaves(art.scene.items) if tag.startswith(("to ", "crossed out"))}
    assert tags == {"to 3", "to 17", "crossed out 18"}
    unmended = art_of(GRID | {"picture_jumps": [[3, 10], [17, 5], [18, 6]]})
    assert {tag for *_, tag in leaves(art.scene.items)} > {tag for *_, tag in leaves(unmended.scene.items)}


@pytest.mark.parametrize("board", [TINY_JUNGLE | GRID, TRAIL], ids=["jungle", "moose"])
@pytest.mark.usefixtures("rough_times")
def test_a_kit_has_the_drawing_on_its_tiles_and_in_its_rulebook(board, brief_playtests):
    Image.new("RGB", (240, 300), PINK).save("drawing.png")  # coarse, and so quick to print
    with printing_only("board", "rulebook"):
        pnp.build(board=board)
    folder = Path("out", board["game"])
    assert sum(pink_share(page) > 0.2 for page in images(folder / "board.pdf", 12)) == 4
    assert any(pink_share(page) > 0.02 for page in images(folder / "rulebook.pdf", 12))
    assert "Only a jump with a sign counts" in " ".join(" ".join(texts(folder / "rulebook.pdf")).split())


@pytest.mark.usefixtures("rough_times")
def test_it_fits_one_sheet_or_prints_in_pnps_art():
    pnp.render("board", "one.pdf", board=GRID, board_size="fit")
    pnp.render("board", "own.pdf", board=GRID, board_size="fit", redraw=True)
    (one,), (own,) = images("one.pdf", 20), images("own.pdf", 20)
    assert pink_share(one) > 0.5 and pink_share(own) == 0


@pytest.mark.usefixtures("few_other_tables")
def test_a_tuned_copy_says_what_the_picture_shows_and_must_stay_beside_it(brief_playtests):
    write("b.json", json.dumps(GRID | {"rules": "classic"}))
    assert pnp.tune("b.json", 6, out="tuned.json").changes
    assert pnp.to_dict("tuned.json")["picture_jumps"] == [[3, 10], [17, 5]]
    Image.new("RGB", (1200, 1500)).save(write("other/drawing.png", b""))
    with pytest.raises(pnp.FileError, match="its own drawing"):
        pnp.tune("b.json", 6, out="other/tuned.json")


@pytest.mark.parametrize(
    ("values", "said"),
    [
        (GRID | {"picture": "gone.png"}, "gone.png"),
        (GRID | {"picture": "../drawing.png"}, "folder"),
        (GRID | {"size": 23}, "nothing says where the squares lie"),
        (GRID | {"picture_grid": [50, 0, 40, 100]}, "four edges"),
        (GRID | {"picture_grid": [0, 0, 400, 100]}, "400"),
        (GRID | {"picture_start": "middle"}, "middle"),
        (GRID | {"picture_jumps": [3]}, "partner"),
        (TRAIL | {"picture_spots": SPOTS[1:]}, "places for 12 spaces"),
    ],
)
def test_a_picture_that_cannot_be_placed_is_an_error(values, said):
    (found,) = pnp.validate(values)
    assert found.severity == "error" and said in found.message


@pytest.mark.parametrize("values", [GRID | {"picture_jumps": "none", "picture_numbers": True}, TRAIL])
def test_its_keys_are_saved_and_are_in_the_schema(values):
    saved = json.loads(pnp.save(values, "b.json").read_text("utf-8"))
    assert all(saved[key] == value for key, value in values.items() if key.startswith("picture"))
    jsonschema.validate(
        saved, json.loads((ROOT / f"schemas/{values['game']}-board.schema.json").read_bytes())
    )
