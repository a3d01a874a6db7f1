from itertools import combinations

import numpy as np
import pytest

from pnp.scene.colors import contrast
from pnp.track.art.pieces import SYMBOLS
from tests.helpers import images, texts, workshop, write


def ink(path):
    """Cyan, magenta and yellow, with black in place of what the three share."""
    inks = (255 - np.asarray(page, dtype=np.int16) for page in images(path, 120))
    return sum((page.sum(axis=2) - 2 * page.min(axis=2)).sum() for page in inks)


@pytest.mark.parametrize("game", ["moose", "jungle"])
def test_low_ink_takes_under_a_quarter_of_the_ink(game, run):
    for theme in ("color", "low-ink"):
        run(f"build {game} --theme {theme} -o {theme}")
    assert all(
        ink(f"low-ink/{game}/{part}.pdf") < ink(f"color/{game}/{part}.pdf") / 4 for part in ("board", "kit")
    )


@pytest.mark.parametrize("theme", ["color", "low-ink"])
def test_text_has_contrast(theme):
    look = workshop(theme=theme).look
    assert all(contrast(look.on(color), color) >= 4.5 for color in look.theme.colors.values())
    assert all(
        contrast(color, look["cream"]) >= 4.5
        for color in (look.soft_ink, look.strong("back"), look.strong("forest"))
    )


def test_what_differs_by_colour_differs_without_it():
    look = workshop().look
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
        ("wording: {spar: " + "Long " * 40 + "}", "text-overflow"),
    ],
)
def test_a_faulty_theme(text, words, run):
    assert words in run(f"cards standard --theme {write('t.yaml', text)} -o c.pdf", 1).stderr
