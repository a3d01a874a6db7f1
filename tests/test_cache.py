"""A cache that is missing, stale, damaged or read-only changes nothing but the time."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from pnp import cache
from pnp.machine import cache_folder
from pnp.machine.cache_folder import CacheFolder
from tests.helpers import write

DECK = "title,text,rule,art\nZanzibar Crêpe,Żółty “dom”,go back 2,lotus\nWolf,Run.,miss a turn,wolf\n"
HEAVY = {"PIL", "emoji", "fontTools", "jinja2", "numpy", "reportlab", "yaml"}


def cards(folder, deck=DECK, options=()):
    """All that the user sees of a run, and the libraries that it imported."""
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "pnp",
        "cards",
        write("deck.csv", deck),
        "-o",
        "c.pdf",
    ]
    environment = os.environ | {"PNP_CACHE": str(folder)}
    done = subprocess.run([*command, *options], env=environment, capture_output=True, text=True, check=True)
    imports = [line for line in done.stderr.splitlines() if line.startswith("import time")]
    said = done.stdout, [line for line in done.stderr.splitlines() if line not in imports]
    return (Path("c.pdf").read_bytes(), said), {line.split("|")[2].strip() for line in imports}


@pytest.mark.parametrize("options", [(), ("--theme", "low-ink", "--language", "fr")])
def test_the_same_bytes_whatever_has_become_of_it(options):
    folder, chance = Path("kept").absolute(), random.Random(1)
    expected, _ = cards("", options=options)
    assert sorted(os.listdir()) == ["c.pdf", "deck.csv"]
    assert cards(folder, options=options)[0] == expected
    sound = {path: path.read_bytes() for path in sorted(folder.iterdir())}
    assert len(sound) > 10 and not any(b"Zanzibar" in data for data in sound.values())
    assert cards(folder, options=options)[0] == expected

    for number, (path, data) in enumerate(sound.items()):
        at = chance.randrange(len(data))
        flipped = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        anothers = list(sound.values())[number - 1]
        path.write_bytes((b"", data[:at], flipped, chance.randbytes(99), anothers)[number % 5])
    assert cards(folder, options=options)[0] == expected
    assert all(path.stat().st_size == len(data) for path, data in sound.items())

    for path in sound:  # which not even root can read or write over
        path.unlink()
        path.mkdir()
    assert cards(folder, options=options)[0] == expected
    assert sorted(folder.iterdir()) == list(sound)
    assert cards(Path("deck.csv", "below a file").absolute(), options=options)[0] == expected


def test_once_it_is_filled_a_small_job_imports_no_heavy_library():
    deck, folder = DECK.replace("Żółty", "Größe"), Path("kept").absolute()
    assert cards(folder, deck)[1] & HEAVY >= {"emoji", "fontTools", "reportlab", "yaml"}
    assert not cards(folder, deck)[1] & HEAVY


@pytest.fixture
def store(request):
    cache.use(CacheFolder("kept"))
    request.addfinalizer(lambda: cache.use(None))


def test_another_source_or_other_code_is_worked_out_anew(store, monkeypatch):
    def recalled(value, source):
        cache_folder._edition_of.cache_clear()
        return cache.kept("a/b", lambda: value, source=source, code=["some_parser"])

    write("some_parser.py", "# first")
    monkeypatch.syspath_prepend(Path.cwd())
    assert [recalled(1, b"x"), recalled(2, b"x"), recalled(3, b"y"), recalled(4, b"y")] == [1, 1, 3, 3]
    write("some_parser.py", "# upgraded")
    assert [recalled(5, b"y"), recalled(6, b"y")] == [5, 5]
    assert os.listdir("kept") == ["a.b.kept"]


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("linux", {}, "/home/u/.cache/pnp"),
        ("linux", {"XDG_CACHE_HOME": "/fast"}, "/fast/pnp"),
        ("linux", {"XDG_CACHE_HOME": "relative"}, ""),
        ("darwin", {}, "/home/u/Library/Caches/pnp"),
        ("win32", {"LOCALAPPDATA": "/local"}, "/local/pnp"),
        ("win32", {}, ""),
    ],
)
@pytest.mark.skipif(os.name != "posix", reason="these are POSIX paths")
def test_where_it_is(platform, variables, expected, monkeypatch):
    monkeypatch.setattr(os, "environ", {"HOME": "/home/u", **variables})
    monkeypatch.setattr(sys, "platform", platform)
    assert cache_folder.cache_folder() == expected
