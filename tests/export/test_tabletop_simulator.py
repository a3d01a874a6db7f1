import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnp
from pnp.export.pdf import pdf
from pnp.export.png import images
from pnp.export.tabletop_simulator import DIE_PIXELS
from pnp.games.moose.art.pieces import die_face
from tests.helpers import TINY_TRAIL, all_found_at, draw_board, job, texts, write

LOOK = job(theme="low-ink").look  # whose board is quick to draw
REACH = 8.376
# The game's template, row by row, and the rotation that turns each of its sides up.
TEMPLATE = (None, None, None, 2, 4, 5, 1, 3, 6)
UP = {(-90, 0, 0): 1, (0, 0, 0): 2, (0, 0, -90): 3, (0, 0, 90): 4, (0, 0, -180): 5, (90, 0, 0): 6}
pytestmark = pytest.mark.usefixtures("coarse_exports")


def table(board, theme="low-ink", **options):
    """The things on it, by their kinds."""
    paths = pnp.export_to("tabletop-simulator", board=board, players=2, theme=theme, **options)
    (saved,) = (path for path in paths if path.suffix == ".json")
    things = {}
    for thing in json.loads(saved.read_text())["ObjectStates"]:
        things.setdefault(thing["Name"], []).append(thing)
    return things


def snaps_on(board, scene):
    """In millimetres from the image's top left, as a player sees it with the board turned as it is saved."""
    assert board["Locked"] and board["Transform"]["rotY"] == 180
    seen = np.array([(-snap["Position"]["x"], snap["Position"]["z"]) for snap in board["AttachedSnapPoints"]])
    return (seen / REACH + 1) / 2 * (scene.width, scene.height)


def on_board(scene, words):
    found = all_found_at(write("board.pdf", pdf([scene])), words)
    return {word: np.array(spots) for word, (spots,) in found.items()}


def test_snap_points_lie_on_the_spaces_and_the_piles():
    (board,) = table("moose-short", decks=[{"title": "Mud"}])["Custom_Board"]
    art = draw_board(pnp.load("moose-short"), LOOK)
    *spaces, draw, discards = snaps_on(board, art.scene)
    assert len(spaces) == 41
    named = [(spaces[0], "START"), (spaces[40], "FINISH"), (draw, "DRAW PILE"), (discards, "DISCARDS")]
    named += [(spaces[number], str(number)) for number in range(10, 40)]
    spots = on_board(art.scene, [word for _, word in named])
    for snap, word in named:
        assert np.linalg.norm(spots[word] - snap, axis=1).min() < art.space / 2, word
    with Image.open(board["CustomImage"]["ImageURL"].removeprefix("file://")) as image:
        assert image.width / image.height == pytest.approx(art.scene.width / art.scene.height, abs=0.005)


@pytest.mark.parametrize(("rules", "at_start", "at_top"), [("extreme", 14, 22), ("classic", 2, 0)])
def test_every_jungle_piece_has_a_snap_point_to_wait_on(rules, at_start, at_top):
    source = {"game": "jungle", "rules": rules, "size": 30, "players": 2, "ladders": {3: 18}}
    (board,) = table(source)["Custom_Board"]
    art = draw_board(pnp.load(source), LOOK)
    squares, waiting = np.split(snaps_on(board, art.scene), [30])
    for number, spots in on_board(art.scene, map(str, range(10, 31))).items():
        offsets = np.abs(spots - squares[int(number) - 1])
        assert offsets.max(axis=1).min() < art.space * 0.6, number
    below, above = waiting[:, 1] > squares[:, 1].max(), waiting[:, 1] < squares[:, 1].min()
    assert below.sum() >= at_start and above.sum() >= at_top and (below | above).all()


def test_the_side_that_a_rotation_turns_up_shows_its_value(monkeypatch):
    monkeypatch.setattr("pnp.export.tabletop_simulator.DIE_PIXELS", DIE_PIXELS)  # as it is for users
    values = [1, 1, 2, 3, 5, 8]
    dice = table({"game": "moose", "length": 12, "dice": values}, decks=[{"title": "Mud"}])["Custom_Dice"]
    assert len(dice) == 2 and dice[0]["CustomImage"]["CustomDice"] == {"Type": 1}
    with Image.open(dice[0]["CustomImage"]["ImageURL"].removeprefix("file://")) as image:
        cells = [
            image.crop((x + 31, y + 31, x + 481, y + 481)) for y in (0, 512, 1024) for x in (0, 512, 1024)
        ]
    drawn = list(images([die_face(LOOK, pose, value) for pose, value in enumerate(values)], 100))

    def small(picture):
        return np.asarray(picture.resize((16, 16)), dtype=int)

    poses = []
    for entry in dice[0]["RotationValues"]:
        cell = cells[TEMPLATE.index(UP[tuple(entry["Rotation"][axis] for axis in "xyz")])]
        poses.append(np.argmin([np.abs(small(cell) - small(face)).sum() for face in drawn]))
        assert entry["Value"] == str(values[poses[-1]])
    assert sorted(poses) == list(range(6))


def test_the_rulebook_and_the_cards_rules_are_in_the_chosen_language():
    deck = [{"title": "Matsch", "spaces": -2}, {"title": "[b]Laut[/b]", "rule": "{en}Sing [ff0000]ein Lied"}]
    things = table(TINY_TRAIL, decks=deck, language="de", base_url="https://example.org/a b/")
    (book,) = things["Custom_PDF"]
    (file,) = Path("out/moose/tabletop-simulator").glob("rulebook-*.pdf")
    assert (book["Nickname"], book["CustomPDF"]["PDFUrl"]) == (
        "Anleitung",
        f"https://example.org/a b/{file.name}",
    )
    assert "Würfel" in " ".join(texts(file))
    mud, loud = things["DeckCustom"][0]["ContainedObjects"]
    assert "2 Felder zurück" in mud["Description"]
    for shown, typed in ((loud["Nickname"], deck[1]["title"]), (loud["Description"], deck[1]["rule"])):
        assert shown.replace("\u200b", "") == typed and not re.search(r"[\[{][/\w]", shown)


def test_the_boards_image_has_no_bare_corners():
    table(TINY_TRAIL, theme="color", decks=[[{"title": "Mud", "spaces": -1}]])
    board = np.asarray(Image.open(next(Path("out/moose/tabletop-simulator").glob("board-*.png"))))
    assert all(board[y, x].min() < 240 for y in (1, -2) for x in (1, -2))
