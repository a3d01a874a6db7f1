"""A finding's remedy is a flag on the command line and a button in the studio, and both mend it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pnp
from pnp.machine.fonts import installed_font_with
from tests.files.test_nothing_lost import flags_in
from tests.helpers import findings, write

SLOW = "game: jungle\nsize: 36\nladders: {3: 16, 12: 23, 19: 31, 8: 25}\n"
SLOW += "snakes: {17: 5, 27: 14, 30: 21, 35: 2, 34: 4, 33: 6}\n"


def played(deck):
    return [(card.title, card.text, card.rule, card.does) for card in deck.cards]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d.csv", "title,text\nNap,Miss a turn.\nMud,Go back 2"),
        ("d.csv", "title,rule,text\nNap,,Miss a turn."),
        ("d.csv", "title\nMiss a turn"),
        ("d.csv", "title,spaces,Class\nMud,-1,4B"),
        ("d.csv", "title,type,spaces\nDart,100,1\nHulk,250,2"),
        ("d.csv", "title,Notes (not printed)\nNap,Miss a turn."),
        ("d.yaml", "cards:\n- {title: Mud, way: back, spaces: 2}\n- {title: Sun, way: ahead, spaces: 3}\n"),
        ("d.json", '[{"text": "Mud", "action": "go back 2"}]'),
    ],
)
def test_a_columns_button_does_what_its_flags_do(studio, name, text):
    by_flags = pnp.load(name, column=flags_in(findings(text, name)[0].hint)[1::2])
    (found,) = studio.edit("deck", name).json["view"]["findings"]
    assert "--" not in found["hint"]
    assert studio.edit("deck", name, found["buttons"][0]["edit"]).json["view"]["findings"] == []
    assert played(pnp.load(name)) == played(by_flags)


@pytest.mark.parametrize(("label", "spaces"), [("Go by the words", -2), ("Go by the symbol", 2)])
def test_either_side_of_a_contradiction_can_win(studio, visit, label, spaces):
    tab = visit(
        studio.url, f"#/deck?name={write('d.csv', 'title,rule,spaces' + chr(10) + 'Mud,go back 2,2')}"
    )
    tab.button("1 error").click()
    tab.button(label).click()
    expect(tab.button("No faults")).to_be_visible()
    tab.saved()
    assert pnp.load("d.csv").cards[0].spaces == spaces


def test_the_choice_of_columns_starts_from_the_hints(studio, visit):
    write("d.csv", "title,spaces,Way (not printed)\nMud,2,Back\nSun,3,Forward")
    tab = visit(studio.url, "#/deck?name=d.csv")
    tab.button("Choose columns").click()
    tab.button("Make 2 cards").click()
    expect(tab.button("No faults")).to_be_visible()
    assert [card.spaces for card in pnp.load("d-cards.csv").cards] == [-2, 3]


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("2\n61 4\n86 15\n", "61 4\n86 15\n"),
        ('{"tiles": 36, "snakes": {"30": 7}}', '{"size": 36, "snakes": {"30": 7}}'),
        ("game: moose\nlength: 30\nshortcuts: {4: 14}\n", "game: moose\nlength: 30\nfast_tracks: {4: 14}\n"),
    ],
)
def test_a_boards_button_does_what_its_hint_says(studio, text, mended):
    found = studio.edit("board", write("b.txt", text)).json["view"]["findings"]
    (mend,) = (each["mend"] for each in found if each["severity"] == "error")
    studio.edit("board", "b.txt", {"do": "mend", "mend": mend["id"]})
    assert Path("b.txt").read_text() == mended


@pytest.mark.parametrize(
    ("settings", "rows", "job", "label"),
    [
        ("", "", "board=slow.yaml", "Play with 2 elephants each"),
        ('board-size = "fit"\npaper = "a5"', "", "board=jungle-classic", r"Board size: \d+"),
        ('paper = "a5"\ncard-size = "tarot"', "", "board=moose-short", r"Paper: \d+x\d+"),
        ("sets = 40\nmargin = 90", "Hop,go ahead 2,1", "deck=d.csv&only=cards", "Margin: 85"),
        ("", "Oops,go back to start,1", "board=moose-short&deck=d.csv", "Shuffle them into the usual deck"),
        ("", "ირემი,go ahead 2,1", "deck=d.csv&only=cards", "Use the font"),
        ('shop = true\nbacks = "fold"', "Hop,go ahead 2,1", "deck=d.csv&only=cards", "Card backs: Two-sided"),
    ],
)
def test_look_and_print_has_a_button_in_place_of_each_flag(studio, visit, settings, rows, job, label):
    if "font" in label and not installed_font_with("ირემი"):
        pytest.skip("no installed font has Georgian")
    write("pnp.toml", f'theme = "low-ink"\n{settings}')
    write("slow.yaml", SLOW)
    write("d.csv", f"title,rule,count\n{rows}\n")
    tab = visit(studio.url, f"#/print?{job}")
    button = tab.button(re.compile(label))
    expect(button).to_be_visible()
    expect(tab.page.locator(".faults")).not_to_contain_text("--")
    button.click()
    expect(button).to_have_count(0)


def test_a_refusal_has_its_button_too(studio):
    write("pnp.toml", "sets = 40")
    write("d.csv", "title,rule,count\nHop,go ahead 2,500\n")
    job = studio.ask("/api/print/job", {"job": {"decks": ["d.csv"], "onlyCards": True}}).json["job"]
    problem = studio.ask("/api/print/proof", {"job": job}).json["problem"]
    assert problem["buttons"] == [{"label": "Sets: 20", "setting": ["sets", "20"]}]


def test_only_an_installed_font_is_copied_in(studio):
    assert studio.ask("/api/fonts/installed", {"font": __file__}).status == 403


def test_a_long_games_warning_gives_the_time_that_is_in_view(studio):
    studio.use_a_worker("time")
    write("slow.yaml", SLOW)
    board = {"kind": "board", "name": "slow.yaml"}
    content = studio.ask("/api/open", board).json["content"]
    timed = studio.ask("/api/board/time", board | {"content": content}).json["result"]
    assert f"would take {timed['time']} on" in timed["findings"][0]["message"]
