"""Types and backs of a user's own. That each back is behind its own front is measured on the real files."""

import csv
import json
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

import pnp
from pnp.findings import OptionError
from pnp.inputs.inputs import Inputs
from pnp.options import CARD_SIZES
from pnp.scene.colors import contrast
from tests.helpers import (
    TINY_TRAIL,
    all_found_at,
    codes,
    findings,
    found_at,
    images,
    job,
    near,
    sizes,
    texts,
    write,
)

TYPES = ["Treasure", "Trap", "Magic", "Weather", "Helper", "Curse", "Bonus", "Monster", "Quest"]
COLORS = [(255, 0, 0), (0, 0, 255), (255, 0, 255)]


def numbered(count, first=0):
    """A front says F7X, and its back B7X. Every third card has two copies."""
    rows = (f"F{n}X,B{n}X,{1 + (n % 3 == 0)}\n" for n in range(first, first + count))
    return "title,back,count\n" + "".join(rows)


def assert_behind(fronts_file, backs_file, step, numbers, through, within):
    """`through` gives where a spot on the back shows on the front. A title is above a card's middle.

    With a `step` of 2, fronts and backs take turns.
    """
    words = [f"{side}{n}X" for side in "FB" for n in numbers]
    found = {path: all_found_at(path, words) for path in {fronts_file, backs_file}}
    for n in numbers:
        fronts, backs = found[fronts_file][f"F{n}X"][::step], found[backs_file][f"B{n}X"][step - 1 :: step]
        for on_front, on_back in zip(fronts, backs, strict=True):
            assert len(on_front) == len(on_back)
            for spot in on_back:
                gaps = np.sort(np.abs(np.subtract(on_front, through(*spot))), axis=1)
                assert any(across < 1.5 and along < within for across, along in gaps), n
        assert any(backs)


@settings(max_examples=20)
@given(
    count=st.integers(1, 14),
    paper=st.sampled_from(["a4", "letter", "a3", "a5", "297x210"]),
    size=st.sampled_from([*CARD_SIZES, "90x60"]),
    backs=st.sampled_from(["long-edge", "short-edge", "fold", "none"]),
    sets=st.integers(1, 3),
)
@pytest.mark.usefixtures("words_only")
def test_each_back_lies_behind_its_own_front(count, paper, size, backs, sets):
    options = {"paper": paper, "card_size": size, "backs": backs, "sets": sets}
    try:
        pnp.render("cards", "c.pdf", decks=write("d.csv", numbered(count)), **options)
    except OptionError:
        assume(False)
    (width, height), step = sizes("c.pdf")[0], 2 if "edge" in backs else 1
    over_a_side = backs != "fold" and (backs != "short-edge") == (height > width)
    assert_behind(
        "c.pdf",
        "c-backs.pdf" if backs == "none" else "c.pdf",
        step,
        range(count),
        lambda x, y: (width - x, y) if over_a_side else (x, height - y),
        job(card_size=size).options.card_size[1] / 2,
    )


def a4_duplex(path, numbers):
    assert_behind(path, path, 2, numbers, lambda x, y: (210 - x, y), 44)


@pytest.mark.usefixtures("words_only")
def test_a_deck_with_backs_prints_two_sided_in_a_kit_and_in_a_reprint():
    write("old.csv", numbered(4))
    write("new.csv", numbered(12).replace("F1X,B1X", "F1X,Other"))
    pnp.build(board=TINY_TRAIL, decks="old.csv", theme="low-ink")
    a4_duplex("out/moose/cards.pdf", range(4))
    a4_duplex("out/moose/kit.pdf", range(4))
    pnp.render("cards", "c.pdf", decks="new.csv", since="old.csv")
    a4_duplex("c.pdf", range(4, 12))
    assert "F1X" in texts("c.pdf")[0] and "Other" in texts("c.pdf")[1] and "F2X" not in texts("c.pdf")[0]


def test_flash_cards_have_their_answers_behind_them(run):
    write("d.csv", "question,answer\n" + "".join(f"F{n}X,B{n}X\n" for n in range(11)))
    run("cards d.csv --answers back -o c.pdf")
    a4_duplex("c.pdf", range(11))
    assert "go ahead" not in texts("c.pdf")[0]


@pytest.mark.parametrize("backs", ["none", "long-edge"])
def test_a_shop_gets_the_backs_page_for_page(backs):
    pnp.render("cards", "c.pdf", decks=write("d.csv", numbered(4)), shop=True, backs=backs, sets=2)
    pages = texts("c.pdf")
    pairs = list(
        zip(pages, texts("c-backs.pdf"), strict=True) if backs == "none" else zip(pages[::2], pages[1::2])
    )
    assert len(pairs) == 12 and all(back.replace("B", "F") in front for front, back in pairs)


def coloured_deck():
    """Each card has one colour in its picture and all over its back."""
    for n, color in enumerate(COLORS):
        Image.new("RGB", (750, 1050), color).save(write(f"{n}.jpg", b""))
    return write(
        "d.csv", "title,art,back,count\n" + "".join(f"C{n},{n}.jpg,{n}.jpg,{n + 1}\n" for n in range(3))
    )


def colour_in(image):
    counts = [near(image, color, 30).mean() for color in COLORS]
    return int(np.argmax(counts)) if max(counts) > 0.05 else None


def exported(service):
    return pnp.export_to(service, board=TINY_TRAIL, decks=coloured_deck(), theme="low-ink")


def test_tabletop_simulator_has_a_grid_of_backs_like_that_of_the_fronts(coarse_exports):
    (saved,) = (path for path in exported("tabletop-simulator") if path.suffix == ".json")
    things = json.loads(saved.read_text())["ObjectStates"]
    (deck,) = (
        thing for thing in things if any(c["Nickname"] == "C0" for c in thing.get("ContainedObjects", ()))
    )
    for card in deck["ContainedObjects"]:
        sheet, slot = deck["CustomDeck"][str(card["CardID"] // 100)], card["CardID"] % 100
        assert sheet["UniqueBack"]
        for side in ("FaceURL", "BackURL"):
            with Image.open(sheet[side].removeprefix("file://")) as grid:
                (row, column), width = divmod(slot, sheet["NumWidth"]), grid.width / sheet["NumWidth"]
                height = grid.height / sheet["NumHeight"]
                cell = grid.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            assert f"C{colour_in(cell)}" == card["Nickname"]


def test_make_playing_cards_has_a_back_in_each_fronts_slot(coarse_exports):
    paths = exported("make-playing-cards")
    fronts, backs = (
        [colour_in(Image.open(path)) for path in sorted(paths) if path.parent.name == side]
        for side in ("fronts", "backs")
    )
    assert fronts == backs and fronts[:6] == [0, 1, 1, 2, 2, 2]


@pytest.mark.usefixtures("words_only")
def test_the_game_crafters_list_pairs_each_front_with_its_back(coarse_exports):
    (listing,) = (path for path in exported("game-crafter") if path.suffix == ".csv")
    rows = [
        row for row in csv.reader(listing.read_text("utf-8-sig").splitlines()) if row[0].startswith("cards/")
    ]
    pairs = [
        [colour_in(Image.open(listing.parent / cell)) for cell in row if cell.endswith(".png")]
        for row in rows
    ]
    assert pairs == [[0, 0], [1, 1], [2, 2]]


@pytest.mark.parametrize(
    "text", ["title,ahead,back\nMud,,2\nWind,3,\n", "title,back\nMud,2\nIce,3\n", "title,back\nMud,x\nIce,\n"]
)
def test_back_may_be_a_direction(text):
    inputs = Inputs(job(), [write("d.csv", text)])
    assert not any(card.back for card in inputs.deck.cards) and inputs.findings()


@pytest.mark.usefixtures("words_only")
def test_only_a_kit_warns_of_backs_that_differ(run):
    write("d.csv", "title,spaces,back\nGold,3,Treasure\nMud,-1,\n")
    built = pnp.build(board=TINY_TRAIL, decks="d.csv", theme="low-ink")
    assert [found.code for found in built.findings] == ["backs-differ"]
    assert "backs-differ" not in run("cards d.csv -o c.pdf").output
    assert codes("title,spaces,back\nGold,3,Ours\nMud,-1,Ours\n", "e.csv") == []


def test_a_missing_picture_for_a_back_is_an_error():
    (found,) = (
        each for each in findings("title,back\nGold,chest.png\n", "d.csv") if each.severity == "error"
    )
    assert (found.line, found.column) == (2, 2)


def typed_deck():
    return "title,type,spaces\n" + "".join(f"Card {name},{name},2\n" for name in TYPES)


@pytest.mark.parametrize("theme", ["color", "copier", "space"])
def test_any_word_is_a_type_with_a_band_of_its_own(theme, run):
    assert "own types: Treasure, Trap" in run(f"validate {write('d.csv', typed_deck())} --strict").stdout
    assert {card.type for card in pnp.load("d.csv").cards} == {"mayhem"}
    inputs = Inputs(job(theme=theme), ["d.csv"])
    designs = list(map(inputs.press.design, inputs.deck.cards))
    assert [design.heading for design in designs] == [name.upper() for name in TYPES]
    assert all(contrast(design.color, inputs.job.look.on(design.color)) >= 4.5 for design in designs)
    assert all(
        a.flourish.items[0].outline != b.flourish.items[0].outline for a, b in combinations(designs[:7], 2)
    )
    assert theme == "copier" or len({design.color for design in designs[:8]}) == 8


@pytest.mark.parametrize("word", ["Meel", "mayhen", "Food", "Snack", "Futter"])
def test_a_near_miss_of_a_type_stays_an_error(word):
    (found,) = findings(f"title,type\nPie,{word}\n", "d.csv")
    assert found.severity == "error" and "did you mean" in found.hint


def test_a_theme_chooses_a_types_colour_and_back(run):
    Image.new("RGB", (750, 1050), COLORS[1]).save(write("mine/chest.jpg", b""))
    write("mine/theme.yaml", 'types: {treasure: {color: "#ff0000", back: chest.jpg}}')
    write("d.csv", "title,type\nGold,TREASURE\n")
    run("cards d.csv --theme mine --backs long-edge --shop -o c.pdf")
    assert list(map(colour_in, images("c.pdf"))) == [0, 1]


def test_a_layout_has_slots_for_questions_types_and_backs(run):
    def layout(*slots):
        boxes = (
            f'<rect id="{name}" x="4" y="{4 + 20 * n}" width="55" height="18" fill="none"/>'
            for n, name in enumerate(slots)
        )
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">{"".join(boxes)}</svg>'

    write("mine/front.svg", layout("answer", "question", "type", "rule"))
    write("mine/back.svg", layout("back"))
    write("mine/theme.yaml", "cards: {front: front.svg, back: back.svg}")
    write("d.csv", "question,answer,type,back\n6 × 7,42,Maths,Hard\n")
    assert "hint" not in run("cards d.csv --theme mine --shop -o c.pdf").output
    heights = [found_at("c.pdf", words)[0][0][1] for words in ("42", "6 × 7", "MATHS")]
    assert np.diff(heights) == pytest.approx([20, 20], abs=2)
    assert found_at("c.pdf", "Hard")[1][0][1] == pytest.approx(heights[0], abs=2)
