"""Bitmaps as a PDF stores them."""

import io
import zlib

from PIL import Image

from pnp.export.pdf_file import PdfFile

_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


def stored_image(data: bytes, file: PdfFile) -> str:
    """A JPEG goes in as it is."""
    with Image.open(io.BytesIO(data)) as image:
        if image.format == "JPEG" and image.mode in _COLOR_SPACES:
            return file.add_stream(data, _entries(image), "/DCTDecode")
        if not image.has_transparency_data:
            return _pixels(image.convert("RGB"), file)
        clear = image.convert("RGBA")
        return _pixels(clear.convert("RGB"), file, SMask=_pixels(clear.getchannel("A"), file))


def _pixels(image: Image.Image, file: PdfFile, **more: str) -> str:
    return file.add_stream(zlib.compress(image.tobytes()), _entries(image) | more)


def _entries(image: Image.Image) -> dict[str, object]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "ColorSpace": _COLOR_SPACES[image.mode],
        "BitsPerComponent": 8,
    }
