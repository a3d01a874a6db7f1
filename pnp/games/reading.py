"""Any file as the board or deck that it holds."""

import os
from collections.abc import Mapping
from pathlib import Path

from pnp import shipped
from pnp.files import typed
from pnp.files.document import read_document
from pnp.files.table import Worksheet
from pnp.files.text import read_bytes
from pnp.files.values import Items, Pairs, Scalar, Value, noting, text_of
from pnp.findings import FileError, Finding, Place, refusal
from pnp.games import board_table
from pnp.games.catalog import GAMES, Board
from pnp.games.jungle import read_board as jungle
from pnp.games.moose import read_board as moose
from pnp.games.moose.columns import FIELD_OF
from pnp.games.moose.deck import Deck
from pnp.games.moose.read_deck import deck_from_table, deck_from_tree, header_row
from pnp.prose import listed, quoted

_TELLTALES = {
    "deck": ("cards",),
    "moose": ("crossings", "fast_tracks", "go_backs", "map", "seasons", "layout", "dice"),
    "jungle": ("snakes", "ladders", "jumps", "columns"),
}


def locate(name: str) -> Path:
    """A path or, where no such file exists, the name of a shipped board or deck."""
    if os.path.isfile(name):
        return Path(name)
    known = shipped.names("boards") | shipped.names("decks")
    if name in known:
        return known[name]
    if not os.path.exists(name) and Path(name).stem == name and (close := typed.nearest(name, known)):
        hint = f"did you mean {close[0]}? pnp list shows what ships"
        raise refusal("bad-file", Place(name), "there is no such file, and nothing of that name ships", hint)
    return Path(name)


def read(
    path: Path,
    name: str,
    findings: list[Finding],
    columns: Mapping[str, str],
    sheet: str | None = None,
    encoding: str | None = None,
    expected: str = "",
) -> Board | Deck:
    """What cannot be read at all raises `FileError`; lesser faults go into `findings`."""
    headers = (
        FIELD_OF.keys() | board_table.HEADERS | {typed.key(header) for header in columns.values() if header}
    )
    document = read_document(read_bytes(path, name), name, headers, encoding, findings)
    if isinstance(document, list):
        table = _pick_sheet(document, name, sheet, columns, expected)
        if _table_kind(table, columns) != "board":
            return deck_from_table(table, path.parent, columns, findings)
        root: Value = board_table.board_values(table, findings)
    else:
        root = document
    kind = _tree_kind(root, from_table=isinstance(document, list))
    if kind == "deck":
        return deck_from_tree(root, path.parent, columns, findings)
    if not isinstance(root, Pairs) or _all_numbered(root):
        root = Pairs([(Scalar("jumps", root.place), root)], root.place)
    return moose.read_board(root, findings) if kind == "moose" else jungle.read_board(root, findings)


def _table_kind(table: Worksheet, columns: Mapping[str, str]) -> str | None:
    named, at = header_row(table, columns)
    titles = {typed.key(columns.get("title") or "title"), "title", "card"}
    if named and titles & set(map(typed.key, table.rows[at].cells)):
        return "deck"
    if board_table.holds_board(table, has_deck_header=named > 1):
        return "board"
    return "deck" if named > 1 else "maybe" if named else None


def _pick_sheet(
    tables: list[Worksheet], name: str, wanted: str | None, columns: Mapping[str, str], expected: str
) -> Worksheet:
    names = [table.sheet or "" for table in tables]
    if wanted and any(names):
        numbered = [table for number, table in enumerate(tables, 1) if str(number) == wanted]
        tables = [table for table in tables if typed.key(table.sheet or "") == typed.key(wanted)] or numbered
        if not tables:
            hint = f"its sheets are {listed(map(quoted, names))}"
            raise refusal("bad-file", Place(name), f"the workbook has no sheet {quoted(wanted)}", hint)
    tables = [table for table in tables if table.rows]
    if not tables:
        raise refusal("bad-file", Place(name, 1), "the table is empty", "pnp new writes a file to start from")
    tables = [table for table in tables if not table.hidden] or tables
    kinds = [(table, _table_kind(table, columns)) for table in tables]
    useful = (
        [t for t, kind in kinds if kind == expected]
        or [t for t, kind in kinds if kind in ("deck", "board")]
        or [t for t, kind in kinds if kind]
        or tables[:1]
    )
    if len(useful) > 1:
        message = (
            f"the sheets {listed(quoted(table.sheet or '') for table in useful)} each hold a deck or a board"
        )
        raise refusal("bad-file", Place(name, 1), message, f'choose one: --sheet "{useful[0].sheet}"')
    return useful[0]


def _all_numbered(root: Pairs) -> bool:
    return bool(root.pairs) and all(
        isinstance(key, Scalar) and typed.is_number(key.text) for key, _ in root.pairs
    )


def _tree_kind(root: Value, from_table: bool) -> str:
    if isinstance(root, Items) and root.items:
        first = root.items[0]
        labels = (
            [label.text for label, _ in first.pairs if isinstance(label, Scalar)]
            if isinstance(first, Pairs)
            else []
        )
        return "deck" if any(typed.key(label) in FIELD_OF for label in labels) else "jungle"
    if isinstance(root, Pairs):
        values = {typed.key(label.text): value for label, value in root.pairs if isinstance(label, Scalar)}
        findings: list[Finding] = []
        if "format" in values:  # a later format may have keys that mean nothing here
            with noting([], values["format"].place):
                typed.check_format(text_of(values["format"], "the format"))
        if "game" in values and "cards" not in values:
            with noting(findings, values["game"].place):
                return typed.one_of(text_of(values["game"], "the game"), GAMES, "game that pnp knows")
            raise FileError(*findings)
        for cutoff in (1.0, 0.75):
            for kind, telltales in _TELLTALES.items():
                if any(typed.nearest(key, telltales, cutoff=cutoff) for key in list(values)[:50]):
                    return kind
        if from_table or _all_numbered(root):
            return "jungle"
    hint = "start a board with game: jungle or game: moose, and a deck with cards:"
    raise refusal("bad-file", root.place._replace(width=0), "this is neither a board nor a deck", hint)
