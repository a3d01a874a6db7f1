"""Excel's old binary workbooks. Their reader gives values and merges, but no formats."""

import datetime
import io
import struct
from collections.abc import Iterator

from pnp.files.table import Merge, Worksheet
from pnp.files.workbook.limits import XLS_AREA, Budget
from pnp.files.workbook.numerals import general, plain
from pnp.files.workbook.sheet import Content, Sheet, tidy
from pnp.findings import FileError

_DIMENSIONS = b"\x00\x02\x0e\x00"  # the type and length of the record that gives a sheet's corners
_CORNERS = struct.Struct("<IIHHH")


def read_xls(data: bytes, budget: Budget) -> list[Worksheet]:
    budget.spend(XLS_AREA, sum(_areas(data)))
    try:
        return list(_sheets(data, budget))
    except (FileError, KeyboardInterrupt):
        raise
    except BaseException as problem:  # a damaged file can make the Rust reader panic, which is no Exception
        raise ValueError("not an xls workbook") from problem


def _areas(data: bytes) -> Iterator[int]:
    """The reader fills every sheet's rectangle as it opens the file, so they are measured beforehand."""
    at = 0
    while 0 < (at := data.find(_DIMENSIONS, at + 1)) <= len(data) - len(_DIMENSIONS) - _CORNERS.size:
        top, bottom, left, right, reserved = _CORNERS.unpack_from(data, at + len(_DIMENSIONS))
        if top < bottom <= 65_536 and left < right <= 256 and not reserved:
            yield (bottom - top) * (right - left)


def _sheets(data: bytes, budget: Budget) -> Iterator[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        source, sheet = book.get_sheet_by_name(about.name), Sheet(budget, about.name)
        first_row, first_column = source.start or (0, 0)
        for row, values in enumerate(source.to_python(skip_empty_area=True), first_row + 1):
            cells = enumerate(values, first_column)
            sheet.put(row, {column: _content(value) for column, value in cells if value != ""})
        for (top, left), (bottom, right) in source.merged_cell_ranges or ():
            sheet.merge(Merge(top + 1, left, bottom + 1, right))
        sheet.settle()
        yield sheet.finish(is_hidden=about.visible != SheetVisibleEnum.Visible)


def _content(value: object) -> Content:
    if isinstance(value, bool):
        return Content(str(value).upper())
    if isinstance(value, float):
        return Content(general(value), plain(value))
    if isinstance(value, datetime.datetime | datetime.time):
        return Content(value.isoformat(timespec="seconds" if value.second else "minutes").replace("T", " "))
    return Content(tidy(str(value)))
