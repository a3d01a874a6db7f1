"""A typed text cut into words and signs, each with its place."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pnp.files import typed
from pnp.language.spelling import bare

STOP, PAUSE = ".", ":"  # what any full stop or emoji counts as, and any dash or bracket
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad])*"
_TOKEN = re.compile(
    rf"""(?P<stop>(?:>?[:;=]['-]?(?:[()]+|[DPpOo/](?!\w))|<3|\b[xX]D\b|=?\^[_.]*\^=?|[!;\n…¡。！]|\.(?![0-9]))+)
    |(?P<pause>(?<=\S\s)[-–—]+(?=\s)|(?<=[^\W\d_])[–—](?=[^\W\d_])|-+>|=>?|[()])
    |(?P<unseen>(?<=[^\W\d_])[-‐‑](?=[^\W\d_])|(?<=\S)["”“«]|\s?»|['’ʼ‘¿*_]|[\ufe00-\ufe0f\u200b-\u200f\u2060\ufeff])
    |[0-9](?=(?:,[0-9])+(?![0-9]))|[0-9]+(?:[.,][0-9]+)*|{_LETTERS}(?:['’ʼ]+{_LETTERS})*|\S""",
    re.VERBOSE,
)
_APOSTROPHES = str.maketrans({"’": "'", "ʼ": "'", "\u00ad": ""})
# An emoji is an ornament, unless it could say which way, whether, how often or who.
_TELLING = re.compile(
    "ARROW|POINTING|MINUS|NO ENTRY|CROSS MARK|NO GOOD|QUESTION|MULTIPLICATION|GIRL|BOY|MALE|OCTAGONAL"
)


class Token(NamedTuple):
    text: str  # in small letters, without accents
    start: int
    end: int


@lru_cache(maxsize=8)  # each language in turn asks for them
def tokens_of(text: str) -> tuple[Token, ...]:
    """Stops in a row are one, and there is none at either end."""
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        word = _as_compared(found)
        if word and not (word in (STOP, PAUSE) and (not tokens or tokens[-1].text == STOP)):
            if word == STOP and tokens[-1].text == PAUSE:
                tokens.pop()
            tokens.append(Token(word, *found.span()))
    while tokens and tokens[-1].text in (STOP, PAUSE):
        tokens.pop()
    return tuple(tokens)


def _as_compared(found: re.Match[str]) -> str:
    if found.lastgroup:
        return {"stop": STOP, "pause": PAUSE, "unseen": ""}[found.lastgroup]
    word = found[0]
    if word.isascii():
        return word.lower()
    if unicodedata.category(word[0]) in ("So", "Sk", "Cn"):  # the last are emoji that are newer than Python
        return word if _TELLING.search(unicodedata.name(word[0], "")) else STOP
    return bare(typed.plain(word)).translate(_APOSTROPHES)
