"""Cards from the clipboard, from spreadsheets and from photos, in a real browser.

The clipboard is the browser's real one, and Ctrl-V pastes it. Its contents are simulated: they follow published
samples of what Excel and Google Sheets write, and LibreOffice's source. None of those programs is run.
"""

import io
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers import write
from tests.studio.test_decks import cell, photo

EXCEL = (
    '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta name=ProgId content=Excel.Sheet></head>'
    "<body><table border=0 cellpadding=0>\r\n<!--StartFragment-->{}"
    "<!--EndFragment-->\r\n</table></body></html>"
)
CALC = (
    '<html><head><meta name="generator" content="LibreOffice"/></head><body><table>{}</table></body></html>'
)
SHEETS = '<google-sheets-html-origin><table data-sheets-root="1"><tbody>{}</tbody></table></google-sheets-html-origin>'
# Each one's HTML, what ends a row, what ends the last, and whether a picture of the cells comes too.
PROGRAMS = {
    "Excel": (EXCEL, "\r\n", "\r\n", True),
    "LibreOffice": (CALC, "\n", "\n", False),
    "Google Sheets": (SHEETS, "\n", "", False),
}


@pytest.fixture
def open_deck(studio, visit):
    def open_deck(content="title,rule\n", **options):
        write("deck.csv", content)
        allowed = ["clipboard-read", "clipboard-write"]
        return visit(studio.url, "#/deck?name=deck.csv", permissions=allowed, **options)

    return open_deck


def paste(tab, label, text, html="", has_picture=False):
    cell(tab, label).focus()
    tab.page.evaluate(
        """async ([text, html, hasPicture]) => {
          const item = { "text/plain": new Blob([text], { type: "text/plain" }) };
          if (html) item["text/html"] = new Blob([html], { type: "text/html" });
          const canvas = document.createElement("canvas");
          if (hasPicture) item["image/png"] = await new Promise((done) => canvas.toBlob(done));
          await navigator.clipboard.write([new ClipboardItem(item)]);
        }""",
        [text, html, has_picture],
    )
    tab.page.keyboard.press("Control+v")


def rows_of(studio, name="deck.csv"):
    return [row["cells"] for row in studio.edit("deck", name).json["view"]["rows"]]


def choose(tab, button, *paths):
    with tab.page.expect_file_chooser() as chooser:
        tab.button(button).click()
    chooser.value.set_files(paths)


@pytest.mark.parametrize("program", PROGRAMS)
def test_cells_are_pasted_as_a_spreadsheet_shows_them(studio, open_deck, program):
    html, between, end, has_picture = PROGRAMS[program]
    tab = open_deck("title,rule,text\nOld,back 1,Gone\n")

    def copy_to(label, lines, marked):
        paste(tab, label, between.join(lines) + end, html.format(marked), has_picture)

    copy_to(
        "Title of card 1",
        ['"Mud"\tback 2\t', 'Wind\t\t"Say ""hi""\nand go"', 'Ice\t\t"a\tb"', "Wide\t\t"],
        '<tr><td>"Mud"</td><td rowspan=2>back 2</td><td></td></tr><tr><td>Wind</td><td>Say "hi"<br>and go</td></tr>'
        '<tr><td>Ice</td><td></td><td>a\tb</td></tr><tr><td colspan="3">Wide</td></tr>',
    )
    expect(cell(tab, "Title of card 4")).to_have_value("Wide")
    copy_to("Title of a new card", ['"Help', 'Size 5"'], '<tr><td>"Help</td></tr><tr><td>Size 5"</td></tr>')
    expect(cell(tab, "Title of card 6")).to_have_value('Size 5"')
    cell(tab, "Title of card 4").press("End")
    copy_to("Title of card 4", ["st"], "<tr><td>st</td></tr>")
    expect(cell(tab, "Title of card 4")).to_have_value("Widest")
    one = '<span data-sheets-root="1">{}</span>' if html == SHEETS else html.format("<tr><td>{}</td></tr>")
    paste(tab, "Story of card 4", f'"Up\nDown"{end}', one.format("Up<br>Down"), has_picture)
    expect(cell(tab, "Story of card 4")).to_have_value("Up\nDown")
    tab.saved()
    assert rows_of(studio) == [
        {"title": '"Mud"', "rule": "back 2"},
        {"title": "Wind", "rule": "back 2", "text": 'Say "hi"\nand go'},
        {"title": "Ice", "text": "a\tb"},
        {"title": "Widest", "text": "Up\nDown"},
        {"title": '"Help'},
        {"title": 'Size 5"'},
    ]


def test_a_paste_that_may_have_headings_is_shown_first(studio, open_deck):
    tab = open_deck()
    headings = tab.page.get_by_label("The first row is headings")
    paste(
        tab,
        "Title of a new card",
        "Who goes there?\tgo back 1\tIs it a bear?\nMud\tback 2\tWet\nIce\thop\tCold",
    )
    expect(headings).not_to_be_checked()
    tab.button("Add 3 cards").click()
    expect(cell(tab, "Title of card 3")).to_have_value("Ice")
    paste(tab, "Title of a new card", "Name\tCard\tWhat it does\nAnn\tPie\troll again\n")
    expect(headings).to_be_checked()
    headings.uncheck()
    expect(tab.button("Add 2 cards")).to_be_visible()
    headings.check()
    tab.check_access()
    tab.button("Add 1 card").click()
    expect(cell(tab, "Title of card 4")).to_have_value("Pie")
    paste(
        tab, "Story of card 2", "Wet?\nCold?\n", CALC.format("<tr><td>Wet?</td></tr><tr><td>Cold?</td></tr>")
    )
    tab.button("Paste over the table instead").click()
    expect(cell(tab, "Story of card 3")).to_have_value("Cold?")
    tab.saved()
    assert rows_of(studio) == [
        {"title": "Who goes there?", "rule": "go back 1", "text": "Is it a bear?"},
        {"title": "Mud", "rule": "back 2", "text": "Wet?"},
        {"title": "Ice", "rule": "hop", "text": "Cold?"},
        {"title": "Pie", "rule": "roll again", "author": "Ann"},
    ]


@pytest.mark.parametrize(
    ("code", "content"),
    [
        ("de", "Titel;Regel;Bild;Anzahl\nRückenwind;Gehe drei Felder vor;Fuchs;2\n"),
        ("fr", "Titre;Règle;Image;Exemplaires\nVent;Avance de trois cases;renard;2\n"),
        ("es", "Título;Regla;Imagen;Copias\nViento;Avanza tres casillas;zorro;2\n"),
    ],
)
def test_a_spreadsheets_language_is_offered_and_set(studio, visit, code, content):
    tab = visit(studio.url)
    choose(tab, "Use a spreadsheet", write("desktop/class.csv", content))
    expect(tab.page.get_by_role("combobox", name="Language")).to_have_value(code)
    tab.button("Make 1 card").click()
    expect(cell(tab, "Copies of card 1")).to_have_value("2")
    expect(tab.page.locator("tbody tr").first).to_contain_text("Read as:")
    expect(tab.button("No faults")).to_be_visible()
    assert list(rows_of(studio, "class.csv")[0]) == ["title", "rule", "art", "count"]
    assert code in Path("pnp.toml").read_text()


def test_a_column_that_bears_on_play_must_be_decided_and_addresses_cannot_be_printed(open_deck):
    tab = open_deck(width=390, height=664, color_scheme="dark")
    content = "title,Spaces back,author\nMud,2,a@school.example\nIce,3,b@school.example\n"
    choose(tab, "Add a spreadsheet", write("desktop/class.csv", content))
    expect(cell(tab, "author").locator("option")).to_have_text(["Kept, not printed"])
    tab.button("Add 2 cards").click()
    expect(tab.page.locator("dialog").get_by_role("alert")).to_contain_text("Spaces back")
    tab.check_access()
    cell(tab, "Spaces back").select_option(label="Kept, not printed")
    tab.button("Add 2 cards").press("Enter")
    expect(cell(tab, "Title of card 2")).to_have_value("Ice")
    assert not Path("pnp.toml").exists()


def test_a_newer_export_adds_only_its_new_answers(studio, open_deck):
    header = "Timestamp,Name of your card,What does the player do?\n"
    first = "12/1/2026 9:13:00,Rude,back 9\n12/1/2026 9:14:03,Lost a bot,go bak two\n"
    resaved = (
        "01.12.2026 09:13,Rude,back 9\n01.12.2026 09:14,Hat,ahead 1\n01.12.2026 09:14,Lost a bot,go bak two\n"
    )
    tab = open_deck()
    choose(tab, "Add a spreadsheet", write("desktop/monday.csv", header + first))
    tab.button("Add 2 cards").click()
    cell(tab, "Title of card 2").fill("Lost a boot")
    cell(tab, "Move, copy or delete card 1").click()
    tab.button("Delete", exact=True).click()
    choose(tab, "Add a spreadsheet", write("desktop/friday.csv", header + resaved))
    only_new = tab.page.get_by_label("1 is new, 1 is in the deck already, and 1 is older")
    only_new.uncheck()
    expect(tab.button("Add 3 cards")).to_be_visible()
    only_new.check()
    tab.check_access()
    tab.button("Add 1 card").click()
    expect(cell(tab, "Title of card 2")).to_have_value("Hat")
    tab.saved()
    assert [row["title"] for row in rows_of(studio)] == ["Lost a boot", "Hat"]


def test_every_file_is_taken_or_told_why_not(studio, visit, run):
    tab, zipped = visit(studio.url), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("form.csv", "title\nMud\n")
    sheets = [write("desktop/a.csv", "title\nMud\n"), write("desktop/b.csv", "title\nIce\nPie\n")]
    files = [write("desktop/form.zip", zipped.getvalue()), *sheets, photo("desktop/my dog.png")]
    choose(tab, "Use a spreadsheet", *files)
    tab.button("Make 1 card").click()
    tab.button("Make 2 cards").click()
    expect(tab.page.locator(".notice")).to_contain_text(
        "photos.csv, a.csv and b.csv. form.zip: This is a zip"
    )
    assert rows_of(studio, "photos.csv") == [{"title": "My dog", "art": "pictures/my-dog.png"}]
    cell(tab, "Title of card 2").wait_for()
    pets = [photo("desktop/cat.png", "blue"), photo("desktop/red-fox.png", "green"), sheets[0]]
    transfer = tab.page.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        }""",
        [[path.name, list(path.read_bytes())] for path in map(Path, pets)],
    )
    tab.page.locator("tbody tr").nth(1).dispatch_event("drop", {"dataTransfer": transfer})
    tab.button("Add 1 card").click()
    expect(tab.page.locator(".notices")).to_contain_text("The first photo is on card 2. Added 1 card")
    tab.saved()
    assert rows_of(studio, "b.csv") == [
        {"title": "Ice"},
        {"title": "Pie", "art": "pictures/cat.png"},
        {"title": "Red fox", "art": "pictures/red-fox.png"},
        {"title": "Mud"},
    ]
    assert "unzip it" in run("validate desktop/form.zip", 1).output
