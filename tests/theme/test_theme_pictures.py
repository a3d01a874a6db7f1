"""A birthday edition: a theme's pictures, its players, and its cards' numbers and mark."""

import csv
import json
import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import pnp
from pnp.export.png import images as rendered
from pnp.games.faces import cards_of
from pnp.games.jungle.art.cover import jungle_cover
from pnp.games.jungle.art.pieces import elephant
from pnp.games.moose.art.cover import box_lid
from pnp.games.moose.art.pieces import pawn
from pnp.inputs.inputs import Inputs
from pnp.press.board.seams import words_on
from pnp.scene.colors import READABLE, VISIBLE, contrast
from pnp.scene.geometry import Box, applied
from pnp.scene.outlines import bounds, flattened
from pnp.scene.shapes import Patch, Text
from pnp.track.art.rulebook.opening import Fact
from tests.helpers import TINY_DECK, TINY_JUNGLE, draw_board, images, job, leaves, near, texts, tiny, write
from tests.theme.contrasts import contrasts

PINK = (255, 0, 255)  # which nothing of pnp's own is
PAGE, FACTS = Box(0, 0, 180, 265), [Fact("2 to 6", "players")]
LONG_HEADING = "A VERY LONG HEADING INDEED"
MEADOW = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">{}</svg>'


def photo(name="photo.png", size=(1600, 2100), color=PINK):
    image = Image.new("RGB", size, "grey" if color == "busy" else color)
    chance, pen = random.Random(1), ImageDraw.Draw(image)
    for _ in range(6000 * (color == "busy")):
        x, y = chance.randrange(size[0]), chance.randrange(size[1])
        pen.rectangle((x, y, x + 30, y + 30), chance.choice(["black", "white", "#0067a5", "#b8400f"]))
    image.save(name)


def look_of(theme, **options):
    return job(theme=write("theme.yaml", theme), **options).look


def pink_in(image):
    return near(image, PINK, 30)


def picture_of(scene, dpi=40):
    return next(iter(rendered([scene], dpi)))


def words_in(scene):
    return [shape.text for shape, _, _ in leaves(scene.items) if isinstance(shape, Text)]


def tags_in(scene):
    return {tag for _, _, tag in leaves(scene.items)}


def cards(theme, deck=TINY_DECK, **options):
    inputs = Inputs(job(theme=write("theme.yaml", theme), **options), [deck])
    return cards_of(inputs.deck, inputs.press)


@pytest.mark.parametrize(
    "key", ["pictures: {back: %s}", "pictures: {board: %s}", "players: [{art: %s}]", "cards: {mark: %s}"]
)
@pytest.mark.parametrize(
    ("name", "severity", "code", "said"),
    [
        ("gone.png", "error", "missing-art", "gone.png"),
        ("broken.png", "error", "missing-art", "is damaged"),
        ("../outside.png", "error", "missing-art", "outside the theme's folder"),
        ("unicron", "warning", "missing-art", "unicorn"),
        ("tiny.png", "warning", "blurry-art", "6 x 6 pixels"),
    ],
)
def test_a_faulty_picture_is_a_finding_at_the_themes_line(key, name, severity, code, said):
    write("party/broken.png", b"\x89PNG no more")
    photo("outside.png", (8, 8))
    photo("party/tiny.png", (6, 6))
    (found,) = job(theme=write("party/theme.yaml", f"base: color\n\n{key % name}\n")).look.findings
    assert (found.file, found.line, found.severity, found.code) == ("party/theme.yaml", 3, severity, code)
    assert said in f"{found.message} {found.hint}"
    assert not re.search("deck|stand-in", f"{found.message} {found.hint}")


def test_validate_and_build_refuse_alike(run):
    write("theme.yaml", "base: color\npictures: {cover: gone.jpg}\n")
    for command in ("validate theme.yaml", "build jungle --theme theme.yaml -o kit"):
        assert "theme.yaml:2" in run(command, 1).output
    assert not Path("kit").exists()


@pytest.mark.parametrize("theme", ["players: [Ann, Bo]", "cards: {numbers: true}", "cards:\n  mark: star"])
def test_a_theme_of_players_or_stamps_alone_is_known_for_one(run, theme):
    board = write("b.json", json.dumps(TINY_JUNGLE))  # or both stock kits would be tried in it
    assert "a theme" in run(f"validate {write('theme.yaml', theme)} {board}").output


def test_no_output_overwrites_a_picture(run):
    photo(size=(400, 400))
    before = Path("photo.png").read_bytes()
    write("theme.yaml", "players: [{art: photo.png}]\n")
    assert (
        "photo.png" in run("board jungle-little --poster --dpi 20 --theme theme.yaml -o photo.png", 1).output
    )
    assert Path("photo.png").read_bytes() == before


@pytest.mark.parametrize("size", [(695, 949), (640, 1000), (820, 1000), "svg"])
def test_a_back_of_nearly_its_shape_fills_the_card_and_its_bleed_and_no_more(size):
    write("wide.svg", MEADOW.format('<rect width="90" height="30" fill="#f0f"/>'))
    name = "wide.svg" if size == "svg" else photo(size=size) or "photo.png"
    back = cards(f"pictures: {{back: {name}}}", bleed=3).back
    sheet = replace(back, width=back.width + 10, height=back.height + 10, items=(back.at(5, 5),))
    pink = pink_in(picture_of(sheet, 254))  # ten pixels to a millimetre
    assert pink[22:-22, 22:-22].all()
    assert not pink[:18].any() and not pink[:, :18].any()


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
def test_the_back_is_printed_in_every_way(run, backs):
    photo(size=(400, 500))
    write("theme.yaml", "pictures: {back: photo.png}\n")
    run(f"cards --blanks 9 --theme theme.yaml --backs {backs} -o cards.pdf")
    assert pink_in(images("cards.pdf")[backs != "fold"]).mean() > 0.2


@pytest.mark.parametrize("base", ["color", "low-ink"])
@pytest.mark.parametrize(("name", "draw"), [("moose-standard", box_lid), ("jungle-little", jungle_cover)])
def test_a_cover_is_filled_under_words_that_read(base, name, draw):
    photo(size=(375, 400))
    look = look_of(f"base: {base}\npictures: {{cover: photo.png}}")
    cover = draw(replace(pnp.load(name), title="Party"), look, PAGE, FACTS)
    assert pink_in(picture_of(cover))[15:250, 5:-5].all()
    of_texts, _ = contrasts([cover])
    assert {"Party", "players"} <= {text for _, text in of_texts}
    assert min(of_texts)[0] >= READABLE


@pytest.mark.parametrize("scenery", ["true", "false"])
def test_the_hero_takes_the_animals_place(scenery):
    photo(size=(500, 500))
    theme = f"pictures: {{hero: photo.png}}\nscenery: {scenery}"
    look, moose, jungle = look_of(theme), pnp.load("moose-short"), pnp.load("jungle-treetops")
    for scene, animal in (
        (box_lid(moose, look, PAGE, FACTS), "moose/leap"),
        (jungle_cover(jungle, look, PAGE, FACTS), "jungle/elephant-1"),
        (draw_board(jungle, look).scene, "animals/elephant"),
        (draw_board(moose, look).scene, "moose/walk"),
        (cards(theme).back, "moose/parts/medal"),
    ):
        assert pink_in(picture_of(scene, 25.4)).sum() > 500  # square millimetres
        assert animal not in tags_in(scene)


@pytest.mark.parametrize(
    ("shape", "is_cut_out"),
    [('<rect width="90" height="30"/>', False), ('<circle cx="45" cy="15" r="15"/>', True)],
)
def test_a_drawing_is_a_cut_out_unless_it_fills_its_page(shape, is_cut_out):
    write("hero.svg", MEADOW.format(shape))
    assert look_of("pictures: {hero: hero.svg}").pictures["hero"].is_cut_out is is_cut_out


@pytest.mark.parametrize(
    ("name", "color"),
    [
        ("moose-standard", "black"),
        ("moose-standard", "white"),
        ("moose-lakeside", "busy"),
        ("jungle-little", "black"),
        ("jungle-little", "white"),
        ("jungle-treetops", "busy"),
    ],
)
def test_every_word_reads_over_any_board_picture(name, color):
    photo(size=(800, 1050), color=color)
    art = draw_board(pnp.load(name), look_of("pictures: {board: photo.png}"))
    of_texts, _ = contrasts([art.scene])
    assert {str(square) for square in range(1, max(art.spots))} <= {text for _, text in of_texts}
    assert min(of_texts)[0] >= READABLE


@pytest.mark.parametrize("base", ["color", "low-ink"])
@pytest.mark.parametrize("name", ["moose-standard", "jungle-treetops"])
def test_no_space_or_jump_touches_the_boards_picture(name, base):
    """Between them lies an edge on which their outlines show."""
    photo(size=(400, 525))
    look = look_of(f"base: {base}\npictures: {{board: photo.png}}")
    image = picture_of(draw_board(pnp.load(name), look).scene, 100).convert("RGB")
    between_bands = image.crop((12, 290, image.width - 12, image.height - 340))
    pink = pink_in(between_bands)
    beside = (np.roll(pink, 2, 0) | np.roll(pink, -2, 0) | np.roll(pink, 2, 1) | np.roll(pink, -2, 1)) & ~pink
    colors = np.unique(np.asarray(between_bands)[2:-2, 2:-2][beside[2:-2, 2:-2]], axis=0)
    assert pink.mean() > 0.1
    assert min(contrast(f"#{bytes(color).hex()}", "#000000") for color in colors) > 2 * VISIBLE


def test_a_board_picture_leaves_the_cards_their_scenery():
    look = look_of("pictures: {board: balloon}")
    assert look.theme.scenery and not look.board_scenery


@pytest.mark.parametrize("piece", [pawn, elephant])
def test_a_piece_has_its_players_name_and_photo_and_the_rest_stay_as_they_were(piece):
    photo(size=(300, 250))
    look = look_of("players: [{name: Player Number Seventeen, art: photo.png}, Ann]")
    first, second, third = (piece(look, seat, 19) for seat in range(3))
    assert " ".join(words_in(first)) == "Player Number Seventeen"
    assert all(box.x > 0 and box.right < 19 for box in words_on(first))
    assert 0.4 < pink_in(picture_of(first, 200)).mean() < 0.7
    assert words_in(second) == ["Ann"]
    assert picture_of(third, 200) == picture_of(piece(look_of("base: color"), 2, 19), 200)


def test_players_of_one_name_and_colour_still_differ_by_symbol():
    look = look_of("base: copier\nplayers: [{name: Ann, art: cat}, {name: Ann, art: cat}]")
    assert picture_of(pawn(look, 0, 19), 200) != picture_of(pawn(look, 1, 19), 200)


@pytest.mark.parametrize(
    ("name", "code"), [("W" * 30, "text-overflow"), ("a " * 500, "text-overflow"), ("鹿", "missing-glyph")]
)
def test_an_impossible_name_is_a_finding(name, code):
    (found,) = look_of(f"players:\n  - Ann\n  - {name}").findings
    assert (found.code, found.line) == (code, 3)


@pytest.mark.parametrize("game", ["moose", "jungle", "jungle --rules classic"])
@pytest.mark.usefixtures("words_only")
def test_names_stay_text_in_the_rulebook(run, game):
    write("theme.yaml", "players: ['*One* {n}', '[Two](x)', <b>Three]")
    run(f"rulebook {game} --theme theme.yaml -o r.pdf")
    book = " ".join(texts("r.pdf"))
    assert re.search(r"\*One\* \{n\},? (on|moves|rolls|and)", book)
    assert not re.search(r"\b(Star|Circle|Triangle|called after the symbol)\b", book)


@pytest.mark.usefixtures("words_only")
def test_exports_name_the_players_and_keep_their_files_apart(run, coarse_exports):
    photo(size=(400, 500))
    write("theme.yaml", "base: low-ink\nplayers: [Ann/Bo, Ann/Bo]\npictures: {back: photo.png}")
    common = f"export moose {tiny('moose')} --theme theme.yaml"
    run(f"{common} --to tabletop-simulator -o table")
    things = json.loads(next(Path("table").rglob("moose.json")).read_text())["ObjectStates"]
    pawns = [thing["CustomImage"]["ImageURL"] for thing in things if thing["Nickname"] == "Ann/Bo pawn"]
    assert [url.rpartition("tabletop-simulator/")[2].rpartition("-")[0] for url in pawns] == [
        "ann-bo-pawn",
        "ann-bo-pawn-2",
    ]
    run(f"{common} --to game-crafter -o shop")
    rows = csv.reader(next(Path("shop").rglob("parts.csv")).read_text("utf-8-sig").splitlines())
    assert len({file for file, part, *_ in rows if part == "Ann/Bo pawn"}) == 2
    for back, share in (("cards-back*.png", 0.8), ("card-back.png", 0.99)):
        with Image.open(next(Path().rglob(back))) as image:
            assert pink_in(image).mean() > share


def test_every_copy_has_its_number_whichever_are_printed(run):
    write("deck.csv", "title,count\nFirst,2\nSecond,3\n")
    write("theme.yaml", "cards: {numbers: true}")
    for only, numbers in (("", "12345"), ("--only Second", "345")):
        run(f"cards deck.csv --theme theme.yaml {only} -o cards.pdf")
        assert re.findall(r"(\d)/5", texts("cards.pdf")[0]) == list(numbers)


@pytest.mark.parametrize(
    ("size", "heading"),
    [
        ("mini", LONG_HEADING),
        ("mini", "MAYHEM"),
        ("bridge", LONG_HEADING),
        ("poker", "MAYHEM"),
        ("tarot", LONG_HEADING),
    ],
)
def test_stamps_hide_no_word_and_move_none(size, heading):
    wording = f"wording: {{cards.mayhem: {heading}}}\n"
    plain = cards(wording, "standard", card_size=size).faces
    stamped = cards(wording + "cards: {numbers: true, mark: star}", "standard", card_size=size).faces
    copies = [
        face for face in sorted(plain, key=lambda face: not face.in_first_game) for _ in range(face.copies)
    ]
    for before, after in zip(copies, stamped, strict=True):
        words, shapes = words_on(before.scene), list(leaves(after.scene.items))
        assert words_on(after.scene)[:-1] == words
        for stamp in ("number", "mark"):
            shape, matrix, _ = next(
                leaf for leaf in shapes if leaf[2] == stamp and isinstance(leaf[0], Patch)
            )
            box = bounds(applied(matrix, *point) for point in flattened(shape.outline))
            assert 0 < box.x < box.right < after.scene.width and 0 < box.y < box.bottom < after.scene.height
            assert all(
                w.x >= box.right or w.right <= box.x or w.y >= box.bottom or w.bottom <= box.y for w in words
            )


def test_photos_print_on_a_copier(run):
    photo(size=(400, 500), color="busy")
    write("theme.yaml", "base: copier\npictures: {back: photo.png}")
    run("cards snow-day --theme theme.yaml --backs long-edge -o cards.pdf")
    backs = np.asarray(images("cards.pdf")[1], int)
    assert (backs.max(axis=2) == backs.min(axis=2)).all() and 100 < backs.mean() < 210
