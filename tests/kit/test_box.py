"""`pnp box`, and the box.pdf of a build."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import pnp
from pnp.inputs.inputs import Wanted
from pnp.kit.box.pages import box_pages
from pnp.kit.build import one_kit
from pnp.press.boxes.sheets import OVERLAP, PAD, in_halves, in_parts
from pnp.press.paper import PAPERS
from pnp.scene.geometry import Box, applied
from pnp.scene.outlines import line
from pnp.scene.shapes import Group, Patch, Scene, Text
from pnp.track.art.box.faces import FOOT, front
from pnp.track.art.rulebook.opening import COVER_WIDTH, Fact
from tests.helpers import images, ink_margin, job, leaves, sizes, texts, tiny, write


def deck(cards):
    return write("d.csv", f"title,rule,count\nHop,go ahead 2,{cards}\n")


def inside(page):
    return tuple(map(float, re.search(r"Inside: (\S+) × (\S+) × (\S+) mm", page).groups()))


@pytest.mark.parametrize(
    ("paper", "more", "pages"),
    [
        ("a4", "moose", 3),
        ("letter", "moose --theme space --language de", 3),
        ("a4", "moose --theme low-ink --language es --card-size mini --margin 12", 3),
        ("letter", "moose --theme copier --language fr --card-size tarot", 3),
        ("letter", "jungle", 2),
        ("a4", "jungle --rules classic", 2),
        ("a5", "jungle --board jungle-little", 4),
        ("a4", "jungle --wrap 190x280x50", 3),
        ("letter", "jungle --wrap 12x9x3cm", 1),
    ],
)
def test_each_sheet_has_its_ruler_and_keeps_the_margins(paper, more, pages, run, rough_times):
    told = json.loads(run(f"box {more} --paper {paper} -o b.pdf --json").stdout)
    assert told["files"] == ["b.pdf"] and told["sheets"] == {"b.pdf": pages}
    assert sizes("b.pdf") == [PAPERS[paper]] * pages
    assert all(re.search(r"(100|50)\smm", page) and re.search(r"100\s?%", page) for page in texts("b.pdf"))
    margin = 12 if "--margin" in more else 6.35
    assert all(ink_margin(page, 100) > margin - 0.3 for page in images("b.pdf", 100))
    if "copier" in more:
        assert all(np.ptp(np.asarray(page), axis=2).max() == 0 for page in images("b.pdf"))


@pytest.mark.usefixtures("words_only")
def test_it_has_the_title_the_players_and_the_rulebooks_time(run):
    board = pnp.to_dict("moose-short") | {"title": "Elk Escape"}
    pnp.render("box", "b.pdf", board=board, players=3)
    pnp.render("rulebook", "r.pdf", board=board, players=3)
    (time,) = re.findall(r"(\d+ minutes) for 3 players", texts("r.pdf")[0])
    for page in texts("b.pdf"):
        assert "Elk Escape" in page and f"3 players · {time}" in page


@pytest.mark.parametrize(
    ("cards", "more", "thick"),
    [
        (30, "", 33 * 0.3),  # with three aids
        (30, "--blanks 20", 53 * 0.3),
        (30, "--backs fold", 33 * 0.6),
        (30, "--backs long-edge", 33 * 0.3),
        (30, "--card-thickness 0.02in", 33 * 0.508),
        (30, "--card-size mini", 30 * 0.3),  # which the aids are too large to go with
        (200, "", 102 * 0.3),  # in two boxes
    ],
)
@pytest.mark.usefixtures("words_only")
def test_the_tuck_box_is_as_thick_as_the_deck(cards, more, thick, run, rough_times):
    run(f"box moose --deck {deck(cards)} {more} --only tuck-box -o b.pdf")
    pages = texts("b.pdf")
    assert len(pages) == (2 if cards == 200 else 1) and ("box 2 of 2" in pages[-1]) == (cards == 200)
    assert thick + 0.9 < inside(pages[0])[2] < thick * 1.04 + 1.2


@pytest.mark.usefixtures("words_only")
def test_what_has_no_room_is_named(run):
    run("box moose --only base -o b.pdf")
    base = texts("b.pdf")[0]
    assert "and the cards." in base and "Kept apart" not in base
    run("box moose --wrap 90x120x30 --card-size mini --only wrap -o b.pdf")
    assert "Kept apart: the rules and the board." in texts("b.pdf")[0]


def test_a_build_has_the_same_box_outside_its_kit(run):
    given = f"moose {tiny('moose')} --card-thickness 0.4 --theme low-ink"
    said = run(f"build {given}").stdout
    run(f"box {given} -o b.pdf")
    assert Path("b.pdf").read_bytes() == Path("out/moose/box.pdf").read_bytes()
    kit = texts("out/moose/kit.pdf")
    assert f"comes to {len(kit)} sheets" in said and "takes 3 sheets more" in said
    assert "box.pdf" in kit[0]
    assert "Tuck box" not in " ".join(kit)
    told = json.loads(run(f"build {given} --paper a5 --card-size tarot --json").stdout)
    assert "no-box" in [found["code"] for found in told["findings"]]
    assert "out/moose/kit.pdf" in told["files"] and not Path("out/moose/box.pdf").exists()
    assert "box.pdf" not in " ".join(texts("out/moose/kit.pdf"))


def test_every_box_of_a_set_has_its_mark():
    def words(**options):
        kit = one_kit(job(**options), Wanted(["moose"], ["moose-short"]))
        return [
            [item.text for item, *_ in leaves(page.items) if isinstance(item, Text)]
            for page in box_pages(kit)
        ]

    plain, marked = words(), words(sets=3)
    assert len(marked) == 3 * len(plain) == 9
    for number, page in enumerate(marked):
        mark = str(number % 3 + 1)
        assert page.count(mark) > plain[number // 3].count(mark)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("moose --wrap 100x200", "--wrap: .* is not three lengths; write width x depth x height"),
        ("moose --wrap 100x200x", "is not three lengths"),
        ("moose --wrap 100xwidex30", "--wrap: .*wide.* is no length"),
        ("moose --wrap 19x28x5", "5 mm is out of range; 15 to 1000 mm would do"),
        ("moose --card-thickness 300", "--card-thickness: 300 mm is out of range; 0.05 to 2 mm"),
        ("moose --only wrap", "add --wrap"),
        ("moose --only lid --wrap 100x150x40", "with --wrap there is no lid"),
        ("moose --only lit", "--only: .*lid"),
        ("jungle --wrap 20x20x20 --paper 90x90", "too little room for a wrap"),
        ("jungle --only tuck-box", "jungle has no cards"),
    ],
)
def test_a_wrong_request_says_why(line, said, run, rough_times):
    assert re.search(said, run(f"box {line} -o b.pdf", 2).output) and not Path("b.pdf").exists()


@pytest.mark.parametrize(
    ("line", "said", "flag"),
    [
        (
            "moose --card-size tarot --paper a5 --only tuck-box",
            r"tuck box .* A5 paper: --paper (\S+) would",
            "--paper",
        ),
        ("jungle --paper 90x120", r"holds the pieces does not fit .* --paper (\S+) would", "--paper"),
        ("jungle --wrap 1000x1000x50 --paper a5", r"24 is the most: .* up to (\S+)", "--wrap"),
    ],
)
@pytest.mark.usefixtures("words_only")
def test_a_box_too_large_for_the_paper_says_what_would_do(line, said, flag, run, rough_times):
    (advice,) = re.findall(said, run(f"box {line} -o b.pdf", 2).output)
    run(f"box {line} {flag} {advice} -o b.pdf")


@pytest.mark.parametrize("size", [(65, 90), (137, 205)])
def test_the_facts_keep_to_the_foot_of_a_cover(size):
    """Above it is the ribbon of a theme's own cover."""
    cover = front(job().look, Scene(*size), [Fact("2", "players"), Fact("5", "minutes")], None)
    tops = [
        min(point[1::2])
        for item in cover.items
        if isinstance(item, Patch)
        for _, point in item.outline
        if point
    ]
    assert size[1] - min(tops) < FOOT * size[0] / COVER_WIDTH


@pytest.mark.usefixtures("words_only")
def test_a_lid_can_be_had_where_a_tuck_box_cannot(run):
    run("box moose --card-size tarot --paper a5 --only base -o b.pdf")


def windows(parts):
    """What each part shows of the whole."""
    clips = [next(item for item in part.items[0].items if isinstance(item, Group)).clip for part in parts]
    corners = [np.array([point for _, point in clip if point]) for clip in clips]
    return [Box(*each.min(axis=0), *np.ptp(each, axis=0)) for each in corners]


@pytest.mark.parametrize(
    ("cut", "width", "height"), [(in_halves, 250, 360), (in_parts, 300, 500), (in_parts, 400, 40)]
)
def test_the_parts_of_what_is_too_large_make_it_whole(cut, width, height):
    room, ink = Box(0, 0, 197, 270), Patch(line((0, 0), (1, 1)), None, "#123456", 1)
    parts = cut(job().look, Scene(width, height, (ink,)), room)
    shown = windows(parts)
    assert len(parts) > 1 and sum(box.width * box.height for box in shown) == pytest.approx(width * height)
    assert len({box[:2] for box in shown}) == len(parts)
    for part, box in zip(parts, shown):
        assert min(part.width, part.height) <= room.width and max(part.width, part.height) <= room.height
        (matrix,) = (matrix for item, matrix, _ in leaves(part.items) if item is ink)
        assert all(0 <= length <= PAD + 1e-6 for length in applied(matrix, box.x, box.y))
        strips = int(box.right < width - 1) + int(box.bottom < height - 1)
        assert [getattr(item, "text", "") for item, *_ in leaves(part.items)].count("glue") == strips
        assert part.height - box.height < OVERLAP + 1
