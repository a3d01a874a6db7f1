"""Saving, beside other programs, other tabs and a server that stops."""

import os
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
from tests.studio.driving import BoardTab, Served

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
        saving = studio.edit("board", "b.yaml", LADDER).json["saving"]
        assert saving["state"] == "failed" and "another program" in saving["problem"]["message"]
        assert held() == BOARD
    assert studio.edit("board", "b.yaml", LADDER).json["saving"] == {"state": "saved"}
    assert "5: 20" in held() and sorted(os.listdir()) == ["b.yaml"]


def test_a_file_replaced_by_renaming_is_not_overwritten_though_its_size_and_time_are_the_same(studio):
    file, status = studio.ask("/api/open", {"kind": "board", "name": "b.yaml"}).json, os.stat("b.yaml")
    replace_by_renaming(THEIRS)
    os.utime("b.yaml", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert studio.edit("board", "b.yaml", LADDER, file=file).json["saving"]["state"] == "conflict"
    assert held() == THEIRS


def test_an_edit_that_is_sent_twice_is_saved_once(studio):
    file = studio.ask("/api/open", {"kind": "board", "name": "b.yaml"}).json
    assert [studio.edit("board", "b.yaml", LADDER, file=file).json["saving"]["state"] for _ in "12"] == [
        "saved"
    ] * 2
    assert held().count("5: 20") == 1


def test_a_full_disk_leaves_the_file_whole(studio, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "no space left" in studio.edit("board", "b.yaml", LADDER).json["saving"]["problem"]["message"]
    assert held() == BOARD and os.listdir() == ["b.yaml"]


@posix
def test_permissions_and_links_inside_the_folder_are_kept(studio):
    os.chmod("b.yaml", 0o640)
    os.symlink("b.yaml", "link.yaml")
    studio.edit("board", "link.yaml", LADDER)
    assert "5: 20" in held() and os.path.islink("link.yaml") and os.stat("b.yaml").st_mode & 0o777 == 0o640
    os.chmod("b.yaml", 0o440)
    assert (
        "read-only"
        in studio.edit("board", "b.yaml", LADDER | {"now": [6, 21]}).json["saving"]["problem"]["message"]
    )


@posix
def test_an_edit_waits_for_a_lock(edit_board):
    tab = edit_board()
    with locked("flock"):
        tab.drag(5, 20)
        tab.drag(6, 21)
        expect(tab.page.get_by_role("alert").first).to_contain_text("another program has it locked")
        expect(tab.square(6)).to_have_accessible_name("square 6, ladder to 21")
        expect(tab.page.locator("#saved")).to_have_text("Not saved")
        assert held() == BOARD
        assert "6: 21" in tab.visit.download(tab.button("Download my version")).read_text()
        tab.visit.check_access()
    tab.saved()
    assert pnp.to_dict("b.yaml")["ladders"] == {3: 16, 5: 20, 6: 21}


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
    second.page.close()
    write("b.yaml", BOARD)
    tab.has(27, "snake to 14")
    os.remove("b.yaml")
    expect(tab.page.get_by_text("b.yaml was deleted or moved")).to_be_visible()
    assert not os.path.exists("b.yaml")
    tab.button("Save it again").click()
    tab.saved()
    assert held() == BOARD


def test_two_changes_at_once_are_the_users_to_settle(edit_board):
    tab = edit_board()
    tab.page.route("**/api/watch", lambda route: None)  # so that the page cannot hear of it first
    tab.page.wait_for_event("request", lambda request: request.url.endswith("/api/watch"))

    def clash(start):
        write("b.yaml", theirs := f"{THEIRS}name: Theirs {start}\n")
        tab.drag(start, start + 15)
        expect(tab.page.get_by_text("so your edit is not saved")).to_be_visible()
        assert held() == theirs
        return theirs

    theirs = clash(5)
    tab.button("Keep both").click()
    tab.has(29, "snake")
    assert held() == theirs and pnp.to_dict("b-2.yaml")["ladders"] == {3: 16, 5: 20}
    theirs = clash(6)
    tab.button("Use theirs").click()
    tab.saved()
    assert held() == theirs
    tab.button("Undo").click()
    tab.has(6, "ladder to 21")
    theirs = clash(7)
    tab.button("Replace it with mine").click()
    tab.saved()
    assert pnp.to_dict("b.yaml")["ladders"] == {3: 16, 6: 21, 7: 22}
    tab.button("Undo").click()  # and theirs is still to be had
    expect(tab.page.get_by_label("Name of this board")).to_have_value("Theirs 7")


@pytest.mark.parametrize("tab_stays", [True, False])
def test_edits_outlast_a_stopped_server(visit, tab_stays):
    with Served(studio_server()) as first:
        tab = BoardTab(visit(first.url, "#/board?name=b.yaml"))
        other = visit(first.url, beside=tab.visit)
        other.page.get_by_role("heading", name="Make your own").wait_for()
        other.page.goto("about:blank")
    tab.drag(5, 20)
    tab.drag(35, 2)
    expect(tab.page.get_by_role("alert").first).to_contain_text("2 edits not yet saved")
    expect(tab.page.locator(".waiting .jump")).to_have_count(2)
    assert held() == BOARD
    if not tab_stays:
        tab.page.close()
    with Served(studio_server()) as second:
        assert second.port == first.port and second.server.token != first.server.token
        again = BoardTab(visit(second.url, "#/board?name=b.yaml", beside=other))
        again.has(35, "snake to 2")
        if tab_stays:
            tab.has(35, "snake to 2")
    assert held() == BOARD.replace("16}", "16, 5: 20}").replace("14}", "14, 35: 2}")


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
    assert pnp.to_dict("b-2.csv")["ladders"] == {3: 16, 5: 20}
    assert (Path("b.xlsx").read_bytes(), Path("b.csv").read_text()) == (before, "title\nSomebody's cards")
