"""Files for a print shop."""

import numpy as np
import pytest
from pypdf import PdfReader

import pnp
from pnp.scene.geometry import PT
from tests.helpers import found_at, images, sizes, texts, tiny, write

EIGHTH, POKER = 3.175, (63.5, 88.9)
DECK = "title,spaces,count\nMud Bath,-2,2\nDownhill,3,1\n"
pytestmark = pytest.mark.usefixtures("rough_times")


def trims(path, bleed=EIGHTH):
    """Each page's trim size, once its boxes are seen to lie right."""
    found = []
    for page in PdfReader(path).pages:
        media, trim = (np.array(page[box], float) * PT for box in ("/MediaBox", "/TrimBox"))
        assert list(page["/BleedBox"]) == pytest.approx(list(page["/MediaBox"]), abs=0.001)
        assert trim - media == pytest.approx([bleed, bleed, -bleed, -bleed], abs=0.001)
        found.append(tuple(float(round(side, 2)) for side in trim[2:] - trim[:2]))
    return found


def flip(path):
    return PdfReader(path).root_object["/ViewerPreferences"].get("/Duplex")


def rim(image, depth=3):
    pixels = np.asarray(image)[1:-1, 1:-1]
    inside = np.zeros(pixels.shape[:2], bool)
    inside[depth:-depth, depth:-depth] = True
    return pixels[~inside]


def bare_share(pixels):
    return (pixels.min(axis=-1) == 255).mean()


@pytest.mark.parametrize("theme", ["color", "space"])
def test_each_copy_has_a_page_and_the_back_its_own_file(run, theme):
    said = run(f"cards {write('deck.csv', DECK)} --shop --theme {theme} -o c.pdf").stdout
    assert "Trim the cards to 63.5 x 88.9 mm" in said and "sheet" not in said
    assert trims("c.pdf") == [POKER] * 3 and trims("c-backs.pdf") == [POKER]
    assert ["Mud Bath" in text for text in texts("c.pdf")] == [True, True, False]
    assert not any(" mm" in text for text in texts("c.pdf"))
    assert all(bare_share(rim(page)) == 0 for page in images("c.pdf") + images("c-backs.pdf"))
    assert flip("c.pdf") == "/Simplex"


@pytest.mark.parametrize(
    ("backs", "size", "is_upright"),
    [("long-edge", "poker", True), ("short-edge", "poker", False), ("short-edge", "90x64", True)],
)
def test_a_back_follows_each_card_the_right_way_up_for_its_flip(backs, size, is_upright):
    given = {"decks": write("deck.csv", DECK), "shop": True, "card_size": size, "bleed": 5}
    pnp.render("cards", "apart.pdf", **given)
    assert [path.name for path in pnp.render("cards", "c.pdf", backs=backs, **given)] == ["c.pdf"]
    assert len(set(trims("c.pdf", 5))) == 1 and texts("c.pdf")[::2] == texts("apart.pdf")
    assert flip("c.pdf") == f"/DuplexFlip{backs.title().replace('-', '')}"
    (upright,) = (np.asarray(page, float) for page in images("apart-backs.pdf"))
    for back in images("c.pdf")[1::2]:
        as_it_is, turned = (abs(np.asarray(back) - other).mean() for other in (upright, upright[::-1, ::-1]))
        assert (as_it_is < turned) == is_upright


@pytest.mark.parametrize(("board", "bleed"), [("moose-short", 20), ("jungle-little", EIGHTH)])
def test_the_boards_scenery_runs_on_through_its_corners_and_the_bleed(board, bleed):
    pnp.render("board", "b.pdf", board=board, shop=True, bleed=bleed, board_size=300)
    ((width, _),), (page,) = trims("b.pdf", bleed), images("b.pdf", 25.4)
    assert width == 300
    assert bare_share(rim(page, round(bleed) + 3)) < 0.03  # snow and clouds are white
    pixels, trim = np.asarray(page, float), round(bleed)
    outside, inside = pixels[trim:-trim, trim - 2], pixels[trim:-trim, trim + 2]
    assert len(np.unique(outside, axis=0)) > 20 and np.median(abs(outside - inside)) < 10
    assert abs(pixels[trim:-trim, trim].mean() - inside.mean()) < 15  # no dark line at the cut


def test_no_word_is_mirrored_into_the_bleed():
    pnp.render("board", "b.pdf", board="jungle-little", shop=True, bleed=20)
    assert len(found_at("b.pdf", "Herds")[0]) == 1


@pytest.mark.usefixtures("words_only")
def test_a_kit_starts_with_an_order_sheet_that_is_true_of_its_files(run):
    run(f"build {tiny('moose')} --blanks 4 --shop --booklet --sets 2 --theme copier")
    order = texts("out/moose/kit.pdf")[0].replace("\xa0", " ")
    names, total = ("board", "cards", "backs", "pieces", "aids", "rulebook", "table-rules"), 1
    for name in names:
        ((width, height),) = set(pages := trims(f"out/moose/{name}.pdf"))
        copies = 2 * 5 if name == "backs" else 1
        assert f"{name[-5:]}.pdf {len(pages)} {width:g} × {height:g} mm {copies} " in order
        total += len(pages)
    assert len(sizes("out/moose/kit.pdf")) == total and flip("out/moose/kit.pdf") == "/Simplex"
    book = texts("out/moose/rulebook.pdf")
    assert len(book) % 4 == 0 and trims("out/moose/rulebook.pdf")[0] == (148.5, 210)
    assert [text.split()[-1] for text in book[1:4]] == ["2", "3", "4"]
    assert not any("100 mm" in text for text in texts("out/moose/pieces.pdf"))


@pytest.mark.usefixtures("words_only")
def test_the_other_commands_put_a_second_stock_in_a_second_file(run):
    run("pieces moose --shop --players 4 --language fr -o p.pdf")
    assert trims("p.pdf") == [(210, 297)] and trims("p-aids.pdf") == [POKER] * 2
    run("rulebook jungle --board jungle-little --rules classic --shop --bleed 3 -o r.pdf")
    assert len(trims("r.pdf", 3)) % 2 == 0 and flip("r.pdf") == "/DuplexFlipLongEdge"
    run("board jungle-little --blank --shop -o b.pdf")
    assert len(trims("b.pdf")) == 1 and trims("b-form.pdf")[0] == (210, 297)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "cards snow-day --shop --backs fold -o c.pdf",
            "for gluing at home, and not for a shop: use --backs",
        ),
        ("validate moose-short --shop --backs fold", "for gluing at home, and not for a shop: use --backs"),
        ("build --board moose-short --shop --back-offset 1,0", "use --back-offset 0,0"),
        ("board moose-short --bleed 3 -o b.pdf", "add --shop"),
        ("board moose-short --shop --board-size 5000 -o b.pdf", "would fit"),
    ],
)
def test_what_clashes_is_refused(run, tmp_path, line, words):
    assert words in " ".join(run(line, 2).stderr.split())
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize("theme", ["color", "space"])
def test_a_card_fits_for_a_shop_exactly_when_it_fits_at_home(theme):
    deck = [{"title": f"Story {n}", "spaces": 1, "text": "moose " * n} for n in range(10, 160, 6)]

    def too_long(**options):
        found = pnp.validate(deck, theme=theme, **options)
        return [each.message for each in found if each.code == "text-overflow"]

    assert 0 < len(too_long()) < len(deck)
    assert too_long(shop=True) == too_long()


def test_a_stored_setting_leaves_calibration_alone_and_can_be_undone(run):
    run("calibrate -o before.pdf")
    write("pnp.toml", "shop = true\n")
    run("calibrate -o after.pdf")
    assert sizes("after.pdf") == sizes("before.pdf")
    run("cards --blanks 1 -o shop.pdf")
    run("cards --blanks 1 --no-shop -o home.pdf")
    assert trims("shop.pdf") == [POKER] and sizes("home.pdf") == [(210, 297)]


def test_an_aids_colour_runs_into_the_bleed_as_a_cards_does():
    pnp.render("pieces", "p.pdf", game="moose", shop=True, players=2)
    assert [bare_share(rim(page)) for page in images("p-aids.pdf")] == [0]
