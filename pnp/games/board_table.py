"""A board typed into a table, turned into the same values that YAML gives."""

from pnp.files import typed
from pnp.files.table import HEADER_WITHIN, Row, Worksheet
from pnp.files.values import Items, Pairs, Scalar, Value
from pnp.findings import Finding, error, warning
from pnp.games.read_jumps import ENDS, MOST_JUMPS, too_many_jumps
from pnp.prose import quoted

SETTINGS = ("game", "name", "size", "length", "columns", "format", "layout", "crossings", "dice")
KINDS = {
    spelling: key
    for key in ("snakes", "ladders", "fasttracks", "gobacks", "jumps")
    for spelling in (key, key.removesuffix("s"))
}
HEADERS = frozenset((*ENDS, "type", "kind"))


def _filled(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell]


def _header(row: Row) -> dict[int, str]:
    named = {column: typed.key(cell) for column, cell in enumerate(row.cells) if typed.key(cell) in ENDS}
    return named if len(named) >= 2 else {}


def _is_jump(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell and typed.key(cell) not in KINDS]
    return bool(cells) and cells[0][0].isdigit() and sum(c.isalpha() for c in cells[0]) <= 2


def holds_board(table: Worksheet, has_deck_header: bool) -> bool:
    rows = table.rows[:HEADER_WITHIN]
    setting = [typed.key(row.cells[_filled(row)[0]]) in ("size", "length", "game") for row in rows]
    jumps = sum(
        _is_jump(row) and (sum(map(typed.is_number, row.cells)) > 1 or len(_filled(row)) == 1) for row in rows
    )
    return any(map(_header, rows)) or (not has_deck_header and jumps + sum(setting) >= max(1, len(rows) / 3))


def board_values(table: Worksheet, findings: list[Finding]) -> Pairs:
    if len(table.rows) > MOST_JUMPS:
        raise too_many_jumps(table.place(table.rows[MOST_JUMPS]))
    pairs: list[tuple[Value, Value]] = []
    header: dict[int, str] = {}
    section, begun, noted = "jumps", False, False
    for index, row in enumerate(table.rows):
        filled = _filled(row)
        cells = [table.scalar(row, column) for column in filled]
        first = typed.key(cells[0].text)
        kinds = [column for column in filled if typed.key(row.cells[column]) in KINDS]
        numbers = [column for column in filled if any(c.isdigit() for c in row.cells[column])]
        if _header(row):
            header, begun = _header(row), True
        elif len(filled) == 1 and kinds:
            section = KINDS[first]
        elif first in SETTINGS and len(cells) > 1 and not (header and len(numbers) > 1 and first == "name"):
            pairs.append((cells[0], cells[1] if len(cells) == 2 else Items(list(cells[1:]), cells[1].place)))
        elif not begun and not _is_jump(row) and _is_heading(row, table.rows[index + 1 :]):
            continue
        elif not header and not _is_jump(row) and not kinds and len(cells) == 2 and first.isalpha():
            pairs.append((cells[0], cells[1]))  # a misspelt setting, which the board's reader will name
        else:
            begun = True
            used = list(header) or [column for column in filled if column not in kinds][:2]
            spare = [table.scalar(row, column) for column in filled if column not in used + kinds]
            if spare and not header and typed.is_number(spare[0].text):
                message = f"a jump has two numbers, and this row has a third: {spare[0].text}"
                findings.append(
                    error("bad-value", spare[0].place, message, "put each jump in a row of its own")
                )
            elif spare and not noted:
                noted = True
                message = f"{quoted(spare[0].text)} is in a column that a board does not use"
                findings.append(
                    warning("unknown-key", spare[0].place, message, "nothing, if it is only a note")
                )
            label = Scalar(KINDS[typed.key(row.cells[kinds[0]])] if kinds else section, cells[0].place)
            pairs.append((label, _jump(table, row, used, header)))
    return Pairs(pairs, table.place(table.rows[0]))


def _is_heading(row: Row, below: list[Row]) -> bool:
    """A title or a header in other words, as against a misspelt setting or a mistyped first jump."""
    if not any(map(typed.is_number, row.cells)):
        return True
    misspelt = typed.nearest(row.cells[_filled(row)[0]], SETTINGS, cutoff=0.7)
    return not misspelt and any(map(_header, below[:HEADER_WITHIN]))


def _jump(table: Worksheet, row: Row, columns: list[int], header: dict[int, str]) -> Value:
    ends = [table.scalar(row, column) for column in columns]
    place = ends[0].place.through(ends[-1].place) if ends else table.place(row)
    if header:
        used = [(name, end) for name, end in zip(header.values(), ends) if end.text or len(header) == 2]
        return Pairs(
            [(Scalar(name, place), end) for name, end in used] or [(Scalar("from", place), ends[0])], place
        )
    return (
        ends[0]
        if len(ends) == 1
        else Pairs(list(zip((Scalar("from", place), Scalar("to", place)), ends)), place)
    )
