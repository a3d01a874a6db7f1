"""A theme with its fonts and words, and the few strokes that every drawing shares."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.files.world import World
from pnp.findings import Finding
from pnp.language.catalogue import Catalogue
from pnp.language.wording import reworded
from pnp.scene import emoji
from pnp.scene.colors import BLACK, WHITE, contrast, mixed
from pnp.scene.fonts import CAP_HEIGHT, Font, user_font
from pnp.scene.geometry import PT, Box, Outline, Point, moved
from pnp.scene.lettering import LEFT, MIDDLE, Typeface
from pnp.scene.outlines import heading, polygon, rect, transformed
from pnp.scene.shapes import Patch, Scene, Shape, Text
from pnp.scene.theme import Theme, load_theme

HAIRLINE = "#9a9a9a"
READABLE = 4.5
THIN = 0.55
HEADLINE_GAP = 0.36


class TextStyle(NamedTuple):
    face: Typeface
    size: float
    color: str | None = None  # the theme's ink, unless given
    halo: str | None = None


class Look:
    def __init__(self, theme: Theme, words: Catalogue, fallbacks: Sequence[Font] = ()) -> None:
        self.theme, self.line_art = theme, theme.line_art
        self.words = reworded(words, theme.wording)
        self.findings: list[Finding] = []  # warnings about the theme
        self.ink, self.soft_ink = theme.colors["ink"], theme.colors["soft_ink"]
        self.weight = THIN if self.line_art else 1.0  # of outlines
        fonts = tuple(fallbacks)
        self.title = Typeface("Lilita", fonts, understudy=Typeface("Black", fonts))
        self.bold, self.body, self.italic = (
            Typeface("Bold", fonts),
            Typeface("Regular", fonts),
            Typeface("Italic", fonts),
        )

    def __getitem__(self, color: str) -> str:
        return self.theme.colors[color]

    def on(self, fill: str) -> str:
        """The colour for text on `fill`."""
        best = max((self.ink, WHITE), key=lambda color: contrast(color, fill))
        return best if contrast(best, fill) >= READABLE else BLACK

    def strong(self, color: str) -> str:
        """A theme's colour for text or a line on a pale ground, or ink where it is too pale itself."""
        return self[color] if contrast(self[color], self["cream"]) >= READABLE else self.ink

    def tint(self, color: str, share: float) -> str:
        return WHITE if self.line_art else mixed(color, WHITE, share)

    def shade(self, color: str, share: float) -> str:
        return WHITE if self.line_art else mixed(color, self.ink, share)

    def shape(self, outline: Outline, fill: str | None, width: float = 0.6) -> Patch:
        """In the one outline style."""
        return Patch(outline, fill, self.ink, width * self.weight)

    def panel(self, box: Box, fill: str | None = None, radius: float = 4, width: float = 0.7) -> Patch:
        return self.shape(rect(box, radius), fill or self["cream"], width)

    def picture(self, character: str) -> Scene:
        code = emoji.code_of(character)
        assert code, character
        return emoji.picture(code, self.line_art)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        *,
        align: float = MIDDLE,
        within: float = math.inf,
    ) -> list[Shape]:
        """One line whose capitals are centred on `y`, shrunk if it is wider than `within`."""
        face, size = style.face.suited_to(text), style.size
        ems = face.width(text)
        if ems * size * PT > within:
            size = within / ems / PT
        em = size * PT
        left, baseline = x - ems * em * align, y + em * CAP_HEIGHT / 2
        return face.line(text, left, baseline, size, style.color or self.ink, style.halo)

    def paragraph(self, text: str, box: Box, style: TextStyle, *, align: float = MIDDLE) -> list[Shape]:
        """The project's own words, wrapped and shrunk into the middle of a box."""
        block = style.face.fit(text, box.width, box.height, style.size, smallest=1)
        assert block, text
        return block.draw(
            box.x + box.width * align, box.centre[1] - block.height / 2, style.color or self.ink, align
        )

    def headline(
        self, text: str, x: float, y: float, *, size: float, within: float, fill: str = WHITE
    ) -> list[Shape]:
        """Outlined display type, its words spread so that their outlines do not touch."""
        widths = [self.title.width(word) + HEADLINE_GAP for word in text.split()]
        em = min(size * PT, within / (sum(widths) - HEADLINE_GAP))
        x -= (sum(widths) - HEADLINE_GAP) * em / 2
        shapes: list[Shape] = []
        for word, width in zip(text.split(), widths):
            lettering = self.label(
                word, x, y, TextStyle(self.title, em / PT, fill, halo=self.ink), align=LEFT
            )
            shapes += [
                text._replace(halo_width=0.9) if self.line_art and isinstance(text, Text) else text
                for text in lettering
            ]
            x += width * em
        return shapes


def arrowhead(origin: Point, tip: Point, length: float, half_width: float) -> Outline:
    head = polygon((0, 0), (-length, half_width), (-length, -half_width))
    return transformed(head, moved(*tip, turn=heading(origin, tip)))


def load_look(
    theme_name: str, wording: Mapping[str, str], fonts: Sequence[Path], words: Catalogue, world: World
) -> Look:
    """`wording` is laid over the theme's own."""
    theme = load_theme(theme_name, world)
    theme = theme._replace(wording={**theme.wording, **wording})
    return Look(theme, words, [user_font(path, world) for path in fonts])
