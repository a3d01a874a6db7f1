"""Font files: which characters they have, how wide, and what they look like."""

import os
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pnp.findings import Place, refusal
from pnp.scene.geometry import Outline
from pnp.scene.outlines import OutlinePen, transformed

CAP_HEIGHT = 0.69  # of both shipped families, in ems


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._outlines: dict[str, Outline] = {}

    @cached_property
    def embeddable(self) -> Any:
        """The font as reportlab embeds it, or None for one that must be drawn as outlines, such as a CFF font."""
        from reportlab.pdfbase.ttfonts import TTFont

        try:
            return TTFont(f"pnp-{self.path}", str(self.path))
        except Exception:
            return None

    @cached_property
    def _tables(self) -> Any:
        import io

        from fontTools.ttLib import TTFont

        return TTFont(io.BytesIO(self.path.read_bytes()), fontNumber=0, lazy=True)

    @cached_property
    def advances(self) -> dict[str, float]:
        """Each character's width in ems."""
        if self.embeddable:
            face = self.embeddable.face
            return {
                chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
            }
        if not {"glyf", "CFF ", "CFF2"} & set(self._tables.keys()):
            raise ValueError("it has no outlines")
        metrics, em = self._tables["hmtx"], self._tables["head"].unitsPerEm
        return {chr(code): metrics[name][0] / em for code, name in self._names.items()}

    @cached_property
    def _names(self) -> dict[int, str]:
        return dict(self._tables.getBestCmap() or {})

    @cached_property
    def _glyphs(self) -> Any:
        return self._tables.getGlyphSet()

    def outline(self, character: str) -> Outline:
        """A character one em high, on a baseline at y = 0."""
        if character not in self._outlines:
            from fontTools.pens.basePen import BasePen

            collected, pen = (
                OutlinePen(),
                BasePen(self._glyphs),
            )  # BasePen unpacks composites and quadratic runs
            pen._moveTo, pen._lineTo = collected.moveTo, collected.lineTo
            pen._curveToOne, pen._closePath = collected.curveTo, collected.closePath
            if name := self._names.get(ord(character)):
                self._glyphs[name].draw(pen)
            scale = 1 / self._tables["head"].unitsPerEm
            self._outlines[character] = transformed(tuple(collected.parts), (scale, 0, 0, -scale, 0, 0))
        return self._outlines[character]


@cache
def shipped_font(style: str) -> Font:
    if style == "Lilita":
        import fontpkg_lilita_one

        return Font(fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf")
    import fontpkg_fira_sans

    return Font(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf")


@cache
def user_font(path: Path) -> Font:
    font = Font(path)
    try:
        if font.advances:
            return font
    except Exception:  # fontTools fails in many ways on a file that is no font
        pass
    message = "this is no font that can be printed" if os.path.isfile(path) else "there is no such font file"
    raise refusal("bad-file", Place(str(path)), message, "give --font a .ttf, .otf or .ttc file")


def installed_font_with(characters: str) -> Path | None:
    """The font on this computer that has most of the characters."""
    wanted = set(map(ord, characters))
    best = max(_installed(), key=lambda entry: len(wanted & entry[1]), default=None)
    return best[0] if best and wanted & best[1] else None


@cache
def _installed() -> list[tuple[Path, frozenset[int]]]:
    import logging

    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    found = []
    styled = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif")
    paths = sorted(
        _font_files(), key=lambda path: (sum(word in path.name.lower() for word in styled), str(path))
    )
    for path in paths[:400]:
        try:
            with path.open("rb") as file:
                tables = TTFont(file, fontNumber=0, lazy=True)
                if ("glyf" in tables or "CFF " in tables) and "lastresort" not in path.name.lower():
                    tables.setGlyphOrder(
                        [str(glyph) for glyph in range(tables["maxp"].numGlyphs)]
                    )  # names are slow
                    found.append((path, frozenset(tables.getBestCmap() or ())))
        except Exception:
            continue
    return found


def _font_files() -> Iterator[Path]:
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    if sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    elif sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    for folder in folders:
        for path in Path(os.path.expandvars(os.path.expanduser(folder))).rglob("*"):
            if path.suffix.lower() in (".ttf", ".otf", ".ttc"):
                yield path
