"""Scenes as a vector PDF with embedded fonts. The same scenes give the same bytes."""

from collections.abc import Iterable

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pnp.export.flip import Flip
from pnp.export.pdf_drawing import PdfPainter
from pnp.export.pdf_fonts import FONTS_LOCK, registered
from pnp.scene.geometry import PT
from pnp.scene.shapes import Scene
from pnp.text.fonts import shipped_font

rl_config.useA85 = 0  # or every stream would be spelt in ASCII, slowly and a quarter longer


def pdf(
    pages: Iterable[Scene],
    title: str = "",
    language: str = "",
    *,
    flip: Flip | None = Flip.NONE,
    is_compressed: bool = True,
) -> bytes:
    """A print dialog opens with `flip` chosen."""
    canvas = Canvas(
        None,
        invariant=True,
        pageCompression=is_compressed,
        lang=language.replace("_", "-"),
        initialFontName=registered(shipped_font("Regular")),  # in place of Helvetica, which is not embedded
    )
    canvas.setTitle(_encodable(title))
    canvas.setCreator("pnp")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    if flip:
        canvas.setViewerPreference("Duplex", flip.value)
    painter, bookmarks = PdfPainter(canvas), _Bookmarks(canvas)
    for page in pages:
        _set_boxes(canvas, page)
        bookmarks.add(page)
        canvas.transform(1 / PT, 0, 0, -1 / PT, 0, page.height / PT)  # to millimetres, from the top
        painter.draw_scene(page)
        canvas.showPage()
    with FONTS_LOCK:
        return bytes(canvas.getpdfdata())


def _set_boxes(canvas: Canvas, page: Scene) -> None:
    width, height, bleed = page.width / PT, page.height / PT, page.bleed / PT
    canvas.setPageSize((width, height))
    canvas.setBleedBox((0, 0, width, height) if bleed else None)
    canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed) if bleed else None)


class _Bookmarks:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.count = canvas, 0
        self.parents: list[int] = []  # their depths, which may skip one where pages were left out

    def add(self, page: Scene) -> None:
        for depth, title in page.bookmarks:
            self.count += 1
            parents = [parent for parent in self.parents if parent < depth]
            self.canvas.bookmarkPage(str(self.count))
            self.canvas.addOutlineEntry(_encodable(title), str(self.count), level=len(parents))
            self.parents = [*parents, depth]


def _encodable(text: str) -> str:
    """A file's name may hold half a character."""
    return text.encode(errors="replace").decode()
