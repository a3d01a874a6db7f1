import pytest

import pnp
from pnp.language.catalogue import shipped_languages
from tests.helpers import ROOT, job, texts, write

pytestmark = pytest.mark.usefixtures("rough_times")

POLISH = """language:
  code: pl
  plural_forms: one few many
  plural_rule: "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
cards:
  ahead: Idź {n} pól.
  ahead_few: Idź {n} pola.
  ahead_one: Idź pole.
  back: Cofnij się o {n}.
shipped:
  Death: Koniec
"""


def test_a_part_of_a_language_prints_with_english_for_the_rest():
    words = job(language=write("pl.yaml", POLISH)).look.words
    assert [words.plural("cards.ahead", n) for n in (1, 3, 5, 22)] == [
        "Idź pole.",
        "Idź 3 pola.",
        "Idź 5 pól.",
        "Idź 22 pola.",
    ]
    assert words.plural("cards.back", 1) == "Cofnij się o 1."
    pnp.render("cards", "c.pdf", decks="standard", language="pl.yaml")
    printed = " ".join(texts("c.pdf"))
    assert all(part in printed for part in ("Koniec", "Idź 3 pola.", "Say Cheese!"))


def test_validate_lists_what_a_language_lacks():
    found = pnp.validate(write("pl.yaml", POLISH))
    assert {(each.code, each.severity) for each in found} == {("missing-words", "warning")}
    (cards,) = (each for each in found if "under cards" in each.message)
    lacked = cards.message.partition(": ")[2].split(", ")
    assert cards.line == 6 and "spar" in lacked and "ahead" not in lacked


def test_the_starter_is_sound_and_all_still_to_do():
    found = pnp.validate(pnp.new("language", "new.yaml"))
    assert {each.code for each in found} == {"missing-words"}
    assert any("under shipped" in each.message for each in found)


@pytest.mark.parametrize("code", shipped_languages()[1:])
def test_a_shipped_language_lacks_nothing(code):
    assert pnp.validate(ROOT / "languages" / f"{code}.yaml") == []
    assert pnp.validate(pnp.new("language", "copy.yaml", language=code)) == []
    assert "model-translated" in (ROOT / "languages" / f"{code}.yaml").read_text("utf-8")[:400].casefold()


@pytest.mark.parametrize("code", shipped_languages()[1:])
def test_the_shipped_decks_are_translated_and_a_users_is_not(code):
    english, other = (pnp.load("standard", language=language).cards for language in ("en", code))
    assert all(
        a.kind == b.kind and (a.text != b.text or not a.text) for a, b in zip(english, other, strict=True)
    )
    assert pnp.load(write("d.csv", "title\nDeath"), language=code).cards[0].title == "Death"
    assert not {card.text for card in pnp.generate_deck(language=code).cards} & {
        c.text for c in pnp.generate_deck().cards if c.text
    }


@pytest.mark.parametrize("name", ["de", "DE", "de-AT", "de_DE", "German", "deutsch"])
def test_a_language_by_any_of_its_names(name):
    assert job(language=name).look.words.code == "de"


@pytest.mark.parametrize(
    ("good", "bad", "line"),
    [
        ("Idź {n} pól.", "Idź {liczba} pól.", 6),
        ("Cofnij się o {n}.", "Cofnij się.", 9),
        ("one few many", "one few", 4),
        ("n==1 ?", "import os ?", 4),
        ("code: pl", "code: po polsku", 2),
        ("Idź pole.", "[a, b]", 8),
        ("shipped:", "shiped:", 10),
    ],
)
def test_a_fault_is_found_on_its_line(good, bad, line, run):
    write("pl.yaml", POLISH.replace(good, bad))
    for command in ("validate pl.yaml", "cards standard --language pl.yaml -o c.pdf"):
        assert f"pl.yaml:{line}:" in run(command, 1).output


def test_an_unknown_language_names_the_known(run):
    assert "de, es, fr or a file" in run("build --language klingon", 1).output


def test_messages_stay_english(run):
    write("pnp.toml", 'language = "de"')
    write("b.yaml", "game: jungle\nsize: 30\nelephants: 1")
    assert "would take" in run("validate b.yaml --seconds-per-turn 600").output
