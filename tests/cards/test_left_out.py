"""Nothing of a card or of its layout vanishes without a word."""

import pytest
from PIL import ImageOps

import pnp
from pnp.export.png import images
from pnp.scene.geometry import Box
from tests.cards.test_layouts import (
    DECK,
    PLACE,
    SPACES,
    TITLE,
    faces,
    findings_of,
    found,
    is_within,
    lay_out,
    words,
)
from tests.helpers import job, texts, write

REGION = 'x="10" y="30" width="30" height="20"'
STORY = "Return this card to the bottom of the pile"
FLOWED = {
    "flowRoot": f'<flowRoot style="font-size:4px"><flowRegion><rect {REGION}/></flowRegion>'
    "<flowPara>{}</flowPara></flowRoot>",
    "shape-inside": f'<defs><rect id="rect1" {REGION}/></defs>'
    '<text style="font-size:4px;shape-inside:url(#rect1)">{}</text>',
    "inline-size": '<text x="10" y="34" style="font-size:4px;inline-size:30px"><tspan>{}</tspan></text>',
}
FRAME = 'x="10" y="10" width="40" height="12"'


def left_out(deck="deck.csv"):
    findings = findings_of(deck)
    assert {finding.code for finding in findings} <= {"left-out"}
    return [finding.message for finding in findings]


def inked(scene, top=0, bottom=None):
    """The box of what is drawn between these heights, in the scene's units."""
    (image,) = images([scene], 101.6)
    strip = image.crop((0, 4 * top, image.width, 4 * bottom if bottom else image.height))
    left, up, right, down = (side / 4 for side in ImageOps.invert(strip).getbbox())
    return left, up + top, right, down + top


@pytest.mark.parametrize(
    "frame",
    [
        f'<defs><rect id="title" {FRAME}/></defs>',
        f'<defs><rect id="title" {FRAME}/></defs><text id="text12" style="shape-inside:url(#title)">Old</text>',
        '<defs><rect id="rect1" x="20" y="20" width="80" height="24"/></defs><text inkscape:label="title" '
        'transform="scale(.5)" style="shape-inside:url(#rect1)"><tspan x="20" y="30">Old</tspan></text>',
        f'<flowRoot id="title"><flowRegion><rect {FRAME}/></flowRegion><flowPara>Old</flowPara></flowRoot>',
    ],
)
def test_a_text_frame_is_a_slot(frame):
    lay_out(frame)
    (face,) = faces()
    assert found() == [] and is_within(words(face)["Tailwind"][1], Box(10, 10, 20, 12))
    lay_out(TITLE)
    assert inked(face, 0, 60) == inked(faces()[0], 0, 60)


def test_a_text_frame_gives_way_to_a_slot():
    lay_out('<defs><rect id="title" x="10" y="40" width="40" height="12"/></defs>', TITLE)
    assert found() == [] and inked(faces()[0], 0, 60)[3] < 22


@pytest.mark.parametrize("title", ["Long " * 60, "鹿"])
def test_a_layout_still_builds_if_its_text_frame_cannot_hold_the_title(title, run):
    lay_out(f'<defs><rect id="title" {FRAME}/></defs>', deck=f"{DECK}\n{title},1")
    assert "warning[left-out]: the title" in run("cards deck.csv --theme theme.yaml -o c.pdf").output
    assert "Tailwind" in texts("c.pdf")[0]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("", "no slot for the title"),
        (f'<g style="display:none">{TITLE}</g>', "no slot for the title"),
        (f'<g id="meal">{TITLE}</g>', "layer for other cards"),
        (f'<g transform="translate(0 -40)">{TITLE}</g>', "off the card"),
        (f'{TITLE}<rect width="63" height="40" fill="red"/>', "drawn over"),
        (f'{TITLE}<path d="M0 20H63" stroke="red" stroke-width="40"/>', "drawn over"),
        (f'{TITLE}<rect id="art" width="63" height="40" fill="none"/>', "drawn over"),
    ],
)
def test_a_title_with_no_usable_slot_is_left_out(body, why, run):
    lay_out(body, deck="title,type,spaces\nTailwind,mayhem,3")
    (message,) = left_out()
    assert why in message and message in run("cards deck.csv --theme theme.yaml -o c.pdf").output
    assert any("title" in message and why in message for message in left_out("campsite"))


@pytest.mark.parametrize(("field", "value"), [("text", "Story"), ("author", "Ann"), ("art", "wolf")])
def test_any_other_field_is_left_out_in_any_kind_of_deck(field, value):
    deck = {"cards": [{"title": "A", "type": "mayhem", "spaces": 1, field: value}]}
    slot = f'<rect id="{field}" x="10" y="30" width="40" height="30" fill="none"/>'
    for body, count in (("", 1), (f'<g id="meal">{slot}</g>', 1), (slot, 0)):
        lay_out(TITLE, body)
        assert [f"the {field}" in message for message in left_out(deck)] == [True] * count


def test_a_number_alone_does_not_say_every_rule():
    lay_out(TITLE, deck="title,rule\nA,go ahead 2\nB,miss a turn")
    write(
        "frame.svg",
        f'<svg {SPACES} viewBox="0 0 63.5 88.9">{TITLE}<rect id="spaces" {REGION} fill="none"/></svg>',
    )
    (message,) = left_out()
    assert "rule" in message and '"B"' in message


@pytest.mark.parametrize("kind", FLOWED)
def test_flowed_text_is_wrapped_in_its_frame(kind):
    lay_out(f'<rect id="title" {PLACE}/>', FLOWED[kind].format(STORY))
    left, top, right, bottom = inked(faces()[0], 25, 60)
    assert found() == [] and 10 <= left < 11 and 30 <= top < 32 and 32 < right < 40.5 and 42 < bottom < 50


@pytest.mark.parametrize("kind", FLOWED)
def test_flowed_text_prints_in_a_picture(kind):
    write("a.svg", f'<svg {SPACES} viewBox="0 0 60 60">{FLOWED[kind].format(STORY)}</svg>')
    deck = write("deck.csv", "title,spaces,art\nA,1,a.svg")
    scene = job().card_press().pictures.finder.art("a.svg", pnp.load(deck).cards[0].folder).scene
    left, _, right, bottom = inked(type(scene)(60, 60, (scene.within(30, 30, 60),)))
    assert pnp.validate(deck) == [] and 10 <= left < 11 and right < 40.5 and bottom > 42


def test_flowed_text_that_no_font_has_is_left_out():
    lay_out(TITLE, FLOWED["flowRoot"].format("鹿 one"), FLOWED["flowRoot"].format("鹿 two"))
    assert ["one" in message for message in left_out()] == [True, False]
