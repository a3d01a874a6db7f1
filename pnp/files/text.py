"""A file's bytes, and the text that they hold however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from pnp.files.faults import BAD_FILE, START_AFRESH, too_large
from pnp.files.world import World
from pnp.findings import Code, Example, FileError, Finding, Place, refusal, warning
from pnp.prose import quoted
from pnp.remedies import Hint, SetOption

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_LETTER = re.compile(
    rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2[\x80\x88][\x80-\xbf]|\xf0\x9f[\x80-\xbf]{2}"
)
_SAVE_AS = 'save it as "CSV UTF-8", xlsx, ods, YAML or JSON'


ENCODING_GUESSED = Code(
    "encoding-guessed",
    "warning",
    "The file is not Unicode, and was read as Windows-1252. The message shows a word as it was read. Save "
    'it as "CSV UTF-8", or name its encoding. The first example is saved as Windows-1252.',
    Example(
        "deck.csv",
        head="title",
        bad="Gemüse",
        mended="Gemüse",
        commands=("validate {}", "validate {} --encoding cp1252"),
    ),
)


def read_bytes(world: World, path: Path, most: int = MOST_BYTES, name: str = "") -> bytes:
    """`name` is the path as the user wrote it."""
    place = Place(name or str(path))
    try:
        if world.is_folder(path):
            raise refusal(BAD_FILE, place, "this is a folder, not a file", "name a board or a deck inside it")
        data = world.read(path, most + 1)
    except FileNotFoundError:
        raise refusal(BAD_FILE, place, "there is no such file", "check its name and folder") from None
    except (OSError, ValueError) as problem:
        reason = getattr(problem, "strerror", None) or problem
        hint = "close it in other programs, and check that you may open it"
        raise refusal(BAD_FILE, place, f"the file cannot be read: {reason}", hint) from None
    if len(data) > most:
        raise too_large(place, f"the file is over {most // MEGABYTE} MB")
    return data


def decode(data: bytes, name: str, encoding: str | None, findings: list[Finding]) -> str:
    """The text, with composed accents and `\\n` line ends."""
    known = _marked(data) or encoding or _unmarked_utf16(data)
    guessed = False
    try:
        text = data.decode(known or "utf-8")
    except UnicodeError as problem:
        start = getattr(problem, "start", 0)
        _refuse_binary(data[:4096].decode("latin-1") if not known else "", name)
        if known or _UTF8_LETTER.search(data):
            raise _damaged(data, start, name, known or "UTF-8") from None
        try:
            text, guessed = data.decode("cp1252"), True
        except UnicodeDecodeError as second:
            raise _damaged(data, second.start, name, "UTF-8 or Windows-1252") from None
    text = (
        text.lstrip("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )
    _refuse_binary(text, name)
    if not text.strip():
        raise refusal(BAD_FILE, Place(name, 1), "the file is empty", START_AFRESH)
    if guessed:
        findings.append(_guess(text, name))
    return unicodedata.normalize("NFC", text)


def _marked(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:400:2], data[1:400:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and letters.count(0) <= len(letters) / 20:
            return encoding
    return None


def _refuse_binary(text: str, name: str) -> None:
    if found := _BINARY.search(text):
        place = Place(name, text.count("\n", 0, found.start()) + 1)
        raise refusal(BAD_FILE, place, "this is neither text nor a spreadsheet", _SAVE_AS)


def _damaged(data: bytes, position: int, name: str, encoding: str) -> FileError:
    place = Place(name, data.count(b"\n", 0, position) + 1)
    message = f"this line is not {encoding} text: the file is cut short, or in another encoding"
    return refusal(
        BAD_FILE, place, message, Hint(_SAVE_AS, SetOption("encoding", words="name its encoding with {}"))
    )


def _guess(text: str, name: str) -> Finding:
    at = next(index for index, letter in enumerate(text) if not letter.isascii())
    begin = text.rfind("\n", 0, at) + 1
    line = text[begin : at + 200].partition("\n")[0]
    word = next(m for m in re.finditer(r'[^ \t,;"]+', line) if m.end() > at - begin)
    return warning(
        ENCODING_GUESSED,
        Place(name, text.count("\n", 0, at) + 1, None, line, word.start(), len(word[0])),
        f"the file is not Unicode, so it was read as Windows-1252, which gives {quoted(word[0])}",
        Hint(
            'if that word looks wrong, save the file as "CSV UTF-8"',
            SetOption("encoding", words="use {} (cp1250, mac-roman...)"),
        ),
    )


def encoding_of(data: bytes, given: str | None) -> str:
    """One that gives back the very bytes that `decode` accepted, a byte-order mark too."""
    if marked := _marked(data):
        return marked + {b"\xff": "-le", b"\xef": ""}.get(data[:1], "-be")
    is_utf8 = data.decode("utf-8", "ignore").encode() == data
    return given or _unmarked_utf16(data) or ("utf-8" if is_utf8 else "cp1252")
