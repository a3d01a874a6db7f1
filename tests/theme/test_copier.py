import ctypes

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import Image

import pnp
from tests.economies import printing_only
from tests.helpers import write


def inks(path):
    """Every colour that a PDF paints with, and every one in its bitmaps."""
    found = set()
    with pypdfium2.PdfDocument(str(path)) as document:
        for thing in (thing for page in document for thing in page.get_objects(max_depth=15)):
            if thing.type == pdfium.FPDF_PAGEOBJ_IMAGE:
                found |= {color for _, color in thing.get_bitmap().to_pil().convert("RGB").getcolors(10**6)}
            elif thing.type != pdfium.FPDF_PAGEOBJ_FORM:
                for read in (pdfium.FPDFPageObj_GetFillColor, pdfium.FPDFPageObj_GetStrokeColor):
                    channels = [ctypes.c_uint() for _ in "rgba"]
                    read(thing.raw, *channels)
                    found.add(tuple(channel.value for channel in channels[:3]))
    return found


BLACK_AND_WHITE = {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("game", ["moose", "jungle"])
@printing_only("kit")
def test_a_kit_for_the_copier_has_no_grey(game, rough_times):
    pnp.build(game, theme="copier")
    assert inks(f"out/{game}/kit.pdf") == BLACK_AND_WHITE


def test_nor_have_a_users_photos_and_drawings():
    Image.linear_gradient("L").convert("RGB").resize((800, 600)).save("p.jpg")
    write(
        "d.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="gold"/></svg>',
    )
    write("d.csv", "title,art,scene\nPhoto,p.jpg,\nDrawn,d.svg,none\nTyped 🍕,pizza,\n")
    for theme in ("copier", "low-ink"):
        pnp.render("cards", f"{theme}.pdf", decks="d.csv", theme=theme)
    assert inks("copier.pdf") == BLACK_AND_WHITE < inks("low-ink.pdf")
