"""Which column of a deck holds which field."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pnp.cards.forms import Answers, fields_asked, is_form
from pnp.files import typed
from pnp.files.faults import UNKNOWN_KEY
from pnp.files.values import Scalar
from pnp.findings import Code, Example, Finding, error, warning, with_hint
from pnp.language.catalogue import ENGLISH, Catalogue, shipped_languages
from pnp.language.spelling import keys_in, shipped_section
from pnp.prose import listed, one_line, quoted

UNCLEAR_COLUMN = Code(
    "unclear-column",
    "error",
    "Two columns could hold one field, or a header looks like a field that is missing. Rename it, or say "
    "which with --column.",
    Example("deck.csv", bad="title,Spaces to move\nTailwind,3", mended="title,spaces\nTailwind,3"),
)


IGNORE = "ignore"  # in place of a field, for a column that is not to be read
UNPRINTED = "(not printed)"  # at the end of a header, it does what IGNORE does
SLOT = "slot"  # in place of a field, for the names in a theme's layout
Chosen = Mapping[
    str, Sequence[str]
]  # what --column says: each field's headers, or none if no column holds it
_UNSAFE = re.compile(r"[\"$`!\\%]")  # inside double quotes, in one shell or another


@dataclass(frozen=True)
class Fields:
    """What a game's cards have, in the order in which a file lists it."""

    spellings: Mapping[str, tuple[str, ...]]  # each field's other names
    near_words: Mapping[str, str]  # that suggest a field, but are not taken for it
    numbers: tuple[str, ...]  # the fields that hold one
    is_rule: Callable[[str, Catalogue | None], bool]  # whether these words are understood as one
    types: tuple[str, ...]  # of card
    # An older deck may have such a column by chance, so nothing in it is an error.
    by_chance: tuple[str, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)  # in plain words, in an editor's order
    stating: tuple[str, ...] = ()  # the fields that say what a card does, and so outrank its rule
    language: Catalogue | None = None  # that was chosen
    local: Mapping[str, str] = field(default_factory=dict)  # the field for each of its headers

    @cached_property
    def in_english(self) -> dict[str, str]:
        return {spelling: name for name, others in self.spellings.items() for spelling in (name, *others)}

    @cached_property
    def by_spelling(self) -> dict[str, str]:
        return {**self.in_english, **self.local}

    @cached_property
    def titles(self) -> set[str]:
        """The headers of the cards' titles."""
        return {spelling for spelling, name in self.by_spelling.items() if name == "title"}


class Columns(NamedTuple):
    """Several columns that hold one field are joined."""

    of: dict[str, list[int]]  # each field's
    ignored: list[int]  # as --column asked
    flags: str = ""  # that would settle what is unclear
    others: Mapping[str, int] = {}  # those that hold no field and are kept for a layout, by their headers
    likely: Mapping[str, list[int]] = {}  # as `of` would be, if the guesses were confirmed

    def first(self, name: str) -> int | None:
        """Of a field, or of another column by its header's key."""
        others = (column for header, column in self.others.items() if header_key(header) == name)
        return next(others, next(iter(self.of.get(name, ())), None))

    @property
    def used(self) -> set[int]:
        return {column for columns in self.of.values() for column in columns}

    def named(self, headers: Sequence[str]) -> list[tuple[str, str]]:
        """Each field, with each header that it was read from."""
        fields = {**self.of, IGNORE: self.ignored}
        return [(name, headers[column]) for name, columns in fields.items() for column in columns]


def joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))


def match_columns(
    headers: Sequence[Scalar],
    fields: Fields,
    chosen: Chosen,
    findings: list[Finding],
    cells: Callable[[int], list[str]] | None = None,
) -> Columns:
    """`cells` gives what a table's column holds. Without it these are one card's keys, and it needs no title."""
    matcher = _Matcher(headers, fields, chosen)
    matcher.take_known_headers(cells)
    matcher.take_slots()
    matcher.guess_from_headers()
    if cells and "title" not in matcher.found | matcher.guesses:
        matcher.guess_title(cells)
    is_unsure = bool(matcher.spare() or matcher.doubts)
    if (
        cells
        and is_unsure
        and is_form(matcher.texts, cells)
        and (guesses := matcher.guess_from_answers(cells))
    ):
        findings.append(matcher.form_finding(guesses))
        others = matcher.slots
    else:
        instead = matcher.language_hint() if is_unsure else ""
        for found in matcher.findings(has_title=not cells or "title" in matcher.found):
            findings.append(with_hint(found, instead + found.hint) if instead else found)
            instead = ""
        others = sorted((*matcher.slots, *matcher.unlike_any_field()))
    kept = {matcher.texts[column]: column for column in others}
    return Columns(matcher.found, matcher.ignored, matcher.flags, kept, matcher.likely())


class _Matcher:
    """A column is never read on a guess. The guesses go into one finding, as the flags that would confirm them."""

    def __init__(self, headers: Sequence[Scalar], fields: Fields, chosen: Chosen) -> None:
        self.headers, self.fields, self.chosen = headers, fields, chosen
        self.texts = [header.text for header in headers]
        self.keys = [header_key(header.text) for header in headers]
        self.found: dict[str, list[int]] = {}
        for name, wanted in chosen.items():
            if columns := [self.keys.index(key) for key in map(header_key, wanted) if key in self.keys]:
                self.found[name] = columns
        self.ignored = self.found.pop(IGNORE, [])
        self.ignored += [
            column
            for column, text in enumerate(self.texts)
            if text.endswith(UNPRINTED)
            and not any(column in own for own in (self.ignored, *self.found.values()))
        ]
        self.found.pop(SLOT, None)
        self.slots: list[int] = []
        self.emptied = [name for name, wanted in chosen.items() if not wanted]
        self.guesses: dict[str, list[int]] = {}
        self.doubts: list[tuple[int, str]] = []  # each at a column
        self.flags = ""

    def spare(self) -> list[int]:
        taken = {column for columns in (*self.found.values(), *self.guesses.values()) for column in columns}
        return [
            column
            for column, key in enumerate(self.keys)
            if key and column not in {*taken, *self.ignored, *self.slots}
        ]

    def likely(self) -> dict[str, list[int]]:
        guessed = {column for columns in self.guesses.values() for column in columns}
        found = {name: columns for name, columns in self.found.items() if guessed.isdisjoint(columns)}
        return {name: columns for name, columns in (found | self.guesses).items() if name != IGNORE}

    def missing(self) -> list[str]:
        return [
            name for name in self.fields.spellings if name not in (*self.found, *self.guesses, *self.emptied)
        ]

    def named(self, column: int) -> str:
        return quoted(self.headers[column].text)

    def meant_by(self, column: int, cells: Callable[[int], list[str]] | None) -> str | None:
        """The German Art is a card's type, except in a deck that is plainly English."""
        key, fields = self.keys[column], self.fields
        local, english = fields.local.get(key), fields.in_english.get(key)
        if not local or not english or local == english:
            return local or english
        if any(fields.by_spelling.get(other) == local for other in self.keys if other != key):
            return english
        if local == "type" and cells and any(cells(column)):
            return local if any(typed.key(cell) in fields.types for cell in cells(column)) else english
        only_english = any(other in fields.in_english and other not in fields.local for other in self.keys)
        only_local = any(other in fields.local and other not in fields.in_english for other in self.keys)
        return english if only_english and not only_local else local

    def take_known_headers(self, cells: Callable[[int], list[str]] | None) -> None:
        """A field's own name wins over another spelling, and an English one over the chosen language's."""
        meant = [self.meant_by(column, cells) for column in range(len(self.keys))]
        for name in self.missing():
            claims = [column for column in self.spare() if meant[column] == name]
            claims = (
                [column for column in claims if self.keys[column] == name]
                or [column for column in claims if self.keys[column] not in self.fields.local]
                or claims
            )
            if claims:
                self.found[name] = claims[:1]
            if len(claims) > 1 and name not in self.fields.by_chance:
                self.doubt(
                    name,
                    claims[0],
                    claims[1],
                    f"{listed(map(self.named, claims))} could each be the cards' {name}",
                )
                self.guesses.setdefault(IGNORE, []).extend(claims[1:])

    def take_slots(self) -> None:
        self.slots = [column for column in self.spare() if self.keys[column] in self.chosen.get(SLOT, ())]

    def unlike_any_field(self) -> list[int]:
        """Spare columns that would not be taken for a field if the deck were saved, and read again."""
        fields = self.fields
        return [c for c in self.spare() if not _resembled(self.texts[c], list(fields.spellings), fields)]

    def guess_from_headers(self) -> None:
        loosely_named = [
            name
            for name, (first, *_) in self.found.items()
            if name not in (self.keys[first], self.fields.local.get(self.keys[first]), *self.fields.by_chance)
        ]
        for column in self.spare():
            header = self.headers[column].text
            wanted = [name for name in self.missing() if name not in self.fields.by_chance]
            if name := _resembled(header, wanted, self.fields):
                self.doubt(
                    name,
                    column,
                    column,
                    f"{self.named(column)} looks like the cards' {name}, but is not spelled so",
                )
            elif _resembled(header, self.emptied, self.fields):
                self.ignored.append(column)
            elif (
                name := _resembled(header.split()[-1], loosely_named, self.fields)
            ) and name not in self.chosen:
                (current,) = self.found[name]
                self.doubt(
                    name,
                    column,
                    column,
                    f"{self.named(current)} and {self.named(column)} could each be the cards' {name}",
                )
                self.guesses.setdefault(IGNORE, []).append(current)

    def guess_title(self, cells: Callable[[int], list[str]]) -> None:
        """The first spare column of words or, failing that, the story."""
        message = f"no column is headed {listed(self.chosen.get('title', ())) or 'title'}, and every card needs a title"
        wordy = (
            c
            for c in (*self.spare(), *self.found.get("text", ()))
            if any(map(str.isalpha, "".join(cells(c))))
        )
        column = next(wordy, None)
        if column is None or any(
            typed.is_number(header.text) for header in self.headers
        ):  # then this row is a card
            self.doubts.append((0, message))
        else:
            self.doubt("title", column, column, message)

    def guess_from_answers(self, cells: Callable[[int], list[str]]) -> dict[str, list[int]]:
        """The field, or IGNORE, for each of a form's questions. Empty if the cards would still have no title."""
        settled = [
            name
            for name, (first, *_) in self.found.items()
            if name in self.chosen or self.keys[first] == name
        ]
        taken = {*self.ignored, *self.slots, *(column for name in settled for column in self.found[name])}
        answers = {
            column: Answers(text, list(filter(None, cells(column))))
            for column, text in enumerate(self.texts)
            if self.keys[column] and column not in taken
        }
        wanted = [name for name in self.fields.spellings if name not in (*settled, *self.emptied)]
        fields = self.fields
        guesses = fields_asked(
            answers, wanted, lambda text: fields.is_rule(text, fields.language), fields.types
        )
        if "title" not in (*guesses, *settled):
            return {}
        asked = {column for columns in guesses.values() for column in columns}
        return guesses | {IGNORE: [column for column in answers if column not in asked]}

    def form_finding(self, guesses: dict[str, list[int]]) -> Finding:
        """One for all of a form's questions. It is an error only where the headers alone would give one."""
        in_order = sorted(guesses.items(), key=lambda guess: guess[1])
        self.guesses = {name: columns for name, columns in in_order if columns != self.found.get(name)}
        hint = self.hint("add this to the command, or put it in pnp.toml as column = '''…''':")
        message = "the headers are a form's questions, which do not name the cards' fields"
        questions = sorted(column for columns in guesses.values() for column in columns)
        place = self.headers[min(questions, default=0)].place
        if self.doubts:
            return error(UNCLEAR_COLUMN, place, message, hint)
        read = {column for columns in self.found.values() for column in columns}
        unread = listed((self.named(column) for column in questions if column not in read), most=12)
        return warning(UNKNOWN_KEY, place, f"{message}, so these are not printed: {unread}", hint)

    def doubt(self, name: str, guess: int, at: int, message: str) -> None:
        self.guesses[name] = [guess]
        self.doubts.append((at, message))

    def findings(self, has_title: bool) -> Iterator[Finding]:
        if not has_title:  # no card is read, so there is nothing else to say yet
            self.guesses.setdefault(IGNORE, []).extend(self.spare())
        if self.doubts:
            message = "; ".join(message for _, message in self.doubts)
            yield error(UNCLEAR_COLUMN, self.headers[self.doubts[0][0]].place, message, self.hint())
        for column in self.spare():
            header = self.headers[column]
            leave = f"if that is right, say so with {flag(IGNORE, header.text)}"
            use = (
                f"put {listed(self.missing(), 'or')} in place of {IGNORE} to use it" if self.missing() else ""
            )
            message = f"{self.named(column)} is no field of a card, and is not printed"
            yield warning(UNKNOWN_KEY, header.place, message, "; ".join(filter(None, (leave, use))))

    def language_hint(self) -> str:
        """The start of a hint, if a shipped language has most of the headers that were not read."""
        read = {
            *self.ignored,
            *self.slots,
            *(column for columns in self.found.values() for column in columns),
        }
        unread = {key for column, key in enumerate(self.keys) if key and column not in read}
        unread -= self.fields.by_spelling.keys()
        wanted = [name for name in self.fields.spellings if name not in (*self.found, *self.emptied)]

        def known_in(code: str) -> int:
            headers = shipped_section(code, "headers")
            return len(unread & {key for name in wanted for key in keys_in(headers.get(name, ""))})

        best = max((code for code in shipped_languages() if code != ENGLISH), key=known_in, default="")
        if not best or not 0 < len(unread) <= 2 * known_in(best):
            return ""
        return f"--language {best} reads headers in that language, and prints in it; or else, "

    def hint(self, how: str = "add") -> str:
        if "title" not in self.found | self.guesses:
            return "put a row of headers above the cards, such as title and spaces"
        pairs = [(name, column) for name, columns in self.guesses.items() for column in columns]
        if any(self.keys.count(self.keys[column]) > 1 for _, column in pairs):
            return "rename or delete one of the columns that are headed alike"
        pairs.sort(key=lambda pair: pair[0] == IGNORE)
        self.flags = " ".join(flag(name, self.headers[column].text) for name, column in pairs)
        return f"if that is what they hold, {how} {self.flags}"


def flag(name: str, header: str) -> str:
    """Ready to paste into any shell. A header counts in any spacing, and is matched without its quotes and signs."""
    header = one_line(_UNSAFE.sub(" ", header))
    return f"--column {name}={header}" if header.isalnum() or not header else f'--column "{name}={header}"'


def unflagged(text: str) -> list[str]:
    """Each FIELD=HEADER, where a hint's flags were pasted whole."""
    flags = re.findall(r'--column (?:"([^"]*)"|(\S+))', text) if text.lstrip().startswith("--column") else []
    return ["".join(pair) for pair in flags] or [text]


def header_key(header: str) -> str:
    return typed.key(_UNSAFE.sub("", header))


def _resembled(header: str, missing: list[str], fields: Fields) -> str | None:
    parts = [fields.near_words.get(part, part) for part in re.findall(r"[^\W\d_]+", header[:200].casefold())]
    spellings = [spelling for spelling, name in fields.by_spelling.items() if name in missing]
    # The last word is the one that counts in "Card text" and "Number of spaces".
    for part in reversed(parts):
        if part in spellings or part + "s" in spellings or part.removesuffix("s") in spellings:
            return fields.by_spelling[
                next(s for s in (part, part + "s", part.removesuffix("s")) if s in spellings)
            ]
    close = typed.nearest(header, spellings, cutoff=0.78)
    return fields.by_spelling[close[0]] if close else None
