"""Scenes as a vector PDF with embedded fonts. The same scenes give the same bytes."""

import io
import math
import threading
from collections.abc import Iterable
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFDictionary, PDFObjectReference, PDFStream
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pnp.export.flip import Flip
from pnp.export.pdf_paths import ROUND_LINES, as_drawing, cm, has_pixels, opened, painted, rgb
from pnp.scene.fonts import Font, shipped_font
from pnp.scene.geometry import PT
from pnp.scene.shapes import Bitmap, Group, Patch, Scene, Shape, Text, Use

_UPRIGHT = f"{PT:.6f} 0 0 {-PT:.6f}"  # type is sized in points on a page that is measured in millimetres
_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *b"()\\", *range(127, 256))}


def pdf(pages: Iterable[Scene], title: str = "", language: str = "", *, flip: Flip | None = None) -> bytes:
    """A print dialog opens with `flip` chosen."""
    rl_config.useA85 = 0
    return _Writer(title, language, flip).write(pages)


def _box(page: Scene, inset: float) -> tuple[float, ...]:
    """In points."""
    return tuple(edge / PT for edge in (inset, inset, page.width - inset, page.height - inset))


class _Listener(TTFont):  # type: ignore[misc]
    """A font that prints nothing, and notes which document asked it to."""

    heard = threading.local()

    def splitString(self, text: str, doc: Any, encoding: str = "utf-8") -> list[tuple[int, bytes]]:
        self.heard.document = doc
        return []


@cache
def _listener() -> _Listener:
    font = _Listener("pnp-listener", io.BytesIO(shipped_font("Lilita").data))
    font.face.name = b"pnp-listener"  # reportlab takes two fonts with one face's name for the same
    pdfmetrics.registerFont(font)
    return font


def _document_of(canvas: Canvas) -> Any:
    """Subsetting a font needs the canvas's document, which reportlab hands to fonts and to nobody else."""
    text = canvas.beginText()
    text.setFont(_listener().fontName, 1)
    text.textOut(" ")
    return vars(_Listener.heard).pop("document")


class _Writer:
    """Paths and text go to the canvas as ready-made operators: its own calls cost more than all the layout."""

    def __init__(self, title: str, language: str, flip: Flip | None) -> None:
        self.file = io.BytesIO()
        first_font = shipped_font("Bold").embeddable  # or the canvas would name Helvetica, unembedded
        pdfmetrics.registerFont(first_font)
        self.canvas = Canvas(
            self.file,
            invariant=1,
            pdfVersion=(1, 7),
            pageCompression=1,
            initialFontName=first_font.fontName,
            lang=language.replace("_", "-") or None,
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("pnp")
        self.canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self.canvas.setViewerPreference("Duplex", flip.value)
        self.document = _document_of(self.canvas)
        self.forms: dict[Scene, str] = {}
        self.unwritten: list[Scene] = []
        self.font_names: dict[tuple[Font, int], str] = {}
        self.emit = self.canvas.addLiteral

    def write(self, pages: Iterable[Scene]) -> bytes:
        canvas = self.canvas
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width / PT, page.height / PT))
            canvas.setBleedBox(_box(page, 0) if page.bleed else None)
            canvas.setTrimBox(_box(page, page.bleed) if page.bleed else None)
            for index, (depth, title) in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(title, f"{number}.{index}", depth)
            self.emit(f"{cm((1 / PT, 0, 0, -1 / PT, 0, page.height / PT))} {ROUND_LINES}")
            self.draw(page.items)
            canvas.showPage()
            while self.unwritten:
                self.store(self.unwritten.pop())
        canvas.save()
        return self.file.getvalue()

    def name_of(self, scene: Scene) -> str:
        if scene not in self.forms:
            self.forms[scene] = f"s{len(self.forms)}"
            self.unwritten.append(scene)
        return self.forms[scene]

    def store(self, scene: Scene) -> None:
        slack = math.ceil(max(scene.width, scene.height))
        if has_pixels(scene.items):  # which only the canvas can store
            self.canvas.beginForm(self.forms[scene], -slack, -slack, 2 * slack, 2 * slack)
            self.canvas.addLiteral(ROUND_LINES)
            self.draw(scene.items)
            self.canvas.endForm()
            return
        drawing = as_drawing(scene, self.lettering)
        parts = {
            f"p{number}": PDFObjectReference(self.document.getXObjectName(self.name_of(part)))
            for number, part in enumerate(drawing.parts)
        }
        resources: dict[str, object] = {"XObject": PDFDictionary(parts)} if parts else {}
        resources |= {"Font": PDFObjectReference(BasicFonts)} if drawing.has_text else {}
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "Filter": "/FlateDecode",
            "BBox": f"[{-slack} {-slack} {2 * slack} {2 * slack}]",
            "Resources": PDFDictionary(resources),
        }
        self.document.addForm(
            self.forms[scene], PDFStream(PDFDictionary(entries), drawing.stream, filters=[])
        )

    def lettering(self, item: Text | Group) -> str:
        return self.text(item) if isinstance(item, Text) else self.spelt(item)

    def draw(self, items: Iterable[Shape]) -> None:
        emit = self.emit
        for item in items:
            if type(item) is Text:
                emit(self.text(item))
            elif type(item) is Patch:
                emit(painted(item))
            elif type(item) is Use:
                emit(f"q {cm(item.matrix)}")
                self.canvas.doForm(self.name_of(item.scene))
                emit("Q")
            elif isinstance(item, Group):
                self.group(item)
            elif isinstance(item, Bitmap):
                self.bitmap(item)

    def bitmap(self, bitmap: Bitmap) -> None:
        self.emit(f"q {cm((1, 0, 0, -1, 0, bitmap.height))}")
        reader = ImageReader(io.BytesIO(bitmap.data))
        self.canvas.drawImage(reader, 0, 0, bitmap.width, bitmap.height, "auto")
        vars(reader).clear()  # it refers to itself, and would keep its pixels until the next collection
        self.emit("Q")

    def group(self, group: Group) -> None:
        self.emit(opened(group))
        self.draw(group.items)
        self.emit(f"{self.spelt(group)} Q" if group.reads else "Q")

    def spelt(self, group: Group) -> str:
        """An unseen letter carries the words, so that outlines and emoji can be searched and copied."""
        first = group.items[-1]
        x, y = (
            first.matrix[4:]
            if isinstance(first, Use)
            else first.outline[0][1]
            if isinstance(first, Patch) and first.outline
            else (0, 0)
        )
        carrier = f"BT 3 Tr {_UPRIGHT} {x:.3f} {y:.3f} Tm {self.shown('x', shipped_font('Bold'), 8)} ET"
        return f"/Span <</ActualText <FEFF{group.reads.encode('utf-16-be').hex()}>>> BDC {carrier} EMC"

    def text(self, text: Text) -> str:
        x, y, words, font, size, fill, halo, halo_width = text
        shown = f"{_UPRIGHT} {x:.2f} {y:.2f} Tm {self.shown(words, font, size)}"
        if halo:
            outline = (
                f"/Span <</ActualText ()>> BDC q {rgb(halo)} RG {halo_width:.3f} w BT 1 Tr {shown} ET Q EMC "
            )
            return f"{outline}BT {rgb(fill)} rg {shown} ET"
        return f"BT {rgb(fill)} rg {shown} ET"

    def shown(self, words: str, font: Font, size: float) -> str:
        name = self.font_names.get((font, 0))
        if name and words.isascii():  # reportlab keeps ASCII at its own codes in a font's first subset
            if "(" in words or ")" in words or "\\" in words:
                words = words.translate(_ESCAPES)
            return f"{name} {size:.2f} Tf ({words}) Tj"
        parts = []
        for subset, codes in font.embeddable.splitString(words, self.document):
            name = self.font_names[font, subset] = font.embeddable.getSubsetInternalName(
                subset, self.document
            )
            parts.append(f"{name} {size:.2f} Tf ({codes.decode('latin-1').translate(_ESCAPES)}) Tj")
        return " ".join(parts)
