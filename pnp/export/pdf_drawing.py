"""A whole scene as a stream of PDF operators."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pnp.export.pdf_paths import cm, opened, painted
from pnp.export.pdf_text import Lettering
from pnp.scene.geometry import PT
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape, Text, Use

ROUND_LINES = "1 J 1 j"
COMPRESSION = 2  # the usual 6 takes over twice as long, to save a seventh


class Drawing(NamedTuple):
    stream: bytes  # compressed
    parts: tuple[Scene | bytes, ...]  # the scenes and bitmaps that it calls /p0, /p1 and so on
    has_text: bool


# A kit's drawings go into two files each.
_known: WeakKeyDictionary[Scene, Drawing] = WeakKeyDictionary()


def as_drawing(scene: Scene, lettering: Lettering) -> Drawing:
    """One with text is not remembered, since each PDF numbers its letters in its own way."""
    drawing = _known.get(scene) or _Operators(lettering).drawing(ROUND_LINES, scene)
    if not drawing.has_text:
        _known[scene] = drawing
    return drawing


def as_page(page: Scene, lettering: Lettering) -> Drawing:
    """In millimetres, from the top."""
    start = f"{cm((1 / PT, 0, 0, -1 / PT, 0, page.height / PT))} {ROUND_LINES}"
    return _Operators(lettering).drawing(start, page)


class _Operators:
    def __init__(self, lettering: Lettering) -> None:
        self.lettering, self.has_text = lettering, False
        self.lines: list[str] = []
        self.parts: dict[Scene | bytes, int] = {}

    def drawing(self, start: str, scene: Scene) -> Drawing:
        self.lines.append(start)
        self.write(scene.items)
        stream = zlib.compress("\n".join(self.lines).encode(), COMPRESSION)
        return Drawing(stream, tuple(self.parts), self.has_text)

    def write(self, items: Iterable[Shape]) -> None:
        add, parts = self.lines.append, self.parts
        for item in items:
            if type(item) is Text:
                self.has_text = True
                add(self.lettering.text(item))
            elif type(item) is Patch:
                add(painted(item))
            elif type(item) is Use:
                add(f"q {cm(item.matrix)} /p{parts.setdefault(item.scene, len(parts))} Do Q")
            elif type(item) is Group:
                add(opened(item))
                self.write(item.items)
                self.has_text |= bool(item.reads)
                add(f"{self.lettering.spelt(item)} Q" if item.reads else "Q")
            elif type(item) is Bitmap:
                upright = cm((item.width, 0, 0, -item.height, 0, item.height))
                add(f"q {upright} /p{parts.setdefault(item.data, len(parts))} Do Q")
