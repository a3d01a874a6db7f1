"""A theme's own fonts, each fault in which is said at the theme's line."""

from collections.abc import Mapping
from pathlib import Path

from pnp.files.faults import BAD_FILE, BadValue
from pnp.files.typed import nearest
from pnp.findings import FileError, Finding, error
from pnp.prose import quoted
from pnp.scene.fonts import Font, user_font
from pnp.scene.picture_files import picture_file
from pnp.scene.theme_parts import Named

_HINT = "put a .ttf or .otf file in the theme's folder, and write its path from there"


def theme_fonts(named: Mapping[str, Named], findings: list[Finding]) -> dict[str, Font]:
    """By role. Bold and italic are the body's unless they are given."""
    fonts = {}
    for role, file in named.items():
        try:
            fonts[role] = _font(file)
        except BadValue as bad:
            findings.append(error(BAD_FILE, file.place, bad.message, bad.hint))
    return dict.fromkeys(("bold", "italic"), fonts["body"]) | fonts if "body" in fonts else fonts


def _font(file: Named) -> Font:
    name, (folder, world) = quoted(file.text), file.home
    try:
        path = picture_file(file.text, folder, world).path
    except BadValue:
        raise BadValue(f"{name} is outside the theme's folder", _HINT) from None
    if not world.is_file(path):
        there = [
            each for each in world.names_in(path.parent) if each.lower().endswith((".ttf", ".otf", ".ttc"))
        ]
        near = nearest(Path(file.text).name, there)
        raise BadValue(f"there is no font file {name}", f"did you mean {near[0]}?" if near else _HINT)
    try:
        font = user_font(path, world)
    except FileError as failure:
        raise BadValue(f"{name}: {failure.findings[0].message}", _HINT) from None
    if not font.is_sound:
        raise BadValue(f"{name}: some of this font's letters are damaged", "get a new copy of it")
    return font
