"""The fonts for an SVG's text: ours and the user's, never the machine's."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element

from pnp.files.faults import BadValue
from pnp.files.world import World
from pnp.prose import listed
from pnp.scene.fonts import Font, shipped_font, shipped_font_files
from pnp.scene.picture_files import MISSING_ART
from pnp.scene.text_checks import MISSING_GLYPH

FAMILY = "Fira Sans"


def check_text(root: Element, name: str, fonts: Sequence[Font], world: World) -> None:
    """Refuses text that would print as boxes, or not at all."""
    with_stand_in = {child for switch in root.iter("switch") if len(switch) > 1 for child in switch}
    for html in set(root.iter("foreignObject")) - with_stand_in:
        if "".join(html.itertext()).strip():
            raise BadValue(f"{name} has text in HTML, which cannot be drawn", "save it as a PNG", MISSING_ART)
    known = (shipped_font("Regular"), *fonts)
    letters = dict.fromkeys("".join(part for text in root.iter("text") for part in _shown(text)))
    if missing := [c for c in letters if _has_ink(c) and not any(c in font.advances for font in known)]:
        font = world.font_with("".join(missing))
        shown = listed((f"{letter} (U+{ord(letter):04X})" for letter in missing), most=4)
        way = f', such as --font "{font}"' if font else " with --font FILE"
        hint = f"add a font that has it{way}, or turn the picture's text into paths"
        raise BadValue(f"no font has {shown}, in {name}", hint, MISSING_GLYPH)


def _shown(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in ("tspan", "textPath", "a"):
            yield from _shown(child)
        yield child.tail or ""


def _has_ink(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or unicodedata.category(character) in ("Cc", "Cf") or is_selector)


@contextmanager
def font_files(root: Element, fonts: Sequence[Font]) -> Iterator[list[str]]:
    """resvg takes fonts by their paths alone, so it gets copies of those that came through the `World`."""
    if next(root.iter("text"), None) is None:
        yield []
        return
    with TemporaryDirectory(prefix="pnp-") as folder:
        copies = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for copy, font in zip(copies, fonts):
            copy.write_bytes(font.data)
        yield [str(path) for path in (*shipped_font_files(), *copies)]
