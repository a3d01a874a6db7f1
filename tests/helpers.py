"""Files to read, random boards, and eyes for PDFs and scenes."""

import json
import random
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
from hypothesis import strategies as st

import pnp
from pnp.export.png import PDFIUM  # a test's server may be drawing meanwhile
from pnp.games.jungle.rules.board import JungleBoard
from pnp.games.moose.rules.board import Crossing, MooseBoard, Winding
from pnp.games.registry import game_of
from pnp.inputs.job import Job
from pnp.machine.disk import Disk
from pnp.options import Options
from pnp.scene.geometry import IDENTITY, PT, combined
from pnp.scene.shapes import Group, Use
from pnp.track.jumps import jumps_of

ROOT = Path(__file__).parent.parent
seeds = st.integers(0, 10**6)

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
CLASSIC = JungleBoard(100, jumps_of(LADDERS | SNAKES))
PLAIN_TRAIL = """game: moose
length: 80
crossings: [16, 32, 48, 64]
fast_tracks: {6: 13, 25: 34, 43: 56}
go_backs: {29: 21, 59: 50, 74: 66}
seasons: {spring: 1, summer: 21, fall: 41, winter: 60}
"""
TINY_TRAIL = {"game": "moose", "length": 12, "players": 2}
TINY_JUNGLE = {"game": "jungle", "size": 12, "players": 2, "elephants": 1, "mice": 1, "ladders": {3: 8}}
TINY_DECK = [{"title": "Mud", "spaces": -1}]


def job(**options):
    return Job(Disk(), Options().updated(options))


def check_board(board):
    return game_of(board).check(board)


def draw_board(board, look):
    return game_of(board).draw_board(board, look)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def tiny(game):
    """The flags for a kit that is quick to make, whose files this writes."""
    if game == "jungle":
        return f"--board {write('tiny/jungle.json', json.dumps(TINY_JUNGLE))}"
    board = write("tiny/trail.json", json.dumps(TINY_TRAIL))
    return f"--board {board} --deck {write('tiny/deck.json', json.dumps(TINY_DECK))}"


def load(content, name="file.yaml", **options):
    return pnp.load(write(name, content), **options)


def findings(content, name="file.yaml", **options):
    return pnp.validate(write(name, content), **options)


def codes(content, name="file.yaml", **options):
    return [finding.code for finding in findings(content, name, **options)]


def errors(found):
    return [finding for finding in found if finding.severity == "error"]


def trail(size=80, leads=None, crossings=(), **more):
    return MooseBoard(size, jumps_of(leads or {}), crossings=tuple(map(Crossing, crossings)), **more)


def random_board(game, size, jumps, seed, reach=None):
    """With faults of play perhaps, but none of form."""
    chance = random.Random(seed)
    crossings = chance.sample(range(1, size), size // 14) if game == "moose" else []
    starts = chance.sample(
        [s for s in range(1, size) if s not in crossings], min(jumps, size - 1 - len(crossings))
    )
    reach, lowest = reach or size, int(game == "jungle")
    leads = {
        s: chance.choice([e for e in range(max(lowest, s - reach), min(size, s + reach) + 1) if e != s])
        for s in starts
    }
    if game == "jungle":
        return JungleBoard(size, jumps_of(leads))
    return trail(size, leads, crossings, layout=chance.choice(list(Winding)))


def valid_board(game, size, jumps, seed, reach=None):
    while errors(check_board(board := random_board(game, size, jumps, seed, reach))):
        seed += 10**7
    return board


def images(path, dpi=50):
    with PDFIUM, pypdfium2.PdfDocument(str(path)) as document:
        return [page.render(dpi / 72).to_pil().convert("RGB") for page in document]


def texts(path):
    with PDFIUM, pypdfium2.PdfDocument(str(path)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def sizes(path):
    return [
        (round(float(p.mediabox.width) * PT, 2), round(float(p.mediabox.height) * PT, 2))
        for p in pypdf.PdfReader(path).pages
    ]


def found_at(path, word):
    """For each page, the middle of every occurrence, in millimetres from the top left."""
    return all_found_at(path, [word])[word]


def all_found_at(path, words):
    """`found_at` for several words at once. Opening a page takes far longer than searching it."""
    found = {word: [] for word in words}
    with PDFIUM, pypdfium2.PdfDocument(str(path)) as document:
        for page in document:
            text = page.get_textpage()
            for word, pages in found.items():
                search, spots = text.search(word, match_case=True), []
                while hit := search.get_next():
                    boxes = np.array([text.get_charbox(hit[0] + index) for index in range(hit[1])])
                    x, y = (boxes[:, :2].min(axis=0) + boxes[:, 2:].max(axis=0)) / 2
                    spots.append((x * PT, (page.get_height() - y) * PT))
                pages.append(spots)
    return found


def near(image, color, within):
    """Which pixels differ from the colour by less than `within` in every band."""
    table = [abs(value - level) < within for level in color for value in range(256)]
    red, green, blue = (np.asarray(band, bool) for band in image.convert("RGB").point(table).split())
    return red & green & blue


def ink_margin(image, dpi):
    """How near the edge the nearest ink is, in millimetres."""
    rows, columns = np.nonzero(np.asarray(image.convert("L")) < 235)
    if not len(rows):
        return float("inf")
    return (
        min(rows.min(), columns.min(), image.height - 1 - rows.max(), image.width - 1 - columns.max())
        / dpi
        * 25.4
    )


def stored(path, *kinds):
    reader = pypdf.PdfReader(path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return [
        thing
        for thing in objects
        if isinstance(thing, dict) and (thing.get("/Subtype") in kinds or thing.get("/Type") in kinds)
    ]


def leaves(items, matrix=IDENTITY, tag=""):
    """Every path, text and image in the order painted, with its matrix and its innermost tag."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, combined(item.matrix, matrix), item.tag or tag)
        elif isinstance(item, Use):
            yield from leaves(item.scene.items, combined(item.matrix, matrix), tag)
        else:
            yield item, matrix, tag


def box_font(path, characters, cff=False):
    """A font whose every glyph is a bar of its own height."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.t2CharStringPen import T2CharStringPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = [".notdef", *(f"uni{ord(character):04X}" for character in characters)]
    builder, glyphs = FontBuilder(1000, isTTF=not cff), {}
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:])))
    for index, name in enumerate(names):
        pen = T2CharStringPen(800, None) if cff else TTGlyphPen(None)
        pen.moveTo((100, 0))
        for point in ((100, 200 * index + 10), (700, 200 * index + 10), (700, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    builder.setupCFF("Bars", {}, glyphs, {}) if cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (800, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {"familyName": "Bars", "styleName": "Regular", "psName": "Bars", "fullName": "Bars"}
    )
    builder.setupOS2(fsType=0)
    builder.setupPost()
    Path(path).parent.mkdir(exist_ok=True)
    builder.save(path)
    return path
