"""Text that would print as empty boxes, or in the wrong order."""

from collections.abc import Iterator

from pnp.findings import Finding, Place, error
from pnp.prose import listed
from pnp.scene import shaping
from pnp.scene.fonts import installed_font_with
from pnp.scene.lettering import Typeface

RTL_EXTRA = """install the rtl extra: pip install ".[rtl]" in pnp's folder"""


def check_glyphs(face: Typeface, text: str, what: str, place: Place) -> Iterator[Finding]:
    unshaped = shaping.is_needed(text) and not shaping.is_installed()
    if missing := face.missing(text):
        font = installed_font_with(missing)
        hint = (
            f'add a font that has it, such as --font "{font}"'
            if font
            else "add a font that has it with --font FILE"
        )
        shown = listed((f"{character} (U+{ord(character):04X})" for character in missing), most=4)
        yield error(
            "missing-glyph", place, f"no font has {shown}, in {what}", hint + f", and {RTL_EXTRA}" * unshaped
        )
    elif unshaped:
        message = f"{what} is in a script whose letters must be joined or reordered, and would print wrong"
        yield error("missing-glyph", place, message, RTL_EXTRA)
