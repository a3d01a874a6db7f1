import io
import os
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.machine.output import write_all
from tests.files.test_as_saved import CELLS, CLEAN, ods, patched, xlsx
from tests.games.test_read_boards import MAP
from tests.helpers import PLAIN_TRAIL, findings, write


def zip_bomb():
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.xml", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(2**20))
    return file.getvalue()


BAD = {
    "empty": ("bad-file", lambda: b""),
    "only comments": ("bad-file", lambda: "# nothing yet\n"),
    "only a header": ("bad-file", lambda: "title,spaces\n"),
    "binary": ("bad-file", lambda: bytes(range(256))),
    "cut in a quote": ("bad-file", lambda: 'title,text\nA,"It was a dark'),
    "cut in a letter": ("bad-file", lambda: "title\nÄrger\nÄ".encode()[:-1]),
    "cut JSON": ("bad-file", lambda: '{"snakes": {"16": 6'),
    "cut workbook": ("bad-file", lambda: xlsx(Cards=CELLS)[:900]),
    "tabs in YAML": ("bad-file", lambda: "snakes:\n\t16: 6"),
    "two documents": ("bad-file", lambda: "snakes: {16: 6}\n---\nsnakes: {17: 6}"),
    "a list in itself": ("bad-file", lambda: "snakes: &a [*a]"),
    "over 20 MB": ("too-large", lambda: b"title\n" + b"a" * 21 * 2**20),
    "over 2 MB of YAML": ("too-large", lambda: "game: jungle\n" + "# x\n" * 600_000),
    "only spaces": ("too-large", lambda: " " * 3_000_000 + "a"),
    "deep YAML": ("too-large", lambda: "snakes: " + "[" * 100_000),
    "deep JSON": ("too-large", lambda: "[" * 21 + "]" * 21),
    "aliases": (
        "too-large",
        lambda: "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
    ),
    "many cards": ("too-large", lambda: "title\n" + "A\n" * 10_001),
    "many rows": ("too-large", lambda: "title\n" + "A\n" * 40_000),
    "many jumps": ("too-large", lambda: "snakes: " + "5:3 " * 100_000),
    "many keys": ("too-large", lambda: "game: jungle\n" + "".join(f"k{n}: 1\n" for n in range(3000))),
    "a huge map": ("too-large", lambda: "map: |\n" + f"  {'o' * 100}\n" * 100),
    "many far cells": (
        "too-large",
        lambda: patched(xlsx(Cards=[["title"], *[["A"]] * 200]), b'r="A', b'r="XFD'),
    ),
    "repeated rows": ("too-large", lambda: ods(CELLS, repeated=900_000)),
    "a zip bomb": ("too-large", zip_bomb),
}


@pytest.mark.parametrize("how", BAD)
def test_bad_input_gets_one_short_finding(how):
    code, content = BAD[how]
    (found,) = findings(content(), "file")
    assert (found.code, found.file) == (code, "file")
    assert len(str(found)) < 500


def test_an_unclosed_bracket_is_found_on_its_line():
    assert findings("size: 30\nladders: {4: 14}\nsnakes: {16: 6, 27: ")[0].line == 3


@pytest.mark.parametrize(
    ("name", "words"), [("nowhere.csv", "no such file"), (".", "folder"), ("jungle-clasic", "jungle-classic")]
)
def test_what_is_no_file(name, words, run):
    assert words in run(["validate", name], 1).stdout


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in str(findings("title,count\n\x1b[2JA,\x1b[31m", "d.csv")[0])


SEEDS = [
    *(text.encode() for text in (CLEAN, MAP, PLAIN_TRAIL, "size,30\nfrom,to\n4,14\n16,6\n")),
    b'{"size": 30, "snakes": [{"from": 16, "to": 6}], "ladders": ["4 -> 14"]}',
    b"cards:\n  - title: A\n    spaces: 2\n    art: wolf\n  - {name: B, effect: spar}\n",
    xlsx(Cards=CELLS),
    ods(CELLS),
]
scraps = st.one_of(
    st.binary(max_size=3), st.text("\n\t ,;:-#\"'[]{}|&*0123456789SFXoé²", max_size=5).map(str.encode)
)


@settings(max_examples=200)
@given(
    st.sampled_from(SEEDS),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), scraps), min_size=1, max_size=4),
)
@pytest.mark.usefixtures("rough_times")
def test_a_mangled_file_gives_findings_or_loads(data, edits):
    for where, cut, scrap in edits:
        at = int(where * len(data))
        data = data[:at] + scrap + data[at + cut :]
    found = findings(data, "file")
    assert all(finding.file == "file" and finding.message and finding.hint for finding in found)
    if not any(finding.severity == "error" for finding in found):
        assert pnp.load("file").size > 0


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_or_interrupted_write_leaves_earlier_output_whole(failure, monkeypatch):
    write("a.pdf", "old"), write("b.pdf", "old")
    real = Path.write_bytes

    def fail_on_second(path, data):
        real(path, data[:1])
        if data == b"second":
            raise failure

    monkeypatch.setattr(Path, "write_bytes", fail_on_second)
    with pytest.raises((pnp.FileError, KeyboardInterrupt)):
        write_all({Path("a.pdf"): b"first", Path("b.pdf"): b"second"})
    assert {name: Path(name).read_text() for name in os.listdir()} == {"a.pdf": "old", "b.pdf": "old"}


def test_a_file_held_by_a_viewer(monkeypatch):
    def held(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "replace", held)
    with pytest.raises(pnp.FileError, match=r"close kit\.pdf and try again"):
        write_all({Path(write("kit.pdf", "old")): b"new"})


def test_an_input_is_never_overwritten(run):
    write("deck.png", "title\nA")
    assert "being read" in run("cards deck.png -o deck.png", 1).stderr
    assert Path("deck.png").read_text() == "title\nA"
