"""Slips that XML forbids, but that some programs write and spreadsheets forgive."""

import re
from collections.abc import Iterator
from itertools import chain

_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CONTROLS_AS_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))
_CONTROL_BY_NUMBER = re.compile(
    rb"&#(?:x0{0,4}(?:[0-8BbCcEeFf]|1[0-9A-Fa-f])|0{0,4}(?:[0-8]|1[124-9]|2\d|3[01]));"
)
_NO_CHARACTERS = ("\ufffe".encode(), "\uffff".encode())
_LONGEST_SLIP = 10


def mended(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """With nothing before the declaration, and a space for each character that is not allowed."""
    first = next(chunks, b"")
    if b"\0" in first[:4]:  # UTF-16, where single bytes mean nothing
        yield from chain([first], chunks)
        return
    rest = b""
    for chunk in chain([first.lstrip()], chunks):
        text = _CONTROL_BY_NUMBER.sub(b" ", rest + chunk.translate(_CONTROLS_AS_SPACES))
        for mark in _NO_CHARACTERS:
            text = text.replace(mark, b" ")
        text, rest = text[:-_LONGEST_SLIP], text[-_LONGEST_SLIP:]  # one may lie across two chunks
        yield text
    yield rest
