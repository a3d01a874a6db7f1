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
    tab.drag(12, 23)  # a ladder's foot on to its top
    expect(page.locator(".prompt")).to_contain_text("It goes from 12 to 23 already")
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

    studio.use_a_worker("thumbnails")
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


def test_tuning_is_offered_and_blocks_nothing(studio, visit, low_ink):
    studio.use_a_worker("tune")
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


def test_a_trail_drawn_over_a_photo(studio, visit, low_ink, run):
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


@pytest.mark.parametrize(("width", "height"), [(360, 600), (390, 664), (768, 1024)])
def test_by_touch(edit_board, width, height):
    write("b.yaml", BOARD.replace("27: 14", "27: 2"))
    tab = edit_board(width=width, height=height, has_touch=True, is_mobile=True, color_scheme="dark")
    page, touch = tab.page, tab.visit.touch
    touch(tab.middle(2))
    expect(tab.button("Take it out")).to_be_in_viewport()
    # All of the board that was in sight still is.
    prompt, bar, board = (page.locator(part).bounding_box() for part in (".prompt", ".board-bar", ".sheet"))
    is_beside = prompt["x"] >= board["x"] + board["width"]
    assert is_beside or prompt["y"] + prompt["height"] <= max(board["y"], bar["y"] + bar["height"]) + 1
    tab.visit.check_access()
    touch(tab.middle(4))
    tab.has(27, "snake to 4")

    touch(tab.middle(8), tab.middle(20))  # swipes, which only scroll
    page.wait_for_timeout(600)
    touch(tab.middle(16), tab.middle(5))
    page.wait_for_timeout(600)
    tab.square(20).scroll_into_view_if_needed()
    touch(tab.middle(17), tab.middle(20), rest=700)
    tab.has(17, "ladder to 20")
    assert jumps() == ({3: 16, 17: 20}, {27: 4})

    tab.square(27).tap()
    tab.button("Take it out").tap()
    expect(tab.square(27)).to_have_accessible_name("square 27")
    tab.button("Labels").tap()
    touch(tab.middle(18))
    page.get_by_label("Words").fill("Sing")
    tab.button("Done").tap()
    tab.has(18, "label Sing")
    page.get_by_label("Rules", exact=True).scroll_into_view_if_needed()
    expect(page.get_by_role("status", name="Playing time")).to_be_in_viewport()


def test_a_jump_can_start_on_any_square(edit_board):
    write("b.yaml", BOARD)
    tab = edit_board()
    tab.drag(12, 25)
    tab.drag(25, 12)  # the way back, before pnp has answered
    tab.has(25, "snake to 12")
    tab.square(16).click()
    tab.button("New one").click()
    tab.square(30).click()
    tab.has(16, "ladder to 30")
    tab.page.keyboard.type("14+9\n")
    tab.has(14, "snake to 9")
    assert "  12: 25\n" in Path("b.yaml").read_text() and "  3: 16" in Path("b.yaml").read_text()


def test_a_jump_can_be_moved_again_before_pnp_has_answered(edit_board):
    write("b.yaml", BOARD)
    tab, held = edit_board(), []
    tab.page.route("**/api/edit", lambda route: held.append(route), times=1)
    for start, end in ((35, 2), (2, 4), (14, 10), (10, 9)):
        tab.drag(start, end)
    held[0].continue_()
    tab.has(27, "snake to 9")
    assert jumps() == ({3: 16}, {27: 9, 35: 4})


def test_jumps_as_numbers(edit_board):
    write("b.yaml", BOARD)
    tab = edit_board()
    page, keys = tab.page, tab.page.keyboard
    page.get_by_label("Mice").focus()
    for key in ("Tab", "Enter", *["Tab"] * 4):
        keys.press(key)
    expect(page.get_by_label("Start of the snake on 27")).to_be_focused()

    def press(*each):
        for key in each:
            keys.press(key)

    press(*"18", "Tab")
    page.wait_for_timeout(900)
    press("6", "Enter")
    tab.has(18, "snake to 6")
    expect(page.get_by_label("End of the snake on 18")).to_be_focused()
    press(*"18", "Tab")
    expect(page.get_by_text("Give two squares from 1 to 36.")).to_be_visible()
    press("Tab", "5", "Tab", *"20", "Enter")
    tab.has(5, "ladder to 20")
    expect(page.get_by_label("End of the snake on 18")).to_have_value("618")
    assert jumps() == ({3: 16, 5: 20}, {18: 6})
    tab.visit.check_access()


def test_a_double_click_does_it_once(studio, visit, low_ink):
    start = visit(studio.url)
    start.button("Write cards").dblclick()
    start.page.get_by_label("Title of a new card").wait_for()
    start.page.get_by_role("link", name="Start").click()
    start.button(f"Edit a copy of {pnp.load('jungle-little').name}").dblclick()
    tab = BoardTab(start)
    write("my-jungle-little.yaml", "size: 36\nladders: {3: 16, 8: 20}\nsnakes: {16: 3, 20: 8}\n")
    errors = tab.page.locator(".finding.error")
    expect(errors).to_have_count(2)
    errors.first.get_by_role("button").dblclick(delay=150)
    expect(errors).to_have_count(1)
    tab.saved()
    expect(tab.page.locator(".notice.bad")).to_have_count(0)
    assert sorted(path.name for path in Path().glob("my-*")) == ["my-cards.csv", "my-jungle-little.yaml"]
    assert [found.code for found in pnp.validate("my-jungle-little.yaml")] == ["jump-loop"]


def test_a_drawn_trail_is_kept_and_can_be_changed_and_undone(edit_board):
    write("b.yaml", "game: moose\nlength: 20\n")
    tab = edit_board()
    page, bends = tab.page, tab.page.locator(".pad .bend")
    tab.button("Draw the trail").click()
    box = page.locator(".pad").bounding_box()
    for x, y in ((0.1, 0.9), (0.9, 0.8), (0.8, 0.2), (0.1, 0.1)):
        page.mouse.click(box["x"] + box["width"] * x, box["y"] + box["height"] * y)
    page.keyboard.press("Escape")
    tab.button("Draw the trail").click()
    tab.button("Use this trail").click()
    expect(page.get_by_label("Shape")).to_have_value("drawn")
    drawn = pnp.to_dict("b.yaml")["path"]

    page.get_by_label("Shape").press("ArrowDown")
    expect(page.get_by_label("Shape")).to_have_value("switchback")
    tab.saved()
    assert "path" not in pnp.to_dict("b.yaml")
    page.get_by_label("Shape").press("ArrowUp")
    tab.saved()
    assert pnp.to_dict("b.yaml")["path"] == drawn

    tab.button("Draw the trail").click()
    expect(bends).to_have_count(len(drawn))
    bend = bends.nth(2).bounding_box()
    page.mouse.move(x := bend["x"] + bend["width"] / 2, y := bend["y"] + bend["height"] / 2)
    page.mouse.down()
    page.mouse.move(x, y - 40, steps=3)
    page.mouse.up()
    tab.visit.check_access()
    tab.button("Use this trail").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    def shape(path):
        """Wherever it lies, and however large."""
        first, last = complex(*path[0]), complex(*path[-1])
        return [(complex(*point) - first) / (last - first) for point in path]

    moved = [
        abs(was - now) > 0.02
        for was, now in zip(shape(drawn), shape(pnp.to_dict("b.yaml")["path"]), strict=True)
    ]
    assert moved == [index == 2 for index in range(len(drawn))]
    tab.button("Undo").click()
    tab.saved()
    assert pnp.to_dict("b.yaml")["path"] == drawn


def test_the_label_dialog_shows_how_the_words_are_read(edit_board):
    write("b.yaml", "size: 30\nrules: classic\nsnakes: {17: 5}\n")
    tab = edit_board()
    dialog = tab.page.get_by_role("dialog")
    tab.button("Labels").click()
    tab.square(7).click()
    for words, reading in [
        ("Boys go back 2", "not played, since pnp does not understand it"),
        ("Swap with the leader", "not played, since a square here cannot do that"),
        ("moo or go bak 2", "Read as: If you do it, nothing happens. If not, go back 2 spaces."),
    ]:
        tab.page.get_by_label("Words").fill(words)
        expect(dialog.get_by_role("status")).to_contain_text(reading)
    tab.visit.check_access()
    tab.button("Done").click()
    expect(tab.page.get_by_role("status", name="Playing time")).to_contain_text("if 75% of tries succeed")
