"""Fuzz a reader with atheris, which is installed by hand: python scripts/fuzz.py map|table|tree -max_total_time=120

Anything but a finding is a fault. Keep its input as a test in tests/files/test_bad_input.py.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pnp"]):
    from pnp.api import FileError, load

SEEDS = {
    "map": [b"  o o a o X o F\n  o . . . . . .\n  o o A o o o S\n"],
    "table": [
        b'Ours;;\ntitle;spaces;count;text\nA;back 2;2,0;"x\ny"\nTotal;;2',
        b"size,30\nkind,from,to\nsnake,16,6\n4,14",
    ],
    "tree": [
        b"game: moose\nlength: 30\ncrossings: [9, 12: A]\ngo_backs:\n  16:6\nseasons: {fall: 20}",
        b'{"cards": [{"title": "A"}]}',
    ],
}


def main() -> None:
    target = sys.argv.pop(1)
    with tempfile.TemporaryDirectory() as folder:
        corpus, path = Path(folder, "corpus"), Path(folder, "input")
        corpus.mkdir()
        for number, seed in enumerate(SEEDS[target]):
            (corpus / str(number)).write_bytes(seed)

        def read(data: bytes) -> None:
            path.write_bytes(b"game: moose\nmap: |\n" * (target == "map") + data)
            try:
                assert load(path).size
            except FileError as failure:
                assert str(failure)

        atheris.Setup([*sys.argv, "-max_len=400", "-timeout=5", str(corpus)], read)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
