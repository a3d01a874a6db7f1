"""An SVG with all that it links to brought inside it, so that whatever draws it opens no file."""

import base64
from contextlib import suppress
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from pnp.files.faults import TOO_LARGE, BadValue
from pnp.files.text import MEGABYTE
from pnp.scene.picture_files import MISSING_ART, PictureFile, picture_file

MOST_BYTES = 2 * MEGABYTE
MOST_DEPTH = 4
_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")


def is_svg(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def self_contained(data: bytes, file: PictureFile, depth: int = 0) -> Element:
    if len(data) > MOST_BYTES:
        raise BadValue(f"{file.name} is over {MOST_BYTES // MEGABYTE} MB", "save it as a PNG", TOO_LARGE)
    root = fromstring(data)
    if not root.tag.endswith("svg") or depth > MOST_DEPTH:
        raise ValueError(file.name)
    borrowed: dict[PictureFile, str] = {}
    for element in list(root.iter()):
        link = next((link for link in _LINKS if link in element.attrib), None)
        if (
            not link
            or not element.tag.endswith(("image", "use"))
            or element.attrib[link].startswith(("#", "data:"))
        ):
            continue
        target, _, part = element.attrib[link].partition("#")
        linked = _linked(unquote(target), file)
        if element.tag.endswith("image"):
            element.set(link, _data_address(linked, depth))
            continue
        if linked not in borrowed:
            borrowed[linked] = f"file{depth}-{len(borrowed)}-"
            other = self_contained(linked.read(), linked, depth + 1)
            SubElement(root, f"{_SVG}defs").append(_with_prefix(other, borrowed[linked]))
        element.set(link, f"#{borrowed[linked]}{part}")
    return root


def _linked(target: str, file: PictureFile) -> PictureFile:
    with suppress(BadValue):
        linked = picture_file(target, file.folder, file.world, start=file.path.parent)
        if file.world.is_file(linked.path):
            return linked
    message = f"{file.name} links to {target}, which is not in the deck's folder"
    raise BadValue(message, "embed the linked picture, or save the whole as a PNG", MISSING_ART)


def _data_address(file: PictureFile, depth: int) -> str:
    data = file.read()
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    if is_svg(data):
        kind, data = "svg+xml", tostring(self_contained(data, file, depth + 1))
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _with_prefix(root: Element, prefix: str) -> Element:
    """Its ids, and all that refers to them, made to differ from those of the drawing that it joins."""
    for element in root.iter():
        for name, value in element.attrib.items():
            if name == "id":
                element.set(name, prefix + value)
            elif name in _LINKS and value.startswith("#"):
                element.set(name, f"#{prefix}{value[1:]}")
            else:
                element.set(name, value.replace("url(#", f"url(#{prefix}"))
    root.attrib.setdefault("id", prefix)
    return root
