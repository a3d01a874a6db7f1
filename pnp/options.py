"""Options, made plain once at the edge: from the command line, from pnp.toml or from Python."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.files import typed
from pnp.files.typed import BadValue
from pnp.findings import OptionError
from pnp.games.moose.columns import FIELD_OF
from pnp.games.moose.deck import MOST_CARDS
from pnp.playtest.table import RANGES, SECONDS_PER_TURN, Table
from pnp.press.paper import LONGEST_PAGE, MARGIN, PAPERS, Paper
from pnp.prose import listed, quoted

if TYPE_CHECKING:
    from pnp.scene.look import Look

CARD_SIZES = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "mini": (44.45, 63.5), "tarot": (69.85, 120.65)}
BACKS = ("none", "long-edge", "short-edge", "fold")
UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": 25.4 / 72}
LETTER_REGIONS = ("US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ")
SMALLEST_SHEET = 40  # inside the margins


@dataclass(frozen=True)
class Options:
    """Each field is named as its option is. None means that the user did not say."""

    paper: tuple[float, float] | None = None
    margin: float = MARGIN
    theme: str = "color"
    font: tuple[Path, ...] = ()
    templates: Path | None = None
    card_size: tuple[float, float] = CARD_SIZES["poker"]
    bleed: float = 0
    backs: str = "none"
    back_offset: tuple[float, float] = (0, 0)
    blanks: int = 0
    board_size: float | str | None = None
    poster: bool = False
    booklet: bool = False
    dpi: int = 300
    players: int | None = None
    elephants: int | None = None
    mice: int | None = None
    seconds_per_turn: float = SECONDS_PER_TURN
    column: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    encoding: str | None = None
    wording: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def stock(self) -> Paper:
        paper = Paper(*(self.paper or PAPERS[local_paper()]), self.margin)
        if min(paper.printable[2:]) < SMALLEST_SHEET:
            most = (min(paper[:2]) - SMALLEST_SHEET) / 2
            raise OptionError(
                f"that margin leaves no room on {paper.name} paper: --margin {most:g} is the most"
            )
        return paper

    @cached_property
    def look(self) -> "Look":
        from pnp.scene.fonts import user_font
        from pnp.scene.look import Look
        from pnp.scene.theme import load_theme

        theme = load_theme(self.theme)
        return Look(
            theme._replace(wording={**theme.wording, **self.wording}), list(map(user_font, self.font))
        )

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def table(self) -> Table:
        """The table that playing times are for: what was asked for, and the default for the rest."""
        given: dict[str, Any] = {name: getattr(self, name) for name in RANGES if getattr(self, name)}
        return Table(**given, seconds_per_turn=self.seconds_per_turn)

    @property
    def box(self) -> Table:
        """The table that pieces are printed for: what was asked for, and the most that the rules allow of the rest."""
        counts: dict[str, Any] = {name: getattr(self, name) or most for name, (_, most) in RANGES.items()}
        return Table(**counts)

    def updated(self, given: Mapping[str, object]) -> "Options":
        """These options with others laid over them. None, or an empty list, changes nothing."""
        changes: dict[str, Any] = {}
        for name, value in given.items():
            if name not in PARSERS:
                raise OptionError(f"there is no option {name}: {typed.suggestion(name, PARSERS)}")
            if value is None or value == ():
                continue
            try:
                changes[name] = self.parsed(name, value)
            except BadValue as bad:
                raise OptionError(f"--{name.replace('_', '-')}: {bad.message}; {bad.hint}") from None
        return replace(self, **changes)

    def parsed(self, name: str, value: object) -> Any:
        result = PARSERS[name](value)
        return {**getattr(self, name), **result} if isinstance(result, dict) else result


def local_paper() -> str:
    """Letter where the locale's region uses it, and A4 elsewhere."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    match = re.match(r"[a-z]+[_-]([A-Z]{2})", setting)
    region = match[1] if match else ""
    if sys.platform == "win32" and not region:
        import ctypes

        name = ctypes.create_unicode_buffer(16)
        if find := getattr(ctypes.windll.kernel32, "GetUserDefaultGeoName", None):
            find(name, len(name))
        region = name.value
    return "letter" if region in LETTER_REGIONS else "a4"


def _length(value: object, low: float, high: float, unit: str = "mm") -> float:
    text = typed.plain(str(value)).lower()
    match = re.fullmatch(
        r'([+-]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+))(?:/([1-9]\d{0,3}))? *(mm|cm|in|pt|")?', text
    )
    if not match:
        raise BadValue(f"{quoted(text)} is no length", "write it as 3, 3mm, 0.3cm, 0.125in or 9pt")
    length = round(float(match[1].replace(",", ".")) / int(match[2] or 1) * UNITS[match[3] or unit], 6)
    if not low <= length <= high:
        raise BadValue(f"{length:g} mm is out of range", f"{low:g} to {high:g} mm would do")
    return length


def _pair(parts: list[str], low: float, high: float) -> tuple[float, float]:
    """In `8.5x11in` the unit counts for both."""
    unit = next((unit for unit in UNITS if parts[1].strip().lower().endswith(unit)), "mm")
    return _length(parts[0], low, high, unit), _length(parts[1], low, high)


def _size(
    value: object, named: Mapping[str, tuple[float, float]], low: float, high: float
) -> tuple[float, float]:
    parts = list(map(str, value)) if isinstance(value, list | tuple) else re.split("[xX×]", str(value))
    if len(parts) == 2 and any(map(str.isdigit, parts[0])):
        return _pair(parts, low, high)
    if typed.key(str(value)) not in named:
        raise BadValue(
            f"{quoted(str(value))} is no known size", f"use {listed([*named, 'WxH, such as 100x150'], 'or')}"
        )
    return named[typed.key(str(value))]


def _offset(value: object) -> tuple[float, float]:
    parts = list(map(str, value)) if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise BadValue("an offset is two lengths", "write X,Y with a point for decimals, such as 1.5,-2")
    return _length(parts[0], -20, 20), _length(parts[1], -20, 20)


def _whole(value: object, low: int, high: int) -> int:
    number = typed.whole(str(value), "it")
    if not low <= number <= high:
        raise BadValue(f"{number} is out of range", f"{low} to {high:,} would do")
    return number


def _seconds(value: object) -> float:
    if not re.fullmatch(r"\d{1,4}(\.\d+)?", str(value)) or not 0 < float(str(value)) <= 3600:
        raise BadValue(f"{quoted(str(value))} is no time for a turn", "give seconds, such as 15")
    return float(str(value))


def _flag(value: object) -> bool:
    return typed.one_of(str(value), ("true", "false"), "yes or no") == "true"


def _several(value: object) -> Iterable[object]:
    return value if isinstance(value, list | tuple) else [value]


def _columns(value: object) -> dict[str, str]:
    pairs = (
        value.items() if isinstance(value, Mapping) else [str(item).split("=", 1) for item in _several(value)]
    )
    if any(len(pair) != 2 for pair in pairs):
        raise BadValue("a column is named as FIELD=HEADER", "write it as title=Wort")
    return {
        FIELD_OF[typed.one_of(name, FIELD_OF, "field of a card")]: str(header).strip()
        for name, header in pairs
    }


def _wording(value: object) -> dict[str, str]:
    from pnp.scene.theme import DEFAULT, checked_wording, shipped_theme

    if not isinstance(value, Mapping):
        raise BadValue("wording is a table of lines", "start it with [wording] on a line of its own")
    lines = {
        typed.one_of(name, shipped_theme(DEFAULT).wording, "line that pnp writes"): t
        for name, t in value.items()
    }
    return {name: checked_wording(name, str(text)) for name, text in lines.items()}


def _encoding(value: object) -> str:
    try:
        "a".encode(str(value))
        return codecs.lookup(str(value)).name
    except (LookupError, ValueError):
        raise BadValue(
            f"{quoted(str(value))} is no encoding", "use one such as utf-8, cp1252 or mac-roman"
        ) from None


def _folder(value: object) -> Path:
    if not os.path.isdir(str(value)):
        raise BadValue(f"{value} is no folder", "name the folder that holds your templates")
    return Path(str(value))


PARSERS: dict[str, Callable[[object], Any]] = {
    "paper": partial(_size, named=PAPERS, low=50, high=LONGEST_PAGE),
    "margin": partial(_length, low=0, high=500),
    "theme": str,
    "font": lambda value: tuple(Path(str(item)) for item in _several(value)),
    "templates": _folder,
    "card_size": partial(_size, named=CARD_SIZES, low=35, high=LONGEST_PAGE),
    "bleed": partial(_length, low=0, high=20),
    "backs": lambda value: typed.one_of(str(value), BACKS, "way to print backs"),
    "back_offset": _offset,
    "blanks": partial(_whole, low=0, high=MOST_CARDS),
    "board_size": lambda value: "fit" if typed.key(str(value)) == "fit" else _length(value, 50, 20_000),
    "poster": _flag,
    "booklet": _flag,
    "dpi": partial(_whole, low=1, high=9600),
    **{name: partial(_whole, low=low, high=high) for name, (low, high) in RANGES.items()},
    "seconds_per_turn": _seconds,
    "column": _columns,
    "sheet": str,
    "encoding": _encoding,
    "wording": _wording,
}
