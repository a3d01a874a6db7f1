import re
from pathlib import Path

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp.export.png import images as rendered
from pnp.games.moose.rules.deck import pile_of
from pnp.machine import fonts
from pnp.rulebook.prose_lines import Setter
from pnp.scene.colors import contrast
from pnp.scene.geometry import PT, Box
from pnp.scene.outlines import rect
from pnp.scene.shapes import Group, Patch, Scene, Text
from pnp.text import emoji, shaping
from tests.helpers import box_font, codes, findings, images, job, leaves, texts, write

LOOK = job().look
MARKUP = '<img src="a.png"/> {{ 7*7 }} *not bold* # | [x](y) \\ &amp;'


@pytest.mark.parametrize(
    "text", ["Łoś żółty", "Příliš žluťoučký kůň", "Лось", "Καλημέρα", "R&D <b> (a\\b)", "=1+1", "½ — “so”"]
)
def test_letters_print_and_can_be_copied(text, run):
    run(f"cards {write('d.csv', f'title,text{chr(10)}{text},x {text}')} -o c.pdf")
    assert texts("c.pdf")[0].count(text) == 2


@pytest.mark.usefixtures("words_only")
def test_markup_stays_text_everywhere(run):
    from xml.etree.ElementTree import parse

    write("d.tsv", f"title\tspaces\n{MARKUP}\t1\n")
    write("b.yaml", f"game: moose\nlength: 20\nname: '{MARKUP}'\ncrossings: {{9: '*a* | <b>'}}")
    run("build --deck d.tsv --board b.yaml")
    run("cards d.tsv -o c.svg")
    assert MARKUP in texts("out/moose/cards.pdf")[0]
    book = " ".join(texts("out/moose/rulebook.pdf"))
    assert book.count(MARKUP) >= 3 and "*a* | <b> (9)" in book
    assert MARKUP in " ".join(node.text for node in parse("c.svg").iterfind(".//{*}text"))


@given(st.text("ab W\n鹿é🙂", min_size=1, max_size=300), st.floats(10, 60), st.floats(5, 40))
def test_fitted_text_stays_in_its_box_and_loses_nothing(text, width, height):
    block = LOOK.body.fit(text, width, height, 12)
    if block:
        assert 7 <= block.size <= 12 and block.height <= height + 1e-5
        assert all(LOOK.body.width(line) * block.size * PT <= width + 1e-6 for line, _ in block.lines)
        assert "".join("".join(line for line, _ in block.lines).split()) == "".join(text.split())


@pytest.mark.parametrize(
    "text", ["W" * 60, "a\n" * 40, "word " * 300], ids=["one long word", "tall", "wordy"]
)
def test_what_cannot_shrink_enough_is_a_finding_whose_hint_works(text):
    (found,) = findings(f'title,text\nA,"{text}"', "d.csv")
    assert (found.code, found.line, found.column) == ("text-overflow", 2, 2)
    shorter = text[: int(found.hint.split(" to ")[1].split(",")[0])] if "shorten" in found.hint else "W " * 60
    assert findings(f'title,text\nA,"{shorter}"', "d.csv") == []


syllables = st.lists(st.text("abWé", min_size=1, max_size=4), min_size=1, max_size=20)


def card_lines(text, width):
    return [line for line, _ in LOOK.body.fit(text, width, 1000, 10, 10).lines]


def prose_lines(text, width):
    lines = [line.items for line in Setter(LOOK).lines(text, width, 10)]
    assert {run.size for line in lines for run in line} == {10}
    return ["".join(run.text for run in line) for line in lines]


@pytest.mark.parametrize("lines_of", [card_lines, prose_lines])
@given(
    words=st.lists(syllables, min_size=1, max_size=4),
    hyphen=st.sampled_from("\xad-"),
    width=st.floats(16, 60),
)
def test_a_long_word_breaks_at_its_hyphens_and_shows_soft_ones_only_there(lines_of, words, hyphen, width):
    text = " ".join(hyphen.join(word) for word in words)
    lines = lines_of(text, width)
    assert all(LOOK.body.width(line) * 10 * PT <= width + 1e-6 for line in lines)
    for line in lines:
        letters = line.removesuffix("-")
        match = re.match("\xad?".join(letters) + (hyphen if line.endswith("-") else "( |$)"), text)
        assert match and "\xad" not in line, lines
        text = text[match.end() :]
    assert text == ""


def test_a_word_that_fits_whole_is_not_broken():
    assert (
        card_lines("Ein großer Wald\xadweg", 27)
        == prose_lines("Ein großer Wald\xadweg", 27)
        == ["Ein großer", "Waldweg"]
    )
    shrunk = LOOK.body.fit("well-to-do", 14, 50, 12)
    assert shrunk.size < 12 and [line for line, _ in shrunk.lines] == ["well-to-do"]


def test_soft_hyphens_in_a_deck_print_and_can_be_copied(run):
    word = "Wald weg kreuzungs warn schild aufstellungs genehmigungs antrags formular".replace(" ", "\xad")
    run(f"cards {write('d.csv', f'title,text{chr(10)}{word},{word}')} -o c.pdf")
    copied = pypdf.PdfReader("c.pdf").pages[0].extract_text()
    assert copied.replace("-\n", "").count(word.replace("\xad", "")) == 2


@pytest.mark.parametrize("sign", ["♠", "♣", "★", "♠\ufe0f", "↔"])
def test_a_black_sign_takes_the_ink_of_its_text(sign):
    shapes = [shape for shape, _, _ in leaves(LOOK.title.line(sign, 0, 0, 10, "#ffeedd"))]
    assert {paint for shape in shapes for paint in (shape.fill, shape.stroke)} == {"#ffeedd", None}


@pytest.mark.parametrize("character", "♠★♥⚫🎵🐜🐾🖤⚪")
@pytest.mark.parametrize("ground", ["#000000", "#3f3f3f", "#6b2d6e", "#808080", "#ffffff"])
def test_any_emoji_shows_on_any_ground(character, ground):
    items = Patch(rect(Box(0, 0, 10, 10)), ground), *LOOK.body.line(character, 1, 7, 18, LOOK.on(ground))
    colors = next(rendered([Scene(10, 10, items)], 600)).getcolors(10**6)
    assert sum(n for n, rgb in colors if contrast("#{:02x}{:02x}{:02x}".format(*rgb), ground) >= 3) > 500


def test_a_black_picture_stays_black():
    assert "#3f3f3f" in {shape.fill for shape, _, _ in leaves(LOOK.body.line("⚫", 0, 0, 10, "#ffffff"))}


def test_validate_takes_the_options_that_decide_the_fit():
    wordy = "title,text\nA," + "word " * 100
    assert (codes(wordy, "d.csv"), codes(wordy, "d.csv", card_size="mini")) == ([], ["text-overflow"])


def test_a_title_is_set_in_one_font():
    assert {run.font.name for run in LOOK.title.suited_to("Łoś x").runs("Łoś x")} == {"FiraSans-Black.ttf"}
    assert LOOK.title.suited_to("Café 🍕") is LOOK.title


@pytest.mark.parametrize("cluster", ["🧀", "👍🏽", "👩‍👩‍👧", "🇩🇪", "1️⃣", "❤️", "❤"])
def test_an_emoji_is_one_picture_in_colour(cluster, run):
    shapes = LOOK.body.line(f"a {cluster} b", 0, 0, 10, "#000000")
    assert [type(shape) for shape in shapes] == [Text, Group, Text] and shapes[1].reads == cluster
    assert any(
        path.fill and len({path.fill[1:3], path.fill[3:5], path.fill[5:]}) > 1
        for path in emoji.picture(emoji.code_of(cluster), trimmed=False).items
    )


@pytest.mark.parametrize("cff", [False, True])
def test_a_missing_glyph_names_a_font_that_mends_it(cff, run, monkeypatch, request):
    font = box_font("fonts/bars.otf", "鹿", cff)
    monkeypatch.setattr(fonts, "_font_files", lambda: iter([Path(font)]))
    fonts._installed.cache_clear()
    request.addfinalizer(fonts._installed.cache_clear)
    (found,) = findings("title,spaces\n鹿,1", "d.csv")
    assert found.code == "missing-glyph" and "鹿" in found.message and f'--font "{Path(font)}"' in found.hint
    run(f"cards d.csv --font {font} -o c.pdf")
    assert "鹿" in texts("c.pdf")[0]
    assert images("c.pdf", 254)[0].getpixel((415, 294))[1] > 200  # the white bar, on the dark title band


def test_right_to_left_text_is_reordered_or_refused(monkeypatch):
    font = box_font("rtl.ttf", "אבג")
    look = job(font=font).look
    shapes = look.body.line("אב 12 ג", 0, 0, 10, "#000000")
    assert [shape.reads if isinstance(shape, Group) else shape.text for shape in shapes] == [
        "ג",
        " ",
        "12",
        " ",
        "אב",
    ]
    bars = [values for letter, values in shapes[-1].items[0].outline if letter == "L"]
    assert (
        min(bars, key=lambda point: point[1])[0] < max(x for x, _ in bars) - 2
    )  # ב, the taller, is on the left
    monkeypatch.setattr(shaping, "is_installed", lambda: False)
    (found,) = findings("title\nאב", "d.csv", font=Path(font).resolve())
    assert found.code == "missing-glyph" and "rtl" in found.hint


def test_a_file_that_is_no_font(run):
    assert "no font" in run(f"cards standard --font {write('f.ttf', 'text')} -o c.pdf", 1).stderr


def test_the_standard_decks_rules_are_set_at_ten_points():
    press = job().card_press()
    for card in pile_of(pnp.load("standard")):
        rule = card.does.line(LOOK.words)
        lines = [
            item
            for item in press.frames.of(press.style.design(card)).scene.items
            if isinstance(item, Text) and item.text in rule
        ]
        assert {line.size for line in lines} == {10}, rule
