"""Editing a deck in its own file."""

import io
import json
import random

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from pnp.editing.deck.answers import already_seen
from pnp.editing.deck.edits import edited_deck
from pnp.editing.deck.file import DeckFile, deck_reading
from pnp.editing.deck.headings import has_headings
from pnp.editing.deck.sheets import pasted_table, sheet_of, tables_in
from pnp.editing.plain_copies import plain_deck
from pnp.editing.text.text_file import CannotKeep
from pnp.files.faults import BadValue
from tests.helpers import codes, job, load, write

FILES = {
    "plain.csv": b"title,rule,count\nMud,miss a turn,2\nWind,go ahead 2,\nIce,back 1,1\n",
    "excel.csv": '\ufeffOur cards;;\r\n;;\r\nName;Spaces;Teacher\r\n"Mud";-2;é\r\n;;\r\nWind;3;\r\nIce;1;\r\n'.encode(),
    "old.csv": "sep=|\ntitle|text\nCafé|a, b\nWind|x\nIce| spaced ".encode("cp1252"),
    "wide.tsv": '\ufefftitle\ttext\r\nMud\t"two\nlines"\r\nWind\t\r\nIce\tx\r\n'.encode("utf-16-le"),
    "blocks.csv": b"title,spaces\nMud,-2\nWind,3\n\ntext,title,by\nBrr,Ice,A\nYum,Pie,B\n",
    "titles.csv": b"title\nMud\nWind\nIce\n",
    "margin.csv": b"title,spaces,,\nMud,-2,,ask\nWind,3,,\nIce,1,,\n",
    "block.yaml": b"# top\ncards:\n- name: Mud  # wet\n  spaces: -2\n# gusty\n- title: Wind\n  mood: x\n- Ice\n",
    "flow.yaml": b"name: Ours  # top\r\ncards: [{title: Mud, count: 2}, {title: Wind}, {title: Ice}]\r\n",
    "line.json": b'{"cards": [{"title": "Mud", "count": 2}, {"title": "Wind"}, {"title": "Ice"}]}',
    "list.json": json.dumps([{"title": title} for title in ("Mud", "Wind", "Ice")], indent=2).encode(),
}
TEXTS = [
    "Sun",
    "a, b; c|d",
    'say "hi"',
    '"',
    "two\nlines",
    "tab\tbed",
    "é",
    "鹿🦌",
    "no",
    "1.10",
    "# x: y",
    "-2",
    "[",
    "",
]


def cells(data, name="deck.csv", **options):
    return DeckFile(data, name, deck_reading(job(**options))).cells


def edit(data, do, index=None, name="deck.csv", options=(), **more):
    if index is not None:
        more["row"] = {"index": index, "cells": cells(data, name, **dict(options))[index]}
    return edited_deck(data, name, {"do": do, **more}, job(**dict(options)))


@pytest.mark.parametrize("name", FILES)
def test_any_run_of_edits_gives_the_rows_that_a_list_would(name):
    for seed in range(4):
        chance, data = random.Random(seed), FILES[name]
        rows = cells(data, name)
        for _ in range(14):
            do = chance.choice(["set", "set", "add", "delete", "duplicate", "move"]) if rows else "add"
            at, key = chance.randrange(len(rows) or 1), chance.choice(["title", "text", "author", "count"])
            text = chance.choice(TEXTS)
            if do == "add":
                before = {"index": at, "cells": rows[at]} if rows and chance.random() < 0.5 else None
                data = edit(data, do, name=name, rows=[{key: text}], before=before)
                rows.insert(at if before else len(rows), {key: text})
            else:
                data = edit(data, do, name=name, row={"index": at, "cells": rows[at]}, cells={key: text})
                rows[at : at + 2] = {
                    "set": [rows[at] | {key: text}, *rows[at + 1 : at + 2]],
                    "delete": rows[at + 1 : at + 2],
                    "duplicate": [rows[at], *rows[at : at + 2]],
                    "move": rows[at : at + 2][::-1],
                }[do]
            rows = [kept for row in rows if (kept := {k: text for k, text in row.items() if text})]
            assert cells(data, name) == rows, (seed, data)
        for comment in (b"# top", b"# wet", b"# gusty", b"Our cards", b"sep=|"):
            assert (comment in data) == (comment in FILES[name])


@pytest.mark.parametrize("name", FILES)
def test_a_new_title_changes_no_other_byte(name):
    encoding = "utf-16-le" if name == "wide.tsv" else "ascii"
    expected = FILES[name].replace("Wind".encode(encoding), "Gale".encode(encoding))
    assert edit(FILES[name], "set", 1, name, cells={"title": "Gale"}) == expected


def test_a_key_that_an_alias_brings_in_is_changed_for_that_card_alone():
    data = b"cards:\n- &mud\n  title: Mud\n  spaces: -2\n- <<: *mud\n  title: Bog\n"
    assert edit(data, "set", 1, "d.yaml", cells={"spaces": "-3"}) == data + b"  spaces: -3\n"
    with pytest.raises(CannotKeep):
        edit(data, "set", 0, "d.yaml", cells={"spaces": "-3"})


def test_a_plain_copy_has_every_cell_and_can_be_edited():
    data = b'// ours\n[{"title": "007", "count": "many", "Class": "4B"}, {"title": "no", "text": "a\\nb"}]'
    name, copy = plain_deck(data, "decks/d.json", job())
    assert name == "decks/d-plain.yaml"
    assert cells(copy, name) == cells(data, "d.json")
    assert cells(edit(copy, "delete", 0, name), name) == [{"title": "no", "text": "a\nb"}]


def test_a_new_column_touches_only_the_header_and_its_row():
    assert edit(FILES["blocks.csv"], "set", 1, cells={"author": "C"}) == FILES["blocks.csv"].replace(
        b"spaces\n", b"spaces,author\n"
    ).replace(b"Wind,3", b"Wind,3,C")


def test_a_comma_in_a_list_of_titles_stays_in_its_title():
    data = edit(b"title\nReady, set\nMud\n", "set", 1, cells={"rule": "back 1"})
    assert data == b'title,rule\n"Ready, set"\nMud,back 1\n'


def test_a_letter_that_the_encoding_lacks_is_kept():
    data = edit("title\nCafé\n".encode("cp1252"), "add", rows=[{"title": "Łoś"}])
    assert data == "title\nCafé\nŁoś\n".encode("utf-8-sig")
    data = edit("cards:\n- Café\n".encode("cp1252"), "add", name="d.yaml", rows=[{"title": "Łoś"}])
    assert [card.title for card in load(data, "d.yaml").cards] == ["Café", "Łoś"]


def test_a_new_column_is_headed_in_the_decks_language():
    data = edit(b"Titel,Art\nKuchen,Mahlzeit\n", "set", 0, options={"language": "de"}, cells={"art": "Fuchs"})
    assert data == b"Titel,Art,Bild\nKuchen,Mahlzeit,Fuchs\n"


@pytest.mark.parametrize(
    ("name", "data"),
    [("d.csv", b""), ("d.csv", b"title"), ("d.yaml", b"# soon"), ("d.yaml", b"cards:\n"), ("d.json", b" ")],
)
def test_a_deck_with_no_cards_takes_one(name, data):
    after = edit(data, "add", name=name, rows=[{"title": "Mud", "rule": "back 2"}])
    assert after.startswith(data.strip())
    assert [(card.title, card.spaces) for card in load(after, name).cards] == [("Mud", -2)]


@pytest.mark.parametrize(
    ("was", "rule", "now"),
    [
        ("setback,2,", "miss a turn", ",,miss a turn"),
        ("spar,,", "h", "spar,,h"),
        ("move,-2,", "Slide 3 spaces ahead, and sing", ',,"Slide 3 spaces ahead, and sing"'),
        ("move,-2,Slid back!", "Slide back!", "move,-2,Slide back!"),
        ("move,-2,Slide back!", "go back two", "move,-2,go back two"),
        ("move,-2,Slide back!", "go ahead 4", ",,go ahead 4"),
        ("none,,hop", "roll again", ",,roll again"),
        ("blank,,", "Draw your pet", "blank,,Draw your pet"),
        ("mve,,", "back 1", ",,back 1"),
    ],
)
def test_a_new_rule_replaces_the_effect_but_a_rewording_does_not(was, rule, now):
    head = b"title,effect,spaces,rule\nMud,"
    assert edit(head + was.encode(), "set", 0, cells={"rule": rule}) == head + now.encode()


@pytest.mark.parametrize("story", ['"Help', '"Help" he said', '"Help, help" he said'])
def test_a_stray_quote_becomes_text(story):
    data = edit(f'title,text,count\r\n"A\r\nB",x,1\r\n"Mud",{story},2\r\nIce,"b, c",3\r\n'.encode(), "quote")
    assert [(row["text"], row["count"]) for row in cells(data)] == [("x", "1"), (story, "2"), ("b, c", "3")]


def test_an_edit_follows_its_row_or_is_refused():
    row = {"index": 0, "cells": {"title": "Mud"}}
    assert edit(b"title\nNew\nMud\n", "delete", row=row) == b"title\nNew\n"
    for changed in (b"title\nMuddy\n", b"title\nNew\nMud\nMud\n", b"title,count\nMud,2\n"):
        with pytest.raises(BadValue, match="changed meanwhile"):
            edit(changed, "delete", row=row)


def test_a_row_that_would_be_read_as_a_header_is_refused():
    with pytest.raises(BadValue, match="would not read back"):
        edit(FILES["plain.csv"], "add", rows=[{"title": "name", "rule": "rule"}])


@pytest.mark.parametrize(
    "bad",
    [
        {},
        {"do": "x"},
        {"do": "set"},
        {"do": "add", "rows": [3]},
        {"do": "add", "rows": [{"": "x"}]},
        {"do": "paste"},
    ],
)
def test_a_malformed_edit_is_refused(bad):
    with pytest.raises(BadValue):
        edited_deck(FILES["plain.csv"], "deck.csv", bad, job())


def test_bare_cells_are_pasted_over_rows_and_beyond_them():
    data = edit(
        FILES["plain.csv"], "paste", 2, columns=["title", "rule"], cells=[["A", "x\r\ny"], ["B", "z"]]
    )
    assert cells(data)[2:] == [{"title": "A", "rule": "x\ny", "count": "1"}, {"title": "B", "rule": "z"}]
    with pytest.raises(BadValue, match="room for 1"):
        edit(data, "paste", columns=["author"], cells=[["a", "b"]])


@pytest.mark.parametrize(
    "pasted", [[["Qty", "Name", "Class"], ["3", "Pie", "4B"]], [["Qty,Name,Class"], ["3,Pie,4B"]]]
)
def test_rows_under_a_pasted_header_go_by_it(pasted):
    how = deck_reading(job())
    sheet = sheet_of(pasted_table(pasted, how), how)
    rows = sheet.cards(list(sheet.guesses.values()), how)
    data = edit(FILES["plain.csv"], "add", rows=rows)
    assert cells(data)[3:] == [{"title": "Pie", "count": "3", "+Class (not printed)": "4B"}]
    assert codes(data, "deck.csv") == codes(FILES["plain.csv"], "deck.csv")


def test_a_column_can_be_marked_as_not_printed():
    data = b"title,Class\nMud,4B\n"
    assert "unknown-key" in codes(data, "deck.csv")
    assert "unknown-key" not in codes(edit(data, "columns", pairs=[["ignore", "Class"]]), "deck.csv")


def test_chosen_columns_are_joined_and_the_rest_are_kept_without_being_read():
    how = deck_reading(job())
    (table,) = tables_in(b"Name,Card?,Which way?,How far?,Count\nA,Mud,back,2,many\n", "form.csv", how)
    data = sheet_of(table, how).as_deck(["", "title", "rule", "rule", ""], how)
    assert data == b"title,rule,Name (not printed),Count (not printed)\r\nMud,back 2,A,many\r\n"
    assert [(card.title, card.spaces, card.count) for card in load(data, "deck.csv").cards] == [
        ("Mud", -2, 1)
    ]


@pytest.mark.parametrize(
    ("rows", "header"),
    [(b"Mud,back 2\r\nWind,ahead 1\r\n", b"title,rule"), (b"Bear\r\nSkunk\r\nName\r\nLake\r\n", b"title")],
)
def test_a_table_with_no_header_keeps_every_card(rows, header):
    how = deck_reading(job())
    (table,) = tables_in(rows, "bare.csv", how)
    assert not has_headings(table, how, is_pasted=False)
    sheet = sheet_of(table, how, has_header=False)
    assert sheet.as_deck(list(sheet.guesses.values()), how) == header + b"\r\n" + rows


@pytest.mark.parametrize(
    "time",
    [
        "12/{day}/2026 14:{minute}:{second}",
        "{day}.12.26 14:{minute}",
        "2026-12-0{day} 14:{minute}:00",
        "2026/12/0{day} 2:{minute}:{second} PM GMT+1",
    ],
)
def test_an_answer_is_known_by_its_time_however_that_is_written(time):
    sent = [
        ("Rude", 1, 10, 11),
        ("Lost a bot", 1, 14, 30),
        ("Mud", 1, 14, 40),
        ("Mud", 2, 10, 11),
        ("Twin", 1, 14, 50),
    ]
    export = [
        {"+Time": time.format(day=day, minute=minute, second=second), "+Card": title}
        for title, day, minute, second in sent
    ]
    deck = [
        {"title": "Lost a boot", "+Time (not printed)": "12/1/2026 14:14:30"},
        {"title": "Mud", "+Time (not printed)": "12/1/2026 14:14:40"},
        {"title": "Typed in"},
    ]
    assert already_seen(export, deck) == ({1, 2}, {0})


def test_another_answer_of_the_same_minute_is_new_and_so_are_those_before_it():
    export = [
        {"+Time": "12/1/2026 14:10:05", "+Card": "Picnic", "+Rule": "miss a turn"},
        {"+Time": "12/1/2026 14:14:30", "+Card": "Tailwind", "+Rule": "go forward 2"},
    ]
    deck = [{"title": "Mud Bath", "rule": "go back 3", "+Time (not printed)": "12/1/2026 14:14"}]
    assert already_seen(export, deck) == (set(), set())


def test_a_row_with_no_time_is_known_by_its_words():
    rows = [{"+A": "Mud", "+B": "back 2"}] * 2 + [{"+A": "Mud", "+B": "back 3"}]
    assert already_seen(rows, [{"title": "Mud", "rule": "back 2"}]) == ({0}, set())


def test_a_workbook_as_a_table_has_the_same_cards_and_keeps_its_notes_and_pictures():
    book, photo, saved = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    sheet = book.active
    for row in (["title", "count", "text"], ["Winter"], ["Mud", 2, "Wet"], [None, None, "Cold"], ["Ice", 1]):
        sheet.append(row)
    sheet.merge_cells("A2:C2")
    sheet.merge_cells("A3:A4")
    sheet["B3"].number_format = '0" copies"'
    sheet["A5"].comment = Comment("check this", "")
    Image.new("RGB", (16, 16), "red").save(photo, "PNG")
    sheet.add_image(SheetImage(io.BytesIO(photo.getvalue())), "D5")
    book.save(saved)
    file = DeckFile(saved.getvalue(), "deck.xlsx", deck_reading(job()))
    ((picture, data),) = file.flat.pictures.items()
    assert data == photo.getvalue()
    write(picture, data)
    deck = load(file.as_csv(), "deck.csv")
    assert [(c.title, c.count, c.text, c.art) for c in deck.cards] == [
        ("Mud", 2, "Wet\nCold", ""),
        ("Ice", 1, "", picture),
    ]
    assert [row["+Notes (not printed)"] for row in file.cells] == ["Winter", "check this"]
