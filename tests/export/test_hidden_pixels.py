"""A file holds only the pixels that print: each bitmap is taken out of it, and compared with the printed page."""

import base64
import io
import random
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from PIL import Image, ImageDraw, ImageFilter

from pnp.export.formats import exported
from pnp.export.png import images as rendered
from pnp.scene.geometry import Box, moved
from pnp.scene.outlines import around, line, oval, polygon, rect
from pnp.scene.shapes import Bitmap, Group, Patch, Scene
from tests.helpers import PLAIN_TRAIL, images, near, seeds, stored, write

PINK, BLUE = (255, 0, 255), (0, 90, 160)  # what must stay private, and what prints
SIDE = 240  # of a map, in pixels


def bitmaps_in(path):
    """As they are stored, with no mask laid over them."""
    if Path(path).suffix == ".pdf":
        return [thing.decode_as_image().convert("RGB") for thing in stored(path, "/Image")]
    found = re.findall(r"data:image/\w+;base64,([^\"]+)", Path(path).read_text("utf-8"))
    return [Image.open(io.BytesIO(base64.b64decode(each))).convert("RGB") for each in found]


def pink_in(pictures):
    return sum(near(each, PINK, 50).sum() for each in pictures)


@cache
def a_map():
    """Each pixel's red and green say where it lies, and its blue is a check on the two."""
    down, across = np.indices((SIDE, SIDE))
    pixels = np.dstack([across, down, np.random.default_rng(1).integers(0, 256, (SIDE, SIDE))])
    return Image.fromarray(pixels.astype(np.uint8))


def places_in(picture):
    """Which of the map's own pixels a picture holds."""
    pixels, held = np.asarray(picture).reshape(-1, 3), np.zeros((SIDE, SIDE), bool)
    across, down, check = pixels[(pixels[:, :2] < SIDE).all(axis=1)].T
    is_true = np.asarray(a_map())[down, across, 2] == check
    held[down[is_true], across[is_true]] = True
    return held


def any_outline(chance):
    x, y, size = chance.uniform(10, 50), chance.uniform(10, 50), chance.uniform(8, 25)
    box = Box(x - size, y - size, 2 * size, 1.5 * size)
    return chance.choice(
        [oval(x, y, size), rect(box), rect(box, 5), polygon(*around(x, y, (size, size / 2), 10))]
    )


def any_page(chance, bitmap):
    scene = Scene(60, 60, (bitmap,))
    for _ in range(chance.randint(1, 3)):
        placed = scene.centred(
            30, 30, chance.uniform(0.9, 1.3), chance.choice([0, 90, 17]), chance.random() < 0.3
        )
        covers = [
            Patch(any_outline(chance), "#000000"),
            Patch(line((0, chance.uniform(0, 60)), (60, chance.uniform(0, 60))), None, "#000000", 6),
            Group((Patch(rect(Box(0, 0, 60, 60)), "#000000"),), moved(9, 0), any_outline(chance)),
            Scene(9, 9, (Patch(oval(4, 4, 4), "#000000"),)).at(chance.uniform(0, 40), 20, 2),
        ]
        clipped = Group((placed,), clip=any_outline(chance) if chance.random() < 0.6 else None)
        scene = Scene(60, 60, (clipped, *chance.sample(covers, chance.randint(0, 1))))
    return scene


def spread(page):
    """The widest range, in red or in green, of each pixel and the eight around it."""
    pixels = np.pad(np.asarray(page)[..., :2], ((1, 1), (1, 1), (0, 0)), "edge")
    nine = [pixels[y : y + page.height, x : x + page.width] for y in range(3) for x in range(3)]
    ranges = np.ptp(nine, axis=0)
    return np.maximum(ranges[..., 0], ranges[..., 1])


def packed(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@settings(max_examples=6)
@given(seeds)
@pytest.mark.parametrize("ending", ["pdf", "svg"])
def test_through_any_clips_and_under_any_shapes_a_file_holds_just_what_shows(ending, seed):
    chance, bitmap = random.Random(seed), Bitmap(packed(a_map()), 60, 60)
    pages = [any_page(chance, bitmap) for _ in range(chance.randint(1, 3) if ending == "pdf" else 1)]
    ((path, data),) = exported(pages, Path(f"x.{ending}"), "").items()
    pictures = bitmaps_in(write(path, data))
    held = np.any([np.zeros((SIDE, SIDE), bool), *map(places_in, pictures)], axis=0)

    shown = np.zeros((SIDE, SIDE), np.uint8)
    for page in rendered(pages, 300):
        across, down, _ = np.asarray(page)[spread(page) < 5].T  # not where two things blend
        on_map = (across < SIDE) & (down < SIDE) & ((across > 0) | (down > 0))
        shown[down[on_map], across[on_map]] = 255
    nearby = np.asarray(Image.fromarray(shown).filter(ImageFilter.MaxFilter(9))) > 0
    inner = (
        np.asarray(Image.fromarray(shown).filter(ImageFilter.MinFilter(5))) > 0
    )  # the renderer rounds down
    assert len(pictures) <= 1
    assert (held & ~nearby).mean() < 0.01  # a sliver can be too thin to be read off the page
    assert not (inner & ~held)[2:, 2:].any()
    if ending == "pdf":
        for before, after in zip(rendered(pages, 100), images(path, 100), strict=True):
            difference = np.asarray(before, int) - after.resize(before.size)
            assert np.abs(difference[..., :2]).mean() < 3


def photo(name, size, hidden):
    """Blue, and pink in the boxes that must not print, which are given as shares of its sides."""
    picture = Image.new("RGB", size, BLUE)
    for box in hidden:
        ImageDraw.Draw(picture).rectangle([share * size[n % 2] for n, share in enumerate(box)], PINK)
    picture.save(name)


def assert_private(folder):
    files = [path for path in Path(folder).rglob("*") if path.suffix in (".pdf", ".svg", ".png")]
    pictures = [each for path in files if path.suffix != ".png" for each in bitmaps_in(path)]
    pictures += [
        Image.open(path).convert("RGB") for path in files if path.match("*back*.png") or path.match("x-*.png")
    ]
    assert any(near(each, BLUE, 9).any() for each in pictures)
    assert not pink_in(pictures)
    assert not any(b"Jane Doe" in path.read_bytes() for path in files)


KIT = "moose --board trail.yaml --deck deck.csv --players 2"


@pytest.mark.parametrize(
    "command",
    [
        "cards deck.csv --backs long-edge -o out/x.pdf",
        "cards deck.csv --backs long-edge -o out/x.svg",
        "cards deck.csv --backs long-edge --dpi 50 -o out/x.png",
        f"build {KIT} -o out",
        f"build {KIT} --shop -o out",
        f"export {KIT} --to tabletop-simulator -o out",
        f"export {KIT} --to game-crafter -o out",
        f"export {KIT} --to make-playing-cards -o out",
    ],
)
def test_no_command_writes_what_was_cropped_from_a_back(run, command, coarse_exports, rough_times):
    photo("back.jpg", (820, 1000), [(0, 0, 0.012, 1), (0.988, 0, 1, 1)])
    write("theme.yaml", "base: low-ink\npictures: {back: back.jpg}")
    write("deck.csv", "title,spaces,count\nOne,2,2\n")
    write("trail.yaml", "game: moose\nlength: 12")
    run(f"{command} --theme theme.yaml")
    assert_private("out")


@pytest.mark.parametrize("ending", ["pdf", "svg"])
@pytest.mark.parametrize("base", ["color", "low-ink"])
def test_what_was_rubbed_out_of_a_picture_is_gone_wherever_it_is_put(run, base, ending):
    picture = Image.new("RGBA", (60, 60), (*PINK, 0))
    ImageDraw.Draw(picture).ellipse((5, 5, 55, 55), BLUE)
    ImageDraw.Draw(picture).ellipse((20, 20, 40, 40), (*PINK, 0))
    Path("art/trail").mkdir(parents=True)
    for name in ("p.png", "art/trail/spruce.png"):
        picture.save(name)
    write(
        "theme.yaml",
        f"base: {base}\nart: art\npictures: {{hero: p.png, back: p.png}}\nplayers: [{{art: p.png}}]",
    )
    write("deck.csv", "title,art\nOne,p.png\n")
    write("board.yaml", PLAIN_TRAIL + "labels: {3: {art: p.png}}\n")
    for command in ("cards deck.csv --backs long-edge", "board board.yaml --poster", "pieces moose"):
        run(f"{command} --theme theme.yaml -o out/{command[:5]}.{ending}")
    assert_private("out")


@pytest.mark.parametrize("ending", ["pdf", "svg"])
def test_a_layout_holds_nothing_of_a_photo_under_its_sticker_or_outside_its_clip(run, ending):
    photo("p.png", (600, 600), [(0.4, 0.4, 0.6, 0.6)])
    photo("q.png", (600, 600), [(0, 0, 0.1, 0.1), (0.4, 0.4, 0.6, 0.6)])
    write(
        "front.svg",
        """<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9">
        <clipPath id="round"><circle cx="30" cy="70" r="15"/></clipPath>
        <image href="q.png" x="15" y="55" width="30" height="30" clip-path="url(#round)"/>
        <rect id="title" x="5" y="3" width="50" height="9" fill="none"/>
        <rect id="art" x="10" y="13" width="40" height="40" fill="none"/>
        <circle cx="30" cy="33" r="8" fill="gold"/><circle cx="30" cy="70" r="6" fill="gold"/></svg>""",
    )
    write("theme.yaml", "cards: {front: front.svg}")
    write("deck.csv", "title,art\nOne,p.png\n")
    run(f"cards deck.csv --theme theme.yaml -o out/x.{ending}")
    assert_private("out")


@pytest.mark.parametrize("name", ["p.jpg", "p.png", "p.webp"])
def test_a_photos_notes_stay_out(run, name):
    notes = Image.Exif()
    notes[0x013B] = "Jane Doe"
    Image.new("RGB", (300, 200), BLUE).save(name, exif=notes, comment="Jane Doe", xmp=b"Jane Doe")
    assert b"Jane Doe" in Path(name).read_bytes()
    write("deck.csv", f"title,art,scene\nOne,{name},none\n")
    for ending in ("pdf", "svg"):
        run(f"cards deck.csv -o out/x.{ending}")
    assert_private("out")
    (address,) = re.findall(r"base64,([^\"]+)", Path("out/x.svg").read_text("utf-8"))
    assert b"Jane Doe" not in base64.b64decode(address)


def test_a_shape_beside_a_drawings_page_stays_out(run):
    shapes = '<circle cx="5" cy="5" r="4" fill="#005aa0"/><circle cx="25" cy="5" r="4" fill="#ff00ff"/>'
    write("p.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shapes}</svg>')
    write("deck.csv", "title,art\nOne,p.svg\n")
    run("cards deck.csv -o x.svg")
    assert b"#005aa0" in Path("x.svg").read_bytes() and b"#ff00ff" not in Path("x.svg").read_bytes()


def test_a_drawing_with_an_emoji_in_its_text_is_stored(run):
    write("p.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text y="15">🍎</text></svg>')
    write("deck.csv", "title,art\nOne,p.svg\n")
    run("cards deck.csv -o x.pdf")
    assert bitmaps_in("x.pdf")
