"""Font files: which characters they have, how wide, and what they look like."""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import fontpkg_fira_sans
import fontpkg_lilita_one

from pnp import shipped
from pnp.files.faults import BAD_FILE
from pnp.files.text import MEGABYTE, read_bytes
from pnp.files.world import World
from pnp.findings import Place, refusal
from pnp.scene.geometry import Outline
from pnp.scene.outlines import transformed
from pnp.scene.truetype import TrueType

CAP_HEIGHT = 0.69  # of both shipped families, in ems
ASCII = "".join(map(chr, range(32, 127)))
MOST_BYTES = 250 * MEGABYTE


class Font:
    def __init__(self, name: str, load: Callable[[], bytes], *, is_shipped: bool = False) -> None:
        self.name, self._load, self._is_shipped = name, load, is_shipped
        self._outlines: dict[str, Outline] = {}

    @cached_property
    def data(self) -> bytes:
        return self._load()

    @cached_property
    def embeddable(self) -> TrueType | None:
        """None for a font that must be drawn as outlines, such as a CFF font."""
        try:
            return TrueType(lambda: self.data, self.name if self._is_shipped else "")
        except Exception:
            return None

    @cached_property
    def _tables(self) -> Any:
        from fontTools.ttLib import TTFont

        return TTFont(io.BytesIO(self.data), fontNumber=0, lazy=True)

    @cached_property
    def advances(self) -> dict[str, float]:
        """Each character's width in ems."""
        if self.embeddable:
            return self.embeddable.measures.advances
        if not {"glyf", "CFF ", "CFF2"} & set(self._tables.keys()):
            raise ValueError("it has no outlines")
        metrics, em = self._tables["hmtx"], self._tables["head"].unitsPerEm
        return {chr(code): metrics[name][0] / em for code, name in self._names.items()}

    @cached_property
    def family(self) -> str:
        """Or its file's name, if it gives none."""
        with suppress(Exception):  # a table of names may be missing, or damaged in many ways
            names = self._tables["name"]
            if family := names.getDebugName(16) or names.getDebugName(1):
                return str(family)
        return Path(self.name).stem

    @cached_property
    def _names(self) -> dict[int, str]:
        return dict(self._tables.getBestCmap() or {})

    @cached_property
    def _glyphs(self) -> Any:
        return self._tables.getGlyphSet()

    @cached_property
    def prints_ascii(self) -> bool:
        """Whether any plain text can go into a file as it is, with no help from another font."""
        return bool(self.embeddable) and self.advances.keys() >= set(ASCII)

    @cached_property
    def cap_height(self) -> float:
        """In ems, and within reason: a display font's letters may be any shape."""
        tops = [-y for _, values in self.outline("H") for y in values[1::2]]
        return min(0.9, max(0.5, *tops)) if tops else CAP_HEIGHT

    @cached_property
    def is_sound(self) -> bool:
        """A font is read as its letters are needed, so damage would otherwise show halfway through a job."""
        letters = [letter for letter in self.advances if letter < "\u0180"]
        try:
            for letter in letters:
                self.outline(letter)
            if self.embeddable:
                self.embeddable.subset("".join(letters[:255]))
        except Exception:
            return False
        return True

    def outline(self, character: str) -> Outline:
        """A character one em high, on a baseline at y = 0."""
        if character not in self._outlines:
            from pnp.scene.glyph_pen import GlyphPen

            pen = GlyphPen(self._glyphs)
            if name := self._names.get(ord(character)):
                self._glyphs[name].draw(pen)
            scale = 1 / self._tables["head"].unitsPerEm
            self._outlines[character] = transformed(tuple(pen.drawn.parts), (scale, 0, 0, -scale, 0, 0))
        return self._outlines[character]


@cache
def shipped_font(style: str) -> Font:
    if style == "Lilita":
        path = fontpkg_lilita_one.ROOT / "files" / "LilitaOne-Regular.ttf"
    else:
        path = fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf"
    return Font(path.name, partial(shipped.read, path), is_shipped=True)


def shipped_family(font: Font) -> str:
    """As `family` would give it, without the wait for fontTools."""
    return "Lilita One" if font is shipped_font("Lilita") else "Fira Sans"


def shipped_font_files() -> list[Path]:
    """Every weight and slant, with the plainest first."""
    files = (
        path for fonts in (fontpkg_fira_sans, fontpkg_lilita_one) for path in (fonts.ROOT / "files").iterdir()
    )
    return sorted(files, key=lambda path: ("Regular" not in path.name, path.name))


def user_font(path: Path, world: World) -> Font:
    message = "there is no such font file"
    if world.is_file(path):
        font, message = (
            _font_of(str(path), read_bytes(world, path, MOST_BYTES)),
            "this is no font that can be printed",
        )
        with suppress(Exception):  # fontTools fails in many ways on a file that is no font
            if font.advances:
                return font
    raise refusal(BAD_FILE, Place(str(path)), message, "give --font a .ttf, .otf or .ttc file")


@lru_cache(maxsize=8)
def _font_of(name: str, data: bytes) -> Font:
    return Font(name, lambda: data)
