"""Decks and labels that are typed in another language."""

import pytest

import pnp
from pnp.illustration import drawings
from pnp.language.catalogue import catalogue, shipped_languages
from pnp.language.grammar import Grammar
from pnp.language.spelling import names_in, shipped_section
from pnp.track.labels import meant_by
from pnp.written.reading import meaning, understood
from pnp.written.rule import AGAIN, MISS, Rule
from tests.helpers import codes, findings, job, load, texts, write
from tests.written.test_reading import STEPS

pytestmark = pytest.mark.usefixtures("rough_times")

OTHERS = shipped_languages()[1:]
DUTCH = """language: {code: nl}
grammar:
  numbers: een/één twee drie
  tens: twintig
  forgiving: vooruit
  slips: ""
  ahead: vooruit
  back: terug
  move_rule: ga <number> [vakje | vakjes] (<ahead> | <back>)
  lose_turn_rule: sla een beurt over
headers: {title: "titel, naam", rule: regel, art: plaatje}
pictures: {fox: vos}
"""


def pictures(language):
    return job(language=language).card_press().pictures


@pytest.mark.parametrize("code", OTHERS)
def test_every_printed_rule_is_understood_when_typed_back(code):
    words = catalogue(code)
    assert [meaning(step.line(words), words) for step in STEPS] == [
        (Rule((step,)), "", False) for step in STEPS
    ]
    assert [meant_by(words(f"labels.{name}")).rule for name in ("miss", "again")] == [MISS, AGAIN]
    assert [understood(step.line(catalogue()), words) for step in STEPS] == [Rule((step,)) for step in STEPS]


@pytest.mark.parametrize("code", OTHERS)
def test_a_section_alone_is_as_in_the_whole_file(code):
    for section in ("grammar", "headers"):
        assert shipped_section(code, section) == catalogue(code).section(section) != {}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("¡Avance d’une case\u202f!", "avance d 1 case"),
        ("AVANCE\xa0DIX-SEPT", "avance 17"),
        ("jusqu'à vingt-deux", "jusqua 22"),
        ("zurueck, zuruck, zuru\u0308ck", "zuruck , zuruck , zuruck"),
        ("¿Avance? Oh :( – Lösung", "avance ? oh . losung"),
    ],
)
def test_words_as_people_type_them(typed, words):
    lines = {"numbers": f"un/une deux {'x ' * 14}dix-sept", "tens": "vingt"}
    grammar = Grammar(lines | {"any": "avance | d' | case | jusqu’à | zurück | ,"})
    assert grammar.words_in(typed) == tuple(words.split())


@pytest.mark.parametrize(
    ("code", "table"),
    [
        ("de", "Titel;Art;Regel;Anzahl\nA;{meal};Gehe drei Felder zurueck;2"),
        ("es", "titulo;Tipo;Regla;Cantidad\nA;{meal};¡Retrocede tres casillas!;2"),
        ("fr", "Titre;Type;RÈGLE;Quantite\nA;{meal};Recule de trois cases\xa0!;2"),
    ],
)
def test_a_deck_in_the_chosen_language(code, table):
    table = table.format(meal=catalogue(code)("cards.meal"))
    assert findings(table, "d.csv", language=code) == []
    (card,) = load(table, "d.csv", language=code).cards
    assert (card.title, card.type, card.spaces, card.count, card.rule) == ("A", "meal", -3, 2, "")
    assert f"--language {code} " in findings(table, "d.csv")[0].hint


@pytest.mark.parametrize(
    ("table", "kind", "art"),
    [
        ("Name,Art\nA,meal", "meal", ""),
        ("name,art\nA,fox", "mayhem", "fox"),
        ("title,type,art\nA,meal,fox", "meal", "fox"),
        ("Titel,Art,Bild\nA,meal,Fuchs", "meal", "Fuchs"),
        ("Titel,Bild\nA,keins", "mayhem", "none"),
    ],
)
def test_art_is_the_type_in_german_unless_the_deck_is_english(table, kind, art):
    (card,) = load(table, "d.csv", language="de").cards
    assert (card.type, card.art) == (kind, art)


def test_keys_of_a_yaml_deck_and_a_tie():
    (card,) = load("cards:\n- {Titel: A, Art: meal, Felder: 2 zurück}", language="de").cards
    assert (card.type, card.spaces) == ("meal", -2)
    assert load("Titel,title\nA,B", "d.csv", language="de").cards[0].title == "B"


@pytest.mark.parametrize("column", ["rule", "effect", "spaces"])
def test_a_third_language_is_played_and_prints_as_typed(column):
    deck = write("d.csv", f"title,{column}\nA,Recule de deux cases\nB,back three")
    assert [card.spaces for card in pnp.load(deck, language="de").cards] == [-2, -3]
    pnp.render("cards", "c.pdf", decks=deck, language="de")
    printed = " ".join(" ".join(texts("c.pdf")).split())
    assert "Recule de deux cases" in printed and catalogue("de").plural("cards.back", 3) in printed
    pnp.save(pnp.load(deck), "saved.csv")
    assert pnp.load("saved.csv").cards == pnp.load(deck).cards


@pytest.mark.parametrize(
    ("language", "text"), [("fr", ""), ("en", "Passe ton tour"), ("de", "Passe ton tour")]
)
def test_a_labels_rule_likewise(language, text):
    (label,) = load("game: jungle\nsize: 30\nlabels: {5: {rule: Passe ton tour}}", language=language).labels
    assert (label.does, label.text) == (MISS, text)
    assert label.wordings(catalogue(language))[0] == (text or catalogue(language)("labels.miss"))


def test_a_lone_number_word_counts_only_in_the_chosen_language():
    assert [load("title,rule\nA,Elf", "d.csv", language=code).cards[0].spaces for code in ("en", "de")] == [
        0,
        11,
    ]


def test_a_users_own_language():
    dutch = write("nl.yaml", DUTCH)
    (card,) = load("Naam,Regel\nA,Ga één vakje terug!", "d.csv", language=dutch).cards
    assert (card.spaces, card.rule) == (-1, "")
    assert "rule-contradicts-effect" in codes("naam,spaces,regel\nA,2,ga drie terug", "d.csv", language=dutch)
    board = "game: jungle\nsize: 30\nlabels: {5: Sla een beurt over}"
    assert load(board, language=dutch).labels[0].does == MISS
    assert load(board).labels[0].does is None
    assert pictures(dutch).finder.in_english("Vos") == "fox"


@pytest.mark.parametrize(
    ("good", "bad", "line", "said"),
    [
        ("(<ahead>", "(<ahed>", 9, "no pattern"),
        ("(<ahead>", "(<ahead", 9, "no pattern"),
        ("vakjes]", "vakjes", 9, "never closed"),
        ("vakjes]", "vakjes)", 9, "closes nothing"),
        ("back: terug", "back: terug <back>", 8, "holds itself"),
        ("  tens: twintig\n", "", 3, "lacks tens"),
        ('slips: ""', "slips: terg", 6, "no slip"),
        ("back: terug", f"back: a {'(' * 500}terug{')' * 500}", 8, "too large"),
        ("ahead: vooruit\n  back: terug", f"ahead: {'<back> ' * 300}\n  back: {'a ' * 300}", 7, "too large"),
    ],
    ids=range(9),
)
def test_a_broken_grammar_is_a_finding(good, bad, line, said):
    with pytest.raises(pnp.FileError) as refused:
        pnp.load("standard", language=write("nl.yaml", DUTCH.replace(good, bad)))
    (found,) = refused.value.findings
    assert (found.file, found.line) == ("nl.yaml", line) and said in found.message


@pytest.mark.parametrize(
    ("code", "name", "found"),
    [
        ("de", "Fuchs", "fox"),
        ("de", "geburtstagskuchen", "🎂"),
        ("fr", "gateau d'anniversaire", "🎂"),
        ("es", "TARTA DE CUMPLEANOS", "🎂"),
        ("es", "birthday cake", "birthday cake"),
        ("es", "pie", "🦶"),
        ("en", "Fuchs", "Fuchs"),
    ],
)
def test_pictures_by_their_names(code, name, found):
    assert pictures(code).finder.in_english(name) == found


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_names_real_pictures_and_takes_none_from_a_shipped_card(code):
    finder = pictures(code).finder
    assert catalogue(code).section("pictures").keys() <= {*drawings.pictures(), *finder.own_names}
    for deck in pnp.shipped.names("decks"):
        assert all(finder.in_english(card.art) == card.art for card in pnp.load(deck).cards)


def test_a_near_miss_is_suggested_in_the_language():
    picture, scene = findings("Titel,Bild,Szene\nA,Fuchss,Wiesse", "d.csv", language="de")
    assert "fuchs" in picture.hint and "wiese" in scene.hint.lower()


@pytest.mark.parametrize("code", OTHERS)
def test_scenes_by_their_names(code):
    own = names_in(catalogue(code)("setting_words.forest"))[0]
    cards = load(f"title,scene\nA,{own}\nB,woods\nC,forest", "d.csv", language=code).cards
    assert {pictures(code).settings.asked_by(card) for card in cards} == {"forest"}
