"""A language's words by their names, such as `moose.draw_pile`, with its plurals, lists and times."""

import gettext
import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from pnp import shipped

ENGLISH = "en"
BLANK = re.compile(r"\{(\w+)\}")


class Phrase(NamedTuple):
    """A line and its blanks' values, to be put into words later. A value may be a phrase; `n` picks the plural."""

    name: str
    values: tuple[tuple[str, object], ...] = ()


def phrase(name: str, /, **values: object) -> Phrase:
    return Phrase(name, tuple(values.items()))


class Catalogue:
    def __init__(self, lines: Mapping[str, str]) -> None:
        self.lines = lines
        self._forms = lines["language.plural_forms"].split()
        self._form_of = gettext.c2py(lines["language.plural_rule"])

    def __call__(self, name: str, /, **values: object) -> str:
        """The line with its blanks filled in. What is filled in is never read as a blank itself."""
        line = self.lines[name]
        return BLANK.sub(lambda blank: str(values[blank[1]]), line) if "{" in line else line

    def plural(self, name: str, number: int, /, **values: object) -> str:
        return self(self.form(name, number), n=number, count=self.grouped(number), **values)

    def form(self, name: str, number: int) -> str:
        """The name of the line's form for this number."""
        form = f"{name}_{self._forms[self._form_of(number)]}"
        return form if form in self.lines else name

    def of(self, wanted: Phrase) -> str:
        values = {
            name: self.of(value) if isinstance(value, Phrase) else value for name, value in wanted.values
        }
        number = values.pop("n", None)
        return (
            self.plural(wanted.name, number, **values)
            if isinstance(number, int)
            else self(wanted.name, **values)
        )

    def grouped(self, number: int) -> str:
        return f"{number:,}".replace(",", self("language.thousands"))

    def listed(self, things: Iterable[str], last_line: str = "language.list_end") -> str:
        *first, last = list(things) or [""]
        if not first:
            return last
        return self(last_line, first=self("language.list_between").join(first), last=last)

    def duration(self, minutes: float, *, short: bool = False) -> str:
        """A playing time, no more exact than a family can plan by."""
        if math.isinf(minutes):
            return self("time.days")
        if minutes >= 118:
            return self("time.hours", hours=f"{round(minutes / 30) / 2:g}")
        rounded = max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)
        return self.plural("time.minutes_short" if short else "time.minutes", rounded)

    def playing_time(self, minutes: float) -> str:
        return (
            self("time.many_days") if math.isinf(minutes) else self("time.about", time=self.duration(minutes))
        )

    def section(self, name: str) -> dict[str, str]:
        start = f"{name}."
        return {key.removeprefix(start): line for key, line in self.lines.items() if key.startswith(start)}


def catalogue(language: str = ENGLISH) -> Catalogue:
    """A shipped language. The command line's own messages, which stay English, use it too."""
    return _loaded(language, tuple(shipped.ROOTS))


@cache
def _loaded(language: str, roots: tuple[Path, ...]) -> Catalogue:
    """`roots` are part of what is remembered, since a game may bring more lines."""
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    lines: dict[str, str] = {}
    for path in shipped.files("languages"):
        if path.name.partition(".")[0] == language:
            for section, entries in yaml.load(shipped.read(path), loader).items():
                lines |= {f"{section}.{name}": line for name, line in entries.items()}
    return Catalogue(lines)
