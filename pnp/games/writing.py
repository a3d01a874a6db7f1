"""Boards and decks as files that a user goes on editing."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from pnp.findings import OptionError
from pnp.games.catalog import Board
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import Card

TREES, TABLES = (".yaml", ".yml", ".json"), (".csv", ".tsv")


def text_suffix(target: Path) -> str:
    if target.suffix.lower() not in TREES + TABLES:
        raise OptionError(f"{target} should end in .yaml, .json, .csv or .tsv; any spreadsheet opens a .csv")
    return target.suffix.lower()


def board_file(board: Board, target: Path, comment: str = "") -> bytes:
    suffix, is_moose = text_suffix(target), isinstance(board, MooseBoard)
    ahead, back = ("fast_tracks", "go_backs") if is_moose else ("ladders", "snakes")
    settings: dict[str, object] = {
        "format": 1,
        "game": board.game,
        "name": board.name,
        "length" if is_moose else "size": board.size,
    }
    lists = {"crossings": list(board.stops)} if isinstance(board, MooseBoard) else {}
    jumps = {
        key: {a: b for a, b in sorted(board.leads.items()) if (b > a) == (key == ahead)}
        for key in (ahead, back)
    }
    if suffix == ".json":
        return _json(settings | lists | jumps)
    if suffix in TABLES:
        rows: list[Sequence[object]] = [
            *settings.items(),
            *([key, *values] for key, values in lists.items() if values),
        ]
        return _table(
            [
                *rows,
                ("kind", "from", "to"),
                *((key[:-1], *jump) for key in jumps for jump in jumps[key].items()),
            ],
            suffix,
        )
    lines = [f"# {line}" for line in comment.splitlines()]
    lines += [f"{key}: {value}" for key, value in (settings | lists | jumps).items()]
    return "\n".join([*lines, ""]).encode()


def deck_file(cards: Sequence[Card], target: Path) -> bytes:
    suffix, fields = text_suffix(target), ("title", "type", "effect", "spaces", "count", "text", "art")
    rows = [[getattr(card, field) or "" for field in fields] for card in cards]
    if suffix in TABLES:
        return _table([fields, *rows], suffix)
    entries = [{field: value for field, value in zip(fields, row) if value} for row in rows]
    if suffix == ".json":
        return _json({"format": 1, "cards": entries})
    import yaml

    return yaml.safe_dump(
        {"format": 1, "cards": entries}, sort_keys=False, allow_unicode=True, width=200
    ).encode()


def _json(values: dict[str, object]) -> bytes:
    return (json.dumps(values, indent=2, ensure_ascii=False) + "\n").encode()


def _table(rows: Iterable[Sequence[object]], suffix: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",").writerows(rows)
    # Excel needs the byte-order mark to see that a file is UTF-8, and other programs stumble over it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
