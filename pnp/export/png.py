"""Scenes as PNG, rendered from the PDF so that the two cannot differ."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from pnp.export.bleed import Bleed
from pnp.export.pdf import pdf
from pnp.findings import OptionError
from pnp.scene.shapes import Scene

MOST_PIXELS = 150_000_000  # of a page: enough for A4 or Letter at 1200 dpi
STRIP_PIXELS = 10_000_000
PIXEL_BYTES = 4
MOST_MEMORY = 750_000_000  # for one page's pixels and all the finished files
PAGES_TO_JUDGE_BY = 8
PDFIUM = threading.RLock()  # it crashes if two threads call it at once


def images(pages: Sequence[Scene], dpi: float) -> Iterator[Image.Image]:
    """Renders RGB images, each of exactly its page's size at `dpi`."""
    if (pixels := _most_pixels(pages, dpi)) > MOST_PIXELS:
        raise OptionError(
            f"at {dpi:g} dpi a page would have over {MOST_PIXELS // 10**6} megapixels; "
            f"--dpi {int(dpi * (MOST_PIXELS / pixels) ** 0.5)} would fit"
        )
    data = pdf(pages, is_compressed=False)  # since it is only read back
    with PDFIUM:
        document = pypdfium2.PdfDocument(data)
    try:
        for number, page in enumerate(pages):
            yield _rendered(document, number, page, dpi)
    finally:
        with PDFIUM:
            document.close()


def _rendered(document: pypdfium2.PdfDocument, number: int, page: Scene, dpi: float) -> Image.Image:
    with PDFIUM, closing(document[number]) as source:
        return _image(source, *(max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height)))


def _most_pixels(pages: Sequence[Scene], dpi: float) -> float:
    return max(page.width * page.height for page in pages) * (dpi / 25.4) ** 2


def _image(page: pypdfium2.PdfPage, width: int, height: int) -> Image.Image:
    """It is drawn in strips, so that a large page is held only once."""
    image, rows = Image.new("RGB", (width, height)), max(1, STRIP_PIXELS // width)
    for top in range(0, height, rows):
        strip = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), pdfium.FPDFBitmap_BGR)
        strip.fill_rect((255, 255, 255, 255), 0, 0, strip.width, strip.height)
        pdfium.FPDF_RenderPageBitmap(strip, page, 0, -top, width, height, 0, pdfium.FPDF_ANNOT)
        image.paste(strip.to_pil(), (0, top))
        strip.close()
    return image


def _png(image: Image.Image, dpi: float, bleeds: Sequence[Bleed]) -> io.BytesIO:
    for bleed in bleeds:
        bleed.paint(image, dpi / 25.4)
    image.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return file


def pngs(pages: Sequence[Scene], dpi: float, bleeds: Sequence[Sequence[Bleed]] = ()) -> Iterator[bytes]:
    """`bleeds` are by page. Nothing is written until all are made, so together they must fit in memory."""
    drawn, size = images(pages, dpi), 0
    canvas = _most_pixels(pages, dpi) * PIXEL_BYTES
    for done in range(1, len(pages) + 1):
        file = _png(next(drawn), dpi, bleeds[done - 1] if bleeds else ())
        size += file.tell()
        expected = size * len(pages) / done
        if canvas + (expected if done >= PAGES_TO_JUDGE_BY else size) > MOST_MEMORY:
            # A file shrinks at least in step with the dpi; the margin is for pages that are not yet drawn.
            fitting = int(0.8 * dpi * MOST_MEMORY / (canvas + expected))
            raise OptionError(
                f"at {dpi:g} dpi these {len(pages):,} pages would take too much memory; --dpi {fitting} would fit"
            )
        yield file.getvalue()
