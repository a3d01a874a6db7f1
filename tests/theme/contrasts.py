"""What stands out too little from its ground, judged on rendered pages."""

import math
import zlib
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import median

from pnp.export.png import images
from pnp.press.marks import MARK_WIDTH
from pnp.scene.colors import contrast
from pnp.scene.geometry import PT, Box, applied
from pnp.scene.outlines import between, rect
from pnp.scene.shapes import Group, Patch, Text, Use
from tests.helpers import leaves

DPI = 60
THUMBNAIL = 1.4  # lower letters, as on a picture of the board, are too few pixels to judge
SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)


def is_mark(shape, tag):
    is_line = isinstance(shape, Patch) and shape.stroke and not shape.fill
    return is_line and (tag in ("marks", "seam") or shape.width == MARK_WIDTH)


def box_of(text):
    em = text.size * PT
    return Box(text.x, text.y - 0.7 * em, sum(text.font.advances[c] for c in text.text) * em, 0.7 * em)


def key_of(text):
    """A colour of its own, to tell where it is not covered."""
    return f"#{zlib.crc32(f'{text.text} {text.size}'.encode()) % 2**24:06x}"


def from_first_text(items):
    """What is painted before it can cover no text."""
    for index, item in enumerate(items):
        if any(isinstance(leaf, Text) for leaf, *_ in leaves([item])):
            if isinstance(item, Group):
                item = item._replace(items=from_first_text(item.items))
            elif isinstance(item, Use):
                item = item._replace(scene=replace(item.scene, items=from_first_text(item.scene.items)))
            return (item, *items[index + 1 :])
    return ()


def rendered_bare(pages, *, keyed):
    """With no marks, and for each text nothing, or a bar in its key."""

    def bare(item, tag):
        if isinstance(item, Group):
            return item._replace(items=tuple(bare(inner, item.tag or tag) for inner in item.items))
        if isinstance(item, Use):
            return item._replace(scene=bare_scene(item.scene))
        if isinstance(item, Text):
            return Patch(rect(box_of(item)), key_of(item) if keyed else None)
        return Patch(()) if is_mark(item, tag) else item

    @cache
    def bare_scene(scene):
        return replace(scene, items=tuple(bare(item, "") for item in scene.items), bookmarks=())

    if keyed:
        pages = [replace(page, items=from_first_text(page.items)) for page in pages]
    return images([bare_scene(page) for page in pages], DPI)


def color_at(image, matrix, point):
    x, y = (int(mm / 25.4 * DPI) for mm in applied(matrix, *point))
    if 0 <= x < image.width and 0 <= y < image.height:
        return "#{:02x}{:02x}{:02x}".format(*image.getpixel((x, y)))
    return None


def beside(image, matrix, point, ink):
    """A line along the border of two colours shows if it stands out from either."""
    colors = (color_at(image, matrix, (point[0] + step, point[1] + step)) for step in (-0.7, 0.7))
    return max((contrast(ink, color) for color in colors if color), default=None)


def contrasts(pages):
    """Of each text that is not covered or cut off, and of each mark: two lists of (contrast, what it is)."""
    of_texts, of_marks = [], []
    for page, ground, keyed in zip(
        pages, rendered_bare(pages, keyed=False), rendered_bare(pages, keyed=True)
    ):
        marks = {}
        for shape, matrix, tag in leaves(page.items):
            if isinstance(shape, Text) and shape.text.strip():
                box = box_of(shape)
                points = [(box.x + box.width * share, box.centre[1]) for share in SHARES]
                seen = [point for point in points if color_at(keyed, matrix, point) == key_of(shape)]
                if len(seen) > 2 and box.height * math.hypot(*matrix[:2]) > THUMBNAIL:
                    grounds = [shape.halo or color_at(ground, matrix, point) for point in seen]
                    of_texts.append((median(contrast(shape.fill, one) for one in grounds), shape.text))
            elif is_mark(shape, tag):
                marks.setdefault((shape.outline, matrix, tag), []).append(shape.stroke)
        for (outline, matrix, tag), (*casing, ink) in marks.items():
            strokes = [(a, b) for (_, a), (letter, b) in pairwise(outline) if letter == "L"]
            points = [between(a, b, share) for a, b in strokes for share in SHARES]
            ratios = (
                [contrast(ink, casing[0])]
                if casing
                else [beside(ground, matrix, point, ink) for point in points]
            )
            # A seam crosses the board's pictures, and need not show against each of them.
            pick = max if tag == "seam" else min
            of_marks.append((pick(filter(None, ratios)), tag or "cut marks"))
    return of_texts, of_marks
