"""Fuzz a reader with atheris, which is installed by hand: python scripts/fuzz.py map|svg|table|tree -max_total_time=60

For workbooks, name some to start from: python scripts/fuzz.py workbook a.xlsx b.ods -max_total_time=120

Anything but a finding is a fault. Keep its input as a test in tests/files/test_bad_input.py.
"""

import io
import random
import re
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pnp"]):
    from pnp.api import FileError, load, validate
    from pnp.files.workbook import read_workbook

SEEDS = {
    "map": [b"  o o a o X o F\n  o . . . . . .\n  o o A o o o S\n"],
    "svg": [
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>g>*{fill:red}</style>'
        b'<g id="a" transform="scale(2)"><path d="M1,1 h2 v2 z"/><circle r="1"/></g><use href="#a"/></svg>'
    ],
    "table": [
        b'Ours;;\ntitle;spaces;count;text\nA;back 2;2,0;"x\ny"\nTotal;;2',
        b"size,30\nkind,from,to\nsnake,16,6\n4,14",
    ],
    "tree": [
        b"game: moose\nlength: 30\ncrossings: [9, 12: A]\ngo_backs:\n  16:6\nseasons: {fall: 20}",
        b'{"cards": [{"title": "A"}]}',
    ],
}


XML_SPANS = [
    re.compile(pattern)
    for pattern in (
        rb'(?<==")[^"]*',
        rb"(?<=>)[^<]+",
        rb' [\w:-]+="[^"]*"',
        rb"<[^<>]*/>|<([\w:-]+)[ >].*?</\1>",
    )
]
ODD_VALUES = [
    b"0",
    b"-1",
    b"1",
    b"nan",
    b"inf",
    b"1e308",
    b"1e-320",
    b"9" * 30,
    b"XFD1048576",
    b"A0",
    b"-9cm",
]


def read_text(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    assert load(path).size


def read_picture(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    deck = path.with_suffix(".csv")
    deck.write_text(f"title,art\nA,{path.name}")
    assert all(map(str, validate(deck)))


class Workbooks:
    """Mutating a zip only breaks its checksums. So an input is one XML part, after a byte that says which."""

    def __init__(self, files: list[str]) -> None:
        self.parts: list[tuple[dict[str, bytes], str]] = []
        for file in files:
            with zipfile.ZipFile(file) as archive:
                book = {name: archive.read(name) for name in archive.namelist()}
            self.parts += [(book, name) for name in book if name.startswith(("xl/", "content", "styles"))]
        self.parts = [(book, name) for book, name in self.parts if name.endswith((".xml", ".rels"))][:256]
        self.seeds = [bytes([number]) + book[name] for number, (book, name) in enumerate(self.parts)]

    def read(self, data: bytes) -> None:
        book, changed = self.parts[sum(data[:1]) % len(self.parts)]
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, content in (book | {changed: data[1:]}).items():
                archive.writestr(name, content)
        for sheet in read_workbook(file.getvalue(), "input"):
            assert all(row.number > 0 and row.cells[-1] for row in sheet.rows)
            assert all(
                row > 0 and column >= 0 for row, column in [*sheet.extras.pictures, *sheet.extras.remarks]
            )


def mutate_xml(data: bytes, longest: int, seed: int) -> bytes:
    """Mostly change a value, a name or a whole element, since other changes seldom get past the parser."""
    chance = random.Random(seed)
    spans = list(chance.choice(XML_SPANS).finditer(data, 1))
    if not spans or chance.random() < 0.1:
        return atheris.Mutate(data, longest)
    old = chance.choice(spans)
    new = chance.choice([chance.choice(spans)[0], chance.choice(ODD_VALUES), atheris.Mutate(old[0], 60), b""])
    return (data[: old.start()] + new + data[old.end() :])[:longest]


def main() -> None:
    target = sys.argv.pop(1)
    flags = [word for word in sys.argv[1:] if word.startswith("-")]
    books = Workbooks([word for word in sys.argv[1:] if word not in flags]) if target == "workbook" else None
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus")
        corpus.mkdir()
        for number, seed in enumerate(books.seeds if books else SEEDS[target]):
            (corpus / str(number)).write_bytes(seed)

        def read(data: bytes) -> None:
            try:
                if books:
                    books.read(data)
                elif target == "svg":
                    read_picture(data, Path(folder, "input.svg"))
                else:
                    read_text(b"game: moose\nmap: |\n" * (target == "map") + data, Path(folder, "input"))
            except FileError as failure:
                assert str(failure)

        longest = 20_000 if books else 400
        mutator = {"custom_mutator": mutate_xml} if books or target == "svg" else {}
        atheris.Setup(
            [sys.argv[0], *flags, f"-max_len={longest}", "-timeout=15", str(corpus)], read, **mutator
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
