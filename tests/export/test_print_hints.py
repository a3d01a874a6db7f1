"""What a PDF tells a print shop and a print dialog."""

import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from pnp.export.flip import Flip
from pnp.export.formats import exported
from pnp.export.pdf import pdf
from pnp.scene.shapes import Scene

POKER_WITH_BLEED = Scene(69.85, 95.25, bleed=3.175)


def test_a_page_with_bleed_has_its_boxes_and_the_next_page_does_not_inherit_them():
    plain, bled, after = PdfReader(io.BytesIO(pdf([Scene(50, 60), POKER_WITH_BLEED, Scene(50, 60)]))).pages
    assert list(bled["/TrimBox"]) == pytest.approx([9, 9, 189, 261], abs=0.001)
    assert list(bled["/BleedBox"]) == list(bled["/MediaBox"]) == pytest.approx([0, 0, 198, 270], abs=0.001)
    assert not {"/TrimBox", "/BleedBox"} & {*plain, *after}


@pytest.mark.parametrize(
    ("flip", "duplex"),
    [
        (None, None),
        (Flip.NONE, "/Simplex"),
        (Flip.LONG_EDGE, "/DuplexFlipLongEdge"),
        (Flip.SHORT_EDGE, "/DuplexFlipShortEdge"),
    ],
)
def test_the_flip_is_preselected_only_when_there_is_one(flip, duplex):
    (data,) = exported([Scene(50, 60)], Path("a.pdf"), "A", flip=flip).values()
    preferences = PdfReader(io.BytesIO(data)).root_object["/ViewerPreferences"]
    assert preferences.get("/Duplex") == duplex
    assert preferences["/PrintScaling"] == "/None"
