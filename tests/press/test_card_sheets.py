"""The faults that users of other tools report, each ruled out on the real PDF."""

import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pnp.findings import OptionError
from pnp.options import CARD_SIZES
from pnp.press.sheets import best_grid
from tests.helpers import found_at, images, ink_margin, job, sizes, texts, write

PAPERS = ["a4", "letter", "a3", "a5", "legal", "tabloid", "297x210"]
ONE_KIND = "title,count\nMud,54\n"


def deck(count):
    return write("d.csv", "title\n" + "".join(f"Top{number}\n" for number in range(count)))


def on_card(spots, slot, cell):
    """The one spot that lies on this card, from its middle."""
    (spot,) = [way for way in np.subtract(spots, slot[:2]) if (np.abs(way) < np.divide(cell, 2)).all()]
    return spot


@settings(max_examples=15)
@given(
    count=st.integers(1, 23),
    paper=st.sampled_from(PAPERS),
    size=st.sampled_from([*CARD_SIZES, "90x60"]),
    backs=st.sampled_from(["long-edge", "short-edge", "fold"]),
    bleed=st.sampled_from([0, 3.175]),
)
def test_each_back_lies_behind_its_front_the_right_way_up(run, count, paper, size, backs, bleed):
    shop = job(paper=paper, card_size=size)
    options = shop.options
    try:
        grid = best_grid(shop.paper, options.card_size, bleed, backs == "fold")
    except OptionError:
        assume(False)
    run(f"cards {deck(count)} --paper {paper} --card-size {size} --backs {backs} --bleed {bleed} -o c.pdf")
    (width, height), step = sizes("c.pdf")[0], 1 if backs == "fold" else 2
    assert sorted((width, height)) == pytest.approx(sorted(shop.paper[:2]), abs=0.05)
    assert all(ink_margin(page, 72) > 6.35 - 0.4 for page in images("c.pdf", 72))
    for a, b in combinations(grid.slots, 2):
        assert abs(a.x - b.x) > grid.cell[0] - 1e-6 or abs(a.y - b.y) > grid.cell[1] - 1e-6

    # MAYHEM is at the top of a front, and MOOSE near the top of a back, both on the card's middle line.
    tops, titles = found_at("c.pdf", "MAYHEM")[::step], found_at("c.pdf", "MOOSE")[step - 1 :: step]
    scale = min(options.card_size[0] / 63.5, options.card_size[1] / 88.9)
    over_a_side = backs != "fold" and (backs == "long-edge") == (height > width)
    assert sum(map(len, titles)) == count
    for fronts, backs_here in zip(tops, titles, strict=True):
        through = [(width - x, y) if over_a_side else (x, height - y) for x, y in backs_here]
        for slot in grid.slots[: len(backs_here)]:
            up, seen_through = (on_card(spots, slot, grid.cell) for spots in (fronts, through))
            assert math.hypot(*up) == pytest.approx(options.card_size[1] / 2 - 6 * scale, abs=1.5)
            assert seen_through == pytest.approx(up / math.hypot(*up) * 30.5 * scale, abs=0.7)


@pytest.mark.parametrize(
    ("flags", "each"),
    [
        ("--paper a4", 9),
        ("--paper letter", 9),
        ("--paper a5", 4),
        ("--paper a3", 18),
        ("--paper letter --bleed 1/8in", 6),
        ("--paper a4 --bleed 1/8in", 8),
        ("--paper letter --backs fold", 4),
        ("--card-size mini", 18),
    ],
)
def test_the_grid_follows_the_paper(flags, each, run):
    run(f"cards {write('d.csv', ONE_KIND)} {flags} -o c.pdf")
    assert len(sizes("c.pdf")) == math.ceil(54 / each)


@pytest.mark.parametrize(
    ("paper", "size"), [("letter", (215.9, 279.4)), ("8.5x11in", (215.9, 279.4)), ("A4", (210, 297))]
)
def test_page_and_trim_sizes_are_exact(paper, size, run):
    run(f"cards {deck(9)} --paper {paper} -o c.pdf")
    (spots,) = found_at("c.pdf", "MAYHEM")
    assert sizes("c.pdf") == [size]
    assert np.subtract(spots[4], spots[0]) == pytest.approx((63.5, 88.9), abs=0.05)
    assert "100 mm" in texts("c.pdf")[0]


@pytest.mark.parametrize("bleed", [0, 3])
def test_cut_marks_stand_off_the_art(bleed, run):
    write("t.yaml", 'colors: {mayhem: "#ff0000"}')
    run(f"cards {deck(6)} --paper letter --bleed {bleed} --theme t.yaml -o c.pdf")
    grid = best_grid(job(paper="letter").paper, CARD_SIZES["poker"], bleed)
    pixels, per_mm = np.asarray(images("c.pdf", 254)[0]).astype(int), 10
    box = grid.box(grid.slots[:6])
    x, y = round((box.x + bleed) * per_mm), round(box.y * per_mm)
    assert pixels[y - 10, x - 1 : x + 1].min() < 130 or not bleed  # a tick above the cut
    corner = pixels[y + 2 : y + 50, x - 3 : x + 3] if bleed else pixels[y + 18 : y + 400, x - 2 : x + 20]
    assert (corner == ((255, 0, 0) if bleed else (255, 255, 255))).all()


def test_an_offset_moves_only_the_backs_and_calibration_has_the_same_signs(run):
    for name, offset in (("a", "0,0"), ("b", "2,-1.5")):
        run(f"cards {deck(1)} --backs long-edge --back-offset {offset} -o {name}.pdf")
        run(f"calibrate --back-offset {offset} -o scale-{name}.pdf")
    assert found_at("a.pdf", "Top0") == found_at("b.pdf", "Top0")
    assert np.subtract(found_at("b.pdf", "MOOSE")[1][0], found_at("a.pdf", "MOOSE")[1][0]) == pytest.approx(
        (2, -1.5), abs=0.01
    )
    before, after = (found_at(f"scale-{name}.pdf", "-10")[1] for name in "ab")
    assert np.subtract(after[0], before[0]) == pytest.approx((2, -1.5), abs=0.01)
    assert before[0][0] == pytest.approx(105 - 10, abs=0.3)  # minus is to the left
    assert before[1][1] == pytest.approx(148.5 - 10, abs=0.3)  # and above


def test_reprints_blanks_and_merging(run):
    run("cards standard --only death --only 'say cheese' -o a.pdf")
    assert texts("a.pdf")[0].count("MAYHEM") == 3
    assert "Water Lilies" in run("cards standard --only 'Water Lillies' -o a.pdf", 2).stderr
    run("cards --blanks 9 -o b.pdf")
    assert [page.count("Make Your Own Mayhem!") for page in texts("b.pdf")] == [9]
    assert "57 cards" in run(f"cards standard {deck(2)} --blanks 1 -o c.pdf").stdout


def test_an_impossible_card_says_what_would_fit(run):
    assert "135 x 197 mm" in run("cards standard --paper a5 --card-size 150x220 -o c.pdf", 2).stderr
    run(f"cards {deck(1)} --paper a5 --card-size 135x197 -o c.pdf")
