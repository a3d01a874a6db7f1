"""xlsx and ods workbooks as tables."""

import datetime
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from html import unescape

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from pnp.files.faults import BAD_FILE, too_large
from pnp.files.table import MOST_CELLS, MOST_ROWS, Worksheet, filled_rows
from pnp.files.text import MEGABYTE
from pnp.findings import FileError, Place, refusal

MOST_UNZIPPED = 200 * MEGABYTE
NO_VALUE = "#NO-VALUE!"  # stands in for a formula that was never calculated

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]{1,3})(\d{1,9})")[^>]*(?<!/)>')
_FAILED_CELL = re.compile(
    rb'<c (?=[^>]*\bt="e")[^>]*?\br="([A-Z]+)(\d+)"[^>]*>(?:<f[^>]*/>|<f[^<]*</f>)?<v>([^<]*)'
)
_UNCALCULATED = re.compile(
    rb'<c (?![^>]*\bt="str")[^>]*?\br="([A-Z]+)(\d+)"[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)((?: [^>]*)?)>")


def read_workbook(data: bytes, name: str) -> list[Worksheet]:
    try:
        failed = _survey(data, name) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = []
        for sheet in book.sheets_metadata:
            if sheet.typ != SheetTypeEnum.WorkSheet:
                continue
            source = book.get_sheet_by_name(sheet.name)
            cells = [[_shown(value) for value in row] for row in source.to_python(skip_empty_area=False)]
            for (top, left), (bottom, _) in source.merged_cell_ranges or ():
                for below in cells[top + 1 : bottom + 1]:  # a cell merged over several cards holds for each
                    below[left : left + 1] = (
                        cells[top][left : left + 1] if any(below) else below[left : left + 1]
                    )
            for row, column, text in failed.get(sheet.name, ()):
                cells += [[] for _ in range(row + 1 - len(cells))]
                cells[row] += [""] * (column + 1 - len(cells[row]))
                cells[row][column] = text
            rows = filled_rows(cells, Place(name, sheet=sheet.name))
            tables.append(Worksheet(name, sheet.name, rows, hidden=sheet.visible != SheetVisibleEnum.Visible))
        return tables
    except (FileError, KeyboardInterrupt):
        raise
    except BaseException:  # a damaged file can make the Rust reader panic, which is no Exception
        message = (
            "this is not a workbook that can be read: it is damaged, locked by a password, or of another kind"
        )
        raise refusal(
            BAD_FILE, Place(name), message, "open it, and save it again as xlsx, ods or CSV"
        ) from None


def _shown(value: object) -> str:
    """A cell as the spreadsheet shows it."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.replace("_x000D_", "").replace("\r\n", "\n"))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.isoformat() if isinstance(value, datetime.date | datetime.time) else str(value)


def _survey(data: bytes, name: str) -> dict[str, list[tuple[int, int, str]]]:
    """Refuse a workbook too large to load, and find the cells that the reader would pass off as empty."""
    failed = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNZIPPED:
            raise too_large(Place(name), f"the workbook is over {MOST_UNZIPPED // MEGABYTE} MB unzipped")
        if "content.xml" in archive.namelist():
            _limit(_ods_cells(archive.read("content.xml")), Place(name))
            return {}
        for sheet, part in _xlsx_sheets(archive):
            xml = archive.read(part)
            cells = ((int(cell[2]), _column(cell[1]) + 1) for cell in _FILLED_CELL.finditer(xml))
            _limit(cells, Place(name, sheet=sheet))
            found = (
                [(c, r, text.decode()) for c, r, text in _FAILED_CELL.findall(xml)] if b't="e"' in xml else []
            )
            found += [(c, r, NO_VALUE) for c, r in _UNCALCULATED.findall(xml)] if b"<f" in xml else []
            failed[sheet] = [(int(row) - 1, _column(column), text) for column, row, text in found]
    return failed


def _limit(cells: Iterator[tuple[int, int]], place: Place) -> None:
    """The reader fills the whole rectangle up to the furthest cell, so that is what counts."""
    rows = columns = filled = 0
    for row, column in cells:
        filled += row != rows
        rows, columns = row, max(columns, column)
        if filled > MOST_ROWS or rows * columns > MOST_CELLS:
            limit = f"{MOST_ROWS:,} rows" if filled > MOST_ROWS else f"{MOST_CELLS:,} cells"
            raise too_large(place._replace(line=row), f"the sheet stretches over more than {limit}")


def _column(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    def elements(part: str, tag: str) -> list[dict[str, str]]:
        found = re.findall(rf"<(?:\w+:)?{tag}\s([^>]*)>", archive.read(part).decode())
        return [dict(re.findall(r'(\w+)="([^"]*)"', attributes)) for attributes in found]

    targets = {link["Id"]: link["Target"] for link in elements("xl/_rels/workbook.xml.rels", "Relationship")}
    for sheet in elements("xl/workbook.xml", "sheet"):
        target = targets[sheet["id"]]
        yield unescape(sheet["name"]), target[1:] if target.startswith("/") else f"xl/{target}"


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for part in _ODS_PART.finditer(xml):
        repeated = re.search(rb'-repeated="(\d+)"', part[2])
        times = int(repeated[1]) if repeated else 1
        if part[1] == b"table":
            row = 0
        elif part[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"office:value" in part[2] or b"table:formula" in part[2]:
                yield row, column
