"""A form's export goes straight in."""

import json
import re
from pathlib import Path

import pytest

import pnp
from tests.files.test_nothing_lost import flags_in
from tests.helpers import codes, findings, texts, write

ANSWERS = {
    "time": ["2026/12/01 9:10:03", "2026/12/01 9:11:03", "2026/12/01 9:12:03"],
    "mail": ["a@school.example", "b@school.example", "c@school.example"],
    "age": ["8", "9", "8"],
    "author": ["Pupil 1", "Pupil 2", "Pupil 3"],
    "title": ["Bees", "Slippery Ice", "Rocket"],
    "text": ["They chase you round the pond", "The moose falls over on it", "Three two one and lift off"],
    "rule": ["miss a go", "go bak 3", "Forward five."],
    "art": ["🐝", "ice", "🚀🚀🚀"],
    "way": ["Back", "Back", "Forward"],
    "far": ["1", "3", "5"],
}
FORMS = [
    {
        "Timestamp": "time",
        "Email Address": "mail",
        "What is your name?": "author",
        "What is your card called?": "title",
        "What happens to the moose? (Tell the story)": "text",
        "What does the player have to do?": "rule",
        "Pick an emoji for your card": "art",
    },
    {
        "Start time": "time",
        "Name": "author",
        "How old are you?": "age",
        "What happens to the player?": "rule",
        "Give your card a name": "title",
        "Why?": "text",
    },
    {"Who are you?": "author", "Name of your card": "title", "Which way?": "way", "How many spaces?": "far"},
    {
        "Zeitstempel": "time",
        "Wie heißt du?": "author",
        "Wie heißt deine Karte?": "title",
        "Was passiert?": "text",
        "Dein Bild": "art",
    },
]


def export(form):
    return "\n".join(map(",".join, [form, *zip(*(ANSWERS[held] for held in form.values()))]))


@pytest.mark.parametrize("form", FORMS)
def test_one_hint_has_all_the_flags(run, form):
    (found,) = findings(export(form), "form.csv")
    flags = flags_in(found.hint)
    assert json.loads(run(["validate", "form.csv", "--json", *flags]).stdout)["findings"] == []
    cards = pnp.load("form.csv", column=flags[1::2]).cards
    for name in {"title", "author", "text", "art"} & set(form.values()):
        assert [getattr(card, name) for card in cards] == ANSWERS[name]
    if {"rule", "far"} & set(form.values()):
        assert [card.spaces for card in cards][1:] == [-3, 5]


def test_the_flags_can_be_kept_in_the_settings(run):
    (found,) = findings(export(FORMS[0]), "form.csv")
    write("pnp.toml", f"column = '''{re.search('--column.*', found.hint)[0]}'''")
    run("cards form.csv -o c.pdf")
    (page,) = texts("c.pdf")
    assert ("by Pupil 2" in page, "Go back 3 spaces." in page, "@" in page) == (True, True, False)


def test_a_deck_with_a_question_in_a_spare_column_still_prints():
    (found,) = findings("title,spaces,Is it funny?\nMud,-1,yes", "d.csv")
    assert (found.severity, found.code) == ("warning", "unknown-key")


def test_an_unknown_picture_has_a_stand_in_and_a_missing_file_has_none(run):
    (found,) = findings("title,scene,art\nA,lake,evergren tree", "d.csv")
    assert (found.severity, found.code, "evergreen tree" in found.hint) == ("warning", "missing-art", True)
    run("cards d.csv -o unknown.svg")
    run(["cards", write("d.csv", "title,scene,art\nA,lake,moose"), "-o", "moose.svg"])
    assert Path("unknown.svg").read_text("utf-8") == Path("moose.svg").read_text("utf-8")
    assert [found.severity for found in findings("title,art\nA,tree.png", "d.csv")] == ["error"]


def test_all_faults_come_in_one_run():
    text = "title,rule,art\n,back 1,moose\nJetpack,forward 100,none\nDance,do a dance,💃 🎵"
    assert codes(text, "d.csv") == ["bad-value", "move-too-far", "rule-not-played"]
