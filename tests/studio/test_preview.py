import base64
import io
import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from pnp.studio.server import preview_server
from tests.helpers import PLAIN_TRAIL, sizes, texts, write
from tests.studio.driving import Served, on_the_last_port

BOARD = "size: 30\nladders: {4: 14}\nsnakes: {16: 6}\n"


@pytest.fixture
def preview():
    write("b.yaml", BOARD)
    write("d.csv", "title,spaces\nTailwind,3\n")
    with ExitStack() as stack:

        def preview(*files, **given):
            server = on_the_last_port(partial(preview_server, files or ["b.yaml", "d.csv"], given))
            return stack.enter_context(Served(server))

        yield preview


def files_of(server):
    return server.ask("/state").json["files"]


def test_it_serves_this_computer_alone_and_no_file(preview):
    server = preview()
    assert server.server.server_address[0] == "127.0.0.1"
    assert server.ask("/").status == server.ask("/", Host=f"localhost:{server.port}").status == 200
    assert server.ask("/state", Host=f"example.org:{server.port}").status == 403
    paths = ("/b.yaml", "/../b.yaml", "/kit.pdf?file=2", "/kit.pdf?file=-1", "/b.pdf", "/cards.pdf?file=0")
    assert {server.ask(path).status for path in paths} == {404}
    assert server.ask(f"/state?theme={write('other.yaml', 'line_art: true')}").status == 409
    assert {server.ask(f"/api/{route}", {"name": "b.yaml"}).status for route in ("open", "edit", "new")} == {
        404
    }


def test_a_kit_is_not_served_from_a_faulty_file(preview):
    server = preview(theme="low-ink")
    write("d.csv", "title,art\nA,nothing.png")
    assert (server.ask("/kit.pdf?file=0").status, server.ask("/kit.pdf?file=1").status) == (200, 409)


def test_a_fault_in_the_theme_is_no_files_finding(preview):
    state = preview("d.csv", theme=write("mine.yaml", "colors: {ink: nonsense}")).ask("/state").json
    assert [found["file"] for found in state["others"]] == ["mine.yaml"]
    assert (state["files"][0]["findings"], state["files"][0]["printable"]) == ([], False)


def test_a_taken_port_is_said(preview, run):
    assert "cannot be used" in run(f"preview b.yaml --no-open --port {preview().port}", 2).stderr


def marks(server):
    """Each picture's width, and the columns of its pixels that have the colour of an error."""
    for file in files_of(server):
        picture = Image.open(io.BytesIO(base64.b64decode(file["picture"].partition(",")[2])))
        yield (
            picture.width,
            np.nonzero(np.abs(np.asarray(picture, dtype=int) - (208, 2, 27)).sum(axis=2) < 25)[1],
        )


def test_faults_are_marked(preview):
    server = preview()
    assert [len(columns) for _, columns in marks(server)] == [0, 0]
    write("b.yaml", BOARD.replace("16: 6", "14: 4"))
    write("d.csv", "title,count\nFine,1\nOdd,x")
    (_, board), (width, deck) = marks(server)
    assert len(board) > 2000
    assert deck.max() < width * 1.1 / 5  # round the first of five places


def test_a_changed_picture_file_redraws_its_deck(preview):
    def pictures():
        cards = server.ask("/state?page=yes").json["files"][1]["cards"]
        return [*(file["picture"] for file in files_of(server)), cards[0]["picture"]]

    server = preview()
    Image.new("RGB", (9, 9), "red").save("a.png")
    write("d.csv", "title,art\nA,a.png")
    before = pictures()
    Image.new("RGB", (19, 9), "blue").save("a.png")
    assert [picture == old for picture, old in zip(pictures(), before)] == [True, False, False]


def test_it_follows_a_layouts_file(preview):
    slots = '<rect id="title" x="9" y="9" width="40" height="12"/><rect id="rule" x="4" y="66" width="55" height="18"/>'
    frame = '<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9">{}</svg>'
    write("frame.svg", frame.format(slots))
    server = preview("d.csv", theme=write("theme.yaml", "cards: {front: frame.svg}"))
    before = server.ask("/state").json
    write("frame.svg", frame.format(f'<rect width="63.5" height="88.9" fill="red"/>{slots}'))
    (after,) = server.ask(f"/state?after={before['version']}").json["files"]
    assert after["picture"] != before["files"][0]["picture"] and not after["findings"]


def test_blanks_and_sets_count_among_the_sheets(preview):
    assert (
        files_of(preview("d.csv", blanks=9))[0]["facts"][-1]
        == "These cards take 2 sheets of A4, with 9 extra blanks"
    )
    board, deck = files_of(preview(sets=10))
    assert (board["facts"][-1], deck["facts"][-1]) == (
        "The board takes 40 sheets of A4, for 10 sets",
        "These cards take 2 sheets of A4, for 10 sets",
    )


def test_the_page_follows_saves(preview, visit):
    tab = visit(preview().url)
    page = tab.page
    board, deck = page.get_by_role("region", name="b.yaml"), page.get_by_role("region", name="d.csv")
    expect(board).to_contain_text("minutes for 4 players")
    expect(deck.get_by_text("No faults found.")).to_be_visible()
    tab.check_access()

    os.replace(write("b.tmp", BOARD.replace("30", "42")), "b.yaml")  # as many editors save
    expect(board).to_contain_text("42 squares")
    write("b.yaml", BOARD[:-3])
    expect(board).to_contain_text("This is the last good picture.")
    expect(board.locator(".sheet")).to_be_visible()
    os.remove("b.yaml")
    expect(board).to_contain_text("no such file")
    write("b.yaml", BOARD)
    expect(board).to_contain_text("30 squares")

    write("d.csv", "title,count\nA,<img src=x onerror=alert(1)>")
    expect(deck).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator(".findings img, .troubles img").count() == 0

    colored = board.locator(".sheet").screenshot()
    page.select_option("#theme", "low-ink")
    page.select_option("#paper", "Letter")
    expect(board).to_contain_text("4 sheets of Letter")
    page.reload()
    expect(board).to_contain_text("4 sheets of Letter")
    expect(page.locator("#theme")).to_have_value("low-ink")
    assert board.locator(".sheet").screenshot() != colored
    kit = tab.download(board.get_by_text("Download the kit"))
    assert kit.name == "b-kit.pdf" and set(sizes(kit)) == {(215.9, 279.4)}
    expect(board.locator(".row").first).to_have_text(f"Download the kit{len(sizes(kit))} sheets of Letter")


@pytest.mark.parametrize("width", [390, 780])
def test_cards_can_be_read_and_anything_enlarged(preview, visit, width):
    tab = visit(preview("standard", "jungle-little", theme="low-ink").url, width=width, color_scheme="dark")
    card = tab.button("Enlarge Ready, Set").first
    small = card.bounding_box()["width"]
    assert small > 215  # a real one is 240 across
    tab.check_access()
    card.click()
    large = tab.page.get_by_role("dialog").get_by_role("img")
    tab.page.wait_for_function("image => image.naturalWidth > 1000", arg=large.element_handle())
    assert large.bounding_box()["width"] > small
    tab.page.keyboard.press("Escape")
    sheet = tab.page.locator(".sheet:visible")
    small = sheet.bounding_box()["width"]
    tab.button("Enlarge the board").click()
    assert sheet.bounding_box()["width"] > 1.4 * small


def test_a_faulty_deck_is_in_view_beside_a_good_trail(preview, visit):
    rows = "".join(f"Card {number},1\n" for number in range(70))
    write("d.csv", f"title,count\n{rows}Last,lots")
    tab = visit(preview(write("trail.yaml", PLAIN_TRAIL), "d.csv").url, width=390)
    expect(tab.page.get_by_role("alert").get_by_text("d.csv, line 72")).to_be_in_viewport()
    expect(tab.page.get_by_text("No faults found.")).to_have_count(0)
    expect(tab.page.get_by_role("region", name="trail.yaml")).to_contain_text(
        "until the errors in d.csv are mended"
    )
    expect(tab.page.locator(".card-tile").first).to_have_class("card-tile error")
    tab.check_access()


def test_the_theme_the_settings_and_a_restart(preview, visit):
    write("mine.yaml", "colors: {ink: nonsense}")
    server = preview("b.yaml", theme="mine.yaml")
    page = visit(server.url).page
    board = page.get_by_role("region", name="b.yaml")
    expect(page.locator(".others")).to_contain_text("mine.yaml · line 1")
    expect(board.locator(".finding")).to_have_count(0)
    write("mine.yaml", "line_art: true")
    expect(board.get_by_text("No faults found.")).to_be_visible()

    page.select_option("#paper", "Legal")
    expect(board).to_contain_text("of Legal")
    write("pnp.toml", 'paper = "a3"')
    expect(board).to_contain_text("of A3")
    write("pnp.toml", "paper = a3")
    expect(page.get_by_role("alert")).to_contain_text("pnp.toml, line 1")
    os.remove("pnp.toml")

    server.stop()
    expect(page.locator("#status")).to_contain_text("pnp preview has stopped")
    assert preview("b.yaml", theme="copier", players="2").port == server.port
    expect(board).to_contain_text("for 2 players")
    expect(page.locator("#theme")).to_have_value("copier")


def test_every_part_is_offered_and_a_failed_download_is_said(preview, visit):
    tab = visit(preview("d.csv", "standard", theme="low-ink").url)
    backs = tab.download(tab.button("backs.pdf").first)
    assert backs == Path("downloads/moose-standard-d-standard-backs.pdf") and len(texts(backs)) == 1
    assert "Tuck box" in texts(tab.download(tab.button("box.pdf").first))[0]
    tab = visit(preview("d.csv", card_size="300x400").url)
    tab.button("Download the kit").click()
    expect(tab.page.get_by_role("region", name="d.csv")).to_contain_text("kit.pdf could not be made")


def test_a_save_keeps_the_focus_and_the_scrolling(preview, visit):
    rows = "title,art\n" + "".join(f"Card {number},bad{number}.png\n" for number in range(30))
    write("d.csv", rows)
    tab = visit(preview("d.csv").url)
    side = tab.page.get_by_role("group", name="About d.csv")
    expect(side).to_contain_text("bad29")
    tab.button("Download the kit").focus()
    side.evaluate("side => side.scrollTop = 900")
    write("d.csv", rows + "More,worse.png")
    expect(side).to_contain_text("worse")
    expect(tab.button("Download the kit")).to_be_focused()
    assert side.evaluate("side => side.scrollTop") == pytest.approx(900, abs=40)  # a fact above may rewrap


def test_the_banners_leave_a_low_window_for_the_files(preview, visit):
    names = [write(f"{name}.csv", "title,count\nA," + "lots and " * 5) for name in "abc"]
    tab = visit(preview(*names).url, width=480, height=400)
    expect(tab.button("Show c.csv")).to_be_in_viewport(ratio=0.9)
    assert tab.page.get_by_role("alert").bounding_box()["height"] <= 100
    tab.check_access()
