"""Saving, beside other programs, other tabs and a server that stops."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

import pnp
from pnp.studio.server import studio_server
from tests.helpers import write
from tests.studio.driving import PATIENCE, BoardTab, Served

BOARD = "# Ours\nsize: 36\nladders: {3: 16}\nsnakes: {27: 14}  # the big one\n"
THEIRS = BOARD.replace("27: 14", "29: 14")
LADDER = {"do": "jump", "was": None, "now": [5, 20]}
HOLDER = """
import fcntl, sys
file = open("b.yaml", "r+")
getattr(fcntl, sys.argv[1])(file, fcntl.LOCK_EX)
print(flush=True)
sys.stdin.read()
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="these are POSIX's locks")


@pytest.fixture(autouse=True)
def board(own_folder):
    write("b.yaml", BOARD)


def held():
    return Path("b.yaml").read_text()


def why_unsaved(studio, edit):
    return studio.edit("board", "b.yaml", edit).json["trouble"]["problem"]["message"]


def replace_by_renaming(text):
    os.replace(write("b.tmp", text), "b.yaml")


@contextmanager
def locked(how):
    if how.startswith((".", "~")):
        yield write(how, "")
        os.remove(how)
        return
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, how], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        yield


@posix
@pytest.mark.parametrize("how", ["flock", "lockf", ".~lock.b.yaml#", "~$b.yaml"])
def test_a_file_that_another_program_holds_is_left_alone(studio, how):
    with locked(how):
        assert "another program" in why_unsaved(studio, LADDER)
        assert held() == BOARD
    assert "trouble" not in studio.edit("board", "b.yaml", LADDER).json
    assert "5: 20" in held() and sorted(os.listdir()) == ["b.yaml"]


def test_a_file_replaced_by_renaming_is_not_overwritten_though_its_size_and_time_are_the_same(studio):
    file, status = studio.ask("/api/open", {"kind": "board", "name": "b.yaml"}).json, os.stat("b.yaml")
    replace_by_renaming(THEIRS)
    os.utime("b.yaml", ns=(status.st_atime_ns, status.st_mtime_ns))
    studio.edit("board", "b.yaml", LADDER, file=file)
    assert held() == THEIRS.replace("16}", "16, 5: 20}")


def test_an_edit_that_is_sent_twice_is_saved_once(studio):
    file = studio.ask("/api/open", {"kind": "board", "name": "b.yaml"}).json
    assert not any("trouble" in studio.edit("board", "b.yaml", LADDER, file=file).json for _ in "12")
    assert held().count("5: 20") == 1


def test_a_full_disk_leaves_the_file_whole(studio, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "no space left" in why_unsaved(studio, LADDER)
    assert held() == BOARD and os.listdir() == ["b.yaml"]


@posix
def test_permissions_and_links_inside_the_folder_are_kept(studio):
    os.chmod("b.yaml", 0o640)
    os.symlink("b.yaml", "link.yaml")
    studio.edit("board", "link.yaml", LADDER)
    assert "5: 20" in held() and os.path.islink("link.yaml") and os.stat("b.yaml").st_mode & 0o777 == 0o640
    os.chmod("b.yaml", 0o440)
    assert "read-only" in why_unsaved(studio, LADDER | {"now": [6, 21]})


@posix
def test_an_edit_waits_for_a_lock(edit_board):
    tab = edit_board()
    with locked("flock"):
        tab.drag(5, 20)
        expect(tab.page.get_by_role("alert").first).to_contain_text("another program has it locked")
        expect(tab.square(5)).to_have_accessible_name("square 5, ladder to 20")
        expect(tab.page.locator("#saved")).to_have_text("Not saved")
        tab.drag(6, 21)  # which is not taken, since editing is off
        assert held() == BOARD
        tab.visit.check_access()
    tab.saved()
    with locked("flock"):
        tab.drag(7, 22)
        tab.button("Give up that edit").click()
        expect(tab.square(7)).to_have_accessible_name("square 7")
    tab.saved()
    assert pnp.to_dict("b.yaml")["ladders"] == {3: 16, 5: 20}


def test_changes_elsewhere_are_followed(edit_board):
    tab = edit_board()
    replace_by_renaming(THEIRS)
    tab.has(29, "snake to 14")
    expect(tab.page.get_by_text("b.yaml was changed elsewhere")).to_be_visible()
    second = edit_board(beside=tab.visit)
    second.drag(5, 20)
    tab.has(5, "ladder to 20")
    write("b.yaml", "size: [")
    expect(tab.page.get_by_text("it cannot be read as a board")).to_be_visible()
    assert held() == "size: ["
    second.visit.leave()
    write("b.yaml", BOARD)
    tab.has(27, "snake to 14")
    os.remove("b.yaml")
    expect(tab.page.get_by_text("b.yaml was deleted or moved")).to_be_visible()
    assert not os.path.exists("b.yaml")
    tab.button("Save it again").click()
    tab.saved()
    assert held() == BOARD


def deafened(tab):
    """So that the page cannot hear of a change before it makes its own."""
    unanswered = []
    tab.page.route("**/api/watch", lambda route: unanswered.append(route))
    for _ in range(PATIENCE // 20):
        if unanswered:
            return tab
        tab.page.wait_for_timeout(20)
    pytest.fail("the page does not watch its file")


def test_changes_to_different_things_are_merged_and_to_one_thing_refused(edit_board, monkeypatch):
    monkeypatch.setattr("pnp.studio.routes.documents.PATIENCE", 0.2)  # so that its last watch is soon over
    tab = deafened(edit_board())
    write("b.yaml", f"{THEIRS}# from the editor\n")
    tab.drag(5, 20)
    tab.has(29, "snake to 14")
    assert held() == THEIRS.replace("16}", "16, 5: 20}") + "# from the editor\n"
    write("b.yaml", theirs := held().replace("29: 14", "29: 2"))
    tab.drag(14, 10)
    expect(tab.page.get_by_text("The same thing has been changed elsewhere")).to_be_visible()
    tab.has(29, "snake to 2")
    assert held() == theirs


def test_undo_takes_back_only_this_pages_own_edit(edit_board):
    tab = edit_board()
    other = edit_board(beside=tab.visit)
    tab.drag(14, 10)
    other.has(27, "snake to 10")
    other.drag(33, 22)
    other.has(33, "snake to 22")
    write("b.yaml", f"{held()}# from the editor\n")
    tab.has(33, "snake to 22")
    tab.page.bring_to_front()
    tab.button("Undo").click()
    tab.has(27, "snake to 14")
    assert held() == BOARD.replace("14}", "14, 33: 22}") + "# from the editor\n"
    other.has(27, "snake to 14")  # or it might still say 10 from before, and take up the undo as it drags
    tab.button("Redo").click()
    other.has(27, "snake to 10")
    other.drag(10, 9)
    tab.has(27, "snake to 9")
    tab.page.bring_to_front()
    tab.button("Undo").click()
    expect(tab.page.get_by_text("That edit was not undone")).to_be_visible()
    assert pnp.to_dict("b.yaml")["snakes"] == {27: 9, 33: 22}


def test_a_dialog_writes_only_what_was_changed_in_it(edit_board):
    write("b.yaml", BOARD + "labels: {7: Hop}\n")
    tab = edit_board()
    tab.button("Labels").click()
    tab.square(7).click()
    write("b.yaml", BOARD + "labels: {7: Skip}\n")
    tab.has(7, "label Skip")
    tab.page.get_by_label("What it does").select_option("miss a turn")
    tab.button("Done").click()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    assert pnp.to_dict("b.yaml")["labels"] == {7: {"text": "Skip", "rule": "miss a turn"}}

    tab.square(7).click()
    tab.page.get_by_label("Words").fill("Mine")
    write("b.yaml", theirs := held().replace("Skip", "Theirs"))
    tab.has(7, "label Theirs")
    tab.button("Done").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Press Done again to replace that")
    assert held() == theirs
    tab.button("Done").click()
    tab.has(7, "label Mine")


def test_with_the_server_stopped_editing_is_off_and_what_was_typed_is_kept(visit, low_ink):
    with Served(studio_server()) as first:
        tab = BoardTab(visit(first.url, "#/board?name=b.yaml"))
        tab.drag(5, 20)
        tab.has(5, "ladder to 20")
        squares = tab.page.get_by_label("Squares", exact=True)
        squares.fill("4")
    expect(tab.page.get_by_role("alert").first).to_contain_text("editing is off")
    tab.page.keyboard.type("99")
    tab.drag(35, 2)
    tab.page.keyboard.press("Control+z")
    expect(squares).to_have_value("4")
    expect(tab.page.locator(".waiting .jump")).to_have_count(0)
    tab.visit.check_access()
    with Served(studio_server()) as second:
        assert second.port == first.port and second.server.token != first.server.token
        visit(second.url, "#/board?name=b.yaml", beside=tab.visit)
        tab.saved()
        expect(squares).to_be_focused()
        tab.page.keyboard.type("2\n")
        tab.square(42).wait_for()
    assert held() == BOARD.replace("16}", "16, 5: 20}").replace("36", "42")


def test_a_file_can_be_renamed_but_never_over_another(edit_board):
    write("taken.yaml", THEIRS)
    tab = edit_board()
    tab.drag(5, 20)
    tab.button("Rename").click()
    tab.page.get_by_label("Its name").fill("taken")
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("a file of that name already")
    tab.page.get_by_label("Its name").fill("Class 4")
    tab.page.keyboard.press("Enter")
    expect(tab.page).to_have_url(re.compile("name=Class-4.yaml"))
    tab.button("Undo").click()
    expect(tab.square(5)).to_have_accessible_name("square 5")
    assert {path.name: path.read_text() for path in Path().glob("*.yaml")} == {
        "Class-4.yaml": BOARD,
        "taken.yaml": THEIRS,
    }


def test_a_workbook_is_never_rewritten(edit_board):
    book = openpyxl.Workbook()
    for row in (("size", 36), ("ladder", 3, 16), ("snake", 27, 14)):
        book.active.append(row)
    book.save("b.xlsx")
    before = Path("b.xlsx").read_bytes()
    write("b.csv", "title\nSomebody's cards")
    tab = edit_board("b.xlsx")
    expect(tab.page.get_by_text("Your edits will go to a CSV file beside it")).to_be_visible()
    tab.drag(5, 20)
    expect(tab.page.get_by_text("Your edits are saved in b-2.csv")).to_be_visible()
    tab.page.reload()
    tab.has(5, "ladder to 20")
    again = edit_board("b.xlsx")
    again.drag(6, 21)
    again.has(5, "ladder to 20")
    again.has(6, "ladder to 21")
    assert pnp.to_dict("b-2.csv")["ladders"] == {3: 16, 5: 20, 6: 21} and not Path("b-3.csv").exists()
    assert (Path("b.xlsx").read_bytes(), Path("b.csv").read_text()) == (before, "title\nSomebody's cards")


def test_an_edit_that_would_lose_a_comment_is_refused_and_a_plain_copy_is_offered(edit_board):
    original = write("c.json", text := '// Ours\n{"size": 36, "ladders": {"3": 16}}\n')
    tab = edit_board(original)
    tab.drag(5, 20)
    expect(tab.page.locator(".notice.bad")).to_contain_text("keep the // comments")
    tab.button("Edit a plain copy").click()
    expect(tab.page.locator(".file-head")).to_contain_text("c-plain.yaml")
    tab.has(3, "ladder to 16")
    tab.drag(5, 20)
    tab.has(5, "ladder to 20")
    assert pnp.load("c-plain.yaml").leads == {3: 16, 5: 20}
    assert Path(original).read_text() == text
