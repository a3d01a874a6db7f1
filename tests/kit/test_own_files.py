"""Only the file that was named, and pnp's own files, are replaced or removed."""

import json
import os
import shutil
import stat
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

import pnp
from tests.helpers import TINY_DECK, TINY_JUNGLE, TINY_TRAIL, tiny, write

TWO_PAGES, ONE_PAGE = "cards --blanks 10 --dpi 20", "cards --blanks 1 --dpi 20"
PLAIN_KIT = {"board": TINY_TRAIL, "theme": "low-ink"}
TABLE = Path("out/moose/tabletop-simulator")
pytestmark = pytest.mark.usefixtures("coarse_exports", "rough_times")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")


def everything():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "mine"),
    [
        (f"{TWO_PAGES} -o holiday.png", "holiday-02.png"),
        (f"{TWO_PAGES} -o holiday.svg", "holiday-01.svg"),
        (f"{ONE_PAGE} --shop -o cards.pdf", "cards-backs.pdf"),
        ("build {jungle} --quick", "out/jungle/board.pdf"),
        ("build {moose} --quick --since old.csv", "out/moose/changes/cards.pdf"),
        ("export jungle {jungle} --to tabletop-simulator", "out/jungle/tabletop-simulator/jungle.json"),
        ("export moose {moose} --to make-playing-cards", "out/moose/make-playing-cards/parts.csv"),
    ],
)
def test_a_users_file_in_the_way_stops_everything_until_it_is_moved(run, command, mine):
    command = command.format(moose=tiny("moose"), jungle=f"{tiny('jungle')} --rules classic")
    command += " --theme low-ink"
    write("old.csv", "title,spaces,text\nMud,-1,Squelch")
    write(mine, "mine")
    before = everything()
    said = run(command, 1).stderr
    assert Path(mine).name in said and "move or delete it" in said
    assert everything() == before
    os.rename(mine, "moved")
    run(command)
    run(command)  # over its own


def test_the_api_refuses_too_and_a_named_file_is_replaced():
    write("a-01.png", "mine"), write("a.pdf", "mine")
    with pytest.raises(pnp.FileError, match="not one that pnp wrote"):
        pnp.render("cards", "a.png", blanks=10, dpi=20)
    assert pnp.render("cards", "a.pdf", blanks=1)[0].read_bytes().startswith(b"%PDF")


def painted(path):
    with Image.open(path) as image:
        image.rotate(180).save(path)


def retitled(path):
    Path(path).write_bytes(Path(path).read_bytes().replace(b"<title>", b"<title>My "))


def overwritten(path):
    Path(path).write_bytes(Path(path).read_bytes().replace(b"/Simplex", b"/Duplex "))


def annotated(path, **how):
    writer = PdfWriter(path, **how) if how else PdfWriter(clone_from=path)
    writer.pages[0].rotate(90)
    writer.write(path)


@pytest.mark.parametrize(
    ("command", "file", "edit"),
    [
        (f"{TWO_PAGES} -o a.png", "a-01.png", painted),
        (f"{TWO_PAGES} -o a.svg", "a-01.svg", retitled),
        (f"{ONE_PAGE} --shop -o a.pdf", "a-backs.pdf", annotated),
        (f"{ONE_PAGE} --shop -o a.pdf", "a-backs.pdf", overwritten),
        (f"{ONE_PAGE} --shop -o a.pdf", "a-backs.pdf", lambda path: annotated(path, incremental=True)),
    ],
)
def test_a_file_that_was_edited_is_the_users(run, command, file, edit):
    run(command)
    edit(file)
    before = everything()
    run(command, 1)
    assert everything() == before


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_the_pages_of_another_length_go_but_no_copy_or_named_file(run, kind):
    run(f"cards --blanks 19 --dpi 20 -o a.{kind}")
    run(f"{ONE_PAGE} -o a-05.{kind}")
    shutil.copy(f"a-03.{kind}", f"a-2024.{kind}"), write(f"a-04.{kind}", "mine")
    others = {f"a-{number}.{kind}" for number in ("04", "05", "2024")}
    for command, own in ((ONE_PAGE, {f"a.{kind}"}), (TWO_PAGES, {f"a-01.{kind}", f"a-02.{kind}"})):
        run(f"{command} -o a.{kind}")
        assert everything().keys() == others | own


def test_a_second_file_goes_when_it_is_not_needed(run):
    run(f"{ONE_PAGE} --shop -o a.pdf")
    run(f"{ONE_PAGE} --shop --backs long-edge -o a.pdf")
    assert list(everything()) == ["a.pdf"]


@pytest.mark.usefixtures("words_only")
def test_a_kits_folder_holds_only_the_last_build_and_the_users_files(run):
    run(f"build {tiny('jungle')} --shop --sets 2 --theme low-ink")
    assert {"aids.pdf", "table-rules.pdf"} < set(os.listdir("out/jungle"))
    shutil.copy("out/jungle/aids.pdf", "out/jungle/old-aids.pdf"), write("out/jungle/cards.pdf", "mine")
    written = pnp.build(board=TINY_JUNGLE, shop=True, rules="classic", theme="low-ink")
    assert set(os.listdir("out/jungle")) - {path.name for path in written} == {"old-aids.pdf", "cards.pdf"}


def table(cards):
    return set(pnp.export_to("tabletop-simulator", decks=cards, **PLAIN_KIT))


def test_tabletop_simulators_names_follow_the_content():
    first = table(TINY_DECK)
    (TABLE / "moose.json").unlink()  # as when it is moved to the game's folder
    second = table([{"title": "Bog", "spaces": -1}])
    assert {path.name.split("-")[0] for path in second - first} >= {"cards"}
    assert any(path.name.startswith("board-") for path in first & second)
    assert set(TABLE.iterdir()) == second


def test_a_picture_with_no_mark_is_the_users_though_a_saved_object_names_it():
    saved = {"SaveName": "", "ObjectStates": [{"ImageURL": "a/board.png"}]}
    write(TABLE / "moose.json", json.dumps(saved, indent=1))
    Image.new("RGB", (1, 1)).save(TABLE / "board.png")
    assert table(TINY_DECK) | {TABLE / "board.png"} == set(TABLE.iterdir())


def test_a_picture_that_was_edited_is_kept_though_the_export_lists_it():
    front = pnp.export_to("make-playing-cards", decks=TINY_DECK, **PLAIN_KIT)[0]
    painted(front)
    with pytest.raises(pnp.FileError, match=front.name):
        pnp.export_to("make-playing-cards", decks=TINY_DECK, **PLAIN_KIT)


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_permissions_stay_and_are_never_wider_on_the_way(run, monkeypatch, mode):
    os.chmod(write("a.pdf", "old"), mode)
    seen, copymode = [], shutil.copymode
    monkeypatch.setattr(shutil, "copymode", lambda old, new: (seen.append(os.stat(new)), copymode(old, new)))
    run(f"{ONE_PAGE} -o a.pdf")
    assert stat.S_IMODE(os.stat("a.pdf").st_mode) == mode
    assert [(stat.S_IMODE(status.st_mode), status.st_size) for status in seen] == [(0o600, 0)]


@pytest.mark.parametrize(
    "command", [f"{ONE_PAGE} -o a.pdf", "tune jungle-little --minutes 15 --force -o a.yaml"]
)
def test_a_read_only_file_is_called_that(run, command):
    os.chmod(name := write(command.split()[-1], "old"), 0o444)
    said = run(command, 1).stderr
    assert "read-only" in said and "close" not in said and everything() == {name: b"old"}
