from pathlib import Path

import pytest

import pnp
from pnp.scene.shapes import Text
from pnp.text.fonts import ASCII, shipped_font
from tests.helpers import TINY_DECK, TINY_TRAIL, box_font, job, leaves, texts, write


def theme(fonts):
    Path("mine").mkdir(exist_ok=True)
    write("mine/theme.yaml", f"base: color\nfonts: {fonts}")
    return "mine"


def test_bold_and_italic_are_the_bodys_unless_given():
    box_font("mine/a.ttf", "a"), box_font("mine/b.ttf", "b")
    look = job(theme=theme("{body: a.ttf, italic: b.ttf}")).look
    assert [set(face.font.advances) for face in (look.body, look.bold, look.italic)] == [{"a"}, {"a"}, {"b"}]
    assert look.title.font is shipped_font("Lilita")


def test_letters_that_a_font_lacks_come_from_pnps():
    box_font("mine/a.ttf", "ab")
    title = job(theme=theme("{title: a.ttf}")).look.title
    runs = [(text.text, text.font) for text in title.line("ab 12Ж", 0, 0, 10, "#000000")]
    assert runs == [("ab", title.font), (" 12", shipped_font("Lilita")), ("Ж", shipped_font("Black"))]
    assert title.width("a1") == pytest.approx(0.8 + shipped_font("Lilita").advances["1"])


def test_capitals_are_centred_by_their_own_height():
    from pnp.scene.geometry import PT
    from pnp.theme.look import TextStyle

    box_font("mine/a.ttf", "ABCH")  # whose H is 0.81 high
    look = job(theme=theme("{body: a.ttf}")).look
    (text,) = look.label("H", 0, 0, TextStyle(look.body, 10))
    assert text.y == pytest.approx(0.81 * 10 * PT / 2)


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.usefixtures("words_only")
def test_a_kit_prints_in_two_fonts_of_one_name(cff):
    box_font("mine/a.ttf", "MOSE1", cff), box_font("mine/b.ttf", "aeo", cff)
    pnp.build(
        "moose",
        board=TINY_TRAIL,
        decks=TINY_DECK,
        theme=theme("{title: a.ttf, body: b.ttf}"),
        board_size="fit",
    )
    assert "START" in "".join("".join(texts("out/moose/board.pdf")).split())


def test_everything_on_a_card_is_in_the_themes_font():
    box_font("mine/a.ttf", ASCII)
    shop = job(theme=theme("{title: a.ttf, body: a.ttf}"))
    (card,) = pnp.load([{"title": "Gale", "spaces": 2, "text": "Whoosh"}]).cards
    used = {item.font for item, *_ in leaves(shop.card_press().face(card).items) if isinstance(item, Text)}
    assert used == {shop.look.body.font}


def test_text_that_a_wide_font_cannot_fit_is_a_finding():
    box_font("mine/a.ttf", ASCII)
    deck = [{"title": "Gale", "spaces": 2, "text": "ill fit " * 60}]
    assert "text-overflow" not in [found.code for found in pnp.validate(deck)]
    assert "text-overflow" in [found.code for found in pnp.validate(deck, theme=theme("{body: a.ttf}"))]


@pytest.mark.parametrize(
    ("file", "words"),
    [("reder.ttf", "did you mean reader.ttf?"), ("torn.ttf", "damaged"), ("../far.ttf", "outside")],
)
def test_a_bad_font_is_a_finding_at_the_themes_line(file, words):
    box_font("far.ttf", "a")
    Path("mine/torn.ttf").write_bytes(Path(box_font("mine/reader.ttf", "a")).read_bytes()[:200])
    (found,) = pnp.validate("standard", theme=theme(f"{{body: {file}}}"))
    assert (Path(found.file), found.line, found.severity) == (Path("mine/theme.yaml"), 2, "error")
    assert words in f"{found.message} {found.hint}"
    with pytest.raises(pnp.FileError, match=r"theme\.yaml:2"):
        pnp.build("jungle", theme="mine")


@pytest.mark.parametrize(
    ("fonts", "credit"),
    [
        ("{}", "Type: Lilita One and Fira Sans, under the SIL Open Font License."),
        ("{title: a.ttf}", "Type: Bars and Fira Sans."),
        ("{title: a.ttf, body: a.ttf}", "Type: Bars."),
    ],
)
@pytest.mark.usefixtures("words_only")
def test_the_small_print_credits_the_fonts_in_use(fonts, credit):
    box_font("mine/a.ttf", "§")
    pnp.render("rulebook", "r.pdf", board="jungle-little", rules="classic", theme=theme(fonts), sets=2)
    pages = [" ".join(text.split()) for text in texts("r.pdf")]
    assert sum(credit in page for page in pages) == sum("Type:" in page for page in pages) == 3


def test_a_font_with_no_names_goes_by_its_files():
    from fontTools.ttLib import TTFont

    font = TTFont(box_font("mine/a.ttf", "§"))
    del font["name"]
    font.save("mine/Nameless.ttf")
    assert job(theme=theme("{title: Nameless.ttf}")).look.title.font.family == "Nameless"
