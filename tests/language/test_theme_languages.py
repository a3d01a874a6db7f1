"""One language to a kit, whatever its theme."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest

import pnp
from pnp import shipped
from pnp.inputs.inputs import Inputs
from pnp.inputs.shipped_words import shipped_texts, theme_sections
from pnp.language.catalogue import BLANK, OF_THEMES, WORDED_THEMES, catalogue, shipped_languages
from pnp.language.wording import printed_lines
from pnp.theme.theme import shipped_theme
from tests.helpers import ROOT, job, texts, write

pytestmark = pytest.mark.usefixtures("rough_times")

LANGUAGES = shipped_languages()[1:]
# Words of the English space theme that these languages have too.
SHARED = {
    "de": "alien aliens all crew crews dock mars million mission monster nova orbit pluto route sofa tag ticket "
    "toaster update venus warp",
    "es": "has nova radio robot robots solar venus",
    "fr": "base champions chaos circuits mars million mission nova parking port pulsar quasar radio robot robots",
}
WOODS = {
    "de": r"elch|elefant|m[aä]us|schlange|herde|dschungel|überg[aä]ng|futter|trubel|weide|geweih|winter",
    "es": r"alce|elefante|rat[oó]n|serpiente|manada|selva|cruce|comida|locura|pradera|pasta|sendero|invierno",
    "fr": r"élan|éléphant|souris|serpent|troupeau|jungle|passage|repas|pagaille|pâturage|brout|nid\b|hiver",
}
DUTCH = "language: {code: nl}\nspace:\n  moose.title: Kosmische Chaos\nspace_cards:\n  Reset: Herstart\n"


def printable(theme, language):
    """Every line that the theme can print, with the shipped boards and decks and with its own."""
    shop = job(theme=theme, language=language)
    words, inputs = shop.look.words, Inputs(shop, ["usual"])
    lines = [line for name, line in printed_lines(words).items() if not name.startswith("shipped.")]
    cards = [text for card in inputs.deck.cards for text in (card.title, card.text)]
    return [*lines, *map(words.shipped, shipped_texts()), *cards], inputs.findings()


@cache
def shipped_lines(theme, language):
    return printable(theme, language)[0]


def words_in(lines):
    return set(re.findall(r"[^\W\d_]{3,}", BLANK.sub("", " ".join(lines)).casefold()))


def missing(*files, **options):
    return [found for found in pnp.validate(*files, **options) if found.code == "missing-words"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", shipped.names("themes"))
@pytest.mark.usefixtures("words_only")
def test_no_english_is_left_in_a_shipped_theme(theme, language):
    lines, findings = printable(theme, language)
    english, usual = shipped_lines(theme, "en"), shipped_lines("color", language)
    assert (words_in(lines) & words_in(english)) - words_in(usual) <= set(SHARED[language].split())
    assert [line for line in set(lines) & set(english) - set(usual) if len(words_in([line])) > 1] == []
    assert findings == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_space_has_nothing_of_the_woods_in_any_language(language):
    lines = printed_lines(job(theme="space", language=language).look.words)
    unused = re.compile(r"shipped\.|\w+\.logo|moose\.invented_names")
    old = re.compile(rf"(?i)\b({WOODS[language]})")
    assert {
        n: line for n, line in lines.items() if not unused.match(n) and old.search(BLANK.sub("", line))
    } == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shipped_language_has_each_line_of_each_theme_and_no_stray_one(language):
    assert set(WORDED_THEMES) == {name for name in shipped.names("themes") if shipped_theme(name).wording}
    words, wanted = catalogue(language), theme_sections(catalogue())
    known = {*catalogue().lines, *catalogue().section("cards"), *shipped_texts()}
    for section in OF_THEMES:
        assert wanted[section].keys() <= words.section(section).keys() <= wanted[section].keys() | known


@pytest.mark.usefixtures("words_only")
def test_the_commands_print_space_in_german(run):
    output = run("rulebook jungle --theme space --language de -o rules.pdf").output
    output += run("cards usual --theme space --language de -o cards.pdf").output
    rules, cards = (" ".join(texts(file)) for file in ("rules.pdf", "cards.pdf"))
    assert "Würmer und Leitern: Tief im All" in rules and "zum Kopf des nächsten Wurms" in rules
    assert "Neustart" in cards and "ENERGIE" in cards and "Reset" not in cards and "warning" not in output


def test_a_copy_is_translated_but_for_what_was_changed():
    shutil.copytree(ROOT / "themes" / "space", "mine")
    assert printable("mine", "de") == printable("space", "de")
    for file, old, new in (
        ("theme.yaml", "It does not help against bad fuel.", "It does not help you against the goo."),
        ("cards.csv", "So that is what the red button does.", "You pushed the wrong button again."),
    ):
        write(f"mine/{file}", Path("mine", file).read_text("utf-8").replace(old, new))
    lines, findings = printable("mine", "de")
    assert {"It does not help you against the goo.", "Reset", "Chaos im All", "Verbeult"} <= set(lines)
    assert [(found.code, Path(found.file).name) for found in findings] == [
        ("missing-words", "cards.csv"),
        ("missing-words", "theme.yaml"),
    ]


def test_a_new_name_over_space_reaches_its_translated_lines():
    theme = write("t.yaml", "base: space\nwording: {snake: Raupe / Raupen}")
    words = job(theme=theme, language="de").look.words
    assert words("jungle_book.to_snake").startswith("Vor zum Kopf der nächsten Raupe")
    assert words("jungle_book.mice_one") == "Das Alien"


def test_a_users_own_names_and_lines_stay():
    theme = write("t.yaml", "wording: {meal: FUEL, ahead: 'Flieg {n} Felder vor.'}")
    words = job(theme=theme, language="de").look.words
    assert (words("cards.meal"), words("cards.ahead", n=2)) == ("FUEL", "Flieg 2 Felder vor.")
    assert missing("standard", theme=theme, language="de") == []


def test_the_starter_is_in_the_kits_language_until_a_line_is_reworded_in_english():
    theme = pnp.new("theme", "t.yaml")
    assert printable(theme, "de") == printable("color", "de")
    write(theme, theme.read_text("utf-8").replace("Go ahead {n} spaces", "Fly {n} spaces ahead"))
    (found,) = missing("standard", theme=theme, language="de")
    assert "Fly" in theme.read_text("utf-8").splitlines()[found.line - 1]
    assert missing("standard", theme=theme) == []


def test_what_a_users_language_lacks_of_space_is_english_with_a_warning():
    lines, findings = printable("space", write("nl.yaml", DUTCH))
    assert {"Kosmische Chaos", "Herstart", "Backup", "Deep Space Edition"} <= set(lines)
    of_space = [found for found in findings if found.message.startswith("under space")]
    assert [(found.code, found.file) for found in of_space] == [("missing-words", "nl.yaml")] * 2
    assert not any(found.message.startswith("under space") for found in missing("nl.yaml"))


def test_a_languages_line_for_space_keeps_its_blanks(run):
    file = write("nl.yaml", "language: {code: nl}\nspace:\n  survival: Ga terug.")
    assert "nl.yaml:3:13: error[bad-value]" in run(f"validate {file}", 1).output


def test_a_language_started_from_german_has_all_of_space():
    assert printable("space", pnp.new("language", "at.yaml", language="de")) == printable("space", "de")
