"""Scenes as PNG, rendered from the PDF so that the two cannot differ."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from pnp.export.pdf import pdf
from pnp.findings import OptionError
from pnp.scene.geometry import PT
from pnp.scene.shapes import Scene

MOST_PIXELS = 400_000_000


def images(pages: Sequence[Scene], dpi: float) -> Iterator[Image.Image]:
    """RGB images, each of exactly its page's size at `dpi`."""
    square_inches = max(page.width * page.height for page in pages) / 25.4**2
    if square_inches * dpi**2 > MOST_PIXELS:
        most = int((MOST_PIXELS / square_inches) ** 0.5)
        raise OptionError(f"at {dpi:g} dpi a page would have over 400 megapixels; --dpi {most} would fit")
    with pypdfium2.PdfDocument(pdf(pages)) as document:
        for page, source in zip(pages, document):
            size = max(1, round(page.width / 25.4 * dpi)), max(1, round(page.height / 25.4 * dpi))
            # pdfium rounds up and stretches the page to fill, so ask for a hair under the size wanted.
            scale = min(size[0] / (page.width / PT), size[1] / (page.height / PT)) * (1 - 1e-6)
            image = source.render(scale).to_pil().convert("RGB")
            yield image if image.size == size else image.resize(size)
            source.close()


def pngs(pages: Sequence[Scene], dpi: float) -> Iterator[bytes]:
    for image in images(pages, dpi):
        file = io.BytesIO()
        image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
        yield file.getvalue()
