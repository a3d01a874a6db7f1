"""Which CSV file was made from which workbook, so that editing the workbook again goes on with that work."""

import json
from contextlib import suppress
from pathlib import Path

from pnp.files.text import MEGABYTE
from pnp.findings import FileError
from pnp.machine.folder import Folder

RECORD = Path(".pnp-workbooks.json")


def _tables(folder: Folder) -> dict[str, tuple[str, str]]:
    """Each CSV's kind and workbook. A record that is missing or damaged says nothing."""
    with suppress(ValueError, TypeError, AttributeError):
        record = json.loads(folder.peek(RECORD, MEGABYTE))
        return {table: (str(kind), str(workbook)) for table, (kind, workbook) in record.items()}
    return {}


def table_made_from(workbook: str, kind: str, folder: Folder) -> str | None:
    tables = (table for table, source in _tables(folder).items() if source == (kind, workbook))
    return next((table for table in tables if folder.is_file(Path(table))), None)


def workbook_of(table: str, folder: Folder) -> str:
    return _tables(folder).get(table, ("", ""))[1]


def note_table(table: str, kind: str, workbook: str, folder: Folder) -> None:
    _save(_tables(folder) | {table: (kind, workbook)}, folder)


def note_renaming(old: str, new: str, folder: Folder) -> None:
    tables, names = _tables(folder), {old: new}
    renamed = {
        names.get(table, table): (kind, names.get(book, book)) for table, (kind, book) in tables.items()
    }
    if renamed != tables:
        _save(renamed, folder)


def _save(tables: dict[str, tuple[str, str]], folder: Folder) -> None:
    with suppress(FileError):  # the edit itself is saved, and matters more
        folder.save(RECORD, json.dumps(tables, indent=1).encode(), only_if=lambda: True)
