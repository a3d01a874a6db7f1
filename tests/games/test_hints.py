"""Do what a hint says, and its finding goes with no new one. One cause gives one finding."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.findings import Place
from pnp.games.jungle.rules.board import JungleBoard
from pnp.games.registry import GAMES
from pnp.track.jumps import Jump
from tests.files.test_nothing_lost import flags_in
from tests.helpers import codes, findings, load, seeds, trail

PAIR = r"(\d+): (\d+)"


def followed(values, finding, terms):
    """The board's values with the hint carried out, going by its words and its line alone."""
    values, hint = dict(values), finding.hint
    lists = {key: [list(jump) for jump in values[key]] for key in (terms.key(True), terms.key(False))}
    jumps = [jump for listed in lists.values() for jump in listed]
    marked = [jump for jump in jumps if finding.line == 2 + jump[2]]

    def pairs(text):
        return [list(map(int, pair)) for pair in re.findall(PAIR, text)]

    def find(pair):
        return next(jump for jump in marked + jumps if jump[:2] == pair)

    hint, _, removals = hint.partition("take out")
    if "change" in hint:
        for old, new in zip(*[iter(pairs(hint))] * 2):
            find(old)[:2] = new
    elif len(pairs(hint)) == 1:
        marked[0][:2] = pairs(hint)[0]
    elif size := re.search(r"(?:size|length): (\d+)", hint):
        values["size"] = int(size[1])
    elif "list" in hint or "swap" in hint:
        (key,) = (key for key, listed in lists.items() if marked[0] in listed)
        for jump in list(lists[key]) if " them " in hint or "their" in hint else marked:
            if "swap" in hint:
                jump[:2] = jump[1::-1]
            else:
                lists[key].remove(jump)
                lists[next(other for other in lists if other != key)].append(jump)
    for pair in pairs(removals):
        gone = find(pair)
        jumps, marked = ([jump for jump in each if jump is not gone] for each in (jumps, marked))
        lists = {key: [jump for jump in listed if jump is not gone] for key, listed in lists.items()}
    return values | lists


def checked(game, values):
    """Each jump has a line of its own."""
    lists = ((forward, values[game.terms.key(forward)]) for forward in (True, False))
    jumps = [Jump(a, b, forward, Place("b", 2 + line)) for forward, listed in lists for a, b, line in listed]
    board = (
        trail(values["size"], {}, values["crossings"])
        if game.name == "moose"
        else JungleBoard(values["size"])
    )
    return game.check(replace(board, jumps=tuple(sorted(jumps, key=lambda jump: jump.place.line))))


def faults_left(game, values):
    """Their own hints are not read, and so are not tried."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pnp.track.checks.mends.BUDGET", 0)
        return checked(game, values)


@settings(max_examples=80)
@given(seeds, st.sampled_from(list(GAMES.values())))
def test_every_hint_on_a_board_works(seed, game):
    chance = random.Random(seed)
    size = chance.randint(20, 40)
    ends = [chance.randint(1, size + (seed % 5 == 0) * 3) for _ in range(chance.randint(4, 14))]
    pairs = [(chance.choice(ends), chance.choice(ends)) for _ in range(chance.randint(1, 6))]
    pairs += [(12 + step, 2 + step) for step in range(6)] if seed % 4 == 0 else []
    values = {
        "size": size,
        "crossings": chance.sample(range(2, size), 2),
        game.terms.key(True): [],
        game.terms.key(False): [],
    }
    for line, (start, end) in enumerate(pairs):
        values[game.terms.key((end > start) != (chance.random() < 0.08))].append((start, end, line))
    before = checked(game, values)
    for finding in before:
        after = faults_left(game, followed(values, finding, game.terms))
        allowed = Counter(found.code for found in before) - Counter([finding.code])
        assert not Counter(found.code for found in after) - allowed, (str(finding), list(map(str, after)))


def test_the_hint_for_a_loop_leaves_no_chain():
    text = "size: 30\nladders: {3: 16, 12: 25}\nsnakes: {25: 12, 28: 9}"
    (found,) = findings(text)
    assert findings(text.replace("25: 12", re.search(r"such as (.*)", found.hint)[1])) == []


@pytest.mark.usefixtures("brief_advice")
def test_a_board_that_will_be_slow_once_mended_says_so_now():
    text = "size: 36\nladders: {3: 16, 19: 31}\nsnakes: {34: 2, 20: 5, 20: 6}"
    assert codes(text) == ["duplicate-jump", "game-too-long"]
    assert codes(text.replace("20: 6", "21: 6")) == ["game-too-long"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("size: 30\nladders:\n  4: 14\n  20: 44\n  35: 60\nsnakes:\n  58: 50", "off-board"),
        ("size: 30\nsnakes:\n  4: 14\n  9: 21\n  18: 28", "wrong-direction"),
        ("Name,Type\nOtter,1\nFog,2\nRain,2", "bad-value"),
        ("title,spaces\n,1\nA,2\n,3", "bad-value"),
        ("title,count\nA,1162167\nB,1162168", "too-large"),
        ("title\n鹿\n馬\n熊", "missing-glyph"),
        ("title,text\nA,Stop, thief\nB,Go, go", "bad-value"),
        ("titel,Spaces to move,Story\nA,1,Once", "unclear-column"),
    ],
)
def test_one_cause_in_many_rows_is_one_finding(text, code):
    assert codes(text, "file") == [code]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Type\nOtter,1\nFog,2",
        "text,points\nA log blocks the trail,2",
        "titel,Spaces to move,Story\nA,1,Once",
        "title,move,steps\nA,1,2",
        "Name,Card title\nPupil,Mud",
        'title,"Cost in $ (""gold"")!"\nA,1',
    ],
)
def test_the_flags_in_a_hint_leave_no_finding(text, run):
    (found,) = findings(text, "d.csv")
    assert "No faults found" in run(["validate", "d.csv", *flags_in(found.hint)]).stdout


def test_a_size_on_its_own():
    (found,) = findings("40\n\n3 16\n27 4", "b.txt")
    board = load(re.search(r"size,\d+", found.hint)[0] + "\n\n3 16\n27 4", "b.txt")
    assert (board.size, board.leads) == (40, {3: 16, 27: 4})


def test_words_that_are_a_cards_rule_contradict_nothing():
    assert findings("title,effect,text\nThin Ice,none,In Winter go back 4.", "d.csv") == []
