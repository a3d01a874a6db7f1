"""Any file, or plain data, as the board or deck that it holds."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from pnp.cards.deck import Deck
from pnp.cards.read import deck_from_table, deck_from_tree, header_row
from pnp.files import typed
from pnp.files.document import read_document
from pnp.files.faults import BAD_FILE
from pnp.files.table import Worksheet
from pnp.files.values import Items, Pairs, Scalar, Value, noting, text_of
from pnp.findings import FileError, Finding, Place, refusal
from pnp.games.game import Game
from pnp.games.registry import GAMES, card_rules, offered
from pnp.prose import listed, quoted
from pnp.track.board import Board
from pnp.track.board_table import HEADERS, Vocabulary, board_values, holds_board


class Holds(StrEnum):
    BOARD = "board"
    DECK = "deck"


class Reading(NamedTuple):
    """How to read a file. `expected` settles which of a workbook's sheets is meant."""

    columns: Mapping[str, str] = {}
    sheet: str | None = None
    encoding: str | None = None
    expected: Holds | None = None


def read_file(data: bytes, name: str, folder: Path, how: Reading, findings: list[Finding]) -> Board | Deck:
    """What cannot be read at all raises `FileError`; lesser faults go into `findings`."""
    headers = {
        *card_rules().fields.by_spelling,
        *HEADERS,
        *map(typed.key, filter(None, how.columns.values())),
    }
    return interpret(read_document(data, name, headers, how.encoding, findings), name, folder, how, findings)


def interpret(
    document: Value | list[Worksheet], name: str, folder: Path, how: Reading, findings: list[Finding]
) -> Board | Deck:
    if isinstance(document, list):
        table = _pick_sheet(document, name, how)
        if _table_holds(table, how.columns) is not Holds.BOARD:
            return deck_from_table(table, card_rules(), folder, how.columns, findings)
        root: Value = board_values(table, vocabulary(), findings)
    else:
        root = document
    game = _game_of_board(root, from_table=isinstance(document, list))
    if game is None:
        return deck_from_tree(root, card_rules(), folder, how.columns, findings)
    if not isinstance(root, Pairs) or _all_numbered(root):
        root = Pairs([(Scalar("jumps", root.place), root)], root.place)
    board: Board = game.read(root, findings)
    return board


def vocabulary() -> Vocabulary:
    lists = offered(lambda game: game.terms.directions)
    return Vocabulary(
        settings=[typed.key(key) for key in offered(lambda game: game.keys) if key not in lists],
        kinds={typed.key(spelling): key for key in lists for spelling in (key, key.removesuffix("s"))},
        entries={key.removesuffix("s"): key for key in offered(lambda game: game.keyed_lists)},
    )


def _table_holds(table: Worksheet, columns: Mapping[str, str]) -> Holds | None:
    named, at = header_row(table, card_rules().fields, columns)
    titles = {typed.key(columns.get("title") or "title"), "title", "card"}
    if named and titles & set(map(typed.key, table.rows[at].cells)):
        return Holds.DECK
    if holds_board(table, vocabulary(), has_deck_header=named > 1):
        return Holds.BOARD
    return Holds.DECK if named > 1 else None


def _pick_sheet(tables: list[Worksheet], name: str, how: Reading) -> Worksheet:
    wanted, columns = how.sheet, how.columns
    names = [table.sheet or "" for table in tables]
    if wanted and any(names):
        numbered = [table for number, table in enumerate(tables, 1) if str(number) == wanted]
        tables = [table for table in tables if typed.key(table.sheet or "") == typed.key(wanted)] or numbered
        if not tables:
            hint = f"its sheets are {listed(map(quoted, names))}"
            raise refusal(BAD_FILE, Place(name), f"the workbook has no sheet {quoted(wanted)}", hint)
    tables = [table for table in tables if table.rows]
    if not tables:
        raise refusal(BAD_FILE, Place(name, 1), "the table is empty", "pnp new writes a file to start from")
    tables = [table for table in tables if not table.hidden] or tables
    kinds = [(table, _table_holds(table, columns)) for table in tables]
    useful = (
        [t for t, kind in kinds if kind and kind is how.expected]
        or [t for t, kind in kinds if kind]
        or [t for t in tables if header_row(t, card_rules().fields, columns)[0]]
        or tables[:1]
    )
    if len(useful) > 1:
        message = (
            f"the sheets {listed(quoted(table.sheet or '') for table in useful)} each hold a deck or a board"
        )
        raise refusal(BAD_FILE, Place(name, 1), message, f'choose one: --sheet "{useful[0].sheet}"')
    return useful[0]


def _all_numbered(root: Pairs) -> bool:
    return bool(root.pairs) and all(
        isinstance(key, Scalar) and typed.is_number(key.text) for key, _ in root.pairs
    )


def _game_of_board(root: Value, from_table: bool) -> Game[Any] | None:
    """None for a deck."""
    for_bare_jumps = next(game for game in GAMES.values() if game.takes_bare_jumps)
    if isinstance(root, Items) and root.items:
        is_card = _by_key(root.items[0]).keys() & card_rules().fields.by_spelling.keys()
        return None if is_card else for_bare_jumps
    values = _by_key(root)
    if "format" in values:  # a later format may have keys that mean nothing here
        with noting([], values["format"].place):
            typed.check_format(text_of(values["format"], "the format"))
    if "game" in values and "cards" not in values:
        findings: list[Finding] = []
        with noting(findings, values["game"].place):
            return GAMES[typed.one_of(text_of(values["game"], "the game"), GAMES, "game that pnp knows")]
        raise FileError(*findings)
    for cutoff in (1.0, 0.75):
        for game in (None, *GAMES.values()):
            telltales = game.telltales if game else ("cards",)
            if any(typed.nearest(key, telltales, cutoff=cutoff) for key in list(values)[:50]):
                return game
    if from_table or (isinstance(root, Pairs) and _all_numbered(root)):
        return for_bare_jumps
    hint = f"start a board with {listed((f'game: {name}' for name in GAMES), 'or')}, and a deck with cards:"
    raise refusal(BAD_FILE, root.place._replace(width=0), "this is neither a board nor a deck", hint)


def _by_key(value: Value) -> dict[str, Value]:
    pairs = value.pairs if isinstance(value, Pairs) else []
    return {typed.key(label.text): inner for label, inner in pairs if isinstance(label, Scalar)}
