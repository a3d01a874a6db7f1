"""Paths as PDF operators, and whole drawings as streams of them."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pnp.scene.colors import channels
from pnp.scene.geometry import IDENTITY, Matrix, Outline
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape, Text, Use

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
ROUND_LINES = "1 J 1 j"
COMPRESSION = 2  # the usual 6 takes over twice as long, to save a seventh


class Drawing(NamedTuple):
    stream: bytes  # compressed
    parts: tuple[Scene, ...]  # which it calls /p0, /p1 and so on
    has_text: bool


# A kit's drawings go into two files each.
_known: WeakKeyDictionary[Scene, Drawing] = WeakKeyDictionary()


def as_drawing(scene: Scene, lettering: Callable[[Text | Group], str]) -> Drawing:
    """One with text is not remembered, since each PDF numbers its letters in its own way."""
    if scene in _known:
        return _known[scene]
    operators, parts, has_text = [ROUND_LINES], dict[Scene, int](), False

    def write(items: Iterable[Shape]) -> None:
        nonlocal has_text
        for item in items:
            if type(item) is Patch:
                operators.append(painted(item))
            elif type(item) is Use:
                operators.append(f"q {cm(item.matrix)} /p{parts.setdefault(item.scene, len(parts))} Do Q")
            elif type(item) is Text:
                has_text = True
                operators.append(lettering(item))
            elif type(item) is Group:
                operators.append(opened(item))
                write(item.items)
                has_text |= bool(item.reads)
                operators.append(f"{lettering(item)} Q" if item.reads else "Q")

    write(scene.items)
    drawing = Drawing(zlib.compress("\n".join(operators).encode(), COMPRESSION), tuple(parts), has_text)
    if not has_text:
        _known[scene] = drawing
    return drawing


def has_pixels(items: Iterable[Shape]) -> bool:
    return any(type(item) is Bitmap or (type(item) is Group and has_pixels(item.items)) for item in items)


def opened(group: Group) -> str:
    """Until the next Q."""
    start = "q" if group.matrix == IDENTITY else f"q {cm(group.matrix)}"
    return f"{start} {traced(group.clip)} W n" if group.clip else start


@cache
def rgb(color: str) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*channels(color))


# A cache takes -0.0 for 0.0, so these two must write them alike.
@lru_cache(maxsize=512)
def cm(matrix: Matrix) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*(value + 0.0 for value in matrix))


@lru_cache(maxsize=16_384)  # a board is in three of a kit's files
def traced(outline: Outline) -> str:
    return " ".join([_OPERATORS[letter] % values for letter, values in outline]).replace("-0.000", "0.000")


def painted(path: Patch) -> str:
    outline, fill, stroke, width, dash, even_odd = path
    if not outline or not (fill or stroke):
        return ""
    paint = f"{rgb(fill)} rg " if fill else ""
    if stroke:
        paint += f"{rgb(stroke)} RG {width:.3f} w "
    operator = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
    if stroke and any(dash):
        return f"q [{' '.join(f'{part:.3f}' for part in dash)}] 0 d {paint}{traced(outline)} {operator} Q"
    return f"{paint}{traced(outline)} {operator}"
