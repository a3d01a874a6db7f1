"""Paths as PDF operators."""

from functools import cache, lru_cache

from pnp.scene.colors import channels
from pnp.scene.geometry import IDENTITY, Matrix, Outline
from pnp.scene.shapes import Group, Patch

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}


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
