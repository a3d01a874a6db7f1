"""Simulated children, who fill in pnp's real blanks, and a simulated phone, which takes bad photos of them.

They find their way about a blank by the words in its PDF, and know nothing of how pnp reads it.
"""

import io
import math
import random
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL import Image

from pnp.export.png import PDFIUM
from pnp.language.catalogue import catalogue

PER_MM = 8
PENCIL, BLACK = (95, 95, 100), (35, 35, 40)
GREENS = (40, 150, 60), (90, 180, 50), (20, 110, 70)
BROWNS = (130, 80, 35), (160, 100, 50), (210, 40, 40)
OTHERS = (40, 90, 200), (130, 60, 180), (250, 205, 30), (60, 170, 230)
CRAYONS = (*GREENS, *BROWNS, *OTHERS, (245, 130, 30))
TABLES = (150, 105, 65), (70, 70, 78), (195, 165, 120), (60, 95, 130)
SKINS = (230, 175, 145), (175, 120, 85), (115, 75, 55)


class Word(NamedTuple):
    x: float  # its middle, in millimetres
    y: float
    width: float
    height: float


class Paper:
    """A printed page."""

    def __init__(
        self, pdf, chance: random.Random, *, is_photocopy: bool = False, is_sideways: bool = False
    ) -> None:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            page = document[0]
            self.pixels = np.array(page.render(PER_MM * 25.4 / 72).to_pil().convert("RGB"))
            text, height = page.get_textpage(), page.get_height()
            self.text = "".join(text.get_text_range(at, 1) or " " for at in range(text.count_chars()))
            boxes = np.array([text.get_charbox(at) for at in range(text.count_chars())])
        self.boxes = (boxes * (1, -1, 1, -1) + (0, height, 0, height)) * 25.4 / 72
        if is_sideways:
            self.pixels = np.rot90(self.pixels).copy()
            self.boxes = self.boxes[:, [1, 0, 3, 2]] * (1, -1, 1, -1) + np.tile(
                (0, len(self.pixels) / PER_MM), 2
            )
        self.chance, self.noise = chance, np.random.default_rng(chance.getrandbits(32))
        if is_photocopy:
            grey = cv2.GaussianBlur(cv2.cvtColor(self.pixels, cv2.COLOR_RGB2GRAY), (0, 0), 0.7)
            self.pixels = np.dstack([np.where(grey < chance.uniform(175, 215), 30, 255).astype(np.uint8)] * 3)

    def find(self, words: str) -> list[Word]:
        found, text = [], f" {self.text} ".translate(dict.fromkeys(b"\r\n\xa0", " "))
        words = " ".join(words.split())
        for start in (at for at in range(len(text)) if text.startswith(f" {words} ", at)):
            own = self.boxes[[at for at in range(start, start + len(words)) if not self.text[at].isspace()]]
            low, high = own.reshape(-1, 2).min(axis=0), own.reshape(-1, 2).max(axis=0)
            found.append(Word(*(low + high) / 2, *(high - low)))
        return found

    def draw(self, ways, color, width: float, grain: float = 0.5, *, is_filled: bool = False) -> None:
        """Each way is points in millimetres. `grain` is 0 for a felt pen."""
        ways = [np.array(way) * PER_MM for way in ways]
        every = np.concatenate(ways)
        low = np.maximum(0, every.min(axis=0) - width * PER_MM - 2).astype(int)
        right, bottom = (every.max(axis=0) + width * PER_MM + 2).astype(int)
        under = self.pixels[low[1] : max(0, bottom), low[0] : max(0, right)]
        if not under.size:
            return
        mask, lines = (
            np.zeros(under.shape[:2], np.uint8),
            [(way - low).round().astype(np.int32) for way in ways],
        )
        cv2.polylines(mask, lines, False, 255, max(1, round(width * PER_MM) - 1), cv2.LINE_AA)
        if is_filled:
            cv2.fillPoly(mask, lines, 255, cv2.LINE_AA)
        tooth = cv2.GaussianBlur(self.noise.standard_normal(mask.shape, np.float32), (0, 0), 0.9) * 3
        cover = mask / np.float32(255) * np.clip(1 - grain * (0.55 + 0.6 * tooth), 0, 1)
        under[:] = under * (1 - cover[..., None] * (1 - np.float32(color) / 255))

    def shaky(self, way, shake: float):
        way = np.array(way, float)
        return (
            way
            + cv2.GaussianBlur(self.noise.standard_normal(way.shape), (1, 0), sigmaX=0.1, sigmaY=3)
            * shake
            * 3
        )

    def oval(self, x: float, y: float, across: float, down: float, turns: float = 1):
        angles = self.chance.uniform(0, 7) + np.linspace(0, 2 * math.pi * turns, 40)
        return self.shaky(
            np.column_stack([x + across * np.cos(angles), y + down * np.sin(angles)]), min(across, down) / 18
        )


def mark(paper: Paper, word: Word, how: str, pen) -> None:
    chance, (color, width, grain) = paper.chance, pen
    x, y = word.x + chance.gauss(0, 0.3), word.y + chance.gauss(0, 0.3)
    size = max(word.height, 2.2) * chance.uniform(0.8, 1.1)
    if how == "ring":
        across = max(word.width / 2 + chance.uniform(1, 2.2), size * 1.1)
        paper.draw(
            [paper.oval(x, y, across, size * chance.uniform(1, 1.25), chance.uniform(0.92, 1.2))],
            color,
            width,
            grain,
        )
    elif how == "tick":
        paper.draw(
            [[(x - size * 0.8, y), (x - size * 0.2, y + size * 0.7), (x + size, y - size)]],
            color,
            width,
            grain,
        )
    elif how == "cross":
        across = max(size, word.width * chance.uniform(0.2, 0.5))
        paper.draw(
            [[(x - across, y - way), (x + across, y + way)] for way in (size * 0.9, -size * 0.9)],
            color,
            width,
            grain,
        )
    else:
        across = word.width / 2 + 1
        zigzag = [
            (x + at, y + size * 0.75 * (-1) ** step)
            for step, at in enumerate(np.arange(-across, across, width * 0.55))
        ]
        paper.draw([zigzag], color, width, grain)


def scrawl(paper: Paper, x: float, y: float, length: float) -> None:
    """It looks like handwriting."""
    steps = np.arange(0, length, 0.12)
    loops = np.column_stack(
        [x + steps + 0.7 * np.sin(steps * 3.1), y + 1.2 * np.cos(steps * 3.1) * np.sin(steps * 0.7 + x)]
    )
    words = np.array_split(paper.shaky(loops, 0.15), max(1, int(length / 11)))
    paper.draw(
        [word[:-12] for word in words if len(word) > 20], paper.chance.choice((PENCIL, BLACK)), 0.4, 0.3
    )


def doodle(paper: Paper, x: float, y: float, size: float, colors=CRAYONS) -> None:
    chance = paper.chance
    kind, color = chance.choice(("sun", "flower", "blob", "star")), chance.choice(colors)
    angles = np.linspace(0, 2 * math.pi, 8, endpoint=False) + chance.random()
    rays = np.column_stack([np.cos(angles), np.sin(angles)]) * size / 2
    if kind == "blob":
        paper.draw([paper.oval(x, y, size / 2, size / 3)], color, 0.8, is_filled=True)
    elif kind == "star":
        paper.draw([rays[[0, 3, 6, 1, 4, 7, 2, 5, 0]] + (x, y)], color, 0.7)
    else:
        paper.draw([paper.oval(x, y, size / 5, size / 5)], color, 0.8, is_filled=True)
        petals = [paper.oval(*(ray * 0.7 + (x, y)), size / 8, size / 8) for ray in rays]
        paper.draw(
            [np.add([ray * 0.55, ray], (x, y)) for ray in rays] if kind == "sun" else petals, color, 0.7
        )


class FilledCard(NamedTuple):
    rule: str | None  # None for one that has two numbers ringed
    top: tuple[float, float]  # the middle of its line of numbers
    is_touched: bool = True


def fill_in_cards(
    paper: Paper, language: str = "en", *, untouched: float = 0.1, torn: float = 0.07
) -> list[FilledCard]:
    """The page's cards must lie upright."""
    chance, words, cards = paper.chance, catalogue(language), []
    names = ("ahead", "back", "miss", "again", "name", "story", "author")
    found = {name: paper.find(words(f"cards.blank_{name}")) for name in names} | {
        n: paper.find(str(n)) for n in range(1, 7)
    }
    for ahead in found["ahead"]:
        beside = min(
            (word for word in found["back"] if word.x > ahead.x),
            key=lambda word: math.dist(word[:2], ahead[:2]),
        )
        middle, wide = (ahead.x + beside.x) / 2, 2 * (beside.x - ahead.x)
        same_column = {
            name: [word for word in each if abs(word.x - middle) < wide / 2] for name, each in found.items()
        }
        same_column["name"] = [word for word in same_column["name"] if word.y < ahead.y]
        own = {name: min(each, key=lambda word: abs(word.y - ahead.y)) for name, each in same_column.items()}
        if chance.random() < untouched:
            cards.append(FilledCard(None, (middle, own[1].y), is_touched=False))
            continue
        top, foot = own["name"].y, own["story"].y
        scrawl(paper, middle - wide * 0.3, top + 3.5, wide * chance.uniform(0.3, 0.6))
        scrawl(paper, middle - wide * 0.45, foot + 3, wide * chance.uniform(0.4, 0.85))
        scrawl(paper, middle - wide * 0.2, own["author"].y, wide * chance.uniform(0.2, 0.4))
        for _ in range(3):
            doodle(
                paper,
                middle + wide * chance.uniform(-0.3, 0.3),
                (top + foot) / 2 + chance.uniform(0, 4),
                (foot - top) * chance.uniform(0.3, 0.55),
            )
        way, number = chance.choice(("ahead", "back")), chance.randint(1, 6)
        chosen, rule = [way, number], f"Go {way} {number} space{'s' * (number > 1)}."
        if chance.random() < 0.2:
            chosen, rule = chance.choice(
                [(["miss"], "Miss your next turn."), (["again"], "Take another turn.")]
            )
        elif chance.random() < torn:
            chosen, rule = [way, number, (number + chance.randint(0, 4)) % 6 + 1], None
        pen = chance.choice([(PENCIL, 0.45, 0.35), (BLACK, 0.5, 0), (chance.choice(CRAYONS), 1.0, 0.5)])
        how = chance.choice(("ring", "ring", "tick", "cross", "colour"))
        for name in chosen:
            mark(paper, own[name], how, pen)
        cards.append(FilledCard(rule, (middle, own[1].y)))
    return cards


def snake(paper: Paper, head, tail, square: float) -> None:
    chance, way = paper.chance, np.subtract(tail, head)
    span, shares = np.linalg.norm(way), np.linspace(0, 1, 80)
    waves = max(1, round(span / square / chance.uniform(0.9, 1.6)))
    side = np.array([-way[1], way[0]]) / span * square * chance.uniform(0.08, 0.25) * chance.choice((-1, 1))
    spine = paper.shaky(head + shares[:, None] * way + np.sin(shares * waves * math.pi)[:, None] * side, 0.2)
    color, girth = chance.choice(GREENS), square * chance.uniform(0.06, 0.2)
    if chance.random() < 0.25:  # only its outline
        taper = (side / np.linalg.norm(side)) * (girth * 0.8 * (1 - shares**3))[:, None]
        paper.draw([spine + taper, spine - taper], color, 0.8)
    else:
        paper.draw([spine], color, girth, chance.choice((0, 0.5, 0.7)))
    if chance.random() < 0.7:
        paper.draw([paper.oval(*head, square * 0.17, square * 0.14)], color, 0.8, is_filled=True)
        paper.draw([paper.oval(head[0] + at, head[1] - 0.6, 0.3, 0.3) for at in (-1.1, 1.1)], BLACK, 0.5, 0)
        paper.draw([[head - way / span * square * 0.18, head - way / span * square * 0.36]], BROWNS[2], 0.6)


def ladder(paper: Paper, foot, top, square: float) -> None:
    chance, way = paper.chance, np.subtract(top, foot)
    span, color = np.linalg.norm(way), chance.choice(BROWNS)
    side = np.array([-way[1], way[0]]) / span * square * chance.uniform(0.1, 0.2)
    rails = [paper.shaky(np.linspace(foot, top, 30) + side * sign, 0.2) for sign in (-1, 1)]
    count = max(2, round(span / square / chance.uniform(0.25, 0.45)))
    rungs = [[foot + way * (rung + 0.5) / count + side * sign for sign in (-1, 1)] for rung in range(count)]
    paper.draw([*rails, *rungs], color, chance.uniform(0.7, 1.4), chance.choice((0, 0.5, 0.6)))


def _is_muddle(one, other, square: float) -> bool:
    """Whether two lines run together, or one ends on the other. To cross is no muddle."""
    gaps = np.linalg.norm(np.linspace(*one, 40)[:, None] - np.linspace(*other, 40), axis=2) / square
    ways = [complex(*(end - start)) for start, end in (one, other)]
    is_shallow = abs(math.sin(np.angle(ways[0] / ways[1]))) < math.sin(math.radians(40))
    return min(gaps[[0, -1]].min(), gaps[:, [0, -1]].min()) < 0.65 or (is_shallow and gaps.min() < 0.8)


def draw_jumps(paper: Paper, size: int, count: int, *, is_muddled: bool = False) -> list[tuple[int, int]]:
    """No two share a square. If `is_muddled`, two of one colour may run together, and ornaments may lie on them."""
    chance = paper.chance
    spots = {
        n: np.array(max(found, key=lambda word: word.height)[:2])
        for n in range(1, size)
        if (found := paper.find(str(n)))
    }
    square = float(np.median([math.dist(spots[n], spots[n + 1]) for n in range(1, size - 1)]))
    free, jumps, lines = set(spots), [], []
    for _ in range(2000):
        low, high = sorted(chance.sample(sorted(free), 2))
        line, alike = (spots[low], spots[high]), lines[len(lines) % 2 :: 2]
        if (
            len(jumps) < count
            and high - low > 2
            and 0.9 * square < math.dist(*line) < 4.5 * square
            and (is_muddled or not any(_is_muddle(line, other, square) for other in alike))
        ):
            free -= {low, high}
            jumps.append((low, high) if len(jumps) % 2 else (high, low))
            lines.append(line)
    for start, end in jumps:
        ends = (spots[number] + paper.noise.normal(0, 0.08 * square, 2) for number in (start, end))
        (ladder if end > start else snake)(paper, *ends, square)
    inked = np.concatenate([np.linspace(*line, 30) for line in lines])
    bare = [
        n for n in sorted(free) if is_muddled or np.linalg.norm(inked - spots[n], axis=1).min() > 0.7 * square
    ]
    for number in chance.sample(bare, min(5, len(bare))):
        doodle(paper, *spots[number], square * chance.uniform(0.4, 0.7))
    scrawl(paper, 55, 17, 70)
    return jumps


def thumb(paper: Paper, x: float, y: float) -> None:
    """It comes from the nearer side."""
    edge = 0 if x * PER_MM < paper.pixels.shape[1] / 2 else paper.pixels.shape[1]
    tip = round(x * PER_MM), round(y * PER_MM)
    cv2.line(paper.pixels, tip, (edge, tip[1]), paper.chance.choice(SKINS), 11 * PER_MM)


def on_a_table(pieces: list[np.ndarray], chance: random.Random, columns: int) -> np.ndarray:
    """Loose cards, any way up, on a ground that is see-through."""
    cell = round(max(math.hypot(*piece.shape[:2]) for piece in pieces) * 0.98)
    table = np.zeros((math.ceil(len(pieces) / columns) * cell, columns * cell, 4), np.uint8)
    for index, piece in enumerate(pieces):
        turn = cv2.getRotationMatrix2D((piece.shape[1] / 2, piece.shape[0] / 2), chance.uniform(0, 360), 1)
        turn[:, 2] += (cell - np.array(piece.shape[1::-1])) / 2
        row, column = divmod(index, columns)
        placed = cv2.warpAffine(cv2.cvtColor(piece, cv2.COLOR_RGB2RGBA), turn, (cell, cell))
        table[row * cell : (row + 1) * cell, column * cell : (column + 1) * cell] = placed
    return table


def cut_out(paper: Paper, cards: list[FilledCard]) -> np.ndarray:
    """Poker cards, loose on a table."""
    corners = (np.round(np.subtract(card.top, (31.75, 67)) * PER_MM).astype(int) for card in cards)
    return on_a_table([paper.pixels[y : y + 89 * PER_MM, x : x + 508] for x, y in corners], paper.chance, 3)


def photo_of(
    sheet: np.ndarray, chance: random.Random, side: int = 2000, *, is_upright: bool = False
) -> bytes:
    """A JPEG, `side` pixels long, with tilt, curl, a shadow, warm light, blur and noise."""
    noise = np.random.default_rng(chance.getrandbits(32))
    sheet = cv2.cvtColor(sheet, cv2.COLOR_RGB2RGBA) if sheet.shape[2] == 3 else sheet
    size = np.array((side, side * 3 // 4) if sheet.shape[1] > sheet.shape[0] else (side * 3 // 4, side))
    scale = min(size / sheet.shape[1::-1]) * chance.uniform(0.78, 0.86)
    sheet = cv2.resize(sheet, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    own = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * sheet.shape[1::-1]
    angle, lean = chance.uniform(-0.06, 0.06), chance.uniform(-0.07, 0.07)
    turned = (own - own.mean(axis=0)) * (1 + lean * np.array([[-1, 0], [-1, 0], [1, 0], [1, 0]]))
    seen = turned @ [[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]] + size / 2
    seen += noise.uniform(-0.012, 0.012, (4, 2)) * side
    grid = np.stack(np.meshgrid(*((np.arange(60) + 0.5) * length / 60 for length in size)), axis=-1)
    places = cv2.perspectiveTransform(grid, cv2.getPerspectiveTransform(np.float32(seen), np.float32(own)))
    shares = places / sheet.shape[1::-1]
    curl = np.sin(shares[..., ::-1] * math.pi * noise.uniform(0.8, 1.6, 2) + noise.uniform(0, 3, 2))
    places += curl * noise.uniform(-0.007, 0.007, 2) * max(sheet.shape)  # up to 2 mm on A4

    def full(coarse: np.ndarray) -> np.ndarray:
        return cv2.resize(np.float32(coarse), tuple(size), interpolation=cv2.INTER_LINEAR)

    laid = cv2.remap(sheet, full(places), None, cv2.INTER_LINEAR)
    wood = cv2.resize(
        np.uint8(np.clip(chance.choice(TABLES) * noise.normal(1, 0.06, (300, 8, 1)), 0, 255)), tuple(size)
    )
    photo = np.where(laid[..., 3:] > 200, laid[..., :3], wood)
    across = (
        (grid - size * noise.uniform(0.2, 0.8, 2))
        @ (math.cos(turn := chance.uniform(0, 7)), math.sin(turn))
        / side
    )
    shade = chance.uniform(0, 0.45) / (1 + np.exp(np.clip(across / chance.uniform(0.008, 0.08), -30, 30)))
    warmth = chance.uniform(0, 1)
    light = (1 - shade[..., None] * (1, 1, 0.92)) * (
        1 - 0.35 * ((grid / size - 0.5) ** 2).sum(axis=2, keepdims=True)
    )
    light *= chance.uniform(0.75, 0.92) * np.array((1, 1 - 0.12 * warmth, 1 - 0.33 * warmth))
    photo = cv2.GaussianBlur(
        cv2.multiply(photo, full(light), dtype=cv2.CV_8U),
        (0, 0),
        chance.uniform(0.5, 1.1) * (side / 1600) ** 0.7,
    )
    grain = np.tile(
        noise.normal(12, 2.5, (500, 500, 3)).clip(0, 255).astype(np.uint8),
        (side // 500 + 1, side // 500 + 1, 1),
    )
    photo = np.rot90(cv2.add(photo, grain[: size[1], : size[0]]), 0 if is_upright else chance.randrange(4))
    Image.fromarray(photo).save(file := io.BytesIO(), "JPEG", quality=chance.randint(75, 92))
    return file.getvalue()
