"""Users' text stays text in the tables and the commands that pnp writes."""

import csv
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp.editing.deck.edits import edited_deck
from pnp.shells import shell_word
from tests.helpers import findings, job, load, write

CHANGED = ["=6*7", "@SUM(A1)", "+2 apples", "-3+5", "1/2", "007", "1.10", "50%", "'=1", "+2", "Mar 3", "True"]
KEPT = ["Mud", "7", "-2", "'90s", "6 × 7", "'99"]
SLOW = "game: jungle\nsize: 36\nsnakes: {17: 5, 27: 14, 30: 21, 35: 2, 34: 4, 33: 6}\n"


def cells(name, separator=","):
    rows = csv.reader(Path(name).read_text("utf-8-sig").splitlines(), delimiter=separator)
    return [cell for row in rows for cell in row]


@pytest.mark.parametrize(("out", "separator"), [("t.csv", ","), ("t.tsv", "\t")])
def test_a_saved_table_has_no_live_cell(out, separator):
    words = CHANGED + KEPT
    deck = {"cards": [{"title": text, "spaces": -2} for text in words]}
    board = {"game": "jungle", "size": 30, "title": "=1+1", "labels": dict(enumerate(words, 2))}
    for source in (deck, board):
        pnp.save(source, out, force=True)
        assert set(cells(out, separator)) >= {*(f"'{text}" for text in CHANGED), *KEPT}
        assert pnp.to_dict(out) == pnp.to_dict(source)


@given(st.text("=+-@'1/. a", min_size=1, max_size=6).map(str.strip).filter(bool))
def test_an_edit_in_the_studio_is_kept_as_text_and_reads_back(text):
    edit = {"do": "add", "rows": [{"title": "Sun", "text": text}]}
    card = load(edited_deck(b"title,text\nMud,Wet\n", "d.csv", edit, job()), "d.csv").cards[1]
    written = cells("d.csv")[-1]
    assert card.text == text
    assert written[0] not in "=+-@" or written.removeprefix("-").isdecimal()


@pytest.mark.parametrize(
    ("locale", "separator"), [("de_DE", ";"), ("fr_FR", ";"), ("es_ES", ";"), ("es_MX", ","), ("en_US", ",")]
)
def test_a_new_table_opens_in_columns_in_the_regions_excel(locale, separator, run, monkeypatch):
    monkeypatch.setenv("LC_ALL", f"{locale}.UTF-8")
    for number, command in enumerate(["new deck", "generate deck --cards 9", "new board jungle"]):
        run(f"{command} -o {number}.csv")
        assert {"title", "from"} & set(cells(f"{number}.csv", separator))
        run(f"validate {number}.csv --strict")


@given(st.text("a $`\"'\\!%&;*#~(é", min_size=1, max_size=8))
def test_a_word_comes_through_a_posix_shell(word):
    said = subprocess.run(
        ["sh", "-c", f"printf %s {shell_word(word, 'linux')}"], capture_output=True, check=True
    )
    assert said.stdout.decode() == word


@pytest.mark.parametrize(
    ("word", "in_command_prompt", "in_powershell"),
    [
        ("my board.yaml", '"my board.yaml"', '"my board.yaml"'),
        ("50% off.csv", '"50% off.csv"', "'50% off.csv'"),
        ("my$1's.yaml", '"my$1\'s.yaml"', "'my$1''s.yaml'"),
        ("%PATH%.csv", '""^%"PATH"^%".csv"', "'%PATH%.csv'"),
    ],
)
def test_a_word_is_quoted_for_the_users_shell_on_windows(word, in_command_prompt, in_powershell, monkeypatch):
    monkeypatch.setenv("PSMODULEPATH", "modules")
    monkeypatch.delenv("PROMPT", raising=False)
    assert shell_word(word, "win32") == in_powershell
    monkeypatch.setenv("PROMPT", "$P$G")
    assert shell_word(word, "win32") == in_command_prompt


@pytest.mark.usefixtures("brief_advice")
def test_a_hints_command_names_the_file_as_it_is_called():
    (found,) = findings(SLOW, write("my$1 it's.yaml", SLOW))
    command = found.hint.partition("pnp tune")[2]
    assert "'my$1" in command and shlex.split(command)[0] == "my$1 it's.yaml"
