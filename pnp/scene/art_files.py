"""A user's own SVG, PNG or JPEG as a scene."""

import io
import math
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pnp.files.text import MEGABYTE, read_bytes
from pnp.files.typed import BadValue
from pnp.findings import FileError
from pnp.scene.geometry import Box, Outline
from pnp.scene.outlines import line, oval, polygon, rect
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape

MOST_PIXELS = 100_000_000
MOST_BYTES = 100 * MEGABYTE
MOST_SVG_BYTES = 2 * MEGABYTE
DPI = 300
_NOT_FLAT = re.compile(rb"<(?:\w+:)?(?:text|image|\w+Gradient|clipPath)\b|opacity\s*[:=]\s*[\"']?0?\.\d")


def read_art(path: Path, name: str, folder: Path, width: float, height: float) -> Scene:
    """The picture, with no more pixels than a box of this size in millimetres can print."""
    try:
        data = read_bytes(path, name, MOST_BYTES)
    except FileError as failure:
        problem = failure.findings[0]
        code = "too-large" if problem.code == "too-large" else "missing-art"
        raise BadValue(f"{name}: {problem.message}", problem.hint, code) from None
    pixels = (math.ceil(width / 25.4 * DPI), math.ceil(height / 25.4 * DPI))
    try:
        is_svg = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        return _svg(data, path, folder, pixels) if is_svg else _bitmap(data, name, pixels)
    except BadValue:
        raise
    except Exception:  # decoders fail in many ways on a damaged file
        hint = "open it, and save it again as SVG, PNG or JPEG"
        raise BadValue(f"{name} is damaged, or is no SVG, PNG or JPEG picture", hint, "missing-art") from None


def _located(name: str, folder: Path) -> Path:
    """The file, found as Windows and macOS would: in any letter case, with either slash."""
    path = folder
    for part in name.replace("\\", "/").split("/"):
        if not (path / part).exists() and path.is_dir():
            alike = (
                e.name
                for e in sorted(path.iterdir())
                if normalize("NFC", e.name).casefold() == part.casefold()
            )
            part = next(alike, part)
        path /= part
    return path


def art_path(name: str, folder: Path) -> Path:
    """Where a picture is, with links followed, provided that it is in or below the deck's folder."""
    hint = "put the picture in or below the deck's folder, and write its path from there"
    outside = BadValue(f"{name} is outside the deck's folder", hint, "missing-art")
    if re.match(r"[/\\]|\w+:", name):
        raise outside
    try:
        path = _located(name, folder).resolve()
    except (OSError, ValueError, RuntimeError):
        raise BadValue("this is no usable file name", hint, "missing-art") from None
    if not path.is_relative_to(folder.resolve()):
        raise outside
    return path


def _bitmap(data: bytes, name: str, pixels: tuple[int, int]) -> Scene:
    from PIL import Image as Pillow
    from PIL import ImageOps

    too_large = BadValue(
        f"{name} has over {MOST_PIXELS // 10**6} megapixels", "save a smaller copy", "too-large"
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


def _svg(data: bytes, path: Path, folder: Path, pixels: tuple[int, int]) -> Scene:
    import logging
    from xml.etree.ElementTree import fromstring

    from svglib.svglib import svg2rlg

    if len(data) > MOST_SVG_BYTES:
        raise BadValue(
            f"{path.name} is over {MOST_SVG_BYTES // MEGABYTE} MB", "save it as a PNG", "too-large"
        )
    if not fromstring(data).tag.endswith("svg"):  # svglib itself accepts broken XML in silence
        raise ValueError
    for target in re.findall(rb"<(?:\w+:)?(?:image|use)\b[^>]*?href\s*=\s*[\"'](?!#|data:)([^\"'#]+)", data):
        linked = (path.parent / target.decode()).resolve()
        if not (linked.is_relative_to(folder.resolve()) and linked.is_file()):
            message = f"{path.name} links to {target.decode()}, which is not in the deck's folder"
            raise BadValue(message, "embed the linked picture, or save the whole as a PNG", "missing-art")
    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing = svg2rlg(str(path), external_reference_root=str(folder.resolve()))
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
