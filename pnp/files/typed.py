"""Keys and numbers as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from pnp.files.faults import BAD_FILE, BadValue
from pnp.prose import listed, quoted

_LOOSE = re.compile(r"[\s_\-\u2010-\u2015\u200b-\u200f\u2060\ufeff]+")
_MINUS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?[eE][+-]\d\d")  # as a spreadsheet writes it: 2.00E+00
_NUMBER = re.compile(r"'?([+-]?) ?(\d{1,18})(?:[.,](\d*))?")


def key(text: str) -> str:
    """A key, header or fixed word, without its letter case, spaces, `-` and `_`."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return (
        _LOOSE.sub("", text if text.isascii() else unicodedata.normalize("NFKC", text)).casefold().rstrip(":")
    )


def plain(text: str) -> str:
    """Text that should hold a number, with typographic signs and spaces made plain."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_MINUS).strip()
    return f"{float(text.replace(',', '.')):.15g}" if _SCIENTIFIC.fullmatch(text) else text


def whole(text: str, what: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    match = _NUMBER.fullmatch(plain(text))
    if not match:
        found = f"is {quoted(text)}, which is not a whole number" if text.strip() else "is missing"
        raise BadValue(f"{what} {found}", "write one number, in digits alone")
    sign, digits, decimals = match.groups()
    if decimals and len(decimals) == 3 and int(digits):
        raise BadValue(
            f"{what} is {quoted(text)}, which could mean {digits}{decimals} or about {digits}",
            "write a whole number with no point or comma in it",
        )
    if decimals and decimals.strip("0"):
        raise BadValue(f"{what} is {quoted(text)}, which is not a whole number", "round it up or down")
    return int(sign + digits)


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(plain(text)) is not None


def nearest(text: str, known: Iterable[str], most: int = 1, cutoff: float = 0.6) -> list[str]:
    """The known words that `text` is most likely a slip for."""
    by_key = {key(word): word for word in known}
    return [by_key[match] for match in difflib.get_close_matches(key(text[:80]), by_key, most, cutoff)]


def suggestion(text: str, known: Iterable[str]) -> str:
    known = list(known)
    close = nearest(text, known, cutoff=0.7)
    return f"did you mean {close[0]}?" if close else f"use {listed(known, 'or')}"


def one_of(text: str, known: Iterable[str], what: str) -> str:
    known = list(known)
    for word in known:
        if key(word) == key(text):
            return word
    raise BadValue(f"{quoted(text)} is no {what}", suggestion(text, known))


def check_format(text: str) -> None:
    version = whole(text, "the format")
    if version > 1:
        raise BadValue(
            f"this file is in format {version}, and this pnp reads format 1",
            "upgrade pnp to a later release",
            BAD_FILE,
        )
    if version < 1:
        raise BadValue(f"there is no format {version}", "write format: 1, or leave it out")
