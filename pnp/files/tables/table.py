"""Tables, and how to read one from separated text."""

import csv
import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from pnp.files import typed
from pnp.files.faults import BAD_FILE, too_large
from pnp.files.tables.formulas import as_typed
from pnp.files.values import Scalar
from pnp.findings import Place, refusal
from pnp.remedies import Hint, KeepQuote

MOST_ROWS = 30_000
MOST_CELLS = 2_000_000
HEADER_WITHIN = 30
DECLARED_SEPARATOR = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*\n')
STRAY_QUOTE = "a quote in this row is never closed, or text follows its closing quote"
_NO_SEPARATOR = "\x1f"
_LINE_WITH_A_QUOTE = re.compile(r'(?m)^[^"\n]*+".*')


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]  # up to the last that holds something
    width: int = 0  # with the empty ones after it, in a file of separated text

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def with_cells(self, texts: Mapping[int, str]) -> "Row":
        cells = self.cells + [""] * (max(texts, default=-1) + 1 - len(self.cells))
        return self._replace(cells=[texts.get(column, cell) for column, cell in enumerate(cells)])


Cell = tuple[int, int]  # a row's number, and a column counted from 0


class Merge(NamedTuple):
    """Cells that show as one, from the first to the last of each. Only the top left one holds the text."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Extras:
    """What a workbook's sheet has besides the text that its cells show."""

    numbers: Mapping[Cell, str] = field(default_factory=dict)  # the plain value, where a format shows another
    merges: Sequence[Merge] = ()
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    struck: Mapping[Cell, str] = field(default_factory=dict)  # the words that are struck out
    pictures: Mapping[Cell, Sequence[bytes]] = field(default_factory=dict)  # in a cell, or lying over it
    remarks: Mapping[Cell, str] = field(default_factory=dict)  # comments and text boxes


class Worksheet(NamedTuple):
    """A table from a text file or a workbook. Only the rows that hold something are kept."""

    file: str
    sheet: str | None
    rows: list[Row]
    separator: str = " | "
    hidden: bool = False
    extras: Extras = Extras()

    def place(self, row: Row, column: int | None = None) -> Place:
        shown = [cell.replace("\n", " ") for cell in row.cells]
        source = self.separator.join(shown)
        if column is None:
            return Place(self.file, row.number, None, source, 0, 0, self.sheet)
        start = sum(len(cell) + len(self.separator) for cell in shown[:column])
        width = len(shown[column]) if column < len(shown) else 0
        return Place(
            self.file, row.number, column + 1, source, min(start, len(source)), width or 1, self.sheet
        )

    def place_of(self, cell: Cell) -> Place:
        number, column = cell
        rows = self.rows_between(number, number)
        return self.place(rows[0] if rows else Row(number, []), column)

    def text_of(self, cell: Cell) -> str:
        number, column = cell
        return "".join(row.cell(column) for row in self.rows_between(number, number))

    def rows_between(self, top: int, bottom: int) -> list[Row]:
        start = bisect_left(self.rows, top, key=lambda row: row.number)
        end = bisect_right(self.rows, bottom, key=lambda row: row.number)
        return self.rows[start:end]

    def filled_down(self) -> "Worksheet":
        """A cell that is merged over several rows holds for each of them."""
        if not self.extras.merges:
            return self
        copies: dict[int, dict[int, str]] = {}
        struck = dict(self.extras.struck)
        for merge in self.extras.merges:
            rows = self.rows_between(merge.top, merge.bottom)
            if words := struck.get((merge.top, merge.left)):
                struck |= {(row.number, merge.left): words for row in rows}
            if rows and rows[0].number == merge.top and (text := rows[0].cell(merge.left)):
                for row in rows[1:]:
                    copies.setdefault(row.number, {})[merge.left] = text
        rows = [row.with_cells(copies.get(row.number, {})) for row in self.rows]
        return self._replace(rows=rows, extras=replace(self.extras, struck=struck))

    def number(self, row: Row, column: int) -> str:
        """Returns a cell's number without what its format adds, or else its text."""
        return self.extras.numbers.get((row.number, column)) or row.cell(column)

    def scalar(self, row: Row, column: int) -> Scalar:
        return Scalar(row.cell(column), self.place(row, column))


def filled_rows(records: Iterable[list[str]], place: Place) -> list[Row]:
    rows: list[Row] = []
    total = 0
    for number, record in enumerate(records, 1):
        total += len(record) or 1
        if len(rows) > MOST_ROWS or total > MOST_CELLS:
            limit = f"{MOST_ROWS:,} rows" if len(rows) > MOST_ROWS else f"{MOST_CELLS:,} cells"
            raise too_large(place._replace(line=number), f"the table has over {limit}")
        if any(record):
            cells = [cell.strip() for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(Row(number, cells, len(record)))
    return rows


def read_table(text: str, name: str, headers: Collection[str]) -> Worksheet:
    """Read CSV or TSV. `headers` are the keys that tell which row is the header."""
    separator = separator_of(text, headers)
    if declared := DECLARED_SEPARATOR.match(text):
        text = text[declared.end() :]  # a spreadsheet does not count this line
    if text.count(separator) + text.count("\n") > 2 * MOST_CELLS:
        raise too_large(Place(name, 1), f"the table has over {MOST_CELLS:,} cells")
    if separator not in " \t":
        text = _without_spaces_after_quotes(text, separator)
    read = 0

    def records() -> Iterable[list[str]]:
        nonlocal read
        for record in _reader(text, separator, strict=True):
            read += 1
            yield [as_typed(cell) for cell in record]

    try:
        rows = filled_rows(records(), Place(name))
    except csv.Error as problem:
        loose = next(islice(_records(text, separator), read, None), [])
        place = Place(name, read + 1, None, separator.join(loose).partition("\n")[0])
        if "limit" in str(problem):
            raise too_large(place, "a cell is far too long, or its quote is never closed") from None
        raise refusal(BAD_FILE, place, STRAY_QUOTE, Hint(KeepQuote())) from None
    return Worksheet(name, None, rows, {"\t": " | ", _NO_SEPARATOR: ","}.get(separator, separator))


def separator_of(text: str, headers: Collection[str]) -> str:
    declared = DECLARED_SEPARATOR.match(text)
    return declared[1] if declared else _likeliest_separator(text[:100_000], headers)


def _without_spaces_after_quotes(text: str, separator: str) -> str:
    """People type spaces after a cell's closing quote, and the csv module refuses them."""
    mark = re.escape(separator)
    if not re.search(rf'" (?:[ \n]|{mark}|\Z)', text):
        return text
    quoted_cell = re.compile(rf'((?:^|{mark}) *"(?:[^"]|"")*+") *(?={mark}|$)')

    def tidied(line: re.Match[str]) -> str:
        are_paired = line[0].count('"') % 2 == 0
        return quoted_cell.sub(r"\1", line[0]) if are_paired else line[0]

    return _LINE_WITH_A_QUOTE.sub(tidied, text)


def _reader(text: str, separator: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )


def _records(text: str, separator: str) -> Iterable[list[str]]:
    """Yields as many rows as can be made out."""
    try:
        yield from _reader(text, separator, strict=False)
    except csv.Error:
        return


def _likeliest_separator(text: str, headers: Collection[str]) -> str:
    """Picks the separator that makes the best header row or, with no header, the most rows of numbers."""

    def merit(separator: str) -> tuple[int, int, int]:
        rows = list(islice((row for row in _records(text, separator) if any(row)), HEADER_WITHIN))
        named = [(sum(typed.key(cell) in headers for cell in row[:200]), len(row) > 1) for row in rows]
        known, split = max(named, default=(0, False))
        if known == 1 and not split and separator != _NO_SEPARATOR:
            known = 0
        numbers = sum(sum(map(typed.is_number, row[:200])) > 1 for row in rows)
        if known < 2 and numbers > len(rows) / 2:
            return 1, numbers + 1, 0
        return known, int(known > 0 and split), sum(len(row) > 1 for row in rows)

    return max(("\t", ";", ",", "|", _NO_SEPARATOR), key=merit)
