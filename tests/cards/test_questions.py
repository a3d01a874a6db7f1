"""Question cards: how they are read, and where their answers go."""

from pathlib import Path

import pytest

import pnp
from pnp.written.rule import When
from tests.helpers import TINY_TRAIL, codes, findings, found_at, load, texts, write

SUMS = "Question,Answer\n6 × 7,42\n1/2 + 1/4,3/4\nOù est Noël ?,Yamoussoukro\n"
HEADERS = [
    *("Question,Answer", "Front,Back", "Word,Meaning", "Q,A", " QUESTIONS , answers", "Term,Definition"),
    *("Frage,Antwort", "Vorderseite,Rückseite", "Wort,Bedeutung"),
    *("Question,Réponse", "Recto,Verso", "Mot,Signification"),
    *("Pregunta,Respuesta", "Anverso,Reverso", "Palabra,Significado"),
]


@pytest.mark.parametrize("headers", HEADERS)
def test_two_columns_are_questions_under_their_usual_headers(headers):
    text = f"{headers}\n6 × 7,42\nchat,cat\n"
    assert findings(text, "d.csv") == []
    assert [(card.question, card.answer) for card in load(text, "d.csv").cards] == [
        ("6 × 7", "42"),
        ("chat", "cat"),
    ]


def test_the_answers_may_come_first():
    assert load("Answer,Question\n42,6 × 7", "d.csv").cards[0].question == "6 × 7"


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [("", 2, None), ("go ahead 4", 4, None), ("if you get it right go ahead 1 if not go back 3", 1, -3)],
)
def test_a_rule_follows_a_right_answer(rule, right, wrong):
    does = load(f"question,answer,rule\n6 × 7,42,{rule}", "d.csv").cards[0].does
    assert does.condition.when is When.RIGHT
    assert [step.spaces for step in (*does.steps, *does.otherwise)] == [right, *filter(None, [wrong])]


def test_an_answer_needs_its_question():
    (found,) = findings("question,answer\n6 × 7,42\n,56\n", "d.csv")
    assert (found.severity, found.line, found.message) == ("error", 3, "this card has no question")


def test_an_answer_is_under_its_question_and_upside_down(run):
    run(f"cards {write('d.csv', SUMS)} -o c.pdf")
    (page,) = texts("c.pdf")
    assert all(words in page for words in ("1/2 + 1/4", "Où est Noël", "Yamoussoukro"))
    ((_, question_y),), ((lead_x, y),), ((answer_x, _),) = (
        found_at("c.pdf", words)[0] for words in ("Noël", "Answer: Y", "soukro")
    )
    assert y > question_y + 10 and answer_x < lead_x


def test_a_key_has_each_answer_by_the_cards_number(run):
    write("e.csv", "Word,Meaning\nchat,cat")
    run(f"cards {write('d.csv', SUMS)} e.csv --answers key -o c.pdf")
    cards, key = texts("c.pdf")
    assert "Question 4" in cards and "42" not in cards and "Yamoussoukro" not in cards
    assert all(row in key for row in ("1 6 × 7 42", "3 Où est Noël ? Yamoussoukro", "4 chat cat"))


def test_a_moose_kit_refuses_answers_on_the_backs(run):
    write("d.csv", SUMS)
    assert "--answers key" in run("build --deck d.csv --answers back", 2).stderr
    assert not Path("out").exists()
    assert "--answers key" in run("validate d.csv moose-short --answers back", 2).stderr
    run("validate d.csv --answers back --strict")


@pytest.mark.usefixtures("words_only")
def test_a_kit_with_questions_says_how_to_ask_them_and_what_its_time_assumes():
    pnp.build(board=TINY_TRAIL, decks=write("d.csv", SUMS), answers="key", theme="low-ink")
    rules, (answers,) = " ".join(texts("out/moose/rulebook.pdf")), texts("out/moose/answers.pdf")
    assert "player on your right" in rules and "under the card’s number" in rules and "75" in rules
    assert answers in texts("out/moose/kit.pdf")


def test_questions_are_played_and_timed(brief_playtests):
    always, seldom = (
        pnp.simulate("moose-short", decks="times-tables", success_rate=rate, games=500) for rate in (1, 0.1)
    )
    assert always.turns.mean < seldom.turns.mean * 0.9


@pytest.mark.parametrize("size", ["poker", "mini", "tarot"])
@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.usefixtures("words_only")
def test_the_shipped_questions_fit_their_cards(size, language):
    pnp.render("cards", "c.pdf", decks=["moose-facts"], card_size=size, language=language)
    assert ("Canada" in " ".join(texts("c.pdf"))) == (language in ("en", "fr"))


def test_the_times_tables_are_right_and_whole():
    sums = {
        tuple(sorted(map(int, card.question.split("×")))): card.answer
        for card in pnp.load("times-tables").cards
    }
    assert sums == {(a, b): str(a * b) for a in range(2, 13) for b in range(a, 13)}


def test_a_question_that_does_not_fit_is_an_error():
    assert codes(f"question,answer\n{'why ' * 300},because", "d.csv") == ["text-overflow"]


def test_questions_are_saved_and_read_back():
    deck = load("question,answer,type,back\n1/2,=0.5,Maths,Ask me\n", "d.csv")
    for name in ("copy.csv", "copy.yaml"):
        pnp.save(deck, name)
        assert pnp.load(name).cards == deck.cards
