"""Scenes as a vector PDF with embedded fonts. The same scenes give the same bytes."""

import math
from collections.abc import Iterable

from pnp.export.flip import Flip
from pnp.export.pdf_bookmarks import Bookmark, stored_bookmarks
from pnp.export.pdf_drawing import Drawing, as_drawing, as_page
from pnp.export.pdf_file import PdfFile, pdf_text
from pnp.export.pdf_text import Lettering
from pnp.scene.geometry import PT
from pnp.scene.shapes import Scene


def pdf(
    pages: Iterable[Scene],
    title: str = "",
    language: str = "",
    *,
    flip: Flip | None = Flip.NONE,
    tail: str = "",
) -> bytes:
    """A print dialog opens with `flip` chosen. The creator and the `tail` are the mark that `own_files.py` reads."""
    writer = _Writer()
    for page in pages:
        writer.add_page(page)
    writer.file.fill_in(writer.fonts, writer.lettering.embed(writer.file))
    preferences = {"PrintScaling": "/None"} | ({"Duplex": f"/{flip.value}"} if flip else {})
    catalog: dict[str, object] = {"ViewerPreferences": preferences}
    if language:
        catalog["Lang"] = pdf_text(language.replace("_", "-"))
    if writer.bookmarks:
        catalog["Outlines"] = stored_bookmarks(writer.bookmarks, writer.file)
    info = {"Title": pdf_text(title), "Creator": "(pnp)"} | ({"Tail": f"({tail})"} if tail else {})
    return writer.file.finished(catalog, info)


class _Writer:
    def __init__(self) -> None:
        self.file, self.lettering = PdfFile(), Lettering()
        self.fonts = self.file.add({})
        self.stored: dict[Scene | bytes, str] = {}  # the references of drawings and bitmaps
        self.bookmarks: list[Bookmark] = []

    def add_page(self, page: Scene) -> None:
        drawing = as_page(page, self.lettering)
        boxes = {"MediaBox": _box(page, 0)}
        if page.bleed:
            boxes |= {"BleedBox": _box(page, 0), "TrimBox": _box(page, page.bleed)}
        contents = {"Resources": self.resources(drawing), "Contents": self.file.add_stream(drawing.stream)}
        reference = self.file.add_page(boxes | contents)
        self.bookmarks += [Bookmark(depth, title, reference) for depth, title in page.bookmarks]

    def resources(self, drawing: Drawing) -> str:
        stored = self.stored
        parts = " ".join(
            [f"/p{n} {stored.get(part) or self.store(part)}" for n, part in enumerate(drawing.parts)]
        )
        return f"<</XObject <<{parts}>>{f' /Font {self.fonts}' if drawing.has_text else ''}>>"

    def store(self, part: Scene | bytes) -> str:
        if isinstance(part, bytes):
            from pnp.export.pdf_images import stored_image

            self.stored[part] = stored_image(part, self.file)
        else:
            drawing, slack = as_drawing(part, self.lettering), math.ceil(max(part.width, part.height))
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{-slack} {-slack} {2 * slack} {2 * slack}]",
                "Resources": self.resources(drawing),
            }
            self.stored[part] = self.file.add_stream(drawing.stream, entries)
        return self.stored[part]


def _box(page: Scene, inset: float) -> str:
    """In points."""
    edges = inset, inset, page.width - inset, page.height - inset
    return f"[{' '.join(f'{edge / PT:.4f}' for edge in edges)}]"
