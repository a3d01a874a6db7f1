"""A deck's findings for someone who has buttons, and no command line."""

import re
from collections.abc import Mapping
from typing import Any

from pnp.cards.columns import UNCLEAR_COLUMN
from pnp.cards.in_language import NONE
from pnp.files.faults import RULE_NOT_PLAYED, UNKNOWN_KEY
from pnp.files.table import STRAY_QUOTE
from pnp.findings import Finding
from pnp.kit.editing.deck_file import DeckFile
from pnp.kit.editing.deck_rows import OTHER
from pnp.prose import quoted
from pnp.studio.hints import without_flags
from pnp.studio.problems import shown

_ROW = re.compile(r' in row (\d{1,9})\b(?=[^"]*$)')


def deck_finding(finding: Finding, file: DeckFile | None, *, is_table: bool) -> dict[str, Any]:
    """Each of its `actions` is an edit, or else opens the choice of sheets and columns."""
    actions: list[dict[str, Any]] = []
    hint = finding.hint
    if finding.code == RULE_NOT_PLAYED.name and file and (edit := _keeping_words(finding, file)):
        actions.append({"label": "Keep my words", "edit": edit})
        hint = hint.partition(";")[0]
    if finding.message == STRAY_QUOTE:
        actions.append({"label": "Keep the quote as text", "edit": {"do": "quote"}})
        hint = f"it is in row {finding.line}"
    if finding.code == UNKNOWN_KEY.name and file:
        keys = (
            key for key in file.form.keys if key[0] == OTHER and finding.message.startswith(quoted(key[1:]))
        )
        actions += [
            {"label": "Keep it, unprinted", "edit": {"do": "unprinted", "column": key}} for key in keys
        ]
        hint = "" if actions else hint
    if is_table and "--sheet" in finding.hint:
        actions.append({"label": "Choose a sheet"})
        hint = ""
    elif is_table and (finding.code == UNCLEAR_COLUMN.name or "--column" in finding.hint):
        actions.append({"label": "Choose columns"})
        hint = "" if finding.code in (UNCLEAR_COLUMN.name, UNKNOWN_KEY.name) else hint
    hint = hint.replace("use a larger --card-size", "choose larger cards under Look and print")
    return shown(finding) | {"hint": without_flags(hint), "actions": actions}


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


def _keeping_words(finding: Finding, file: DeckFile) -> dict[str, Any] | None:
    for index, row in enumerate(file.form.rows):
        if (finding.line, finding.column) in row.spots:
            cells = {file.how.cards.fields.stating[0]: NONE}
            return {"do": "set", "row": {"index": index, "cells": row.cells}, "cells": cells}
    return None
