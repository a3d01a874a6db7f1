"""What mends a finding, as data. The command line words a remedy as a hint, and the studio offers it as a button.

Each remedy has the words that the command line says for it. In them, {} stands for what is to be typed.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from pnp.prose import one_line
from pnp.shells import command_line, shell_word

UNSAFE_IN_HEADER = re.compile(r"[\"$`!\\%]")  # inside double quotes, in one shell or another


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class SetOption:
    """Give an option this value or, where there is none, one that the user chooses."""

    name: str
    value: str = ""
    words: str = "use {}"
    result: str = ""  # that it was seen to bring, such as a playing time

    def __str__(self) -> str:
        value = shell_word(self.value) if self.value else ""
        if value == self.value and self.name in (
            "sheet",
            "font",
        ):  # where another name may be put in its place
            value = value and f'"{value}"'
        return self.words.format(f"{flag_of(self.name)} {value}".strip(), result=self.result)


@dataclass(frozen=True)
class UseColumns:
    """Read each of these fields from the column with that header."""

    pairs: tuple[tuple[str, str], ...]
    words: str = "add {}"

    @property
    def flags(self) -> str:
        """A header is matched without the signs that shells read, so these suit every shell."""
        pairs = ((name, one_line(UNSAFE_IN_HEADER.sub(" ", header))) for name, header in self.pairs)
        return " ".join(
            f"--column {name}={header}" if header.isalnum() or not header else f'--column "{name}={header}"'
            for name, header in pairs
        )

    def __str__(self) -> str:
        return self.words.format(self.flags)


@dataclass(frozen=True)
class SetCells:
    """Put these texts into the fields of the card that the finding is about."""

    cells: Mapping[str, str]
    label: str  # for a button
    words: str

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class UsePicture:
    """Put this name where the finding points. It has no words of its own, since the advice lists all such names."""

    name: str

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class ChangeKey:
    """Spell the key that the finding points at like this or, with no spelling, take it out."""

    was: str
    key: str | None
    words: str = "did you mean {}?"

    def __str__(self) -> str:
        return self.words.format(self.key)


@dataclass(frozen=True)
class DeleteRow:
    """Delete the row that the finding points at."""

    words: str

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class KeepQuote:
    """Make the stray quote in the row that the finding points at a part of its cell's text."""

    def __str__(self) -> str:
        return 'put the whole cell in quotes, and write a " inside it as ""'


@dataclass(frozen=True)
class RunCommand:
    """Run another of pnp's commands."""

    arguments: tuple[str, ...]
    words: str

    def __str__(self) -> str:
        return self.words.format(command_line(self.arguments))


@dataclass(frozen=True)
class Tip:
    """The end of a hint, for someone at a command line or a text editor. The studio has other words, or none."""

    words: str
    in_the_studio: str = ""

    def __str__(self) -> str:
        return self.words


Remedy = SetOption | UseColumns | SetCells | UsePicture | ChangeKey | DeleteRow | KeepQuote | RunCommand | Tip


def one_or_another(ways: Iterable[str]) -> str:
    ways = list(filter(None, ways))
    return ("; or " if any(", " in way or ";" in way for way in ways) else ", or ").join(ways)


class Hint(str):
    """The command line's words for one or more ways to mend a fault, which still knows each of those ways.

    A way is a remedy, or advice in plain words. Advice names no flag or command, since the studio shows it too.
    """

    ways: tuple[str | Remedy, ...]

    def __new__(cls, *ways: str | Remedy) -> Self:
        parts = tuple(part for way in ways if way for part in (way.ways if isinstance(way, Hint) else [way]))
        words = one_or_another(str(part) for part in parts if not isinstance(part, Tip))
        for tip in (part for part in parts if isinstance(part, Tip)):
            words += (" " if words.endswith("?") else "; ") * bool(words) + tip.words
        hint = super().__new__(cls, words)
        hint.ways = parts
        return hint

    @property
    def advice(self) -> str:
        return one_or_another(way for way in self.ways if isinstance(way, str))

    @property
    def remedies(self) -> list[Remedy]:
        return [way for way in self.ways if not isinstance(way, str)]
