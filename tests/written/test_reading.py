"""A rule is understood whole, or not at all."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp import shipped
from pnp.language.catalogue import catalogue
from pnp.written.effects import EFFECTS, FINISH, NOTHING, Spaces
from pnp.written.reading import understood
from pnp.written.rule import Rule, Step
from tests.helpers import codes, findings, load, texts, write

PHRASINGS = [
    line.split("\t")
    for line in Path(__file__).with_name("plain-phrasings.tsv").read_text("utf-8").splitlines()[1:]
]
NUMBERS = {
    Spaces.NONE: [0],
    Spaces.BACK: [-1, -12],
    Spaces.EITHER_WAY: [1, -1, 7, -30],
    Spaces.PLACE: [1, 20],
}
STEPS = [Step(effect, number) for effect in EFFECTS if effect.line for number in NUMBERS[effect.spaces]]
CHAINED = [step for step in STEPS if not step.effect.cancels and step.effect not in (FINISH, NOTHING)]
several_steps = st.lists(st.sampled_from(CHAINED), min_size=1, max_size=3).map(tuple)


def spelt(rule):
    if not rule or rule.condition:
        return rule.in_english() if rule else "-"
    return " + ".join(f"{e.name} {n}" if n else e.name for e, n in rule.steps)


def sentence(steps):
    return " ".join(step.line(catalogue()) for step in steps)


def test_phrasings_and_near_misses():
    assert len(PHRASINGS) > 400
    assert [[words, spelt(understood(words))] for words, _ in PHRASINGS] == PHRASINGS


@pytest.mark.parametrize("typed", ["(2)", "( 2 )", "(2 spaces)", "➖2", "move ➖2", "👎 2", "2 👎"])
def test_a_number_with_what_may_be_a_minus_is_no_move_ahead(typed):
    assert understood(typed) is None
    assert codes(f"title,effect,spaces\nMud,move,{typed}", "d.csv") == ["bad-value"]


@pytest.mark.parametrize("language", shipped.names("languages"))
def test_every_line_that_pnp_writes_is_understood(language):
    assert [understood(step.line(catalogue(language))) for step in STEPS] == [Rule((step,)) for step in STEPS]


@given(several_steps)
def test_so_are_any_three_together_and_they_are_saved(steps):
    assert understood(sentence(steps)) == Rule(steps)
    for row in ({"rule": sentence(steps)}, {"effect": sentence(steps), "rule": "In my own words"}):
        deck = pnp.load([{"title": "A", **row}])
        pnp.save(deck, "d.csv", force=True)
        assert pnp.load("d.csv").cards == deck.cards
        assert deck.cards[0].does == Rule(steps)


@given(
    several_steps,
    st.sampled_from(["not", "or", "if", "unless", "maybe", "never", "twice", "only"]),
    st.data(),
)
def test_one_word_more_and_none_of_it_is_understood(steps, word, data):
    words = sentence(steps).split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert understood(" ".join(words)) is None


@given(
    st.text(max_size=40)
    | st.lists(st.sampled_from(["go", "back", "2", ".", "-", "twenty", "one"])).map(" ".join)
)
def test_any_rule_makes_a_card(words):
    (card,) = pnp.load([{"title": "A", "rule": f"{words} x"}]).cards
    assert card.is_unread


@pytest.mark.parametrize(
    ("effect", "spaces", "steps"),
    [
        ("", "Go back 3 spaces.", "move -3"),
        ("", "Miss a turn", "lose-turn"),
        ("roll again", "", "extra-turn"),
        ("setback", "go back three", "setback -3"),
        ("go back 3", "3", "move -3"),
        ("move-leader", "back 4", "move-leader -4"),
        ("lose-turn", "miss a go", "lose-turn"),
    ],
)
def test_effect_and_spaces_take_sentences(effect, spaces, steps):
    assert spelt(load(f"title,effect,spaces\nA,{effect},{spaces}", "d.csv").cards[0].does) == steps


@pytest.mark.parametrize(
    ("effect", "spaces"), [("go back 3", "2"), ("go ahead 3", "-3"), ("spar", "miss a go")]
)
def test_they_must_agree(effect, spaces):
    assert codes(f"title,effect,spaces\nA,{effect},{spaces}", "d.csv") == ["bad-value"]


@pytest.mark.parametrize("column", ["effect", "spaces"])
def test_words_that_are_not_understood_belong_under_rule(run, column):
    (found,) = findings(f"title,{column}\nA,Sing a song", "d.csv")
    assert (found.severity, "column rule" in found.hint) == ("error", True)
    assert codes("title,rule\nA,Sing a song", "d.csv") == ["rule-not-played"]
    run("cards d.csv -o c.pdf")
    assert "Sing a song" in texts("c.pdf")[0]
    assert codes("title,rule,effect\nA,Sing a song,none", "d.csv") == []


def test_beside_an_effect_the_rule_is_only_wording(run):
    run(["cards", write("d.csv", "title,spaces,rule\nA,-2,Zwei zurück!"), "-o", "c.pdf"])
    assert "Zwei zurück!" in texts("c.pdf")[0]
    assert "Go back" not in texts("c.pdf")[0]
    assert codes("title,spaces,rule\nA,-2,go forward 2", "d.csv") == ["rule-contradicts-effect"]


def test_validate_shows_how_each_rule_was_read(run):
    write("d.csv", "title,what happens\nA,Go foward 4")
    assert "Go foward 4 → Go ahead 4 spaces." in run("validate d.csv").stdout
    assert json.loads(run("validate d.csv --json").stdout)["rules"] == {"Go foward 4": "Go ahead 4 spaces."}


@pytest.mark.parametrize(
    ("text", "code", "header"),
    [
        ("title,rule\nA," + "Far too many words. " * 60, "text-overflow", "rule"),
        ("title,rule\nA,鹿", "missing-glyph", "rule"),
        ("title,rule\nA,#REF!", "bad-value", "rule"),
        ("title,rule\nA,\n,A note", "bad-value", "rule"),
        ("title,instruction,what happens\nA,One thing,Another", "unclear-column", "instruction"),
        ("cards: [{title: A, rule: [1, 2]}]", "bad-value", "rule"),
        ("title,scene\nA,#REF!", "bad-value", "scene"),
    ],
)
def test_a_faulty_rule_or_scene_is_an_error_unless_its_column_is_ignored(run, text, code, header):
    assert f"error[{code}]" in run(["cards", write("d", text), "-o", "c.pdf"], 1).stderr
    run(f"cards d --column ignore={header} -o c.pdf")
    assert "A" in texts("c.pdf")[0]


@pytest.mark.parametrize("header", ["Rules", "Scenery"])
def test_a_header_that_only_looks_like_rule_or_scene_stops_nothing(run, header):
    write("d.csv", f"title,{header}\nA,Some")
    assert "warning[unknown-key]" in run("cards d.csv -o c.pdf").stderr


def test_a_blanks_rule_is_its_prompt(run):
    run(["cards", write("d.csv", "title,effect,instruction\nA,blank,Draw your pet"), "-o", "c.pdf"])
    assert "Draw your pet" in texts("c.pdf")[0]


@pytest.mark.parametrize("column", ["rule", "effect"])
def test_a_rule_in_a_third_language_prints_as_typed_if_there_is_room(run, column):
    too_long = "Gehe drei Felder vor" + " !" * 180
    write("d.csv", f"title,{column}\nA,Einmal aussetzen\nB,{too_long}")
    assert 'the rule of "B" is not printed' in run("cards d.csv --card-size mini -o c.pdf").stderr
    assert "aussetzen" in texts("c.pdf")[0] and "Go ahead 3" in texts("c.pdf")[0]


def test_a_rule_that_was_asked_for_must_fit(run):
    write("d.csv", "title,Task\nA," + "Far too many words. " * 60)
    assert "text-overflow" in run("cards d.csv --column rule=Task -o c.pdf", 1).stderr


def test_steps_that_leave_no_room_are_an_error(run):
    write("d.csv", "title,effect\nA," + "A player of your choice goes back 3 spaces. " * 3)
    assert "fewer steps" in run("cards d.csv --card-size 40x45 -o c.pdf", 1).stderr
    run("cards d.csv --card-size mini -o c.pdf")
