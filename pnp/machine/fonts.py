"""The fonts that are installed on this computer."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path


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
