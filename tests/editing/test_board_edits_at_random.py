"""Any run of edits on any spelling: each is made, nothing else changes, and every fault has a mend that works."""

import random
import re
from collections import Counter

import pytest

from pnp.editing.board.form import board_form
from pnp.editing.board.mends import offered_mend
from pnp.files.world import Memory
from pnp.findings import squares_of
from pnp.inputs.reading import Reading
from pnp.inputs.sources import read_source
from tests.editing.board_spellings import SPELLINGS, TOO_MUCH, WORDS, checked, edited, random_edit

SAVINGS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]


def form_of(data, name):
    return board_form(read_source(name, Memory({name: data}), Reading(), name).content)


def follow(form, edit):
    """What the form should then say of jumps, labels and crossings."""
    jumps, lists = list(form["jumps"]), {key: dict(form[key] or {}) for key in ("labels", "crossings")}
    if edit["do"] == "jump":
        if edit["was"]:
            jumps.remove(edit["was"])
        jumps += [edit["now"]] if edit["now"] else []
    elif edit["do"] == "entry":
        entries, value = lists[edit["list"]], edit["value"]
        entries.pop(str(edit["was"]), None)
        if edit["now"] is not None and edit["list"] == "crossings":
            entries[str(edit["now"])] = value.replace("\n", " ")
        elif edit["now"] is not None:
            entries[str(edit["now"])] = (
                {"answer": ""} | value | ({"rule": ""} if "Miss" in value["text"] else {})
            )
    return sorted(jumps), lists


def run_edits(name, seed, count):
    chance, text = random.Random(f"{name} {seed}"), SPELLINGS[name]
    encoding, line_end = chance.choice(SAVINGS)
    data = text.replace("\n", line_end).encode(encoding)
    kept = Counter(re.findall(r"(?m)(?:#|//) .*$|kept", text))
    form = form_of(data, name)
    for _ in range(count):
        edit = random_edit(form, chance)
        before, data = form, edited(data, name, edit)
        form, text = form_of(data, name), data.decode(encoding)
        assert follow(form, {"do": ""}) == follow(before, edit), (edit, text)
        assert all(text.count(part) >= times for part, times in kept.items()), (edit, text)
        assert len(set(re.findall(r"\r\n|\r|\n", text))) <= 1
        old, new = ({c["key"]: c["value"] for c in each["controls"]} for each in (before, form))
        for key in ("name", "title", "players"):
            value = edit.get("values", {}).get(key, old[key])
            assert str(new[key] or "") == str(value or "").replace("\n", " "), (edit, text)


def run_mends(name, seed, count):
    """The codes that were mended."""
    chance, data = random.Random(f"{name} {seed}"), SPELLINGS[name].encode()
    for _ in range(count):
        edit = random_edit(form_of(data, name), chance, WORDS + TOO_MUCH)
        data = edited(data, name, edit)
    board, findings = checked(data, name, printing=True)

    def count_of(finding, findings):
        return sum(
            found.code == finding.code and squares_of(found) == squares_of(finding) for found in findings
        )

    for finding in findings:
        mend = offered_mend(board, finding)
        assert mend, (str(finding), data.decode())
        _, left = checked(edited(data, name, {"do": "mend", "mend": mend["id"]}), name, printing=True)
        assert count_of(finding, left) < count_of(finding, findings), (str(finding), mend, data.decode())
    return {finding.code for finding in findings}


@pytest.mark.parametrize("name", SPELLINGS)
def test_each_edit_is_made_and_nothing_else_changes(name):
    run_edits(name, 0, 6)


def test_each_fault_that_edits_cause_has_a_mend_that_removes_it():
    names = ("new-jungle.yaml", "new-moose.yaml", "kinds.csv", "map.yaml", "named.tsv")
    mended = set().union(*(run_mends(name, 0, 25) for name in names))
    assert mended >= {"missing-glyph", "missing-art", "off-board"}
