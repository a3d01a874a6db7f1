"""Somebody else's table, dropped or pasted: which column seems to be which, and its rows as a deck's."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pnp.cards.answers import MOMENT
from pnp.cards.columns import SLOT, header_key, joined
from pnp.cards.from_table import BlockReader
from pnp.cards.headers import Block, blocks_of, known_headers
from pnp.files.faults import BadValue
from pnp.files.table import Worksheet, filled_rows, read_table
from pnp.files.writing import Form, table_file
from pnp.findings import FileError, Place
from pnp.kit.editing.deck_file import document_of
from pnp.kit.editing.deck_rows import (
    OTHER,
    UNHEADED,
    Texts,
    filled,
    header_for,
    keyed,
    label_of,
    tidy,
    unprinted,
)
from pnp.kit.editing.deck_table import headers_of
from pnp.kit.editing.deck_workbooks import flattened
from pnp.kit.reading import Reading, pick_sheet

PASTED = "what was pasted"


class Sheet(NamedTuple):
    """Its columns are keyed by their headers, as though none held a field."""

    name: str
    guesses: dict[str, str]  # each column's field, or nothing
    rows: list[Texts]
    above: list[list[str]]  # the titles over its header
    pictures: dict[str, bytes]

    def with_header_as_card(self) -> "Sheet":
        """For a table that has no header."""
        keys = {key: f"{UNHEADED}{number}" for number, key in enumerate(self.guesses, 1)}
        rows = [{key: key[1:] for key in keys if key[0] == OTHER}, *self.rows]
        return self._replace(
            guesses={keys[key]: name for key, name in self.guesses.items()},
            rows=[{keys[key]: text for key, text in row.items()} for row in rows],
        )

    def cards(self, fields: Sequence[str], how: Reading, known: Sequence[str] = ()) -> list[Texts]:
        """`fields` has one for each column, or nothing where it is only to be kept. `known` are a deck's keys."""
        if len(fields) != len(self.guesses) or not {*fields} <= {"", *how.cards.fields.spellings}:
            raise BadValue("those are not this sheet's columns", "choose the spreadsheet again")
        if "title" not in fields:
            raise BadValue("every card needs a title", "choose the column that holds the titles")
        columns: dict[str, list[str]] = {}
        for key, name in zip(self.guesses, fields):
            is_used = key[0] == OTHER and (key in known or header_key(key[1:]) in how.columns.get(SLOT, ()))
            columns.setdefault(name or (key if is_used else OTHER + unprinted(label_of(key))), []).append(key)
        return [
            {name: joined(row.get(key, "") for key in keys) for name, keys in columns.items()}
            for row in self.rows
        ]

    def as_deck(self, fields: Sequence[str], how: Reading, region: str = "") -> bytes:
        """A CSV file that needs no flags."""
        cards = self.cards(fields, how)
        if not cards:
            raise BadValue("this sheet has no rows under its header", "choose another sheet")
        keys = sorted(cards[0], key=lambda key: key[0] == OTHER)
        headers = [header_for(key, replace(how, columns={})) for key in keys]
        return table_file(
            [*self.above, headers, *([card[key] for key in keys] for card in cards)], Form.CSV, region
        )


def sheets_in(data: bytes, name: str, how: Reading) -> list[Sheet]:
    """The likeliest comes first. Raises `FileError` and `BadValue`."""
    tables = document_of(data, name, how)
    if not isinstance(tables, list) or not any(table.rows for table in tables):
        raise BadValue(
            f"{name} holds no table", "use a CSV, TSV, xlsx, xls or ods file with a row for each card"
        )
    likeliest = None
    with suppress(FileError):
        likeliest = pick_sheet(tables, name, how)
    in_order = sorted(tables, key=lambda table: (table is not likeliest, table.hidden))
    return [_sheet(table, how) for table in in_order if table.rows]


def _sheet(table: Worksheet, how: Reading) -> Sheet:
    table, pictures = flattened(table, how)
    above, blocks = blocks_of(table, how.cards.fields, how.columns)
    guesses: dict[str, str] = {}
    rows: list[Texts] = []
    for block in blocks:
        likely = BlockReader(table, block, how.cards, how.columns, []).columns.likely
        field_of = {column: name for name, columns in likely.items() for column in columns}
        columns = {key: column for key, (column,) in keyed(headers_of(block), {}).items()}
        for key, column in columns.items():
            if any(row.cell(column) for row in (block.header, *block.rows)):
                guesses.setdefault(key, field_of.get(column, ""))
        rows += [filled({key: row.cell(column) for key, column in columns.items()}) for row in block.rows]
    return Sheet(table.sheet or "", guesses, rows, [row.cells for row in above], pictures)


def pasted_cells(text: str) -> list[list[str]]:
    """As a spreadsheet copies them: parted by tabs, and in quotes only where a cell has several lines."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").rstrip("\n")
    records = [line.split("\t") for line in text.split("\n")]
    with suppress(csv.Error):
        records = list(csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    filled_rows(records, Place(PASTED))  # which holds it to a table's limits
    return [list(map(tidy, record)) or [""] for record in records]


def pasted_sheet(text: str, how: Reading) -> Sheet | None:
    """If its first row is a header: mostly the names of fields, or a form's questions."""
    known = known_headers(how.cards.fields, how.columns)
    table = Worksheet(PASTED, None, filled_rows(pasted_cells(text), Place(PASTED)))
    if "\t" not in text:
        with suppress(FileError):
            table = read_table(tidy(text), PASTED, known)
    if not table.rows:
        return None
    block = Block(table.rows[0], table.rows[1:])
    headers = [header_key(cell) for cell in block.header.cells if cell]
    named = sum(header in known for header in headers)
    is_named = not how.cards.fields.titles.isdisjoint(headers) and (named > 1 or "title" in headers)
    if not is_named and not (block.rows and _asks_questions(block)):
        return None
    sheet = _sheet(table, how)
    return sheet if "title" in sheet.guesses.values() else None


def _asks_questions(block: Block) -> bool:
    """One card may well have a question in it, so this needs several, or a heading over a form's times."""
    header, rows = block
    asked = [sum("?" in cell for cell in row.cells) for row in (header, *rows)]
    return asked[0] > max([1, *asked[1:]]) or any(
        not MOMENT.match(text) and 2 * sum(bool(MOMENT.match(row.cell(column))) for row in rows) > len(rows)
        for column, text in enumerate(header.cells)
    )
