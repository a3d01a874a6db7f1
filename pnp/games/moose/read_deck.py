"""A deck from a table, or from `cards:` in YAML or JSON."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path

from pnp.files import typed
from pnp.files.table import HEADER_WITHIN, Row, Worksheet
from pnp.files.typed import BadValue
from pnp.files.values import Items, Pairs, Scalar, Value, fields_of, noting, prose_of
from pnp.findings import Finding, Place, error, errors_in, warning
from pnp.games.jumps import MOST_SQUARES
from pnp.games.moose.columns import FIELD_OF, match_columns
from pnp.games.moose.deck import BLANK, EFFECTS, MAYHEM, MOST_CARDS, MOVE, NONE, SETBACK, TYPES, Card, Deck
from pnp.prose import quoted

_BACK, _AHEAD = r"back(?:wards?)?", r"ahead|forwards?|on"
_STEPS = re.compile(
    rf"(?:go |move )?(?:(?P<way>{_BACK}|{_AHEAD}) ?)?(?P<number>'?[+-]? ?[\d.,]+)"
    rf"(?: spaces?| steps?)?(?: (?P<after>{_BACK}|{_AHEAD}))?"
)
_TOTALS = ("total", "totals", "grandtotal", "sum", "summe", "gesamt", "totaal", "totale", "suma")
_FAILED_FORMULA = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|NO-VALUE!)|Err:5\d\d")


def header_row(table: Worksheet, chosen: Mapping[str, str]) -> tuple[int, int]:
    """How many fields the likeliest header names, and its index among the rows."""
    known = FIELD_OF.keys() | {typed.key(header) for header in chosen.values() if header}
    rows = table.rows[:HEADER_WITHIN]
    named = [len(known & set(map(typed.key, row.cells[:200]))) for row in rows]
    best = max(named, default=0)
    if best == 0:
        return 0, next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    return best, named.index(best)


def deck_from_table(
    table: Worksheet, folder: Path, chosen: Mapping[str, str], findings: list[Finding]
) -> Deck:
    _, at = header_row(table, chosen)
    top, rows = table.rows[at], table.rows[at + 1 :]
    for row in table.rows[:at]:
        filled = [cell for cell in row.cells if cell]
        if len(filled) == 2 and typed.key(filled[0]) == "format":
            with noting(findings, table.place(row)):
                typed.check_format(filled[1])
    headers = [table.scalar(top, column) for column in range(min(len(top.cells), 500))]
    columns = match_columns(headers, chosen, findings)
    if "title" not in columns:
        return Deck(place=table.place(top))

    def place(row: Row, field: str) -> Place:
        return table.place(row, columns.get(field))

    maker = _CardMaker(folder, findings, has_spaces="spaces" in columns or not errors_in(findings))
    if _is_sum(rows, columns):
        message = "this row adds up the rows above it, and would be printed as a card"
        findings.append(error("bad-value", place(rows.pop(), "title"), message, "delete the row"))
    unheaded = {column for column, header in enumerate(headers) if not header.text}
    for row in rows:
        cells = row.cells
        if len(cells) > len(headers) or unheaded:
            _check_unheaded(table, row, len(headers), unheaded, findings)
        values = {
            field: cells[column] for field, column in columns.items() if column < len(cells) and cells[column]
        }
        if cells != top.cells and values and not maker.add(values, partial(place, row)):
            break
    named = tuple((field, headers[column].text) for field, column in columns.items())
    return maker.deck(named, table.place(top))


def _is_sum(rows: list[Row], columns: dict[str, int]) -> bool:
    """Whether the last row is a spreadsheet's total."""
    if len(rows) < 2 or not any(typed.key(cell) in _TOTALS for cell in rows[-1].cells):
        return False
    for column in (columns[field] for field in ("count", "spaces") if field in columns):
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
                warning("unknown-key", table.place(row, column), message, "give the column a header")
            )
        elif cell and column >= width:
            message = f"{quoted(cell)} stands beyond the last header"
            hint = "put a text with a comma in it in double quotes, or give the column a header"
            findings.append(error("bad-value", table.place(row, column), message, hint))
            return


def deck_from_tree(root: Value, folder: Path, chosen: Mapping[str, str], findings: list[Finding]) -> Deck:
    lists = [root]
    if isinstance(root, Pairs):
        keys = {key: key for key in ("cards", "name", "game", "format")}
        lists = [value for key, value in fields_of(root, keys, findings, ("cards",)) if key == "cards"]
    maker = _CardMaker(folder, findings)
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
            matched[spelled] = match_columns(labels, chosen, findings, need_title=False)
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
        if not errors_in(findings[before:]) and not maker.add(values, place):
            break
    return maker.deck(tuple(named), root.place)


def _place_in_tree(places: dict[str, Place], card: Place, field: str) -> Place:
    return places.get(field, card)


class _CardMaker:
    def __init__(self, folder: Path, findings: list[Finding], has_spaces: bool = True) -> None:
        self.folder, self.findings, self.has_spaces = folder, findings, has_spaces
        self.cards: list[Card] = []
        self.size = 0

    def deck(self, headers: tuple[tuple[str, str], ...], place: Place) -> Deck:
        if not self.cards and not errors_in(self.findings):
            hint = "add a row for each card; a count of 0 leaves a card out"
            self.findings.append(error("bad-file", place, "the deck has no cards", hint))
        return Deck(tuple(self.cards), Path(place.file).stem, headers, place)

    def add(self, values: dict[str, str], place: Callable[[str], Place]) -> bool:
        """Make a card, or say all that is wrong with it. False once the deck is past its limit."""
        faults: dict[str, BadValue] = {}
        read: dict[str, str | int] = {}
        for field, text in values.items():
            try:
                if text[0] in "#E" and _FAILED_FORMULA.fullmatch(text):
                    hint = (
                        "mend the formula and save again; type a text that starts with = after an apostrophe"
                    )
                    raise BadValue(f"the {field} is a formula that gave no result ({text})", hint)
                if field in _READERS:
                    read[field] = _READERS[field](text)
            except BadValue as bad:
                faults[field] = bad
        spaces, count = int(read.get("spaces", 0)), int(read.get("count", 1))
        effect = str(read.get("effect", MOVE if spaces else NONE))
        if count == 0:
            return True
        if "title" not in values and effect != BLANK:
            faults["title"] = BadValue("this card has no title", "give it one, or delete the row")
        if not faults.keys() & {"effect", "spaces"} and self.has_spaces:
            if effect in (MOVE, SETBACK) and not spaces:
                faults["spaces"] = BadValue(
                    f"a {effect} needs a number of spaces", "give one, such as 2 or -2"
                )
            elif spaces and effect not in (MOVE, SETBACK, BLANK):
                message = f"the effect {effect} takes no number of spaces, and {values['spaces']} is given"
                faults["spaces"] = BadValue(message, "empty this cell, or make the effect move")
        if faults:
            self.findings += [
                error(bad.code, place(field), bad.message, bad.hint) for field, bad in faults.items()
            ]
        self.size += 1 if faults else count
        if self.size > MOST_CARDS:
            message = f"with this card the deck has over {MOST_CARDS:,} cards"
            self.findings.append(
                error("too-large", place("count"), message, "lower the counts, or split the deck")
            )
            self.cards.clear()
            return False
        if faults:
            return True
        self.cards.append(
            Card(
                values.get("title", ""),
                str(read.get("type", MAYHEM)),
                MOVE if effect == BLANK and spaces else effect,  # a blank that has been filled in
                -abs(spaces) if effect == SETBACK else spaces,
                count,
                values.get("text", ""),
                values.get("author", ""),
                values.get("art", ""),
                self.folder,
                place,
            )
        )
        return True


def _spaces(text: str) -> int:
    match = _STEPS.fullmatch(" ".join(typed.plain(text).casefold().split()))
    if not match:
        raise BadValue(
            f"spaces is {quoted(text)}, which is no number of spaces", "write 3, -2, ahead 3 or back 2"
        )
    spaces = typed.whole(match["number"], "spaces")
    ways = {way.startswith("back") for way in (match["way"], match["after"]) if way}
    if len(ways) > 1 or (ways and spaces < 0):
        raise BadValue(f"spaces is {quoted(text)}, which could be either way", "write ahead 2 or back 2")
    if abs(spaces) > MOST_SQUARES:
        raise BadValue(f"spaces is {spaces:,}, longer than any trail", "check the number", "too-large")
    return -spaces if True in ways else spaces


def _count(text: str) -> int:
    count = typed.whole(text, "the count")
    if count < 0:
        raise BadValue(f"the count is {count}", "write how many copies to print; 0 leaves the card out")
    if count > MOST_CARDS:
        hint = "write how many copies to print; if this column holds something else, add --column count="
        raise BadValue(f"the count is {count:,}, and a deck may have {MOST_CARDS:,} cards", hint, "too-large")
    return count


_remembered = lru_cache(maxsize=256)  # a column repeats a handful of values
_READERS: dict[str, Callable[[str], str | int]] = {
    "type": _remembered(partial(typed.one_of, known=TYPES, what="type of card")),
    "effect": _remembered(partial(typed.one_of, known=EFFECTS, what="effect")),
    "spaces": _remembered(_spaces),
    "count": _remembered(_count),
}
