"""Reprinting only what has changed in a whole kit."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

import pnp
from tests.economies import printing_only
from tests.helpers import images, texts, write

JUNGLE = "game: jungle\nrules: classic\nplayers: 2\nsize: 36\nladders: {5: 20}\nsnakes: {12: 2, 35: 27}\n"
SMALL = "game: jungle\nrules: classic\nplayers: 2\nsize: 12\nsnakes: {11: 2}\n"
TRAIL = "game: moose\nplayers: 2\nlength: 12\ncrossings: {6: Beaver Dam}\n"
DECK = "title,spaces,count,text\nMud Bath,-2,2,Squelch.\nDownhill,3,4,Whee!\n"
PLAIN = {"theme": "low-ink", "board_size": "fit"}  # whose pages are quick to compare
PLAINLY = "--theme low-ink --board-size fit"
pytestmark = pytest.mark.usefixtures("rough_times")


@pytest.fixture(autouse=True)
def files(own_folder):
    write("old.yaml", JUNGLE)
    write("new.yaml", JUNGLE.replace("12: 2", "12: 1"))
    write("old.csv", DECK)
    write("small.yaml", SMALL)
    write("small-new.yaml", SMALL.replace("11: 2", "11: 3"))
    write("trail.yaml", TRAIL)


def pixels(path):
    return [image.tobytes() for image in images(path, 40)]


def written(game):
    return sorted(path.name for path in Path("out", game, "changes").glob("*"))


@pytest.mark.parametrize(
    ("options", "sheets"), [("", 1), ("--sets 2 --theme low-ink", 2), ("--booklet --theme low-ink", 1)]
)
@printing_only("board", "rulebook")
def test_the_old_kit_with_the_changed_sheets_laid_in_is_the_new_kit(run, options, sheets):
    run(f"build --board old.yaml {options}")
    run(f"build --board new.yaml {options} -o whole")
    changed = json.loads(run(f"build --board new.yaml --since old.yaml {options} --json").stdout)[
        "changed_pages"
    ]
    assert len(changed["board"]) == sheets and "pieces" not in changed
    assert written("jungle") == sorted(f"{name}.pdf" for name in changed)
    for name in ("board", "rulebook"):
        pages = pixels(f"out/jungle/{name}.pdf")
        for number, page in zip(changed[name], pixels(f"out/jungle/changes/{name}.pdf"), strict=True):
            pages[number - 1] = page
        assert pages == pixels(f"whole/jungle/{name}.pdf")
    if "--booklet" in options:
        fronts = changed["rulebook"][::2]
        assert changed["rulebook"][1::2] == [front + 1 for front in fronts] and all(n % 2 for n in fronts)
        preferences = PdfReader("out/jungle/changes/rulebook.pdf").root_object["/ViewerPreferences"]
        assert preferences["/Duplex"] == "/DuplexFlipShortEdge"


@pytest.mark.usefixtures("words_only")
def test_a_changed_card_leaves_the_board_the_pieces_and_the_blanks_alone(run):
    write("new.csv", DECK.replace("Squelch", "Splat"))
    said = run(f"build --board trail.yaml --deck new.csv --since old.csv --blanks 2 {PLAINLY}").stdout
    assert "0 new, 2 changed and 6 unchanged" in said and '2 x "Mud Bath"' in said
    assert not {"board.pdf", "pieces.pdf"} & set(written("moose"))
    (page,) = texts("out/moose/changes/cards.pdf")
    assert page.count("Splat") == 2 and "Downhill" not in page and "Make Your Own" not in page


@pytest.mark.usefixtures("words_only")
def test_with_no_change_an_earlier_runs_files_go_and_no_others(run):
    first = pnp.build(board="small-new.yaml", since="small.yaml", **PLAIN)
    assert Path("out/jungle/changes/board.pdf") in first
    Path("out/jungle/changes/mine.pdf").write_text("mine")
    assert "nothing to print" in run(f"build --board small.yaml --since small.yaml {PLAINLY}").stdout
    assert written("jungle") == ["mine.pdf"]


@pytest.mark.usefixtures("words_only")
def test_a_shop_gets_the_whole_of_a_book_that_it_binds():
    pnp.build(board="small-new.yaml", since="small.yaml", shop=True, **PLAIN)
    pnp.build(board="small-new.yaml", shop=True, **PLAIN)
    assert written("jungle") == ["board.pdf", "box.pdf", "rulebook.pdf"]
    assert texts("out/jungle/changes/rulebook.pdf") == texts("out/jungle/rulebook.pdf")


@pytest.mark.usefixtures("words_only")
def test_a_new_title_is_said_to_change_the_cards_back(run):
    write("titled.yaml", f"{TRAIL}title: Class Four\n")
    said = run(f"build --board titled.yaml --deck old.csv --since trail.yaml {PLAINLY}").stdout
    assert "back has changed" in said


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"since": ["old.yaml", "new.yaml"]}, "one kit's old files"),
        ({"since": ["old.yaml", "old.csv"]}, "one kit's old files"),
        ({"since": "trail.yaml", "board": "new.yaml"}, "for jungle, not for moose"),
        ({"since": "nowhere.yaml"}, "no such file"),
        ({"since": {"game": "jungle", "size": 30, "snakes": {40: 2}}}, "40"),
    ],
)
def test_old_files_that_make_no_one_kit_are_refused(given, words):
    with pytest.raises((pnp.OptionError, pnp.FileError), match=words):
        pnp.build(**given)
    assert not Path("out").exists()
