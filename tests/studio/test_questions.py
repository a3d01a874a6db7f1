"""Games that teach: questions on cards and on squares, and cards with their own type and back."""

import re
from pathlib import Path

import openpyxl
import pytest
import yaml
from playwright.sync_api import expect

from tests.helpers import texts, write
from tests.studio.driving import BoardTab
from tests.studio.test_decks import cell, paste
from tests.studio.test_print import laid_out, settings, whole

SUMS = "question,answer\n6 × 7,42\n3 × 4,12\n"
BOARD = "# Ours\ngame: jungle\nsize: 30\nsnakes: {27: 4}\nladders: {3: 18}\n"
PHONE = {"width": 360, "height": 740, "has_touch": True, "is_mobile": True}
DOG, CAT = {"question": "dog", "answer": "Hund"}, {"question": "cat", "answer": "Katze"}
VOCABULARIES = {
    "usual.csv": "question,answer\ndog,Hund\ncat,Katze\n",
    "words.csv": "Word,Meaning\ndog,Hund\ncat,Katze\n",
    "sides.csv": "Front,Back\ndog,Hund\ncat,Katze\n",
    "usual.yaml": "cards:\n- {question: dog, answer: Hund}  # easy\n- question: cat\n  answer: Katze\n",
    "words.yaml": "cards:\n- {Word: dog, Meaning: Hund}  # easy\n- Word: cat\n  Meaning: Katze\n",
    "sides.json": '{"cards": [{"front": "dog", "back": "Hund"}, {"front": "cat", "back": "Katze"}]}',
}


def view_of(studio, kind, name):
    return studio.ask("/api/view", {"kind": kind, "name": name}).json["view"]


def cells_in(view):
    return [row["cells"] for row in view["rows"]]


def setting(index, was, **cells):
    return {"do": "set", "row": {"index": index, "cells": was}, "cells": cells}


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_pasted_sums_go_on_a_board_and_come_off_again(studio, visit, low_ink, screen):
    tab = visit(studio.url, **screen)
    page, press = tab.page, lambda target: target.tap() if screen else target.click()
    press(tab.button("Write questions"))
    sums = [f"{one} × {other}\t{one * other}" for one in range(2, 8) for other in range(2, 8)]
    paste(cell(tab, "Question of a new card"), "\n".join(sums))
    expect(cell(tab, "Column 2")).to_have_value("answer")
    press(tab.button("Add 36 cards"))
    expect(cell(tab, "Answer of card 36")).to_have_value("49")
    tab.check_access()
    press(tab.button("Put them on a board"))
    press(tab.button("A new jungle"))
    board, file = BoardTab(tab), Path("my-jungle.yaml")
    board.has(2, "question 2 × 3")
    expect(page.locator(".finding")).to_contain_text(re.compile("not on the board.*7 × 7"))
    assert yaml.safe_load(file.read_text())["questions"] == "my-questions.csv"

    press(tab.button("Labels"))
    press(board.square(2))
    expect(page.locator("dialog")).to_contain_text("“2 × 3” is here from my-questions.csv")
    cell(tab, "Words").fill("Half of 10?")
    cell(tab, "Answer").fill("5")
    expect(page.locator(".label-reading")).to_contain_text("A question")
    tab.check_access()
    press(tab.button("Done"))
    board.has(2, "label Half of 10?")
    press(tab.button("Take them off"))
    expect(page.locator("[data-square][aria-label*=question]")).to_have_count(0)
    written = yaml.safe_load(file.read_text())
    assert "questions" not in written and written["labels"] == {2: {"text": "Half of 10?", "answer": "5"}}
    cell(tab, "Questions from").select_option("times-tables")
    board.has(1, "question")
    press(tab.button("Undo"))
    expect(cell(tab, "Questions from")).to_have_value("")
    assert yaml.safe_load(file.read_text()) == written


def test_any_card_gets_a_question_a_type_and_a_back_that_can_be_seen(studio, visit, low_ink):
    board = Path(write("b.yaml", BOARD))
    deck = Path(write("deck.csv", "title,rule\nGold,go ahead 3\n"))
    tab = visit(studio.url, "#/deck?name=deck.csv")
    page, cards = tab.page, tab.page.locator(".card-column")
    tab.button("More columns").click()
    cell(tab, "Type of card 1").select_option("Other…")
    page.keyboard.type("Treasure\n")
    expect(cell(tab, "Type of a new card")).to_contain_text("Treasure")
    cell(tab, "Back of card 1").fill("Dig here")
    cards.get_by_role("button", name="Turn over Gold").click()
    back = cards.get_by_role("button", name="Enlarge the back of Gold")
    before = back.locator("img").get_attribute("src")
    cell(tab, "Back of card 1").fill("Dig deeper")
    expect(back.locator("img")).not_to_have_attribute("src", before)
    expect(cell(tab, "Back of card 1")).to_be_focused()
    tab.button("More columns").click()
    paste(cell(tab, "Title of a new card"), "dog\tHund\ncat\tKatze\n")
    tab.button("Add 2 cards").click()
    expect(cell(tab, "Answer of card 3")).to_have_value("Katze")
    tab.check_access()
    assert deck.read_text().splitlines() == [
        "title,rule,type,back,question,answer",
        "Gold,go ahead 3,Treasure,Dig deeper",
        ",,,,dog,Hund",
        ",,,,cat,Katze",
    ]
    tab.button("Put them on a board").click()
    tab.button("b.yaml").click()
    expect(page.locator("[data-square][aria-label*=question]")).to_have_count(2)
    assert "questions: deck.csv\n" in board.read_text()


def test_answers_go_on_a_page_or_on_flash_cards(studio, visit, low_ink):
    write("sums.csv", SUMS)
    tab = visit(studio.url, "#/print?board=moose-short&deck=standard&deck=sums.csv")
    page = tab.page
    cell(tab, "Answers").select_option("back")
    expect(page.locator(".faults")).to_contain_text("would show on top of the pile")
    expect(page.locator(".faults")).not_to_contain_text(re.compile("--|pnp cards"))
    tab.button("Answers: On a page of answers").click()
    expect(tab.button("Enlarge Page of answers, page 1")).to_be_visible()
    assert "42" in texts(tab.download(tab.button("answers.pdf")))[0]
    cell(tab, "Answers").select_option("back")
    tab.button("Print only the cards").click()
    laid_out(tab, "2 cards.*printed two-sided")
    cell(tab, "Card backs").select_option("Plain, or printed afterwards")
    laid_out(tab, "backs are a separate download")
    assert settings()["backs"] == "none"
    (fronts,), (backs,) = (texts(tab.download(each)) for each in (whole(tab), tab.button("backs.pdf")))
    assert "42" in backs and "42" not in fronts
    cell(tab, "Answers").select_option("key")
    laid_out(tab, "^2 sheets")
    assert "42" in texts(tab.download(tab.button("answers.pdf")))[0]


@pytest.mark.parametrize("name", VOCABULARIES)
@pytest.mark.parametrize(
    "change",
    [{"answer": "Köter"}, {"answer": ""}, {"title": "Pets"}, {"back": "Woof"}, {"type": "Noun"}],
    ids=str,
)
def test_questions_are_edited_under_any_headers(studio, name, change):
    write(name, VOCABULARIES[name])
    view = view_of(studio, "deck", name)
    shown = [column["key"] for column in view["columns"] if not column["isExtra"]]
    assert shown[:3] == ["question", "answer", "rule"] and not view["findings"]
    added = {"do": "add", "rows": [{"question": "cow"}]}
    view = studio.edit("deck", name, setting(0, DOG, **change), added).json["view"]
    dog = {key: text for key, text in (DOG | change).items() if text}
    assert cells_in(view) == [dog, CAT, {"question": "cow"}]
    assert [row["card"]["title"] for row in view["rows"]] == [dog.get("title", "dog"), "cat", "cow"]
    assert ("# easy" in Path(name).read_text()) == name.endswith(".yaml")


def test_a_back_that_would_be_read_as_a_move_is_refused_with_the_reason(studio):
    edit = setting(0, {"title": "Gold"}, back="4")
    assert (
        "not be read as a back"
        in studio.edit("deck", write("d.csv", "title\nGold\n"), edit).json["problem"]["message"]
    )


def test_a_vocabulary_may_list_a_fields_name(studio):
    view = view_of(studio, "deck", write("d.csv", "Word,Meaning\ndog,Hund\nname,Name\npicture,Bild\n"))
    assert [row["question"] for row in cells_in(view)] == ["dog", "name", "picture"]


def test_a_workbook_of_questions_is_edited_as_a_table(studio):
    book = openpyxl.Workbook()
    for row in (("Sum", "Answer"), ("6 × 7", 42), ("1 ÷ 2", 0.5)):
        book.active.append(row)
    book.save("sums.xlsx")
    studio.edit("deck", "sums.xlsx", setting(0, {"question": "6 × 7", "answer": "42"}, question="7 × 6"))
    rows = cells_in(view_of(studio, "deck", "sums.csv"))
    assert rows == [{"question": "7 × 6", "answer": "42"}, {"question": "1 ÷ 2", "answer": "0.5"}]


def test_an_edit_finds_its_question_in_a_deck_that_has_changed(studio):
    write("deck.csv", VOCABULARIES["usual.csv"])
    seen = studio.ask("/api/open", {"kind": "deck", "name": "deck.csv"}).json
    write("deck.csv", "question,answer\ncow,Kuh\nhound,Hund\ncat,Katze\n")
    view = studio.edit("deck", "deck.csv", setting(0, DOG, count="2"), file=seen).json["view"]
    assert [row.get("count") for row in cells_in(view)] == [None, "2", None]


@pytest.mark.parametrize(
    ("pasted", "has_header", "fields"),
    [
        ("Word\tMeaning\ndog\tHund", True, ["question", "answer"]),
        ("Back\tFront\nHund\tdog", True, ["answer", "question"]),
        ("dog\tHund\nname\tName\ncat\tKatze", False, ["question", "answer"]),
        ("6 x 7\t42\n1/2 + 1/4\t3/4", False, ["question", "answer"]),
        ("How many legs has a moose?\t4\tgo ahead 3", False, ["question", "answer", "rule"]),
        ("Mud\tgo back 2\nWind\tahead 3", False, ["title", "rule"]),
    ],
)
def test_what_a_paste_is_taken_for(studio, pasted, has_header, fields):
    cells = [line.split("\t") for line in pasted.split("\n")]
    look = studio.ask("/api/spreadsheet/look", {"name": "pasted", "cells": cells}).json
    assert (look["hasHeader"], [column["field"] for column in look["columns"]]) == (has_header, fields)


def test_a_sum_that_is_turned_round_is_new(studio):
    asked = {
        "cells": [["4 × 3", "12"], ["6 × 7", "42"]],
        "deck": cells_in(view_of(studio, "deck", write("d.csv", SUMS))),
    }
    assert studio.ask("/api/spreadsheet/look", asked).json["present"] == 1


@pytest.mark.parametrize(
    ("name", "text"), [("b.yaml", BOARD), ("b.csv", "game,jungle\nsize,30\nsnake,27,4\n")]
)
def test_a_sheets_questions_stay_out_of_the_boards_file(studio, name, text):
    write("sums.csv", SUMS)
    write(name, text)
    label = {"do": "entry", "list": "labels", "now": 8, "value": {"text": "2 + 2", "answer": "4"}}
    edits = {"do": "set", "values": {"questions": "sums.csv"}}, label, {"do": "jump", "now": [40, 9]}
    (fault,) = studio.edit("board", name, *edits).json["view"]["findings"]
    view = studio.edit("board", name, {"do": "mend", "mend": fault["mend"]["id"]}).json["view"]
    assert not view["findings"] and list(view["form"]["spread"].values()) == ["6 × 7", "3 × 4"]
    assert view["form"]["labels"]["8"]["answer"] == "4" and "×" not in Path(name).read_text()


def test_a_board_shows_the_faults_of_its_sheet(studio):
    write("sums.csv", f"{SUMS},9\n")
    findings = view_of(studio, "board", write("b.yaml", f"{BOARD}questions: sums.csv\n"))["findings"]
    assert "in sums.csv, this card has no question" in [found["message"] for found in findings]


def test_a_board_follows_its_deck_to_a_new_name(studio):
    write("decks/sums.csv", SUMS)
    board = Path(write("b.yaml", f"{BOARD}questions: decks/sums.csv\n"))
    studio.ask("/api/rename", {"name": "decks/sums.csv", "to": "week 2"})
    assert board.read_text() == f"{BOARD}questions: decks/week-2.csv\n"


def test_a_card_is_redrawn_when_its_number_changes(studio):
    write("pnp.toml", 'answers = "key"')
    before = view_of(studio, "deck", write("d.csv", VOCABULARIES["usual.csv"]))["rows"][1]["card"]["picture"]
    (row,) = studio.edit("deck", "d.csv", {"do": "delete", "row": {"cells": DOG}}).json["view"]["rows"]
    assert studio.ask(before).body != studio.ask(row["card"]["picture"]).body


def test_backs_that_differ_are_told_of_without_a_command(studio):
    job = {"board": "moose-short", "decks": ["standard", write("d.csv", "title,spaces,back\nGold,3,Dig\n")]}
    proof = studio.ask("/api/print/proof", {"job": job}).json["result"]
    (found,) = proof["findings"]
    assert found["code"] == "backs-differ" and found["buttons"][0]["onlyCards"]
    assert "with card backs, printed two-sided" in proof["facts"]
