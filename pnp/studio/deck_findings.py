"""A deck's findings for someone who has buttons, and no command line."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.cards.columns import IGNORE, UNCLEAR_COLUMN, header_key
from pnp.files.faults import RULE_NOT_PLAYED
from pnp.findings import Finding
from pnp.kit.editing.deck_file import DeckFile
from pnp.kit.editing.deck_rows import OTHER, label_of
from pnp.prose import listed, quoted
from pnp.remedies import Hint, KeepQuote, Remedy, SetCells, SetOption, UseColumns
from pnp.studio.buttons import Button
from pnp.studio.problems import shown

_ROW = re.compile(r' in row (\d{1,9})\b(?=[^"]*$)')


def deck_finding(finding: Finding, file: DeckFile | None, *, is_table: bool) -> dict[str, Any]:
    """In its own editor, a deck also has the buttons that change its cells and its columns."""
    said = shown(finding)
    own = [
        button
        for remedy in Hint(finding.hint).remedies
        if (button := _button(remedy, finding, file, is_table))
    ]
    if is_table and finding.code == UNCLEAR_COLUMN.name and not any("columns" in button for button in own):
        own.append({"label": "Choose columns", "columns": {}})
    return said | {"buttons": [*said["buttons"], *{button["label"]: button for button in own}.values()]}


def _button(remedy: Remedy, finding: Finding, file: DeckFile | None, is_table: bool) -> Button | None:
    match remedy:
        case KeepQuote():
            return {"label": "Keep the quote as text", "edit": {"do": "quote"}}
        case SetOption("sheet"):
            return {"label": "Choose a sheet", "columns": {}}
        case SetCells(cells, label) if file:
            rows = enumerate(file.form.rows)
            for index, row in ((i, row) for i, row in rows if (finding.line, finding.column) in row.spots):
                return {
                    "label": label,
                    "edit": {"do": "set", "row": {"index": index, "cells": row.cells}, "cells": cells},
                }
        case UseColumns(pairs) if is_table and (finding.code == UNCLEAR_COLUMN.name or len(pairs) > 3):
            fields = {
                label_of(OTHER + header): "" if name == IGNORE else name for name, header in reversed(pairs)
            }
            return {"label": "Choose columns", "columns": fields}
        case UseColumns(pairs) if file:
            return {"label": _told(pairs, file), "edit": {"do": "columns", "pairs": pairs}}
    return None


def _told(pairs: Sequence[tuple[str, str]], file: DeckFile) -> str:
    labels = file.how.cards.fields.labels
    read = [
        f"{quoted(header)} as {labels[name]}"
        for name, header in pairs
        if name != IGNORE and header and header_key(header) != name
    ]
    return f"Read {listed(read)}" if read else "Keep it, unprinted"


def by_cards(message: str, rows: Mapping[int | None, int]) -> str:
    """The page counts cards, where a file counts its header too. `rows` has the index of the row on each line."""

    def as_card(found: re.Match[str]) -> str:
        return f" in card {rows[int(found[1])] + 1}" if int(found[1]) in rows else found[0]

    return _ROW.sub(as_card, message)


def in_a_cell(finding: Finding, rows: Mapping[int | None, int]) -> str:
    """Where there is little room, and the cell's own text stands just above."""
    if finding.code == RULE_NOT_PLAYED.name:
        return "pnp does not understand this rule"
    return by_cards(finding.message, rows).removesuffix(", so a stand-in is printed")
