import io
import json
import os
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnp
from tests.helpers import TINY_TRAIL, images, write


def size_of(path):
    with Image.open(path) as image:
        assert image.mode == "RGB"
        return image.size


def test_png_at_any_dpi_one_file_a_page(run):
    run("cards standard --paper letter --dpi 40 -o cards.png")
    assert sorted(os.listdir()) == [f"cards-0{page}.png" for page in range(1, 7)]
    assert size_of("cards-06.png") == (340, 440)
    run("cards campsite --blanks 1 --dpi 40 -o cards.png")
    assert sorted(os.listdir()) == ["cards-01.png", "cards-02.png"]
    assert "would fit" in run("cards standard --dpi 9000 -o cards.png", 2).stderr
    assert "should end in" in run("cards standard -o cards.docx", 2).stderr


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(viewport={"width": 794, "height": 1123}, device_scale_factor=2)
    yield page
    page.close()


@pytest.mark.parametrize(
    "part",
    [
        "cards d.csv",
        "board moose-short --board-size fit",
        "board jungle-little --board-size fit",
        "pieces moose",
    ],
)
def test_svg_looks_like_the_pdf_in_chromium(part, run, page):
    Image.linear_gradient("L").save("photo.jpg")
    write("d.csv", "title,spaces,text,art\nŁoś żółty,1,Cheese 🧀 & <b>,🫐\nЛось,-2,Καλημέρα,photo.jpg")
    run(f"{part} -o page.pdf"), run(f"{part} -o page.svg")
    assert b"font-family" not in Path("page.svg").read_bytes()
    page.goto(Path("page.svg").resolve().as_uri())
    pictures = Image.open(io.BytesIO(page.screenshot())).convert("RGB"), images("page.pdf", 192)[0]
    svg, pdf = (np.asarray(picture.crop((0, 0, 1584, 2240)).reduce(8), dtype=int) for picture in pictures)
    assert (np.abs(svg - pdf).max(axis=2) > 70).mean() < 0.0005


@pytest.mark.parametrize(("game", "figures", "dice", "tiles"), [("moose", 6, 2, 0), ("jungle", 51, 3, 13)])
def test_tabletop_simulator(game, figures, dice, tiles, run):
    run(f"export {game} --to tabletop-simulator --base-url https://example.org/kit/")
    folder = Path("out", game, "tabletop-simulator")
    text = (folder / f"{game}.json").read_text()
    kinds = Counter(state["Name"] for state in json.loads(text)["ObjectStates"])
    assert kinds == Counter(
        {
            "Custom_Board": 1,
            "Figurine_Custom": figures,
            "Custom_Dice": dice,
            "Custom_PDF": 1,
            "DeckCustom": 1 + (game == "moose"),
            "Custom_Tile": tiles,
        }
    )
    named = {part.split('"')[0] for part in text.split("https://example.org/kit/")[1:]}
    assert named == set(os.listdir(folder)) - {f"{game}.json", f"{game}.png"}
    assert all(max(size_of(folder / name)) <= 4096 for name in named if name.endswith(".png"))


def test_a_large_deck_takes_several_sheets_of_whole_cards():
    write("d.csv", "title,count\n" + "".join(f"Card {number},{1 + (number == 3)}\n" for number in range(71)))
    pnp.export_to("tabletop-simulator", board=TINY_TRAIL, decks="d.csv", theme="low-ink")
    states = json.loads(Path("out/moose/tabletop-simulator/moose.json").read_text())["ObjectStates"]
    deck = next(state for state in states if state["Nickname"] == "Cards")
    first, second = map(int, deck["CustomDeck"])
    assert deck["DeckIDs"] == [100 * first + slot for slot in sorted([*range(70), 3])] + [100 * second]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    for sheet in deck["CustomDeck"].values():
        width, height = size_of(Path("out/moose/tabletop-simulator", sheet["FaceURL"].rpartition("/")[2]))
        assert (
            sheet["FaceURL"].startswith("file:///") and sheet["BackIsHidden"] and max(width, height) <= 4096
        )
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        assert width % sheet["NumWidth"] == height % sheet["NumHeight"] == 0
