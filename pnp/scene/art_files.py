"""A user's own SVG, PNG or JPEG as a scene."""

import io
import logging
import math
import re
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import tostring

from pnp.files.faults import TOO_LARGE, BadValue
from pnp.scene.geometry import Box, Outline
from pnp.scene.outlines import line, oval, polygon, rect
from pnp.scene.picture_files import MISSING_ART, PictureFile
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape
from pnp.scene.svg_links import is_svg, self_contained

MOST_PIXELS = 100_000_000
DPI = 300
_NOT_FLAT = re.compile(rb"<(?:\w+:)?(?:text|image|\w+Gradient|clipPath)\b|opacity\s*[:=]\s*[\"']?0?\.\d")


def read_art(file: PictureFile, width: float, height: float) -> Scene:
    """The picture, with no more pixels than a box of this size in millimetres can print."""
    data, name = file.read(), file.name
    pixels = (math.ceil(width / 25.4 * DPI), math.ceil(height / 25.4 * DPI))
    try:
        return _svg(data, file, pixels) if is_svg(data) else _bitmap(data, name, pixels)
    except BadValue:
        raise
    except Exception:  # decoders fail in many ways on a damaged file
        hint = "open it, and save it again as SVG, PNG or JPEG"
        raise BadValue(f"{name} is damaged, or is no SVG, PNG or JPEG picture", hint, MISSING_ART) from None


def _bitmap(data: bytes, name: str, pixels: tuple[int, int]) -> Scene:
    from PIL import Image as Pillow
    from PIL import ImageOps

    too_large = BadValue(
        f"{name} has over {MOST_PIXELS // 10**6} megapixels", "save a smaller copy", TOO_LARGE
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            source = Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        except Pillow.DecompressionBombError:
            raise too_large from None
        if source.width * source.height > MOST_PIXELS:
            raise too_large
        is_photo = source.format != "PNG"
        source.draft("RGB", (max(pixels), max(pixels)))
        ImageOps.exif_transpose(source, in_place=True)
        image: Pillow.Image = (
            source.point(lambda value: value / 257) if source.mode.startswith("I") else source
        )
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        image.thumbnail(pixels, Pillow.Resampling.LANCZOS)
    return _stored(image, "JPEG" if is_photo else "PNG")


def _stored(image: Any, kind: str) -> Scene:
    file = io.BytesIO()
    image.info.clear()  # a photo's place and time stay out of the kit
    image.save(file, kind, quality=90)
    return Scene(image.width, image.height, (Bitmap(file.getvalue(), image.width, image.height),))


def _svg(data: bytes, file: PictureFile, pixels: tuple[int, int]) -> Scene:
    from svglib.svglib import svg2rlg

    data = tostring(self_contained(data, file))
    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing = svg2rlg(io.BytesIO(data))
    if not (drawing.width > 0 and drawing.height > 0):
        raise ValueError
    if _NOT_FLAT.search(data):
        return _rendered(drawing, pixels)
    upright = Group(tuple(_shapes(drawing)), (1, 0, 0, -1, 0, drawing.height))
    frame = rect(Box(0, 0, drawing.width, drawing.height))
    return Scene(drawing.width, drawing.height, (Group((upright,), clip=frame),))


def _rendered(drawing: Any, pixels: tuple[int, int]) -> Scene:
    """A scene has flat colours alone, so gradients, text and transparency become pixels, at twice a photo's."""
    import pypdfium2
    from reportlab.graphics import renderPDF

    scale = 2 * min(pixels[0] / drawing.width, pixels[1] / drawing.height)
    with pypdfium2.PdfDocument(renderPDF.drawToString(drawing)) as document:
        return _stored(document[0].render(scale, fill_color=(255, 255, 255, 0)).to_pil(), "PNG")


def _shapes(node: Any) -> Iterator[Shape]:
    def paint(name: str) -> str | None:
        color = getattr(node, name, None)
        return "#" + color.hexval()[2:] if color is not None and color.alpha else None

    if hasattr(node, "contents"):
        yield Group(
            tuple(shape for child in node.contents for shape in _shapes(child)), tuple(node.transform)
        )
    elif outline := _outline(node):
        stroke = paint("strokeColor") if node.strokeWidth else None
        even_odd = not getattr(node, "fillMode", 1)
        yield Patch(
            outline, paint("fillColor"), stroke, node.strokeWidth, tuple(node.strokeDashArray or ()), even_odd
        )


def _outline(node: Any) -> Outline:
    if hasattr(node, "operators"):
        values = iter(node.points)
        return tuple(
            ("MLCZ"[op], tuple(next(values) for _ in range((2, 2, 6, 0)[op]))) for op in node.operators
        )
    if hasattr(node, "points"):
        points = list(zip(node.points[::2], node.points[1::2]))
        return (polygon if hasattr(node, "fillColor") else line)(*points)
    if hasattr(node, "cx"):
        return oval(node.cx, node.cy, *((node.r,) if hasattr(node, "r") else (node.rx, node.ry)))
    if hasattr(node, "x1"):
        return line((node.x1, node.y1), (node.x2, node.y2))
    return rect(Box(node.x, node.y, node.width, node.height), node.rx or node.ry)
