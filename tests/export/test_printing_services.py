"""The Game Crafter and MakePlayingCards. Most of these look at the artwork, since a whole export is slow."""

import csv
import io
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnp
from pnp import shipped
from pnp.export.formats import Service
from pnp.export.pdf import pdf
from pnp.export.png import pngs
from pnp.games.registry import GAMES, register
from pnp.inputs.inputs import Wanted
from pnp.kit.build import one_kit
from pnp.kit.services import game_crafter, make_playing_cards
from pnp.kit.services.choosing import options_for
from pnp.scene.geometry import PT
from tests.games.hop import Hop
from tests.helpers import PDFIUM, TINY_TRAIL, job, pypdfium2, texts, write

SIZES = {
    "Poker Deck": (825, 1125),
    "Bridge Deck": (750, 1125),
    "Mini Deck": (600, 825),
    "Tarot Deck": (900, 1500),
    "Quad-Fold Board": (5475, 5475),
    "Small Standee": (225, 525),
    "Medium Standee": (300, 750),
    "Large Standee": (375, 975),
    "Dice Sticker": (188, 188),
    "Small Square Tile": (675, 675),
    "Small Square Chit": (225, 225),
    "Medium Square Chit": (300, 300),
    "Large Square Mat": (3075, 3075),
    "Jumbo Booklet": (2475, 3075),
    "Poker": (822, 1122),
}
DECK = [
    {
        "title": "=A/B",
        "count": 3,
        "type": "meal",
        "spaces": 2,
        "text": "A long and jolly story",
        "author": "Peggy",
    },
    {"title": "Mud", "rule": "go back 2 and miss a turn"},
]
NAMED = "players: [Maximiliane, Jo]\ncards: {numbers: true}"
TO_THE_EDGE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9">
<rect width="63.5" height="88.9" fill="#fc8"/><rect id="title" x="0" y="0" width="63.5" height="9" fill="none"/>
<rect id="rule" x="0" y="70" width="63.5" height="18.9" fill="none"/></svg>"""


def kit_for(board, service=Service.GAME_CRAFTER, **options):
    shop = job(**options)
    shop = replace(shop, options=options_for(service, shop.options, is_sized=True))
    return one_kit(shop, Wanted([], [board], [DECK] if "moose" in str(board) else []))


def uploads_for(board, **options):
    return game_crafter.uploads_of(
        kit_for(board, **options), game_crafter.DECKS[options.get("card_size", "poker")]
    )


def nearest_word(page):
    """In pixels from the edge, as a PDF reader finds the letters."""
    text, (width, height) = page.get_textpage(), page.get_size()
    boxes = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    gaps = [min(left, bottom, width - right, height - top) for left, bottom, right, top in boxes]
    return min(gaps, default=np.inf) * PT / 25.4 * 300


def pixels(artworks, dpi=300):
    files = pngs([each.scene for each in artworks], dpi, [each.bleeds for each in artworks])
    return (np.asarray(Image.open(io.BytesIO(file))) for file in files)


def is_white_outside(image, depth):
    outside = np.ones(image.shape[:2], bool)
    outside[depth:-depth, depth:-depth] = False
    return image[outside].min(axis=1) > 245


def rows_in(folder):
    return list(csv.DictReader((folder / "parts.csv").read_text("utf-8-sig").splitlines()))


def check(uploads, *, bleed=37.5, may_be_white=("rulebook/", "pieces/die")):
    files = [upload.file for upload in uploads]
    assert len(set(files)) == len(files) and {upload.back for upload in uploads} <= {"", *files}
    by_dpi = defaultdict(list)
    with PDFIUM, pypdfium2.PdfDocument(pdf(upload.artwork.scene for upload in uploads)) as document:
        for upload, page in zip(uploads, document, strict=True):
            scene, size = upload.artwork.scene, SIZES[upload.artwork.template.name]
            assert (scene.width / 25.4 * 300, scene.height / 25.4 * 300) == pytest.approx(size)
            assert nearest_word(page) >= 2 * bleed, upload.file
            if not upload.file.startswith(may_be_white):
                by_dpi[300 if max(size) <= 1500 else 20].append(upload)
    for dpi, coloured in by_dpi.items():
        for upload, image in zip(coloured, pixels([each.artwork for each in coloured], dpi), strict=True):
            assert not is_white_outside(image, int(bleed * dpi / 300)).any(), upload.file
    assert sum(file.startswith("rulebook/") for file in files) % 4 == 0


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("moose-short", {}),
        ("moose-short", {"theme": "named.yaml", "language": "de", "card_size": "mini"}),
        ("jungle-treetops", {"mice": 2}),
        ("jungle-little", {"theme": "named.yaml", "language": "fr", "mice": 1}),
        ("jungle-classic", {"rules": "classic"}),
    ],
)
def test_every_part_fills_its_template_and_keeps_its_words_safe(board, options):
    write("named.yaml", NAMED)
    uploads = uploads_for(board, players=2, **options)
    check(uploads)
    one_sided = ("board", "rulebook/", "pieces/die")
    assert all(up.back or up.file.startswith(one_sided) or up.file.endswith("back.png") for up in uploads)


def test_a_third_game_goes_on_the_templates(monkeypatch, request):
    monkeypatch.setattr(shipped, "ROOTS", list(shipped.ROOTS))
    register(Hop())
    request.addfinalizer(lambda: GAMES.pop("hop"))
    uploads = uploads_for(GAMES["hop"].default_board, players=2)
    check(uploads)
    assert Counter(upload.artwork.template.name for upload in uploads)["Dice Sticker"] == 6


@pytest.mark.parametrize("size", ["bridge", "tarot"])
@pytest.mark.parametrize("theme", ["space", "edge.yaml"])
def test_cards_of_each_size_and_layout(size, theme):
    write("edge.svg", TO_THE_EDGE), write("edge.yaml", "cards: {front: edge.svg}")
    kit = kit_for(TINY_TRAIL, card_size=size, theme=theme, board_size="fit")
    (cards,) = (component for component in kit.components if component.part == "cards")
    uploads = list(game_crafter._cards(cards, game_crafter.DECKS[size], "Back"))
    assert {upload.artwork.template.name for upload in uploads} == {f"{size.title()} Deck"}
    check(uploads)


def test_pnps_own_cards_are_not_shrunk():
    kit = kit_for("moose-short")
    fronts = make_playing_cards.card_fronts(kit.components[1], game_crafter.DECKS["poker"])
    assert [front.scene.items[0].matrix[0] for front in fronts] == [1, 1]


@pytest.mark.parametrize(("size", "standee"), [(30, "Large"), (100, "Medium"), (300, "Small")])
def test_a_standee_suits_the_spaces_and_is_plain_down_to_its_base(size, standee):
    kit = kit_for({"game": "jungle", "rules": "classic", "size": size, "ladders": {3: 28}})
    space = game_crafter.space_on_board(kit)
    artworks = [game_crafter._standing(face.scene, space) for face in kit.components[1].faces]
    for artwork, image in zip(artworks, pixels(artworks), strict=True):
        assert artwork.template.name == f"{standee} Standee"
        base = image[-artwork.template.down // 3 :]
        assert np.ptp(base.reshape(-1, 3), axis=0).max() <= 8


def test_stickers_show_the_boards_own_values_on_their_own_grounds():
    kit = kit_for({"game": "moose", "length": 40, "dice": [1, 1, 2, 3, 5, 8]})
    dice = kit.components[3]
    stickers = [game_crafter._sticker(kit.look, dice, side) for side in range(6)]
    write("dice.pdf", pdf([sticker.scene for sticker in stickers]))
    assert texts("dice.pdf") == list("112358")
    for image, side in zip(pixels(stickers), dice.sides):
        ground = np.asarray(Image.open(io.BytesIO(next(pngs([side], 300)))), dtype=int)[1, 1]
        assert np.abs(image[0, 0] - ground).max() <= 2


def test_the_game_crafters_folder(run):
    write("pnp.toml", 'card-size = "60x90"'), write("d.csv", "title,count\n=A/B,3")
    pnp.save(TINY_TRAIL, "b.yaml")
    said = run("export moose --to game-crafter --board b.yaml --deck d.csv --theme low-ink").stdout
    assert "The cards are poker" in said
    folder = Path("out/moose/game-crafter")
    rows = rows_in(folder)
    assert list(rows[0]) == ["file", "part", "copies", "template", "back"]
    assert list(rows[1].values()) == ["cards/001-a-b.png", "'=A/B", "3", "Poker Deck", "card-back.png"]
    written = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert written == {"parts.csv", "rulebook.pdf", "pieces.pdf", *(row["file"] for row in rows)}
    assert written >= {"board.png", "player-aid.png", "pieces/die-6.png", "rulebook/page-04.png"}
    for row in rows:
        with Image.open(folder / row["file"]) as image:
            assert (image.mode, image.size) == ("RGB", SIZES[row["template"]])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("moose --to game-crafter --card-size 60x90", "60 x 90 mm; use poker, bridge, mini or tarot"),
        ("moose --to make-playing-cards --card-size mini", "use poker"),
        ("moose --to make-playing-cards --base-url https://example.org", "is for tabletop-simulator"),
        ("jungle --to make-playing-cards", "has no deck"),
    ],
)
def test_what_a_service_cannot_make_is_said(line, cause, run):
    assert cause in run(f"export {line}", 2).stderr and not Path("out").exists()


def test_make_playing_cards_has_a_front_and_a_back_for_every_slot():
    pnp.export_to("make-playing-cards", board=TINY_TRAIL, decks=DECK, card_size="2.5x3.5in")
    folder = Path("out/moose/make-playing-cards")
    fronts = [row for row in rows_in(folder) if row["back"]]
    assert [row["part"] for row in fronts] == ["'=A/B"] * 3 + ["Mud", "Player aid"]
    for side, column in (("fronts", "file"), ("backs", "back")):
        assert sorted((folder / side).iterdir()) == [folder / row[column] for row in fronts]
    backs = [(folder / row["back"]).read_bytes() for row in fronts]
    assert len(set(backs[:4])) == 1 and backs[4] != backs[0]
    for path in folder.glob("*/*.png"):
        with Image.open(path) as image:
            assert image.size == (822, 1122) and not is_white_outside(np.asarray(image), 36).any()
    assert {path.name for path in folder.glob("*.pdf")} == {"board.pdf", "pieces.pdf", "rulebook.pdf"}
    check(
        make_playing_cards.uploads_of(kit_for("moose-short", Service.MAKE_PLAYING_CARDS, players=2)), bleed=36
    )


@pytest.mark.parametrize(
    ("options", "length"), [({}, 8), ({"rules": "classic"}, 4), ({"rules": "classic", "theme": "space"}, 4)]
)
def test_a_booklet_does_not_take_four_more_pages_for_the_sake_of_one(options, length):
    pages = [upload for upload in uploads_for("jungle-treetops", **options) if "rulebook/" in upload.file]
    assert len(pages) == length
    check(pages)


def test_the_space_themes_own_deck_fits_the_smallest_template():
    assert pnp.render("cards", "c.pdf", decks="usual", theme="space", card_size="mini")
