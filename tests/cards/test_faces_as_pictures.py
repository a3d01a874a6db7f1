"""A picture that is a card's whole front."""

import pytest
from PIL import Image, ImageDraw

import pnp
from tests.helpers import TINY_TRAIL, images, near, texts, write

CORNERS = (255, 0, 200), (0, 255, 255), (255, 255, 0), (0, 255, 0)


@pytest.fixture(autouse=True)
def deck():
    """Its one picture has another colour in each corner."""
    face = Image.new("RGB", (600, 640), "white")
    for color, (x, y) in zip(CORNERS, ((0, 0), (540, 0), (0, 580), (540, 580))):
        ImageDraw.Draw(face).rectangle((x, y, x + 60, y + 60), color)
    face.save("face.png")
    write("deck.csv", "face,rule\nface.png,back 2\n")


def is_whole(page):
    areas = [near(page, color, 60).sum() for color in CORNERS]
    return min(areas) > 0.6 * max(areas) > 0


@pytest.mark.parametrize(
    "options", [{}, {"theme": "space"}, {"card_size": "mini"}, {"sets": 2}, {"language": "de"}], ids=str
)
def test_it_prints_whole_with_its_rule(options):
    assert pnp.render("cards", "c.pdf", decks="deck.csv", **options).findings == []
    assert is_whole(images("c.pdf", 110)[0])
    assert ("zurück" if "language" in options else "back 2") in " ".join(texts("c.pdf")[0].split())


@pytest.mark.parametrize("service", ["tabletop-simulator", "make-playing-cards"])
def test_it_is_in_the_exports(service, monkeypatch):
    monkeypatch.setattr("pnp.export.tabletop_simulator.MOST_PIXELS", 1200)
    monkeypatch.setattr("pnp.kit.services.uploads.DPI", 90)
    paths = pnp.export_to(service, board=TINY_TRAIL, decks="deck.csv", theme="low-ink")
    assert any(is_whole(Image.open(path)) for path in paths if path.suffix in (".png", ".jpg"))


def test_a_missing_face_is_an_error_and_a_story_beside_one_is_said_not_to_print():
    found = pnp.validate(write("d.csv", "face,text,rule\ngone.png,,back 2\nface.png,Hello,back 1\n"))
    assert sorted((each.line, each.severity) for each in found) == [(2, "error"), (3, "warning")]


def test_a_column_of_words_headed_face_is_no_picture():
    found = pnp.validate(write("d.csv", "title,face,rule\nMud,sad,back 2\n"))
    assert [each.severity for each in found] == ["warning"]


def test_since_prints_only_the_face_that_is_new():
    Image.new("RGB", (600, 640), "grey").save("other.png")
    write("new.csv", "face,rule\nface.png,back 2\nother.png,back 2\n")
    changes = pnp.compare("new.csv", "deck.csv")
    assert (changes.unchanged, [each.line for each in changes.to_print]) == (1, [3])
