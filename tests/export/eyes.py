"""Quick ways to look for many words in a PDF, and for a colour in a large picture."""

import numpy as np
import pypdfium2

from pnp.scene.geometry import PT
from tests.helpers import PDFIUM


def all_found_at(path, words):
    """`found_at` for each of the words. Opening a page takes far longer than searching it."""
    found = {word: [] for word in words}
    with PDFIUM, pypdfium2.PdfDocument(str(path)) as document:
        for page in document:
            text = page.get_textpage()
            for word, pages in found.items():
                search, spots = text.search(word, match_case=True), []
                while hit := search.get_next():
                    boxes = np.array([text.get_charbox(hit[0] + index) for index in range(hit[1])])
                    x, y = (boxes[:, :2].min(axis=0) + boxes[:, 2:].max(axis=0)) / 2
                    spots.append((x * PT, (page.get_height() - y) * PT))
                pages.append(spots)
    return found


def near(image, color, within):
    """Which pixels differ from the colour by less than `within` in every band."""
    table = [abs(value - level) < within for level in color for value in range(256)]
    red, green, blue = (np.asarray(band, bool) for band in image.convert("RGB").point(table).split())
    return red & green & blue
