"""A card's picture: one of the game's drawings, an emoji, or a file of the user's."""

import math
import re
from collections.abc import Hashable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pnp.cards.deck import Card
from pnp.cards.design import Backdrop, CardStyle, Design
from pnp.files import typed
from pnp.files.faults import TOO_LARGE, BadValue
from pnp.files.text import MEGABYTE
from pnp.files.world import World
from pnp.prose import listed, quoted
from pnp.scene import emoji
from pnp.scene.art import Art
from pnp.scene.colors import WHITE
from pnp.scene.geometry import Outline
from pnp.scene.look import HAIRLINE, Look
from pnp.scene.outlines import around, oval, polygon
from pnp.scene.picture_files import MISSING_ART, PictureFile, picture_file
from pnp.scene.shapes import Patch, Scene, Shape

HEIGHT = 100.0  # of a picture with its backdrop, which is then scaled
WIDEST = 135.0
MOST_WEIGHT = 120 * MEGABYTE  # of all pictures as printed; writing a PDF holds several copies of them
STAND_IN = "✏"  # on a card that has no picture of its own sort
NO_NAME = ("", "none", "no", "nothing", "n/a")
LONGEST_NAME = 200
_FILE_NAME = re.compile(r"[/\\]|\.[^\W\d_]{3,4}$")
_IN_A_CELL = "the picture in this cell"


class Mounted(NamedTuple):
    scene: Scene
    art: Art
    art_width: float  # in the scene
    unknown: "UnknownName | None" = None  # that this stands in for


class UnknownName(BadValue):
    """No picture is called so. The card prints with its design's stand-in."""


class Pictures:
    """Each is found, read and mounted once. `width` and `height` are the most room that one will have."""

    def __init__(self, style: CardStyle, world: World, *, width: float, height: float) -> None:
        self.style, self.look, self.world, self.width, self.height = style, style.look, world, width, height
        self.own = {typed.key(name): draw for name, draw in style.own_pictures.items()}
        self._by_name: dict[Hashable, Art | BadValue] = {}
        self._by_file: dict[PictureFile, Art] = {}
        self._weight = 0
        self._too_many = BadValue(
            f"from here on, the pictures pass {MOST_WEIGHT // MEGABYTE} MB as printed",
            "split the deck, and print each part by itself",
            TOO_LARGE,
        )
        self._mounted: dict[tuple[Art, Backdrop, str], Mounted] = {}

    def mounted(self, card: Card, design: Design) -> Mounted:
        try:
            return self._on_backdrop(card, "" if typed.key(card.art) in NO_NAME else card.art, design)
        except UnknownName as unknown:
            return self._on_backdrop(card, design.stand_in, design)._replace(unknown=unknown)

    def _on_backdrop(self, card: Card, name: str, design: Design) -> Mounted:
        key = self._art(card, name or design.picture or STAND_IN), design.backdrop, design.color
        if key not in self._mounted:
            self._mounted[key] = _mounted(self.look, *key)
        return self._mounted[key]

    def _art(self, card: Card, name: str) -> Art:
        key = card.embedded or (name, card.folder)
        if key not in self._by_name:
            try:
                self._by_name[key] = (
                    self._read(card.embedded, art_name(card))
                    if card.embedded
                    else self._find(name, card.folder)
                )
            except BadValue as bad:
                bad.__context__ = None  # which, like its traceback, holds the file's bytes
                self._by_name[key] = bad.with_traceback(None)
        found = self._by_name[key]
        if isinstance(found, BadValue):
            raise found.with_traceback(None)
        return found

    def _find(self, name: str, folder: Path) -> Art:
        if _is_address(name):
            return self._read(_data_in(name), _IN_A_CELL)
        if draw := self.own.get(typed.key(name)):
            return Art(draw(self.look))
        if _is_path(name):
            file = picture_file(name, folder, self.world)
            if file not in self._by_file:
                self._by_file[file] = self._read(file.read(), name, file)
            return self._by_file[file]
        if code := emoji.find(name):
            return Art(emoji.picture(code, self.look.line_art))
        codes = [
            emoji.code_of(part) for part in emoji.clusters(name[:LONGEST_NAME]) if part.strip(" ,\ufe0f")
        ]
        if codes and all(codes) and len(name) <= LONGEST_NAME:
            return Art(_together([emoji.picture(code, self.look.line_art) for code in codes if code]))
        message = f"there is no picture called {quoted(name)}, so a stand-in is printed"
        raise UnknownName(message, self._near_names(name), MISSING_ART)

    def _read(self, data: bytes, name: str, file: PictureFile | None = None) -> Art:
        from pnp.scene.art_files import read_art
        from pnp.scene.svg_links import Source

        if self._weight <= MOST_WEIGHT:
            art = read_art(
                Source(data, name, file), self.width, self.height, self.look.body.fallbacks, self.world
            )
            self._weight += art.weight
        if self._weight > MOST_WEIGHT:
            raise self._too_many
        return art

    @cached_property
    def _known(self) -> dict[str, str]:
        """Every name, by its key."""
        return {typed.key(name): name for name in (*emoji.names(), *self.style.own_pictures)}

    @cached_property
    def _holding(self) -> dict[str, list[str]]:
        """The names that have each word, shortest first."""
        names: dict[str, list[str]] = {}
        for name in sorted(self._known.values(), key=len):
            for word in name.split():
                names.setdefault(word, []).append(name)
        return names

    def _near_names(self, name: str) -> str:
        from rapidfuzz import fuzz, process

        matches = process.extract(
            typed.key(name[:80]), list(self._known), scorer=fuzz.ratio, limit=3, score_cutoff=65
        )
        near = [self._known[key] for key, _, _ in matches]
        very_near = [self._known[key] for key, score, _ in matches[:2] if score >= 80]
        close = list(dict.fromkeys(very_near + self._holding.get(name.lower(), []) + near))
        if not close:
            return "use one emoji, its name, or a picture file's name"
        return f"did you mean {listed(close[:3], 'or')}?"


def art_name(card: Card) -> str:
    """What a message calls a card's picture."""
    return card.art if card.art and not _is_address(card.art) else _IN_A_CELL


def _is_path(name: str) -> bool:
    return _FILE_NAME.search(name) is not None


def _is_address(name: str) -> bool:
    return name.startswith("data:image/")


def _data_in(address: str) -> bytes:
    from pnp.scene.svg_links import data_of

    try:
        return data_of(address)
    except ValueError:
        return b""  # which is then found to be damaged


def _together(pictures: Sequence[Scene]) -> Scene:
    """In rows that make about a square, the shortest on top."""
    columns = math.ceil(math.sqrt(len(pictures)))
    rows = [pictures[max(0, end - columns) : end] for end in range(len(pictures), 0, -columns)][::-1]
    items = [
        picture.within(10 * (place + (1 + columns - len(row)) / 2), 10 * down + 5, 9.6)
        for down, row in enumerate(rows)
        for place, picture in enumerate(row)
    ]
    return Scene(10 * columns, 10 * len(rows), tuple(items))


def _mounted(look: Look, art: Art, backdrop: Backdrop, color: str) -> Mounted:
    """On its backdrop, except that a photo stands alone."""
    picture, is_photo = art.scene, art.is_photo
    width = min(WIDEST, max(HEIGHT, HEIGHT * picture.width / picture.height * (1 if is_photo else 0.8)))
    x, y = width / 2, HEIGHT / 2

    def flat(outline: Outline, fill: str) -> Patch:
        return look.shape(outline, fill)._replace(stroke=HAIRLINE if look.line_art else None)

    behind: list[Shape]
    if is_photo:
        behind, placed = [], picture.within(x, y, width - 2, 96)
    elif backdrop is Backdrop.PLATE:
        behind = [flat(oval(x, y, 49), look.tint(look[color], 0.62)), flat(oval(x, y, 40), WHITE)]
        placed = picture.within(x, y, width - 30, 70)
    else:
        behind = [flat(polygon(*around(x, y, (50, 40), 28)), look.tint(look[color], 0.84))]
        placed = picture.within(x, y, width - (26 if width == HEIGHT else 8), 78)
    return Mounted(Scene(width, HEIGHT, (*behind, placed)), art, picture.width * placed.matrix[0])
