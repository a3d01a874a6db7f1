import pytest
from pypdf import PdfReader

import pnp
from pnp.language.catalogue import catalogue
from pnp.rulebook.prose_lines import Setter
from pnp.scene.shapes import Text
from pnp.text.hyphens import hyphenated
from tests.helpers import codes, job, leaves, write

pytestmark = pytest.mark.usefixtures("rough_times")

LONG = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"


def bold(language):
    return job(language=language).look.bold


def test_a_word_breaks_by_its_language_or_as_it_asks():
    assert hyphenated("Schneeballschlacht!", "de-CH") == "Schnee\xadball\xadschlacht!"
    for text, language in (("Schneeball\xadschlacht", "de"), ("extraordinary", "en-GB"), (LONG, "xx")):
        assert hyphenated(text, language) == text


def test_only_where_the_type_would_be_much_smaller():
    def lines(language, width):
        return [line for line, _ in bold(language).fit("Schneeballschlacht", width, 20, 14).lines]

    assert lines("de", 28) == ["Schneeball-", "schlacht"]
    assert lines("de", 38) == lines("en", 28) == ["Schneeballschlacht"]


def test_a_card_and_a_label_that_fit_only_so():
    deck = f"title,spaces\n{LONG},1"
    assert "text-overflow" in codes(deck, "d.csv", card_size="mini")
    assert "text-overflow" not in codes(deck, "d.csv", card_size="mini", language="de")
    for game, word in (("moose", "Schneeballschlachten"), ("jungle", "Schneeballschlachtenweltmeister")):
        board = f"game: {game}\nsize: 80\nlabels: {{5: {word}}}"
        assert "text-overflow" in codes(board)
        assert "text-overflow" not in codes(board, language="de")


def test_a_short_line_of_a_rulebook_is_filled():
    def lines(language):
        scenes = Setter(job(language=language).look).lines("Heute ist Schneeballschlacht im Wald", 36, 10)
        return ["".join(item.text for item, *_ in leaves(s.items) if isinstance(item, Text)) for s in scenes]

    assert lines("de") == ["Heute ist Schneeball-", "schlacht im Wald"]
    assert lines("en")[0] == "Heute ist"


def test_files_name_their_language():
    deck = write("d.csv", "title\nA")
    pdf, svg = (pnp.render("cards", out, decks=deck, language="fr")[0] for out in ("c.pdf", "c.svg"))
    assert PdfReader(pdf).root_object["/Lang"] == "fr"
    assert b'xml:lang="fr"' in svg.read_bytes()


def test_numbers():
    german, english = catalogue("de"), catalogue()
    assert (german.number(1234.5, ",.1f"), german.percent(0.255, ".1f")) == ("1.234,5", "25,5\xa0%")
    assert (english.number(1234.5, ",.1f"), english.percent(0.255, ".1f")) == ("1,234.5", "25.5%")
    assert "2,5" in german.duration(150) and "2,5" in german.durations(150, 200)


@pytest.mark.parametrize(
    ("last", "both", "either"),
    [
        ("Inés", "e", "o"),
        ("**Hilo**", "e", "o"),
        ("Hielo", "y", "o"),
        ("Óscar", "y", "u"),
        ("¡Hola!", "y", "u"),
    ],
)
def test_spanish_lists(last, both, either):
    words = catalogue("es")
    assert words.listed(["Ana y Eva", last]) == f"Ana y Eva {both} {last}"
    assert words.listed(["Ana", last], "language.list_or") == f"Ana {either} {last}"
