"""What a sheet hides or strikes out, and any e-mail address, is in no output."""

import io
import random
from pathlib import Path

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils import get_column_letter

import pnp
from pnp.editing.deck.file import DeckFile, deck_reading
from tests.files.workbook import workbooks
from tests.helpers import codes, findings, job, load, seeds, texts, write


def xlsx(rows, hidden_rows=(), hidden_columns=(), struck=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for row in hidden_rows:
        book.active.row_dimensions[row + 1].hidden = True
    for column in hidden_columns:
        book.active.column_dimensions[get_column_letter(column + 1)].hidden = True
    for row, column in struck:
        book.active.cell(row + 1, column + 1).font = openpyxl.styles.Font(strike=True)
    return workbooks.saved(book)


def xls(rows, hidden_rows=(), hidden_columns=(), struck=()):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet, styles = book.add_sheet("Cards"), [xlwt.easyxf(), xlwt.easyxf("font: struck_out on")]
    for row, cells in enumerate(rows):
        for column, value in enumerate(cells):
            sheet.write(row, column, value, styles[(row, column) in struck])
        sheet.row(row).hidden = row in hidden_rows
    for column in hidden_columns:
        sheet.col(column).hidden = True
    book.save(file)
    return file.getvalue()


def ods(rows, hidden_rows=(), hidden_columns=(), struck=()):
    hidden, out = ("", 'table:visibility="collapse"'), ("", 'table:style-name="out"')
    table = "".join(f"<table:table-column {hidden[c in hidden_columns]}/>" for c in range(len(rows[0])))
    for r, row in enumerate(rows):
        cells = (workbooks.cell(str(value), out[(r, c) in struck]) for c, value in enumerate(row))
        table += workbooks.row(*cells, attributes=hidden[r in hidden_rows])
    return workbooks.ods(
        table, styles=workbooks.style("table-cell", "out", 'style:text-line-through-style="solid"')
    )


@settings(max_examples=21)
@given(seeds, st.sampled_from([xlsx, xls, ods]))
def test_a_deck_is_what_its_sheet_shows(seed, saved):
    chance = random.Random(seed)
    header = ["title", "text", "author", "spaces", "count"]
    chance.shuffle(header)
    numbers = {"spaces": -2, "count": 2}
    rows = [header, *([numbers.get(name, f"{name}{n}x") for name in header] for n in range(1, 7))]
    hidden_rows = chance.sample(range(2, 7), chance.randint(0, 2))
    hidden = chance.sample(["text", "author", "spaces", "count"], chance.randint(0, 3))
    struck = {
        (chance.randrange(2, 7), header.index(chance.choice(["title", "text", "author"]))) for _ in range(3)
    }
    data = saved(rows, hidden_rows, [header.index(name) for name in hidden], struck)

    def shown(n, name):
        return "" if name in hidden or (n, header.index(name)) in struck else f"{name}{n}x"

    expected = [
        (shown(n, "title"), shown(n, "text"), shown(n, "author"), -2, 2)
        for n in range(1, 7)
        if n not in hidden_rows and shown(n, "title")
    ]
    in_the_studio = DeckFile(data, "d.xlsx", deck_reading(job())).as_csv()
    for content in (data, in_the_studio):
        assert [(c.title, c.text, c.author, c.spaces, c.count) for c in load(content, "d").cards] == expected
    assert set(codes(data, "d")) == {"left-out"}


@pytest.mark.usefixtures("rough_times", "coarse_pictures")
def test_nothing_concealed_is_in_any_output(run):
    rows = [["title", "author", "text"], ["Kept", "Surname", "Ask a@school.example"], ["Hidden"], ["Struck"]]
    write("d.xlsx", xlsx(rows, [2], [1], {(3, 0)}))
    for out in ("c.pdf", "c.svg"):
        run(f"cards d.xlsx -o {out}")
    run("export moose --board moose-short --deck d.xlsx --to tabletop-simulator")
    written = [path for path in Path().rglob("*") if path.suffix in (".svg", ".json", ".txt")]
    said = " ".join([*texts("c.pdf"), *(path.read_text("utf-8") for path in written)])
    assert [word for word in ("Kept", "Surname", "school", "Struck", '"Hidden"') if word in said] == ["Kept"]


def test_struck_words_and_a_format_that_hides_are_left_out():
    book = openpyxl.Workbook()
    book.active.append(["title", "rule", "author"])
    book.active.append(
        ["Mud", CellRichText("Go ", TextBlock(InlineFont(strike=True), "ahead"), " back 2"), "Surname"]
    )
    book.active["C2"].number_format = ";;;"
    (card,) = load(workbooks.saved(book), "d.xlsx").cards
    assert (card.spaces, card.author) == (-2, "")


def test_a_hidden_column_is_not_printed_though_a_flag_names_it():
    data = xlsx([["title", "Full name"], ["Mud", "Surname"]], hidden_columns=[1])
    assert load(data, "d.xlsx", column={"author": "Full name"}).cards[0].author == ""


def test_a_hidden_rule_is_played_and_other_words_there_are_not_printed():
    data = xlsx(
        [["title", "rule"], ["Mud", "go back 2"], ["Sun", "ask Surname about this"]], hidden_columns=[1]
    )
    assert [(card.spaces, card.rule) for card in load(data, "d.xlsx").cards] == [(-2, ""), (0, "")]
    assert codes(data, "d.xlsx") == ["left-out"]


def test_a_total_that_counts_hidden_rows_is_no_card():
    data = xlsx([["title", "count"], ["A", 2], ["B", 3], ["Total", 5]], hidden_rows=[2])
    assert "bad-value" in codes(data, "d.xlsx")


def test_a_hidden_sheet_is_read_only_when_it_is_named():
    book = openpyxl.Workbook()
    old = book.create_sheet("Old")
    old.append(["title"]), old.append(["Mud"])
    old.sheet_state = "hidden"
    (found,) = findings(workbooks.saved(book), "d.xlsx")
    assert (found.severity, "--sheet" in found.hint, pnp.load("d.xlsx", sheet="Old").size) == (
        "error",
        True,
        1,
    )


@pytest.mark.parametrize("saved", [xlsx, xls, ods])
def test_a_board_is_what_its_sheet_shows(saved):
    rows = [["size", 30, ""], ["snake", 16, 6], ["snake", 20, 2], ["ladder", 4, 14], ["label", 7, "Surname"]]
    board = load(saved(rows, [2], [2], {(3, 1), (3, 2)}), "b")
    assert (board.leads, board.labels) == ({16: 6}, ())


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a@school.example", ""),
        ("Pupil A <pupil.a+4b@school.example>", "Pupil A"),
        ("Pupil A (A@School.example)", "Pupil A"),
        ("a@school.example, Pupil B", "Pupil B"),
        ("@pupil, me@home", "@pupil, me@home"),
    ],
)
def test_an_address_is_left_out_of_cards_and_boards(typed, printed):
    deck, board = (
        {"cards": [{"title": "Mud", "author": typed}]},
        {"game": "jungle", "size": 30, "name": typed},
    )
    table = [["title", "author"], ["Mud", typed]]
    assert [pnp.load(deck).cards[0].author, pnp.load(table).cards[0].author, pnp.load(board).name] == [
        printed
    ] * 3
    for source in (deck, table, board):
        assert [found.code for found in pnp.validate(source)] == ["left-out"] * (typed != printed)
