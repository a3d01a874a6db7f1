"""Which column of a deck holds which field."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pnp.files import typed
from pnp.files.faults import UNKNOWN_KEY
from pnp.files.values import Scalar
from pnp.findings import Code, Example, Finding, error, warning
from pnp.prose import listed, quoted

UNCLEAR_COLUMN = Code(
    "unclear-column",
    "error",
    "Two columns could hold one field, or a header looks like a field that is missing. Rename it, or say "
    "which with --column.",
    Example("deck.csv", bad="title,Spaces to move\nTailwind,3", mended="title,spaces\nTailwind,3"),
)


@dataclass(frozen=True)
class Fields:
    """What a game's cards have, in the order in which a file lists it."""

    spellings: Mapping[str, tuple[str, ...]]  # each field's other names
    near_words: Mapping[str, str]  # that suggest a field, but are not taken for it
    numbers: tuple[str, ...]  # the fields that a spreadsheet might add up

    @cached_property
    def by_spelling(self) -> dict[str, str]:
        return {spelling: name for name, others in self.spellings.items() for spelling in (name, *others)}


def match_columns(
    headers: Sequence[Scalar],
    fields: Fields,
    chosen: Mapping[str, str],
    findings: list[Finding],
    need_title: bool = True,
) -> dict[str, int]:
    """Each field's column. `chosen` is what `--column` says; an empty header there means that no column holds it."""
    keys = [typed.key(header.text) for header in headers]
    columns: dict[str, int] = {}
    settled = {field for field, header in chosen.items() if not header}
    for field, wanted in chosen.items():
        if wanted and typed.key(wanted) in keys:
            columns[field] = keys.index(typed.key(wanted))

    disputed: set[int] = set()
    for field in fields.spellings:
        if field in columns or field in settled:
            continue
        claims = [
            c
            for c, key in enumerate(keys)
            if fields.by_spelling.get(key) == field and c not in columns.values()
        ]
        claims = [column for column in claims if keys[column] == field] or claims
        if claims:
            columns[field] = claims[0]
        if len(claims) > 1:
            disputed.update(claims)
            names = [headers[column].text for column in claims]
            alike = len({keys[column] for column in claims}) == 1
            hint = "rename or delete one of them" if alike else f"choose one: {_option(field, names[0])}"
            message = f"{listed(map(quoted, names))} could each be the cards' {field}"
            findings.append(error(UNCLEAR_COLUMN, headers[claims[1]].place, message, hint))

    spare = [c for c, key in enumerate(keys) if key and c not in columns.values() and c not in disputed]
    missing = [field for field in fields.spellings if field not in columns and field not in settled]
    loosely_named = [field for field, column in columns.items() if keys[column] != field]
    for column in spare:
        header = headers[column]
        if likely := _resembled(header.text, missing, fields):
            missing.remove(likely)
            message = f"{quoted(header.text)} looks like the cards' {likely}, but is not spelled so"
            hint = f"add {_option(likely, header.text)} to use it, or --column {likely}= to leave it out"
            findings.append(error(UNCLEAR_COLUMN, header.place, message, hint))
        elif (
            rival := _resembled((header.text.split() or [""])[-1], loosely_named, fields)
        ) and rival not in chosen:
            current = headers[columns[rival]].text
            message = f"{quoted(current)} and {quoted(header.text)} could each be the cards' {rival}"
            hint = f"choose one: {_option(rival, header.text)}, or {_option(rival, current)}"
            findings.append(error(UNCLEAR_COLUMN, header.place, message, hint))
        elif "title" in columns or not need_title:
            message = f"{quoted(header.text)} is no field of a card, and is not printed"
            option = _option("author" if keys[column] == "name" else "FIELD", header.text)
            hint = f"if it holds one of {listed(fields.spellings, 'or')}, say which: {option}"
            findings.append(warning(UNKNOWN_KEY, header.place, message, hint))
    if "title" not in columns and need_title and ("title" in missing or "title" in settled):
        first = headers[(spare or [0])[0]]
        message = f"no column is headed {chosen.get('title') or 'title'}, and every card needs a title"
        hint = "put a row of headers above the cards, such as title and spaces"
        if not any(typed.is_number(header.text) for header in headers):  # else this row is a card
            hint += f", or name the column: {_option('title', first.text)}"
        findings.append(error(UNCLEAR_COLUMN, first.place, message, hint))
    return columns


def _option(field: str, header: str) -> str:
    header = " ".join(header.split())[:80]
    return f"--column {field}={header}" if header.isalnum() else f'--column "{field}={header}"'


def _resembled(header: str, missing: list[str], fields: Fields) -> str | None:
    parts = [fields.near_words.get(part, part) for part in re.findall(r"[^\W\d_]+", header[:200].casefold())]
    spellings = [spelling for spelling, field in fields.by_spelling.items() if field in missing]
    # The last word is the one that counts in "Card text" and "Number of spaces".
    for part in reversed(parts):
        if part in spellings or part + "s" in spellings or part.removesuffix("s") in spellings:
            return fields.by_spelling[
                next(s for s in (part, part + "s", part.removesuffix("s")) if s in spellings)
            ]
    close = typed.nearest(header, spellings, cutoff=0.78)
    return fields.by_spelling[close[0]] if close else None
