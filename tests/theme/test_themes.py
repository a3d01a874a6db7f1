import json
import random
import re
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.export.png import images as rendered
from pnp.inputs.inputs import Wanted
from pnp.kit.build import one_kit
from pnp.kit.impose import documents
from pnp.playtest import charts
from pnp.press.calibration import calibration_pages
from pnp.scene.colors import contrast
from pnp.theme.theme import shipped_theme
from pnp.track.art.pieces import SYMBOLS
from tests.helpers import images, job, texts, write
from tests.theme.contrasts import contrasts

DARK = {"colors": {"cream": "#1b1b2f", "ink": "#f0f0ff"}}


def ink(page):
    """Cyan, magenta and yellow, with black in place of what the three share."""
    cyan, magenta, yellow = (255 - np.asarray(band, np.int16) for band in page.split())
    black = np.minimum.reduce([cyan, magenta, yellow])
    return (cyan + magenta + yellow - 2 * black).sum(dtype=np.int64)


def ink_of_board_and_kit(game, theme):
    files = documents(one_kit(job(theme=theme), Wanted([game])))
    inks = list(map(ink, rendered(files["kit"], 60)))
    of_board = inks[1 : 1 + len(files["board"])]  # which follows the guide
    assert [page.items for page in files["kit"][1 : 1 + len(of_board)]] == [
        page.items for page in files["board"]
    ]
    return sum(of_board), sum(inks)


@pytest.mark.parametrize("game", ["moose", "jungle"])
def test_low_ink_takes_under_a_quarter_of_the_ink(game, rough_times):
    for low, usual in zip(ink_of_board_and_kit(game, "low-ink"), ink_of_board_and_kit(game, "color")):
        assert low < usual / 4


@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_text_has_contrast(theme):
    look = job(theme=theme).look
    assert all(contrast(look.on(color), color) >= 4.5 for color in look.theme.colors.values())
    assert all(
        contrast(color, look["cream"]) >= 4.5
        for color in (look.soft_ink, look.strong("back"), look.strong("forest"))
    )


def random_theme(seed, line_art):
    """Of dark, pale and middling colours, or of any at all."""
    chance = random.Random(seed)
    colors = {}
    for name in shipped_theme("color").colors:
        low, high = chance.choice([(0, 50), (215, 255), (100, 140), (0, 255)])
        colors[name] = "#" + "".join(f"{chance.randint(low, high):02x}" for _ in range(3))
    return {"line_art": line_art, "colors": colors}


def one_of_each_kind():
    """The standard deck's other cards have the same colours in the same places."""
    cards = pnp.to_dict("standard")["cards"]
    kinds = {(card.get("type"), card.get("effect"), card.get("spaces", 0) < 0): card for card in cards}
    return [card | {"count": 1} for card in kinds.values()]


def look_of(theme):
    return job(theme=write("t.yaml", theme)).look


@pytest.mark.parametrize(
    ("board", "theme"),
    [
        ("moose-short", DARK),
        ("jungle-little", DARK),
        ("moose-short", random_theme(1, line_art=False)),
        ("jungle-little", random_theme(2, line_art=False)),
        ("moose-short", random_theme(3, line_art=True)),
        ("jungle-little", random_theme(4, line_art=True)),
    ],
)
def test_any_theme_gives_readable_text_and_visible_marks(board, theme, rough_times):
    shop = job(theme=write("t.yaml", json.dumps(theme)))
    kit = one_kit(shop, Wanted(boards=[board], decks=[one_of_each_kind()] if "moose" in board else []))
    files = documents(kit)
    visits = {square: square / 100 for square in kit.art.spots}
    pages = [
        *files["kit"],
        *files.get("backs", []),
        *calibration_pages(shop.look, shop.paper, (0, 0)),
        charts.lengths(shop.look, [10, 20, 30]),
        charts.heat_map(shop.look, kit.art.scene, kit.art.spots, kit.art.space, visits),
    ]
    of_texts, of_marks = contrasts(pages)
    assert len(of_texts) > 500 and len(of_marks) > 30
    assert {text for ratio, text in of_texts if ratio < 4.4} == set()
    assert {mark for ratio, mark in of_marks if ratio < 2.9} == set()


def test_a_blank_card_on_a_dark_panel_has_white_to_write_on(run):
    run(f"cards --blanks 1 --theme {write('t.yaml', json.dumps(DARK))} -o c.pdf")
    assert images("c.pdf", 254)[0].getpixel((415, 770)) == (255, 255, 255)


@settings(max_examples=20)
@given(st.sampled_from([("mayhem", "meal"), ("back", "ahead")]), st.integers(0, 2**24 - 1))
def test_opposites_of_one_colour_are_a_finding_whose_hint_works(pair, number):
    first, second = pair
    start = f'colors:\n  {first}: "#{number:06x}"\n  '
    (found,) = look_of(f'{start}{second}: "#{number ^ 1:06x}"').findings
    assert (found.code, found.severity, found.file, found.line) == ("low-contrast", "warning", "t.yaml", 3)
    assert look_of(start + re.search(r'\w+: "#\w+"', found.hint)[0]).findings == ()


@pytest.mark.parametrize("theme", ["base: color", "base: low-ink", json.dumps(DARK)])
def test_what_an_ink_can_mend_is_no_finding(theme):
    assert look_of(theme).findings == ()


def test_what_differs_by_colour_differs_without_it():
    look = job().look
    assert contrast(look["mayhem"], look["meal"]) > 4.5
    assert all(a != b for a, b in combinations(SYMBOLS.values(), 2))


def test_a_copied_theme_changes_colours_and_words(run):
    run("new theme -o t.yaml")
    with open("t.yaml", encoding="utf-8") as file:
        text = file.read()
    write(
        "t.yaml", text.replace("#6b2d6e", "#ff0000").replace("Go ahead {n} spaces.", "Gehe {n} Felder vor.")
    )
    write("pnp.toml", 'theme = "t.yaml"\n[wording]\nback = "Zurück um {n}"')
    run(f"cards {write('d.csv', 'title,spaces' + chr(10) + 'A,3' + chr(10) + 'B,-2')} -o c.pdf")
    assert "Gehe 3 Felder vor." in texts("c.pdf")[0] and "Zurück um 2" in texts("c.pdf")[0]
    assert (255, 0, 0) in {color for _, color in images("c.pdf")[0].getcolors(10**6)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("colors:\n  gold: #ff0000", "t.yaml:2:8: error[bad-value]: gold has no colour"),
        ("colors: {glod: red}", "did you mean gold?"),
        ("wording: {ahead: Vor}", "ahead lacks {n}"),
        ("format: 2", "upgrade"),
        ("wording: {spar: " + "Long " * 90 + "}", "text-overflow"),
    ],
)
def test_a_faulty_theme(text, words, run):
    assert words in run(f"cards standard --theme {write('t.yaml', text)} -o c.pdf", 1).stderr
