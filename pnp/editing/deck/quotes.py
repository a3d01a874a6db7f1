"""A stray quote keeps a whole table from being read. Mending it makes it part of its cell's text."""

import re
from itertools import islice

from pnp.cards.read.headers import known_headers
from pnp.editing.deck.file import document_of
from pnp.editing.text.csv_table import records
from pnp.editing.text.text_file import text_file_of
from pnp.files.faults import BadValue
from pnp.files.tables.table import DECLARED_SEPARATOR, STRAY_QUOTE, separator_of
from pnp.findings import FileError
from pnp.inputs.reading import Reading


def with_quote_as_text(data: bytes, name: str, how: Reading) -> bytes:
    """Only the first stray quote is mended."""
    try:
        document_of(data, name, how)
    except FileError as failure:
        if failure.findings[0].message != STRAY_QUOTE:
            raise
        number = failure.findings[0].line or 1
    else:
        raise BadValue("this file has no stray quote", "it may have changed meanwhile: look at it again")
    text_file = text_file_of(data, how.encoding)
    separator = separator_of(text_file.text, known_headers(how.cards.fields, how.columns))
    head = declared[0] if (declared := DECLARED_SEPARATOR.match(text_file.text)) else ""
    above = islice(records(text_file.text.removeprefix(head), separator), number - 1)
    start = len(head) + sum(len(record) for record, _ in above)
    mark = re.escape(separator)
    sound_cell = re.compile(rf'(?: *"(?:[^"]|"")*+" *|(?! *")[^{mark}\n]*){mark}')
    while cell := sound_cell.match(text_file.text, start):
        start = cell.end()
    stray = re.compile(rf' *("[^"\n]*"[^{mark}\n]*|"[^{mark}\n]*)').match(text_file.text, start)
    if not stray:
        raise BadValue("the stray quote cannot be found", "take it out in an editor")
    spelt = '"' + stray[1].replace('"', '""') + '"'
    return text_file.saved(text_file.text[: stray.start(1)] + spelt + text_file.text[stray.end(1) :])
