"""Paths as PDF operators, and drawings that are nothing but paths, ready for any PDF."""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pnp.scene.colors import channels
from pnp.scene.geometry import IDENTITY, Matrix, Outline
from pnp.scene.shapes import Group, Patch, Scene, Shape, Use

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
ROUND_LINES = "1 J 1 j"
COMPRESSION = 3  # the usual 6 takes twice as long, to save a tenth


class Drawing(NamedTuple):
    stream: bytes  # compressed
    parts: tuple[Scene, ...]  # which it calls /p0, /p1 and so on


# A kit's drawings go into two files each.
_known: WeakKeyDictionary[Scene, Drawing | None] = WeakKeyDictionary()


def as_drawing(scene: Scene) -> Drawing | None:
    """None if it has text or pixels, which each PDF stores in its own way."""
    if scene not in _known:
        _known[scene] = None
        if _is_only_paths(scene.items):
            operators, parts = [ROUND_LINES], dict[Scene, int]()
            _write(scene.items, operators, parts)
            _known[scene] = Drawing(zlib.compress("\n".join(operators).encode(), COMPRESSION), tuple(parts))
    return _known[scene]


def _is_only_paths(items: Iterable[Shape]) -> bool:
    return all(
        type(item) in (Patch, Use) or (type(item) is Group and not item.reads and _is_only_paths(item.items))
        for item in items
    )


def _write(items: Iterable[Shape], operators: list[str], parts: dict[Scene, int]) -> None:
    for item in items:
        if type(item) is Patch:
            operators.append(painted(item))
        elif type(item) is Use:
            operators.append(f"q {cm(item.matrix)} /p{parts.setdefault(item.scene, len(parts))} Do Q")
        elif type(item) is Group:
            operators.append(opened(item))
            _write(item.items, operators, parts)
            operators.append("Q")


def opened(group: Group) -> str:
    """Until the next Q."""
    start = "q" if group.matrix == IDENTITY else f"q {cm(group.matrix)}"
    return f"{start} {traced(group.clip)} W n" if group.clip else start


@cache
def rgb(color: str) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*channels(color))


@lru_cache(maxsize=512)
def cm(matrix: Matrix) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*matrix)


def traced(outline: Outline) -> str:
    return " ".join([_OPERATORS[letter] % values for letter, values in outline])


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
