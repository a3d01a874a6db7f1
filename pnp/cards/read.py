"""A deck from a table, or from `cards:` in YAML or JSON."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pnp.cards.columns import Fields, match_columns
from pnp.cards.deck import Deck
from pnp.cards.entries import DeckFormat, DeckMaker, Entry
from pnp.files import typed
from pnp.files.faults import BAD_VALUE, UNKNOWN_KEY
from pnp.files.table import HEADER_WITHIN, Row, Worksheet
from pnp.files.values import Items, Pairs, Scalar, Value, fields_of, noting, prose_of
from pnp.findings import Finding, Place, error, errors_in, warning
from pnp.prose import quoted

_TOTALS = ("total", "totals", "grandtotal", "sum", "summe", "gesamt", "totaal", "totale", "suma")


def header_row(table: Worksheet, fields: Fields, chosen: Mapping[str, str]) -> tuple[int, int]:
    """How many fields the likeliest header names, and its index among the rows."""
    known = fields.by_spelling.keys() | {typed.key(header) for header in chosen.values() if header}
    rows = table.rows[:HEADER_WITHIN]
    named = [len(known & set(map(typed.key, row.cells[:200]))) for row in rows]
    best = max(named, default=0)
    if best == 0:
        return 0, next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    return best, named.index(best)


def deck_from_table(
    table: Worksheet, game: DeckFormat, folder: Path, chosen: Mapping[str, str], findings: list[Finding]
) -> Deck:
    _, at = header_row(table, game.fields, chosen)
    top, rows = table.rows[at], table.rows[at + 1 :]
    for row in table.rows[:at]:
        filled = [cell for cell in row.cells if cell]
        if len(filled) == 2 and typed.key(filled[0]) == "format":
            with noting(findings, table.place(row)):
                typed.check_format(filled[1])
    headers = [table.scalar(top, column) for column in range(min(len(top.cells), 500))]
    columns = match_columns(headers, game.fields, chosen, findings)
    if "title" not in columns:
        return Deck(place=table.place(top))

    def place(row: Row, field: str) -> Place:
        return table.place(row, columns.get(field))

    maker = DeckMaker(game, findings)
    unclear = game.fields.spellings.keys() - columns.keys() if errors_in(findings) else set()
    if _is_sum(rows, [columns[name] for name in game.fields.numbers if name in columns]):
        message = "this row adds up the rows above it, and would be printed as a card"
        findings.append(error(BAD_VALUE, place(rows.pop(), "title"), message, "delete the row"))
    unheaded = {column for column, header in enumerate(headers) if not header.text}
    for row in rows:
        cells = row.cells
        if len(cells) > len(headers) or unheaded:
            _check_unheaded(table, row, len(headers), unheaded, findings)
        values = {
            field: cells[column] for field, column in columns.items() if column < len(cells) and cells[column]
        }
        if (
            cells != top.cells
            and values
            and not maker.add(Entry(values, partial(place, row), folder, unclear))
        ):
            break
    named = tuple((field, headers[column].text) for field, column in columns.items())
    return maker.deck(named, table.place(top))


def _is_sum(rows: list[Row], columns: list[int]) -> bool:
    """Whether the last row is a spreadsheet's total."""
    if len(rows) < 2 or not any(typed.key(cell) in _TOTALS for cell in rows[-1].cells):
        return False
    for column in columns:
        cells = [typed.plain("".join(row.cells[column : column + 1])).replace(",", ".") for row in rows]
        numbers = [float(cell.lstrip("'").replace(" ", "")) if typed.is_number(cell) else 0 for cell in cells]
        if cells[-1] and numbers[-1] == sum(numbers[:-1]):
            return True
    return False


def _check_unheaded(
    table: Worksheet, row: Row, width: int, unheaded: set[int], findings: list[Finding]
) -> None:
    for column, cell in enumerate(row.cells):
        if cell and column in unheaded:
            unheaded.remove(column)
            message = f"{quoted(cell)} is in a column with no header, which is not printed"
            findings.append(
                warning(UNKNOWN_KEY, table.place(row, column), message, "give the column a header")
            )
        elif cell and column >= width:
            message = f"{quoted(cell)} stands beyond the last header"
            hint = "put a text with a comma in it in double quotes, or give the column a header"
            findings.append(error(BAD_VALUE, table.place(row, column), message, hint))
            return


def deck_from_tree(
    root: Value, game: DeckFormat, folder: Path, chosen: Mapping[str, str], findings: list[Finding]
) -> Deck:
    lists = [root]
    if isinstance(root, Pairs):
        keys = {key: key for key in ("cards", "name", "game", "format")}
        lists = [value for key, value in fields_of(root, keys, findings, ("cards",)) if key == "cards"]
    maker = DeckMaker(game, findings)
    matched: dict[tuple[str, ...], dict[str, int]] = {}
    named: dict[tuple[str, str], None] = {}
    for item in (item for value in lists for item in (value.items if isinstance(value, Items) else [value])):
        if item in lists and not isinstance(item, Pairs):
            continue  # nothing under `cards:`
        pairs = item.pairs if isinstance(item, Pairs) else [(Scalar("title", item.place), item)]
        labels = [label if isinstance(label, Scalar) else Scalar("?", label.place) for label, _ in pairs]
        spelled = tuple(label.text for label in labels)
        before = len(findings)
        if spelled not in matched:
            matched[spelled] = match_columns(labels, game.fields, chosen, findings, need_title=False)
        values, places = {}, {}
        for field, column in matched[spelled].items():
            value = pairs[column][1]
            named[field, spelled[column]] = None
            places[field] = value.place
            with noting(findings, value.place):
                prose = field in ("title", "text", "author")
                if text := prose_of(value, f"the {field}", findings if prose else []):
                    values[field] = text
        place = partial(_place_in_tree, places, item.place)
        if not errors_in(findings[before:]) and not maker.add(Entry(values, place, folder)):
            break
    return maker.deck(tuple(named), root.place)


def _place_in_tree(places: dict[str, Place], card: Place, field: str) -> Place:
    return places.get(field, card)
