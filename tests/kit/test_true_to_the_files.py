"""What a command says is true of what it wrote."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

import pnp
from tests.helpers import TINY_TRAIL, texts, write

BOARD = {"size": 36, "ladders": {3: 16, 12: 23, 19: 31}, "snakes": {17: 5, 27: 14, 34: 21}}
TUNE = "--minutes 15 --json"
pytestmark = pytest.mark.usefixtures("brief_playtests")


@pytest.fixture(autouse=True)
def hasty_tuning(monkeypatch):
    """Fewer games go on choosing a change, and on other tables. As many as ever confirm the time."""
    monkeypatch.setattr("pnp.track.tuning.tuner.RACING", 30_000)
    monkeypatch.setattr("pnp.track.tuning.tuner.WATCHING", 5_000)
    monkeypatch.setattr("pnp.track.tuning.tuner.PROBING", 10_000)
    monkeypatch.setattr("pnp.design.tuning.TABLE_BUDGET", 5_000)


@pytest.mark.parametrize(
    ("source", "out"), [(form, form) for form in ("yaml", "json", "csv")] + [("yaml", "tsv")]
)
def test_a_tuned_file_holds_its_rules_and_table(run, source, out):
    pnp.save(BOARD | {"players": 5, "elephants": 2}, f"a.{source}")
    write("pnp.toml", 'rules = "classic"\nfinish = "bounce"')
    said = json.loads(run(f"tune a.{source} {TUNE} --players 2 -o b.{out}").stdout)
    assert pnp.to_dict(f"b.{out}").items() >= {"rules": "classic", "finish": "bounce", "players": 2}.items()
    assert pnp.simulate(f"b.{out}", games=500).minutes == pytest.approx(said["after"], rel=0.15)


def test_a_tuned_file_loses_the_rules_that_it_was_not_tuned_for_and_keeps_its_comments():
    write("a.yaml", "# mine\nsize: 30\nrules: classic\nfinish: bounce\nladders: {3: 16}\nsnakes: {17: 5}\n")
    table = {"rules": "extreme", "players": 2, "elephants": 1, "mice": 0}
    tuning = pnp.tune("a.yaml", pnp.simulate("a.yaml", games=200, **table).minutes, out="b.yaml", **table)
    assert pnp.to_dict("b.yaml") == pnp.to_dict(tuning.board) and "rules" not in pnp.to_dict("b.yaml")
    assert Path("b.yaml").read_text().startswith("# mine\n") and not tuning.findings


@pytest.mark.usefixtures("brief_searches")
def test_what_a_board_cannot_hold_is_said(run):
    given = {"decks": ["standard", "snow-day"], "variants": "extended", "seconds_per_turn": 30}
    minutes = pnp.simulate("moose-short", games=200, **given).minutes
    (finding,) = pnp.tune("moose-short", minutes, out="b.yaml", **given).findings
    assert all(words in finding.message for words in ("extended", "snow-day", "30 seconds"))
    command = "generate board jungle --minutes 10 --rules classic --players 2"
    assert "15 seconds" in run(f"{command} --seconds-per-turn 15 -o c.yaml").stderr
    assert "cannot hold" not in run(f"{command} -o d.yaml").stderr


@pytest.mark.usefixtures("words_only")
def test_a_larger_deck_gets_a_larger_tuck_box(run):
    pnp.save(TINY_TRAIL, "b.yaml")
    said = run("build --board b.yaml --deck standard --deck snow-day --since standard --theme low-ink").stdout
    assert "The tuck box was made for 54 cards, and 63 need a larger one." in said
    assert "63 cards" in texts("out/moose/changes/box.pdf")[0]


def photo(path, color, *, saved):
    Image.new("RGB", (600, 600), color).save(path)
    os.utime(path, (saved, saved))


@pytest.mark.usefixtures("words_only")
def test_a_photo_that_is_newer_than_the_old_deck_has_changed():
    cards = "title,spaces,art\nAnn,1,ann.png\nBob,2,bob.png\n"
    for name in ("old.csv", "new.csv", "kept/old.csv"):
        os.utime(write(name, cards), (2e9, 2e9))
    photo("ann.png", "red", saved=1e9), photo("bob.png", "blue", saved=1e9)
    photo("kept/ann.png", "red", saved=2.1e9), photo("kept/bob.png", "blue", saved=2.1e9)
    assert (
        not pnp.compare("new.csv", "old.csv").to_print and not pnp.compare("new.csv", "kept/old.csv").to_print
    )
    photo("bob.png", "green", saved=2.1e9)
    for old in ("old.csv", "kept/old.csv"):
        changes = pnp.compare("new.csv", old)
        assert changes.changed == 1 and [card.title for card in changes.to_take_out] == ["Bob"]
    pnp.build(board=TINY_TRAIL, decks="new.csv", since="old.csv", quick=True)
    (sheet,) = texts("out/moose/changes/cards.pdf")
    assert "Bob" in sheet and "Ann" not in sheet


def test_a_boards_replaced_picture_has_changed_too():
    os.utime(
        write("a.yaml", "game: jungle\nsize: 12\nrules: classic\nlabels: {7: {art: ann.png}}"), (2e9, 2e9)
    )
    photo("ann.png", "red", saved=1e9)
    given = {"board": "a.yaml", "since": "a.yaml", "quick": True}
    assert not pnp.build(**given)
    photo("ann.png", "blue", saved=2.1e9)
    assert "board.pdf" in [path.name for path in pnp.build(**given)]


@pytest.mark.parametrize(
    "command", ["box moose -o a.pdf", "rulebook moose -o a.pdf", "build", "build --since standard"]
)
def test_too_many_cards_in_all_the_sets_are_refused_before_a_game_is_played(run, monkeypatch, command):
    monkeypatch.delattr("pnp.kit.build.with_times")
    write("a.csv", "title,spaces,count\nMud,1,10000")
    assert "--sets 1 is the most" in run(f"{command} --deck a.csv --sets 40", 2).stderr
