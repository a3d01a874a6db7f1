"""Spreadsheets: looking into one, and making a deck of it or of a workbook."""

import base64
import binascii
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort

from pnp.files.faults import BadValue, too_large
from pnp.files.text import MEGABYTE, MOST_BYTES
from pnp.findings import Place
from pnp.kit.editing.deck_file import DeckFile, deck_reading
from pnp.kit.editing.deck_rows import label_of
from pnp.kit.editing.deck_sheets import Sheet, sheets_in
from pnp.kit.reading import Reading
from pnp.kit.workshop import Workshop
from pnp.studio.site import asked, here
from pnp.studio.stored import MISSING, own_file, save_new, save_over, tidy_name

routes = Blueprint("spreadsheets", __name__, url_prefix="/api/spreadsheet")
SAMPLES, LONGEST_SAMPLE = 3, 80


def saved_as_csv(data: bytes, name: str, workshop: Workshop) -> bytes:
    """A workbook's deck. Its pictures are saved first, so that the table never names one that is not there."""
    file = DeckFile(data, name, deck_reading(workshop))
    table = file.as_csv(workshop.world.region())
    _save_pictures(file.flat.pictures if file.flat else {}, Path(name).parent)
    return table


def _save_pictures(pictures: Mapping[str, bytes], start: Path) -> None:
    folder = here().folder
    for name, data in pictures.items():
        if folder.peek(start / name, len(data) + 1) != data and not save_over(
            start / name, data, MISSING, folder
        ):
            raise BadValue(f"{name} is there already, and is another picture", "rename that file")


def _asked_sheets() -> tuple[list[Sheet], Reading]:
    name = asked("name", str)
    try:
        data = base64.b64decode(asked("content", str), validate=True)
    except (binascii.Error, ValueError):
        abort(400, "the request's content is damaged")
    if len(data) > MOST_BYTES:
        raise too_large(Place(name), f"{name} is over {MOST_BYTES // MEGABYTE} MB")
    with here().lock:
        how = replace(deck_reading(here().desk.bench().workshop), sheet=None)
    return sheets_in(data, name, how), how


def _asked_sheet() -> tuple[Sheet, list[str], Reading]:
    """And the field that was chosen for each of its columns."""
    (sheets, how), number = _asked_sheets(), asked("sheet", int)
    if number not in range(len(sheets)):
        abort(400, "there is no such sheet")
    sheet = sheets[number] if asked("hasHeader", bool, True) else sheets[number].with_header_as_card()
    return sheet, list(map(str, asked("fields", list))), how


@routes.post("/look")
def look() -> dict[str, Any]:
    sheets, how = _asked_sheets()
    return {
        "fields": [{"key": key, "label": label} for key, label in how.cards.fields.labels.items()],
        "sheets": [
            {
                "name": sheet.name,
                "rows": len(sheet.rows),
                "columns": [_column(sheet, k) for k in sheet.guesses],
            }
            for sheet in sheets
        ],
    }


def _column(sheet: Sheet, key: str) -> dict[str, Any]:
    samples = [row[key][:LONGEST_SAMPLE] for row in sheet.rows if key in row][:SAMPLES]
    return {"header": label_of(key), "samples": samples, "field": sheet.guesses[key]}


@routes.post("/deck")
def new_deck() -> dict[str, str]:
    """A spreadsheet that `isOwn` is in the folder already, and its deck goes beside it, where its pictures are."""
    (sheet, fields, how), name, folder = _asked_sheet(), asked("name", str), here().folder
    wanted = (own_file(name, folder) if asked("isOwn", bool, False) else tidy_name(name)).with_suffix(".csv")
    if folder.is_file(wanted):
        wanted = wanted.with_stem(f"{wanted.stem}-cards")
    data = sheet.as_deck(fields, how, folder.region())
    with here().lock:
        _save_pictures(sheet.pictures, wanted.parent)
        return {"name": save_new(wanted, data, folder).as_posix()}


@routes.post("/rows")
def rows() -> dict[str, Any]:
    """For adding to the deck that it is `for`, which has these `columns`."""
    sheet, fields, how = _asked_sheet()
    cards = sheet.cards(fields, how, list(map(str, asked("columns", list, []))))
    with here().lock:
        _save_pictures(sheet.pictures, own_file(asked("for", str), here().folder).parent)
    return {"rows": cards}
