"""A board's whole making, in Chromium."""

import math
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import pnp
from tests.helpers import texts, write
from tests.studio.driving import BoardTab

BOARD = """# Our board
size: 36  # six by six
ladders:
  3: 16  # the rope
snakes:
  27: 14
"""


def jumps(name="b.yaml"):
    board = pnp.to_dict(name)
    return board["ladders"], board["snakes"]


def test_a_board_from_the_start_page_to_its_pdf(studio, visit, run):
    start = visit(studio.url)
    expect(start.page.get_by_role("heading", name="Treetops")).to_be_visible()
    assert "token" not in start.page.url
    start.check_access()
    start.button("Draw a Jungle board").click()
    tab = BoardTab(start)
    page, name = tab.page, "my-jungle.yaml"
    comments = re.findall("#.*", Path(name).read_text(encoding="utf-8"))

    tab.drag(8, 33, release=False)
    expect(page.locator(".held .jump.ahead")).to_be_attached()
    assert 8 not in jumps(name)[0]
    page.mouse.up()
    tab.has(8, "ladder to 33")
    tab.drag(23, 12)  # a ladder's top on to its foot
    expect(page.locator(".prompt")).to_contain_text("cannot start and end on 12")
    tab.drag(35, 2)  # a new snake
    tab.drag(16, 22)  # a ladder's top
    tab.drag(17, 18)  # a snake's head
    tab.has(18, "snake to 5")
    assert jumps(name) == ({3: 22, 8: 33, 12: 23, 19: 31}, {18: 5, 27: 14, 30: 21, 35: 2})

    page.get_by_label("Title").fill("<b>Class 4</b> & co")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Class 4</b> & co")
    page.get_by_label("Squares", exact=True).fill("5")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Squares", exact=True)).to_have_accessible_description(re.compile("9"))
    page.get_by_label("Squares", exact=True).fill("6x7")
    page.keyboard.press("Enter")
    tab.square(42).wait_for()
    page.get_by_label("Rules", exact=True).select_option("classic")

    tab.button("Labels").click()
    tab.square(7).click()
    page.get_by_label("Words").fill("Hop")
    tab.button("Choose a picture").click()
    page.get_by_label("Search the pictures").fill("frog")
    tab.button("tree frog").click()
    page.get_by_label("What it does").select_option("miss a turn")
    start.check_access()
    tab.button("Done").click()
    tab.has(7, "label Hop")
    tab.drag(7, 9)
    tab.has(9, "label Hop")
    expect(page.get_by_role("status", name="Playing time")).to_contain_text("minutes")
    start.check_access()

    board = pnp.to_dict(name)
    assert (board["size"], board["columns"], board["rules"]) == (42, 6, "classic")
    assert board["labels"] == {9: {"text": "Hop", "art": "tree frog", "rule": "miss a turn"}}
    assert re.findall("#.*", Path(name).read_text(encoding="utf-8")) == comments
    run(f"board {name} --poster -o board.pdf")
    assert all(words in texts("board.pdf")[0] for words in ("<b>Class 4</b> & co", "Hop", "to 33"))

    page.get_by_role("link", name="Start").click()
    picture = page.locator(".tile", has_text=name).locator("img")
    page.wait_for_function("image => image.naturalWidth === 480", arg=picture.element_handle())


def test_a_fault_shows_as_it_is_made_and_its_button_mends_it(edit_board):
    write("b.yaml", BOARD)
    tab = edit_board()
    tab.drag(27, 16)
    tab.has(16, "snake to 14")
    tab.drag(14, 3)
    expect(tab.page.locator(".finding.error")).to_contain_text("never stops")
    expect(tab.page.locator(".faults .error .ring")).to_have_count(2)
    expect(tab.page.get_by_role("status", name="Playing time")).to_contain_text("once mended")
    assert [found.code for found in pnp.validate("b.yaml")] == ["jump-loop"]
    tab.visit.check_access()
    tab.page.locator(".finding.error").get_by_role("button").click()
    expect(tab.page.get_by_text("No faults found.")).to_be_visible()
    tab.saved()
    assert pnp.validate("b.yaml") == []


def test_tuning_is_offered_and_blocks_nothing(studio, visit):
    start = visit(studio.url)
    start.button(f"Edit a copy of {pnp.load('jungle-classic').name}").click()
    tab, name = BoardTab(start), "my-jungle-classic.yaml"
    before = Path(name).read_bytes()
    tab.button("Make it 30 minutes").click()
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.drag(2, 23)  # which withdraws the question, since it was about another board
    tab.has(2, "ladder to 23")
    expect(tab.page.get_by_role("progressbar")).to_be_hidden()
    tab.button("Undo").click()
    expect(tab.square(2)).to_have_accessible_name("square 2")

    tab.page.get_by_label("Minutes", exact=True).fill("45")
    tab.button("Make it 45 minutes").click()
    expect(tab.button("Accept")).to_be_visible()
    assert Path(name).read_bytes() == before
    tab.button("Accept").click()
    expect(tab.button("Accept")).to_be_hidden()
    tab.saved()
    assert pnp.simulate(name, games=300).minutes == pytest.approx(45, rel=0.25)
    tab.page.keyboard.press("Control+z")
    expect(tab.button("Redo")).to_be_enabled()
    tab.saved()
    assert Path(name).read_bytes() == before


def test_a_trail_drawn_over_a_photo(studio, visit, run):
    start = visit(studio.url, color_scheme="dark")
    start.button("Draw a Moose trail").click()
    tab, name = BoardTab(start), "my-moose.yaml"
    page = tab.page
    Image.radial_gradient("L").save(write("desktop/Our drawing.JPG", b""), "JPEG")
    tab.button("Draw the trail").click()
    start.drop(page.get_by_role("dialog"), "desktop/Our drawing.JPG")
    page.wait_for_function("() => document.querySelector('.pad img').naturalWidth > 0")
    box = page.locator(".pad").bounding_box()
    for step in range(81):  # an S, by a shaky hand
        x, y = 0.5 + 0.4 * math.cos(step / 80 * 3 * math.pi), 0.92 - 0.84 * step / 80
        page.mouse.move(
            box["x"] + box["width"] * x + step * 7 % 3, box["y"] + box["height"] * y + step * 5 % 4
        )
        if not step:
            page.mouse.down()
    page.mouse.up()
    start.check_access()
    tab.button("Use this trail").click()
    expect(page.get_by_label("Shape")).to_have_value("drawn")

    tab.button("Crossings").click()
    tab.drag(13, 15)
    tab.square(33).click()
    page.get_by_label("Its name").fill("Gran's Gate")
    page.keyboard.press("Enter")
    tab.has(33, "crossing Gran's Gate")
    tab.button("Seasons").click()
    tab.drag(25, 21)
    tab.has(21, "fall")
    start.check_access()

    board = pnp.to_dict(name)
    assert sorted(board["crossings"]) == [15, 26, 33, 38] and board["seasons"] == [1, 13, 21, 37]
    (first_x, first_y), *_, (last_x, last_y) = board["path"]
    assert first_x > last_x and first_y > last_y
    assert Path("pictures/Our-drawing.jpg").read_bytes() == Path("desktop/Our drawing.JPG").read_bytes()
    run(f"board {name} --poster -o board.pdf")
    assert "Gran's Gate" in texts("board.pdf")[0]


def test_by_keyboard_alone(edit_board):
    write("b.yaml", BOARD)
    tab = edit_board()
    keys = tab.page.keyboard
    for _ in range(30):
        keys.press("Tab")
        if tab.page.evaluate("document.activeElement.dataset.square"):
            break
    for key in ("ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"):
        keys.press(key)
    tab.has(2, "ladder to 23")
    expect(tab.square(23)).to_be_focused()
    keys.type("27")
    keys.press("Delete")
    expect(tab.square(27)).to_have_accessible_name("square 27")
    for key in ("3", "Enter", "PageUp", "Escape", "Control+z"):
        keys.press(key)
    tab.has(27, "snake to 14")
    assert jumps() == ({2: 23, 3: 16}, {27: 14})
    keys.press("Control+Shift+z")
    expect(tab.square(27)).to_have_accessible_name("square 27")


def test_by_touch_on_a_phone(edit_board):
    write("b.yaml", BOARD)
    tab = edit_board(width=390, height=780, has_touch=True, is_mobile=True, color_scheme="dark")
    tab.square(35).tap()
    tab.square(9).tap()
    tab.has(35, "snake to 9")
    finger, (start, end) = tab.page.context.new_cdp_session(tab.page), (tab.middle(5), tab.middle(20))
    for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1)):
        x, y = (a + (b - a) * share for a, b in zip(start, end))
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.has(5, "ladder to 20")
    tab.square(27).tap()
    tab.button("Take it out").tap()
    expect(tab.square(27)).to_have_accessible_name("square 27")
    tab.button("Labels").tap()
    tab.square(18).tap()
    tab.page.get_by_label("Words").fill("Sing")
    tab.button("Done").tap()
    tab.has(18, "label Sing")
    assert jumps() == ({3: 16, 5: 20}, {35: 9})
    tab.visit.check_access()
    tab.page.get_by_label("Rules", exact=True).scroll_into_view_if_needed()
    expect(tab.page.get_by_role("status", name="Playing time")).to_be_in_viewport()
