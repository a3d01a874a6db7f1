"""A theme's own card layout."""

from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.export.png import images
from pnp.inputs.inputs import Inputs
from pnp.scene.colors import WHITE
from pnp.scene.geometry import IDENTITY, Box, applied, combined
from pnp.scene.shapes import Bitmap, Group, Scene, Text, Use
from tests.helpers import job, texts, write

POKER = 'width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9"'
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
RULE = '<rect id="rule" x="4" y="66" width="55" height="18" fill="none"/>'
PLACE = 'x="10" y="10" width="40" height="12" fill="none"'
TITLE = f'<rect id="title" {PLACE}/>'
DECK = "title,spaces\nTailwind,3"
RED, BLUE, PAPER = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def lay_out(*body, deck=DECK, page=POKER):
    write("theme.yaml", "cards: {front: frame.svg}")
    write("frame.svg", "\n".join((f"<svg {SPACES} {page}>", *body, RULE, "</svg>")))
    write("deck.csv", deck)


def findings_of(deck):
    """Those of the layout and the cards. `validate` would also draw the rest of a kit."""
    return Inputs(job(theme="theme.yaml"), [deck]).findings()


def found():
    return [(f.code, f.file, f.line) for f in findings_of("deck.csv")]


def faces(**options):
    press = job(theme="theme.yaml", **options).card_press()
    return [press.face(card) for card in pnp.load("deck.csv", theme="theme.yaml").cards]


def placed(items, matrix=IDENTITY):
    for item in items:
        if isinstance(item, Use | Group):
            inner = item.scene.items if isinstance(item, Use) else item.items
            yield from placed(inner, combined(item.matrix, matrix))
        else:
            yield item, matrix


def words(face):
    """Each run of text, with where it starts on the card, and its matrix."""
    return {i.text: (i, applied(m, i.x, i.y), m) for i, m in placed(face.items) if isinstance(i, Text)}


def color_at(face, x, y):
    (image,) = images([Scene(1, 1, (face.at(0.5 - x, 0.5 - y),))], 127)
    return image.getpixel((2, 2))


def is_within(point, box):
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


@pytest.mark.parametrize(
    "slot",
    [
        TITLE,
        f'<rect id="rect1234" inkscape:label=" TITLE " {PLACE}/>',
        f'<rect id="text-2" inkscape:label="title" {PLACE}/>',
        f'<rect id="title" inkscape:label="Heading" {PLACE}/>',
        f'<rect id="title-2-7" {PLACE}/>',
        f'<rect id="Title_00000123_" {PLACE}/>',
        f'<rect id="title_x5F_copy" {PLACE} ry="3"/>',
        f'<rect id="a" data-name="Name" {PLACE}/>',
        f'<style>.a{{fill:red}}</style><switch><foreignObject/><g><rect id="title_1_" {PLACE}/></g></switch>',
        f'<g id="Title"><rect {PLACE}/><rect {PLACE}/></g>',
        '<path id="title" d="m 10,10 h 40 v 12 h -40 z" style="fill:none"/>',
        '<rect id="title" x="15.75%" y="11.25%" width="63%" height="13.5%" fill="none"/>',
        '<g transform="translate(10 10)"><rect id="title" transform="scale(4 2)" width="10" height="6"/></g>',
        f'<rect id="title" transform="matrix(-1 0 0 1 60 0)" {PLACE}/>',
    ],
)
def test_a_slot_is_found_as_editors_save_it(slot):
    lay_out(slot, '<rect id="rect99" width="3" height="3"/><rect id="Rectangle 4" width="3" height="3"/>')
    text, start, matrix = words(faces()[0])["Tailwind"]
    assert found() == [] and is_within(start, Box(10, 10, 20, 12))
    assert text.size == 19 and matrix[:4] == pytest.approx((1, 0, 0, 1), abs=1e-3)


@pytest.mark.parametrize(
    "page", ['width="2.5in" height="3.5in" viewBox="0 0 750 1050"', 'width="750" height="1050"']
)
def test_any_unit_gives_the_same_card(page):
    lay_out('<rect id="title" x="118" y="118" width="472" height="142" fill="none"/>', page=page)
    write("frame.svg", Path("frame.svg").read_text().replace(RULE, ""))
    assert words(faces()[0])["Tailwind"][1] == pytest.approx((17.2, 18.3), abs=1)


def test_a_turned_slot_turns_its_words():
    lay_out('<rect id="title" transform="rotate(-90)" x="-60" y="2" width="50" height="10" fill="none"/>')
    _, start, matrix = words(faces()[0])["Tailwind"]
    assert matrix[:4] == pytest.approx((0, -1, 1, 0)) and is_within(start, Box(2, 35, 10, 25))


def test_a_names_ending_aligns_its_words():
    lay_out('<rect id="title left top" x="10" y="10" width="40" height="40" fill="none"/>')
    assert is_within(words(faces()[0])["Tailwind"][1], Box(9.9, 10, 0.2, 7))


def test_ink_reads_on_what_is_under_it():
    inks = {}
    for name, under in (("dark", 63), ("pale", 0), ("both", 30)):
        lay_out(f'<rect width="{under}" height="30" fill="navy"/>', TITLE)
        inks[name] = words(faces()[0])["Tailwind"][0]
    assert (inks["dark"].fill, inks["dark"].halo, inks["pale"].halo) == (WHITE, None, None)
    assert inks["pale"].fill != WHITE and inks["both"].halo not in (None, inks["both"].fill)


def test_the_rest_prints_in_its_order_and_flat_shapes_stay_outlines():
    lay_out(
        '<rect width="63.5" height="88.9" style="fill:red;stroke:none;stroke-opacity:0.4;stop-color:#000"/>',
        '<rect id="art" x="10" y="10" width="40" height="40"/><circle cx="30" cy="30" r="5" fill="blue"/>',
        '<g style="display:none"><rect width="63.5" height="88.9" fill="lime"/></g>',
        '<rect id="title" x="10" y="52" width="40" height="10" fill="none" stroke="blue" stroke-dasharray="99"/>',
    )
    (face,) = faces()
    assert [color_at(face, *at) for at in ((3, 3), (30, 30), (20, 52))] == [RED, BLUE, RED]
    assert color_at(face, 12, 12) not in (RED, (0, 0, 0))
    assert not any(isinstance(item, Bitmap) for item, _ in placed(face.items))


def test_gradients_clones_and_linked_photos_print():
    Image.new("RGB", (300, 300), "blue").save("sky.png")
    lay_out(
        '<defs><linearGradient id="fade"><stop stop-color="red"/></linearGradient></defs>',
        '<rect id="rect5" y="30" width="9" height="9" fill="url(#fade)"/>',
        TITLE,
        '<use href="#rect5" x="20"/><image href="sky.png" x="40" y="30" width="9" height="9"/>',
    )
    (face,) = faces()
    assert [color_at(face, x, 35) for x in (4, 14, 24, 44)] == [RED, PAPER, RED, BLUE]


def test_named_layers_print_only_on_such_cards_even_if_hidden():
    names = ("Meal", "mayhem", "keep", "if cost", "no cost")
    layers = (
        f'<g inkscape:label="{name}" display="none"><rect x="{x}0" width="9" height="5" fill="red"/></g>'
        for x, name in enumerate(names)
    )
    lay_out(*layers, TITLE, deck="title,type,effect,spaces,cost\nA,meal,,1,2\nB,,recovery,,")
    shown = [
        [name for x, name in enumerate(names) if color_at(face, 10 * x + 4, 2) == RED] for face in faces()
    ]
    assert shown == [["Meal", "if cost"], ["mayhem", "keep", "no cost"]]
    assert {"Go ahead 1 space.", "Survival: in Winter, go back 1."} <= words(faces()[0]).keys()


def test_bleed_takes_what_is_drawn_and_else_the_edges_colour():
    lay_out(
        '<rect width="63.5" height="88.9" rx="3" fill="red"/><rect x="-5" y="40" width="9" height="9" fill="blue"/>',
        TITLE,
    )
    (face,) = faces(bleed=3)
    spots = (-2, 20), (-2, -2), (0.4, 0.4), (65.5, 91), (-2, 44), (-4, 44)
    assert [color_at(face, *at) for at in spots] == [RED, RED, RED, RED, BLUE, PAPER]
    assert color_at(faces()[0], -1, 44) == PAPER


def test_a_page_may_include_its_bleed():
    lay_out(
        '<rect x="3" y="3" width="2" height="2" fill="red"/>',
        TITLE,
        page='width="69.5mm" height="94.9mm" viewBox="0 0 69.5 94.9"',
    )
    assert found() == [] and color_at(faces()[0], 1, 1) == RED


OWN = "title,spaces,Card Cost,element\nTailwind,3,12,fire\nPuddle,-1,,blue.png"
OWN_SLOTS = (
    f'<rect id="card_cost" {PLACE}/><rect id="element" x="10" y="30" width="20" height="20" fill="none"/>'
)


def test_other_columns_fill_their_slots_with_words_or_pictures(run, brief_playtests):
    Image.new("RGB", (300, 300), "blue").save("blue.png")
    lay_out(OWN_SLOTS, deck=OWN)
    first, second = faces()
    assert found() == [("left-out", "frame.svg", 1)]  # the title
    assert "12" in words(first) and "fire" not in words(first)
    assert color_at(first, 20, 42) != PAPER and color_at(second, 11, 31) == BLUE
    played = run("simulate moose-short --deck deck.csv --theme theme.yaml --games 5").output
    assert "unknown-key" not in played and "unclear-column" not in played
    lay_out(OWN_SLOTS.replace("element", "element words"), deck=OWN)
    assert "fire" in words(faces()[0])


@pytest.mark.parametrize("name", ["saved.csv", "saved.yaml", "saved.json"])
def test_other_columns_survive_saving(name):
    lay_out(OWN_SLOTS, deck=OWN)
    pnp.save("deck.csv", name, theme="theme.yaml")
    cards = pnp.to_dict(name, theme="theme.yaml")["cards"]
    assert [(card["Card Cost"], card["element"]) for card in cards] == [("12", "fire"), ("", "blue.png")]


@pytest.mark.parametrize(
    ("body", "deck", "finding"),
    [
        (f'<rect id="cost" {PLACE}/>', DECK, ("unknown-slot", "frame.svg", 3)),
        ('<text id="author">Me</text>', DECK, ("unknown-slot", "frame.svg", 3)),
        ('<g id="if cost"><circle r="2"/></g>', DECK, ("unknown-slot", "frame.svg", 3)),
        ("<rect <", DECK, ("bad-file", "frame.svg", 3)),
        ('<image href="../out.png" width="9" height="9"/>', DECK, ("missing-art", "frame.svg", 3)),
        ('<image href="deck.csv" width="9" height="9"/>', DECK, ("bad-file", "frame.svg", 3)),
        ("<text>鹿</text>", DECK, ("missing-glyph", "frame.svg", 3)),
        ("", f"{DECK}\n{'Long ' * 60},1", ("text-overflow", "deck.csv", 3)),
        (f'<rect id="cost" {PLACE}/>', "title,spaces,cost\nA,1,2\nB,1,鹿", ("missing-glyph", "deck.csv", 3)),
        (f'<rect id="cost" {PLACE}/>', "title,spaces,cost\nA,1,no.png", ("missing-art", "deck.csv", 2)),
        ("", "title,spaces,text\nA,1,Story", ("left-out", "deck.csv", 2)),
        ("", "title,spaces,cost\nA,1,2", ("unknown-key", "deck.csv", 1)),
    ],
)
def test_a_fault_is_found_at_its_own_file_and_line(body, deck, finding):
    lay_out(TITLE, body, deck=deck)
    assert [(f.code, f.file, f.line) for f in pnp.validate("deck.csv", theme="theme.yaml")] == [finding]


@pytest.mark.parametrize("front", ["lost.svg", "../frame.svg", "theme.yaml"])
def test_a_layout_that_cannot_be_had_stops_the_build(front, run):
    lay_out(TITLE)
    Path("mine").mkdir()
    write("mine/theme.yaml", f"base: color\ncards: {{front: {front}}}")
    for command in ("validate deck.csv", "cards deck.csv -o cards.pdf"):
        assert f"{Path('mine/theme.yaml')}:2:16: error[bad-file]" in run(f"{command} --theme mine", 1).output


@pytest.mark.parametrize(
    ("size", "codes"),
    [("poker", []), ("mini", []), ("bridge", ["layout-shape"]), ("tarot", ["layout-shape"])],
)
def test_the_starter_holds_the_standard_deck_at_each_size(size, codes):
    pnp.new("theme", "mine/theme.yaml", layout=True)
    assert [f.code for f in Inputs(job(theme="mine", card_size=size), ["standard"]).findings()] == codes


def test_the_starter_prints_its_slots_and_a_blanks_form(run):
    run("new theme --layout -o mine/theme.yaml")
    write("deck.csv", "title,effect,text,author\nBandage,recovery,Better.,Sam")
    run("cards deck.csv --theme mine --blanks 1 -o cards.pdf")
    printed = " ".join(texts("cards.pdf"))
    for word in ("Bandage", "Better.", "by Sam", "KEEP", "MAYHEM", "Draw it here", "Make Your Own Mayhem!"):
        assert word in printed


def test_the_starter_overwrites_nothing_unasked(run):
    write("frame.svg", "mine")
    assert "already exists" in run("new theme --layout -o theme.yaml", 1).output
    assert Path("frame.svg").read_text() == "mine" and not Path("theme.yaml").exists()
