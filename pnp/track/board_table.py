"""A board as a table: read into the same values that YAML gives, and written from them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.files import typed
from pnp.files.faults import BAD_VALUE, UNKNOWN_KEY
from pnp.files.table import HEADER_WITHIN, Row, Worksheet
from pnp.files.values import Items, Pairs, Scalar, Value
from pnp.files.writing import Drawing
from pnp.findings import Finding, Place, error, warning
from pnp.prose import quoted
from pnp.track.read_jumps import ENDS, MOST_JUMPS, too_many_jumps

HEADERS = frozenset((*ENDS, "type", "kind"))


class Vocabulary(NamedTuple):
    """What a table's rows may start with, each as `typed.key` spells it."""

    settings: Collection[str]  # size,30
    kinds: Mapping[str, str]  # snake,16,6: the list that each kind of jump belongs in
    entries: Mapping[str, str]  # crossing,16,Old Gate: the setting that each entry belongs to


def _filled(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell]


def _header(row: Row) -> dict[int, str]:
    named = {column: typed.key(cell) for column, cell in enumerate(row.cells) if typed.key(cell) in ENDS}
    return named if len(named) >= 2 else {}


def _is_jump(row: Row, vocabulary: Vocabulary) -> bool:
    cells = [cell for cell in row.cells if cell and typed.key(cell) not in vocabulary.kinds]
    return bool(cells) and cells[0][0].isdigit() and sum(c.isalpha() for c in cells[0]) <= 2


def holds_board(table: Worksheet, vocabulary: Vocabulary, has_deck_header: bool) -> bool:
    rows = table.rows[:HEADER_WITHIN]
    settings = sum(typed.key(row.cells[_filled(row)[0]]) in ("size", "length", "game") for row in rows)
    jumps = sum(
        _is_jump(row, vocabulary) and (sum(map(typed.is_number, row.cells)) > 1 or len(_filled(row)) == 1)
        for row in rows
    )
    return any(map(_header, rows)) or (not has_deck_header and jumps + settings >= max(1, len(rows) / 3))


def board_values(table: Worksheet, vocabulary: Vocabulary, findings: list[Finding]) -> Pairs:
    if len(table.rows) > MOST_JUMPS:
        raise too_many_jumps(table.place(table.rows[MOST_JUMPS]))
    reader = _Reader(table, vocabulary, findings)
    for index, row in enumerate(table.rows):
        reader.read(row, below=table.rows[index + 1 : index + 1 + HEADER_WITHIN])
    return Pairs(reader.pairs, table.place(table.rows[0]))


def board_rows(values: Mapping[str, Any], vocabulary: Vocabulary) -> list[Sequence[object]]:
    settings: list[Sequence[object]] = []
    jumps: list[Sequence[object]] = [("kind", "from", "to")]
    for key, value in values.items():
        if isinstance(value, dict):
            rows = jumps if typed.key(key) in vocabulary.kinds else settings
            rows += [(key.removesuffix("s"), *entry) for entry in value.items()]
        elif value:
            cells = value.splitlines() if isinstance(value, Drawing) else value
            settings.append((key, *cells) if isinstance(cells, list) else (key, value))
    return settings + jumps


class _Reader:
    def __init__(self, table: Worksheet, vocabulary: Vocabulary, findings: list[Finding]) -> None:
        self.table, self.vocabulary, self.findings = table, vocabulary, findings
        self.pairs: list[tuple[Value, Value]] = []
        self.entries: dict[str, Pairs] = {}
        self.header: dict[int, str] = {}
        self.section = "jumps"
        self.jumps_begun = self.spare_noted = False

    def read(self, row: Row, below: list[Row]) -> None:
        first, *rest = (self.table.scalar(row, column) for column in _filled(row))
        key, vocabulary = typed.key(first.text), self.vocabulary
        kinds = [column for column, cell in enumerate(row.cells) if typed.key(cell) in vocabulary.kinds]
        is_jump = _is_jump(row, vocabulary)
        numbers = sum(any(map(str.isdigit, cell)) for cell in row.cells)
        if _header(row):
            self.header, self.jumps_begun = _header(row), True
        elif kinds and not rest:
            self.section = vocabulary.kinds[key]
        elif key in vocabulary.settings and rest and not (self.header and numbers > 1 and key == "name"):
            self.pairs.append((first, rest[0] if len(rest) == 1 else Items(list(rest), rest[0].place)))
        elif key in vocabulary.entries and 1 <= len(rest) <= 2:
            self.add_entry(Scalar(vocabulary.entries[key], first.place), *rest)
        elif not self.jumps_begun and not is_jump and self.is_heading(row, below):
            return
        elif not self.header and not is_jump and not kinds and len(rest) == 1 and key.isalpha():
            self.pairs.append((first, rest[0]))  # a misspelt setting, which the board's reader will name
        else:
            self.add_jump(row, kinds, first.place)

    def is_heading(self, row: Row, below: list[Row]) -> bool:
        """A title or a header in other words, as against a misspelt setting or a mistyped first jump."""
        if not any(map(typed.is_number, row.cells)):
            return True
        misspelt = typed.nearest(row.cells[_filled(row)[0]], self.vocabulary.settings, cutoff=0.7)
        return not misspelt and any(map(_header, below))

    def add_entry(self, setting: Scalar, key: Scalar, value: Scalar | None = None) -> None:
        if setting.text not in self.entries:
            self.entries[setting.text] = Pairs([], setting.place)
            self.pairs.append((setting, self.entries[setting.text]))
        self.entries[setting.text].pairs.append((key, value or Scalar("", key.place)))

    def add_jump(self, row: Row, kinds: list[int], place: Place) -> None:
        self.jumps_begun = True
        used = list(self.header) or [column for column in _filled(row) if column not in kinds][:2]
        spare = [self.table.scalar(row, column) for column in _filled(row) if column not in used + kinds]
        if spare and not self.header and typed.is_number(spare[0].text):
            message = f"a jump has two numbers, and this row has a third: {spare[0].text}"
            self.findings.append(
                error(BAD_VALUE, spare[0].place, message, "put each jump in a row of its own")
            )
        elif spare and not self.spare_noted:
            self.spare_noted = True
            message = f"{quoted(spare[0].text)} is in a column that a board does not use"
            self.findings.append(
                warning(UNKNOWN_KEY, spare[0].place, message, "nothing, if it is only a note")
            )
        kind = self.vocabulary.kinds[typed.key(row.cells[kinds[0]])] if kinds else self.section
        self.pairs.append((Scalar(kind, place), _jump(self.table, row, used, self.header)))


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
